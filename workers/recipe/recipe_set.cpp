#include "workers/recipe/recipe_set.h"

#include "workers/core/text.h"
#include "workers/recipe/catalogue.h"
#include "workers/recipe/recipe_body.h"
#include "workers/recipe/tr.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace jetwright {
namespace {

Result<Recipe> findNeeded(const Need& need, const Recipe& needer, const QList<Recipe>& preferred)
{
    const RecipeSet known{preferred};
    if (const Recipe* recipe = known.find(need.id)) {
        return *recipe;
    }
    const QFileInfo beside(QFileInfo(needer.path).dir().filePath(need.id + u".toml"_s));
    const bool isBeside = !needer.path.startsWith(u":/") && beside.isAbsolute() && beside.isFile();
    Result<Recipe> recipe = isBeside ? readRecipe(beside.filePath()) : findRecipeById(need.id);
    if (!recipe) {
        return errorAtLine(need.place.file, need.place.line,
                           Tr::tr("%1 needs %2. %3").arg(needer.id, need.id, recipe.error().message),
                           recipe.error().nextStep);
    }
    if (recipe->id.compare(need.id, Qt::CaseInsensitive) != 0) {
        return errorAtLine(need.place.file, need.place.line,
                           Tr::tr("%1 needs %2, but %3 has the id \"%4\".")
                               .arg(needer.id, need.id, recipe->path, recipe->id),
                           Tr::tr("Name the file after its id."));
    }
    return recipe;
}

} // namespace

const Recipe* RecipeSet::find(const QString& id) const
{
    const auto found = std::ranges::find_if(
        recipes, [&id](const Recipe& recipe) { return recipe.id.compare(id, Qt::CaseInsensitive) == 0; });
    return found == recipes.end() ? nullptr : &*found;
}

bool RecipeSet::declaresSecret(const QString& variable) const
{
    return std::ranges::any_of(recipes, [&variable](const Recipe& recipe) {
        const Variable* declared = recipe.body->variable(variable);
        return declared != nullptr && declared->type == VariableType::Secret;
    });
}

Result<RecipeSet> gatherRecipes(const QList<Recipe>& named, const QList<Recipe>& preferred)
{
    RecipeSet set;
    for (const Recipe& recipe : named) {
        if (const Recipe* same = set.find(recipe.id); same == nullptr) {
            set.recipes += recipe;
            set.named += recipe.id;
        } else if (same->storedText != recipe.storedText) {
            return Error{Cause::BadInput,
                         Tr::tr("%1 and %2 both have the id \"%3\".").arg(same->path, recipe.path, recipe.id),
                         Tr::tr("Leave one out, or give it another id.")};
        }
    }
    for (qsizetype index = 0; index < set.recipes.size(); ++index) {
        const Recipe needer = set.recipes.at(index);
        for (const Need& need : needer.body->needs) {
            if (set.find(need.id) == nullptr && set.recipes.size() <= maxRecipesInJob) {
                const Result<Recipe> needed = findNeeded(need, needer, preferred);
                JW_TRY(needed);
                set.recipes += *needed;
            }
        }
        if (set.recipes.size() > maxRecipesInJob) {
            return Error{Cause::BadInput,
                         Tr::tr("A job cannot have more than %1 recipes.").arg(maxRecipesInJob),
                         Tr::tr("Split it into several jobs.")};
        }
    }
    return set;
}

} // namespace jetwright
