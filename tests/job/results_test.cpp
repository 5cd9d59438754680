#include "tests/job/rig/job_rig.h"
#include "tests/support/agreeing.h"
#include "tests/support/test_main.h"
#include "workers/job/kept_results.h"
#include "workers/session/library_install.h"

#include <QDir>
#include <QProcess>

using namespace jetwright;
using namespace jetwright::test;

namespace {

const QString oneResult = uR"(artifacts = ["result"]
    variable = [{name = "WORD", default = "old"}]
    stage = [{id = "make", run = 'echo "$WORD" >result'}])"_s;

Result<QStringList> pull(const JobRig& rig, const QString& id, const FollowObserver& observer = {})
{
    return pullJob(rig.services(), id, rig.path(u"out"_s), {}, observer, {});
}

} // namespace

/// All that a build made comes home, or the pull says why not.
class ResultsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void foldersRunBitsAndAnyNameComeHome();
    void aListThatWasCutOffIsNoResult();
    void aResultIsNotFiledUnderValuesThatDidNotBuildIt();
    void aResultIsFiledUnderTheCudaThatBuiltIt();
    void theLibraryInstallsManyFilesWithTheirRunBits();
    void aPullRetriesAtItsStart();
    void deletingFetchesWhatWasNeverFetched();
};

void ResultsTest::foldersRunBitsAndAnyNameComeHome()
{
    const JobRig rig;
    const Job job = rig.run(uR"(artifacts = ["dist/*", "tree/**"]
        [[stage]]
        id = "make"
        run = '''mkdir -p dist/{headers/deep,empty} tree/sub; echo header >dist/headers/deep/a.h; echo leaf >tree/sub/leaf
        install -m 755 /dev/null dist/tool; echo old >dist/caf$'\xe9'; echo new >dist/café''')"_s);
    VERIFY_OK(pull(rig, job.record.id));
    const QDir out(rig.path(u"out"_s));
    QCOMPARE(out.entryList(QDir::Files).join(u' '), u"caf%E9 café headers.tar leaf tool"_s);
    QCOMPARE(out.entryList(QDir::Files | QDir::Executable), QStringList{u"tool"_s});
    QCOMPARE(contentsOf(out.filePath(u"caf%E9"_s)), "old\n");
    QCOMPARE(QProcess::execute(u"tar"_s, {u"-xf"_s, out.filePath(u"headers.tar"_s), u"-C"_s, out.path()}), 0);
    QCOMPARE(contentsOf(out.filePath(u"headers/deep/a.h"_s)), "header\n");
}

void ResultsTest::aListThatWasCutOffIsNoResult()
{
    const JobRig rig;
    putFile(rig.path(u"bin/stat"_s),
            "#!/bin/sh\ncase $3 in */artifacts/b) mkdir \"$RIG/ready\" && sleep 600 ;; esac\n"
            "exec /usr/bin/stat \"$@\"\n",
            true);
    const QString id = rig.start(rig.recordFor(uR"(artifacts = ["*"]
            stage = [{id = "make", run = "touch a b c"}])"_s));
    QVERIFY(rig.waitFor(u"ready"_s));
    rig.killAll(id);
    QCOMPARE(rig.follow(id).history.state, JobState::Interrupted);
    VERIFY_FAILS(pull(rig, id), Cause::CommandFailed);
    QCOMPARE(stagesTried(rig.resume(id)), u"make"_s);
    QCOMPARE(pull(rig, id)->size(), 3);
}

void ResultsTest::aResultIsNotFiledUnderValuesThatDidNotBuildIt()
{
    const JobRig rig;
    const QString id = rig.run(oneResult).record.id;
    // What is on this computer if the program is killed as it starts the resume.
    const Result<Proposal> proposal =
        Proposal::toResume(rig.services(), id, {.changes = {{u"WORD"_s, u"new"_s}}}, {});
    VERIFY_OK(rig.services().store.save(proposal->record()));
    VERIFY_CONTAINS(pull(rig, id).error().message, u"has not been built with them"_s);
    QCOMPARE(rig.resume(id).history.state, JobState::Succeeded);
    QCOMPARE(contentsOf(pull(rig, id)->first()), "new\n");
}

