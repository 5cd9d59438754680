#include "ui/monitor/progress_meter.h"

#include <algorithm>

namespace jetwright {

ProgressMeter* ProgressMeter::of(JobWatcher* watcher)
{
    auto* meter = watcher->findChild<ProgressMeter*>();
    return meter != nullptr ? meter : new ProgressMeter(watcher);
}

ProgressMeter::ProgressMeter(JobWatcher* watcher) : QObject(watcher), m_watcher(watcher)
{
    m_clock.setInterval(std::chrono::seconds(2));
    m_clock.callOnTimeout(this, &ProgressMeter::readCounter);
    connect(watcher, &JobWatcher::changed, this, &ProgressMeter::takeChange);
    takeChange();
}

StageWeights ProgressMeter::weights() const
{
    return weighsAllStages() ? m_weights : weighStages(m_watcher->job(), {});
}

std::optional<Progress> ProgressMeter::counter() const
{
    const JobHistory& history = m_watcher->job().history;
    const bool stands = history.state == JobState::Running && history.attempts.size() == m_counterAttempts;
    return stands ? m_counter : std::nullopt;
}

bool ProgressMeter::weighsAllStages() const
{
    return std::ranges::all_of(m_watcher->job().record.stages(),
                               [this](const PlannedStage& stage) { return m_weights.contains(stage.id); });
}

void ProgressMeter::takeChange()
{
    if (m_watcher->job().history.hasEnded()) {
        m_clock.stop();
    } else if (!m_clock.isActive()) {
        m_clock.start();
        readCounter();
        // Once a run, since only a resume changes the plan.
        m_weighing.start([job = m_watcher->job(), store = m_watcher->services().store](
                             const TaskContext&) { return weighStages(job, store.list().jobs); },
                         [this](const StageWeights& weighed) {
                             m_weights = weighed;
                             Q_EMIT changed();
                         });
    }
    Q_EMIT changed();
}

void ProgressMeter::readCounter()
{
    if (m_reading.isRunning()) {
        return;
    }
    const Job& job = m_watcher->job();
    m_reading.start([job](const TaskContext&) { return stageProgress(job.mirrorFolder, job.history); },
                    [this, attempts = job.history.attempts.size()](const std::optional<Progress>& progress) {
                        m_counter = progress;
                        m_counterAttempts = attempts;
                        Q_EMIT changed();
                    });
}

} // namespace jetwright
