#include "tests/builder/real_builder.h"
#include "tests/cli/program_run.h"
#include "tests/lab/ssh_server.h"
#include "tests/support/test_main.h"
#include "tests/wizard/fresh_account.h"
#include "tests/wizard_driver/wizard_driver.h"
#include "workers/builder/container.h"
#include "workers/builder/place.h"
#include "workers/connection/local_connection.h"
#include "workers/job/kept_results.h"
#include "workers/library/entry_text.h"

#include <QAbstractButton>
#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QLocalServer>
#include <QSysInfo>
#include <QTcpServer>

#include <sys/file.h>

#include <array>
#include <csignal>
#include <future>

using namespace jetwright;
using namespace jetwright::test;

namespace {

constexpr int patienceMs = 120000;
constexpr QStringView waitAtGate =
    uR"(touch waiting; until [ -e "$JW_JOB/gate" ]; do sleep 0.1; done; cat starts)";

Job newestJob()
{
    return JobStore().list().jobs.value(0);
}

/// The bwrap processes that this test's own job runs in.
QList<pid_t> containersOf(const Job& job)
{
    QList<pid_t> found;
    for (const QString& name : QDir(u"/proc"_s).entryList({u"[0-9]*"_s}, QDir::Dirs)) {
        const QByteArray words = contentsOf(u"/proc/%1/cmdline"_s.arg(name));
        if (words.startsWith("bwrap") && words.contains(placeOnBuilder(job.record).toUtf8()) &&
            words.contains(job.record.id.toUtf8())) {
            found += name.toInt();
        }
    }
    return found;
}

} // namespace

/// The board is an sshd that sees a small system of this computer's own kind, so nothing is emulated.
class BuilderTest : public QObject {
    Q_OBJECT

    FreshAccount m_account;
    QTemporaryDir m_system;
    std::unique_ptr<SshServer> m_board;

    [[nodiscard]] QStringList command(const QString& verb, const QString& work,
                                      const QStringList& more = {}) const
    {
        return QStringList{verb,
                           sourcePath(u"tests/builder/errand.toml"_s),
                           u"--build-on"_s,
                           u"local"_s,
                           u"--set"_s,
                           u"WORK="_s + work,
                           u"--set"_s,
                           u"GIFT="_s + m_account.path(u"gift"_s)} +
               flagsFor(m_board->address()) + more;
    }

    [[nodiscard]] ProgramRun build(const QString& work, const QStringList& more = {}) const
    {
        QDir(m_account.path(u"out"_s)).removeRecursively();
        return runJetwright(
            command(u"build"_s, work, QStringList{u"--yes"_s, u"--out"_s, m_account.path(u"out"_s)} + more));
    }

    [[nodiscard]] QByteArray result() const { return contentsOf(m_account.path(u"out/result"_s)); }
    [[nodiscard]] QByteArray installed() const { return contentsOf(m_board->home() + u"/installed"_s); }
    [[nodiscard]] static QByteArray built()
    {
        return "built on " + QSysInfo::currentCpuArchitecture().replace(u"arm64"_s, u"aarch64"_s).toUtf8() +
               "\na gift\n";
    }

private Q_SLOTS:
    void initTestCase()
    {
        letThisComputerBuild();
        if (QProcess::execute(u"bwrap"_s, {u"--unshare-all"_s, u"--dev-bind"_s, u"/"_s, u"/"_s, u"true"_s}) !=
                0 ||
            !QFileInfo(u"/dev/net/tun"_s).isWritable()) {
            QSKIP("This computer allows no user namespaces, or no network in them.");
        }
        QCOMPARE(QProcess::execute(sourcePath(u"tests/builder/make-small-system"_s), {m_system.path()}), 0);
        m_board = std::make_unique<SshServer>(SshServerOptions{.shell = m_system.filePath(u"shell"_s)});
        putFile(m_account.path(u"gift"_s), "a gift\n");
    }

    void init()
    {
        QFile::remove(m_board->home() + u"/installed"_s);
        QFile::remove(m_system.filePath(u"usr/bin/gcc"_s));
    }

    void buildsHereAndInstallsOnTheBoard()
    {
        const ProgramRun run = build(u"true"_s, {u"--install"_s});
        VERIFY_EXIT(run, 0);
        QCOMPARE(result(), built());
        QCOMPARE(installed(), "installed on the board\n" + built() + "inside\n");
        const Job job = newestJob();
        QCOMPARE(JobStore().list().jobs.size(), 1);
        const Result<LibraryEntry> entry = Library().load(entryIdsOf(job).value(0));
        VERIFY_OK(entry);
        VERIFY_CONTAINS(provenanceText(*entry),
                        u"Built on this computer, in a copy of "_s + job.record.board.display);
        QCOMPARE(entry->installs.size(), 1);
    }