void ResultsTest::aResultIsFiledUnderTheCudaThatBuiltIt()
{
    const JobRig rig;
    const auto installCuda = [&](const QByteArray& version) {
        putFile(rig.path(u"cuda/bin/nvcc"_s),
                "#!/bin/sh\necho 'Cuda compilation tools, release 1, V" + version + "'\n", true);
    };
    installCuda("11.4.315");
    JobRecord record = rig.recordFor(uR"(artifacts = ["result"]
        require = [{cuda = true}]
        stage = [{id = "compile", run = '"$CUDA_HOME/bin/nvcc" >>result'}, {id = "pack", run = '[ -e "$RIG/go" ]'}])"_s,
                                     {{u"CUDA_HOME"_s, rig.path(u"cuda"_s)}});
    record.facts.cuda = u"12.6.68"_s;
    record.facts.nvcc = u"/usr/local/cuda/bin/nvcc"_s;
    const QString id = rig.follow(rig.start(record)).record.id;
    installCuda("11.8.89");
    putFile(rig.path(u"go"_s), {});
    QCOMPARE(rig.resume(id).history.state, JobState::Succeeded);
    installCuda("12.2.140");
    const Job job = rig.resume(id);
    QCOMPARE(contentsOf(pull(rig, id)->first()), "Cuda compilation tools, release 1, V11.8.89\n");
    QCOMPARE(libraryOf(rig.services().store).load(entryIdsOf(job).value(0))->facts.cuda, u"11.8.89"_s);
}

void ResultsTest::theLibraryInstallsManyFilesWithTheirRunBits()
{
    const JobRig rig;
    // Their names alone are more than a variable can hold.
    const Job job = rig.run(uR"(artifacts = ["**/*.bin"]
        install = [{id = "install", run = '[ $(find . -name "*.bin" -perm -u=x | wc -l) = 45 ]'}]
        [[stage]]
        id = "make"
        run = '''deep=$(printf '%0200d/' {1..16}); mkdir -p $deep; touch ${deep}{1..45}.bin; chmod +x $deep*''')"_s);
    VERIFY_OK(pull(rig, job.record.id));
    const Library library = libraryOf(rig.services().store);
    const Result<JobRecord> install =
        planInstall(library, *library.load(entryIdsOf(job).value(0)), {.address = job.record.address},
                    job.record.board, job.record.facts);
    VERIFY_OK(install);
    const Job installed = rig.follow(rig.start(*install));
    QVERIFY2(installed.history.state == JobState::Succeeded, wholeLog(installed).right(300).constData());
}

void ResultsTest::aPullRetriesAtItsStart()
{
    JobRig rig;
    const QString id = rig.run(oneResult).record.id;
    rig.relay().setDown(true);
    VERIFY_OK(pull(rig, id, {.link = [&](const LinkStatus& link) {
                       if (link.state == LinkStatus::State::Retrying) {
                           rig.relay().setDown(false);
                       }
                   }}));
}

void ResultsTest::deletingFetchesWhatWasNeverFetched()
{
    const JobRig rig;
    const QString id = rig.start(rig.recordFor(oneResult));
    const Job unseen = *rig.services().store.load(id);
    QTRY_VERIFY_WITH_TIMEOUT(!isAlive(runnerPid(unseen)), 60000);
    const Result<QStringList> fetched = deleteBuild(rig.services(), unseen, true, {});
    VERIFY_OK(fetched);
    QCOMPARE(contentsOf(fetched->value(0)), "old\n");
    QVERIFY(!QFile::exists(unseen.record.boardFolder));
}

JETWRIGHT_TEST_MAIN(ResultsTest)
#include "results_test.moc"
