#include "workers/library/matching.h"

#include "workers/core/text.h"
#include "workers/library/fit.h"
#include "workers/library/secrets.h"
#include "workers/recipe/planner.h"
#include "workers/recipe/recipe_body.h"
#include "workers/recipe/speed_variables.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace jetwright {
namespace {

bool changedSince(const QString& path, const QDateTime& time)
{
    if (const QFileInfo top(path); !top.exists() || top.metadataChangeTime() > time) {
        return true;
    }
    QDirIterator inside(path, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                        QDirIterator::Subdirectories);
    while (inside.hasNext()) {
        inside.next();
        if (inside.fileInfo().metadataChangeTime() > time) {
            return true;
        }
    }
    return false;
}

/// A build for more GPUs than are asked for will do, so the request is widened to those of the entry.
Answers withCapabilitiesOf(const LibraryEntry& entry, const Recipe& recipe, const Plan& plan, Answers answers)
{
    for (const QString& name : plan.requirements.capabilityVariables) {
        const QStringList built = entry.variables.value(name).split(u',');
        const auto isBuilt = [&built](const QString& capability) { return built.contains(capability); };
        const Variable* variable = recipe.body->variable(name);
        if (variable != nullptr && !variable->hidden &&
            std::ranges::all_of(plan.value(name).split(u','), isBuilt)) {
            answers[name] = entry.variables.value(name);
        }
    }
    return answers;
}

bool hasSameValues(const LibraryEntry& entry, const Recipe& recipe, const Plan& plan, const Answers& answers)
{
    const QMap<QString, QString> wanted = PlanSecrets(plan, &recipe).openValues();
    const auto isSame = [&](const QString& name) {
        return wanted.value(name) == entry.variables.value(name);
    };
    if (entry.isPrebuilt() || (plan.prebuilt && plan.prebuilt->chosen)) {
        return isSame(u"PREBUILT_URL"_s) && isSame(u"PREBUILT_REQUIREMENT"_s);
    }
    const QStringList given = answers.keys() + entry.answered;
    return std::ranges::all_of(recipe.body->variableNames() + given, [&](const QString& name) {
        const Variable* variable = recipe.body->variable(name);
        // Where a board keeps its tools does not matter. Their versions do, and checkFit compares those.
        const bool boardsOwn =
            variable != nullptr && variable->type == VariableType::Path && !given.contains(name);
        const bool isItsPython = namesPython({{name, {}}}) && !answers.contains(name);
        return boardsOwn || isItsPython || !affectsResult(recipe, name) || isSame(name);
    });
}

} // namespace

bool affectsResult(const Recipe& recipe, const QString& name)
{
    static const QRegularExpression howNotWhat(
        uR"(\A(MAX_JOBS|CMAKE_BUILD_PARALLEL_LEVEL|(JW|CCACHE|DISTCC)_\w+|(?i:(https?|ftp|all|no)_proxy))\z)"_s);
    const Variable* variable = recipe.body->variable(name);
    const bool declaredToMatter = variable == nullptr || variable->affectsResult;
    return declaredToMatter && !affectsOnlySpeed(name) && !howNotWhat.match(name).hasMatch();
}

bool namesPython(const Answers& answers)
{
    return answers.contains(u"PYTHON"_s) || answers.contains(u"PYTHON_BIN_PATH"_s);
}

std::optional<LibraryMatch> findMatch(const QList<LibraryEntry>& entries, const Recipe& recipe,
                                      const Facts& board, const Answers& answers)
{
    const Result<Plan> asked = makePlan(recipe, board, answers);
    if (!asked) {
        return std::nullopt;
    }
    const QString recipeText = PlanSecrets(*asked, &recipe).cleanedRecipe(recipe.storedText);
    for (const LibraryEntry& entry : entries) {
        const bool recipeChanged = entry.recipeText != recipeText;
        if (entry.recipeId != recipe.id || (recipeChanged && !(recipe.builtIn && entry.recipeBuiltIn)) ||
            entry.damage || !entry.wheelProblems().isEmpty() ||
            (!entry.installs.isEmpty() && !entry.installs.first().passed)) {
            continue;
        }
        // A Python that the user names may be any of the board's.
        const Result<EntryFit> fit = checkFit(entry, board);
        if (!fit || (!fit->otherPython.isEmpty() && !namesPython(answers))) {
            continue;
        }
        const Result<Plan> plan = makePlan(recipe, board, withCapabilitiesOf(entry, recipe, *asked, answers));
        const auto isNewer = [&entry](const Upload& upload) {
            return changedSince(upload.hostPath, entry.built);
        };
        if (plan && hasSameValues(entry, recipe, *plan, answers) &&
            std::ranges::none_of(plan->uploads, isNewer)) {
            return LibraryMatch{entry, recipeChanged};
        }
    }
    return std::nullopt;
}

} // namespace jetwright
