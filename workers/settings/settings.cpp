#include "workers/settings/settings.h"

#include "workers/core/files.h"
#include "workers/core/paths.h"
#include "workers/core/text.h"

#include <QFile>

namespace jetwright {
namespace {

constexpr int settingsFormat = 1;

/// In the order of ThemeChoice.
const QStringList themeKeys{u"system"_s, u"light"_s, u"dark"_s};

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
    const qsizetype theme = themeKeys.indexOf(stored->value(u"theme").toString());
    return Settings{.language = stored->value(u"language").toString(),
                    .theme = theme < 0 ? ThemeChoice::System : static_cast<ThemeChoice>(theme)};
}

Status saveSettings(const Settings& settings)
{
    Result<QJsonObject> stored = readStored();
    JW_TRY(stored);
    stored->insert(u"language", settings.language);
    stored->insert(u"theme", themeKeys.at(static_cast<qsizetype>(settings.theme)));
    return writeVersionedJson(settingsPath(), settingsFormat, *stored);
}

} // namespace jetwright
