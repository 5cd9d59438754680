#include "tests/flash/rig/flash_rig.h"
#include "tests/flash/setup_clicks.h"
#include "tests/lab/board/emulated_board.h"
#include "tests/lab/scripted_prompter.h"
#include "tests/support/test_main.h"
#include "tests/wizard_driver/wizard_driver.h"
#include "workers/core/files.h"
#include "workers/flash/flash.h"
#include "workers/serial/find_board.h"
#include "workers/ssh/connector.h"

using namespace jetwright;
using namespace jetwright::test;

class JourneyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void leadsFromAZippedImageToAWheel()
    {
        if (!EmulatedBoard::isAvailable()) {
            QSKIP("Run this suite with packaging/test --board.");
        }
        const QTemporaryDir folder;
        QCOMPARE(failureOf(folder.path(), u"zip -q1j card.zip \"$JETWRIGHT_BOARD_IMAGE/disk.img\";"
                                          "truncate -s 7G card; ssh-keygen -q -t ed25519 -N '' -f key"_s),
                 QString());
        // Without root, the card is a plain file.
        QString card = folder.filePath(u"card"_s);
        std::optional<LoopDevice> loop;
        if (LoopDevice::isAvailable()) {
            card = loop.emplace(card).path();
        }
        const DriveHost host{QDBusConnection(QString())};
        const Result<FlashRequest> request = planFlash(host, folder.filePath(u"card.zip"_s), card);
        VERIFY_OK(request);
        const auto written = flash(host, *request, {}, [](const FlashProgress&) {});
        VERIFY_OK(written);
        qInfo() << "Wrote" << written->writtenBytes << "of" << written->imageBytes << "bytes to" << card;

        EmulatedBoard board;
        VERIFY_OK(board.bootFromCard(card));
        const auto found = findBoard({.port = board.serialPort(),
                                      .user = u"jetson"_s,
                                      .password = EmulatedBoard::password(),
                                      .identityFile = folder.filePath(u"key"_s)},
                                     {}, {});
        VERIFY_OK(found);
        QCOMPARE(found->addresses.value(0).host, u"10.0.2.15"_s);
        // That address lies inside qemu, which forwards a port of loopback to it.
        const auto address =
            trustBoard(*found, board.address().target.section(u'@', 1), board.address().knownHostsFile, {});
        VERIFY_OK(address);

        // No question is answered here, so the host key and the user's key must both be in place.
        WizardDriver user;
        user.setPatience(std::chrono::minutes(15));
        VERIFY_OK(user.enterAddress(*address));
        VERIFY_OK(user.nextTo(u"board"_s));
        VERIFY_OK(user.chooseRecipe(u"hello-wheel"_s));
        VERIFY_OK(user.setValue(u"WORK_SECONDS"_s, u"0"_s));
        VERIFY_OK(user.startBuild(folder.filePath(u"out"_s)));
        const Result<QString> wheel = user.awaitResult();
        VERIFY_OK(wheel);
        QVERIFY2(wheel->endsWith(u"-linux_aarch64.whl"), qPrintable(*wheel));
        QCOMPARE(failureOf(folder.path(), u"unzip -tq out/*.whl"_s), QString());
    }

    void leadsFromAReadyCardToAGoalWithNoQuestion()
    {
        if (!EmulatedBoard::isAvailable() || !LoopDevice::isAvailable()) {
            QSKIP("Run this suite as root, with packaging/test --board.");
        }
        // The board's disk as NVIDIA would ship it: in APP, with a licence, and starting into a set-up.
        const QTemporaryDir folder;
        QCOMPARE(
            failureOf(
                folder.path(),
                u"set -e; truncate -s 6146M card.img; truncate -s 7G card; echo 'Made-up terms.' >terms;"
                "printf 'label: gpt\\nstart=2048, size=6G, name=APP\\n' | sfdisk -q card.img;"
                "dd if=\"$JETWRIGHT_BOARD_IMAGE/opencv.img\" of=card.img bs=1M seek=1 conv=notrunc,sparse;"
                "printf '%s\\n' 'cd /etc/systemd/system' 'rm default.target'"
                " 'symlink default.target /lib/systemd/system/nv-oem-config.target' 'cd /usr/share' "
                "'mkdir doc'"
                " 'mkdir doc/nvidia-tegra' 'cd doc/nvidia-tegra' 'write terms "
                "L4T_End_User_License_Agreement.txt' |"
                " debugfs -w 'card.img?offset=1048576'; zip -qm1 card.zip card.img"_s),
            QString());
        const LoopDevice card(folder.filePath(u"card"_s));
        m_udisks.setDisks({{card.path(), u"PHOTOS"_s}});

        WizardDriver user;
        user.setPatience(std::chrono::minutes(15));
        VERIFY_OK(user.click(u"setUpBoard"_s));
        VERIFY_OK(pick(user, u"kits"_s, u"Jetson Nano Dev"_s));
        VERIFY_OK(pick(user, u"jetpacks"_s, u"My own file"_s));
        VERIFY_OK(user.nextTo(u"method"_s));
        VERIFY_OK(user.type(u"imageFile"_s, folder.filePath(u"card.zip"_s)));
        VERIFY_OK(user.nextTo(u"cardAccount"_s));
        VERIFY_OK(fillInAccount(user));
        VERIFY_OK(user.nextTo(u"cardLicence"_s));
        VERIFY_OK(user.waitForText(u"Made-up terms."_s));
        VERIFY_OK(user.click(u"acceptLicence"_s));
        VERIFY_OK(user.nextTo(u"drive"_s));
        VERIFY_OK(confirmCard(user));
        VERIFY_OK(user.waitForText(u"Written and verified"_s));
        QCOMPARE(failureOf(folder.path(), u"e2fsck -fn '%1?offset=1048576'"_s.arg(card.path())), QString());

        // This board knows no partitions and no mDNS, so qemu shows it APP alone, and its name leads to qemu.
        EmulatedBoard board;
        VERIFY_OK(board.bootFromCard(
            u"json:{\"driver\":\"raw\",\"offset\":1048576,\"file\":{\"driver\":\"host_device\",\"filename\":\"%1\"}}"_s
                .arg(card.path())));
        VERIFY_OK(writePrivateFile(QDir::homePath() + u"/.ssh/config"_s,
                                   "Host jetson.local\nHostName 127.0.0.1\nPort " +
                                       board.address().target.section(u':', -1).toLatin1() + '\n'));
        VERIFY_OK(user.nextTo(u"startBoard"_s));
        VERIFY_OK(user.waitForText(u"jetson has started"_s));
        VERIFY_OK(user.nextTo(u"board"_s));
        VERIFY_OK(user.nextTo(u"choose"_s));
        VERIFY_OK(user.selectRecipe(u"opencv-cuda"_s));
        VERIFY_OK(user.nextTo(u"review"_s));
        user.look(u"journey-review"_s);
        VERIFY_OK(user.startBuild({}));
        VERIFY_OK(user.nextTo(u"finish"_s));
        VERIFY_OK(user.waitForText(u"found the bright half of a picture on the CPU"_s));
        user.look(u"journey-finish"_s);

        Connector connector(std::make_shared<ScriptedPrompter>());
        const auto connection =
            connector.open(findSavedBoard(u"jetson"_s).value_or(SavedBoard()).address, {}, {});
        VERIFY_OK(connection);
        const auto sudo =
            (*connection)->run({.script = "uname -n; sudo -S id -u", .input = "two 'words'\n"}, {});
        VERIFY_OK(sudo);
        QCOMPARE(sudo->out, "jetson\n0\n");
    }

private:
    StandInUDisks m_udisks;
};

JETWRIGHT_TEST_MAIN(JourneyTest)
#include "journey_test.moc"
