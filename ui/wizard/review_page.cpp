#include "ui/wizard/review_page.h"

#include "ui/checks/checks_panel.h"
#include "ui/common/banner.h"
#include "ui/common/card.h"
#include "ui/common/controls.h"
#include "ui/common/status_line.h"
#include "ui/library/library_offer.h"
#include "ui/wizard/help_card.h"
#include "ui/wizard/path_field.h"
#include "ui/wizard/plan_view.h"
#include "workers/core/files.h"
#include "workers/core/paths.h"
#include "workers/core/text.h"
#include "workers/recipe/script_export.h"
#include "workers/session/build_session.h"
#include "workers/session/job_outlook.h"

#include <QDir>

#include <algorithm>

namespace jetwright {

ReviewPage::ReviewPage(BuildSession* session)
    : SetupPage(session, u"review"_s, {}, {}), m_offer(new LibraryOffer(session)),
      m_checks(new ChecksPanel(session->services())), m_help(new HelpCard(session)), m_plan(new PlanView),
      m_rootNote(new StatusLine),
      m_outFolder(new PathField(PathKind::Folder, tr("Folder for the results"), u"outFolder"_s))
{
    m_outFolder->setPath(defaultOutputFolder());
    body()->addWidget(m_offer);
    body()->addWidget(m_checks);
    body()->addWidget(m_help);
    body()->addWidget(makeOutputCard());
    body()->addWidget(makePlanCard());
    body()->addStretch();
    followChecks();
    connect(m_offer, &LibraryOffer::taken, this, &ReviewPage::installedInstead);
    connect(session, &BuildSession::boardRead, this, [this] {
        if (!isHidden()) {
            enter();
        }
    });
}

QWidget* ReviewPage::makePlanCard()
{
    auto* card = new Card;
    QPushButton* save = makeButton(tr("Export as a script…"), u"exportScript"_s, ButtonLook::Link);
    QHBoxLayout* heading = makeRow({makeHeading(tr("What will run")), save});
    heading->setStretch(0, 1);
    card->body()->setSpacing(6);
    card->body()->addLayout(heading);
    card->body()->addWidget(m_rootNote);
    card->body()->addWidget(m_plan);
    connect(save, &QPushButton::clicked, this, &ReviewPage::exportPlan);
    return card;
}

QWidget* ReviewPage::makeOutputCard()
{
    auto* card = new Card;
    QLabel* label = makeText(tr("Save the results in"));
    label->setWordWrap(false);
    label->setBuddy(m_outFolder);
    card->body()->addLayout(makeRow({label, m_outFolder}));
    return card;
}

void ReviewPage::followChecks()
{
    connect(m_checks, &ChecksPanel::changed, this, &ReviewPage::nextChanged);
    connect(m_checks, &ChecksPanel::answersChosen, this, [this](const Answers& changes) {
        Answers answers = session()->answers();
        answers.insert(changes);
        session()->setAnswers(answers);
        enter();
    });
    connect(m_checks, &ChecksPanel::shareInternetChosen, this, [this](bool share) {
        session()->setShareInternet(share);
        enter();
    });
    connect(m_checks, &ChecksPanel::workFolderChosen, session(), &BuildSession::probeAgain);
    connect(m_checks, &ChecksPanel::boardChanged, this,
            [this] { session()->probeAgain(session()->board().facts.workFolder); });
}

void ReviewPage::enter()
{
    const Result<Plan> plan = session()->plan();
    m_planned = plan.ok();
    m_offer->search();
    if (plan) {
        setTitle(tr("Review before you start"),
                 tr("%1, on %2. Nothing has run yet.").arg(plan->title, placeName(session()->board().peer)));
        m_plan->setPlan(*plan);
        m_rootNote->setStatus(Symbol::Info, std::ranges::any_of(plan->stages, &PlannedStage::asRoot)
                                                ? tr("Some stages need administrator rights. If that takes a "
                                                     "password, you are asked once, at the start.")
                                                : QString());
        m_help->refresh(*plan);
        m_checks->check(session()->changeTarget(), *plan);
    } else {
        banner()->showError(plan.error());
    }
    Q_EMIT nextChanged();
}

NextStep ReviewPage::next() const
{
    const bool allowed = m_planned && m_checks->allowsBuild();
    return {tr("Start the build"), allowed && !session()->isBusy(),
            allowed ? QString() : tr("The build cannot start until the problems above are solved.")};
}

void ReviewPage::advance()
{
    const auto start = [this] { session()->start(m_outFolder->path()); };
    const Result<Plan> plan = session()->plan();
    if (!plan || !session()->chosen()->needsApproval) {
        start();
        return;
    }
    const Dialog* dialog = confirm(
        this,
        {.title = tr("Run this recipe's commands?"),
         .text = tr("%1 did not come with Jetwright. It can do anything that you can do on the board, so run "
                    "it only if you trust where it came from.")
                     .arg(session()->chosen()->recipe.path),
         .script = allCommands(*plan),
         .acceptText = tr("Run these commands")},
        start);
    dialog->rejectButton()->setDefault(true);
}

void ReviewPage::exportPlan()
{
    const Result<Plan> plan = session()->plan();
    if (!plan) {
        return;
    }
    choosePath(
        this, PathKind::NewFile, tr("Export as a script"),
        QDir::home().filePath(u"build-%1.sh"_s.arg(plan->recipeId)), tr("Shell scripts (*.sh)"),
        [this, plan = *plan](const QString& path) {
            m_export.start(
                [plan, path](const TaskContext&) { return writePrivateFile(path, exportScript(plan)); },
                [this, path](const Status& saved) {
                    if (saved) {
                        banner()->showNotice(
                            Tone::Success, tr("Saved the script as %1.").arg(path),
                            tr("Copy it to the board and run it with bash. It holds no secrets."));
                    } else {
                        banner()->showError(saved.error());
                    }
                });
        });
}

} // namespace jetwright
