#include "ui/common/symbols.h"

#include "ui/common/accessible.h"
#include "workers/core/text.h"

#include <QApplication>
#include <QPainter>
#include <QSvgRenderer>
#include <QTimer>

#include <algorithm>

namespace jetwright {
namespace {

// Symbols are drawn on a grid of this size, centred on the origin.
constexpr qreal grid = 20;
constexpr int framesPerTurn = 12;

QPen stroke(const QColor& color, qreal width)
{
    return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void paintMark(QPainter& painter, Symbol symbol, const QColor& color)
{
    painter.setPen(stroke(color, 2.1));
    switch (symbol) {
    case Symbol::Done:
        paintTick(painter, QRectF(-9, -9, 18, 18), color);
        break;
    case Symbol::Failed:
        painter.drawLine(QLineF(-3.2, -3.2, 3.2, 3.2));
        painter.drawLine(QLineF(-3.2, 3.2, 3.2, -3.2));
        break;
    case Symbol::Warning:
        painter.drawLine(QLineF(0, -3, 0, 1.4));
        painter.drawPoint(QPointF(0, 5));
        break;
    case Symbol::Info:
        painter.drawPoint(QPointF(0, -4.2));
        painter.drawLine(QLineF(0, -0.4, 0, 4.4));
        break;
    case Symbol::Paused:
        painter.drawLine(QLineF(-2.4, -3.4, -2.4, 3.4));
        painter.drawLine(QLineF(2.4, -3.4, 2.4, 3.4));
        break;
    default:
        painter.fillRect(QRectF(-3.3, -3.3, 6.6, 6.6), color);
    }
}

QString nameOf(Symbol symbol)
{
    switch (symbol) {
    case Symbol::Waiting:
        return QCoreApplication::translate("Symbol", "Waiting");
    case Symbol::Running:
        return QCoreApplication::translate("Symbol", "Under way");
    case Symbol::Done:
        return QCoreApplication::translate("Symbol", "Done");
    case Symbol::Failed:
        return QCoreApplication::translate("Symbol", "Error");
    case Symbol::Warning:
        return QCoreApplication::translate("Symbol", "Warning");
    case Symbol::Stopped:
        return QCoreApplication::translate("Symbol", "Stopped");
    case Symbol::Paused:
        return QCoreApplication::translate("Symbol", "Paused");
    case Symbol::Info:
        break;
    }
    return QCoreApplication::translate("Symbol", "Note");
}

} // namespace

Tone toneOf(Symbol symbol)
{
    switch (symbol) {
    case Symbol::Running:
    case Symbol::Info:
        return Tone::Info;
    case Symbol::Done:
        return Tone::Success;
    case Symbol::Failed:
        return Tone::Danger;
    case Symbol::Warning:
    case Symbol::Paused:
        return Tone::Warning;
    default:
        return Tone::Neutral;
    }
}

Symbol symbolOf(Tone tone)
{
    switch (tone) {
    case Tone::Success:
        return Symbol::Done;
    case Tone::Warning:
        return Symbol::Warning;
    case Tone::Danger:
        return Symbol::Failed;
    default:
        return Symbol::Info;
    }
}

void paintSymbol(QPainter& painter, const QRectF& rect, Symbol symbol, const QPalette& palette, qreal turn)
{
    const QColor color = toneColor(toneOf(symbol), palette);
    const qreal scale = std::min(rect.width(), rect.height()) / grid;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(rect.center());
    painter.scale(scale, scale);
    if (symbol == Symbol::Waiting || symbol == Symbol::Running) {
        const QRectF ring(-7.8, -7.8, 15.6, 15.6);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(symbol == Symbol::Waiting ? stroke(color, 1.4) : stroke(borderColor(palette), 2.6));
        painter.drawEllipse(ring);
        if (symbol == Symbol::Running) {
            painter.rotate(360 * turn);
            painter.setPen(stroke(color, 2.6));
            painter.drawArc(ring, 90 * 16, -200 * 16);
        }
    } else {
        painter.setBrush(color);
        painter.setPen(stroke(color, 2.4));
        if (symbol == Symbol::Warning) {
            painter.drawPolygon(QPolygonF({{0, -7.8}, {8.6, 7.4}, {-8.6, 7.4}}));
        } else {
            painter.drawEllipse(QPointF(), 7.9, 7.9);
        }
        paintMark(painter, symbol, palette.color(QPalette::Base));
    }
    painter.restore();
}

void paintPanel(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& outline,
                qreal radius, qreal outlineWidth)
{
    const qreal inset = outlineWidth / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(outline, outlineWidth));
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

void paintTick(QPainter& painter, const QRectF& box, const QColor& color)
{
    const auto at = [&box](qreal x, qreal y) {
        return box.topLeft() + QPointF(box.width() * x, box.height() * y);
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(stroke(color, 2));
    painter.drawPolyline(QPolygonF({at(0.28, 0.52), at(0.44, 0.68), at(0.73, 0.35)}));
    painter.restore();
}

void paintChevron(QPainter& painter, const QPointF& center, Qt::ArrowType direction, const QColor& color)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(center);
    painter.rotate(direction == Qt::RightArrow ? -90 : 0);
    painter.setPen(stroke(color, 1.6));
    painter.drawPolyline(QPolygonF({{-4, -2}, {0, 2}, {4, -2}}));
    painter.restore();
}

QPixmap svgPixmap(const QString& name, int size, qreal pixelRatio)
{
    QPixmap pixmap(QSize(size, size) * pixelRatio);
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    QSvgRenderer(u":/icons/%1.svg"_s.arg(name)).render(&painter, QRectF(0, 0, size, size));
    return pixmap;
}

void paintPictogram(QPainter& painter, const QRect& rect, const QString& name, const QColor& color)
{
    QPixmap pixmap = svgPixmap(name, rect.width(), painter.device()->devicePixelRatio());
    QPainter tint(&pixmap);
    tint.setCompositionMode(QPainter::CompositionMode_SourceIn);
    tint.fillRect(pixmap.rect(), color);
    tint.end();
    painter.drawPixmap(rect, pixmap);
}

SymbolLabel::SymbolLabel(Symbol symbol, int size, QWidget* parent) : QWidget(parent), m_symbol(symbol)
{
    setAccessibleRole(this, QAccessible::Graphic);
    setAccessibleName(nameOf(symbol));
    setFixedSize(size, size);
}

void SymbolLabel::setSymbol(Symbol symbol)
{
    if (symbol != m_symbol) {
        m_symbol = symbol;
        setAccessibleName(nameOf(symbol));
        update();
    }
}

void SymbolLabel::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintSymbol(painter, rect(), m_symbol, palette(), static_cast<qreal>(m_frame) / framesPerTurn);
    // Each frame asks for the next, so a hidden label costs nothing.
    if (m_symbol == Symbol::Running && !m_frameDue) {
        m_frameDue = true;
        QTimer::singleShot(110, this, [this] {
            m_frameDue = false;
            m_frame = (m_frame + 1) % framesPerTurn;
            update();
        });
    }
}

} // namespace jetwright
