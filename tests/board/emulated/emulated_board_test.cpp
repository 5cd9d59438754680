#include "tests/board/emulated/board_suite.h"
#include "tests/lab/scripted_prompter.h"
#include "tests/support/agreeing.h"
#include "tests/support/test_main.h"
#include "tests/wizard_driver/wizard_driver.h"
#include "workers/checks/checks.h"
#include "workers/job/job_follower.h"
#include "workers/recipe/planner.h"
#include "workers/session/change_control.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QStandardPaths>

#include <algorithm>

using namespace jetwright;
using namespace jetwright::test;
using namespace std::chrono_literals;

namespace {

QByteArray lastLog(const Job& job, const QString& stage)
{
    const auto attempt = job.history.lastAttemptAt(stage);
    return attempt ? contentsOf(job.mirrorFolder + u'/' + attempt->logFile) : QByteArray();
}

int sudoQuestions(const JobServices& services)
{
    const auto questions =
        static_cast<const ScriptedPrompter&>(services.connector->prompter()).secretQuestions();
    return static_cast<int>(
        std::ranges::count(questions, SecretQuestion::Kind::SudoPassword, &SecretQuestion::kind));
}

} // namespace

class EmulatedBoardTest : public BoardSuite {
    Q_OBJECT

private slots:
    void initTestCase() { boot(); }

    void init()
    {
        m_services = newServices();
        QCOMPARE(shell("rm -f gate ran && echo clean"), "clean\n");
    }

    void cleanup()
    {
        if (QTest::currentTestFailed()) {
            qInfo("The serial console:\n%s", qPrintable(m_board.console()));
            m_board.cutPower();
            VERIFY_OK(m_board.boot());
        }
    }

    void isProbed()
    {
        VERIFY_CONTAINS(m_board.console(), u"emulated-board login:"_s);
        const auto facts = probe();
        VERIFY_OK(facts);
        QCOMPARE(facts->arch, u"aarch64"_s);
        QCOMPARE(facts->module, QString());
        QCOMPARE(facts->cores, 2);
        QVERIFY(facts->ramMb > 900 && facts->ramMb <= 1024);
        QVERIFY(facts->python.startsWith(u"3.11."));
        QVERIFY(facts->packages.contains(u"python3-dev"_s));
        QCOMPARE(facts->killUserProcesses, false);
        QCOMPARE(facts->workFolder, u"/home/jetson/.jetwright"_s);
        QCOMPARE(facts->unanswered, QStringList());
        QCOMPARE(shell("ls -A"), ".bash_logout\n.bashrc\n.profile\n");
    }

    void wizardBuildsAnArmWheel()
    {
        const QTemporaryDir out;
        WizardDriver user;
        user.setPatience(15min);
        VERIFY_OK(user.connectTo(m_board.address(), EmulatedBoard::password()));
        VERIFY_CONTAINS(user.reads(), u"aarch64"_s);
        user.look(u"emulated-board"_s);
        VERIFY_OK(user.chooseRecipe(u"hello-wheel"_s));
        VERIFY_OK(user.setValue(u"GREETING"_s, u"Hello from arm64"_s));
        VERIFY_OK(user.setValue(u"WORK_SECONDS"_s, u"3"_s));
        VERIFY_OK(user.startBuild(out.path()));
        const auto wheel = user.awaitResult();
        VERIFY_OK(wheel);
        user.look(u"emulated-finish"_s);
        QVERIFY2(wheel->endsWith(u"-linux_aarch64.whl"), qPrintable(*wheel));

        // This computer cannot import it, so the pulled copy goes back to the board.
        const auto connection = logIn();
        VERIFY_OK(connection);
        VERIFY_OK((*connection)->upload(*wheel, QFileInfo(*wheel).fileName(), [](qint64) {}, {}));
        QCOMPARE(
            shell("python3 -m pip -q install --no-index --no-compile --target site ./*.whl && cd site && "
                  "python3 -c 'import hello_wheel; print(hello_wheel.GREETING)'"),
            "Hello from arm64\n");
    }

    void swapFileIsMadeAndUndone()
    {
        const QByteArray inventory = "cat /etc/fstab /proc/swaps; ls -A /";
        const QByteArray before = shell(inventory);
        const auto facts = probe();
        VERIFY_OK(facts);
        const auto fix = swapFix(*facts, 512);
        VERIFY_OK(fix);
        const auto change = test::applyChange(m_services, {m_board.address(), *facts}, *fix->change);
        VERIFY_OK(change);
        QVERIFY(probe()->swapMb >= 512);

        m_board.cutPower();
        VERIFY_OK(m_board.boot());
        QVERIFY(probe()->swapMb >= 512);

        VERIFY_OK(test::undoChange(newServices(), change->changeId, m_board.address()));
        QCOMPARE(shell(inventory), before);
    }

