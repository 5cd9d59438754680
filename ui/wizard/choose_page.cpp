#include "ui/wizard/choose_page.h"

#include "ui/common/banner.h"
#include "ui/common/card.h"
#include "ui/common/controls.h"
#include "ui/common/dialog.h"
#include "ui/common/option_list.h"
#include "ui/common/status_line.h"
#include "workers/core/text.h"
#include "workers/session/build_session.h"

#include <QDir>

namespace jetwright {
namespace {

Symbol symbolFor(RecipeOffer::Fit fit)
{
    if (fit == RecipeOffer::Fit::Blocked) {
        return Symbol::Failed;
    }
    return fit == RecipeOffer::Fit::NeedsFix ? Symbol::Warning : Symbol::Done;
}

QString describeNeeds(const Requirements& required)
{
    constexpr qint64 megabyte = 1 << 20;
    constexpr qint64 minutesPerHour = 60;
    QStringList lines;
    if (required.minutes >= 2 * minutesPerHour) {
        lines << ChoosePage::tr("Roughly %1 hours")
                     .arg((required.minutes + minutesPerHour / 2) / minutesPerHour);
    } else if (required.minutes > 0) {
        lines << (required.minutes == 1 ? ChoosePage::tr("A minute or less")
                                        : ChoosePage::tr("Roughly %1 minutes").arg(required.minutes));
    }
    if (required.memoryMb > 0) {
        lines << ChoosePage::tr("%1 of memory, counting swap").arg(formatBytes(required.memoryMb * megabyte));
    }
    if (required.diskMb > 0) {
        lines << ChoosePage::tr("%1 of disk space").arg(formatBytes(required.diskMb * megabyte));
    }
    return lines.join(u'\n');
}

} // namespace

ChoosePage::ChoosePage(BuildSession* session)
    : SetupPage(session, u"choose"_s, tr("What do you want to build?"),
                tr("Each recipe has been compared with what is on your board.")),
      m_unreadable(new Banner(u"unreadableRecipes"_s)), m_list(new OptionList(tr("Recipes"), u"recipes"_s))
{
    QPushButton* open = makeButton(tr("Open a recipe file…"), u"openRecipe"_s, ButtonLook::Link);
    auto* listCard = new Card;
    listCard->setFixedWidth(370);
    listCard->body()->setContentsMargins(8, 8, 8, 8);
    listCard->body()->setSpacing(4);
    listCard->body()->addWidget(m_list, 1);
    listCard->body()->addWidget(makeRule());
    listCard->body()->addWidget(open);
    auto* detailCard = new Card;
    detailCard->setObjectName(u"recipeDetails"_s);
    m_details = detailCard->body();
    m_details->setContentsMargins(20, 18, 20, 18);

    QHBoxLayout* row = makeRow({listCard, detailCard});
    row->setSpacing(12);
    row->setStretch(1, 1);
    body()->addWidget(m_unreadable);
    body()->addLayout(row, 1);

    connect(session, &BuildSession::recipesChanged, this, &ChoosePage::showRecipes);
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int index) {
        this->session()->choose(this->session()->recipes().offers.value(index).recipe.path);
        showDetails();
    });
    connect(m_list, &QListWidget::itemDoubleClicked, this, &ChoosePage::advance);
    connect(open, &QPushButton::clicked, this, [this] {
        choosePath(this, PathKind::ExistingFile, tr("Open a recipe"), QDir::homePath(),
                   tr("Recipes (*.toml);;All files (*)"),
                   [this](const QString& path) { this->session()->openRecipe(path); });
    });
}

void ChoosePage::enter()
{
    showDetails();
}

NextStep ChoosePage::next() const
{
    return {tr("Next"), !session()->isBusy() && session()->chosen() != nullptr};
}

