#include "workers/recipe/answers.h"

#include "workers/core/files.h"
#include "workers/core/paths.h"
#include "workers/core/text.h"
#include "workers/recipe/assignment_scanner.h"
#include "workers/recipe/plan_parts.h"
#include "workers/recipe/tr.h"
#include "workers/recipe/values.h"
#include "workers/toml/toml_reader.h"

#include <QDir>
#include <QFileInfo>

namespace jetwright {

namespace {

/// The declarations that an answer of this name goes to.
QList<const Variable*> variablesFor(const RecipeSet& set, const QString& answer)
{
    const QString part = answer.section(u'.', 0, -2);
    QList<const Variable*> variables;
    for (const Recipe& recipe : set.recipes) {
        const Variable* variable = recipe.body->variable(answer.section(u'.', -1));
        if (variable != nullptr && (part.isEmpty() || part == recipe.id)) {
            variables += variable;
        }
    }
    return variables;
}

/// `part` is null for a plain name. A goal has few variables of its own, so those of its parts count too.
QString nearMiss(const RecipeSet& set, const Recipe* part, const QString& name)
{
    if (part != nullptr) {
        return part->body->nearMiss(name);
    }
    const bool hasGoal = std::ranges::any_of(set.recipes, &Recipe::isGoal);
    QString meant;
    for (const Recipe& recipe : set.recipes) {
        if (recipe.body->variable(name) != nullptr) {
            return {};
        }
        if (meant.isEmpty() && (hasGoal || set.named.contains(recipe.id))) {
            meant = recipe.body->nearMiss(name);
        }
    }
    return meant;
}

Error noSuchPart(const RecipeSet& set, const QString& id)
{
    QStringList ids;
    for (const Recipe& recipe : set.recipes) {
        ids += recipe.id;
    }
    return {Cause::BadInput, Tr::tr("This job has no part \"%1\".").arg(withoutControls(id.left(80))),
            suggestionFor(id, ids)};
}

Status applySetting(const RecipeSet& set, Answers& answers, const QString& setting)
{
    const qsizetype equals = setting.indexOf(u'=');
    if (equals < 0) {
        return Error{Cause::BadInput,
                     Tr::tr("The setting \"%1\" has no value.").arg(withoutControls(setting.left(80))),
                     Tr::tr("Write it as NAME=VALUE, in quotes if it holds spaces.")};
    }
    const bool deliberate = setting.startsWith(u'+');
    const QString typed = setting.left(equals).mid(deliberate ? 1 : 0).trimmed();
    const QString name = typed.section(u'.', -1);
    const Recipe* part = set.find(typed.section(u'.', 0, -2));
    if (part == nullptr && name != typed) {
        return noSuchPart(set, typed.section(u'.', 0, -2));
    }
    const QString problem = nameProblem(name);
    if (const QString meant = deliberate ? QString() : nearMiss(set, part, name); !meant.isEmpty()) {
        return Error{
            Cause::BadInput,
            Tr::tr("This recipe has no variable %1. Did you mean %2?").arg(withoutControls(name), meant),
            problem.isEmpty()
                ? Tr::tr("Correct the name. If you do want an extra variable, write +%1=VALUE.").arg(typed)
                : Tr::tr("Correct the name.")};
    }
    if (!problem.isEmpty()) {
        return Error{Cause::BadInput, problem, Tr::tr("Use another name.")};
    }
    // In "NAME = value", the spaces on both sides are layout.
    const QString value = setting.mid(equals + 1);
    answers[part == nullptr ? name : withKey(part->id, name)] =
        setting.left(equals).endsWith(u' ') ? value.trimmed() : value;
    return {};
}

} // namespace

Result<ImportedValues> importValues(const QString& text, const QString& sourceName)
{
    if (text.size() > maxImportBytes) {
        return Error{
            Cause::BadInput,
            Tr::tr("%1 is larger than the limit of %2.").arg(sourceName, formatBytes(maxImportBytes)),
            Tr::tr("Keep only the lines that set values.")};
    }
    return AssignmentScanner(withLineFeeds(text).remove(QChar::ByteOrderMark), sourceName).scan();
}

Result<ImportedValues> importValuesFromFile(const QString& path)
{
    const Result<QString> text = readTextFile(path, maxImportBytes);
    JW_TRY(text);
    return importValues(*text, path);
}

Result<Answers> applySettings(const RecipeSet& set, Answers answers, const QStringList& settings)
{
    Answers given;
    for (const QString& setting : settings) {
        JW_TRY(applySetting(set, given, setting));
    }
    // A part's own value wins over a plain one, but not over one that is given later.
    for (auto earlier = answers.begin(); earlier != answers.end(); ++earlier) {
        *earlier = given.value(earlier.key().section(u'.', -1), *earlier);
    }
    answers.insert(given);
    const auto isUpload = [](const Variable* variable) { return variable->type == VariableType::Upload; };
    for (auto answer = answers.begin(); answer != answers.end(); ++answer) {
        const QString typed = answer->trimmed();
        if (typed.isEmpty() || std::ranges::none_of(variablesFor(set, answer.key()), isUpload)) {
            continue;
        }
        const QFileInfo file(expandHome(typed));
        if (!file.exists()) {
            return Error{Cause::BadInput,
                         Tr::tr("%1: this computer has no file or folder %2.")
                             .arg(answer.key(), withoutControls(typed)),
                         Tr::tr("Check the name and the folder.")};
        }
        *answer = QDir::cleanPath(file.absoluteFilePath());
    }
    return answers;
}

Answers withoutSecrets(const RecipeSet& set, Answers answers)
{
    answers.removeIf([&](const Answers::iterator& answer) {
        const QList<const Variable*> declared = variablesFor(set, answer.key());
        return std::ranges::any_of(declared.isEmpty() ? QList<const Variable*>{nullptr} : declared,
                                   [&answer](const Variable* variable) {
                                       return isSecret(variable, answer.key().section(u'.', -1),
                                                       answer.value());
                                   });
    });
    return answers;
}

QString namedPython(const Answers& answers)
{
    return answers.value(u"PYTHON"_s, answers.value(u"PYTHON_BIN_PATH"_s)).trimmed();
}

} // namespace jetwright
