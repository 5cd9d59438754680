#include "app/cli/approving.h"
#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "app/cli/tr.h"
#include "workers/core/text.h"
#include "workers/session/builder_visit.h"

#include <QJsonArray>

namespace jetwright::cli {
namespace {

void printBuilder(const Invocation& call, const BuilderReport& report, const QList<SystemCopy>& copies)
{
    const Builder& builder = report.builder;
    if (call.wantsJson()) {
        QJsonArray list;
        for (const SystemCopy& copy : copies) {
            list += QJsonObject{{u"id"_s, copy.id}, {u"board"_s, copy.board}, {u"bytes"_s, copy.bytes}};
        }
        printJson(QJsonObject{{u"ready"_s, !report.problem},
                              {u"problem"_s, report.problem ? report.problem->text() : QJsonValue()},
                              {u"missing_packages"_s, QJsonArray::fromStringList(report.missingPackages)},
                              {u"arch"_s, builder.arch},
                              {u"folder"_s, builder.folder},
                              {u"copies"_s, list}});
        return;
    }
    printResult(report.problem
                    ? report.problem->text()
                    : Tr::tr("%1 can build for Jetsons. It has %2 cores, %3 of memory, and %4 free in %5.")
                          .arg(builder.peer.title(), QString::number(builder.cores),
                               formatMegabytes(builder.ramMb), formatMegabytes(builder.diskFreeMb),
                               builder.folder));
    if (!copies.isEmpty()) {
        printResult(Tr::tr("Its copies of boards' systems (remove one with --remove ID):"));
    }
    for (const SystemCopy& copy : copies) {
        printResult(u"    %1  %2  %3"_s.arg(copy.id, formatBytes(copy.bytes).rightJustified(8), copy.board));
    }
    if (report.canBeSetUp()) {
        printNote(Tr::tr("Add --install to install what is missing."));
    }
}

Result<Exit> showBuilder(Invocation& call)
{
    const JobServices& services = call.services();
    const auto visit = [&] {
        return visitBuilder(*services.connector, call.address(call.argument(0)), u"aarch64"_s, call.cancel());
    };
    Result<BuilderReport> report = visit();
    JW_TRY(report);
    if (call.has(u"install"_s) && report->canBeSetUp()) {
        const auto proposal = proposeBuilderSetUp(services, *report, call.cancel());
        JW_TRY(proposal);
        JW_TRY(askApproval(call, *proposal));
        const auto outcome = approveAndChange(services, *proposal, printStatus, call.cancel());
        JW_TRY(outcome);
        mentionUndo(*outcome);
        report = visit();
        JW_TRY(report);
    }
    for (const QString& id : call.values(u"remove"_s)) {
        printStatus(Tr::tr("Removing %1").arg(id));
        JW_TRY(removeCopyOn(services, report->builder, id.trimmed().toLower(), call.cancel()));
    }
    if (call.has(u"remove"_s)) {
        report = visit();
        JW_TRY(report);
    }
    const Result<QList<SystemCopy>> copies = copiesOn(*services.connector, report->builder, call.cancel());
    JW_TRY(copies);
    printBuilder(call, *report, *copies);
    return report->problem && !call.has(u"remove"_s) ? Exit::Failed : Exit::Done;
}

} // namespace

Subcommand builderCommand()
{
    QList<QCommandLineOption> options{
        {u"install"_s, Tr::tr("Install what is missing, after showing the commands.")},
        {u"remove"_s, Tr::tr("Remove this copy of a board's system, with its caches."), u"ID"_s},
        Invocation::yesOption()};
    return {u"builder"_s,
            Tr::tr("Check whether this PC, or another machine, can build for boards."),
            {{u"TARGET"_s, Tr::tr("\"local\" for this PC, or a machine as for --on.")}},
            options + Invocation::connectionOptions(),
            showBuilder};
}

} // namespace jetwright::cli
