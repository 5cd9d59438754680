#pragma once

#include "workers/log/job_progress.h"
#include "workers/session/job_watcher.h"

#include <QTimer>

namespace jetwright {

/// How far a job has come, read in the background while it runs.
class ProgressMeter : public QObject {
    Q_OBJECT

public:
    /// The watcher owns it, so that all who show the job share one reading.
    static ProgressMeter* of(JobWatcher* watcher);

    [[nodiscard]] StageWeights weights() const;
    /// The running stage's own counter.
    [[nodiscard]] std::optional<Progress> counter() const;
    [[nodiscard]] int percent() const { return percentDone(m_watcher->job(), weights(), counter()); }

Q_SIGNALS:
    /// The reading or the watcher has changed.
    void changed();

private:
    explicit ProgressMeter(JobWatcher* watcher);

    void takeChange();
    void readCounter();
    [[nodiscard]] bool weighsAllStages() const;

    JobWatcher* m_watcher;
    StageWeights m_weights;
    std::optional<Progress> m_counter;
    qsizetype m_counterAttempts = 0; ///< Tells a counter of an earlier stage from the running one's.
    QTimer m_clock;
    Task m_weighing;
    Task m_reading;
};

} // namespace jetwright
