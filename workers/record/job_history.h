#pragma once

#include "workers/record/builder.h"

#include <QDateTime>
#include <QList>
#include <QMap>
#include <QString>
#include <QStringList>

#include <optional>

namespace jetwright {

enum class JobState { Starting, Running, NeedsPassword, Succeeded, Failed, Cancelled, Interrupted };
enum class StageState { Waiting, Running, Succeeded, Failed, Cancelled, Interrupted };

/// Seconds on the job's timeline: the time that it has run, over all its runs. It comes from the board's
/// uptime, so a clock that is set during a build does not bend it.
using JobSeconds = double;

/// One start of the runner. A resume or an install adds a run.
struct Run {
    int number = 0;
    QString samplesFile; ///< Its name in the mirror folder.
    QDateTime startedAt; ///< By the board's clock.
    double startUptime = 0;
    bool isOnBuilder = false;
    JobSeconds start = 0; ///< A sample of this run lies at start + (its uptime - startUptime).
};

/// One try at one stage.
struct Attempt {
    QString stageId;
    QString logFile; ///< Its name in the mirror folder.
    int run = 0;
    StageState state = StageState::Running;
    int exitCode = 0;
    int jobs = 0;             ///< The parallel jobs that it was given; 0 if the recipe has no JOBS.
    bool outOfMemory = false; ///< The runner saw it killed for memory.
    JobSeconds start = 0;
    JobSeconds end = 0; ///< While it runs, the latest moment known.
};

/// Something that the runner did or saw by itself.
struct Notice {
    enum class Kind {
        FewerJobs,
        Retry,
        DiskLow,
        SharedFolder,
        Emulated,
        WaitingForHost,
        Restored,
        Queue,
        NotNotified
    };
    Kind kind = Kind::Retry;
    QString stageId;
    JobSeconds at = 0;
    QString text; ///< A sentence for the user.
    int run = 0;
};

struct BoardArtifact {
    QString path; ///< Below the build folder of its part.
    qint64 size = 0;
    QString sha256;
    bool executable = false;
    QString part;
};

/// What the board built the artifacts with. Each is empty if unknown.
struct ToolsInUse {
    QString cuda;
    QString cudnnMajor;
    QString torch;
};

/// How a part's artifacts were made.
struct Making {
    QString builtBy; ///< The part's identity in the plan that made them. Empty from a runner of 0.1.0.
    ToolsInUse tools;
};

/// A job's progress, read from the events that the runner wrote.
struct JobHistory {
    JobState state = JobState::Starting;
    QList<Run> runs;
    QList<Attempt> attempts;
    QList<Notice> notices;
    QList<BoardArtifact> artifacts;
    QMap<QString, Making> makings; ///< By the key of the part.
    JobSeconds elapsed = 0;
    bool isQueued = false; ///< It runs, but waits for other jobs on its board. That time does not count.
    /// Set while no runner is at work, because the job has yet to be taken to the machine of that leg.
    std::optional<Leg> awaitedLeg;
    /// Stages that the latest run set out to do and has not begun, whatever their earlier attempts say.
    QStringList pending;
    /// Why a job failed when no stage did, such as a build that left no artifact.
    QString failure;

    /// The runner has stopped, for now or for good.
    [[nodiscard]] bool hasEnded() const;
    /// That, or it waits to go on on another machine.
    [[nodiscard]] bool hasRunEnded() const { return hasEnded() || awaitedLeg; }
    [[nodiscard]] std::optional<Attempt> lastAttemptAt(const QString& stageId) const;
    [[nodiscard]] StageState stateOf(const QString& stageId) const;
};

/// The word for scripts, such as "needs-password".
QString stateKey(JobState state);
QString stateKey(StageState state);
/// The words for people.
QString stateText(JobState state);
QString stateText(StageState state);
/// Tells a job that waits for its turn from one that runs.
QString stateText(const JobHistory& history);

} // namespace jetwright
