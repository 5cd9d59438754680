#include "ui/wizard/ssh_form.h"

#include "ui/common/controls.h"
#include "ui/common/fold_section.h"
#include "ui/common/option_list.h"
#include "ui/common/status_line.h"
#include "ui/wizard/path_field.h"
#include "ui/wizard/search_dialog.h"
#include "workers/core/text.h"
#include "workers/ssh/target.h"

#include <QCheckBox>
#include <QLineEdit>

namespace jetwright {
namespace {

constexpr std::chrono::seconds lookInterval{3};

void addLabelled(QVBoxLayout* column, const QString& text, QWidget* field)
{
    QLabel* label = makeText(text);
    label->setBuddy(field);
    field->setAccessibleName(text);
    QVBoxLayout* pair = makeColumn(nullptr, 4);
    pair->addWidget(label);
    pair->addWidget(field);
    column->addLayout(pair);
}

} // namespace

SshForm::SshForm()
    : m_address(new QLineEdit), m_user(new QLineEdit), m_addressStatus(new StatusLine),
      m_installKey(new QCheckBox(tr("Install my key on this board, to log in without a password"))),
      m_remember(new QCheckBox(tr("Remember this board (never its password)"))),
      m_more(new FoldSection(tr("More options"), u"sshOptions"_s)),
      m_keyFile(new PathField(PathKind::ExistingFile, tr("Key file"), u"keyFile"_s,
                              tr("Your SSH agent and usual keys"))),
      m_knownHosts(new PathField(PathKind::ExistingFile, tr("Known-hosts file"), u"knownHostsFile"_s,
                                 u"~/.ssh/known_hosts"_s)),
      m_list(new OptionList(tr("Known boards"), u"knownBoards"_s)), m_listStatus(new StatusLine),
      m_forget(makeButton(tr("Forget this board"), u"forgetBoard"_s, ButtonLook::Link))
{
    QHBoxLayout* row = makeRow({});
    row->setSpacing(32);
    row->addLayout(makeFields(), 3);
    row->addWidget(makeKnownBoards(), 2);
    body()->addLayout(row);
    setFocusProxy(m_address);

    connect(m_address, &QLineEdit::textEdited, this, &SshForm::addressEdited);
    connect(m_address, &QLineEdit::returnPressed, this, &SshForm::submitted);
    connect(m_user, &QLineEdit::returnPressed, this, &SshForm::submitted);
    connect(m_list, &QListWidget::currentRowChanged, this, &SshForm::fillFrom);
    connect(m_list, &QListWidget::itemDoubleClicked, this, &SshForm::submitted);
    connect(m_forget, &QPushButton::clicked, this, &SshForm::forgetCurrent);
    connect(m_more, &FoldSection::toggled, this,
            [this](bool open) { m_more->setNote(open ? QString() : m_keyFile->path()); });
    m_lookAgain.callOnTimeout(this, &SshForm::look);
}

QLayout* SshForm::makeFields()
{
    m_address->setObjectName(u"address"_s);
    m_address->setPlaceholderText(tr("Such as jetson.local or 192.168.1.40"));
    m_addressStatus->setObjectName(u"addressStatus"_s);
    m_user->setObjectName(u"user"_s);
    m_user->setPlaceholderText(tr("The one that you chose when you set up the board"));
    m_installKey->setObjectName(u"installKey"_s);
    m_remember->setObjectName(u"rememberBoard"_s);
    m_remember->setChecked(true);
    addLabelled(m_more->body(), tr("Key file"), m_keyFile);
    addLabelled(m_more->body(), tr("Known-hosts file"), m_knownHosts);

    QVBoxLayout* column = makeColumn(nullptr, 10);
    addLabelled(column, tr("Address"), m_address);
    column->addWidget(m_addressStatus);
    QPushButton* search = makeButton(tr("I don't know the address"), u"searchBoards"_s, ButtonLook::Link);
    connect(search, &QPushButton::clicked, this, &SshForm::openSearch);
    column->addLayout(makeRow({search, nullptr}));
    addLabelled(column, tr("User name"), m_user);
    column->addSpacing(2);
    column->addWidget(m_installKey);
    column->addWidget(m_remember);
    column->addWidget(m_more);
    column->addStretch();
    return column;
}

QWidget* SshForm::makeKnownBoards()
{
    auto* panel = new QWidget;
    m_noneKnown =
        makeHint(tr("None yet. A Jetson that is switched on and plugged in by USB appears here, as do "
                    "boards that you have used and the hosts in your SSH config."));
    QVBoxLayout* column = makeColumn(panel, 4);
    column->addWidget(makeText(tr("Known boards")));
    column->addWidget(m_noneKnown);
    column->addWidget(m_list, 1);
    column->addWidget(m_listStatus);
    column->addWidget(m_forget);
    column->addStretch();
    m_list->hide();
    m_forget->hide();
    return panel;
}

Result<VisitRequest> SshForm::request()
{
    Result<Target> target = parseTarget(m_address->text());
    if (m_address->text().trimmed().isEmpty()) {
        target = Error{Cause::BadInput, tr("Type the board's name or IP address."),
                       tr("If you have neither, press “I don't know the address”.")};
    }
    if (target && target->kind == Target::Kind::Ssh && target->user.isEmpty()) {
        target->user = m_user->text().trimmed();
        target = parseTarget(target->text());
    }
    // Where the address was not typed, no SSH config is likely to name the user.
    const bool wasFound = m_wasFound || m_known.value(m_list->currentRow()).source == KnownBoard::Source::Usb;
    if (target && target->user.isEmpty() && wasFound) {
        target = Error{Cause::BadInput, tr("Type your user name on the board below."), {}};
    }
    if (!target) {
        m_addressStatus->setStatus(Symbol::Failed, target.error().text());
        (wasFound ? m_user : m_address)->setFocus();
        return target.error();
    }
    m_addressStatus->setStatus(Symbol::Failed, {});
    const bool ssh = target->kind == Target::Kind::Ssh;
    return VisitRequest{.address = {.target = target->text(),
                                    .identityFile = m_keyFile->path(),
                                    .knownHostsFile = m_knownHosts->path(),
                                    .savedAs = m_savedAs},
                        .installKey = ssh && m_installKey->isChecked(),
                        .remember = ssh && m_remember->isChecked()};
}

void SshForm::addressEdited()
{
    m_addressStatus->setStatus(Symbol::Failed, {});
    m_wasFound = false;
    acceptAnyBoard();
    // A name in the address wins, and the form must not show another.
    const Result<Target> target = parseTarget(m_address->text());
    const bool namesUser = target && !target->user.isEmpty();
    if (namesUser) {
        m_user->setText(target->user);
    }
    m_user->setEnabled(!namesUser);
}

void SshForm::acceptAnyBoard()
{
    m_savedAs.clear();
    m_list->setCurrentRow(-1);
}

void SshForm::openSearch()
{
    auto* dialog = new SearchDialog(this);
    connect(dialog, &SearchDialog::addressChosen, this, &SshForm::fillFound);
    connect(dialog, &SearchDialog::serialChosen, this, &SshForm::serialLoginRequested);
    dialog->open();
}

void SshForm::setLooking(bool looking)
{
    if (looking) {
        m_lookAgain.start(lookInterval);
        look();
    } else {
        m_lookAgain.stop();
    }
}

void SshForm::look()
{
    if (!m_look.isRunning()) {
        m_look.start([](const TaskContext&) { return findKnownBoards(); },
                     [this](const KnownBoards& known) { showKnown(known); });
    }
}

void SshForm::showKnown(const KnownBoards& known)
{
    if (known.problem) {
        m_listStatus->setStatus(Symbol::Warning, known.problem->text());
    }
    if (known.boards == m_known) {
        return;
    }
    const QString selected = m_list->currentItem() == nullptr ? QString() : m_list->currentItem()->text();
    {
        const QSignalBlocker keepsTheFields(m_list);
        m_known = known.boards;
        m_list->clear();
        for (const KnownBoard& entry : std::as_const(m_known)) {
            QListWidgetItem* item = m_list->addOption(entry.board.name, entry.board.description.isEmpty()
                                                                            ? entry.board.address.target
                                                                            : entry.board.description);
            if (entry.board.name == selected) {
                m_list->setCurrentItem(item);
            }
        }
    }
    m_list->setVisible(!m_known.isEmpty());
    m_noneKnown->setVisible(m_known.isEmpty());
    if (m_list->currentRow() < 0) {
        m_forget->hide();
    }
    // An alias can be any server, so none is picked unasked.
    if (m_address->text().isEmpty() && !m_known.isEmpty() &&
        m_known.first().source != KnownBoard::Source::SshConfig) {
        m_list->setCurrentRow(0);
        Q_EMIT boardOffered();
    }
}

void SshForm::fillFrom(int row)
{
    m_forget->setVisible(row >= 0 && m_known.at(row).source == KnownBoard::Source::Saved);
    if (row >= 0) {
        fill(m_known.at(row).board.address);
    }
}

void SshForm::fill(const Address& address)
{
    m_savedAs = address.savedAs;
    m_wasFound = false;
    Result<Target> target = parseTarget(address.target);
    m_user->setText(target ? std::exchange(target->user, {}) : QString());
    m_user->setEnabled(true);
    m_address->setText(target ? target->text() : address.target);
    m_addressStatus->setStatus(Symbol::Failed, {});
    m_keyFile->setPath(address.identityFile);
    m_knownHosts->setPath(address.knownHostsFile);
    m_more->setNote(m_more->isOpen() ? QString() : address.identityFile);
}

void SshForm::fillFound(const Address& address)
{
    // What a known board has filled in is that board's own.
    const bool typed = m_list->currentRow() < 0;
    const QString user = m_user->text();
    acceptAnyBoard();
    fill(typed ? mergedAddress(address, {{}, m_keyFile->path(), m_knownHosts->path()}) : address);
    m_wasFound = true;
    if (m_user->text().isEmpty()) {
        m_user->setText(typed ? user : QString());
    }
    m_user->setFocus();
}

void SshForm::forgetCurrent()
{
    m_forgetting.start([name = m_known.value(m_list->currentRow()).board.name](
                           const TaskContext&) { return forgetBoard(name); },
                       [this](const Status& status) {
                           m_listStatus->setStatus(Symbol::Warning,
                                                   status ? QString() : status.error().text());
                           look();
                       });
}

} // namespace jetwright
