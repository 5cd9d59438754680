#include "ui/graphs/graph_painter.h"

#include "ui/common/symbols.h"
#include "ui/graphs/time_axis.h"
#include "ui/graphs/tr.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <span>

namespace jetwright {

namespace {

constexpr qreal gap = 6;
constexpr qreal columnWidth = 2;
constexpr qreal swatchWidth = 16;

QFont smaller(QFont font)
{
    font.setPointSizeF(QFontInfo(font).pointSizeF() * 0.88);
    return font;
}

QColor withAlpha(QColor color, int alpha)
{
    color.setAlpha(alpha);
    return color;
}

void paintText(QPainter& painter, const QRectF& rect, Qt::Alignment side, const QColor& color,
               const QString& text)
{
    painter.setPen(color);
    painter.drawText(rect, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, qCeil(rect.width())));
}

/// A block for an area and a dash for a line, so that series differ by more than colour.
void paintSwatch(QPainter& painter, const QRectF& row, const QColor& color, bool filled)
{
    const qreal height = filled ? 9 : 2.5;
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(QRectF(row.left(), row.center().y() - height / 2, 9, height), 2, 2);
}

/// A column on screen: its mean, and the extremes that the mean hides.
struct Column {
    QPointF mean;
    qreal top = 0;
    qreal bottom = 0;
};

void paintCurve(QPainter& painter, std::span<const Column> curve, const QColor& color, const QRectF& rect,
                bool filled)
{
    QPolygonF area{{curve.front().mean.x(), rect.bottom()}};
    QList<QLineF> strokes;
    QPointF previous = curve.front().mean - QPointF(0.5, 0);
    for (const Column& column : curve) {
        area << column.mean;
        strokes << QLineF(std::exchange(previous, column.mean), column.mean);
        painter.fillRect(QRectF(std::floor(column.mean.x() / columnWidth) * columnWidth, column.top,
                                columnWidth, column.bottom - column.top),
                         withAlpha(color, 70));
    }
    if (filled) {
        QLinearGradient wash(rect.topLeft(), rect.bottomLeft());
        wash.setColorAt(0, withAlpha(color, 70));
        wash.setColorAt(1, withAlpha(color, 22));
        painter.setPen(Qt::NoPen);
        painter.setBrush(wash);
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.drawPolygon(area << QPointF(previous.x(), rect.bottom()));
        painter.setRenderHint(QPainter::Antialiasing);
    }
    // Separate strokes are many times quicker to smooth than one jagged path.
    painter.setPen(QPen(color, 1.4, Qt::SolidLine, Qt::SquareCap));
    painter.drawLines(strokes);
}

} // namespace

GraphPainter::GraphPainter(const Telemetry& telemetry, GraphScene scene, const QRectF& area,
                           const QFont& font, const QPalette& palette)
    : m_telemetry(telemetry), m_scene(std::move(scene)), m_lanes(graphLanes(telemetry)),
      m_font(smaller(font)), m_palette(palette), m_line(std::ceil(QFontMetricsF(m_font).height())),
      m_area(area)
{
    m_scene.span.to = std::max(m_scene.span.to, m_scene.span.from + 1);
    const QFontMetricsF metrics(m_font);
    qreal legend = 0;
    for (const Lane& lane : std::as_const(m_lanes)) {
        for (const Series& series : lane.series) {
            legend =
                std::max(legend, metrics.horizontalAdvance(series.name + Tr::tr("max %1").arg(u"100 °C")));
        }
    }
    const qreal scaleWidth = metrics.horizontalAdvance(formatReading(22222, Unit::Megabytes));
    m_plot = area.adjusted(std::round(legend + swatchWidth + 3 * gap), m_line + 2 * gap,
                           -std::round(scaleWidth + gap), -m_line - 2);
}

