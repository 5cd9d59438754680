#include "tests/monitor/made_up_build.h"

#include "workers/core/text.h"

#include <QFile>
#include <QRandomGenerator>

#include <cmath>

namespace jetwright::test {

namespace {

void openOrAbort(QFile& file)
{
    if (!file.open(QIODevice::WriteOnly)) {
        qFatal("Cannot write %s", qPrintable(file.fileName()));
    }
}

QByteArray readingsAt(double share, const Attempt& attempt, QRandomGenerator& random)
{
    const bool compiling = attempt.stageId == u"compile";
    const double pressure = attempt.outOfMemory ? share / 0.6 : 0.35;
    const double wave = std::sin(share * 90) * std::sin(share * 23);
    const int cpu =
        compiling ? 900 + random.bounded(100) - qRound(std::max(wave, 0.0) * 350) : 150 + random.bounded(120);
    const int ram = compiling ? qRound(1700 + 1700 * pressure + 400 * wave) + random.bounded(100) : 700;
    const int held = compiling ? qRound(std::max(wave, 0.0) * 3) : 0;
    return QString::asprintf("compilers=%d held=%d ", compiling ? 4 - held : 0, held).toLatin1() +
           QString::asprintf("cpu=%d gpu=0 ram=%d rammax=3964 swap=%d swapmax=8192 free=%d temp=%d power=%d",
                             cpu, ram, compiling ? qRound(3500 * std::pow(pressure, 4)) : 0,
                             qRound(27000 - 14000 * share), 380 + cpu / 4 + qRound(60 * share),
                             2000 + 4 * cpu)
               .toLatin1();
}

} // namespace

Job makeUpBuild(const QString& mirrorFolder, BuildSize size)
{
    Job job{.mirrorFolder = mirrorFolder};
    job.record.facts.hostName = u"nano"_s;
    job.record.plan.title = u"TensorFlow 2.4"_s;
    job.record.plan.stages = {{u"fetch"_s, u"Fetch the sources"_s},
                              {u"compile"_s, u"Compile"_s},
                              {u"wheel"_s, u"Pack the wheel"_s}};
    const double end = size.seconds;
    job.history = {
        .state = JobState::Running,
        .runs = {{.number = 1, .samplesFile = u"run-0001.samples"_s}},
        .attempts = {{u"fetch"_s, u"fetch.log"_s, 1, StageState::Succeeded, 0, 4, false, 0, end / 10},
                     {u"compile"_s, u"compile-1.log"_s, 1, StageState::Failed, 137, 4, true, end / 10,
                      end * 0.6},
                     {u"compile"_s, u"compile-2.log"_s, 1, StageState::Running, 0, 2, false, end * 0.6, end}},
        .elapsed = end};

    QRandomGenerator random(1);
    QFile samples(mirrorFolder + u'/' + job.history.runs.first().samplesFile);
    openOrAbort(samples);
    for (const Attempt& attempt : std::as_const(job.history.attempts)) {
        QFile log(mirrorFolder + u'/' + attempt.logFile);
        openOrAbort(log);
        for (int second = qRound(attempt.start); second < qRound(attempt.end); ++second) {
            log.write(QString::asprintf(
                          "\x1b[32m[%d / %d]\x1b[0m Compiling tensorflow/core/kernels/at_%ds.cc; 12s local\n",
                          second, size.seconds * 5 / 4, second)
                          .toLatin1());
            log.write(QString::asprintf(
                          "tensorflow/core/kernels/at_%ds.cc:88:13: warning: comparison of integers of "
                          "different signs [-Wsign-compare]\n",
                          second)
                          .toLatin1()
                          .repeated(size.linesPerSecond - 1));
            samples.write("boot\t" + QByteArray::number(second) + '\t' + attempt.logFile.toLatin1() + '\t' +
                          QByteArray::number(log.pos()) + "\tv=1 " +
                          readingsAt(second / end, attempt, random) + " .\n");
        }
        if (attempt.outOfMemory) {
            log.write("gcc: \x1b[01;31mfatal error: \x1b[mKilled signal terminated program cc1plus\n");
        }
    }
    return job;
}

} // namespace jetwright::test
