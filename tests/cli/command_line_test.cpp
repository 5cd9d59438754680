#include "tests/cli/program_run.h"
#include "tests/job/rig/job_rig.h"
#include "tests/support/test_main.h"

#include <QDirIterator>
#include <QJsonArray>

using namespace jetwright;
using namespace jetwright::test;

namespace {

QString stateOf(const QString& id)
{
    const QJsonArray jobs = runJetwright({u"jobs"_s, u"--json"_s}).json().array();
    for (const QJsonValue job : jobs) {
        if (job[u"id"] == id) {
            return job[u"state"].toString();
        }
    }
    return {};
}

} // namespace

/// The contract of the command line, against the real program.
class CommandLineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void badUsageNamesItsCause_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QByteArray>("said");
        QTest::newRow("no display") << QString() << QByteArray("jetwright build hello-wheel --on practice");
        QTest::newRow("command") << u"biuld"_s << QByteArray("\"build\"");
        QTest::newRow("option") << u"build hello-wheel --detatch"_s << QByteArray("--detach");
        QTest::newRow("argument") << u"probe"_s << QByteArray("TARGET");
        QTest::newRow("extra") << u"jobs now"_s << QByteArray("\"now\"");
        QTest::newRow("board") << u"build hello-wheel"_s << QByteArray("--on");
        QTest::newRow("recipe") << u"plan hello-weel --on local"_s << QByteArray("hello-wheel");
        QTest::newRow("variable") << u"plan hello-wheel --on local --set GRETING=x"_s
                                  << QByteArray("GREETING");
        QTest::newRow("facts") << u"plan hello-wheel --facts /no/such.json"_s << QByteArray("/no/such.json");
        QTest::newRow("out") << u"build hello-wheel --on local --out /dev/null/x"_s
                             << QByteArray("/dev/null");
        QTest::newRow("job") << u"logs ../nothing"_s << QByteArray("no job");
    }

    void badUsageNamesItsCause()
    {
        QFETCH(QString, words);
        QFETCH(QByteArray, said);
        const ProgramRun run = runJetwright(words.split(u' ', Qt::SkipEmptyParts));
        VERIFY_EXIT(run, 2);
        VERIFY_CONTAINS(run.err, said);
        QCOMPARE(run.out, "");
    }

    void helpAndVersionNeedNoDisplay()
    {
        QCOMPARE(runJetwright({u"--version"_s}).line(), u"jetwright "_s + programVersion());
        VERIFY_CONTAINS(runJetwright({u"--help"_s}).out, "jetwright attach JOB");
        const ProgramRun help = runJetwright({u"build"_s, u"--help"_s});
        VERIFY_EXIT(help, 0);
        VERIFY_CONTAINS(help.out, "--work-dir DIR");
        QCOMPARE(runJetwright({u"recipes"_s, u"--json"_s}).json()[0][u"id"].toString(), u"yolo"_s);
    }

    void whatProbePrintsIsWhatPlanReads()
    {
        const ProgramRun probed = runJetwright({u"probe"_s, u"practice"_s, u"--json"_s});
        VERIFY_EXIT(probed, 0);
        QVERIFY(probed.json()[u"cores"].toInt() > 0);
        putFile(path(u"facts.json"_s), probed.out);
        putFile(path(u"values.env"_s), "\xEF\xBB\xBF"
                                       "export GREETING=\"from a file\"\r\nEXTRA=$(boom)\r\n");
        const ProgramRun planned = runJetwright({u"plan"_s, m_recipe, u"--facts"_s, path(u"facts.json"_s),
                                                 u"--env-file"_s, path(u"values.env"_s), u"--json"_s});
        VERIFY_EXIT(planned, 0);
        const QJsonDocument plan = planned.json();
        QCOMPARE(plan[u"variables"][u"GREETING"].toString(), u"from a file"_s);
        QCOMPARE(plan[u"stages"][0][u"id"].toString(), u"first"_s);
        VERIFY_CONTAINS(plan[u"stages"][1][u"run"].toString(), u"mkdir -p dist"_s);
        QVERIFY(plan[u"checks"].isArray());
    }

    void aResultThatIsLostIsAFailure()
    {
        const auto recipesInto = [](const QString& redirection) {
            QProcess shell;
            shell.start(u"bash"_s,
                        {u"-c"_s, u"\"$0\" recipes --json "_s + redirection, binaryPath(u"bin/jetwright"_s)});
            return finish(shell);
        };
        const ProgramRun full = recipesInto(u">/dev/full"_s);
        VERIFY_EXIT(full, 1);
        VERIFY_CONTAINS(full.err, "stdout");
        VERIFY_EXIT(recipesInto(u">&-"_s), 0);
    }

    void aDashReadsStdin()
    {
        const ProgramRun run =
            runJetwright({u"plan"_s, m_recipe, u"--on"_s, u"local"_s, u"--env-file"_s, u"-"_s, u"--json"_s},
                         "GREETING=piped");
        VERIFY_EXIT(run, 0);
        QCOMPARE(run.json()[u"variables"][u"GREETING"].toString(), u"piped"_s);
    }

    void aBlockerStopsABuildDespiteYes()
    {
        putFile(path(u"huge.toml"_s), contentsOf(m_recipe) + "[[require]]\ndisk_mb = 90000000\n");
        const ProgramRun run =
            runJetwright({u"build"_s, path(u"huge.toml"_s), u"--on"_s, u"local"_s, u"--yes"_s, u"--json"_s});
        VERIFY_EXIT(run, 1);
        QCOMPARE(run.json()[u"checks"][0][u"level"].toString(), u"blocker"_s);
        QVERIFY(JobStore().list().jobs.isEmpty());
    }

    void aRecipeFromOutsideShowsItsCommandsFirst()
    {
        const ProgramRun run = runJetwright({u"build"_s, m_recipe, u"--on"_s, u"local"_s});
        VERIFY_EXIT(run, 2);
        VERIFY_CONTAINS(run.err, "mkdir -p dist");
        VERIFY_CONTAINS(run.err, "--yes");
        QVERIFY(JobStore().list().jobs.isEmpty());
    }

    void aFailureKeepsItsSecretsAndOddNamesComeHome()
    {
        const QString recipe = sourcePath(u"tests/cli/odd.toml"_s);
        const ProgramRun failed = runJetwright({u"build"_s, recipe, u"--on"_s, u"local"_s, u"--yes"_s,
                                                u"--json"_s, u"--set"_s, u"MY_TOKEN=s3cr3tvalue"_s});
        VERIFY_EXIT(failed, 1);
        VERIFY_CONTAINS(failed.err, "fatal: refused *");
        QVERIFY(!failed.out.contains("s3cr3tvalue") && !failed.err.contains("s3cr3tvalue"));
        const QString id = failed.json()[u"id"].toString();
        VERIFY_EXIT(
            runJetwright({u"resume"_s, id, u"--set"_s, u"MY_TOKEN=good"_s, u"--out"_s, path(u"odd"_s)}), 0);
        QCOMPARE(QDir(path(u"odd"_s)).entryList(QDir::Files), (QStringList{u"a_b"_s, u"c_d"_s}));
    }

    void thePracticeBuildLeavesAWheelThatInstalls()
    {
        const ProgramRun built = runJetwright({u"build"_s, u"hello-wheel"_s, u"--on"_s, u"practice"_s,
                                               u"--out"_s, path(u"wheels"_s), u"--set"_s,
                                               u"GREETING=it's \"me\""_s, u"--set"_s, u"WORK_SECONDS=0"_s});
        VERIFY_EXIT(built, 0);
        QVERIFY(built.line().startsWith(path(u"wheels/"_s)) && built.line().endsWith(u".whl"_s));
        QProcess python;
        const QString script = u"python3 -m venv \"$0\"; \"$0/bin/pip\" -q install --no-index \"$1\"; "
                               "\"$0/bin/python\" -c 'import hello_wheel; print(hello_wheel.GREETING)'"_s;
        python.start(u"bash"_s, {u"-ec"_s, script, path(u"venv"_s), built.line()});
        const ProgramRun imported = finish(python);
        VERIFY_EXIT(imported, 0);
        QCOMPARE(imported.line(), u"it's \"me\""_s);
    }

    void aDetachedPracticeJobIsFoundCancelledAndResumed()
    {
        const ProgramRun started = runJetwright({u"build"_s, m_recipe, u"--on"_s, u"practice"_s,
                                                 u"--detach"_s, u"--yes"_s, u"--set"_s, u"GREETING=wait"_s});
        VERIFY_EXIT(started, 0);
        const QString id = started.line();
        QTRY_COMPARE_WITH_TIMEOUT(runJetwright({u"logs"_s, id, u"--stage"_s, u"second"_s}).out, "wait\n",
                                  120000);
        QCOMPARE(stateOf(id), u"running"_s);
        VERIFY_EXIT(runJetwright({u"pull"_s, id, u"--out"_s, path(u"out"_s)}), 1);
        VERIFY_EXIT(runJetwright({u"delete"_s, id, u"--yes"_s, u"--json"_s}), 1);
        VERIFY_EXIT(runJetwright({u"cancel"_s, id}), 0);
        QCOMPARE(stateOf(id), u"cancelled"_s);
        VERIFY_EXIT(runJetwright({u"attach"_s, id}), 1);

        const ProgramRun failed =
            runJetwright({u"resume"_s, id, u"--set"_s, u"GREETING=fail"_s, u"--json"_s});
        VERIFY_EXIT(failed, 1);
        QCOMPARE(failed.json()[u"stages"][1][u"exit_code"].toInt(), 1);
        VERIFY_EXIT(
            runJetwright({u"resume"_s, id, u"--set"_s, u"GREETING=good"_s, u"--out"_s, path(u"out"_s)}), 0);
        QCOMPARE(runJetwright({u"logs"_s, id}).out, "one\r\033[31m\xffwait\n"
                                                    "fail\ngood\n");

        putFile(path(u"other/a.txt"_s), "mine");
        const ProgramRun pulled = runJetwright({u"pull"_s, id.chopped(2), u"--out"_s, path(u"other"_s)});
        VERIFY_EXIT(pulled, 0);
        QCOMPARE(contentsOf(pulled.line()), "good\n");
        QCOMPARE(contentsOf(path(u"other/a.txt"_s)), "mine");
        VERIFY_EXIT(runJetwright({u"delete"_s, id, u"--yes"_s}), 0);
        QCOMPARE(stateOf(id), QString());
    }

    void trustAndLoginFaultsExitWithThreeAndNoPasswordIsStored()
    {
        const QByteArray password = "c0rrect h0rse";
        SshServer server({.password = QString::fromUtf8(password)});
        const QStringList build = QStringList{u"build"_s, m_recipe,
                                              u"--yes"_s, u"--password-stdin"_s,
                                              u"--out"_s, path(u"by-password"_s)} +
                                  flagsFor(server.address());
        QStringList untrusting = build;
        untrusting.removeOne(u"--accept-new-host-key"_s);
        VERIFY_EXIT(runJetwright(untrusting, password), 3);
        VERIFY_EXIT(runJetwright(build, "wrong\n"), 3);
        VERIFY_EXIT(runJetwright(build, password + "\r\n"), 0);
        for (const QString& folder : {QDir::homePath(), dataFolder(), server.home()}) {
            for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString file = files.next();
                QVERIFY2(!contentsOf(file).contains(password), qPrintable(file));
            }
        }
        server.reflash();
        VERIFY_EXIT(runJetwright(build, password), 3);
        server.stop();
        VERIFY_EXIT(runJetwright(build, password), 3);
    }

private:
    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }

    QTemporaryDir m_folder;
    QString m_recipe = sourcePath(u"tests/cli/example.toml"_s);
};

JETWRIGHT_TEST_MAIN(CommandLineTest)
#include "command_line_test.moc"