void GraphPainter::paint(QPainter& painter) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(m_font);
    paintBands(painter);
    paintTimeAxis(painter);
    int weights = 0;
    for (const Lane& lane : m_lanes) {
        weights += hasData(lane) ? lane.weight : 0;
    }
    const qreal spare = std::max<qreal>(m_area.height() - minimumHeight(), 0);
    qreal top = m_plot.top();
    for (const Lane& lane : m_lanes) {
        const qreal height = leastHeightOf(lane) + (hasData(lane) ? spare * lane.weight / weights : 0);
        const QRectF rect(QPointF(m_plot.left(), std::round(top)),
                          QPointF(m_plot.right(), std::round(top + height)));
        painter.fillRect(QRectF(m_area.left(), rect.bottom(), m_area.width(), 1),
                         withAlpha(borderColor(m_palette), 170));
        paintLegend(painter, lane, rect);
        if (hasData(lane)) {
            paintLane(painter, lane, rect.adjusted(0, 4, 0, 0));
        }
        top += height;
    }
}

void GraphPainter::paintReadout(QPainter& painter, const Sample& sample) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(m_font);
    const qreal x = std::round(xOf(sample.at));
    painter.fillRect(QRectF(x, m_plot.top(), 1, m_plot.height()), mutedColor(m_palette));

    const QList<ReadoutRow> rows = readoutOf(sample);
    const QFontMetricsF metrics(m_font);
    qreal cell = 0;
    for (const ReadoutRow& row : rows) {
        cell = std::max(cell, metrics.horizontalAdvance(row.name + row.value) + swatchWidth + 2 * gap);
    }
    // In a low view the rows go on in a second column.
    const auto fitting = std::max<qsizetype>(qFloor((m_area.height() - 3 * gap) / m_line) - 1, 1);
    const qsizetype columns = std::max<qsizetype>((rows.size() + fitting - 1) / fitting, 1);
    const qsizetype perColumn = (rows.size() + columns - 1) / columns;
    const QString caption = captionOf(sample);
    const qreal width =
        std::max((cell + 2 * gap) * static_cast<qreal>(columns) - 2 * gap,
                 std::min(metrics.horizontalAdvance(caption) + 1, m_area.width() / 2 - 6 * gap));
    QRectF box(0, 0, std::ceil(width + 3 * gap), m_line * static_cast<qreal>(perColumn + 1) + 2.5 * gap);
    box.moveTopLeft({x + 2 * gap + box.width() < m_area.right() ? x + 2 * gap : x - 2 * gap - box.width(),
                     std::max(std::min(m_plot.top(), m_area.bottom() - box.height()), m_area.top())});
    paintPanel(painter, box, m_palette.color(QPalette::Base), withAlpha(mutedColor(m_palette), 150), 6);

    const QColor text = m_palette.color(QPalette::Text);
    const QRectF first(box.left() + 1.5 * gap, box.top() + gap, width, m_line);
    paintText(painter, first, Qt::AlignLeft, text, caption);
    for (qsizetype i = 0; i < rows.size(); ++i) {
        const qsizetype column = i / perColumn;
        const QRectF row(first.left() + (cell + 2 * gap) * static_cast<qreal>(column),
                         first.bottom() + gap / 2 + m_line * static_cast<qreal>(i % perColumn),
                         columns == 1 ? width : cell, m_line);
        if (rows[i].series) {
            paintSwatch(painter, row, rows[i].series->color(m_palette), true);
        }
        paintText(painter, row.adjusted(swatchWidth, 0, 0, 0), Qt::AlignLeft, mutedColor(m_palette),
                  rows[i].name);
        paintText(painter, row, Qt::AlignRight, text, rows[i].value);
    }
}

QRectF GraphPainter::corner() const
{
    return {m_area.topLeft(), QPointF(m_plot.left() - 2 * gap, m_plot.top() - gap)};
}

qreal GraphPainter::xOf(JobSeconds moment) const
{
    return m_plot.left() +
           std::clamp((moment - m_scene.span.from) / m_scene.span.length(), 0.0, 1.0) * m_plot.width();
}

