#include "workers/parts/project_needs.h"

#include "workers/core/files.h"
#include "workers/core/text.h"
#include "workers/parts/part_answers.h"
#include "workers/recipe/plan_parts.h"
#include "workers/recipe/recipe_body.h"
#include "workers/toml/toml_reader.h"
#include "workers/wheel/wheel_format.h"

#include <QDir>
#include <QRegularExpression>

namespace jetwright {
namespace {

QString textOf(const QDir& folder, const QString& name)
{
    const Result<QString> text = readTextFile(folder.filePath(name), maxTomlBytes);
    return text ? *text : QString();
}

QStringList requirementsOf(const QDir& folder)
{
    static const QRegularExpression listed(
        uR"(install_requires\s*=\s*\[((?:[^\]"']++|"[^"]*+"|'[^']*+')*+)\])"_s);
    static const QRegularExpression indented(uR"(^install_requires\s*=(.*(?:\n[ \t].*)*+))"_s,
                                             QRegularExpression::MultilineOption);
    static const QRegularExpression importsTorch(uR"(^(from|import) torch\b)"_s,
                                                 QRegularExpression::MultilineOption);
    static const QRegularExpression quoted(uR"("[^"]*"|'[^']*')"_s);
    const QString project = textOf(folder, u"pyproject.toml"_s);
    const QString script = textOf(folder, u"setup.py"_s);
    QStringList found = indented.match(textOf(folder, u"setup.cfg"_s)).captured(1).split(u'\n');
    if (const Result<TomlValue> tree = parseToml(project, {})) {
        found += TomlReader(*tree, {}).table(u"project"_s).texts(u"dependencies"_s);
    }
    for (auto words = quoted.globalMatch(listed.match(script).captured(1)); words.hasNext();) {
        found += words.next().captured().mid(1).chopped(1);
    }
    if (script.contains(importsTorch)) {
        found += u"torch"_s;
    }
    if ((project + script).contains(u"requirements.txt")) {
        found += textOf(folder, u"requirements.txt"_s).split(u'\n');
    }
    return found;
}

QString gpuPackagesOf(const QDir& folder)
{
    static const QRegularExpression family(
        uR"(\A(torch|torchvision|torchaudio|tensorflow|onnxruntime)(?:-gpu|-cpu)?\z|\A(opencv)-(?:contrib-)?python(?:-headless)?\z)"_s);
    QStringList names;
    for (const QString& requirement : requirementsOf(folder)) {
        const QRegularExpressionMatch match = family.match(packageOfRequirement(requirement));
        // Only the board can tell whether a marker holds.
        if (match.hasMatch() && !requirement.contains(u';')) {
            names += match.captured(1) + match.captured(2);
        }
    }
    names.removeDuplicates();
    return names.join(u' ');
}

} // namespace

Answers withNeedsOfProjects(const RecipeSet& set, Answers answers)
{
    const QString name = gpuPackagesVariable.toString();
    for (const Recipe& recipe : set.recipes) {
        const Answers own = answersOfPart(recipe, answers);
        if (recipe.body->variable(name) == nullptr || own.contains(name)) {
            continue;
        }
        for (const Variable& variable : recipe.body->variables) {
            const QString folder =
                variable.type == VariableType::Upload ? own.value(variable.name) : QString();
            if (const QString found = folder.isEmpty() ? QString() : gpuPackagesOf(folder);
                !found.isEmpty()) {
                answers[withKey(recipe.id, name)] = found;
            }
        }
    }
    return answers;
}

} // namespace jetwright
