// The library through the real program, real sshds and real pip.

#include "tests/cli/program_run.h"
#include "tests/library/stand_in_board.h"
#include "tests/support/test_main.h"
#include "workers/core/sha256.h"
#include "workers/ssh/saved_boards.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonObject>

using namespace jetwright;
using test::ProgramRun;
using test::runJetwright;

namespace {

const char* const gitRecipe = R"(format = 1
id = 'from-git'
title = 'From git'
artifacts = ['note.txt']
variable = [{ name = 'REPOSITORY' }]
install = [{ id = 'check', run = 'echo "The note is wrong."; false' }]
[[stage]]
id = 'fetch'
step = [{ checkout = '${REPOSITORY}', ref = 'old', into = 'tidied' }]
run = 'git clone -q "$REPOSITORY" cloned; cp tidied/note.txt .; rm -rf tidied'
)";

ProgramRun shell(const QString& script, const QString& folder)
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(u"bash"_s, {u"-ec"_s, script});
    return test::finish(process);
}

QJsonArray entries()
{
    return runJetwright({u"library"_s, u"--json"_s}).json()[u"entries"].toArray();
}

} // namespace

class LibraryCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    test::SshServer m_first;
    QString m_entry;

    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }

    [[nodiscard]] QStringList hello(const QString& command, const QString& greeting) const
    {
        return QStringList{command,    u"hello-wheel"_s,    u"--set"_s, u"GREETING="_s + greeting,
                           u"--set"_s, u"WORK_SECONDS=0"_s, u"--set"_s, u"UPLOAD_TOKEN=tiger-lily-42"_s,
                           u"--json"_s} +
               test::flagsFor(m_first.address());
    }

    /// Installs into a real venv with no other source of packages, and prints the wheel's greeting.
    [[nodiscard]] ProgramRun greetingFrom(const QString& pipOptions) const
    {
        return shell(u"[ -d venv ] || python3 -m venv venv\n"
                     "PIP_CONFIG_FILE=/dev/null venv/bin/pip --isolated --disable-pip-version-check install "
                     "--force-reinstall %1 Hello.Wheel >&2\n"
                     "venv/bin/python -c 'import hello_wheel; print(hello_wheel.GREETING)'"_s.arg(pipOptions),
                     m_folder.path());
    }

