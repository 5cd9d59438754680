#include "ui/graphs/time_axis.h"

#include "ui/graphs/lanes.h"
#include "workers/core/text.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace jetwright {

namespace {

JobSeconds tickStep(JobSeconds least)
{
    for (const JobSeconds step :
         {1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10800, 21600}) {
        if (step >= least) {
            return step;
        }
    }
    constexpr JobSeconds halfDay = 43200;
    return std::ceil(least / halfDay) * halfDay;
}

} // namespace

QDateTime clockAt(const QList<Run>& runs, JobSeconds moment)
{
    const auto run =
        std::find_if(runs.rbegin(), runs.rend(), [moment](const Run& each) { return each.start <= moment; });
    if (run == runs.rend() || !run->startedAt.isValid()) {
        return {};
    }
    return run->startedAt.addMSecs(qRound64((moment - run->start) * 1000)).toLocalTime();
}

QList<TimeTick> timeTicks(const QList<Run>& runs, TimeSpan span, JobSeconds least)
{
    const JobSeconds step = tickStep(least);
    const bool spansDays = clockAt(runs, span.from).date() != clockAt(runs, span.to).date();
    const QString format = step < 60 ? u"HH:mm:ss"_s : (spansDays ? u"ddd HH:mm"_s : u"HH:mm"_s);
    QList<TimeTick> ticks;
    JobSeconds moment = span.from;
    while (moment <= span.to) {
        const QDateTime clock = clockAt(runs, moment);
        const JobSeconds shown = clock.isValid() ? clock.time().msecsSinceStartOfDay() / 1000.0 : moment;
        // The clock jumps at a resume, so each tick is rounded anew.
        constexpr JobSeconds roundingError = 0.01;
        const JobSeconds wait = std::ceil((shown - roundingError) / step) * step - shown;
        const auto resumed = std::ranges::find_if(
            runs, [=](const Run& run) { return run.start > moment && run.start <= moment + wait; });
        if (resumed != runs.end()) {
            moment = resumed->start + roundingError / 2;
            continue;
        }
        moment += wait;
        if (moment <= span.to) {
            ticks.append({moment, clock.isValid()
                                      ? QLocale().toString(clock.addMSecs(qRound64(wait * 1000)), format)
                                      : formatMoment(moment)});
        }
        moment += step;
    }
    return ticks;
}

} // namespace jetwright
