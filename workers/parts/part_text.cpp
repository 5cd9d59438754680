#include "workers/parts/part_text.h"

#include "workers/parts/tr.h"

namespace jetwright {

QString originText(const PlannedPart& part, Origin origin)
{
    switch (origin) {
    case Origin::Installed:
        return Tr::tr("already on the board");
    case Origin::Library:
        return Tr::tr("from your library");
    case Origin::Prebuilt:
        return Tr::tr("ready-made download");
    case Origin::Source:
        break;
    }
    return part.isGoal ? Tr::tr("set up and checked") : Tr::tr("built from source");
}

QString minutesText(qint64 minutes)
{
    constexpr qint64 hour = 60;
    if (minutes >= 2 * hour) {
        return Tr::tr("about %1 hours").arg((minutes + hour / 2) / hour);
    }
    // "92 minutes" would promise more than an estimate knows.
    minutes = minutes > 45 ? (minutes + 2) / 5 * 5 : minutes;
    return minutes > 1 ? Tr::tr("about %1 minutes").arg(minutes) : Tr::tr("a minute or so");
}

qint64 totalMinutes(const Plan& plan)
{
    qint64 minutes = 0;
    for (const PlannedPart& part : plan.parts) {
        minutes += part.minutes;
    }
    return minutes;
}

} // namespace jetwright
