#include "tests/builder/real_builder.h"
#include "tests/cli/program_run.h"
#include "tests/lab/board/emulated_board.h"
#include "tests/lab/scripted_prompter.h"
#include "tests/support/test_main.h"
#include "workers/core/text.h"
#include "workers/record/job_store.h"
#include "workers/ssh/connector.h"

#include <QSysInfo>

using namespace jetwright;
using namespace jetwright::test;

namespace {

// The board has no network, so the package is made of what is installed.
const char* const slirpBackIntoAPackage = R"sh(mkdir -p /srv/packages /tmp/deb/DEBIAN
cp --parents /usr/bin/slirp4netns /tmp/deb
dpkg --status slirp4netns | grep -v ^Status: >/tmp/deb/DEBIAN/control
cd /srv/packages
dpkg-deb -Znone --build /tmp/deb . >/dev/null
dpkg-scanpackages . >Packages
dpkg --remove slirp4netns >/dev/null
echo 'deb [trusted=yes] file:/srv/packages ./' >>/etc/apt/sources.list
echo done)sh";

Job newestJob()
{
    return JobStore().list().jobs.value(0);
}

QByteArray logOf(const Job& job, const QString& stage)
{
    return contentsOf(job.mirrorFolder + u'/' + job.history.lastAttemptAt(stage).value_or(Attempt()).logFile);
}

} // namespace

/// The emulated board is the target. The cases share it and the copy of its system, which take minutes to
/// make.
class EmulatingBuilderTest : public QObject {
    Q_OBJECT

    EmulatedBoard m_board;
    QTemporaryDir m_out;

    [[nodiscard]] static QByteArray password() { return EmulatedBoard::password().toUtf8() + '\n'; }

    [[nodiscard]] QStringList build(const QString& recipe, const QString& builder = u"local"_s) const
    {
        return QStringList{u"build"_s,     recipe,     u"--build-on"_s,       builder,
                           u"--install"_s, u"--yes"_s, u"--password-stdin"_s, u"--out"_s,
                           m_out.path()} +
               flagsFor(m_board.address());
    }

    [[nodiscard]] static ProgramRun runPatiently(const QStringList& arguments)
    {
        QProcess process;
        startJetwright(process, arguments);
        process.write(password());
        process.closeWriteChannel();
        process.waitForFinished(3600000);
        return finish(process);
    }

    [[nodiscard]] QByteArray onBoard(const QByteArray& script) const
    {
        Connector connector(std::make_shared<ScriptedPrompter>(QStringList{EmulatedBoard::password()}));
        const auto connection = connector.open(m_board.address(), {}, {});
        const Result<CommandOutput> output =
            connection ? (*connection)->run({.script = script, .input = password()}, {}) : connection.error();
        return output ? output->out : output.error().text().toUtf8();
    }

private Q_SLOTS:
    void initTestCase()
    {
        letThisComputerBuild();
        if (!EmulatedBoard::isAvailable() || QSysInfo::currentCpuArchitecture() != u"x86_64") {
            QSKIP("Run this suite on an x86-64 PC, with packaging/test --board.");
        }
        VERIFY_OK(m_board.boot());
        QCOMPARE(onBoard("sudo -S -p '' sh -c 'echo deb [trusted=yes] file:/opt/x86-mirror ./ "
                         ">/etc/apt/sources.list' && echo done"),
                 "done\n");
    }

    void buildsAWheelThatImportsOnTheBoard()
    {
        const ProgramRun run =
            runPatiently(build(u"hello-wheel"_s)
                         << u"--set"_s << u"WORK_SECONDS=0"_s << u"--set"_s << u"GREETING=From the PC"_s);
        VERIFY_EXIT(run, 0);
        VERIFY_CONTAINS(run.out, "linux_aarch64.whl");
        QVERIFY2(!run.err.contains("These tools are emulated"), run.err.right(1500).constData());
        const Job job = newestJob();
        VERIFY_CONTAINS(logOf(job, job.record.stages().last().id), "From the PC");
    }

    void carriesOnWithGoogleTestWhileThePcIsKilledAndTheBoardIsOff()
    {
        QProcess follower;
        startJetwright(follower, build(sourcePath(u"tests/builder/googletest.toml"_s)));
        follower.write(password());
        QTRY_COMPARE_WITH_TIMEOUT(newestJob().record.plan.recipeId, u"googletest"_s, 1200000);
        QTRY_VERIFY_WITH_TIMEOUT(logOf(newestJob(), u"compile"_s).contains("[1/"), 1200000);
        follower.kill();
        follower.waitForFinished();
        m_board.cutPower();
        const QString id = newestJob().record.id;

        startJetwright(follower, {u"attach"_s, id, u"--password-stdin"_s});
        follower.write(password());
        QTRY_COMPARE_WITH_TIMEOUT(newestJob().history.awaitedLeg, Leg::Installing, 1200000);
        VERIFY_OK(m_board.boot());
        VERIFY_EXIT(finish(follower), 0);
        const Job job = newestJob();
        QCOMPARE(std::ranges::count(job.history.attempts, u"compile"_s, &Attempt::stageId), 1);
        VERIFY_CONTAINS(logOf(job, u"configure"_s), "The header of the root stage is here, on aarch64.");
        VERIFY_CONTAINS(logOf(job, u"check"_s), "[  PASSED  ] 6 tests.");
        QCOMPARE(onBoard("stat -c %U /usr/local/bin/sample1_unittest"), "root\n");
    }

    void setsUpAMachineThatLacksAPackage()
    {
        const QByteArray asRoot = "sudo -S -p '' sh -ec ";
        QCOMPARE(onBoard(asRoot + shellQuote(QString::fromUtf8(slirpBackIntoAPackage)).toUtf8()), "done\n");
        const QStringList check = QStringList{u"builder"_s, m_board.address().target, u"--password-stdin"_s} +
                                  flagsFor(m_board.address()).mid(2);
        const ProgramRun before = runPatiently(check);
        VERIFY_EXIT(before, 1);
        VERIFY_CONTAINS(before.out, "lacks these packages: slirp4netns.");

        const ProgramRun after = runPatiently(check + QStringList{u"--install"_s, u"--yes"_s});
        VERIFY_EXIT(after, 0);
        VERIFY_CONTAINS(after.out, "can build for Jetsons");
    }

    void takesAnArm64MachineAsTheBuilder()
    {
        const ProgramRun run =
            runPatiently(build(u"hello-wheel"_s, m_board.address().target)
                         << u"--set"_s << u"WORK_SECONDS=0"_s << u"--set"_s << u"GREETING=From arm64"_s);
        VERIFY_EXIT(run, 0);
        const Job job = newestJob();
        VERIFY_CONTAINS(logOf(job, job.record.stages().last().id), "From arm64");
        QCOMPARE(onBoard("cd .jetwright/builder/*/ && ls jobs twins"),
                 "jobs:\n" + job.record.id.toUtf8() + "\n\ntwins:\n");
    }
};

JETWRIGHT_TEST_MAIN(EmulatingBuilderTest)
#include "emulating_builder_test.moc"
