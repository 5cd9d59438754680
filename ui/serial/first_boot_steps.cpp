#include "ui/serial/first_boot_steps.h"

#include "ui/common/banner.h"
#include "ui/common/card.h"
#include "ui/common/controls.h"
#include "ui/serial/console_panel.h"
#include "ui/serial/find_board_page.h"
#include "ui/terminal/terminal_view.h"
#include "workers/core/text.h"
#include "workers/serial/first_boot.h"

#include <QCoreApplication>
#include <QLineEdit>
#include <QTimeZone>

namespace jetwright {
namespace {

class FirstBootPage : public TitledPage {
    Q_DECLARE_TR_FUNCTIONS(FirstBootPage)

public:
    FirstBootPage(std::shared_ptr<NewBoard> board, SharedLogin login)
        : TitledPage(
              u"firstBoot"_s, tr("First boot"),
              tr("Start the board with no monitor attached, and connect its USB port to this computer.")),
          m_board(std::move(board)), m_login(std::move(login))
    {
        m_zone->setObjectName(u"timeZone"_s);
        m_zone->setEditable(true);
        m_zone->setInsertPolicy(QComboBox::NoInsert);
        m_host->setText(u"jetson"_s);
        addFields(m_form, {{tr("Serial port"), m_port},
                           {tr("User name"), m_user},
                           {tr("Password"), m_password},
                           {tr("Password again"), m_again},
                           {tr("Host name"), m_host},
                           {tr("Time zone"), m_zone}});
        m_form->body()->addWidget(
            makeHint(tr("The port appears about a minute after power-on. Jetwright types "
                        "these answers for you, and shows you NVIDIA's licence.")));
        m_form->body()->addWidget(m_firmwareHint);
        QPushButton* skip =
            makeButton(tr("Skip: the board is set up already"), u"skipFirstBoot"_s, ButtonLook::Link);
        m_form->body()->addLayout(makeRow({skip, nullptr}));
        m_console->bar()->hide();
        body()->addWidget(m_form);
        body()->addWidget(m_console, 1000);
        body()->addStretch(1);
        setFocusProxy(m_user);
        connect(skip, &QPushButton::clicked, this, &WizardPage::finished);
        connect(m_helper, &FirstBootHelper::changed, this, [this] { showState(); });
    }

    void enter() override
    {
        if (m_zone->count() == 0) {
            for (const QByteArray& zone : QTimeZone::availableTimeZoneIds()) {
                if (zone.contains('/') || zone == "UTC") {
                    m_zone->addItem(QString::fromLatin1(zone));
                }
            }
            m_zone->setCurrentText(QString::fromLatin1(QTimeZone::systemTimeZoneId()));
        }
        // With a kit chosen, the step "Firmware" has seen to that.
        m_firmwareHint->setVisible(m_board->kit.id.isEmpty());
        m_helper->stop();
        showState();
    }

    [[nodiscard]] NextStep next() const override
    {
        if (m_helper->state() == State::Off && m_board->userName.isEmpty()) {
            return {tr("Start")};
        }
        return {tr("Next")};
    }

    [[nodiscard]] bool needsTyping() const override
    {
        return !m_form->isHidden() && m_user->text().isEmpty();
    }

    void advance() override
    {
        if (m_helper->state() != State::Off || !m_board->userName.isEmpty()) {
            m_helper->stop();
            Q_EMIT finished();
        } else if (const Status started = start(); !started) {
            banner()->showError(started.error());
        }
    }

private:
    using State = FirstBootHelper::State;

    Status start()
    {
        const FirstBootAnswers answers{m_user->text().trimmed(), m_password->text(), m_host->text().trimmed(),
                                       m_zone->currentText().trimmed()};
        JW_TRY(checkAnswers(answers));
        if (m_again->text() != answers.password) {
            return Error{Cause::BadInput, tr("The two passwords differ."), tr("Type them again.")};
        }
        m_console->link()->transcript().hide(answers.password);
        JW_TRY(m_console->open(m_port->path()));
        *m_login = {m_port->path(), answers.user, answers.password};
        return m_helper->start(answers);
    }