private Q_SLOTS:
    void initTestCase() { qputenv("no_proxy", "*"); }

    void explainsAnEmptyLibrary()
    {
        const ProgramRun run = runJetwright({u"library"_s});
        VERIFY_EXIT(run, 0);
        VERIFY_CONTAINS(run.err, "kept here");
        VERIFY_EXIT(runJetwright({u"library"_s, u"export"_s, u"--out"_s, path(u"none"_s)}), 2);
        VERIFY_EXIT(runJetwright({u"library"_s, u"show"_s, u"nothing"_s}), 2);
    }

    void keepsABuildBeyondItsJobAndOutputFolder()
    {
        const ProgramRun built = runJetwright(hello(u"build"_s, u"first"_s) << u"--out"_s << path(u"out"_s));
        VERIFY_EXIT(built, 0);
        const QString job = built.json()[u"id"].toString();
        const QString sha256 = Sha256::of(test::contentsOf(built.json()[u"files"][0].toString()));
        // Two programs at once.
        QProcess other;
        test::startJetwright(other, {u"pull"_s, job, u"--out"_s, path(u"out/a"_s)});
        VERIFY_EXIT(runJetwright({u"pull"_s, job, u"--out"_s, path(u"out/b"_s)}), 0);
        VERIFY_EXIT(test::finish(other), 0);
        VERIFY_EXIT(runJetwright({u"delete"_s, job, u"--yes"_s}), 0);
        QVERIFY(QDir(path(u"out"_s)).removeRecursively());

        QCOMPARE(entries().size(), 1);
        const ProgramRun shown = runJetwright({u"library"_s, u"show"_s, u"hello"_s, u"--json"_s});
        VERIFY_EXIT(shown, 0);
        const QJsonDocument entry = shown.json();
        m_entry = entry[u"id"].toString();
        QCOMPARE(built.json()[u"library_entry"].toString(), m_entry);
        QCOMPARE(entry[u"state"].toString(), u"checked"_s);
        QCOMPARE(entry[u"variables"][u"GREETING"].toString(), u"first"_s);
        QCOMPARE(Sha256::of(test::contentsOf(entry[u"files"][0][u"path"].toString())), sha256);
        QVERIFY(!shown.out.contains("tiger-lily"));
    }

    void guidesToItsCommands()
    {
        VERIFY_CONTAINS(runJetwright({u"library"_s, u"--help"_s}).out, QByteArray("library install ENTRY"));
        VERIFY_CONTAINS(runJetwright({u"library"_s, u"list"_s}).out, m_entry.toUtf8());
        const ProgramRun typo = runJetwright({u"library"_s, u"instal"_s, m_entry, u"--on"_s, u"local"_s});
        VERIFY_EXIT(typo, 2);
        VERIFY_CONTAINS(typo.err, QByteArray("Did you mean \"library install\"?"));
    }

    void mentionsAMatchAndNothingElse()
    {
        const ProgramRun same = runJetwright(hello(u"plan"_s, u"first"_s) << u"--set"_s << u"JOBS=7"_s);
        QCOMPARE(same.json()[u"library_match"].toString(), m_entry);
        VERIFY_CONTAINS(same.err, "jetwright library install " + m_entry.toUtf8());
        QVERIFY(runJetwright(hello(u"plan"_s, u"second"_s)).json()[u"library_match"].isNull());
    }

    void installsOnSeveralBoardsAndRefusesTheOneThatDiffers()
    {
        const test::SshServer second;
        const test::SshServer nano(test::lookingLike(u"nano-jp46"_s));
        VERIFY_OK(saveBoard({u"nano"_s, nano.address()}));
        VERIFY_OK(saveBoard({u"second"_s, second.address()}));
        VERIFY_OK(saveBoard({u"first"_s, m_first.address()}));
        const ProgramRun run = runJetwright(
            {u"library"_s, u"install"_s, m_entry, u"--all-saved"_s, u"--accept-new-host-key"_s, u"--json"_s});
        VERIFY_EXIT(run, 1);
        const QJsonDocument boards = run.json();
        for (const int index : {0, 1}) {
            QVERIFY2(boards[index][u"state"].toString() == u"installed", run.out.constData());
            VERIFY_CONTAINS(boards[index][u"output"].toString(), u"first"_s);
        }
        QCOMPARE(boards[2][u"state"].toString(), u"refused"_s);
        VERIFY_CONTAINS(boards[2][u"error"].toString(), u", and this board has "_s);
        VERIFY_CONTAINS(boards[2][u"next_step"].toString(), u"Build it on this board"_s);
        QVERIFY(!QFile::exists(nano.home() + u"/.jetwright"_s));
        QCOMPARE(entries().at(0)[u"installs"].toArray().size(), 2);
        QCOMPARE(entries().at(0)[u"state"].toString(), u"installed"_s);
    }

    void exportsForPipInBothWays()
    {
        VERIFY_EXIT(runJetwright(hello(u"build"_s, u"second"_s) << u"--out"_s << path(u"out"_s)), 0);
        const QString folder = path(u"my wheels"_s);
        test::putFile(folder + u"/index.html"_s, "mine");
        const QStringList command{u"library"_s, u"export"_s, u"--out"_s, folder, u"--json"_s};
        const ProgramRun run = runJetwright(command);
        VERIFY_EXIT(run, 0);
        QCOMPARE(runJetwright(command).out, run.out);
        QCOMPARE(test::contentsOf(folder + u"/index.html"_s), "mine");
        for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();) {
            QVERIFY(!test::contentsOf(files.next()).contains("tiger-lily"));
        }

        const QString index = u"--index-url "_s + run.json()[u"index_url"].toString();
        const ProgramRun fromIndex = greetingFrom(index);
        VERIFY_EXIT(fromIndex, 0);
        QCOMPARE(fromIndex.line(), u"second"_s);
        const QJsonValue older = run.json()[u"files"][1];
        QVERIFY(older[u"set_apart"].toBool());
        const QString apart = QFileInfo(older[u"path"].toString()).path();
        QCOMPARE(greetingFrom(u"--no-index --find-links "_s + shellQuote(apart)).line(), u"first"_s);
        QCOMPARE(greetingFrom(u"--no-index --find-links "_s + shellQuote(folder)).line(), u"second"_s);

        // The index's hash makes pip refuse another file under that name.
        test::putFile(run.json()[u"files"][0][u"path"].toString(),
                      test::contentsOf(older[u"path"].toString()));
        VERIFY_CONTAINS(greetingFrom(index).err, "DO NOT MATCH THE HASHES");
    }

    void leavesSomeoneElsesIndexAlone()
    {
        const QString page = path(u"theirs/simple/index.html"_s);
        test::putFile(page, "theirs");
        const ProgramRun run = runJetwright({u"library"_s, u"export"_s, u"--out"_s, path(u"theirs"_s)});
        VERIFY_EXIT(run, 1);
        VERIFY_CONTAINS(run.err, page.toUtf8());
        QCOMPARE(test::contentsOf(page), "theirs");
        QVERIFY(QDir(path(u"theirs"_s)).entryList(QDir::Files).isEmpty());
    }

    void recordsTheCommitsCheckedOutAndAFailedCheck()
    {
        const ProgramRun commits = shell(u"git init -q source; cd source\n"
                                         "git config user.name Test; git config user.email test@example.org\n"
                                         "echo old >note.txt; git add .; git commit -qm old; git tag old\n"
                                         "echo new >note.txt; git commit -qam new; git rev-parse old HEAD"_s,
                                         m_folder.path());
        VERIFY_EXIT(commits, 0);
        test::putFile(path(u"from-git.toml"_s), gitRecipe);
        const ProgramRun started =
            runJetwright(QStringList{u"build"_s, path(u"from-git.toml"_s), u"--yes"_s, u"--detach"_s,
                                     u"--set"_s, u"REPOSITORY="_s + path(u"source"_s)} +
                         test::flagsFor(m_first.address()));
        VERIFY_EXIT(runJetwright({u"attach"_s, started.line(), u"--out"_s, path(u"out"_s)}), 0);
        const QJsonValue sources = entries().at(0)[u"sources"];
        QCOMPARE(sources[0][u"commit"].toString() + u'\n' + sources[1][u"commit"].toString(), commits.line());
        QCOMPARE(sources[0][u"ref"].toString(), u"old"_s);
        QCOMPARE(sources[1][u"folder"].toString(), u"cloned"_s);

        const ProgramRun failed =
            runJetwright({u"library"_s, u"install"_s, u"from-git"_s, u"--on"_s, u"first"_s});
        VERIFY_EXIT(failed, 1);
        VERIFY_CONTAINS(failed.out, "The note is wrong.");
        QCOMPARE(entries().at(0)[u"state"].toString(), u"install-failed"_s);
    }

    void removesOnlyWhenTold()
    {
        VERIFY_EXIT(runJetwright({u"library"_s, u"remove"_s, m_entry}), 2);
        QCOMPARE(entries().size(), 3);
        const ProgramRun run = runJetwright({u"library"_s, u"remove"_s, m_entry, u"--yes"_s, u"--json"_s});
        VERIFY_EXIT(run, 0);
        QVERIFY(run.json()[u"freed"].toInteger() > 0);
        QCOMPARE(entries().size(), 2);
    }
};

JETWRIGHT_TEST_MAIN(LibraryCommandsTest)
#include "library_commands_test.moc"
