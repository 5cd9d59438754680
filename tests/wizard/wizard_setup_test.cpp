// The pages before a build, clicked through against a real sshd.

#include "tests/lab/profiles/profiles.h"
#include "tests/lab/relay.h"
#include "tests/lab/ssh_server.h"
#include "tests/support/test_main.h"
#include "tests/wizard/fresh_account.h"
#include "tests/wizard_driver/wizard_driver.h"
#include "ui/window/main_window.h"
#include "workers/ssh/keys.h"
#include "workers/ssh/saved_boards.h"

#include <QDir>
#include <QLineEdit>
#include <QScopeGuard>
#include <QTcpServer>

using namespace jetwright;
using test::WizardDriver;

namespace {

const QString password = u"open sesame"_s;

const char* const readyMadeRecipe = R"(title = 'Ready made'
prebuilt = [{ title = 'The official wheel', url = 'http://127.0.0.1:%1/a-1-py3-none-any.whl' }]
stage = [{ id = 'compile', run = 'true' }])";

const char* const pickyRecipe = R"(format = 1
id = 'picky'
title = 'Picky'
variable = [{ name = 'SIZE', type = 'number', required = true }, { name = 'KEY', type = 'secret' },
            { name = 'PATCH', type = 'upload' }]
check = [{ id = 'big', when = 'SIZE > 5', level = 'blocker', message = 'That is too big.', fix = 'Take 5 or less.' }]
stage = [{ id = 'prepare', root = true, run = 'true' }, { id = 'work', run = 'echo "$SIZE $KEY"' }])";

test::SshServerOptions jetson(const QString& profile)
{
    const QString root = test::profileRoot(profile);
    return {
        .environment = {{u"JW_SYSROOT"_s, root},
                        {u"PATH"_s, u"%1/usr/local/bin:%1/usr/bin:%1/host-tools:/usr/bin:/bin"_s.arg(root)}}};
}

} // namespace

class WizardSetupTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void asksAboutAnUnknownHostKey()
    {
        const test::FreshAccount account;
        const test::SshServer server;
        const WizardDriver user;
        VERIFY_OK(user.waitForText(u"No builds yet"_s));
        user.look(u"home-empty"_s);
        VERIFY_OK(user.enterAddress(server.address()));
        VERIFY_OK(user.click(u"next"_s));
        VERIFY_OK(user.waitForText(server.hostKey()));
        user.look(u"host-key-new"_s);
        VERIFY_OK(user.click(u"reject"_s));
        VERIFY_OK(user.waitForText(u"connect again and trust it"_s));
        QVERIFY(user.find(u"saveBundle"_s) == nullptr);
        user.look(u"host-key-declined"_s);
        QVERIFY(test::contentsOf(server.address().knownHostsFile).isEmpty());

        VERIFY_OK(user.click(u"next"_s));
        VERIFY_OK(user.click(u"hostKeyDialog/accept"_s));
        VERIFY_OK(user.waitFor(u"boardPage"_s));
        QVERIFY(!test::contentsOf(server.address().knownHostsFile).isEmpty());
    }

    void savedBoardWithAChangedKeyNeedsADeliberateReplace()
    {
        const test::FreshAccount account;
        test::SshServer server(jetson(u"nano-jp46"_s));
        VERIFY_OK(WizardDriver().connectTo(server.address()));
        server.reflash();
        const QByteArray recorded = test::contentsOf(server.address().knownHostsFile);

        const WizardDriver user;
        VERIFY_OK(user.click(u"buildSoftware"_s));
        VERIFY_OK(user.waitFor(u"forgetBoard"_s));
        QCOMPARE(user.find<QLineEdit>(u"user"_s)->text(), server.user());
        user.look(u"connect-saved"_s);
        VERIFY_OK(user.click(u"next"_s));
        VERIFY_OK(user.waitForText(u"Reflashing"_s));
        user.look(u"host-key-changed"_s);
        QVERIFY(!user.find(u"accept"_s)->isEnabled());
        QTest::keyClick(user.front(), Qt::Key_Return);
        VERIFY_OK(user.waitFor(u"saveBundle"_s));
        QCOMPARE(test::contentsOf(server.address().knownHostsFile), recorded);

        VERIFY_OK(user.click(u"next"_s));
        VERIFY_OK(user.click(u"reflashed"_s));
        VERIFY_OK(user.click(u"accept"_s));
        VERIFY_OK(user.waitFor(u"boardPage"_s));

        VERIFY_OK(user.click(u"step_connect"_s));
        VERIFY_OK(user.click(u"forgetBoard"_s));
        QTRY_VERIFY_WITH_TIMEOUT(loadSavedBoards()->isEmpty(), 60000);
    }

    void asksAgainForAWrongPasswordThenInstallsTheKey()
    {
        const test::FreshAccount account;
        const test::SshServer server({.password = password});
        Address address = server.address();
        address.identityFile = account.path(u"key"_s);
        VERIFY_OK(ensureKeyPair(address.identityFile));
        {
            const WizardDriver user;
            VERIFY_OK(user.enterAddress(address));
            VERIFY_OK(user.click(u"installKey"_s));
            VERIFY_OK(user.click(u"next"_s));
            VERIFY_OK(user.click(u"hostKeyDialog/accept"_s));
            VERIFY_OK(user.type(u"secret"_s, u"wrong"_s));
            QCOMPARE(user.find<QLineEdit>(u"secret"_s)->echoMode(), QLineEdit::Password);
            VERIFY_OK(user.click(u"accept"_s));
            VERIFY_OK(user.waitForText(u"not accepted"_s));
            user.look(u"password-wrong"_s);
            VERIFY_OK(user.type(u"secret"_s, password));
            VERIFY_OK(user.click(u"accept"_s));
            VERIFY_OK(user.waitForText(u"needs no password now"_s));
            user.look(u"board-pc"_s);
        }
        QVERIFY(
            !test::contentsOf(account.path(u"config/jetwright/boards.json"_s)).contains(password.toUtf8()));
        VERIFY_OK(WizardDriver().connectTo(address));
    }

    void offersSshAliasesButDialsOnlyOnAClick()
    {
        const test::FreshAccount account;
        const test::SshServer server;
        const test::Relay relay(server.port());
        const QString config = QDir::home().filePath(u".ssh/config"_s);
        const auto removeConfig = qScopeGuard([&config] { QFile::remove(config); });
        test::putFile(config,
                      u"Host bench\nHostName 127.0.0.1\nPort %1\nIdentityFile %2\n"_s.arg(relay.port())
                          .arg(server.address().identityFile)
                          .toUtf8());
        const WizardDriver user;
        VERIFY_OK(user.click(u"buildSoftware"_s));
        VERIFY_OK(user.click(u"useBoard"_s));
        VERIFY_OK(user.waitFor(u"knownBoards"_s));
        QTest::keyClick(user.find(u"knownBoards"_s), Qt::Key_Home);
        QCOMPARE(user.find<QLineEdit>(u"address"_s)->text(), u"bench"_s);
        QCOMPARE(relay.connectionCount(), 0);
        VERIFY_OK(user.click(u"next"_s));
        VERIFY_OK(user.click(u"hostKeyDialog/accept"_s));
        VERIFY_OK(user.waitFor(u"boardPage"_s));
    }

    void quittingDuringAQuestionEndsTheWorker()
    {
        const test::FreshAccount account;
        const test::SshServer server;
        {
            const WizardDriver user;
            VERIFY_OK(user.enterAddress(server.address()));
            VERIFY_OK(user.click(u"next"_s));
            VERIFY_OK(user.waitFor(u"hostKeyDialog"_s));
        }
        QVERIFY(test::contentsOf(server.address().knownHostsFile).isEmpty());
    }

    void saysInPlaceWhyItCannotConnect()
    {
        const test::FreshAccount account;
        test::SshServer server;
        server.stop();
        const WizardDriver user;
        VERIFY_OK(user.click(u"buildSoftware"_s));
        user.look(u"connect-practice"_s);
        VERIFY_OK(user.click(u"useBoard"_s));
        VERIFY_OK(user.click(u"next"_s));
        VERIFY_CONTAINS(user.reads(u"addressStatus"_s), u"Type the board's name"_s);
        user.look(u"connect-empty"_s);
        VERIFY_OK(user.type(u"address"_s, u"127.0.0.1:99999"_s));
        VERIFY_OK(user.click(u"next"_s));
        VERIFY_CONTAINS(user.reads(u"addressStatus"_s), u"port"_s);

        VERIFY_OK(user.click(u"goHome"_s));
        VERIFY_OK(user.enterAddress(server.address()));
        QTest::keyClick(user.find(u"address"_s), Qt::Key_Return);
        VERIFY_OK(user.waitFor(u"saveBundle"_s));
        VERIFY_CONTAINS(user.reads(u"connectBanner"_s), u"refused"_s);
        user.look(u"connect-refused"_s);
        VERIFY_OK(user.click(u"saveBundle"_s));
        QVERIFY(user.front()->inherits("jetwright::BundleDialog"));
    }

    void aStalledConnectionCanBeCancelled()
    {
        const test::FreshAccount account;
        const test::SshServer server;
        test::Relay relay(server.port());
        relay.setStalled(true);
        const WizardDriver user;
        VERIFY_OK(user.enterAddress(server.addressVia(relay.port())));
        QCOMPARE(relay.connectionCount(), 0);
        VERIFY_OK(user.click(u"next"_s));
        QVERIFY(!user.find(u"next"_s)->isEnabled());
        user.look(u"connect-busy"_s);
        VERIFY_OK(user.click(u"cancelRequest"_s));
        QVERIFY(user.find(u"next"_s)->isEnabled());
        QVERIFY(user.find(u"connectBanner"_s) == nullptr);
    }

    void showsAJetsonAndEveryRecipesForm()
    {
        const test::FreshAccount account;
        const test::SshServer server(jetson(u"orin-nano-jp62"_s));
        WizardDriver user;
        VERIFY_OK(user.connectTo(server.address()));
        VERIFY_CONTAINS(user.reads(u"boardPage"_s), u"Orin Nano"_s);
        VERIFY_CONTAINS(user.reads(u"fact_cuda"_s), u"12.6"_s);
        user.look(u"board-jetson"_s);
        VERIFY_OK(user.nextTo(u"choose"_s));
        // Not as far as Review, which would ask the real download hosts.
        for (const Recipe& recipe : loadCatalogue().recipes) {
            VERIFY_OK(user.selectRecipe(recipe.id));
            VERIFY_CONTAINS(user.reads(u"recipeDetails"_s), recipe.triedOn.simplified());
            user.look(u"choose-"_s + recipe.id);
            if (recipe.isGoal) {
                continue; // It leads straight there.
            }
            VERIFY_OK(user.nextTo(u"configure"_s));
            VERIFY_OK(user.waitFor(u"jobForm"_s));
            if (user.find(u"buildFromSource"_s) != nullptr) {
                VERIFY_OK(user.click(u"buildFromSource"_s));
                VERIFY_OK(user.waitForText(u"Built from source"_s));
            }
            VERIFY_CONTAINS(user.reads(u"configurePage"_s), recipe.title);
            user.look(u"configure-"_s + recipe.id);
            VERIFY_OK(user.click(u"back"_s));
        }
    }

    void offersARoomierDisk()
    {
        const test::FreshAccount account;
        const test::SshServer server(jetson(u"agx-xavier-jp51"_s));
        WizardDriver user;
        VERIFY_OK(user.connectTo(server.address()));
        VERIFY_OK(user.waitForText(u"There is more room on"_s));
        user.look(u"board-disks"_s);
    }

    void aTypedWorkFolderIsUsed()
    {
        const test::FreshAccount account;
        WizardDriver user;
        VERIFY_OK(user.connectTo({u"local"_s}));
        VERIFY_OK(user.type(u"workFolder"_s, account.path(u"fast disk"_s)));
        VERIFY_OK(user.nextTo(u"choose"_s));
        VERIFY_OK(user.click(u"back"_s));
        QCOMPARE(user.find<QLineEdit>(u"workFolder"_s)->text(), account.path(u"fast disk"_s));
        QVERIFY(!user.find(u"applyWorkFolder"_s)->isEnabled());
    }

    void takesAPrebuiltWheelAndNamesBadRecipes()
    {
        const test::FreshAccount account;
        test::FreshAccount::addRecipe("broken", "titel = 'Broken'\n");
        QTcpServer downloadHost;
        QVERIFY(downloadHost.listen(QHostAddress::LocalHost));
        test::FreshAccount::addRecipe(
            "ready-made", QString::fromUtf8(readyMadeRecipe).arg(downloadHost.serverPort()).toUtf8());
        test::putFile(account.path(u"bad.toml"_s), "format = 1\nid = [\n");
        WizardDriver user;
        VERIFY_OK(user.connectTo({u"local"_s}));
        VERIFY_OK(user.nextTo(u"choose"_s));
        VERIFY_CONTAINS(user.reads(u"unreadableRecipes"_s), u"broken.toml"_s);
        VERIFY_OK(user.click(u"openRecipe"_s));
        VERIFY_OK(user.pickPath(account.path(u"bad.toml"_s)));
        VERIFY_OK(user.waitFor(u"chooseBanner"_s));
        VERIFY_OK(user.waitUntil([&] { return user.find(u"cancelRequest"_s) == nullptr; }, u"the error"_s));
        VERIFY_CONTAINS(user.reads(u"chooseBanner"_s), u"bad.toml"_s);

        VERIFY_OK(user.selectRecipe(u"ready-made"_s));
        user.look(u"choose-errors"_s);
        VERIFY_OK(user.nextTo(u"configure"_s));
        VERIFY_OK(user.nextTo(u"review"_s));
        VERIFY_OK(user.waitFor(u"planDownloads"_s));
        QVERIFY(user.find(u"stage_compile"_s) == nullptr);
        VERIFY_CONTAINS(user.reads(u"planDownloads"_s), u"unpinned"_s);
        VERIFY_OK(user.waitUntil([&] { return !user.reads().contains(u"Checking the"_s); }, u"the checks"_s));
        QCOMPARE(user.reads(u"next"_s).section(u'\n', 0, 0), u"Install"_s);
        QVERIFY(!user.reads().contains(u"No checksum"_s));
        VERIFY_OK(user.click(u"remarksToggle"_s));
        VERIFY_CONTAINS(user.reads(u"remarks"_s), u"No checksum is published"_s);
        VERIFY_OK(user.pick(u"origin"_s, u"Built from source"_s));
        VERIFY_OK(user.waitFor(u"stage_compile"_s));
    }

    void errorsAndBlockersStopTheWayForward()
    {
        const test::FreshAccount account;
        test::putFile(account.path(u"picky.toml"_s), pickyRecipe);
        WizardDriver user;
        VERIFY_OK(user.connectTo({u"local"_s}));
        VERIFY_OK(user.nextTo(u"choose"_s));
        VERIFY_OK(user.click(u"openRecipe"_s));
        VERIFY_OK(user.pickPath(account.path(u"picky.toml"_s)));
        VERIFY_OK(user.waitForText(u"asks you for a value"_s));
        VERIFY_OK(user.nextTo(u"configure"_s));
        VERIFY_OK(user.click(u"next"_s));
        VERIFY_OK(user.waitFor(u"field_SIZE"_s));
        QCOMPARE(user.window().focusWidget(), user.find(u"field_SIZE"_s));
        user.look(u"configure-error"_s);
        VERIFY_OK(user.setValue(u"SIZE"_s, u"6"_s));
        VERIFY_OK(user.setValue(u"KEY"_s, u"hush-hush"_s));
        VERIFY_OK(user.nextTo(u"review"_s));
        VERIFY_OK(user.waitForText(u"That is too big."_s));
        QVERIFY(!user.find(u"next"_s)->isEnabled());
        user.look(u"review-blocked"_s);

        VERIFY_OK(user.click(u"back"_s));
        VERIFY_OK(user.setValue(u"SIZE"_s, u"5"_s));
        VERIFY_OK(user.setValue(u"PATCH"_s, account.path(u"late.patch"_s)));
        VERIFY_OK(user.nextTo(u"review"_s));
        VERIFY_OK(user.waitUntil([&] { return user.reads(u"reviewBanner"_s).contains(u"late.patch"_s); },
                                 u"the error"_s));
        QVERIFY(!user.find(u"next"_s)->isEnabled());
        user.look(u"review-missing-file"_s);

        test::putFile(account.path(u"late.patch"_s), {});
        VERIFY_OK(user.click(u"back"_s));
        VERIFY_OK(user.nextTo(u"review"_s));
        VERIFY_OK(user.click(u"planValuesToggle"_s));
        VERIFY_OK(user.click(u"stage_workToggle"_s));
        VERIFY_CONTAINS(user.reads(u"stage_prepare"_s), u"root"_s);
        VERIFY_CONTAINS(user.reads(u"stage_work"_s), u"echo \"$SIZE $KEY\""_s);
        VERIFY_CONTAINS(user.reads(u"planValues"_s), u"SIZE="_s);
        QVERIFY(!user.reads().contains(u"hush-hush"_s));
        user.look(u"review-open"_s);

        VERIFY_OK(user.click(u"exportScript"_s));
        VERIFY_OK(user.pickPath(account.path(u"picky.sh"_s)));
        VERIFY_OK(user.waitForText(u"Saved the script"_s));
        VERIFY_CONTAINS(test::contentsOf(account.path(u"picky.sh"_s)), "$SIZE $KEY");
        QVERIFY(!test::contentsOf(account.path(u"picky.sh"_s)).contains("hush-hush"));

        VERIFY_OK(user.click(u"next"_s));
        VERIFY_OK(user.waitFor(u"confirmDialog"_s));
        VERIFY_CONTAINS(user.reads(), u"# Stage prepare, as root"_s);
        user.look(u"approve-recipe"_s);
        VERIFY_OK(user.click(u"reject"_s));
        QVERIFY(needsApproval(*readRecipe(account.path(u"picky.toml"_s))));
    }

    void tabFollowsTheForm()
    {
        const test::FreshAccount account;
        test::FreshAccount::addRecipe("two", "title = 'Two'\nvariable = [{ name = 'A' }, { name = 'B' }]\n"
                                             "stage = [{ id = 'work', run = 'true' }]");
        WizardDriver user;
        VERIFY_OK(user.connectTo({u"local"_s}));
        VERIFY_OK(user.chooseRecipe(u"two"_s));
        user.find(u"presets"_s)->setFocus();
        for (const QString& name : {u"field_A"_s, u"field_B"_s, u"extrasToggle"_s, u"back"_s, u"next"_s}) {
            QTest::keyClick(user.window().focusWidget(), Qt::Key_Tab);
            QCOMPARE(user.window().focusWidget()->objectName(), name);
        }
    }
};

JETWRIGHT_TEST_MAIN(WizardSetupTest)
#include "wizard_setup_test.moc"
