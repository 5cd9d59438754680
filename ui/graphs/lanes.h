#pragma once

#include "workers/telemetry/telemetry.h"

#include <QColor>
#include <QPalette>

namespace jetwright {

enum class Unit { Percent, Megabytes, MegabytesPerSecond, Celsius, Watts, Count };

struct Series {
    Metric metric = Metric::CpuPercent;
    QString name;
    Unit unit = Unit::Percent;
    QString whenMissing;
    QRgb onLight = 0;
    QRgb onDark = 0;

    [[nodiscard]] QColor color(const QPalette& palette) const;
};

/// One graph: series that share a unit and a scale. The first is drawn as an area, the second as a line.
struct Lane {
    QList<Series> series;
    int weight = 1; ///< Its share of the height.
    bool hiddenWhileZero = false;
};

/// From top to bottom.
QList<Lane> graphLanes();
/// Those that this job has a use for.
QList<Lane> graphLanes(const Telemetry& telemetry);

/// The values at a lane's lower and upper edge.
struct Scale {
    float bottom = 0;
    float top = 1;
};

Scale scaleOf(const Lane& lane, const Telemetry& telemetry, TimeSpan span);

/// "87%", "3.2 GB", "54 °C".
QString formatReading(float value, Unit unit);
/// "2 h 30 min", with no part that is zero.
QString formatMoment(JobSeconds moment);

struct ReadoutRow {
    QString name;
    QString value;
    std::optional<Series> series; ///< Where the reading has a graph.
};

/// Every reading that the sample has, in words.
QList<ReadoutRow> readoutOf(const Sample& sample);

} // namespace jetwright
