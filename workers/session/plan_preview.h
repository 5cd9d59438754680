#pragma once

#include "workers/parts/part_planner.h"
#include "workers/record/job_store.h"

namespace jetwright {

/// Plans to look at while the user still chooses. Unlike a Proposal, it never asks the board and trusts the
/// library's files, so it is quick. All calls read the disk.
class PlanPreview {
public:
    PlanPreview() = default;
    /// For a new job of the window's.
    PlanPreview(const JobStore& store, const Facts& facts);
    /// For resuming this one.
    PlanPreview(const JobStore& store, const JobRecord& record);

    Result<Plan> operator()(const RecipeSet& recipes, const Answers& answers) const;

private:
    PartsRequest m_request;
};

} // namespace jetwright
