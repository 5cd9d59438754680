#include "ui/checks/checks_panel.h"

#include "ui/checks/changes_dialog.h"
#include "ui/checks/fix_dialog.h"
#include "ui/common/accessible.h"
#include "ui/common/banner.h"
#include "ui/common/card.h"
#include "ui/common/controls.h"
#include "ui/common/fold_section.h"
#include "workers/core/text.h"

#include <QCheckBox>

#include <algorithm>

namespace jetwright {

namespace {

Symbol symbolOf(Check::Level level)
{
    if (level == Check::Level::Ok) {
        return Symbol::Done;
    }
    return level == Check::Level::Warning ? Symbol::Warning : Symbol::Failed;
}

/// Most makers publish no checksum, and the user can do nothing about that, so it is no cause for alarm.
bool isRemark(const Check& check)
{
    return check.id == u"unpinned-downloads";
}

qsizetype countOf(const Checks& checks, Check::Level level)
{
    return std::count_if(checks.begin(), checks.end(),
                         [level](const Check& check) { return check.level == level && !isRemark(check); });
}

QString listOf(const QStringList& details)
{
    constexpr qsizetype mostShown = 8;
    QString text = u"•  "_s + details.mid(0, mostShown).join(u"\n•  "_s);
    if (details.size() > mostShown) {
        text += u'\n' + ChecksPanel::tr("and %1 more").arg(details.size() - mostShown);
    }
    return text;
}

} // namespace

ChecksPanel::ChecksPanel(JobServices services, QWidget* parent)
    : QWidget(parent), m_services(std::move(services)), m_symbol(new SymbolLabel(Symbol::Waiting)),
      m_summary(makeHeading()), m_changes(makeButton({}, u"showChanges"_s, ButtonLook::Link)),
      m_banner(new Banner(u"checksBanner"_s)), m_problems(makeColumn(nullptr, 12)),
      m_remarks(new FoldSection(tr("How downloads are checked"), u"remarks"_s)),
      m_passed(new FoldSection(tr("Passed checks"), u"passedChecks"_s)),
      m_share(new QCheckBox(tr("Use this PC's internet (the PC must stay on while the board downloads)")))
{
    setObjectName(u"checksPanel"_s);
    m_summary->setObjectName(u"checksSummary"_s);
    m_share->setObjectName(u"shareInternet"_s);
    QPushButton* again = makeButton(tr("Check again"), u"checkAgain"_s, ButtonLook::Link);

    QHBoxLayout* header = makeRow({m_symbol, m_summary, again, m_changes});
    header->setSpacing(10);
    header->setStretchFactor(m_summary, 1);
    auto* card = new Card;
    card->body()->addLayout(header);
    card->body()->addWidget(m_banner);
    card->body()->addLayout(m_problems);
    card->body()->addWidget(m_passed);
    card->body()->addWidget(m_remarks);
    card->body()->addWidget(m_share);
    makeColumn(this)->addWidget(card);

    connect(again, &QPushButton::clicked, this, &ChecksPanel::boardChanged);
    connect(m_share, &QCheckBox::clicked, this, &ChecksPanel::shareInternetChosen);
    connect(m_changes, &QPushButton::clicked, this, [this] {
        auto* dialog = new ChangesDialog(m_services, m_target, this);
        connect(dialog, &ChangesDialog::boardChanged, this, &ChecksPanel::boardChanged);
        dialog->open();
    });
}

void ChecksPanel::check(const Proposal& proposal)
{
    const JobRecord& record = proposal.record();
    m_target = {record.address, record.facts, record.shareInternet, record.board};
    m_changes->setText(ChangesDialog::titleFor(record.board));
    m_share->setChecked(record.shareInternet);
    const Requirements& required = record.plan.requirements;
    const bool downloads = !required.urls.isEmpty() || !required.packages.isEmpty();
    m_share->setVisible(record.shareInternet || (downloads && !record.board.isThisComputer()));
    m_banner->clear();
    m_survey.start(
        [connector = m_services.connector,
         surveyed = proposal](const TaskContext& context) mutable -> Result<Checks> {
            JW_TRY(surveyed.survey(*connector, context.cancel()));
            return surveyed.findings();
        },
        [this](const Result<Checks>& checks) {
            if (!checks) {
                m_banner->showNotice(Tone::Warning, tr("The download hosts could not be checked."),
                                     checks.error().text());
            }
            showChecks(checks ? *checks : m_checks);
        });
    showChecks(proposal.findings());
}

void ChecksPanel::showChecks(Checks checks)
{
    m_checks = std::move(checks);
    clearLayout(m_problems);
    clearLayout(m_passed->body());
    clearLayout(m_remarks->body());
    for (const Check& check : std::as_const(m_checks)) {
        QVBoxLayout* list = check.level == Check::Level::Ok ? m_passed->body() : m_problems;
        (isRemark(check) ? m_remarks->body() : list)->addWidget(makeEntry(check));
    }
    m_remarks->setVisible(std::ranges::any_of(m_checks, isRemark));
    const qsizetype passed = countOf(m_checks, Check::Level::Ok);
    m_passed->setNote(QString::number(passed));
    m_passed->setVisible(passed > 0);
    showSummary();
    Q_EMIT changed();
}

void ChecksPanel::showSummary()
{
    const qsizetype blockers = countOf(m_checks, Check::Level::Blocker);
    const qsizetype warnings = countOf(m_checks, Check::Level::Warning);
    Symbol symbol = Symbol::Done;
    QString text = m_banner->text().isEmpty() ? tr("All checks passed") : tr("No problems found so far");
    if (blockers > 0) {
        symbol = Symbol::Failed;
        text = blockers == 1 ? tr("One problem blocks the build")
                             : tr("%1 problems block the build").arg(blockers);
    } else if (isAskingBoard()) {
        text = tr("Checking the download hosts…");
    } else if (warnings > 0) {
        symbol = Symbol::Warning;
        text = warnings == 1 ? tr("One warning to read before you start")
                             : tr("%1 warnings to read before you start").arg(warnings);
    }
    m_symbol->setSymbol(isAskingBoard() ? Symbol::Running : symbol);
    m_summary->setText(text);
    announce(this, text);
}

QWidget* ChecksPanel::makeEntry(const Check& check)
{
    const bool isProblem = check.level != Check::Level::Ok && !isRemark(check);
    auto* entry = new QWidget;
    setAccessibleRole(entry, QAccessible::Grouping);
    entry->setObjectName(u"check-"_s + check.id);
    entry->setAccessibleName(tr("%1: %2").arg(levelText(check.level), check.message));
    entry->setAccessibleDescription(check.reason);

    QVBoxLayout* words = makeColumn(nullptr, 2);
    words->addWidget(makeText(isProblem ? entry->accessibleName() : check.message));
    if (!check.reason.isEmpty()) {
        words->addWidget(makeHint(check.reason));
    }
    if (!check.details.isEmpty()) {
        QLabel* details = makeHint(listOf(check.details));
        details->setTextInteractionFlags(Qt::TextSelectableByMouse);
        words->addWidget(details);
    }
    QHBoxLayout* row = makeRow({});
    row->setSpacing(10);
    row->addWidget(new SymbolLabel(isRemark(check) ? Symbol::Info : symbolOf(check.level)), 0, Qt::AlignTop);
    row->addLayout(words, 1);
    if (check.fix) {
        QPushButton* button =
            makeButton(tr("%1…").arg(withoutMnemonic(check.fix->label)), u"fix-"_s + check.id);
        button->setAccessibleDescription(check.fix->description);
        button->setMinimumWidth(190);
        connect(button, &QPushButton::clicked, this, [this, fix = *check.fix] { offerFix(fix); });
        row->addWidget(button, 0, Qt::AlignTop);
    }
    entry->setLayout(row);
    return entry;
}

void ChecksPanel::offerFix(const Fix& fix)
{
    auto* dialog = new FixDialog(m_services, m_target, fix, this);
    connect(dialog, &FixDialog::ran, this, &ChecksPanel::boardChanged);
    connect(dialog, &FixDialog::applied, this, [this, fix] {
        if (!fix.answers.isEmpty()) {
            Q_EMIT answersChosen(fix.answers);
        } else if (!fix.workFolder.isEmpty()) {
            Q_EMIT workFolderChosen(fix.workFolder);
        } else if (fix.shareInternet) {
            Q_EMIT shareInternetChosen(true);
        }
    });
    dialog->open();
}

} // namespace jetwright
