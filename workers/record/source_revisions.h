#pragma once

#include "workers/record/job_store.h"

namespace jetwright {

/// A git checkout that the build used.
struct SourceRevision {
    QString folder;
    QString url; ///< Without a login. Empty if not known, like `ref`.
    QString ref;
    QString commit;
};

/// The commits that the checkouts of a job of one part were at, as the board reported them. Reads the mirror.
QList<SourceRevision> sourceRevisionsOf(const Job& job);

} // namespace jetwright
