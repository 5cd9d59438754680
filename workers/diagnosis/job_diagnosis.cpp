#include "workers/diagnosis/job_diagnosis.h"

#include "workers/core/text.h"
#include "workers/diagnosis/kernel_log.h"
#include "workers/diagnosis/log_diagnoser.h"
#include "workers/diagnosis/tr.h"
#include "workers/recipe/answers.h"
#include "workers/telemetry/telemetry.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace jetwright {

namespace {

constexpr float fullDiskMb = 16;
constexpr float fullMemoryShare = 0.95F;
constexpr qint64 wrongClockSeconds = qint64{24} * 3600;
constexpr int killedExitCode = 137;
constexpr int illegalInstructionExitCode = 132;

QString megabytes(float count)
{
    return formatBytes(static_cast<qint64>(std::clamp(count, 0.0F, 1e12F)) << 20);
}

/// Holds a log's diagnosis against what else is known about the attempt.
class Inquiry {
public:
    Inquiry(const RuleBook& book, const Job& job, const Attempt& attempt, Diagnosis& diagnosis)
        : m_book(book), m_job(job), m_attempt(attempt), m_diagnosis(diagnosis)
    {
    }

    void hearRunner()
    {
        if (m_attempt.outOfMemory) {
            suspect(u"out-of-memory"_s, Tr::tr("The stage was killed for lack of memory."));
        } else if (m_attempt.exitCode == illegalInstructionExitCode) {
            suspect(u"illegal-instruction"_s,
                    Tr::tr("The stage was ended by an illegal instruction (SIGILL)."));
        }
    }

    void hearKernel(const QByteArray& kernelLog)
    {
        const auto run = std::ranges::find(m_job.history.runs, m_attempt.run, &Run::number);
        if (kernelLog.isEmpty() || run == m_job.history.runs.end()) {
            return;
        }
        // The kernel's clock drifts a little from the uptime.
        const double slack = 5;
        const double shift = run->startUptime - run->start;
        LogDiagnoser diagnoser(m_book);
        diagnoser.feed(kernelLogBetween(kernelLog, m_attempt.start + shift, m_attempt.end + shift + slack));
        const Diagnosis kernel = diagnoser.finish();
        if (kernel.cause == u"out-of-memory" || kernel.cause == u"disk-full") {
            suspect(kernel.cause, Tr::tr("The kernel reported: %1").arg(kernel.evidence.text));
        }
    }

    void hearSamples(const Telemetry& telemetry)
    {
        const std::optional<Sample> last = telemetry.lastOf(m_attempt.logFile);
        if (!last) {
            return;
        }
        if (const auto free = (*last)[Metric::DiskFreeMb]; free && *free < fullDiskMb) {
            suspect(u"disk-full"_s, Tr::tr("Only %1 of disk space was left.").arg(megabytes(*free)));
        }
        const auto peak = telemetry.peak(Metric::RamUsedMb, m_attempt.logFile);
        const auto total = (*last)[Metric::RamTotalMb];
        if (!peak || !total) {
            return;
        }
        const QString usage =
            Tr::tr("Memory use peaked at %1 of %2.").arg(megabytes(*peak), megabytes(*total));
        // Big builds fill the RAM all the time. It is a cause only if the swap was full too, at the very end.
        const bool exhausted = (*last)[Metric::RamUsedMb].value_or(0) >= *total * fullMemoryShare &&
                               (*last)[Metric::SwapUsedMb].value_or(0) >=
                                   (*last)[Metric::SwapTotalMb].value_or(0) * fullMemoryShare;
        const bool isSilent = m_diagnosis.evidence.line == 0 || m_attempt.exitCode == killedExitCode;
        if (m_diagnosis.cause == u"out-of-memory" || (exhausted && isSilent)) {
            suspect(u"out-of-memory"_s, usage);
        } else if (exhausted) {
            m_diagnosis.observations += usage;
        }
    }

