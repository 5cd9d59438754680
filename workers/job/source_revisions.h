#pragma once

#include "workers/job/job_store.h"
#include "workers/library/entry.h"

namespace jetwright {

/// The commits that the job's checkouts were at, as the board reported them. Reads the mirror.
QList<SourceRevision> sourceRevisionsOf(const Job& job);

} // namespace jetwright
