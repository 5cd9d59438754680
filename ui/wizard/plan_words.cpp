#include "ui/wizard/plan_words.h"

#include "workers/core/text.h"
#include "workers/parts/part_text.h"
#include "workers/recipe/plan_parts.h"

#include <QCoreApplication>

#include <algorithm>

namespace jetwright {
namespace {

class PlanWords {
    Q_DECLARE_TR_FUNCTIONS(PlanWords)
};

bool isCompiled(const PlannedPart& part)
{
    return part.from == Origin::Source && !part.isGoal;
}

} // namespace

bool isGoal(const Plan& plan)
{
    return std::ranges::any_of(plan.parts, &PlannedPart::isGoal);
}

bool compilesAnything(const Plan& plan)
{
    return std::ranges::any_of(plan.parts, isCompiled);
}

bool makesFiles(const Plan& plan)
{
    return !plan.artifacts.isEmpty() ||
           std::ranges::any_of(plan.parts, [](const PlannedPart& part) { return !part.artifacts.isEmpty(); });
}

QString totalTimeText(const Plan& plan)
{
    if (std::ranges::any_of(plan.parts,
                            [](const PlannedPart& part) { return isCompiled(part) && part.minutes == 0; })) {
        return {};
    }
    QString text = minutesText(totalMinutes(plan));
    return text.replace(0, 1, text.left(1).toUpper());
}

QString installPlaceText(const Plan& plan)
{
    if (plan.installStages.isEmpty()) {
        return {};
    }
    if (!plan.environment.isEmpty()) {
        return PlanWords::tr("It will be installed in a Python environment of its own: %1")
            .arg(withoutControls(plan.environment));
    }
    const QString python = withoutControls(installTarget(plan).value(0));
    if (plan.alwaysInstalls) {
        return python.isEmpty() ? PlanWords::tr("It will be installed on the board and checked.")
                                : PlanWords::tr("It will be installed for this Python: %1").arg(python);
    }
    return python.isEmpty()
               ? PlanWords::tr("Once it is built, you can install it on the board.")
               : PlanWords::tr("Once it is built, you can install it for this Python: %1").arg(python);
}

} // namespace jetwright
