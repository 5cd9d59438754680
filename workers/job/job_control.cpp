#include "workers/job/job_control.h"

#include "workers/core/text.h"
#include "workers/job/board_job.h"
#include "workers/job/launcher.h"
#include "workers/job/mirror.h"
#include "workers/job/tr.h"
#include "workers/job/uploads.h"
#include "workers/recipe/identity.h"
#include "workers/ssh/target.h"

#include <QDebug>
#include <QDir>

namespace jetwright {
namespace {

/// A job with a connection to its board.
struct Attached {
    Job job;
    std::unique_ptr<Connection> connection;

    Status catchUp(const CancelToken& cancel) { return Mirror(*connection, job, {}, cancel).update(); }
};

Result<Attached> attach(const JobServices& services, const QString& id, const CancelToken& cancel)
{
    const Result<Job> job = services.store.load(id);
    JW_TRY(job);
    Result<std::unique_ptr<Connection>> connection = connectTo(services, job->record, true, cancel);
    JW_TRY(connection);
    return Attached{*job, std::move(*connection)};
}

/// Whether the runner may have started although the answer did not arrive.
bool outcomeIsUnknown(const Status& launched)
{
    return !launched && (launched.error().isLinkFault() || launched.error().cause == Cause::Cancelled);
}

LaunchOptions resumeLaunch(const Job& job, const Resumption& options)
{
    LaunchOptions launch{.firstRun = job.history.runs.isEmpty() ? 1 : job.history.runs.last().number + 1,
                         .verbose = options.verbose,
                         .mayWaitForRoot = job.history.state == JobState::Interrupted};
    if (options.installAgain) {
        for (const PlannedStage& stage : job.record.plan.installStages) {
            launch.forget += stage.id;
        }
    }
    return launch;
}

Result<QString> startNewJob(const JobServices& services, JobRecord record, const StepReport& report,
                            const CancelToken& cancel, std::unique_ptr<Connection>* login)
{
    if (!record.facts.workFolder.startsWith(u'/')) {
        return Error{Cause::BadInput, Tr::tr("The board's work folder is not known."),
                     Tr::tr("Connect to the board again, or name a work folder.")};
    }
    Result<std::unique_ptr<Connection>> opened = connectTo(services, record, true, cancel);
    JW_TRY(opened);
    Connection& connection = **opened;
    record.board = connection.peer();
    record.created = QDateTime::currentDateTime();
    do {
        record.id = JobRecord::makeId(record.plan.recipeId);
    } while (QFile::exists(services.store.folder(record.id)));
    record.boardFolder = QDir::cleanPath(record.facts.workFolder + u"/jobs/"_s + record.id);

    Status status = prepareOnBoard(connection, record, true, cancel);
    status = status ? sendUploads(connection, record, record.plan.uploads, report, cancel) : status;
    QDir().mkpath(services.store.folder(record.id));
    auto starting = Mirror::lockForStart(services.store.mirrorFolder(record.id));
    // Stored before the start, so that no build ever runs that this computer does not know of.
    status = status ? services.store.save(record) : status;
    if (status) {
        report(Tr::tr("Starting the job on %1").arg(record.board.display));
        status = launch(*services.connector, connection, record, {}, cancel);
        if (status || status.error().isLinkFault()) {
            qInfo().noquote() << "Started the job" << record.id;
            if (login != nullptr) {
                *login = std::move(*opened);
            }
            return record.id;
        }
    }

    // The first connection is spent if the user has cancelled.
    const CancelToken cleanUp;
    opened = status.error().isLinkFault() ? status.error() : connectTo(services, record, false, cleanUp);
    if (opened && cancelOnBoard(**opened, record, cleanUp)) {
        std::ignore = deleteOnBoard(**opened, record, cleanUp);
    }
    starting.reset();
    std::ignore = services.store.remove(record.id);
    return status.error();
}

Status resumeJob(const JobServices& services, JobRecord record, const Resumption& options,
                 const StepReport& report, const CancelToken& cancel)
{
    const QString id = record.id;
    Result<Attached> attached = attach(services, id, cancel);
    JW_TRY(attached);
    JW_TRY(attached->catchUp(cancel));
    // Another window may be resuming it, or may just have done so.
    const auto starting = Mirror::lockForStart(attached->job.mirrorFolder);
    const Result<Job> job = services.store.load(id);
    JW_TRY(job);
    if (!starting || !job->history.hasEnded()) {
        return stillRunningError(record);
    }

    const JobRecord& stored = job->record;
    record.replanned =
        stored.replanned || identityOf(record.plan).parts[{}] != identityOf(stored.plan).parts[{}];
    // The board may have been found at a new address while the user was asked.
    record.address = stored.address;
    record.board = stored.board;

    // Sent again, since a corrected patch file is a common reason to resume.
    QList<Upload> uploads = record.plan.uploads;
    uploads.removeIf([&stored](const Upload& upload) {
        const QList<Upload>& sent = stored.plan.uploads;
        return !QFile::exists(upload.hostPath) &&
               std::ranges::find(sent, upload.hostPath, &Upload::hostPath) != sent.end();
    });
    Connection& connection = *attached->connection;
    JW_TRY(prepareOnBoard(connection, record, false, cancel));
    JW_TRY(sendUploads(connection, record, uploads, report, cancel));

    report(Tr::tr("Starting the job on %1").arg(record.board.display));
    const LaunchOptions launchOptions = resumeLaunch(*job, options);
    // Stored before the start, so that nothing is built with values that this computer does not know of.
    Status launched = services.store.save(record);
    launched = launched ? launch(*services.connector, connection, record, launchOptions, cancel) : launched;
    if (!launched && !outcomeIsUnknown(launched)) {
        std::ignore = services.store.save(stored);
        return launched;
    }
    qInfo().noquote() << "Resumed the job" << id;
    // The job counts as running from here, so that followers ask the board how the start went.
    JW_TRY(Mirror::expectRun(*job, launchOptions.firstRun));
    services.store.announceChange();
    return launched;
}

} // namespace

Result<QString> startJob(const JobServices& services, const Approved& approved, const StepReport& report,
                         const CancelToken& cancel, std::unique_ptr<Connection>* login)
{
    if (!approved.resumption()) {
        return startNewJob(services, approved.record(), report, cancel, login);
    }
    JW_TRY(resumeJob(services, approved.record(), *approved.resumption(), report, cancel));
    return approved.record().id;
}

Status cancelJob(const JobServices& services, const QString& id, const CancelToken& cancel)
{
    Result<Attached> attached = attach(services, id, cancel);
    JW_TRY(attached);
    JW_TRY(cancelOnBoard(*attached->connection, attached->job.record, cancel));
    qInfo().noquote() << "Cancelled the job" << id;
    return attached->catchUp(cancel);
}

Status deleteJob(const JobServices& services, const QString& id, bool onBoardToo, const CancelToken& cancel)
{
    if (onBoardToo) {
        const Result<Attached> attached = attach(services, id, cancel);
        JW_TRY(attached);
        JW_TRY(deleteOnBoard(*attached->connection, attached->job.record, cancel));
    }
    qInfo().noquote() << "Deleting the job" << id;
    return services.store.remove(id);
}

Status moveJob(const JobServices& services, const QString& id, const Address& address,
               const CancelToken& cancel)
{
    Result<Job> job = services.store.load(id);
    JW_TRY(job);
    JobRecord& record = job->record;
    record.address = mergedAddress(address, record.address);
    const Result<std::unique_ptr<Connection>> connection = connectTo(services, record, true, cancel);
    JW_TRY(connection);
    record.board = (*connection)->peer();
    return services.store.save(record);
}

} // namespace jetwright