JobSeconds GraphPainter::momentAt(qreal x) const
{
    const qreal share = (x - m_plot.left()) / std::max<qreal>(m_plot.width(), 1);
    return m_scene.span.from + std::clamp(share, 0.0, 1.0) * m_scene.span.length();
}

QString GraphPainter::captionOf(const Sample& sample) const
{
    const auto band = std::ranges::find_if(m_scene.bands, [&sample](const StageBand& candidate) {
        return candidate.span.from <= sample.at && sample.at <= candidate.span.to;
    });
    QString time = formatMoment(sample.at);
    if (const QDateTime clock = clockAt(m_scene.runs, sample.at); clock.isValid()) {
        time = Tr::tr("%1 · %2").arg(clock.time().toString(), time);
    }
    return band == m_scene.bands.end() ? time : Tr::tr("%1 · %2").arg(time, band->title);
}

QString GraphPainter::legendText() const
{
    QStringList lines;
    for (const Lane& lane : m_lanes) {
        for (const Series& series : lane.series) {
            lines << Tr::tr("%1: %2").arg(series.name, legendValue(series));
        }
    }
    return lines.join(u'\n');
}

qreal GraphPainter::minimumHeight() const
{
    qreal height = m_area.height() - m_plot.height();
    for (const Lane& lane : m_lanes) {
        height += leastHeightOf(lane);
    }
    return height;
}

bool GraphPainter::hasData(const Lane& lane) const
{
    // The first sample has no rates, so until the second nothing is known to be missing.
    return m_telemetry.size() < 2 ||
           std::ranges::any_of(
               lane.series, [this](const Series& series) { return m_telemetry.has(series.metric); });
}

qreal GraphPainter::leastHeightOf(const Lane& lane) const
{
    return m_line * static_cast<qreal>(lane.series.size()) + 2;
}

QString GraphPainter::legendValue(const Series& series) const
{
    if (m_telemetry.size() > 1 && !m_telemetry.has(series.metric)) {
        return series.whenMissing;
    }
    if (m_scene.live) {
        const auto latest = m_telemetry.latest();
        const auto value = latest ? (*latest)[series.metric] : std::nullopt;
        return value ? formatReading(*value, series.unit) : Tr::tr("–");
    }
    const Summary summary = m_telemetry.summary(series.metric, m_scene.span);
    if (summary.count == 0) {
        return Tr::tr("–");
    }
    return series.metric == Metric::DiskFreeMb
               ? Tr::tr("min %1").arg(formatReading(summary.minimum, series.unit))
               : Tr::tr("max %1").arg(formatReading(summary.maximum, series.unit));
}

void GraphPainter::paintBands(QPainter& painter) const
{
    const QColor text = m_palette.color(QPalette::Text);
    bool shaded = true;
    for (const StageBand& band : m_scene.bands) {
        shaded = !shaded;
        const QRectF chip(QPointF(std::round(xOf(band.span.from)), m_area.top()),
                          QPointF(std::round(xOf(band.span.to)), m_plot.top() - gap));
        if (chip.width() < 1) {
            continue;
        }
        if (shaded) {
            painter.fillRect(QRectF(chip.left(), m_plot.top(), chip.width(), m_plot.height()),
                             withAlpha(text, 9));
        }
        const bool failed = band.state == StageState::Failed;
        const Tone tone = band.state == StageState::Running ? Tone::Info : Tone::Neutral;
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(toneColor(failed ? Tone::Danger : tone, m_palette), 36));
        painter.drawRoundedRect(chip.adjusted(0, 0, chip.width() > 3 ? -2 : 0, 0), 4, 4);
        if (chip.width() > 2.5 * m_line) {
            paintText(painter, chip.adjusted(gap, 0, -gap, 0), Qt::AlignLeft, text,
                      failed ? Tr::tr("%1 (failed)").arg(band.title) : band.title);
        }
    }
}

