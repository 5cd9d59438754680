#include "workers/session/builder_choice.h"

#include "workers/builder/twins.h"
#include "workers/core/text.h"
#include "workers/parts/part_text.h"
#include "workers/recipe/plan_parts.h"
#include "workers/recipe/recipe_body.h"
#include "workers/session/builder_times.h"

#include <algorithm>

namespace jetwright {

Facts factsForBuilding(const JobRecord& record)
{
    Facts facts = record.facts;
    if (record.builder) {
        facts.cores = record.builder->cores;
        facts.ramMb = record.builder->ramMb;
        facts.swapMb = record.builder->swapMb;
        facts.zramMb = 0;
        facts.diskFreeMb = record.builder->diskFreeMb;
    }
    return facts;
}

Answers answersForBuilding(const JobRecord& record, const RecipeSet& recipes)
{
    Answers answers = record.answers;
    if (!record.builder || !emulates(*record.builder, record.facts)) {
        return answers;
    }
    // The shared files that download a tool have these, for its native build.
    const Answers native{{bazelAssetVariable.toString(), u"linux-x86_64"_s}, {u"CLANG_TWIN"_s, u"1"_s}};
    for (const Recipe& recipe : recipes.recipes) {
        for (auto answer = native.begin(); answer != native.end(); ++answer) {
            if (recipe.body->variable(answer.key()) != nullptr) {
                answers[withKey(recipe.id, answer.key())] = *answer;
            }
        }
    }
    return answers;
}

void fitPlanToBuilder(JobRecord& record, const RecipeSet& recipes)
{
    if (!record.builder) {
        return;
    }
    Builder& builder = *record.builder;
    Plan& plan = record.plan;
    builder.minutesOnBoard = totalMinutes(plan);
    builder.wholeParts.clear();
    for (PlannedPart& part : plan.parts) {
        if (part.artifacts.isEmpty() || part.from != Origin::Source ||
            std::ranges::any_of(recipes.find(part.recipeId)->body->installStages, &Stage::needsBuildFolder)) {
            builder.wholeParts += part.key;
        }
        if (compiles(part)) {
            part.minutes = scaledMinutes(part.minutes, builder, record);
        }
        if (part.origins.contains(Origin::Source) && !part.isGoal) {
            part.origins[Origin::Source] = scaledMinutes(part.origins[Origin::Source], builder, record);
        }
    }
    if (emulates(builder, record.facts)) {
        plan.downloads += nvccTwins(record.facts);
    }
}

} // namespace jetwright