    void installsLater()
    {
        VERIFY_EXIT(build(u"cat starts"_s), 0);
        QCOMPARE(installed(), "");
        VERIFY_EXIT(runJetwright({u"install"_s, newestJob().record.id, u"--yes"_s}), 0);
        QCOMPARE(installed(), "installed on the board\n" + built() + "begun\ninside\n");
        QCOMPARE(std::ranges::count(newestJob().history.attempts, u"work"_s, &Attempt::stageId), 1);
    }

    void buildsOnAMachineOverSsh()
    {
        const SshServer builder;
        putFile(builder.home() + u"/.ssh/authorized_keys"_s,
                contentsOf(m_board->home() + u"/.ssh/authorized_keys"_s));
        VERIFY_EXIT(build(u"true"_s, {u"--install"_s, u"--build-on"_s, builder.address().target}), 0);
        QCOMPARE(installed(), "installed on the board\n" + built() + "inside\n");
        QVERIFY(jobFolderOnBuilder(newestJob().record).startsWith(builder.home()));
        QCOMPARE(contentsOf(jobFolderOnBuilder(newestJob().record) + u"/build/result"_s), built());
    }

    void copiesWhatHasChangedAndNothingPrivate()
    {
        const QString look = u"cd /; cat usr/share/* opt/*/* 2>/dev/null || true"_s;
        putFile(m_system.filePath(u"usr/share/changing"_s), "old\n");
        putFile(m_system.filePath(u"usr/share/going"_s), "going\n");
        VERIFY_EXIT(build(look), 0);
        QCOMPARE(result(), built() + "old\ngoing\n");

        putFile(m_system.filePath(u"usr/share/changing"_s), "newer\n");
        QFile::remove(m_system.filePath(u"usr/share/going"_s));
        for (const QString& name : {u"opt/app/key"_s, u"opt/app/a [key]*\\"_s}) {
            putFile(m_system.filePath(name), "private\n");
            QFile::setPermissions(m_system.filePath(name), QFile::ReadOwner);
        }
        putFile(m_system.filePath(u"opt/app/open"_s), "open\n");
        putFile(m_board->home() + u"/diary"_s, "private\n");
        VERIFY_EXIT(build(look), 0);
        QCOMPARE(result(), built() + "newer\nopen\n");
        const QDir copy(placeOnBuilder(newestJob().record) + u"/root"_s);
        for (const QString& path :
             {m_board->home() + u"/diary"_s, m_board->home() + u"/.ssh"_s, u"/etc/shadow"_s, u"/etc/ssh"_s}) {
            QVERIFY2(!copy.exists(u'.' + path), qPrintable(path));
        }
        QVERIFY(copy.exists(u"etc/passwd"_s));
    }

    void copiesAgainOnlyAfterAChangeOnEitherSide()
    {
        const QString file = m_system.filePath(u"usr/share/setting"_s);
        const QString look = u"cat /usr/share/setting"_s;
        const auto lastCopy = [] {
            return QFileInfo(placeOnBuilder(newestJob().record) + u"/about/size"_s).lastModified();
        };
        putFile(file, "one\n");
        VERIFY_EXIT(build(look), 0);
        const QDateTime first = lastCopy();
        VERIFY_EXIT(build(look), 0);
        QCOMPARE(lastCopy(), first);

        QVERIFY(QFile::remove(placeOnBuilder(newestJob().record) + u"/root/usr/share/setting"_s));
        VERIFY_EXIT(build(look), 0);
        QCOMPARE(result(), built() + "one\n");

        // The same size, in place, by a clock that has gone back.
        QCOMPARE(
            QProcess::execute(u"sh"_s, {u"-c"_s, uR"(echo two 1<>"$0" && touch -d 1970-01-02 "$0")"_s, file}),
            0);
        VERIFY_EXIT(build(look), 0);
        QCOMPARE(result(), built() + "two\n");
    }

