#include "workers/record/job_events.h"

#include "workers/core/text.h"
#include "workers/record/tr.h"

#include <QDir>
#include <QRegularExpression>

namespace jetwright {
namespace {

constexpr qint64 longestLine = 65536;

/// Seconds since boot, or -1 if the text is not that.
double uptimeIn(const QByteArray& text)
{
    bool isNumber = false;
    const double seconds = text.toDouble(&isNumber);
    return isNumber && seconds >= 0 && seconds < 1e10 ? seconds : -1;
}

/// Events are rare during a long stage, so the latest moment known is that of the last sample.
double lastSampleUptime(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || !file.seek(std::max<qint64>(0, file.size() - 8192))) {
        return -1;
    }
    const QList<QByteArray> lines = file.read(8192).split('\n');
    return lines.size() < 2 ? -1 : uptimeIn(lines[lines.size() - 2].split('\t').value(1));
}

/// A line is "uptime, clock, kind, fields..., dot", separated by tabs.
class HistoryReader {
public:
    explicit HistoryReader(const QString& folder) : m_folder(folder) {}

    JobHistory read()
    {
        int run = 0;
        for (const QString& name : m_folder.entryList({u"run-*.events"_s}, QDir::Files, QDir::Name)) {
            if (isRecordFileName(name)) {
                run = name.mid(4).chopped(7).toInt();
                readRun(run, name);
            }
        }
        if (!m_history.hasEnded() && m_folder.exists(cancelMarkerName(run))) {
            endRun(u"cancelled"_s, {});
        } else if (!m_history.hasEnded() && m_folder.exists(lostMarkerName(run))) {
            endRun(u"interrupted"_s, {});
        }
        return m_history;
    }

private:
    void readRun(int number, const QString& name)
    {
        closeAttempt(StageState::Interrupted);
        m_history.state = JobState::Running;
        m_history.failure.clear();
        m_history.pending.clear();
        m_history.isQueued = false;
        m_history.awaitedLeg.reset();
        m_listing.clear();
        m_history.runs.append({.number = number,
                               .samplesFile = name.chopped(7) + u".samples"_s,
                               .startUptime = -1,
                               .start = m_history.elapsed});
        QFile file(m_folder.filePath(name));
        if (file.open(QIODevice::ReadOnly)) {
            for (QByteArray line; !(line = file.readLine(longestLine)).isEmpty();) {
                readLine(line);
            }
        }
        if (!m_history.hasEnded() && !m_history.awaitedLeg) {
            advanceTo(lastSampleUptime(m_folder.filePath(m_history.runs.last().samplesFile)));
        }
    }

    void readLine(const QByteArray& line)
    {
        const double uptime = uptimeIn(line.left(line.indexOf('\t')));
        const QStringList fields = QString::fromUtf8(line).split(u'\t');
        if (uptime < 0 || fields.size() < 4 || fields.last() != u".\n"_s) {
            return;
        }
        Run& run = m_history.runs.last();
        if (!run.startedAt.isValid()) {
            run.startedAt = QDateTime::fromSecsSinceEpoch(fields[1].toUInt());
        }
        advanceTo(uptime);
        apply(fields[2], fields.mid(3, fields.size() - 4));
    }

    void advanceTo(double uptime)
    {
        Run& run = m_history.runs.last();
        if (run.startUptime < 0 || (m_history.isQueued && uptime >= 0)) {
            run.startUptime = uptime;
            m_history.elapsed = run.start;
        }
        m_history.elapsed = std::max(m_history.elapsed, run.start + uptime - run.startUptime);
        if (Attempt* attempt = openAttempt()) {
            attempt->end = m_history.elapsed;
        }
    }

