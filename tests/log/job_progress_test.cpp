#include "tests/support/test_main.h"
#include "workers/log/job_progress.h"

using namespace jetwright;

namespace {

/// Of 93 minutes, which the roles share as 4, 85 and 4.
Job plannedJob(const QString& id, const QString& key = {})
{
    const QString prefix = key.isEmpty() ? key : key + u'.';
    Job job;
    job.record.id = id;
    job.record.board.key = u"SHA256:nano"_s;
    job.record.plan.parts = {{.key = key, .recipeId = u"pytorch"_s, .minutes = 93}};
    job.record.plan.stages = {{.id = prefix + u"fetch"_s, .role = StageRole::Fetch, .part = key},
                              {.id = prefix + u"compile"_s, .role = StageRole::Compile, .part = key},
                              {.id = prefix + u"tidy"_s, .part = key}};
    job.history.state = JobState::Running;
    return job;
}

Job after(Job job, int stage, JobSeconds time, StageState state = StageState::Succeeded)
{
    job.history.attempts.append({.stageId = job.record.plan.stages[stage].id, .state = state, .end = time});
    return job;
}

} // namespace

class JobProgressTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void estimatesFromRolesAndMinutes()
    {
        const Job job = after(after(plannedJob(u"now"_s), 0, 3), 1, 600, StageState::Running);
        const StageWeights weights = weighStages(job, {});
        QCOMPARE(weights[u"compile"_s], (StageWeight{85 * 60, false}));
        QCOMPARE(percentDone(job, weights, {}), 4);
        QCOMPARE(percentDone(job, weights, Progress{1, 2}), 50);

        Job two = job;
        two.record.plan.parts.prepend({.key = u"numpy"_s, .recipeId = u"numpy"_s, .minutes = 2});
        two.record.plan.stages.prepend(
            {.id = u"numpy.compile"_s, .role = StageRole::Compile, .part = u"numpy"_s});
        QCOMPARE(weighStages(two, {})[u"numpy.compile"_s].time, 120.0);
        QCOMPARE(weighStages(two, {})[u"compile"_s], weights[u"compile"_s]);
    }

    void learnsFromThisBoardsBuildsOfTheRecipe()
    {
        const Job job = plannedJob(u"now"_s);
        const Job earlier = after(plannedJob(u"a"_s), 1, 1000);
        const auto compileAfter = [&](const QList<Job>& others) {
            return weighStages(job, others)[u"compile"_s];
        };
        QCOMPARE(compileAfter({earlier}), (StageWeight{1000, true}));
        QVERIFY(!weighStages(job, {earlier})[u"fetch"_s].measured);

        const Job asPart = after(plannedJob(u"b"_s, u"pytorch"_s), 1, 9000);
        const Job cached = after(plannedJob(u"c"_s), 1, 5);
        QCOMPARE(compileAfter({asPart}).time, 9000.0);
        QCOMPARE(compileAfter({cached, asPart, earlier}).time, 1000.0);

        const Job failed = after(plannedJob(u"d"_s), 1, 300, StageState::Failed);
        QCOMPARE(compileAfter({after(failed, 1, 400)}).time, 700.0);
        QCOMPARE(compileAfter({after(earlier, 1, 400)}).time, 400.0);

        QList<Job> unrelated{earlier, earlier, earlier, failed};
        unrelated[0].record.board.key = u"SHA256:orin"_s;
        unrelated[1].record.plan.parts[0].recipeId = u"opencv"_s;
        unrelated[2].record.plan.parts[0].from = Origin::Prebuilt;
        QVERIFY(!compileAfter(unrelated).measured);
    }

    void goesByTheClockButNeverToTheEnd()
    {
        const StageWeights weights{{u"compile"_s, {1000, true}}};
        const auto shareAt = [&](JobSeconds time) {
            return stageShareDone(after(plannedJob({}), 1, time, StageState::Running), u"compile"_s, weights,
                                  {});
        };
        QCOMPARE(shareAt(250), 0.25);
        QCOMPARE(shareAt(5000), 0.9);

        Job job = after(after(after(plannedJob({}), 0, 1), 1, 1), 2, 1);
        QCOMPARE(percentDone(job, weights, {}), 99);
        job.history.state = JobState::Succeeded;
        QCOMPARE(percentDone(job, weights, {}), 100);
        QCOMPARE(percentDone({}, {}, {}), 0);
    }
};

JETWRIGHT_TEST_MAIN(JobProgressTest)
#include "job_progress_test.moc"
