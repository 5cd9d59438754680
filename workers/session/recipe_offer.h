#pragma once

#include "workers/checks/checks.h"
#include "workers/session/plan_preview.h"

namespace jetwright {

/// A goal or recipe, and how it suits one board with its default values.
struct RecipeOffer {
    enum class Fit {
        Ready,
        NeedsInput, ///< A value has no default.
        NeedsFix,   ///< Every blocker has a fix on the Review page.
        Blocked,
    };
    Recipe recipe;
    Fit fit = Fit::Ready;
    QStringList obstacles; ///< A sentence for each blocker.
    QStringList cautions;  ///< And one for each warning that has a fix.
    RecipeSet recipes;     ///< It, and all that it may need.
    Plan plan;             ///< Empty if none can be made.
    bool needsApproval = false;
};

struct RecipeOffers {
    QList<RecipeOffer> offers;
    QList<Error> problems; ///< Recipe files that were refused.
    QString suggested;     ///< The path of the one to start from.
    PlanPreview preview;   ///< For the same board, and other answers.
};

/// The catalogue and the recipes that the user `opened`: the goals, then the rest, each with those that do
/// not fit last. Reads the disk.
RecipeOffers offerRecipes(const JobStore& store, const QList<Recipe>& opened, const Facts& facts,
                          const Peer& board);

QString fitText(RecipeOffer::Fit fit);

} // namespace jetwright
