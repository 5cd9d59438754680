#include "workers/recipe/presets.h"

#include "workers/core/files.h"
#include "workers/core/paths.h"
#include "workers/core/text.h"
#include "workers/recipe/answers.h"
#include "workers/recipe/tr.h"
#include "workers/toml/toml_reader.h"

#include <QFileInfo>
#include <QLockFile>

namespace jetwright {

namespace {

constexpr int presetFormat = 1;

QString pathFor(const Recipe& recipe)
{
    return configFolder() + u"/presets/%1.json"_s.arg(recipe.id);
}

Result<QJsonObject> readPresets(const Recipe& recipe)
{
    if (!QFileInfo::exists(pathFor(recipe))) {
        return QJsonObject();
    }
    const Result<QJsonObject> file = readVersionedJson(pathFor(recipe), presetFormat);
    JW_TRY(file);
    return file->value(u"presets").toObject();
}

Result<QJsonObject> readPresetsWith(const Recipe& recipe, const QString& name)
{
    Result<QJsonObject> presets = readPresets(recipe);
    if (presets && !presets->contains(name)) {
        return Error{Cause::BadInput,
                     Tr::tr("The recipe %1 has no preset \"%2\".").arg(recipe.id, withoutControls(name)),
                     suggestionFor(name, presets->keys())};
    }
    return presets;
}

/// Under a lock, as another program may be changing another preset. Undefined `values` remove it.
Status replacePreset(const Recipe& recipe, const QString& name, const QJsonValue& values)
{
    JW_TRY(makeFolder(QFileInfo(pathFor(recipe)).path()));
    QLockFile lock(pathFor(recipe) + u".lock"_s);
    lock.lock(); // Where no lock can be made, the write below fails too and says why.
    Result<QJsonObject> presets = values.isUndefined() ? readPresetsWith(recipe, name) : readPresets(recipe);
    JW_TRY(presets);
    presets->insert(name, values);
    return writeVersionedJson(pathFor(recipe), presetFormat, {{u"presets"_s, *presets}});
}

} // namespace

Result<QStringList> presetNames(const Recipe& recipe)
{
    const Result<QJsonObject> presets = readPresets(recipe);
    JW_TRY(presets);
    return presets->keys();
}

Result<Answers> loadPreset(const Recipe& recipe, const QString& name)
{
    const Result<QJsonObject> presets = readPresetsWith(recipe, name.simplified());
    JW_TRY(presets);
    return mapFromJson(presets->value(name.simplified()).toObject());
}

Status savePreset(const Recipe& recipe, const QString& name, const Answers& answers)
{
    if (name.simplified().isEmpty()) {
        return Error{Cause::BadInput, Tr::tr("The preset has no name."), Tr::tr("Give it one.")};
    }
    const Result<RecipeSet> set = gatherRecipes({recipe});
    JW_TRY(set);
    return replacePreset(recipe, name.simplified(), mapToJson(withoutSecrets(*set, answers)));
}

Status removePreset(const Recipe& recipe, const QString& name)
{
    return replacePreset(recipe, name.simplified(), QJsonValue::Undefined);
}

} // namespace jetwright
