#pragma once

#include "workers/log/progress.h"
#include "workers/record/job_store.h"

namespace jetwright {

/// How long a stage is expected to take.
struct StageWeight {
    JobSeconds time = 1;
    bool measured = false; ///< On this board, in earlier builds.

    bool operator==(const StageWeight&) const = default;
};

/// By the id of each stage.
using StageWeights = QHash<QString, StageWeight>;

/// A stage that has succeeded among `others`, on the same board and from the same recipe, weighs the median
/// of those times. The rest share their part's estimate by their roles.
StageWeights weighStages(const Job& job, const QList<Job>& others);

/// The share of its own work that a stage has done, from 0 to 1. `progress` is that of the running stage.
double stageShareDone(const Job& job, const QString& stageId, const StageWeights& weights,
                      const std::optional<Progress>& progress);

/// Of the whole job. It is 100 only once the job has succeeded.
int percentDone(const Job& job, const StageWeights& weights, const std::optional<Progress>& progress);

} // namespace jetwright
