#pragma once

#include "workers/record/job_record.h"

// Rough times for a build on a builder. Pure.

namespace jetwright {

bool compiles(const PlannedPart& part);
bool hasEmulatedNvcc(const Builder& builder, const JobRecord& record);

/// What takes the board that many minutes of compiling.
qint64 scaledMinutes(qint64 minutes, const Builder& builder, const JobRecord& record);

/// Whether it compiles for long enough that the choice is worth offering.
bool couldUseBuilder(const JobRecord& record);

// Whichever of the two the record is planned for.
qint64 minutesOnBoard(const JobRecord& record);
qint64 minutesOn(const Builder& builder, const JobRecord& record);

} // namespace jetwright
