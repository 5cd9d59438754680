#include "ui/graphs/graph_view.h"

#include "ui/common/accessible.h"
#include "ui/common/symbols.h"
#include "workers/core/text.h"

#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace jetwright {

namespace {

constexpr int fixedRanges = 3;
constexpr JobSeconds narrowestZoom = 10;

} // namespace

GraphView::GraphView(const Telemetry& telemetry, QWidget* parent)
    : QWidget(parent), m_telemetry(telemetry), m_range(new QComboBox(this))
{
    setAccessibleRole(this, QAccessible::Chart);
    setObjectName(u"graphs"_s);
    setAccessibleName(tr("Graphs"));
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);

    m_range->setObjectName(u"graphRange"_s);
    m_range->setAccessibleName(tr("Time shown in the graphs"));
    m_range->setToolTip(tr("Drag across a graph to zoom in. Click one to see that moment in the log."));
    m_range->addItem(tr("Whole time"), 0);
    m_range->addItem(tr("Last hour"), 3600);
    m_range->addItem(tr("Last 10 minutes"), 600);
    connect(m_range, &QComboBox::currentIndexChanged, this, [this](int index) {
        if (index < fixedRanges) {
            m_zoom.reset();
            m_range->removeItem(fixedRanges);
        }
        redraw();
    });
}

void GraphView::setScene(const GraphScene& scene)
{
    if (scene.bands == m_scene.bands && scene.span == m_scene.span && scene.live == m_scene.live &&
        m_telemetry.size() == m_sampleCount) {
        return;
    }
    m_scene = scene;
    m_sampleCount = m_telemetry.size();
    // The first compiler adds a lane.
    if (minimumSizeHint().height() > height()) {
        updateGeometry();
    }
    redraw();
}

void GraphView::resetZoom()
{
    m_picked.reset();
    m_range->setCurrentIndex(0);
    update();
}

TimeSpan GraphView::shownSpan() const
{
    const JobSeconds recent = m_range->currentData().toDouble();
    const TimeSpan whole = m_scene.span;
    return m_zoom.value_or(recent > 0 ? TimeSpan{std::max(whole.from, whole.to - recent), whole.to} : whole);
}

QSize GraphView::minimumSizeHint() const
{
    const GraphPainter layout = graphs();
    return {qCeil(2.5 * layout.plot().left()), qCeil(layout.minimumHeight()) + 16};
}

bool GraphView::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::Resize:
    case QEvent::PaletteChange:
    case QEvent::FontChange:
        m_range->setGeometry(graphs().corner().toRect().adjusted(-2, -2, 2, 2));
        redraw();
        break;
    case QEvent::FocusIn:
        setAccessibleDescription(
            graphs().legendText() + u'\n' +
            tr("Left and Right read out a moment, Enter shows it in the log, and + and - zoom."));
        break;
    case QEvent::Leave:
    case QEvent::FocusOut:
        m_pointerX.reset();
        update();
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

void GraphView::paintEvent(QPaintEvent*)
{
    const GraphPainter layout = graphs();
    if (m_picture.isNull() || m_picture.devicePixelRatio() != devicePixelRatio()) {
        m_picture = QPixmap(size() * devicePixelRatio());
        m_picture.setDevicePixelRatio(devicePixelRatio());
        m_picture.fill(Qt::transparent);
        QPainter painter(&m_picture);
        layout.paint(painter);
    }
    QPainter painter(this);
    const QColor accent = toneColor(Tone::Info, palette());
    paintPanel(painter, rect(), palette().color(QPalette::Base), hasFocus() ? accent : borderColor(palette()),
               8, hasFocus() ? 2 : 1);
    painter.drawPixmap(0, 0, m_picture);

    const QRectF plot = layout.plot();
    if (const TimeSpan span = shownSpan(); m_picked >= span.from && m_picked <= span.to) {
        painter.fillRect(QRectF(qRound(layout.xOf(*m_picked)), plot.top(), 1, plot.height()), accent);
    }
    if (isDragging()) {
        painter.setOpacity(0.18);
        painter.fillRect(QRectF(QPointF(*m_pressX, plot.top()), QPointF(*m_pointerX, plot.bottom())), accent);
    } else if (const auto sample = pointedSample()) {
        layout.paintReadout(painter, *sample);
    }
}