void ChoosePage::showRecipes()
{
    const RecipeOffers& recipes = session()->recipes();
    const QSignalBlocker keepsTheChoice(m_list);
    m_list->clear();
    for (const RecipeOffer& offer : recipes.offers) {
        QListWidgetItem* item =
            offer.prebuilt ? m_list->addOption(offer.recipe.title, tr("A prebuilt wheel fits"), Symbol::Done)
                           : m_list->addOption(offer.recipe.title, fitText(offer.fit), symbolFor(offer.fit));
        item->setData(Qt::UserRole, offer.recipe.id);
        if (&offer == session()->chosen()) {
            m_list->setCurrentItem(item);
        }
    }
    QStringList problems;
    for (const Error& problem : recipes.problems) {
        problems << problem.text();
    }
    if (problems.isEmpty()) {
        m_unreadable->clear();
    } else {
        m_unreadable->showNotice(Tone::Warning, tr("Some of your recipe files are left out"),
                                 problems.join(u'\n'));
    }
    showDetails();
}

void ChoosePage::showDetails()
{
    clearLayout(m_details);
    const RecipeOffer* offer = session()->chosen();
    if (offer == nullptr) {
        return;
    }
    const Recipe& recipe = offer->recipe;
    addPrebuiltOffer(*offer);
    m_details->addWidget(makeHeading(recipe.title));
    if (!recipe.summary.isEmpty()) {
        m_details->addWidget(makeText(recipe.summary.simplified()));
    }
    if (session()->answers().value(usePrebuiltVariable.toString()) != u"1") {
        addFit(*offer);
        addSection(tr("Building it needs"), describeNeeds(offer->requirements));
    }
    if (offer->needsApproval) {
        m_details->addWidget(new StatusLine(
            Symbol::Info,
            tr("This recipe did not come with Jetwright. You will see its commands before they run.")));
    }
    addSection(tr("Tried on"),
               recipe.triedOn.isEmpty() ? tr("The recipe does not say.") : recipe.triedOn.simplified());
    addSection(tr("Project page"), recipe.homepage);
    addSection(tr("Recipe file"), recipe.builtIn ? QString() : recipe.path);
    m_details->addStretch();
}

void ChoosePage::addPrebuiltOffer(const RecipeOffer& offer)
{
    const Result<Plan> plan = session()->plan();
    const std::optional<PrebuiltOffer> prebuilt = plan ? plan->prebuilt : offer.prebuilt;
    if (!prebuilt) {
        return;
    }
    auto* notice = new Banner(u"prebuiltOffer"_s);
    m_details->addWidget(notice);
    if (prebuilt->chosen) {
        notice->showNotice(Tone::Success, tr("The prebuilt wheel will be installed"), prebuilt->title);
        notice->addButton(tr("Build it after all"), u"buildFromSource"_s, [this] { setUsePrebuilt(false); });
    } else {
        notice->showNotice(Tone::Info, tr("You may not need to build this"),
                           tr("An official wheel fits your board: %1").arg(prebuilt->title));
        notice->addButton(tr("Install it instead"), u"usePrebuilt"_s, [this] { setUsePrebuilt(true); });
    }
}

void ChoosePage::addFit(const RecipeOffer& offer)
{
    if (offer.obstacles.isEmpty()) {
        m_details->addWidget(new StatusLine(Symbol::Done, fitText(offer.fit)));
    }
    for (const QString& obstacle : offer.obstacles) {
        m_details->addWidget(new StatusLine(symbolFor(offer.fit), obstacle));
    }
    if (offer.fit == RecipeOffer::Fit::Blocked) {
        m_details->addWidget(makeHint(tr("Other values on the next page may get around this.")));
        return;
    }
    for (const QString& caution : offer.cautions) {
        m_details->addWidget(new StatusLine(Symbol::Warning, caution));
    }
    if (!offer.obstacles.isEmpty() || !offer.cautions.isEmpty()) {
        m_details->addWidget(makeHint(tr("You can go on: the Review page offers fixes.")));
    }
}

void ChoosePage::addSection(const QString& title, const QString& text)
{
    if (!text.isEmpty()) {
        QVBoxLayout* section = makeColumn(nullptr, 2);
        section->setContentsMargins(0, 4, 0, 0);
        m_details->addLayout(section);
        section->addWidget(makeHint(title));
        section->addWidget(makeText(text));
    }
}

void ChoosePage::setUsePrebuilt(bool use)
{
    Answers answers = session()->answers();
    if (use) {
        answers.insert(usePrebuiltVariable.toString(), u"1"_s);
    } else {
        answers.remove(usePrebuiltVariable.toString());
    }
    session()->setAnswers(answers);
    showDetails();
}

} // namespace jetwright
