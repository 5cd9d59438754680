#include "ui/wizard/offer_details.h"

#include "ui/common/controls.h"
#include "ui/common/fold_section.h"
#include "ui/common/status_line.h"
#include "ui/forms/part_row.h"
#include "ui/wizard/plan_words.h"
#include "workers/core/text.h"
#include "workers/parts/part_text.h"

namespace jetwright {
namespace {

void addSection(QVBoxLayout* column, const QString& title, const QString& text)
{
    if (!text.isEmpty()) {
        QVBoxLayout* section = makeColumn(nullptr, 2);
        section->setContentsMargins(0, 4, 0, 0);
        column->addLayout(section);
        section->addWidget(makeHint(title));
        section->addWidget(makeText(text));
    }
}

} // namespace

Symbol symbolOfFit(RecipeOffer::Fit fit)
{
    if (fit == RecipeOffer::Fit::Blocked) {
        return Symbol::Failed;
    }
    return fit == RecipeOffer::Fit::NeedsFix ? Symbol::Warning : Symbol::Done;
}

OfferDetails::OfferDetails()
{
    setObjectName(u"recipeDetails"_s);
    body()->setContentsMargins(20, 18, 20, 18);
}

void OfferDetails::setOffer(const RecipeOffer* offer)
{
    clearLayout(body());
    if (offer == nullptr) {
        body()->addWidget(makeHeading(tr("Nothing matches your search")));
        body()->addWidget(makeText(tr("“Any Python package” builds what is not in the list.")));
        body()->addStretch();
        return;
    }
    const Recipe& recipe = offer->recipe;
    body()->addWidget(makeHeading(recipe.title));
    if (!recipe.summary.isEmpty()) {
        body()->addWidget(makeText(recipe.summary.simplified()));
    }
    addFit(*offer);
    if (offer->needsApproval) {
        body()->addWidget(new StatusLine(
            Symbol::Info, tr("It did not come with Jetwright. You will see its commands before they run.")));
    }
    if (offer->fit != RecipeOffer::Fit::Blocked) {
        addEffort(offer->plan);
    }
    addSection(body(), tr("Tried on"),
               recipe.triedOn.isEmpty() ? tr("Its author does not say.") : recipe.triedOn.simplified());
    addSources(recipe);
    body()->addStretch();
}

void OfferDetails::addFit(const RecipeOffer& offer)
{
    if (offer.obstacles.isEmpty()) {
        body()->addWidget(new StatusLine(Symbol::Done, fitText(offer.fit)));
    }
    for (const QString& obstacle : offer.obstacles) {
        body()->addWidget(new StatusLine(symbolOfFit(offer.fit), obstacle));
    }
    if (offer.fit == RecipeOffer::Fit::Blocked) {
        body()->addWidget(makeHint(tr("Other values on the next page may get around this.")));
        return;
    }
    for (const QString& caution : offer.cautions) {
        body()->addWidget(new StatusLine(Symbol::Warning, caution));
    }
    if (!offer.obstacles.isEmpty() || !offer.cautions.isEmpty()) {
        body()->addWidget(makeHint(tr("You can go on: the Review page offers fixes.")));
    }
}

void OfferDetails::addEffort(const Plan& plan)
{
    constexpr qint64 megabyte = 1 << 20;
    QStringList parts;
    for (const PlannedPart& part : plan.parts) {
        if (!part.isGoal) {
            parts << tr("%1: %2").arg(titleWithVersion(part), originText(part, part.from));
        }
    }
    if (plan.parts.size() > 1 || !compilesAnything(plan)) {
        addSection(body(), isGoal(plan) ? tr("It comes with") : tr("You get"), parts.join(u'\n'));
    }
    const Requirements& required = plan.requirements;
    QStringList needs{totalTimeText(plan)};
    if (required.memoryMb > 0) {
        needs << tr("%1 of memory, counting swap").arg(formatBytes(required.memoryMb * megabyte));
    }
    if (required.diskMb > 0) {
        needs << tr("%1 of disk space").arg(formatBytes(required.diskMb * megabyte));
    }
    needs.removeAll(QString());
    addSection(body(), tr("It takes"), needs.join(u"  ·  "_s));
}

void OfferDetails::addSources(const Recipe& recipe)
{
    if (!recipe.homepage.isEmpty() || !recipe.builtIn) {
        auto* fold = new FoldSection(tr("More about it"), u"moreAbout"_s);
        addSection(fold->body(), tr("Project page"), recipe.homepage);
        addSection(fold->body(), tr("Recipe file"), recipe.builtIn ? QString() : recipe.path);
        body()->addWidget(fold);
    }
}

} // namespace jetwright