    void showState()
    {
        const State state = m_helper->state();
        m_form->setVisible(state == State::Off && m_board->userName.isEmpty());
        m_console->setVisible(state != State::Off);
        switch (state) {
        case State::Off:
            banner()->clear();
            if (!m_board->userName.isEmpty()) {
                banner()->showNotice(Tone::Success, tr("There is nothing to answer."),
                                     tr("Flashing has made the account %1.").arg(m_board->userName));
            }
            break;
        case State::Waiting:
            banner()->showBusy(tr("Waiting for the board"),
                               tr("If the terminal stays empty for minutes, click in it and press Enter."));
            break;
        case State::Answering:
            banner()->showBusy(tr("Answering for you"), m_helper->question());
            break;
        case State::Licence:
            banner()->showNotice(Tone::Info, tr("Only you can accept NVIDIA's licence."),
                                 tr("Scroll through it below with the arrow keys."));
            banner()->addButton(
                tr("I accept"), u"acceptLicence"_s, [this] { m_helper->acceptLicence(); },
                ButtonLook::Primary);
            m_console->view()->setFocus();
            break;
        case State::HandedOver:
            banner()->showNotice(Tone::Warning, tr("Please answer this screen yourself."),
                                 tr("Use the arrow keys, Tab and Enter. Jetwright carries on afterwards."));
            m_console->view()->setFocus();
            break;
        case State::OnMonitor:
            banner()->showNotice(Tone::Warning, tr("The set-up has moved to the board's monitor."),
                                 tr("Finish it there, or unplug the monitor and restart the board."));
            break;
        case State::Failed:
            banner()->showNotice(Tone::Danger, tr("The board's set-up did not finish."),
                                 tr("Restart the board, and start over."));
            break;
        case State::Done:
            banner()->showNotice(Tone::Success, tr("The board is set up."),
                                 tr("Next, Jetwright finds its address."));
            break;
        }
        if (state == State::Waiting || state == State::Failed || state == State::OnMonitor) {
            banner()->addButton(tr("Start over"), u"restartFirstBoot"_s, [this] { m_helper->stop(); });
        }
        Q_EMIT nextChanged();
    }

    std::shared_ptr<NewBoard> m_board;
    SharedLogin m_login;
    Card* m_form = new Card(tr("Your account on the board"));
    PortPicker* m_port = new PortPicker;
    QLineEdit* m_user = makeField(u"newUser"_s);
    QLineEdit* m_password = makeField(u"newPassword"_s, QLineEdit::Password);
    QLineEdit* m_again = makeField(u"newPasswordAgain"_s, QLineEdit::Password);
    QLineEdit* m_host = makeField(u"newHostName"_s);
    QComboBox* m_zone = new QComboBox;
    QLabel* m_firmwareHint = makeHint(
        tr("If no port appears, check that the card is in the board. An Orin Nano may also need newer "
           "firmware for its card: go back and choose the kit."));
    ConsolePanel* m_console = new ConsolePanel;
    FirstBootHelper* m_helper = new FirstBootHelper(m_console->terminal(), this);
};

} // namespace

QList<SetupStep> firstBootSteps(JobHub* hub, const std::shared_ptr<NewBoard>& board)
{
    const auto login = std::make_shared<FindRequest>();
    return {{u"firstBoot"_s, FirstBootPage::tr("First boot"), new FirstBootPage(board, login)},
            {u"findBoard"_s, FirstBootPage::tr("Find my board"), makeFindBoardPage(hub, board, login)}};
}

SetupStep findBoardStep(JobHub* hub, const std::shared_ptr<NewBoard>& board)
{
    return {u"findBoard"_s, FirstBootPage::tr("Find my board"),
            makeFindBoardPage(hub, board, std::make_shared<FindRequest>())};
}

} // namespace jetwright
