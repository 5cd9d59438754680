#include "workers/builder/transfer.h"

#include "workers/builder/place.h"
#include "workers/builder/tr.h"
#include "workers/core/files.h"
#include "workers/core/text.h"
#include "workers/recipe/plan_parts.h"

#include <QRegularExpression>

#include <future>

namespace jetwright {
namespace {

/// The stderr of one side of rsync.sh.
class Complaints {
public:
    /// Returns the percentage that the bytes end with, or empty.
    QString add(QByteArrayView bytes)
    {
        static const QRegularExpression progress(uR"(\r +[\d,]+ +(\d+)% [^\r\n]*)"_s);
        m_text += QString::fromUtf8(bytes);
        QString percent;
        for (const QRegularExpressionMatch& match : progress.globalMatch(m_text)) {
            percent = match.captured(1);
        }
        m_text = m_text.remove(progress).right(4000);
        return percent;
    }

    [[nodiscard]] bool endedWell() const { return m_text.endsWith(u"\nstatus 0\n"); }
    /// rsync names the cause first, and then its consequences.
    [[nodiscard]] QByteArray cause() const
    {
        return m_text.section(u"\nstatus "_s, 0, 0).trimmed().section(u'\n', 0, 0).toUtf8();
    }

private:
    QString m_text;
};

struct Transfer {
    QString boardFolder;
    QString call;     ///< Of a function of rsync.sh, for the builder.
    QString progress; ///< With %1 for the percentage.
    QString failure;
};

Status runRsync(Connection& board, Connection& builder, const JobRecord& record, const Transfer& transfer,
                const TransferReport& report, const CancelToken& cancel)
{
    auto [boardEnd, builderEnd] = socketPair();
    Complaints fromBoard;
    Complaints fromBuilder;
    // Either side ends when the other's end of the socket closes.
    auto serving = std::async(std::launch::async, [&, socket = std::move(boardEnd)]() mutable {
        const auto sink = [&fromBoard](QByteArrayView bytes) {
            fromBoard.add(bytes);
            return Status();
        };
        return board.runOnSocket(builderScript({u"rsync"_s}) + "serve_rsync " +
                                     shellQuote(transfer.boardFolder).toUtf8(),
                                 std::move(socket), sink, cancel);
    });
    QString shown;
    const auto sink = [&](QByteArrayView bytes) {
        const QString percent = fromBuilder.add(bytes);
        return percent.isEmpty() || std::exchange(shown, percent) == percent
                   ? Status()
                   : report(transfer.progress.arg(percent));
    };
    const Status called = builder.runOnSocket(shellExports(placeVariables(record)) +
                                                  builderScript({u"sandbox"_s, u"copy-state"_s, u"rsync"_s}) +
                                                  transfer.call.toUtf8(),
                                              std::move(builderEnd), sink, cancel);
    const Status served = serving.get();
    JW_TRY(called);
    JW_TRY(served);
    if (!fromBuilder.endedWell()) {
        return builderError(transfer.failure, fromBoard.cause() + ' ' + fromBuilder.cause());
    }
    return {};
}

/// Tells whether the copy is current. Fails if there is no room to make it so.
Result<bool> takeList(Connection& builder, const JobRecord& record, const QByteArray& list,
                      const CancelToken& cancel)
{
    const Result<CommandOutput> taken =
        builder.run({builderScript({u"copy-state"_s, u"take-list"_s}),
                     placeVariables(record) +
                         Environment{{u"ROOM_MB"_s, QString::number(record.plan.requirements.diskMb)}},
                     list, std::chrono::minutes(10)},
                    cancel);
    JW_TRY(taken);
    if (taken->exitCode != 0) {
        return builderError(Tr::tr("The folder %1 could not be made on %2.")
                                .arg(placeOnBuilder(record), builder.peer().name()),
                            taken->err);
    }
    if (const QList<QByteArray> kilobytes = taken->out.trimmed().split(' '); kilobytes.size() == 2) {
        return Error{Cause::DiskFull,
                     Tr::tr("The copy of the board's system and the build need %1 on %2, which has %3 free.")
                         .arg(formatBytes(kilobytes[0].toLongLong() << 10), builder.peer().name(),
                              formatBytes(kilobytes[1].toLongLong() << 10)),
                     Tr::tr("Free some space and try again, or build on the board.")};
    }
    return taken->out == "current\n";
}

} // namespace

Status copySystem(Connection& board, Connection& builder, const JobRecord& record,
                  const TransferReport& report, const CancelToken& cancel)
{
    JW_TRY(report(Tr::tr("Looking at the board's system")));
    const Plan& plan = record.plan;
    const Environment tools{{u"PYTHON"_s, plan.python.isEmpty() ? plan.value(u"PYTHON"_s) : plan.python},
                            {u"CUDA_HOME"_s, cudaHomeOf(record)}};
    const Result<CommandOutput> list = board.run(
        {builderScript({u"list-system"_s}), placeVariables(record) + tools, {}, std::chrono::minutes(30)},
        cancel);
    JW_TRY(list);
    const QString failure =
        Tr::tr("The board's system could not be copied to %1.").arg(builder.peer().name());
    if (list->exitCode != 0) {
        return builderError(failure, list->err);
    }
    const Result<bool> isCurrent = takeList(builder, record, list->out, cancel);
    JW_TRY(isCurrent);
    if (*isCurrent) {
        return {};
    }
    const QString size = formatBytes(list->out.left(list->out.indexOf('\0')).toLongLong() << 10);
    return runRsync(
        board, builder, record,
        {u"/"_s, u"copy_system"_s, Tr::tr("Copying the board's system, %1 in all (%2%)").arg(size), failure},
        report, cancel);
}

Result<bool> hasWholeCopy(Connection& builder, const JobRecord& record, const CancelToken& cancel)
{
    const Result<CommandOutput> output =
        builder.run({R"([[ -e $PLACE/about/size ]])", placeVariables(record)}, cancel);
    JW_TRY(output);
    return output->exitCode == 0;
}

Status handOver(Connection& board, Connection& builder, const JobRecord& record, const TransferReport& report,
                const CancelToken& cancel)
{
    QStringList rules{u"- .offered/"_s, u"+ /parts"_s};
    QStringList fromArtifacts;
    for (const QString& key : partKeys(record.plan)) {
        const QString part = folderOfPart({}, key);
        rules << u"+ %1/artifacts/***"_s.arg(part);
        if (std::ranges::any_of(record.stagesOfLeg(), [&key](const PlannedStage& stage) {
                return stage.part == key && stage.run.contains(u"JW_UPLOADS");
            })) {
            rules += u"+ %1/uploads/***"_s.arg(part);
        }
        if (!part.isEmpty()) {
            rules += u"+ "_s + part;
        }
        if (record.builder.value_or(Builder()).wholeParts.contains(key)) {
            rules += u"+ %1/build/***"_s.arg(part);
        } else {
            fromArtifacts += record.boardFolder + part;
        }
    }
    QString call = u"send_job"_s;
    for (const QString& rule : rules << u"- *"_s) {
        call += u' ' + shellQuote(rule);
    }
    const QString failure = Tr::tr("The result could not be sent to the board.");
    JW_TRY(runRsync(board, builder, record,
                    {record.boardFolder, call, Tr::tr("Sending the result to the board (%1%)"), failure},
                    report, cancel));
    const Result<CommandOutput> taken =
        board.run({readResource(u"scripts/steps/parts.sh"_s) + builderScript({u"take-over"_s}),
                   {{u"JOB"_s, record.boardFolder}, {u"FOLDERS"_s, fromArtifacts.join(u'\n')}},
                   {},
                   std::chrono::hours(1)},
                  cancel);
    JW_TRY(taken);
    return taken->exitCode == 0 ? Status() : builderError(failure, taken->err);
}

} // namespace jetwright
