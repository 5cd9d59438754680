// Run by cases/torchvision.sh, which puts the real source and PyTorch in place.

#include "tests/lab/ssh_server.h"
#include "tests/support/test_main.h"
#include "tests/wizard/fresh_account.h"
#include "tests/wizard_driver/wizard_driver.h"
#include "ui/window/main_window.h"

#include <QFileInfo>

using namespace jetwright;

class RealWizardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void buildsTorchvisionOverSshAndRunsAnOperator()
    {
        const test::FreshAccount account;
        const test::SshServer server({.password = u"open sesame"_s});
        test::WizardDriver user;
        VERIFY_OK(user.connectTo(server.address(), u"open sesame"_s));
        VERIFY_OK(user.chooseRecipe(u"torchvision"_s));
        VERIFY_OK(user.click(u"expertToggle"_s));
        user.window().resize(1280, 1300);
        user.look(u"torchvision-form"_s);
        VERIFY_OK(user.nextTo(u"review"_s));
        VERIFY_OK(user.waitFor(u"planValuesToggle"_s));
        user.look(u"torchvision-review"_s);
        VERIFY_OK(user.startBuild(account.path(u"wheels"_s)));

        user.setPatience(std::chrono::hours(1));
        const auto hasEnded = [&] {
            return user.find(u"next"_s)->isEnabled() || user.find(u"resumeBuild"_s) != nullptr;
        };
        VERIFY_OK(user.waitUntil(hasEnded, u"the build"_s));
        user.look(u"torchvision-built"_s);
        user.setPatience(std::chrono::minutes(5));
        const Result<QString> wheel = user.awaitResult();
        VERIFY_OK(wheel);
        VERIFY_OK(user.waitForText(u"match their hashes"_s));
        QVERIFY2(QFileInfo(*wheel).fileName().startsWith(u"torchvision-0.14.1-cp3"), qPrintable(*wheel));
        QVERIFY(QFileInfo(*wheel).size() > 1000000);

        VERIFY_OK(user.click(u"next"_s));
        VERIFY_OK(user.waitForText(u"ran its operator nms on cpu"_s));
        user.look(u"torchvision-installed"_s);
    }
};

JETWRIGHT_TEST_MAIN(RealWizardTest)
#include "real_wizard_test.moc"
