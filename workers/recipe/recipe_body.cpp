#include "workers/recipe/recipe_body.h"

#include "workers/board/versions.h"
#include "workers/core/text.h"
#include "workers/wheel/wheel_format.h"

#include <QUrl>

#include <algorithm>

namespace jetwright {

QString Prebuilt::fileName(const Scope& scope) const
{
    return file.isEmpty() ? QUrl(url.expand(scope).value_or(QString())).fileName()
                          : file.expand(scope).value_or(QString());
}

QString Prebuilt::version(const Scope& scope) const
{
    const std::optional<WheelName> name = parseWheelName(fileName(scope));
    return versionIn(name ? name->version : requirement.expand(scope, {}).section(u"=="_s, 1));
}

bool Prebuilt::fits(const Scope& scope) const
{
    const std::optional<WheelName> name = parseWheelName(fileName(scope));
    const QString python = scope.value(u"python"_s);
    const QString arch = scope.value(u"arch"_s);
    const bool tagsFit = !name || ((python.isEmpty() || name->runsOnPython(python)) &&
                                   (arch.isEmpty() || name->runsOnMachine(arch)));
    return tagsFit && when.holds(scope);
}

const Variable* RecipeBody::variable(const QString& name) const
{
    const auto found = std::ranges::find(variables, name, &Variable::name);
    return found == variables.end() ? nullptr : &*found;
}

QStringList RecipeBody::variableNames() const
{
    QStringList names;
    for (const Variable& declared : variables) {
        names += declared.name;
    }
    return names;
}

QString RecipeBody::nearMiss(const QString& name) const
{
    // A name that the recipe spells out, as a script does with $CFLAGS, is meant.
    const bool spelledOut = words.contains(name) && name == name.toUpper();
    return variable(name) || spelledOut ? QString() : closestMatch(name, variableNames());
}

} // namespace jetwright
