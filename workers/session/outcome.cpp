#include "workers/session/outcome.h"

#include "workers/log/log_tail.h"

namespace jetwright {

JobOutcome outcomeOf(const Job& job)
{
    JobOutcome outcome;
    if (job.history.state != JobState::Succeeded) {
        return outcome;
    }
    for (const PlannedStage& stage : job.record.stages()) {
        const std::optional<Attempt> attempt = job.history.lastAttemptAt(stage.id);
        if (attempt && stage.role == StageRole::Check) {
            Job untilThen = job;
            untilThen.history.attempts = {*attempt};
            outcome.works += logTail(untilThen, 1);
        }
        if (stage.followsBuild()) {
            outcome.usage = job.record.plan.usage;
        }
    }
    outcome.works.removeAll(QString());
    return outcome;
}

} // namespace jetwright
