#pragma once

#include "workers/record/job_files.h"

// The board itself tells a web address when a job ends, so that no PC need be on.

namespace jetwright {

/// The address in the form that is stored and sent, or why it cannot be one. An error never repeats it.
Result<QString> checkedNotifyAddress(const QString& typed);

/// What scripts/job/notify.sh reads. The files are empty for a job that tells nobody.
JobFiles notifyFiles(const JobRecord& record);

} // namespace jetwright
