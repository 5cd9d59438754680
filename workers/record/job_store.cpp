#include "workers/record/job_store.h"

#include "workers/core/files.h"
#include "workers/core/text.h"
#include "workers/record/job_events.h"
#include "workers/record/tally.h"
#include "workers/record/tr.h"

#include <QDebug>
#include <QDir>

#include <sys/time.h>

#include <cerrno>

namespace jetwright {
namespace {

/// 2 added parts. A record of 1 is read as a job of one part.
constexpr int recordFormat = 2;

/// The record is the only way back to a build that is still running, so it is kept twice.
QStringList recordFiles(const QString& folder)
{
    return {folder + u"/job.json"_s, folder + u"/job.spare.json"_s};
}

Result<JobRecord> readRecordFile(const QString& path, const QString& id)
{
    const Result<QJsonObject> object = readVersionedJson(path, recordFormat);
    JW_TRY(object);
    Result<JobRecord> record = JobRecord::fromJson(*object);
    // The board's folder is what a delete removes, so it must be the job's own.
    if (!record || record->id != id || !record->boardFolder.endsWith(u"/jobs/"_s + id)) {
        return Error{Cause::Damaged, Tr::tr("%1 is damaged.").arg(path), {}};
    }
    return record;
}

} // namespace

JobStore::JobStore(const QString& dataRoot) : m_root(dataRoot + u"/jobs"_s) {}

QStringList JobStore::ids() const
{
    QStringList names = QDir(m_root).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    // A folder with neither a record nor a mirror is being made at this moment.
    names.removeIf([this](const QString& name) {
        return !JobRecord::isId(name) ||
               !(QFile::exists(mirrorFolder(name)) || QFile::exists(recordFiles(folder(name)).first()));
    });
    return names;
}

JobList JobStore::list(JobRecord::Purpose purpose) const
{
    JobList list;
    for (const QString& id : ids()) {
        const Result<Job> job = load(id);
        if (!job) {
            list.unreadable += job.error();
        } else if (job->record.purpose == purpose) {
            list.jobs += *job;
        }
    }
    std::ranges::sort(list.jobs,
                      [](const Job& a, const Job& b) { return a.record.created > b.record.created; });
    return list;
}

Result<QString> JobStore::findId(const QString& text) const
{
    const QStringList matches = idsNamedBy(text, ids());
    if (matches.size() == 1) {
        return matches.first();
    }
    if (!matches.isEmpty()) {
        return Error{Cause::BadInput, Tr::tr("Several jobs start with \"%1\".").arg(text),
                     Tr::tr("Name one of them: %1").arg(matches.join(u", "_s))};
    }
    const QString near = closestMatch(text.trimmed().toLower(), ids());
    return Error{Cause::NotFound, Tr::tr("There is no job \"%1\" on this computer.").arg(text),
                 near.isEmpty() ? Tr::tr("\"jetwright jobs\" lists them.")
                                : Tr::tr("Did you mean %1?").arg(near)};
}

Result<JobRecord> JobStore::readRecord(const QString& id) const
{
    if (!JobRecord::isId(id) || !QFile::exists(folder(id))) {
        return Error{Cause::NotFound, Tr::tr("There is no job \"%1\" on this computer.").arg(id),
                     Tr::tr("It may have been deleted in another window.")};
    }
    const QStringList files = recordFiles(folder(id));
    Result<JobRecord> record = readRecordFile(files.first(), id);
    if (record) {
        return record;
    }
    if (Result<JobRecord> spare = readRecordFile(files.last(), id)) {
        if (record.error().cause == Cause::Damaged || !QFile::exists(files.first())) {
            qWarning().noquote() << Tr::tr(
                                        "%1 was damaged or missing, so it was restored from its spare copy.")
                                        .arg(files.first());
            std::ignore = writeVersionedJson(files.first(), recordFormat, spare->toJson());
            return spare;
        }
    }
    return Error{Cause::Damaged, Tr::tr("The job %1 cannot be opened. %2").arg(id, record.error().message),
                 (record.error().nextStep + u' ').trimmed() + u' ' +
                     Tr::tr("Its logs are still in %1, and its files on the board are untouched.")
                         .arg(mirrorFolder(id))};
}

Result<Job> JobStore::load(const QString& id) const
{
    const Result<JobRecord> record = readRecord(id);
    JW_TRY(record);
    return Job{*record, readHistory(mirrorFolder(id)), mirrorFolder(id),
               loadTallies(folder(id), record->helpers)};
}

Status JobStore::save(const JobRecord& record) const
{
    const QJsonObject object = record.toJson();
    for (const QString& path : recordFiles(folder(record.id))) {
        JW_TRY(writeVersionedJson(path, recordFormat, object));
    }
    // Logs may show what a stage printed of a secret.
    QFile::setPermissions(folder(record.id), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    if (!QDir().mkpath(mirrorFolder(record.id))) {
        return fileError(mirrorFolder(record.id), errno);
    }
    announceChange();
    return {};
}

void JobStore::announceChange() const
{
    ::utimes(QFile::encodeName(m_root).constData(), nullptr);
}

Status JobStore::remove(const QString& id) const
{
    if (JobRecord::isId(id) && !QDir(folder(id)).removeRecursively()) {
        return fileError(folder(id), errno);
    }
    return {};
}

QString JobStore::folder(const QString& id) const
{
    return m_root + u'/' + id;
}

QString JobStore::mirrorFolder(const QString& id) const
{
    return folder(id) + u"/mirror"_s;
}

} // namespace jetwright
