#include "workers/job/job_follower.h"

#include "workers/artifact/fetch.h"
#include "workers/core/text.h"
#include "workers/job/board_job.h"
#include "workers/job/kept_results.h"
#include "workers/job/legs.h"
#include "workers/job/mirror.h"
#include "workers/job/reconnect.h"
#include "workers/job/side_services.h"
#include "workers/job/tr.h"
#include "workers/recipe/plan_parts.h"
#include "workers/record/job_outlook.h"
#include "workers/record/tally.h"

#include <QDeadlineTimer>
#include <QDebug>
#include <QDir>
#include <QElapsedTimer>
#include <QRegularExpression>

namespace jetwright {
namespace {

constexpr std::chrono::milliseconds pollInterval{100};

/// The file's name with "_" for each character that would mislead in a terminal or on another system.
QString plainNameOf(const BoardArtifact& artifact)
{
    static const QRegularExpression odd(uR"([\\\p{Cc}\p{Cf}]|\A\.(?=jetwright-))"_s);
    return artifact.path.section(u'/', -1).replace(odd, u"_"_s);
}

FetchRequest requestFor(const Job& job, const BoardArtifact& artifact, const QString& folder)
{
    return {.boardPath =
                folderOfPart(job.record.boardFolder, artifact.part) + u"/artifacts/"_s + artifact.path,
            .size = artifact.size,
            .sha256 = artifact.sha256,
            .folder = folder,
            .name = plainNameOf(artifact),
            .executable = artifact.executable};
}

Error nothingToPull(const Job& job)
{
    if (!job.history.hasEnded()) {
        return {Cause::Conflict,
                Tr::tr("The job %1 is still running and has no result yet.").arg(job.record.id),
                Tr::tr("Follow it to the end; its results are then fetched.")};
    }
    if (job.history.state == JobState::Succeeded) {
        return {
            Cause::CommandFailed,
            Tr::tr("The job %1 was given new values, but has not been built with them.").arg(job.record.id),
            Tr::tr("Resume it.")};
    }
    return {Cause::CommandFailed,
            Tr::tr("The job %1 has no result. Its state is: %2.")
                .arg(job.record.id, stateText(job.history.state)),
            Tr::tr("Look at its log, then resume it.")};
}

/// Fills in the paths that are still empty.
Status fetchMissing(Connection& connection, const Library& library, const QList<FetchRequest>& requests,
                    QStringList& paths, const FollowObserver& observer, const CancelToken& cancel)
{
    qint64 bytesTotal = 0;
    for (const FetchRequest& request : requests) {
        bytesTotal += request.size;
    }
    qint64 bytesBefore = 0;
    for (qsizetype index = 0; index < requests.size(); bytesBefore += requests[index++].size) {
        if (!paths[index].isEmpty()) {
            continue;
        }
        QElapsedTimer sinceShown;
        const auto show = [&](qint64 done) {
            if (observer.pulling && (!sinceShown.isValid() || sinceShown.hasExpired(pollInterval.count()))) {
                sinceShown.start();
                observer.pulling({requests[index].name, bytesBefore + done, bytesTotal});
            }
        };
        const LibraryFile file{requests[index].name, requests[index].size, requests[index].sha256.toLower()};
        const Descriptor room = library.roomFor(file);
        const Result<FetchedFile> fetched = fetchArtifact(connection, requests[index], show, cancel, room);
        JW_TRY(fetched);
        library.takeIn(file, room, cancel);
        paths[index] = fetched->path;
    }
    return {};
}

/// Until the run has ended.
Status mirrorRun(const JobServices& services, Connection& connection, Job& job,
                 const std::function<void(const Job&)>& grew, const CancelToken& cancel)
{
    const SideServices serving(services, job.record);
    Mirror mirror(connection, job, grew, cancel);
    // The pause counts from the start of a pass, so that a slow link is not made slower still.
    QDeadlineTimer nextPass;
    do {
        nextPass.setRemainingTime(pollInterval);
        JW_TRY(mirror.update());
        if (job.history.hasRunEnded()) {
            return {};
        }
    } while (cancel.sleepFor(std::chrono::milliseconds(nextPass.remainingTime())));
    return cancelledError();
}

} // namespace

FollowObserver reportingObserver(const StepReport& report, const std::function<QString(const Job&)>& describe)
{
    const auto tell = [report, told = std::make_shared<QString>()](const QString& text) {
        if (!text.isEmpty() && std::exchange(*told, text) != text) {
            report(text);
        }
    };
    return {.grew = [=](const Job& job) { tell(describe(job)); },
            .link =
                [=](const LinkStatus& link) {
                    if (link.state == LinkStatus::State::Retrying) {
                        tell(Tr::tr("The board cannot be reached just now. Trying again."));
                    }
                }};
}

Result<Job> followJob(const JobServices& services, const QString& id, const FollowOptions& options,
                      const FollowObserver& observer, const CancelToken& cancel)
{
    Result<Job> job = services.store.load(id);
    if (!job || job->history.hasEnded()) {
        return job;
    }
    const auto countHelp = [&] { job->help = loadTallies(services.store.folder(id), job->record.helpers); };
    const auto grew = [&](const Job&) {
        if (!job->record.helpers.isEmpty()) {
            countHelp();
        }
        if (observer.grew) {
            observer.grew(*job);
        }
    };
    const StepReport tellMove = [&observer](const QString& step) {
        if (observer.link) {
            observer.link({.state = LinkStatus::State::Connected, .activity = step});
        }
    };
    Leg leg = job->record.leg;
    const auto followLeg = [&](Connection& connection) -> Status {
        job = services.store.load(id);
        JW_TRY(job);
        // Another program has taken it further, so this may be the wrong machine.
        if (job->record.leg != leg || job->history.hasEnded()) {
            return {};
        }
        JW_TRY(mirrorRun(services, connection, *job, grew, cancel));
        return job->history.awaitedLeg ? startAwaitedLeg(services, *job, options.mayAsk, tellMove, cancel)
                                       : Status();
    };
    FollowOptions patience = options;
    const auto isFarEnough = [&] {
        return job->history.hasEnded() ||
               (options.untilOnBuilder && job->record.isOnBuilder() && !job->history.awaitedLeg);
    };
    while (!isFarEnough()) {
        leg = job->record.leg;
        JW_TRY(withReconnects(services, id, patience, observer, cancel, followLeg));
        patience.waitForBoard = true;
        job = services.store.load(id);
        JW_TRY(job);
    }
    noteInstall(libraryOf(services.store), *job, cancel);
    countHelp();
    return job;
}

Result<Job> refreshJob(const JobServices& services, const QString& id, const FollowOptions& options,
                       const CancelToken& cancel)
{
    Result<Job> job = services.store.load(id);
    if (!job || job->history.hasEnded()) {
        return job;
    }
    const Result<std::unique_ptr<Connection>> connection =
        connectTo(services, job->record, options.mayAsk, cancel);
    JW_TRY(connection);
    JW_TRY(Mirror(**connection, *job, {}, cancel).update());
    return job;
}

Result<QStringList> pullJob(const JobServices& services, const QString& id, const QString& folder,
                            const FollowOptions& options, const FollowObserver& observer,
                            const CancelToken& cancel)
{
    Result<Job> job = refreshJob(services, id, options, cancel);
    JW_TRY(job);
    if (!hasResults(*job)) {
        return job->history.state == JobState::Succeeded && !wasBuiltOtherwise(*job) ? Result(QStringList())
                                                                                     : nothingToPull(*job);
    }
    QList<FetchRequest> requests;
    QStringList paths;
    for (const BoardArtifact& artifact : resultsOf(*job)) {
        requests += requestFor(*job, artifact, QDir(folder).absolutePath());
        const Result<QString> found = findFetched(requests.last(), cancel);
        JW_TRY(found);
        paths += *found;
    }
    if (paths.contains(QString())) {
        FollowOptions patient = options;
        patient.retriesAtStart = 4;
        JW_TRY(withReconnects(services, id, patient, observer, cancel, [&](Connection& connection) {
            return fetchMissing(connection, libraryOf(services.store), requests, paths, observer, cancel);
        }));
    }

    // The files are whole, so a library that cannot take them is no reason to fail.
    if (const Status kept = keepResults(libraryOf(services.store), *job, paths, cancel); !kept) {
        qWarning().noquote()
            << Tr::tr("The result was not added to the library. %1").arg(kept.error().text());
    }

    const QStringList problems = findWheelProblems(libraryOf(services.store), *job, paths, cancel);
    // An inspection that was cut short must not be stored as a clean one.
    if (cancel.isCancelled()) {
        return cancelledError();
    }

    job = services.store.load(id);
    if (job && (job->record.results != paths || job->record.wheelProblems != problems)) {
        job->record.results = paths;
        job->record.wheelProblems = problems;
        job->record.outFolder = requests.first().folder;
        // The files are whole, so a record that cannot be updated is no reason to fail.
        std::ignore = services.store.save(job->record);
    }
    return paths;
}

} // namespace jetwright
