#include "workers/session/builder_visit.h"

#include "workers/builder/place.h"
#include "workers/core/text.h"
#include "workers/record/job_outlook.h"
#include "workers/session/builder_checks.h"
#include "workers/session/change_control.h"
#include "workers/session/tr.h"

namespace jetwright {

Result<BuilderReport> visitBuilder(Connector& connector, const Address& address, const QString& boardArch,
                                   const CancelToken& cancel)
{
    const auto connection = connector.open(address, {}, cancel);
    JW_TRY(connection);
    return inspectBuilder(**connection, address, boardArch, cancel);
}

Result<Proposal> proposeBuilderSetUp(const JobServices& services, const BuilderReport& report,
                                     const CancelToken& cancel)
{
    const Builder& builder = report.builder;
    const Result<BoardVisit> machine =
        visitBoard(*services.connector, {builder.address, builder.peer.key}, {}, cancel);
    JW_TRY(machine);
    return proposeFix(services, {builder.address, machine->facts, false, machine->peer}, builderSetUp(report),
                      cancel);
}

Result<QList<SystemCopy>> copiesOn(Connector& connector, const Builder& builder, const CancelToken& cancel)
{
    const auto connection = connector.open(builder.address, {.expectedKey = builder.peer.key}, cancel);
    JW_TRY(connection);
    return listCopies(**connection, builder, cancel);
}

std::optional<SystemCopy> copyOfBoard(Connector& connector, const Builder& builder, JobRecord record,
                                      const CancelToken& cancel)
{
    record.builder = builder;
    const Result<QList<SystemCopy>> copies = copiesOn(connector, builder, cancel);
    for (const SystemCopy& copy : copies ? *copies : QList<SystemCopy>()) {
        if (placeOnBuilder(record).endsWith(u'/' + copy.id)) {
            return copy;
        }
    }
    return std::nullopt;
}

Status removeCopyOn(const JobServices& services, const Builder& builder, const QString& id,
                    const CancelToken& cancel)
{
    for (const Job& job : services.store.list().jobs) {
        const JobRecord& record = job.record;
        const bool isThere = record.builder && record.builder->peer.key == builder.peer.key &&
                             placeOnBuilder(record) == builder.folder + u'/' + id;
        if (isThere && (!job.history.hasEnded() || (hasResults(job) && record.results.isEmpty()))) {
            return Error{Cause::Conflict, Tr::tr("The build %1 still needs that copy.").arg(record.id),
                         Tr::tr("Follow it to its end and fetch its result, or cancel and delete it.")};
        }
    }
    const auto connection =
        services.connector->open(builder.address, {.expectedKey = builder.peer.key}, cancel);
    JW_TRY(connection);
    return removeCopy(**connection, builder, id, cancel);
}

} // namespace jetwright