    void showsTheBuildNothingOfThisComputer()
    {
        QTcpServer service;
        QVERIFY(service.listen(QHostAddress::LocalHost));
        QLocalServer display;
        display.setSocketOptions(QLocalServer::AbstractNamespaceOption);
        const QString socket = u"jetwright-test-%1"_s.arg(QCoreApplication::applicationPid());
        QVERIFY(display.listen(socket));
        QVERIFY(contentsOf(u"/proc/net/unix"_s).contains(socket.toUtf8()));
        qputenv("BUILDERS_OWN", "1");
        putFile(m_system.filePath(u"usr/bin/look-around"_s),
                contentsOf(sourcePath(u"tests/builder/look-around.sh"_s)));
        VERIFY_EXIT(
            build(u"bash /usr/bin/look-around %1 %2 %3 builder_test"_s.arg(
                QString::number(service.serverPort()), socket, shellQuote(m_account.path(u"gift"_s)))),
            0);
        qunsetenv("BUILDERS_OWN");
        QCOMPARE(result(), built() + "1\n");
        QVERIFY(!service.waitForNewConnection());
    }

    void startsManyContainersAtOnce()
    {
        const JobRecord record = JobStore().list().jobs.last().record;
        const auto countNetworks = [&record] {
            QByteArray counts;
            for (int round = 0; round < 15; ++round) {
                const auto output = insideCopy(std::make_unique<LocalConnection>(), record)
                                        ->run({"grep -c tap0 /proc/net/dev"}, {});
                counts += output ? output->out.trimmed() : output.error().message.toUtf8();
            }
            return counts;
        };
        std::array<std::future<QByteArray>, 6> runs;
        std::ranges::generate(runs, [&] { return std::async(std::launch::async, countNetworks); });
        for (std::future<QByteArray>& run : runs) {
            QCOMPARE(run.get(), QByteArray(15, '1'));
        }
    }

    void carriesOnAfterAKillWithTheBoardOff()
    {
        const ProgramRun started = build(waitAtGate.toString(), {u"--install"_s, u"--detach"_s});
        VERIFY_EXIT(started, 0);
        const Job job = newestJob();
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(jobFolderOnBuilder(job.record) + u"/build/waiting"_s),
                                 patienceMs);
        m_board->stop();
        for (const pid_t container : containersOf(job)) {
            ::kill(container, SIGKILL);
        }
        const ProgramRun found = runJetwright({u"attach"_s, job.record.id});
        VERIFY_EXIT(found, 1);
        QCOMPARE(newestJob().history.state, JobState::Interrupted);

