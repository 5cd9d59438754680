#include "workers/session/plan_preview.h"

#include "workers/job/kept_results.h"
#include "workers/parts/project_needs.h"

namespace jetwright {

PlanPreview::PlanPreview(const JobStore& store, const Facts& facts)
    : m_request{.facts = facts, .takesFirstFit = true, .library = libraryOf(store)}
{
    m_request.entries = m_request.library.list().entries;
}

PlanPreview::PlanPreview(const JobStore& store, const JobRecord& record) : PlanPreview(store, record.facts)
{
    m_request.takesFirstFit = record.takesFirstFit;
    m_request.before = record.plan.parts;
}

Result<Plan> PlanPreview::operator()(const RecipeSet& recipes, const Answers& answers) const
{
    PartsRequest request = m_request;
    request.recipes = recipes;
    request.answers = withNeedsOfProjects(recipes, answers);
    return planParts(request);
}

} // namespace jetwright
