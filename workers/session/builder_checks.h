#pragma once

#include "workers/builder/inspection.h"
#include "workers/checks/checks.h"
#include "workers/record/job_record.h"

// What stands in the way of a build on a builder. Pure.

namespace jetwright {

/// `checks` are those for building on the board. What is about the board's speed and room makes way.
Checks checksWithBuilder(Checks checks, const JobRecord& record);

/// For a record without a builder: whether this one saves enough to be the default.
bool isWorthBuildingOn(const Builder& builder, const JobRecord& record);

/// The one change that installs and allows what the builder lacks.
Fix builderSetUp(const BuilderReport& report);

} // namespace jetwright
