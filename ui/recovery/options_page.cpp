#include "ui/recovery/options_page.h"

#include "ui/common/banner.h"
#include "ui/common/card.h"
#include "ui/common/controls.h"
#include "ui/common/status_line.h"
#include "ui/recovery/tr.h"
#include "ui/wizard/path_field.h"
#include "workers/core/text.h"
#include "workers/recovery/flash_host.h"
#include "workers/session/board_visit.h"
#include "workers/ssh/key_install.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QUuid>

namespace jetwright {

struct OptionsPage::Survey {
    RecoveryTable table;
    Facts host;
    QList<FlashTarget> targets;
    qsizetype chosen = 0;
    Checks checks;
    QStringList packages;
};

namespace {

QLineEdit* addField(QFormLayout* form, const QString& label, const QString& name, const QString& text = {})
{
    auto* field = new QLineEdit(text);
    field->setObjectName(name);
    field->setAccessibleName(label);
    field->setMaximumWidth(320);
    form->addRow(label, field);
    return field;
}

QString driveText(const QString& drive)
{
    const QMap<QString, QString> words{{u"NVMe"_s, Tr::tr("The NVMe drive on the board")},
                                       {u"SD"_s, Tr::tr("The SD card in the board")},
                                       {u"USB"_s, Tr::tr("A USB drive on the board")},
                                       {u"eMMC"_s, Tr::tr("The built-in eMMC storage")}};
    return words.value(drive, drive);
}

} // namespace

OptionsPage::OptionsPage(SharedRecovery state)
    : TitledPage(u"recoveryOptionsPage"_s, Tr::tr("Choose the drive and your account"),
                 Tr::tr("NVIDIA's tools will run on this PC as root, and write the board over USB.")),
      m_state(std::move(state))
{
    addOwnFiles();
    addForm();
    auto* host = new Card(Tr::tr("This PC"));
    m_checkRows = makeColumn();
    host->body()->addLayout(m_checkRows);
    m_workFolder = new PathField(PathKind::Folder, Tr::tr("Work folder"), u"flashWorkFolder"_s,
                                 Tr::tr("Another work folder"));
    QPushButton* again = makeButton(Tr::tr("Check again"), u"checkHostAgain"_s);
    connect(again, &QPushButton::clicked, this, &OptionsPage::survey);
    host->body()->addLayout(makeRow({m_workFolder, again}));
    body()->addWidget(host);
    body()->addStretch();
    for (const PathField* field : {m_bsp, m_workFolder}) {
        connect(field->findChild<QLineEdit*>(), &QLineEdit::textChanged, this, &OptionsPage::survey);
    }
}

void OptionsPage::addOwnFiles()
{
    auto* card = new Card(Tr::tr("NVIDIA's files"));
    auto* form = new QFormLayout;
    m_bsp = new PathField(PathKind::ExistingFile, Tr::tr("Driver package"), u"bspFile"_s,
                          u"Jetson_Linux_R….tbz2"_s);
    m_rootfs = new PathField(PathKind::ExistingFile, Tr::tr("Root file system"), u"rootfsFile"_s,
                             u"Tegra_Linux_Sample-Root-Filesystem_R….tbz2"_s);
    form->addRow(Tr::tr("Driver package"), m_bsp);
    form->addRow(Tr::tr("Root file system"), m_rootfs);
    card->body()->addLayout(form);
    body()->addWidget(card);
    m_ownFiles = card;
}

void OptionsPage::addForm()
{
    auto* card = new Card(Tr::tr("The board"));
    auto* form = new QFormLayout;
    m_drive = new QComboBox;
    m_drive->setObjectName(u"boardDrive"_s);
    m_drive->setAccessibleName(Tr::tr("Install on"));
    m_drive->setMaximumWidth(320);
    connect(m_drive, &QComboBox::activated, this, &OptionsPage::survey);
    m_drive->setMinimumWidth(320);
    m_driveSize = makeHint();
    QHBoxLayout* drive = makeRow({m_drive, m_driveSize, nullptr});
    drive->setStretch(1, 1000);
    form->addRow(Tr::tr("Install on"), drive);
    m_user = addField(form, Tr::tr("User name"), u"newUser"_s);
    setFocusProxy(m_user);
    m_password = addField(form, Tr::tr("Password"), u"newPassword"_s);
    m_repeat = addField(form, Tr::tr("Password again"), u"newPasswordAgain"_s);
    m_password->setEchoMode(QLineEdit::Password);
    m_repeat->setEchoMode(QLineEdit::Password);
    m_hostName = addField(form, Tr::tr("Host name"), u"newHostName"_s, u"jetson"_s);
    m_withKey = new QCheckBox(Tr::tr("Put in this PC's SSH key, making one if there is none"));
    m_withKey->setObjectName(u"withKey"_s);
    m_withKey->setChecked(true);
    form->addRow(QString(), m_withKey);
    card->body()->addLayout(form);
    body()->addWidget(card);
}

void OptionsPage::enter()
{
    m_ownFiles->setVisible(m_state->board->jetpack.bsp.isEmpty());
    survey();
}

void OptionsPage::survey()
{
    m_mayGoOn = false;
    Q_EMIT nextChanged();
    const NewBoard board = *m_state->board;
    if (board.jetpack.bsp.isEmpty() && m_bsp->path().isEmpty()) {
        banner()->showNotice(Tone::Info, Tr::tr("Choose the two files that you downloaded from NVIDIA."));
        return;
    }
    const auto look = [board, connector = m_state->hub->services().connector, bsp = m_bsp->path(),
                       drive = m_drive->currentData().toString(),
                       folder = m_workFolder->path()](const TaskContext& context) -> Result<Survey> {
        const Result<RecoveryTable> table = loadRecoveryTable();
        JW_TRY(table);
        const Result<QVersionNumber> release =
            board.jetpack.bsp.isEmpty() ? releaseInName(bsp) : QVersionNumber::fromString(board.jetpack.l4t);
        JW_TRY(release);
        const QList<FlashTarget> targets = table->targetsFor(board.kit.id, *release);
        if (targets.isEmpty()) {
            return Error{Cause::BadInput,
                         Tr::tr("Jetwright knows no way to flash the %1 with Jetson Linux %2.")
                             .arg(board.kit.name, release->toString()),
                         Tr::tr("Choose another JetPack.")};
        }
        const Result<BoardVisit> host = visitBoard(
            *connector, {.address = {localTarget.toString()}, .workFolder = folder}, {}, context.cancel());
        JW_TRY(host);
        const qsizetype chosen =
            (std::ranges::find(targets, drive, &FlashTarget::drive) - targets.begin()) % targets.size();
        return Survey{*table,
                      host->facts,
                      targets,
                      chosen,
                      checkFlashHost(*table, host->facts, targets[chosen], release->majorVersion()),
                      hostPackages(*table, targets[chosen], release->majorVersion())};
    };
    m_surveying.start(look, [this](const Result<Survey>& found) {
        if (found) {
            showSurvey(*found);
        } else {
            banner()->showError(found.error());
        }
        Q_EMIT nextChanged();
    });
}

void OptionsPage::showSurvey(const Survey& found)
{
    banner()->clear();
    m_state->table = found.table;
    m_state->flash.host = found.host;
    m_state->flash.hostChecks = found.checks;
    m_state->flash.packages = found.packages;
    m_targets = found.targets;
    m_drive->clear();
    for (const FlashTarget& target : found.targets) {
        m_drive->addItem(driveText(target.drive), target.drive);
    }
    m_drive->setCurrentIndex(static_cast<int>(found.chosen));
    const int gigabytes = found.targets[found.chosen].driveGigabytes;
    m_driveSize->setText(Tr::tr("It must hold %1 GB or more. This PC cannot see its size.").arg(gigabytes));
    m_driveSize->setVisible(gigabytes > 0);
    clearLayout(m_checkRows);
    for (const Check& check : found.checks) {
        const Symbol symbol = check.level == Check::Level::Ok        ? Symbol::Done
                              : check.level == Check::Level::Note    ? Symbol::Info
                              : check.level == Check::Level::Warning ? Symbol::Warning
                                                                     : Symbol::Failed;
        m_checkRows->addWidget(new StatusLine(symbol, (check.message + u' ' + check.reason).trimmed()));
    }
    m_mayGoOn = !hasBlocker(found.checks);
    if (!m_mayGoOn) {
        banner()->showNotice(Tone::Danger, found.checks.first().message, found.checks.first().reason);
    }
}

NextStep OptionsPage::next() const
{
    return {Tr::tr("Next"), m_mayGoOn && !m_finishing.isRunning(),
            m_surveying.isRunning() ? Tr::tr("Checking this PC…") : QString()};
}

void OptionsPage::advance()
{
    if (m_password->text() != m_repeat->text()) {
        banner()->showError(
            {Cause::BadInput, Tr::tr("The two passwords differ."), Tr::tr("Type them again.")});
        return;
    }
    const bool ownFiles = m_state->board->jetpack.bsp.isEmpty();
    RecoveryFlash flash{.kitName = m_state->board->kit.name,
                        .host = m_state->flash.host,
                        .hostChecks = m_state->flash.hostChecks,
                        .packages = m_state->flash.packages,
                        .bspFile = ownFiles ? m_bsp->path() : QString(),
                        .rootfsFile = ownFiles ? m_rootfs->path() : QString(),
                        .treeKey = QUuid::createUuid().toString(QUuid::Id128),
                        .target = m_targets.value(m_drive->currentIndex())};
    const auto complete =
        [flash, ownFiles, user = m_user->text(), password = m_password->text(), hostName = m_hostName->text(),
         withKey = m_withKey->isChecked()](const TaskContext&) mutable -> Result<RecoveryFlash> {
        JW_TRY(ownFiles ? flash.checkFiles() : Status());
        const Result<NewAccount> account = makeAccount(user, password, hostName);
        JW_TRY(account);
        const Result<InstalledKey> key = withKey ? findOrMakeKey({}) : InstalledKey();
        JW_TRY(key);
        flash.account = *account;
        flash.account.publicKey = key->publicKey;
        return flash;
    };
    m_finishing.start(complete, [this](const Result<RecoveryFlash>& result) {
        Q_EMIT nextChanged();
        if (!result) {
            banner()->showError(result.error());
            return;
        }
        banner()->clear();
        m_state->flash = *result;
        Q_EMIT finished();
    });
    Q_EMIT nextChanged();
}

} // namespace jetwright
