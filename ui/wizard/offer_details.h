#pragma once

#include "ui/common/card.h"
#include "ui/common/symbols.h"
#include "workers/session/recipe_offer.h"

#include <QCoreApplication>

namespace jetwright {

Symbol symbolOfFit(RecipeOffer::Fit fit);

/// What a goal or recipe is, how it suits the board, and what it takes.
class OfferDetails : public Card {
    Q_DECLARE_TR_FUNCTIONS(OfferDetails)

public:
    OfferDetails();

    /// Null if nothing is chosen.
    void setOffer(const RecipeOffer* offer);

private:
    void addFit(const RecipeOffer& offer);
    void addEffort(const Plan& plan);
    void addSources(const Recipe& recipe);
};

} // namespace jetwright
