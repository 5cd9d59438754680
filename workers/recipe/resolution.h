#pragma once

#include "workers/recipe/recipe_body.h"

namespace jetwright {

/// The value of every variable, from which both the form and the plan are made.
struct Resolution {
    Form form;
    Scope scope;
    Scope shownScope;        ///< With secrets hidden, for text that people see.
    Status answers;          ///< The first answer that is no valid value.
    QList<Finding> findings; ///< Values that are missing, do not fit the board, or have no effect.
    const Prebuilt* prebuilt = nullptr;
    bool usePrebuilt = false;
};

/// `jobFacts` are those that come from the earlier parts of a job.
Resolution resolveVariables(const RecipeBody& body, const Facts& facts, const Answers& answers,
                            const Scope& jobFacts = {});

} // namespace jetwright