    void apply(const QString& kind, const QStringList& fields)
    {
        if (kind == u"pending"_s) {
            m_history.pending += fields.value(0);
        } else if (kind == u"attempt"_s && isRecordFileName(fields.value(1))) {
            beginAttempt(fields);
        } else if (Attempt* attempt = openAttempt(); attempt != nullptr && kind == u"result"_s) {
            attempt->exitCode = fields.value(1).toInt();
            attempt->outOfMemory = fields.value(2) == u"memory"_s;
            closeAttempt(fields.value(2) == u"ok"_s ? StageState::Succeeded : StageState::Failed);
        } else if (kind == u"notice"_s) {
            addNotice(fields);
        } else if (kind == u"artifacts"_s) {
            beginListing(fields.value(1), fields.value(0));
        } else if (kind == u"artifact"_s && fields.size() >= 3) {
            m_listing.append({.path = QString::fromUtf8(QByteArray::fromPercentEncoding(fields[2].toUtf8())),
                              .size = fields[0].toLongLong(),
                              .sha256 = fields[1],
                              .executable = fields.value(3) == u"x"_s,
                              .part = m_listedPart});
        } else if (kind == u"platform"_s) {
            const auto version = [&fields](int index) {
                return matches(fields.value(index), uR"([\d.]{1,20})"_s) ? fields[index] : QString();
            };
            m_history.makings[m_listedPart].tools = {version(0), version(1), version(2)};
        } else if (kind == u"leg"_s) {
            m_history.runs.last().isOnBuilder = legNamed(fields.value(0)) == Leg::Building;
        } else if (kind == u"end"_s && legNamed(fields.value(0))) {
            acceptListing();
            m_history.awaitedLeg = legNamed(fields.value(0));
        } else if (kind == u"end"_s) {
            if (fields.value(1).isEmpty()) {
                acceptListing();
            }
            endRun(fields.value(0), fields.value(1));
        }
    }

    void beginListing(const QString& part, const QString& identity)
    {
        acceptListing();
        m_listedPart = part;
        m_history.artifacts.removeIf(
            [&part](const BoardArtifact& artifact) { return artifact.part == part; });
        m_history.makings[part] = {identity};
    }

    /// Only what the runner does next shows that it has listed all artifacts.
    void acceptListing() { m_history.artifacts += std::exchange(m_listing, {}); }

    void beginAttempt(const QStringList& fields)
    {
        acceptListing();
        closeAttempt(StageState::Interrupted);
        m_history.pending.removeAll(fields[0]);
        m_history.attempts.append({.stageId = fields[0],
                                   .logFile = fields[1],
                                   .run = m_history.runs.last().number,
                                   .jobs = fields.value(2).toInt(),
                                   .start = m_history.elapsed,
                                   .end = m_history.elapsed});
    }

    Attempt* openAttempt()
    {
        const bool isOpen =
            !m_history.attempts.isEmpty() && m_history.attempts.last().state == StageState::Running;
        return isOpen ? &m_history.attempts.last() : nullptr;
    }

    void closeAttempt(StageState state)
    {
        if (Attempt* attempt = openAttempt()) {
            attempt->state = state;
        }
    }

    void addNotice(const QStringList& fields)
    {
        const auto add = [&](Notice::Kind kind, const QString& text) {
            m_history.notices.append(
                {kind, fields.value(1), m_history.elapsed, text, m_history.runs.last().number});
        };
        const QString kind = fields.value(0);
        if (kind == u"fewer-jobs"_s) {
            add(Notice::Kind::FewerJobs,
                Tr::tr("The build ran out of memory with %1 parallel jobs, so the stage "
                       "was started again with %2.")
                    .arg(fields.value(2), fields.value(3)));
        } else if (kind == u"evicted"_s) {
            add(Notice::Kind::Retry,
                Tr::tr(
                    "One compiler grew to %1, more than had been kept for it, so those that were held back "
                    "had "
                    "to be ended. The stage was started again, with more kept for the largest compiler.")
                    .arg(formatBytes(qint64{fields.value(2).toInt()} << 20)));
        } else if (kind == u"stalled"_s) {
            add(Notice::Kind::Retry, Tr::tr("Memory was so short that the machine had stopped working, so "
                                            "the build's largest program was ended."));
        } else if (kind == u"retry"_s) {
            add(Notice::Kind::Retry,
                Tr::tr("A download or the package manager failed in a way that often passes. "
                       "Retry %1 of %2 follows after %3 s.")
                    .arg(fields.value(2), fields.value(3), fields.value(4)));
        } else if (kind == u"went-back"_s) {
            add(Notice::Kind::Retry,
                Tr::tr("The build went back to the stage \"%1\", because a later one had changed %2.")
                    .arg(fields.value(1), withoutControls(fields.value(2))));
        } else if (kind == u"restored"_s) {
            add(Notice::Kind::Restored, Tr::tr("The install did not finish. Nothing was changed: the Python "
                                               "packages were put back as they were."));
        } else if (kind == u"not-restored"_s) {
            add(Notice::Kind::Restored,
                Tr::tr(
                    "The install did not finish, and the Python packages could not be put back. Check that "
                    "the board's disk has room, then resume."));
        } else if (kind == u"queued"_s || kind == u"turn"_s) {
            m_history.isQueued = kind == u"queued"_s;
            addQueueNotice(fields);
        } else if (kind == u"emulated"_s) {
            add(Notice::Kind::Emulated,
                Tr::tr("These tools are emulated, and so about seven times slower, since no x86-64 build of "
                       "the board's version could be had: %1.")
                    .arg(withoutControls(fields.value(2))));
        } else if (kind == u"not-notified"_s) {
            add(Notice::Kind::NotNotified,
                Tr::tr("The board could not reach the address that it was to notify."));
        } else if (kind == u"disk-full"_s) {
            add(Notice::Kind::DiskLow,
                Tr::tr("The disk is full. Free some space, then resume: finished work is kept."));
        } else if (kind == u"shared-folder"_s) {
            add(Notice::Kind::SharedFolder,
                Tr::tr(
                    "The job %1 was already running in this work folder. Each keeps its own files, but they "
                    "share the board's memory and disk.")
                    .arg(fields.value(2)));
        } else if (kind == u"waiting-for-host"_s) {
            add(Notice::Kind::WaitingForHost,
                Tr::tr("The stage needed this PC's internet while Jetwright was not connected. It carries on "
                       "when Jetwright follows the build."));
        }
    }

