#include "ui/setup/account_page.h"

#include "ui/common/banner.h"
#include "ui/common/card.h"
#include "ui/common/controls.h"
#include "ui/serial/find_board_page.h"
#include "workers/core/text.h"
#include "workers/flash/wifi_profile.h"
#include "workers/ssh/key_install.h"

#include <QCheckBox>

namespace jetwright {
namespace {

struct CardAnswers {
    QString user;
    QString password;
    QString name;
    QString wifi;
    QString wifiPassword;
    bool withKey = false;
};

Result<ReadyCard> cardFor(const CardAnswers& answers)
{
    const Result<NewAccount> account = makeAccount(answers.user, answers.password, answers.name);
    JW_TRY(account);
    const Result<QByteArray> wifi = answers.wifi.isEmpty() && answers.wifiPassword.isEmpty()
                                        ? QByteArray()
                                        : makeWifiProfile(answers.wifi, answers.wifiPassword);
    JW_TRY(wifi);
    const Result<InstalledKey> key = answers.withKey ? findOrMakeKey({}) : InstalledKey();
    JW_TRY(key);
    ReadyCard card{*account, key->identityFile, *wifi};
    card.account.publicKey = key->publicKey;
    return card;
}

} // namespace

AccountPage::AccountPage(std::shared_ptr<NewBoard> board)
    : TitledPage(
          u"cardAccount"_s, tr("Your account on the board"),
          tr("Jetwright puts this on the card, so the board starts with no questions and needs no monitor.")),
      m_board(std::move(board)), m_user(makeField(u"newUser"_s)),
      m_password(makeField(u"newPassword"_s, QLineEdit::Password)),
      m_again(makeField(u"newPasswordAgain"_s, QLineEdit::Password)), m_name(makeField(u"newHostName"_s)),
      m_wifi(makeField(u"wifiName"_s)), m_wifiPassword(makeField(u"wifiPassword"_s, QLineEdit::Password)),
      m_withKey(new QCheckBox(tr("Let this computer log in with its SSH key, making one if there is none")))
{
    m_user->setPlaceholderText(tr("Small letters, such as ada"));
    m_wifi->setPlaceholderText(tr("Leave empty for Ethernet or the USB cable"));
    m_withKey->setObjectName(u"withKey"_s);
    m_withKey->setChecked(true);
    auto* form = new Card;
    addFields(form, {{tr("User name"), m_user},
                     {tr("Password"), m_password},
                     {tr("Password again"), m_again},
                     {tr("Board name"), m_name},
                     {tr("Wi-Fi network"), m_wifi},
                     {tr("Wi-Fi password"), m_wifiPassword}});
    form->body()->addWidget(m_withKey);
    form->body()->addWidget(makeHint(
        tr("The passwords themselves are stored nowhere. Whoever has the card can still join your Wi-Fi.")));
    QPushButton* skip =
        makeButton(tr("Skip: write the card as it comes"), u"skipAccount"_s, ButtonLook::Link);
    body()->addWidget(form);
    body()->addLayout(makeRow({skip, nullptr}));
    body()->addStretch();
    setFocusProxy(m_user);
    connect(skip, &QPushButton::clicked, this, [this] {
        m_making.cancel();
        finishWith({});
    });
}

void AccountPage::enter()
{
    if (m_board->ready) {
        m_name->setText(m_board->ready->account.hostName);
    } else if (m_name->text().isEmpty()) {
        m_naming.start([](const TaskContext&) { return freeHostName(u"jetson"_s); },
                       [this](const QString& name) {
                           if (m_name->text().isEmpty()) {
                               m_name->setText(name);
                           }
                       });
    }
}

NextStep AccountPage::next() const
{
    return {tr("Next"), !m_making.isRunning()};
}

bool AccountPage::needsTyping() const
{
    return m_user->text().isEmpty();
}

void AccountPage::advance()
{
    if (m_password->text() != m_again->text()) {
        banner()->showError({Cause::BadInput, tr("The two passwords differ."), tr("Type them again.")});
        return;
    }
    const CardAnswers answers{m_user->text(), m_password->text(),     m_name->text(),
                              m_wifi->text(), m_wifiPassword->text(), m_withKey->isChecked()};
    m_making.start([answers](const TaskContext&) { return cardFor(answers); },
                   [this](const Result<ReadyCard>& card) {
                       Q_EMIT nextChanged();
                       if (!card) {
                           banner()->showError(card.error());
                       } else if (isVisible()) {
                           finishWith(*card);
                       }
                   });
    Q_EMIT nextChanged();
}

void AccountPage::finishWith(const std::optional<ReadyCard>& card)
{
    banner()->clear();
    m_board->ready = card;
    Q_EMIT decided();
    Q_EMIT finished();
}

} // namespace jetwright
