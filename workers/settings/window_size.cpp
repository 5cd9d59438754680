#include "workers/settings/window_size.h"

#include "workers/core/files.h"
#include "workers/core/paths.h"
#include "workers/core/text.h"

namespace jetwright {
namespace {

constexpr int windowFormat = 1;

QString windowPath()
{
    return configFolder() + u"/window.json"_s;
}

} // namespace

std::optional<WindowSize> loadWindowSize()
{
    const Result<QJsonObject> stored = readVersionedJson(windowPath(), windowFormat);
    if (!stored) {
        return {};
    }
    const WindowSize size{{stored->value(u"width").toInt(), stored->value(u"height").toInt()},
                          stored->value(u"maximised").toBool()};
    return size.normal.isEmpty() ? std::nullopt : std::optional(size);
}

Status saveWindowSize(const WindowSize& size)
{
    return writeVersionedJson(windowPath(), windowFormat,
                              {{u"width"_s, size.normal.width()},
                               {u"height"_s, size.normal.height()},
                               {u"maximised"_s, size.maximised}});
}

} // namespace jetwright
