#pragma once

#include <QString>

#include <optional>

namespace jetwright {

inline constexpr QStringView cacheSizeVariable = u"BUILD_CACHE_GB";

/// True for the variables that decide how fast a build goes and not what it makes. Changing one reruns no
/// finished stage, and does not make a result another one.
bool affectsOnlySpeed(QStringView name);

/// Half of the disk space that the build itself leaves, so that a cache never takes what a build needs.
qint64 defaultCacheGb(std::optional<qint64> diskFreeMb, qint64 buildMb);

} // namespace jetwright
