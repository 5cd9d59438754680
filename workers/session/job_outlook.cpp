#include "workers/session/job_outlook.h"

#include "workers/board/place_names.h"
#include "workers/checks/change_store.h"
#include "workers/core/text.h"
#include "workers/log/styled_line.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>

#include <algorithm>

namespace jetwright {

QString placeName(const Peer& board)
{
    return placeName(board.display);
}

QString runningTime(const Job& job)
{
    return formatDuration(std::chrono::seconds(qRound64(job.history.elapsed)));
}

bool isBuilt(const Job& job)
{
    if (job.history.state == JobState::Succeeded) {
        return true;
    }
    return job.record.install && job.history.failure.isEmpty() &&
           std::ranges::all_of(job.record.plan.stages, [&job](const PlannedStage& stage) {
               return job.history.stateOf(stage.id) == StageState::Succeeded;
           });
}

std::optional<StagePosition> latestStage(const Job& job)
{
    const QList<PlannedStage> stages = job.record.stages();
    for (qsizetype index = 0; index < stages.size() && !job.history.attempts.isEmpty(); ++index) {
        const PlannedStage& stage = stages.at(index);
        if (stage.id == job.history.attempts.last().stageId) {
            return StagePosition{stage.title.isEmpty() ? stage.id : stage.title, index, stages.size()};
        }
    }
    return std::nullopt;
}

QString lastWordsOf(const Job& job, const QString& stageId)
{
    constexpr qint64 tailBytes = 4096;
    constexpr qsizetype tailLines = 8;
    const std::optional<Attempt> attempt = job.history.lastAttemptAt(stageId);
    QFile log(attempt ? QDir(job.mirrorFolder).filePath(attempt->logFile) : QString());
    if (!attempt || !log.open(QIODevice::ReadOnly) ||
        !log.seek(std::max<qint64>(0, log.size() - tailBytes))) {
        return {};
    }
    QStringList lines;
    for (const QByteArray& line : log.read(tailBytes).trimmed().split('\n')) {
        lines << decodeLine(line).text;
    }
    return lines.last(std::min(lines.size(), tailLines)).join(u'\n');
}

Status deleteBuild(const JobServices& services, const Job& job, bool onBoardToo, const CancelToken& cancel)
{
    JW_TRY(ChangeStore(services.store).record(job));
    return deleteJob(services, job.record.id, onBoardToo, cancel);
}

} // namespace jetwright
