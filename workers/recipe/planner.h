#pragma once

#include "workers/recipe/resolution.h"

namespace jetwright {

/// A pure function. An answer that is no valid value is a BadInput error. What keeps a valid request from
/// working on this board, such as a required value with no default, is a blocker in Plan::findings.
/// The plan is of this recipe alone, without the parts that it needs.
Result<Plan> makePlan(const Recipe& recipe, const Facts& facts, const Answers& answers);

/// What one recipe would do, and what else it takes to join it with others.
struct RecipePlan {
    Plan plan;                       ///< Not yet completed.
    QMap<QString, QString> provides; ///< With the version that is built or downloaded.
    QStringList pythonPackages;
    QString wheelStage;            ///< The first install stage that calls jw_install_wheel, if any.
    bool wheelStageIsBare = false; ///< It does nothing else.
};

Result<RecipePlan> planRecipe(const Recipe& recipe, const Resolution& values);

/// Puts the stage for missing packages before `stages[position]`, and warns of unpinned downloads.
void completePlan(Plan& plan, const Facts& facts, qsizetype position = 0, const QString& part = {});

} // namespace jetwright
