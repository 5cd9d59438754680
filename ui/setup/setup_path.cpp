#include "ui/setup/setup_path.h"

#include "ui/common/controls.h"
#include "ui/common/dialog.h"
#include "ui/recovery/recovery_steps.h"
#include "ui/serial/first_boot_steps.h"
#include "ui/setup/account_page.h"
#include "ui/setup/card_licence_page.h"
#include "ui/setup/card_pages.h"
#include "ui/setup/choice_pages.h"
#include "ui/setup/firmware_pages.h"
#include "ui/setup/installer_page.h"
#include "ui/setup/start_page.h"
#include "ui/wizard/step_bar.h"
#include "workers/core/text.h"

#include <QStackedWidget>

namespace jetwright {

SetupPath::SetupPath(JobHub* hub, DriveHost drives)
    : m_hub(hub), m_drives(std::move(drives)), m_row(makeRow({})), m_pages(new QStackedWidget),
      m_back(makeButton(tr("Back"), u"back"_s)), m_next(makeButton({}, u"next"_s, ButtonLook::Primary)),
      m_hint(makeHint())
{
    setObjectName(u"setupPath"_s);
    m_row->setSpacing(0);
    m_row->addLayout(makePageColumn(m_pages, m_hint, m_back, m_next), 1);
    setLayout(m_row);
    setFocusProxy(m_next);
    connect(m_next, &QPushButton::clicked, this, [this] { page()->advance(); });
    connect(m_back, &QPushButton::clicked, this, [this] { goTo(m_pages->currentIndex() - 1); });

    auto* kit = new KitPage(m_board);
    connect(kit, &KitPage::alreadyWritten, this, &SetupPath::skipWriting);
    replaceStepsAfter(-1, {{u"kit"_s, tr("Kit"), kit}});
    goTo(KitStep);
}

void SetupPath::askToLeave(const std::function<void()>& leave)
{
    if (!isBusy()) {
        leave();
        return;
    }
    confirm(this,
            {.title = tr("Flashing is under way"),
             .text = tr("If it is interrupted, the board will not start until you have flashed it again."),
             .acceptText = tr("Leave anyway"),
             .dangerous = true},
            leave);
}

void SetupPath::routeThroughMethod()
{
    m_method = new MethodPage(m_board);
    connect(m_method, &MethodPage::methodChanged, this, &SetupPath::routeAfterMethod);
    replaceStepsAfter(KitStep, {{u"method"_s, tr("Method"), m_method}});
    routeAfterMethod();
}

void SetupPath::skipWriting()
{
    *m_board = {};
    m_method = nullptr;
    replaceStepsAfter(KitStep, firstBootSteps(m_hub, m_board));
    goTo(KitStep + 1);
}

void SetupPath::routeAfterMethod()
{
    m_board->userName.clear();
    m_board->address = {};
    const std::optional<JetPack> demanding = firmwareDemand(*m_board);
    if (m_method->usesRecovery()) {
        replaceStepsAfter(MethodStep, recoverySteps(m_hub, m_board) + firstBootSteps(m_hub, m_board));
    } else if (demanding) {
        auto* firmware = new FirmwarePage(m_board->kit, *demanding);
        connect(firmware, &FirmwarePage::answered, this, [this](const std::optional<JetPack>& update) {
            replaceStepsAfter(FirmwareStep, cardSteps(update));
        });
        replaceStepsAfter(MethodStep,
                          QList<SetupStep>{{u"firmware"_s, tr("Firmware"), firmware}} + cardSteps({}));
    } else {
        replaceStepsAfter(MethodStep, cardSteps({}));
    }
}

QList<SetupStep> SetupPath::cardSteps(const std::optional<JetPack>& update)
{
    QList<SetupStep> steps;
    if (update) {
        const auto card = std::make_shared<CardOrder>(m_drives, m_board, update);
        steps = {{u"updateDrive"_s, tr("Update card"), new DrivePage(card)},
                 {u"updateWrite"_s, tr("Write it"), new WritePage(card)},
                 {u"update"_s, tr("Update"), new UpdatePage(*update)}};
    }
    m_board->ready.reset();
    if (m_board->jetpack.byInstaller() || (m_board->survey && m_board->survey->unfit)) {
        return steps + writingSteps(false);
    }
    auto* account = new AccountPage(m_board);
    connect(account, &AccountPage::decided, this, [this, account] {
        replaceStepsAfter(m_pages->indexOf(account), m_board->ready ? readySteps() : writingSteps(false));
    });
    steps += {u"cardAccount"_s, tr("Account"), account};
    return steps + readySteps();
}

QList<SetupStep> SetupPath::readySteps()
{
    auto* licence = new CardLicencePage(std::make_shared<CardOrder>(m_drives, m_board, std::nullopt));
    connect(licence, &CardLicencePage::turnedPlain, this,
            [this, licence] { replaceStepsAfter(m_pages->indexOf(licence), writingSteps(false)); });
    return QList<SetupStep>{{u"cardLicence"_s, tr("Licence"), licence}} + writingSteps(true);
}

QList<SetupStep> SetupPath::writingSteps(bool ready)
{
    const auto card = std::make_shared<CardOrder>(m_drives, m_board, std::nullopt);
    auto* write = new WritePage(card);
    if (ready) {
        // The card may have come out plain after all.
        connect(write, &WritePage::written, this, [this, write] {
            replaceStepsAfter(m_pages->indexOf(write), startingSteps(m_board->saved.has_value()));
        });
    }
    return QList<SetupStep>{{u"drive"_s, tr("Drive"), new DrivePage(card)},
                            {u"write"_s, tr("Write"), write}} +
           startingSteps(ready);
}

QList<SetupStep> SetupPath::startingSteps(bool ready)
{
    if (m_board->jetpack.byInstaller()) {
        return {{u"install"_s, tr("Install"), new InstallerPage}, findBoardStep(m_hub, m_board)};
    }
    if (!ready) {
        return firstBootSteps(m_hub, m_board);
    }
    auto* start = new StartPage(m_board);
    connect(start, &StartPage::anotherCardWanted, this, [this] {
        goTo(static_cast<int>(std::ranges::find(m_steps, u"drive"_s, &SetupStep::name) - m_steps.begin()));
    });
    return {{u"startBoard"_s, tr("Start"), start}};
}

void SetupPath::replaceStepsAfter(int last, const QList<SetupStep>& steps)
{
    while (m_steps.size() > last + 1) {
        delete m_steps.takeLast().page;
    }
    for (const SetupStep& step : steps) {
        const int index = m_pages->addWidget(step.page);
        m_steps << step;
        if (step.page->accessibleName().isEmpty()) {
            step.page->setAccessibleName(step.title);
        }
        connect(step.page, &WizardPage::nextChanged, this, &SetupPath::updateFooter);
        connect(step.page, &WizardPage::finished, this, [this, index] {
            if (index != m_pages->currentIndex()) {
                return;
            }
            if (index + 1 < m_steps.size()) {
                goTo(index + 1);
            } else {
                Q_EMIT boardReady(m_board->address);
            }
        });
    }
    QList<StepBar::Step> titles;
    for (const SetupStep& step : std::as_const(m_steps)) {
        titles.append({step.name, step.title});
    }
    // The click that led here may have been on the old bar.
    if (m_bar != nullptr) {
        m_bar->hide();
        m_bar->deleteLater();
    }
    m_bar = new StepBar(titles);
    m_row->insertWidget(0, m_bar);
    connect(m_bar, &StepBar::stepClicked, this, &SetupPath::goTo);
    connect(m_bar, &StepBar::homeClicked, this, [this] { askToLeave([this] { Q_EMIT homeRequested(); }); });
    updateFooter();
}

void SetupPath::goTo(int step)
{
    m_pages->setCurrentIndex(step);
    if (step == KitStep && m_method == nullptr) {
        routeThroughMethod();
    }
    page()->enter();
    updateFooter();
    // One Enter too many must not erase a board.
    const bool erases = m_steps.at(step).name == u"flash";
    (m_next->isEnabled() && !erases && !page()->needsTyping() ? m_next : static_cast<QWidget*>(page()))
        ->setFocus();
}

void SetupPath::updateFooter()
{
    const int step = m_pages->currentIndex();
    m_bar->setCurrent(step, isBusy() ? step : 0);
    m_back->setVisible(step != KitStep);
    m_back->setEnabled(!isBusy());
    showNextStep(page(), m_next, m_hint);
}

WizardPage* SetupPath::page() const
{
    return static_cast<WizardPage*>(m_pages->currentWidget());
}

} // namespace jetwright