    void checkClock()
    {
        const QList<Run>& runs = m_job.history.runs;
        if (m_diagnosis.cause != u"clock-or-certificate" || runs.isEmpty()) {
            return;
        }
        // A run cannot have started before its job was made.
        if (runs.last().startedAt.secsTo(m_job.record.created) > wrongClockSeconds) {
            m_diagnosis.observations +=
                Tr::tr("The board's date was %1.").arg(runs.last().startedAt.date().toString(Qt::ISODate));
            m_diagnosis.remedy = RemedyKind::Clock;
        }
    }

private:
    /// Adds the observation, and takes its cause unless the log has named one.
    void suspect(const QString& cause, const QString& observation)
    {
        if (m_diagnosis.isUnknown()) {
            changeCause(cause);
        }
        m_diagnosis.observations += observation;
    }

    void changeCause(const QString& cause)
    {
        Diagnosis changed = m_book.describe(cause, {}, {}, m_job.record.facts);
        changed.evidence = m_diagnosis.evidence;
        changed.observations = m_diagnosis.observations;
        m_diagnosis = changed;
    }

    const RuleBook& m_book;
    const Job& m_job;
    const Attempt& m_attempt;
    Diagnosis& m_diagnosis;
};

} // namespace

Result<JobDiagnosis> diagnoseJob(const Job& job, const QByteArray& kernelLog, const CancelToken& cancel)
{
    JobDiagnosis result;
    auto book = loadRuleBook();
    if (!book) {
        result.ruleProblem = book.error();
        book = loadRuleBook({});
    }
    JW_TRY(book);

    const JobHistory& history = job.history;
    if (history.attempts.isEmpty() || history.attempts.last().state != StageState::Failed) {
        result.diagnosis = history.state == JobState::Failed
                               ? book->describe(u"unknown"_s, {.title = Tr::tr("The build failed"),
                                                               .explanation = history.failure})
                               : book->describe(u"none"_s);
        result.diagnosis.fix.clear();
        return result;
    }

    const Attempt& attempt = history.attempts.last();
    const QString path = QDir(job.mirrorFolder).filePath(attempt.logFile);
    // A stage that printed nothing may have no log.
    const auto diagnosis = QFileInfo(path).isFile()
                               ? diagnoseFile(*book, path, Outcome::Failed, cancel, job.record.facts)
                               : LogDiagnoser(*book).finish(Outcome::Failed);
    JW_TRY(diagnosis);
    result.diagnosis = *diagnosis;
    result.attempt = attempt;

    Inquiry inquiry(*book, job, attempt, result.diagnosis);
    inquiry.hearRunner();
    inquiry.hearKernel(kernelLog);
    inquiry.hearSamples(loadTelemetry(job.mirrorFolder, history.runs, cancel));
    inquiry.checkClock();
    if (job.record.isOnBuilder() && !result.diagnosis.packages.isEmpty()) {
        result.diagnosis.observations += Tr::tr(
            "The build runs in a copy of the board's system, so packages must be installed on the board.");
    }
    if (const auto fix = fixFor(result.diagnosis, job.record, attempt); fix && fix->ok()) {
        result.fix = **fix;
    } else if (fix) {
        result.diagnosis.observations += fix->error().text().simplified();
    }
    return result;
}

QString JobDiagnosis::text(const QString& jobId) const
{
    QString text = diagnosis.text();
    if (ruleProblem) {
        text += Tr::tr("Your own diagnosis rules were left out: %1").arg(ruleProblem->text()) + u'\n';
    }
    if (!fix) {
        return text;
    }
    QString command = u"jetwright resume "_s + jobId;
    for (auto change = fix->answers.begin(); change != fix->answers.end(); ++change) {
        const bool isOrigin = change.key().endsWith(originVariable);
        command +=
            (isOrigin ? u" --from "_s : u" --set "_s) +
            shellQuote((isOrigin ? change.key().section(u'.', 0, -2) : change.key()) + u'=' + change.value());
    }
    if (fix->shareInternet) {
        command += u" --share-internet"_s;
    }
    const QString advice = fix->answers.isEmpty() && !fix->shareInternet
                               ? Tr::tr("Then carry on with: %1").arg(command)
                               : fix->description + u"\n  "_s + command;
    return text + advice + u'\n';
}

} // namespace jetwright
