#pragma once

#include "workers/telemetry/telemetry.h"

namespace jetwright {

/// The board's clock at a moment of the job, in this computer's time zone. Invalid if it is not known.
QDateTime clockAt(const QList<Run>& runs, JobSeconds moment);

struct TimeTick {
    JobSeconds moment = 0;
    QString label;
};

/// Round clock times, at least `least` apart. The time since the start stands in for an unknown clock.
QList<TimeTick> timeTicks(const QList<Run>& runs, TimeSpan span, JobSeconds least);

} // namespace jetwright
