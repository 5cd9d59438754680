#include "workers/recipe/identity.h"

#include "workers/core/sha256.h"
#include "workers/recipe/plan_parts.h"
#include "workers/recipe/speed_variables.h"

#include <QSet>

namespace jetwright {
namespace {

QString fingerprintOf(const PlannedStage& stage, const Plan& part, const QString& needed)
{
    QMap<QString, QString> used;
    const QSet<QString> names(stage.uses.begin(), stage.uses.end());
    for (const PlannedVariable& variable : part.variables) {
        if (names.contains(variable.name) && !affectsOnlySpeed(variable.name)) {
            used[variable.name] = variable.value;
        }
    }
    // Jobs on boards hold these values, so the way they are made must not change.
    Sha256 hash;
    hash.add((needed + stage.run).toUtf8());
    for (auto variable = used.begin(); variable != used.end(); ++variable) {
        hash.add((QChar(0) + variable.key() + u'=' + variable.value()).toUtf8());
    }
    return hash.finish();
}

} // namespace

PlanIdentity identityOf(const Plan& plan)
{
    PlanIdentity identity;
    for (const QString& key :
         partKeys(plan) + QStringList(plan.parts.isEmpty() ? 0 : 1, jointKey.toString())) {
        QString needed;
        if (const PlannedPart* part = findPart(plan, key)) {
            for (const QString& need : part->needs) {
                const PlannedPart* earlier = findPart(plan, need);
                if (earlier != nullptr && earlier->from != Origin::Installed) {
                    needed += identity.parts.value(need);
                }
            }
        }
        const Plan own = planOfPart(plan, key);
        for (const PlannedStage& stage : own.stages + own.installStages) {
            identity.fingerprints[stage.id] = fingerprintOf(stage, own, needed);
        }
        QStringList words = own.artifacts;
        for (const PlannedStage& stage : own.stages) {
            words << stage.id << identity.fingerprints[stage.id];
        }
        identity.parts[key] = Sha256::of(words.join(u'\n').toUtf8());
    }
    return identity;
}

} // namespace jetwright
