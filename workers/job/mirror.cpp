#include "workers/job/mirror.h"

#include "workers/connection/descriptor.h"
#include "workers/core/files.h"
#include "workers/core/text.h"
#include "workers/job/board_job.h"
#include "workers/record/job_events.h"

#include <QDir>

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

namespace jetwright {
namespace {

constexpr qint64 quietMsBeforeAsking = 4000;
constexpr qint64 msBetweenAnnouncements = 100;
constexpr qint64 largestEventsFile = qint64(64) << 20;

bool holdsEvents(const RemoteFile& file)
{
    return file.name.endsWith(u".events"_s);
}

bool holdsLog(const RemoteFile& file)
{
    return file.name.endsWith(u".log"_s);
}

/// The mirror's copy of one file, which takes bytes from an offset on.
class Copy {
public:
    Copy(const Job& job, const QString& name, qint64 offset)
        : m_path(job.mirrorFolder + u'/' + name), m_offset(offset)
    {
    }

    /// The first call makes the file, even with no bytes.
    Status add(QByteArrayView bytes)
    {
        if (!m_file) {
            m_file = Descriptor(
                ::open(QFile::encodeName(m_path).constData(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600));
            if (!m_file || ::lseek(m_file.get(), m_offset, SEEK_SET) < 0) {
                return fileError(m_path, errno);
            }
        }
        return writeAll(m_file.get(), bytes) ? Status() : fileError(m_path, errno);
    }

private:
    QString m_path;
    qint64 m_offset;
    Descriptor m_file;
};

Status store(const Job& job, const QString& name, qint64 offset, QByteArrayView bytes)
{
    return Copy(job, name, offset).add(bytes);
}

QString eventsName(int run)
{
    return u"run-%1.events"_s.arg(run, 4, 10, QChar(u'0'));
}

} // namespace

Mirror::Mirror(Connection& connection, Job& job, std::function<void(const Job&)> grew, CancelToken cancel)
    : m_connection(connection), m_job(job), m_grew(std::move(grew)), m_cancel(std::move(cancel))
{
    m_sinceAnnounced.start();
    QDir().mkdir(job.mirrorFolder);
}

Status Mirror::update()
{
    JW_TRY(copyNewBytes());
    const bool seemsAlive = m_sinceSignOfLife.isValid() && !m_sinceSignOfLife.hasExpired(quietMsBeforeAsking);
    if (m_job.history.hasRunEnded() || seemsAlive) {
        return {};
    }
    if (m_job.history.runs.isEmpty() && !lockForStart(m_job.mirrorFolder)) {
        return {};
    }
    const qsizetype runsBefore = m_job.history.runs.size();
    const Result<bool> running = isRunningOnBoard(m_connection, m_job.record, m_cancel);
    JW_TRY(running);
    m_sinceSignOfLife.start();
    if (*running) {
        return {};
    }
    // It may have ended properly just now, or been resumed from elsewhere.
    JW_TRY(copyNewBytes());
    return m_job.history.hasRunEnded() || m_job.history.runs.size() != runsBefore ? Status() : recordLoss();
}

std::unique_ptr<QLockFile> Mirror::lockForStart(const QString& mirrorFolder)
{
    auto lock = std::make_unique<QLockFile>(QFileInfo(mirrorFolder).path() + u"/starting.lock"_s);
    lock->setStaleLockTime(0);
    return lock->tryLock(0) || lock->error() != QLockFile::LockFailedError ? std::move(lock) : nullptr;
}

Status Mirror::expectRun(const Job& job, int run)
{
    return store(job, eventsName(run), 0, {});
}

Status Mirror::awaitLeg(const Job& job, int run, Leg leg)
{
    const QString line = u"0\t%1\tend\t%2\t.\n"_s.arg(QDateTime::currentSecsSinceEpoch()).arg(legKey(leg));
    return store(job, eventsName(run), 0, line.toUtf8());
}

Status Mirror::cancelBetweenLegs(const Job& job)
{
    return store(job, cancelMarkerName(job.history.runs.last().number), 0, {});
}

bool Mirror::wasCancelledBetweenLegs(const Job& job)
{
    return QDir(job.mirrorFolder).exists(cancelMarkerName(job.history.runs.last().number));
}

Result<QList<RemoteFile>> Mirror::listRecord()
{
    Result<QList<RemoteFile>> files = m_connection.list(boardPath({}), m_cancel);
    if (!files && files.error().cause == Cause::NotFound) {
        return QList<RemoteFile>();
    }
    JW_TRY(files);
    files->removeIf([](const RemoteFile& file) { return !isRecordFileName(file.name); });
    std::ranges::sort(*files, {}, &RemoteFile::name);
    return files;
}

Status Mirror::copyNewBytes()
{
    Result<QList<RemoteFile>> files = listRecord();
    JW_TRY(files);
    Extent extent;
    for (const RemoteFile& file : std::as_const(*files)) {
        (holdsLog(file) ? extent.logBytes : extent.historyBytes) +=
            std::clamp<qint64>(file.size, 0, qint64(1) << 40);
    }
    if (extent == m_copied) {
        return {};
    }
    if (m_copied) {
        m_sinceSignOfLife.start();
    }

    struct Gain {
        QString name;
        qint64 offset = 0;
        QByteArray events;
    };
    QList<Gain> gains;
    for (const RemoteFile& file : std::as_const(*files)) {
        const qint64 offset = holdsEvents(file) ? mirroredSize(file.name) : file.size;
        if (offset < file.size) {
            const Result<QByteArray> events = fetchEvents(file, offset);
            JW_TRY(events);
            // Without its last byte, the last line does not count yet.
            JW_TRY(
                store(m_job, file.name, offset, QByteArrayView(*events).chopped(events->isEmpty() ? 0 : 1)));
            gains.append({file.name, offset, *events});
        }
    }
    if (!gains.isEmpty()) {
        m_historyIsStale = true;
        // Listed again, because whatever was written before these events must be here before they count.
        files = listRecord();
        JW_TRY(files);
    }
    JW_TRY(copyLogsAndSamples(*files));
    for (const Gain& gain : std::as_const(gains)) {
        JW_TRY(store(m_job, gain.name, gain.offset, gain.events));
    }
    // Going by the board also covers what another program has mirrored.
    m_historyIsStale |= !gains.isEmpty() || !m_copied || extent.historyBytes != m_copied->historyBytes;
    m_copied = extent;
    announce();
    return {};
}

Status Mirror::copyLogsAndSamples(const QList<RemoteFile>& files)
{
    for (const RemoteFile& file : files) {
        const qint64 offset = mirroredSize(file.name);
        if (holdsEvents(file) || (file.size <= offset && offset > 0)) {
            continue;
        }
        Copy copy(m_job, file.name, offset);
        const auto sink = [&](QByteArrayView bytes) -> Status {
            JW_TRY(copy.add(bytes));
            if (m_sinceAnnounced.hasExpired(msBetweenAnnouncements)) {
                announce();
            }
            return {};
        };
        JW_TRY(file.size == 0
                   ? copy.add({})
                   : m_connection.download(boardPath(file.name), offset, file.size - offset, sink, m_cancel));
    }
    return {};
}

Result<QByteArray> Mirror::fetchEvents(const RemoteFile& file, qint64 offset)
{
    QByteArray events;
    const auto sink = [&events](QByteArrayView bytes) {
        events.append(bytes);
        return Status();
    };
    const qint64 length = std::min(file.size, largestEventsFile) - offset;
    if (length > 0) {
        JW_TRY(m_connection.download(boardPath(file.name), offset, length, sink, m_cancel));
    }
    return events;
}

/// The runner is gone, and the mirror shows no end.
Status Mirror::recordLoss()
{
    const Result<QList<RemoteFile>> files = listRecord();
    JW_TRY(files);
    for (const RemoteFile& file : *files) {
        if (holdsEvents(file)) {
            // If the board has the end, it is the copy here that is damaged.
            const Result<QByteArray> events = fetchEvents(file, 0);
            JW_TRY(events);
            JW_TRY(indexOfEndEvent(*events) < 0 ? Status() : store(m_job, file.name, 0, *events));
        }
    }
    const QList<Run>& runs = m_job.history.runs;
    JW_TRY(store(m_job, lostMarkerName(runs.isEmpty() ? 0 : runs.last().number), 0, {}));
    m_historyIsStale = true;
    announce();
    return {};
}

void Mirror::announce()
{
    m_sinceAnnounced.start();
    if (std::exchange(m_historyIsStale, false)) {
        m_job.history = readHistory(m_job.mirrorFolder);
    }
    if (m_grew) {
        m_grew(m_job);
    }
}

qint64 Mirror::mirroredSize(const QString& name) const
{
    return QFileInfo(m_job.mirrorFolder + u'/' + name).size();
}

QString Mirror::boardPath(const QString& name) const
{
    return m_job.record.boardFolder + u"/record/"_s + name;
}

} // namespace jetwright