    void addQueueNotice(const QStringList& fields)
    {
        for (Notice& notice : m_history.notices) {
            notice.at = std::min(notice.at, m_history.elapsed);
        }
        const QString text = m_history.isQueued
                                 ? Tr::tr("It waits on the board for %1 to end, and then starts by itself.")
                                       .arg(withoutControls(fields.value(2)).replace(u' ', u", "_s))
                                 : Tr::tr("The jobs before it have ended, so it has started.");
        m_history.notices.append(
            {Notice::Kind::Queue, fields.value(1), m_history.elapsed, text, m_history.runs.last().number});
    }

    void endRun(const QString& word, const QString& reason)
    {
        m_history.isQueued = false;
        m_history.awaitedLeg.reset();
        m_history.state = JobState::Failed;
        for (const JobState state :
             {JobState::Succeeded, JobState::Cancelled, JobState::Interrupted, JobState::NeedsPassword}) {
            if (word == stateKey(state)) {
                m_history.state = state;
            }
        }
        closeAttempt(m_history.state == JobState::Cancelled       ? StageState::Cancelled
                     : m_history.state == JobState::NeedsPassword ? StageState::Waiting
                                                                  : StageState::Interrupted);
        if (reason == u"no-artifact"_s) {
            m_history.failure =
                Tr::tr("Every stage ended well, but no artifact was made: no file matches the recipe's "
                       "\"artifacts\". Look in the last stage's log for what it made.");
        } else if (reason == u"cannot-keep"_s) {
            m_history.failure =
                Tr::tr("The board could not read or store the artifact. Check that its disk has "
                       "room, then resume.");
        } else if (reason == u"cannot-save-environment"_s) {
            m_history.failure =
                Tr::tr("Nothing was installed, because the board could not keep a copy of the "
                       "Python packages to go back to. Check that its disk has room, then resume.");
        } else if (reason == u"cannot-tidy"_s) {
            m_history.failure = Tr::tr("The board could not list or clear the build folder. Check that its "
                                       "disk has room, then resume.");
        }
    }

    QDir m_folder;
    JobHistory m_history;
    QList<BoardArtifact> m_listing;
    QString m_listedPart;
};

} // namespace

JobHistory readHistory(const QString& mirrorFolder)
{
    return HistoryReader(mirrorFolder).read();
}

QString lostMarkerName(int run)
{
    return u"run-%1.lost"_s.arg(run, 4, 10, QChar(u'0'));
}

QString cancelMarkerName(int run)
{
    return u"run-%1.cancelled"_s.arg(run, 4, 10, QChar(u'0'));
}

bool isRecordFileName(const QString& name)
{
    static const QRegularExpression pattern(
        uR"(\A(run-\d{4}\.(events|samples)|\d{4}-\d{4,6}-[A-Za-z0-9_.-]{1,200}\.log)\z)"_s);
    return pattern.match(name).hasMatch();
}

qsizetype indexOfEndEvent(const QByteArray& events)
{
    static const QRegularExpression pattern(uR"(^[0-9.]+\t\d+\tend\t)"_s,
                                            QRegularExpression::MultilineOption);
    return pattern.match(QString::fromLatin1(events)).capturedStart();
}

} // namespace jetwright
