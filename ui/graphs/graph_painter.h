#pragma once

#include "ui/graphs/lanes.h"
#include "ui/graphs/stage_bands.h"

#include <QFont>
#include <QRectF>

class QPainter;

namespace jetwright {

struct GraphScene {
    QList<StageBand> bands;
    TimeSpan span;
    bool live = false; ///< The legend gives the latest readings, rather than the extremes of the span.
    QList<Run> runs;   ///< Their starts give the clock time.
};

/// Lays out and draws the graphs: stages on top, a legend on the left, and one time axis below.
/// Made afresh for each use; it keeps a reference to the telemetry.
class GraphPainter {
public:
    GraphPainter(const Telemetry& telemetry, GraphScene scene, const QRectF& area, const QFont& font,
                 const QPalette& palette);

    void paint(QPainter& painter) const;
    /// A line through all graphs at the sample, and a box with its readings beside it.
    void paintReadout(QPainter& painter, const Sample& sample) const;

    /// All lanes, without the legend and the axes.
    [[nodiscard]] QRectF plot() const { return m_plot; }
    /// The free corner above the legend.
    [[nodiscard]] QRectF corner() const;
    [[nodiscard]] qreal xOf(JobSeconds moment) const;
    [[nodiscard]] JobSeconds momentAt(qreal x) const;
    /// The time and the stage.
    [[nodiscard]] QString captionOf(const Sample& sample) const;
    /// What the legend says, a line for each series.
    [[nodiscard]] QString legendText() const;
    /// The least height at which everything is legible.
    [[nodiscard]] qreal minimumHeight() const;

private:
    [[nodiscard]] bool hasData(const Lane& lane) const;
    [[nodiscard]] qreal leastHeightOf(const Lane& lane) const;
    [[nodiscard]] QString legendValue(const Series& series) const;
    void paintBands(QPainter& painter) const;
    void paintTimeAxis(QPainter& painter) const;
    void paintLegend(QPainter& painter, const Lane& lane, const QRectF& rect) const;
    void paintLane(QPainter& painter, const Lane& lane, const QRectF& rect) const;
    void paintSeries(QPainter& painter, const Series& series, Scale scale, const QRectF& rect,
                     bool filled) const;

    const Telemetry& m_telemetry;
    GraphScene m_scene;
    QList<Lane> m_lanes;
    QFont m_font;
    QPalette m_palette;
    qreal m_line; ///< The height of a line of text, by which all else is sized.
    QRectF m_area;
    QRectF m_plot;
};

} // namespace jetwright