void GraphView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && graphs().plot().contains(event->position())) {
        m_pressX = event->position().x();
        pointAt(*m_pressX);
    }
}

void GraphView::mouseMoveEvent(QMouseEvent* event)
{
    const bool inside = graphs().plot().contains(event->position());
    setCursor(inside ? Qt::CrossCursor : Qt::ArrowCursor);
    if (inside || m_pressX) {
        pointAt(event->position().x());
    } else if (std::exchange(m_pointerX, {})) {
        update();
    }
}

void GraphView::mouseReleaseEvent(QMouseEvent*)
{
    if (isDragging()) {
        const GraphPainter layout = graphs();
        zoomTo({layout.momentAt(std::min(*m_pressX, *m_pointerX)),
                layout.momentAt(std::max(*m_pressX, *m_pointerX))});
    } else if (m_pressX) {
        pick();
    }
    m_pressX.reset();
    update();
}

void GraphView::keyPressEvent(QKeyEvent* event)
{
    const GraphPainter layout = graphs();
    const qreal x = m_pointerX.value_or(layout.plot().right());
    const qreal step = event->modifiers().testFlag(Qt::ShiftModifier) ? 40 : 4;
    const JobSeconds moment = layout.momentAt(x);
    const auto zoomBy = [this, moment, span = shownSpan()](double factor) {
        zoomTo({moment - (moment - span.from) * factor, moment + (span.to - moment) * factor});
    };
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        pointAt(event->key() == Qt::Key_Left ? x - step : x + step);
        break;
    case Qt::Key_Home:
    case Qt::Key_End:
        pointAt(event->key() == Qt::Key_Home ? 0 : width());
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        pick();
        break;
    case Qt::Key_Plus:
    case Qt::Key_Equal:
    case Qt::Key_Minus:
        zoomBy(event->key() == Qt::Key_Minus ? 2 : 0.5);
        break;
    case Qt::Key_Escape:
        resetZoom();
        break;
    default:
        QWidget::keyPressEvent(event);
        return;
    }
    if (const auto sample = pointedSample()) {
        QStringList words{graphs().captionOf(*sample)};
        for (const ReadoutRow& row : readoutOf(*sample)) {
            words << tr("%1: %2").arg(row.name, row.value);
        }
        setAccessibleDescription(words.join(u'\n'));
        announce(this, accessibleDescription());
    }
}

GraphPainter GraphView::graphs() const
{
    const TimeSpan span = shownSpan();
    const GraphScene scene{m_scene.bands, span, m_scene.live && !m_zoom, m_scene.runs};
    return {m_telemetry, scene, rect().adjusted(12, 10, -8, -6), font(), palette()};
}

std::optional<Sample> GraphView::pointedSample() const
{
    return m_pointerX ? m_telemetry.nearest(graphs().momentAt(*m_pointerX)) : std::nullopt;
}

bool GraphView::isDragging() const
{
    return m_pressX && m_pointerX && std::abs(*m_pointerX - *m_pressX) >= QApplication::startDragDistance();
}

void GraphView::pointAt(qreal x)
{
    const QRectF plot = graphs().plot();
    m_pointerX = std::max(std::min(x, plot.right()), plot.left());
    update();
}

void GraphView::pick()
{
    if (const auto sample = pointedSample()) {
        m_picked = sample->at;
        update();
        Q_EMIT samplePicked(*sample);
    }
}

void GraphView::zoomTo(TimeSpan span)
{
    const JobSeconds padding = std::max(narrowestZoom - span.length(), 0.0) / 2;
    span = {std::max(span.from - padding, m_scene.span.from), std::min(span.to + padding, m_scene.span.to)};
    if (span == m_scene.span) {
        resetZoom();
        return;
    }
    m_zoom = span;
    if (m_range->count() == fixedRanges) {
        m_range->addItem(tr("Zoomed in"));
    }
    m_range->setCurrentIndex(fixedRanges);
    redraw();
}

void GraphView::redraw()
{
    m_picture = {};
    update();
}

} // namespace jetwright