void GraphPainter::paintTimeAxis(QPainter& painter) const
{
    const qreal labelWidth = 5.5 * m_line;
    const JobSeconds least = m_scene.span.length() * labelWidth / std::max(m_plot.width(), labelWidth);
    for (const TimeTick& tick : timeTicks(m_scene.runs, m_scene.span, least)) {
        const qreal x = std::round(xOf(tick.moment));
        painter.fillRect(QRectF(x, m_plot.bottom(), 1, 4), borderColor(m_palette));
        paintText(painter, QRectF(x - labelWidth, m_plot.bottom() + 4, 2 * labelWidth, m_line),
                  Qt::AlignHCenter, mutedColor(m_palette), tick.label);
    }
}

void GraphPainter::paintLegend(QPainter& painter, const Lane& lane, const QRectF& rect) const
{
    const QColor muted = mutedColor(m_palette);
    QRectF row(m_area.left(), rect.center().y() - m_line * static_cast<qreal>(lane.series.size()) / 2,
               corner().width(), m_line);
    for (const Series& series : lane.series) {
        const bool present = m_telemetry.has(series.metric);
        const QColor text = present ? m_palette.color(QPalette::Text) : muted;
        paintSwatch(painter, row, present ? series.color(m_palette) : borderColor(m_palette),
                    &series == &lane.series.first());
        paintText(painter, row.adjusted(swatchWidth, 0, 0, 0), Qt::AlignLeft, text, series.name);
        paintText(painter, row, Qt::AlignRight, text, legendValue(series));
        row.translate(0, m_line);
    }
}

void GraphPainter::paintLane(QPainter& painter, const Lane& lane, const QRectF& rect) const
{
    if (m_telemetry.size() < 2) {
        return;
    }
    const Scale scale = scaleOf(lane, m_telemetry, m_scene.span);
    const Unit unit = lane.series.first().unit;
    QRectF label(rect.right() + gap, rect.top() - 3, m_area.right() - rect.right(), m_line);
    paintText(painter, label, Qt::AlignLeft, mutedColor(m_palette), formatReading(scale.top, unit));
    if (scale.bottom != 0 && rect.height() > 1.5 * m_line) {
        label.moveBottom(rect.bottom() + 1);
        paintText(painter, label, Qt::AlignLeft, mutedColor(m_palette), formatReading(scale.bottom, unit));
    }
    for (const Series& series : lane.series) {
        if (m_telemetry.has(series.metric)) {
            paintSeries(painter, series, scale, rect, &series == &lane.series.first());
        }
    }
}

void GraphPainter::paintSeries(QPainter& painter, const Series& series, Scale scale, const QRectF& rect,
                               bool filled) const
{
    const int count = std::max(qRound(rect.width() / columnWidth), 1);
    const auto yOf = [&](float value) {
        return rect.bottom() -
               std::clamp((value - scale.bottom) / (scale.top - scale.bottom), 0.0F, 1.0F) * rect.height();
    };
    // Where readings are missing for longer than a hiccup, so is the curve.
    const JobSeconds longestStep = 5 + 2 * m_scene.span.length() / count;
    const QColor color = series.color(m_palette);
    std::vector<Column> curve;
    JobSeconds previous = 0;
    for (const Summary& summary : m_telemetry.columns(series.metric, m_scene.span, count)) {
        if (summary.count == 0) {
            continue;
        }
        if (!curve.empty() && summary.middle - previous > longestStep) {
            paintCurve(painter, std::exchange(curve, {}), color, rect, filled);
        }
        curve.push_back(
            {{xOf(summary.middle), yOf(summary.mean)}, yOf(summary.maximum), yOf(summary.minimum)});
        previous = summary.middle;
    }
    if (!curve.empty()) {
        paintCurve(painter, curve, color, rect, filled);
    }
}

} // namespace jetwright
