#include "workers/settings/settings.h"

#include "workers/core/files.h"
#include "workers/core/paths.h"
#include "workers/core/text.h"

#include <QFile>

namespace jetwright {
namespace {

constexpr int settingsFormat = 1;

QString settingsPath()
{
    return configFolder() + u"/settings.json"_s;
}

Result<QJsonObject> readStored()
{
    return QFile::exists(settingsPath()) ? readVersionedJson(settingsPath(), settingsFormat) : QJsonObject();
}

} // namespace

Result<Settings> loadSettings()
{
    const Result<QJsonObject> stored = readStored();
    JW_TRY(stored);
    return Settings{.language = stored->value(u"language").toString()};
}

Status saveSettings(const Settings& settings)
{
    Result<QJsonObject> stored = readStored();
    JW_TRY(stored);
    stored->insert(u"language", settings.language);
    return writeVersionedJson(settingsPath(), settingsFormat, *stored);
}

} // namespace jetwright
