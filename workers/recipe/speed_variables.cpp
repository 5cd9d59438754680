#include "workers/recipe/speed_variables.h"

#include "workers/recipe/governor_variables.h"

#include <algorithm>
#include <array>

namespace jetwright {

bool affectsOnlySpeed(QStringView name)
{
    // Jobs on boards hold fingerprints that leave these out, so no name may ever leave the list.
    static constexpr auto names = std::to_array<QStringView>({
        jobsVariable,
        cacheSizeVariable,
        governorVariable,
        governorReserveVariable,
        u"BAZEL_REMOTE_CACHE",
        u"BAZEL_REMOTE_EXECUTOR",
    });
    return std::ranges::find(names, name) != names.end();
}

qint64 defaultCacheGb(std::optional<qint64> diskFreeMb, qint64 buildMb)
{
    constexpr qint64 largestGb = 10;
    return diskFreeMb ? std::clamp<qint64>((*diskFreeMb - buildMb) / 2 / 1024, 0, largestGb) : largestGb;
}

} // namespace jetwright