    void clockAndCudnnAreFixedAndUndone()
    {
        QCOMPARE(
            rootShell(u"date -s '-400 days' >/dev/null; mkdir -p /usr/local/cuda/lib64; cd /usr/local/cuda; "
                      "echo 'CUDA Version 10.2.89' >version.txt; touch lib64/libcudnn.so.7.0.5"_s),
            "");
        const auto broken = probe();
        VERIFY_OK(broken);
        QVERIFY(broken->clockSkewSeconds < -399 * 86400);
        QCOMPARE(broken->strayCudnn, QStringList{u"/usr/local/cuda/lib64/libcudnn.so.7.0.5"_s});

        const ChangeTarget target{m_board.address(), *broken};
        const auto cudnn = test::applyChange(m_services, target, *cudnnAsideFix(broken->strayCudnn).change);
        VERIFY_OK(cudnn);
        const auto clock = test::applyChange(m_services, target, *clockFix().change);
        VERIFY_OK(clock);
        const auto fixed = probe();
        VERIFY_OK(fixed);
        QVERIFY(std::abs(fixed->clockSkewSeconds.value()) < 300);
        QCOMPARE(fixed->strayCudnn, QStringList());

        VERIFY_OK(test::undoChange(m_services, cudnn->changeId, m_board.address()));
        VERIFY_OK(test::undoChange(m_services, clock->changeId, m_board.address()));
        const auto undone = probe();
        VERIFY_OK(undone);
        QVERIFY(undone->clockSkewSeconds < -399 * 86400);
        QCOMPARE(undone->strayCudnn, broken->strayCudnn);
        QCOMPARE(rootShell(u"date -s '+400 days' >/dev/null; rm -r /usr/local/cuda"_s), "");
    }

    void outOfMemoryKillIsRecovered()
    {
        // These are no compilers, so none is held. The kernel may kill one, or page programs in and out until
        // the governor does.
        const auto id = start(u"hungry"_s, {{u"JOBS"_s, u"4"_s}});
        VERIFY_OK(id);
        // Nothing follows the job, so the runner has to recover by itself. Until one is killed
        // the board is too busy paging to answer, so a lost link is no failure here.
        const QByteArray awaitEnd = "until grep -qs $'\\tend\\t' .jetwright/jobs/" + id->toUtf8() +
                                    "/record/*.events; do sleep 5; done; echo ended";
        const QDeadlineTimer deadline(30min);
        while (shell(awaitEnd) != "ended\n") {
            QVERIFY(!deadline.hasExpired());
        }
        const auto job = followJob(m_services, *id, {}, {}, {});
        VERIFY_OK(job);
        QVERIFY2(job->history.state == JobState::Succeeded, lastLog(*job, u"compile"_s).constData());
        QCOMPARE(job->history.attempts.size(), 2);
        QVERIFY(job->history.attempts.first().outOfMemory);
        QCOMPARE(job->history.attempts.last().jobs, 2);
        QCOMPARE(job->history.notices.value(job->history.notices.size() - 1).kind, Notice::Kind::FewerJobs);
    }

    void thisPcCrossCompiles()
    {
        if (QStandardPaths::findExecutable(u"aarch64-linux-gnu-g++-12"_s).isEmpty()) {
            QSKIP("This computer has no cross compiler for the board's gcc 12.");
        }
        const auto id = start(u"../../distcc/parts"_s, {}, {Helper::thisPc()});
        VERIFY_OK(id);
        QCOMPARE(resultOf(*id), "28\n");
        QCOMPARE(m_services.store.load(*id)->help.value(0).files, 8);
    }

    void powerCutIsResumed()
    {
        const auto id = startAndReachGate({});
        VERIFY_OK(id);
        m_board.cutPower();
        VERIFY_OK(m_board.boot());

        const auto job = followJob(m_services, *id, {}, {}, {});
        VERIFY_OK(job);
        QCOMPARE(job->history.state, JobState::Interrupted);
        QCOMPARE(job->history.stateOf(u"first"_s), StageState::Succeeded);
        QCOMPARE(job->history.stateOf(u"second"_s), StageState::Interrupted);

        QCOMPARE(shell("touch gate"), "");
        VERIFY_OK(test::resumeJob(m_services, *id, {}));
        QCOMPARE(resultOf(*id), "first\nwhole output\n");
        QCOMPARE(shell("cat ran"), "first\nsecond\nsecond\n");
    }

