#pragma once

#include "workers/record/job_store.h"

namespace jetwright {

/// What a job has left working on its board. Empty unless it has installed something.
struct JobOutcome {
    QStringList works; ///< The last line of each check.
    QStringList usage; ///< Lines to type on the board.
};

/// Reads the mirror.
JobOutcome outcomeOf(const Job& job);

} // namespace jetwright
