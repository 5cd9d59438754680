#include "workers/session/builder_times.h"

#include "workers/builder/twins.h"
#include "workers/core/text.h"
#include "workers/parts/part_text.h"

#include <algorithm>
#include <cmath>

namespace jetwright {
namespace {

constexpr qint64 megabytesForEachJob = 2000;

/// How fast one core compiles, with a Nano's as 1. Reasoned from the cores' designs, not measured.
double speedOfCore(const Facts& board)
{
    static const QMap<QString, double> bySoc{
        {u"tegra210"_s, 1}, {u"tegra186"_s, 1.4}, {u"tegra194"_s, 1.8}, {u"tegra234"_s, 2.5}};
    return bySoc.value(board.soc, 4);
}

double usableCores(qint64 cores, qint64 ramMb)
{
    return static_cast<double>(
        std::clamp<qint64>(ramMb / megabytesForEachJob, 1, std::max<qint64>(cores, 1)));
}

} // namespace

bool hasEmulatedNvcc(const Builder& builder, const JobRecord& record)
{
    return emulates(builder, record.facts) && record.plan.requirements.cuda && !record.facts.nvcc.isEmpty() &&
           nvccTwins(record.facts).isEmpty() && !record.facts.packages.contains(u"nvidia-cuda-toolkit"_s);
}

bool compiles(const PlannedPart& part)
{
    return part.from == Origin::Source && !part.isGoal;
}

qint64 scaledMinutes(qint64 minutes, const Builder& builder, const JobRecord& record)
{
    const Facts& board = record.facts;
    // An arm64 builder may be no more than a larger Jetson. Emulation takes seven times as long as native
    // code.
    const double core = builder.arch == u"aarch64"         ? std::max(2.5, speedOfCore(board))
                        : hasEmulatedNvcc(builder, record) ? 1.5
                                                           : 5;
    const double ratio = speedOfCore(board) *
                         usableCores(board.cores.value_or(4), board.ramMb.value_or(4000)) /
                         (core * usableCores(builder.cores, builder.ramMb));
    return std::llround(std::ceil(static_cast<double>(minutes) * ratio));
}

bool couldUseBuilder(const JobRecord& record)
{
    constexpr qint64 leastMinutes = 15;
    return !record.board.isThisComputer() && minutesOnBoard(record) >= leastMinutes &&
           std::ranges::any_of(record.plan.parts, compiles);
}

qint64 minutesOnBoard(const JobRecord& record)
{
    return record.builder ? record.builder->minutesOnBoard : totalMinutes(record.plan);
}

qint64 minutesOn(const Builder& builder, const JobRecord& record)
{
    if (record.builder) {
        return totalMinutes(record.plan);
    }
    qint64 minutes = 0;
    for (const PlannedPart& part : record.plan.parts) {
        minutes += compiles(part) ? scaledMinutes(part.minutes, builder, record) : part.minutes;
    }
    return minutes;
}

} // namespace jetwright