    /// The job is also at a new address afterwards, which spares the suite a boot.
    void rootStageNeedsThePasswordAfterAPowerCutAndAMove()
    {
        const auto id = startAndReachGate({{u"WITH_ROOT"_s, u"1"_s}});
        VERIFY_OK(id);
        m_board.cutPower();
        m_board.moveToNewPort();
        VERIFY_OK(m_board.boot());

        m_services = newServices();
        VERIFY_FAILS(refreshJob(m_services, *id, {}, {}), Cause::Refused);
        // The job knows its board by the host key, so the new address needs no trust of its own.
        Address moved = m_board.address();
        moved.acceptNewHostKey = false;
        VERIFY_OK(moveJob(m_services, *id, moved, {}));
        const auto job = followJob(m_services, *id, {}, {}, {});
        VERIFY_OK(job);
        QCOMPARE(job->history.state, JobState::Interrupted);

        // After a login by key, the program knows no password to try for sudo.
        const QTemporaryDir keys;
        moved.identityFile = keys.filePath(u"key"_s);
        QCOMPARE(
            QProcess::execute(u"ssh-keygen"_s, {u"-qted25519"_s, u"-N"_s, {}, u"-f"_s, moved.identityFile}),
            0);
        QCOMPARE(shell("touch gate; mkdir -m 700 .ssh; cat >.ssh/authorized_keys",
                       contentsOf(moved.identityFile + u".pub"_s)),
                 "");
        VERIFY_OK(moveJob(m_services, *id, moved, {}));

        const JobServices unattended{std::make_shared<Connector>(std::make_shared<ScriptedPrompter>()),
                                     JobStore()};
        VERIFY_OK(test::resumeJob(unattended, *id, {}));
        QCOMPARE(resultOf(*id), "needs-password");

        m_services = newServices();
        VERIFY_OK(test::resumeJob(m_services, *id, {}));
        QCOMPARE(resultOf(*id), "first\nwhole output\nroot\n");
        QCOMPARE(sudoQuestions(m_services), 1);
        QCOMPARE(shell("cat ran"), "first\nsecond\nsecond\n");
        QCOMPARE(rootShell(u"grep -rlaF -f - /home /tmp /var/log /run/log"_s), "");
    }

    void jobOutlivesLogoutOnceFixed()
    {
        QCOMPARE(
            rootShell(
                u"echo KillUserProcesses=yes >>/etc/systemd/logind.conf; systemctl restart systemd-logind"_s),
            "");
        const auto doomed = start(u"gated"_s, {});
        VERIFY_OK(doomed);
        QCOMPARE(awaitLogouts(), "");
        const auto killed = refreshJob(m_services, *doomed, {}, {});
        VERIFY_OK(killed);
        QCOMPARE(killed->history.state, JobState::Interrupted);

        const auto facts = probe();
        VERIFY_OK(facts);
        const Checks checks = runChecks(killed->record.plan, *facts);
        const auto warning = std::ranges::find(checks, u"logout"_s, &Check::id);
        QVERIFY(warning != checks.end() && warning->willFail() && warning->fix);
        VERIFY_OK(test::applyChange(m_services, {m_board.address(), *facts}, *warning->fix->change));

        const auto id = start(u"gated"_s, {{u"WITH_ROOT"_s, u"1"_s}});
        VERIFY_OK(id);
        QCOMPARE(awaitLogouts(), "");
        QCOMPARE(shell("touch gate"), "");
        QCOMPARE(resultOf(*id), "first\nwhole output\nroot\n");
    }

private:
    /// Waits until logind has cleared away every login but the one that asks.
    QByteArray awaitLogouts()
    {
        return shell(
            "until set -- /sys/fs/cgroup/user.slice/*/session-*.scope; [ $# = 1 ]; do sleep 1; done");
    }

    Result<QString> start(const QString& recipeName, const Answers& answers,
                          const QList<Helper>& helpers = {})
    {
        const auto facts = probe();
        JW_TRY(facts);
        const auto recipe = readRecipe(sourcePath(u"tests/board/emulated/%1.toml"_s.arg(recipeName)));
        JW_TRY(recipe);
        const auto plan = makePlan(*recipe, *facts, answers);
        JW_TRY(plan);
        const JobRecord record{.address = m_board.address(),
                               .facts = *facts,
                               .plan = *plan,
                               .recipeText = recipe->storedText,
                               .recipePath = recipe->path,
                               .answers = answers,
                               .helpers = helpers};
        return test::startRecord(m_services, record);
    }

    Result<QString> startAndReachGate(const Answers& answers)
    {
        auto id = start(u"gated"_s, answers);
        JW_TRY(id);
        const CancelToken reached;
        const FollowObserver observer{.grew = [&reached](const Job& job) {
            if (lastLog(job, u"second"_s).contains("at the gate")) {
                reached.cancel();
            }
        }};
        const auto job = followJob(m_services, *id, {}, observer, reached);
        if (!reached.isCancelled()) {
            return job ? Error{Cause::CommandFailed, u"The job ended before the gate."_s, {}} : job.error();
        }
        return id;
    }

    /// Follows the job to its end and returns its artifact, or what went wrong.
    QByteArray resultOf(const QString& id)
    {
        const auto job = followJob(m_services, id, {}, {}, {});
        if (!job || job->history.state != JobState::Succeeded) {
            return (job ? stateKey(job->history.state) : job.error().text()).toUtf8();
        }
        const QTemporaryDir out;
        const auto files = pullJob(m_services, id, out.path(), {}, {}, {});
        return files ? contentsOf(files->value(0)) : files.error().text().toUtf8();
    }
};

JETWRIGHT_TEST_MAIN(EmulatedBoardTest)
#include "emulated_board_test.moc"
