#include "ui/doctor/doctor_page.h"

#include "ui/checks/changes_dialog.h"
#include "ui/checks/finding_row.h"
#include "ui/checks/fix_dialog.h"
#include "ui/common/banner.h"
#include "ui/common/card.h"
#include "ui/common/centered_page.h"
#include "ui/common/controls.h"
#include "ui/common/fold_section.h"
#include "workers/core/text.h"

#include <QCheckBox>

#include <algorithm>

namespace jetwright {
namespace {

Check::Level worstOf(const Checks& findings)
{
    return findings.isEmpty() ? Check::Level::Ok : std::ranges::max(findings, {}, &Check::level).level;
}

/// A path has no place to wrap at, and must not widen the page.
QLabel* narrowable(QLabel* label)
{
    label->setMinimumWidth(1);
    return label;
}

QString waitingNote()
{
    return DoctorPage::tr(
        "Each package does a little real work. This changes nothing, and can take some minutes.");
}

} // namespace

DoctorPage::DoctorPage(JobServices services, SavedBoard board)
    : m_services(std::move(services)), m_board(std::move(board)), m_banner(new Banner(u"doctorBanner"_s)),
      m_again(makeButton(tr("Check again"), u"checkAgain"_s)), m_results(new QWidget),
      m_cards(makeColumn(nullptr, 12)),
      m_share(new QCheckBox(tr("Let fixes download through this PC's internet")))
{
    setObjectName(u"doctorPage"_s);
    setAccessibleName(tr("Check of %1").arg(m_board.name));
    QPushButton* home = makeHomeButton();
    QPushButton* changes = makeButton(tr("Undo a fix…"), u"boardChanges"_s, ButtonLook::Link);
    QHBoxLayout* header = makeRow({home, narrowable(makeTitle(accessibleName())), m_again});
    header->setSpacing(12);
    header->setStretch(1, 1);
    m_share->setObjectName(u"shareInternet"_s);
    QVBoxLayout* results = makeColumn(m_results, 12);
    results->addLayout(m_cards);
    results->addLayout(makeRow({m_share, nullptr, changes}));
    QVBoxLayout* column = makeCenteredPage(this);
    column->setSpacing(12);
    column->addLayout(header);
    column->addWidget(m_banner);
    column->addWidget(m_results);
    column->addStretch(1);

    connect(home, &QPushButton::clicked, this, &DoctorPage::homeRequested);
    connect(m_again, &QPushButton::clicked, this, &DoctorPage::examine);
    connect(changes, &QPushButton::clicked, this, &DoctorPage::openChanges);
    examine();
}

void DoctorPage::examine()
{
    setFocus();
    m_results->hide();
    m_again->setEnabled(false);
    m_banner->showBusy(tr("Connecting to %1…").arg(m_board.address.target), waitingNote());
    m_banner->addButton(tr("Cancel"), u"cancelRequest"_s, [this] {
        m_examining.cancel();
        m_again->setEnabled(true);
        m_banner->showNotice(Tone::Neutral, tr("The check was stopped."));
    });
    const auto showStep = [this](const QString& step) { m_banner->setText(step, waitingNote()); };
    m_examining.start(
        [connector = m_services.connector, board = m_board, showStep](const TaskContext& context) {
            return callDoctor(*connector, {board.address, board.key}, context.relay(showStep),
                              context.cancel());
        },
        [this](const Result<DoctorVisit>& visit) {
            m_again->setEnabled(true);
            if (visit) {
                m_visit = *visit;
                showReport();
            } else {
                m_banner->showError(visit.error());
            }
        });
}

void DoctorPage::showReport()
{
    const DoctorReport& report = m_visit.report;
    const Check::Level worst = worstOf(report.allFindings());
    if (worst == Check::Level::Ok) {
        m_banner->showNotice(Tone::Success, report.verdict(),
                             tr("Jetwright tries PyTorch, torchvision, TensorFlow, ONNX Runtime, OpenCV, "
                                "TensorRT and CTranslate2, wherever they are installed."));
    } else {
        m_banner->showNotice(
            worst == Check::Level::Blocker ? Tone::Danger : Tone::Warning, report.verdict(),
            tr("Each fix first says what it does, is checked afterwards, and can be undone."));
    }
    clearLayout(m_cards);
    m_hasPrimary = false;
    QList<EnvironmentReport> environments = report.environments;
    std::ranges::stable_sort(environments, std::greater(),
                             [](const EnvironmentReport& each) { return worstOf(each.findings); });
    // A file of settings is read by every Python, and is shown once.
    Checks general = report.board;
    auto* empty = new FoldSection(tr("Pythons with no package to try"), u"emptyPythons"_s);
    for (EnvironmentReport& environment : environments) {
        environment.findings.removeIf([&general](const Check& finding) {
            if (finding.id == u"package-index" &&
                std::ranges::count(general, finding.message, &Check::message) == 0) {
                general += finding;
            }
            return finding.id == u"package-index";
        });
    }
    addCard(u"wholeBoard"_s, tr("The board"), general);
    for (const EnvironmentReport& environment : std::as_const(environments)) {
        addCard(u"python:"_s + environment.python, environment.title(), environment.findings);
        if (environment.findings.isEmpty()) {
            empty->body()->addWidget(narrowable(makeHint(environment.title())));
        }
    }
    empty->setNote(QString::number(empty->body()->count()));
    m_cards->addWidget(empty);
    empty->setVisible(empty->body()->count() > 0);
    m_share->setVisible(worst != Check::Level::Ok && !m_visit.board.peer.isThisComputer());
    m_results->show();
}

void DoctorPage::addCard(const QString& name, const QString& title, const Checks& findings)
{
    if (findings.isEmpty()) {
        return;
    }
    auto* card = new Card;
    card->setObjectName(name);
    card->body()->addWidget(narrowable(makeHeading(title)));
    for (Check finding : findings) {
        // What is only on offer, or was not tried, is no fault, and nothing to tick off either.
        if (finding.level == Check::Level::Ok && (finding.fix || finding.id == u"not-tried")) {
            finding.level = Check::Level::Note;
        }
        QWidget* row =
            makeFindingRow(finding, levelText(finding.level), [this](const Fix& fix) { offerFix(fix); });
        card->body()->addWidget(row);
        if (finding.fix && finding.level == Check::Level::Blocker && !std::exchange(m_hasPrimary, true)) {
            setButtonLook(row->findChild<QPushButton*>(), ButtonLook::Primary);
        }
    }
    m_cards->addWidget(card);
    card->show();
}

ChangeTarget DoctorPage::target() const
{
    return {m_board.address, m_visit.board.facts, m_share->isChecked(), m_visit.board.peer};
}

void DoctorPage::offerFix(const Fix& fix)
{
    if (!fix.recipes.isEmpty()) {
        Q_EMIT repairRequested(fix);
        return;
    }
    auto* dialog = new FixDialog(m_services, target(), fix, this);
    dialog->closeOnceApplied();
    connect(dialog, &FixDialog::ran, this, &DoctorPage::examine);
    dialog->open();
}

void DoctorPage::openChanges()
{
    auto* dialog = new ChangesDialog(m_services, target(), this);
    connect(dialog, &ChangesDialog::boardChanged, this, &DoctorPage::examine);
    dialog->open();
}

} // namespace jetwright
