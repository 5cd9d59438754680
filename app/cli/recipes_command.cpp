#include "app/cli/commands.h"
#include "app/cli/invocation.h"
#include "app/cli/terminal.h"
#include "app/cli/tr.h"
#include "workers/core/text.h"
#include "workers/recipe/catalogue.h"

#include <QJsonArray>

namespace jetwright::cli {
namespace {

Result<Exit> listRecipes(const Invocation& invocation)
{
    const Catalogue catalogue = loadCatalogue();
    for (const Error& problem : catalogue.problems) {
        printNote(problem.text());
    }
    QJsonArray list;
    QList<QStringList> rows;
    for (const Recipe& recipe : catalogue.recipes) {
        list += QJsonObject{{u"id"_s, recipe.id},
                            {u"title"_s, recipe.title},
                            {u"summary"_s, recipe.summary},
                            {u"tried_on"_s, recipe.triedOn},
                            {u"goal"_s, recipe.isGoal},
                            {u"built_in"_s, recipe.builtIn},
                            {u"path"_s, recipe.path.startsWith(u':') ? QJsonValue() : recipe.path}};
        rows.append({recipe.id, recipe.builtIn ? recipe.title : Tr::tr("%1 (your own)").arg(recipe.title)});
    }
    if (invocation.wantsJson()) {
        printJson(list);
    } else {
        printTable(rows);
    }
    return Exit::Done;
}

} // namespace

Subcommand recipesCommand()
{
    return {u"recipes"_s, Tr::tr("List what can be built."), {}, {}, listRecipes};
}

} // namespace jetwright::cli