        putFile(jobFolderOnBuilder(job.record) + u"/gate"_s, {});
        QProcess follower;
        startJetwright(follower, {u"resume"_s, job.record.id, u"--yes"_s});
        QTRY_COMPARE_WITH_TIMEOUT(newestJob().history.awaitedLeg, Leg::Installing, patienceMs);
        follower.kill();
        follower.waitForFinished();
        m_board->start();
        VERIFY_EXIT(runJetwright({u"attach"_s, job.record.id}), 0);
        QCOMPARE(installed(), "installed on the board\n" + built() + "begun\ninside\n");
    }

    void rebuildsWhatHasChanged()
    {
        VERIFY_EXIT(build(u"false"_s, {u"--install"_s}), 1);
        QCOMPARE(newestJob().history.stateOf(u"work"_s), StageState::Failed);
        const QString zip = m_account.path(u"debug.zip"_s);
        VERIFY_EXIT(runJetwright({u"bundle"_s, newestJob().record.id, u"--out"_s, zip}), 0);
        QProcess unzip;
        unzip.start(u"unzip"_s, {u"-p"_s, zip, u"tool-logs/01-starts"_s});
        QCOMPARE(finish(unzip).out, "begun\n");
        VERIFY_EXIT(
            runJetwright({u"resume"_s, newestJob().record.id, u"--yes"_s, u"--set"_s, u"WORK=echo mended"_s}),
            0);
        QCOMPARE(installed(), "installed on the board\n" + built() + "mended\ninside\n");
    }

    void saysThatAMissingPackageBelongsOnTheBoard()
    {
        // What the work itself prints goes into the result, and not the log.
        const ProgramRun run =
            build(u"trap 'echo a.c:1:10: fatal error: jpeglib.h: No such file or directory; exit 1' EXIT"_s);
        VERIFY_EXIT(run, 1);
        VERIFY_CONTAINS(run.err, "packages must be installed on the board");
    }

    void isCancelledOnTheBuilderAndBetweenMachines()
    {
        VERIFY_EXIT(build(waitAtGate.toString(), {u"--install"_s, u"--detach"_s}), 0);
        const Job job = newestJob();
        const QString id = job.record.id;
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(jobFolderOnBuilder(job.record) + u"/build/waiting"_s),
                                 patienceMs);
        const QString copy = placeOnBuilder(job.record).section(u'/', -1);
        const ProgramRun refused = runJetwright({u"builder"_s, u"local"_s, u"--remove"_s, copy});
        VERIFY_CONTAINS(refused.err, "still needs that copy");
        VERIFY_EXIT(runJetwright({u"cancel"_s, id}), 0);
        QCOMPARE(newestJob().history.state, JobState::Cancelled);
        QTRY_VERIFY_WITH_TIMEOUT(containersOf(job).isEmpty(), patienceMs);

        putFile(jobFolderOnBuilder(job.record) + u"/gate"_s, {});
        m_board->stop();
        QProcess follower;
        startJetwright(follower, {u"resume"_s, id, u"--yes"_s});
        QTRY_COMPARE_WITH_TIMEOUT(newestJob().history.awaitedLeg, Leg::Installing, patienceMs);
        VERIFY_EXIT(runJetwright({u"cancel"_s, id}), 0);
        VERIFY_EXIT(finish(follower), 1);
        QCOMPARE(newestJob().history.state, JobState::Cancelled);
        m_board->start();
        QCOMPARE(installed(), "");

        VERIFY_EXIT(runJetwright({u"delete"_s, id, u"--yes"_s}), 0);
        QVERIFY(!QFile::exists(jobFolderOnBuilder(job.record)));
        QVERIFY(!QFile::exists(job.record.boardFolder));
    }

    void plansEachStageForItsMachine()
    {
        const ProgramRun run = runJetwright(
            {u"plan"_s, u"tensorflow"_s, u"--build-on"_s, u"local"_s, u"--json"_s, u"--facts"_s, u"-"_s},
            R"({"module": "Orin Nano 8GB", "arch": "aarch64", "l4t": "36.4.3", "cuda": "12.6.68",
                "nvcc": "/usr/local/cuda/bin/nvcc", "cudnn": "9.3.0", "python": "3.10.12", "gcc": "11.4.0", "packages": ["bash"]})");
        const QJsonObject plan = run.json().object();
        QStringList machines;
        for (const auto& stage : plan[u"stages"].toArray()) {
            machines += stage.toObject()[u"on"].toString();
        }
        QCOMPARE(machines.first(), u"board"_s);
        QCOMPARE(machines.count(u"builder"_s), plan[u"stages"].toArray().size() - 1);
        QCOMPARE(plan[u"install_stages"][0][u"on"].toString(), u"board"_s);
        VERIFY_CONTAINS(run.out, "The board lacks rsync.");
        if (QSysInfo::currentCpuArchitecture() == u"x86_64") {
            VERIFY_CONTAINS(run.out, "jammy/pool/main/c/cuda-nvcc/cuda-nvvm-12-6_12.6.68-1_amd64.deb");
            QCOMPARE(plan[u"variables"][u"BAZEL_ASSET"].toString(), u"linux-x86_64"_s);
            VERIFY_CONTAINS(run.out, "jw_cover_clang clang clang-twin");
        }
    }

    void namesWhatStandsInTheWayAndOffersTheBoard()
    {
        const ProgramRun full = build(u"true"_s, {u"--set"_s, u"HUGE=1"_s});
        VERIFY_EXIT(full, 1);
        VERIFY_CONTAINS(full.err, "Free some space there, or build on the board.");

        QProcess forbidden;
        forbidden.start(u"unshare"_s,
                        {u"--user"_s, u"--map-root-user"_s, u"sh"_s, u"-c"_s,
                         uR"(echo 0 >/proc/sys/user/max_user_namespaces && exec "$0" builder local)"_s,
                         binaryPath(u"bin/jetwright"_s)});
        const ProgramRun run = finish(forbidden);
        VERIFY_EXIT(run, 1);
        VERIFY_CONTAINS(run.out, "does not let you make a container");
        VERIFY_CONTAINS(run.out, "build on the board");
    }

    void refusesACopyThatDoesNotFit()
    {
        QProcess small;
        small.start(
            u"unshare"_s,
            QStringList{
                u"--user"_s, u"--map-root-user"_s, u"--mount"_s, u"sh"_s, u"-c"_s,
                uR"(mkdir -p ~/.jetwright/builder && mount -t tmpfs -o size=4m none ~/.jetwright/builder && exec "$0" "$@")"_s,
                binaryPath(u"bin/jetwright"_s)} +
                command(u"build"_s, u"true"_s, {u"--yes"_s}));
        const ProgramRun run = finish(small);
        VERIFY_EXIT(run, 1);
        VERIFY_CONTAINS(run.err, "The copy of the board's system and the build need ");
        VERIFY_EXIT(runJetwright({u"cancel"_s, newestJob().record.id}), 0);
    }

    void goesToTheBoardAfterAFailedSelfTest()
    {
        putFile(m_system.filePath(u"usr/bin/gcc"_s), "#!/bin/sh\necho 'Segmentation fault' >&2; exit 139\n",
                true);
        const ProgramRun run = build(u"true"_s, {u"--install"_s});
        VERIFY_EXIT(run, 1);
        VERIFY_CONTAINS(run.err, "do not run soundly on this computer. Segmentation fault");
        const QString id = newestJob().record.id;
        VERIFY_CONTAINS(run.err, "jetwright resume " + id.toUtf8() + " --on-board");
        VERIFY_EXIT(runJetwright({u"resume"_s, id, u"--on-board"_s, u"--yes"_s}), 0);
        QCOMPARE(installed(), "installed on the board\nbuilt on the board\na gift\ninside\n");
        QCOMPARE(result(), "built on the board\na gift\n");
    }

    void takesTheQuickerMachineInTheWindow()
    {
        if (QSysInfo::currentCpuArchitecture() != u"x86_64") {
            QSKIP("An arm64 builder does not count as quicker than a board with the same cores.");
        }
        putFile(userRecipeFolder() + u"/errand.toml"_s,
                contentsOf(sourcePath(u"tests/builder/errand.toml"_s)));
        WizardDriver user;
        VERIFY_OK(user.connectTo(m_board->address()));
        VERIFY_OK(user.chooseRecipe(u"errand"_s));
        VERIFY_OK(user.setValue(u"GIFT"_s, m_account.path(u"gift"_s)));
        VERIFY_OK(user.setValue(u"WORK"_s, u": not in the library yet"_s));
        VERIFY_OK(user.nextTo(u"review"_s));
        VERIFY_OK(user.waitForText(u"The copy takes"_s));
        QVERIFY(user.find<QAbstractButton>(u"buildOnPc"_s)->isChecked());
        VERIFY_CONTAINS(user.reads(u"buildOnBoard"_s), u"On the board, about 15 hours"_s);
        user.look(u"builder-review"_s);

        const QString place = placeOnBuilder(JobStore().list().jobs.last().record);
        VERIFY_OK(user.click(u"removeCopy"_s));
        VERIFY_OK(user.click(u"accept"_s));
        VERIFY_OK(user.waitForText(u"Making the copy takes"_s));
        QVERIFY(!QFile::exists(place));

        QDir(m_account.path(u"out"_s)).removeRecursively();
        // The copy waits for this lock.
        putFile(place + u"/lock"_s, {});
        QFile lock(place + u"/lock"_s);
        QVERIFY(lock.open(QIODevice::ReadOnly) && ::flock(lock.handle(), LOCK_EX) == 0);
        VERIFY_OK(user.startBuild(m_account.path(u"out"_s)));
        VERIFY_OK(user.waitForText(u"Looking at the board's system"_s));
        VERIFY_CONTAINS(user.reads(u"monitorTitle"_s), u"built on this computer"_s);
        user.look(u"builder-monitor"_s);
        ::flock(lock.handle(), LOCK_UN);
        VERIFY_OK(user.awaitResult());
        QCOMPARE(result(), built());
    }

    void offersTheBoardInTheMonitor()
    {
        putFile(m_system.filePath(u"usr/bin/gcc"_s), "#!/bin/sh\nexit 139\n", true);
        VERIFY_EXIT(build(u"echo after all"_s), 1);
        WizardDriver user;
        VERIFY_OK(user.click(u"build_%1/openBuild"_s.arg(newestJob().record.id)));
        VERIFY_OK(user.waitForText(u"do not run soundly"_s));
        user.look(u"builder-stuck"_s);
        VERIFY_OK(user.click(u"toBoard"_s));
        VERIFY_OK(user.awaitResult());
        QCOMPARE(result(), "built on the board\na gift\nafter all\n");
    }
};

JETWRIGHT_TEST_MAIN(BuilderTest)
#include "builder_test.moc"
