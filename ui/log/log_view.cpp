#include "ui/log/log_view.h"

#include "ui/common/colors.h"
#include "ui/common/controls.h"
#include "ui/common/symbols.h"
#include "ui/log/log_accessible.h"
#include "workers/core/text.h"

#include <QAccessible>
#include <QPainter>
#include <QResizeEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

#include <algorithm>
#include <limits>

namespace jetwright {

namespace {

constexpr int padding = 8;

int toScrollValue(qint64 row)
{
    return static_cast<int>(std::clamp<qint64>(row, 0, std::numeric_limits<int>::max()));
}

bool startsWithParts(const QList<LogPart>& parts, const QList<LogPart>& start)
{
    return start.size() <= parts.size() &&
           std::ranges::equal(start, parts.first(start.size()), {}, &LogPart::path, &LogPart::path);
}

} // namespace

LogView::LogView(QWidget* parent) : QAbstractScrollArea(parent)
{
    installLogAccessibility();
    setObjectName(u"logView"_s);
    setAccessibleName(tr("Build log"));
    setAccessibleDescription(
        tr("Up and Down read line by line. F8 finds the next error, and Ctrl+F searches."));
    setFont(monospaceFont());
    setFrameShape(QFrame::NoFrame);
    setLayoutDirection(Qt::LeftToRight);
    viewport()->setCursor(Qt::IBeamCursor);
    m_dragScroll.setInterval(40);
    connect(&m_dragScroll, &QTimer::timeout, this, &LogView::extendToPointer);
}

void LogView::setShown(const LogExcerpt& shown)
{
    const bool grown = startsWithParts(shown.whole().parts(), document().parts());
    const bool renumbered =
        shown.query() != m_shown.query() || shown.leftOutCount() != m_shown.leftOutCount();
    const qint64 top = m_shown.toWhole(firstVisibleRow());
    const bool inSight = currentRow() >= firstVisibleRow() && currentRow() <= lastVisibleRow();
    const qint64 current = m_shown.toWhole(currentRow().value_or(0));
    // The last row may have been unfinished.
    m_layouts.erase(shown.continues(m_shown) ? m_layouts.lower_bound(m_shown.rowCount() - 1)
                                             : m_layouts.begin(),
                    m_layouts.end());
    m_shown = shown;
    m_lastTop.reset();
    if (!grown || renumbered) {
        m_cursor.reset();
        m_focus = {};
        horizontalScrollBar()->setRange(0, 0);
    }
    if (!grown) {
        setFollowing(true);
    }
    updateScrollBars();
    if (grown && renumbered && !m_following) {
        const QScopedValueRollback adjusting(m_adjusting, true);
        verticalScrollBar()->setValue(toScrollValue(m_shown.fromWhole(top)));
        if (inSight) {
            showPlace({m_shown.fromWhole(current)});
        }
    }
}

void LogView::setWrapping(bool wrapping)
{
    const bool inSight = currentRow() >= firstVisibleRow() && currentRow() <= lastVisibleRow();
    m_wrapping = wrapping;
    // A bar that came and went would change the wrapping, and with that the need for it.
    setVerticalScrollBarPolicy(wrapping ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAsNeeded);
    horizontalScrollBar()->setRange(0, 0);
    updateScrollBars();
    if (inSight && !m_following) {
        moveCursor(*m_cursor, true);
    }
}

QSize LogView::minimumSizeHint() const
{
    constexpr int fewestRows = 6;
    return {QAbstractScrollArea::minimumSizeHint().width(),
            fewestRows * rowHeight() + horizontalScrollBar()->sizeHint().height()};
}

void LogView::setPlaceholder(const QString& text)
{
    m_placeholder = text;
    viewport()->update();
}

void LogView::setHighlight(const LogQuery& query)
{
    m_highlight = query;
    viewport()->update();
}

void LogView::setFollowing(bool following)
{
    if (std::exchange(m_following, following) != following) {
        updateScrollBars();
        Q_EMIT followingChanged(following);
    }
}

void LogView::showPlace(LogPlace place)
{
    setFollowing(false);
    m_focus = place;
    m_layouts.erase(place.row);
    if (place.row < firstVisibleRow() || place.row > lastVisibleRow()) {
        const QScopedValueRollback adjusting(m_adjusting, true);
        verticalScrollBar()->setValue(toScrollValue(place.row - pageRows() / 3));
    }
    moveCursor({place.row, 0}, false);
    const RowLayout& layout = layoutOf(place.row);
    const qsizetype match = layout.find(m_highlight);
    const int matchEnd = match < 0 ? 0 : qRound(layout.xOf(match + m_highlight.text.size()));
    const int room = viewport()->width() - gutterWidth() - padding;
    horizontalScrollBar()->setValue(matchEnd > room ? matchEnd - room * 2 / 3 : 0);
}

std::optional<qint64> LogView::currentRow() const
{
    return m_cursor ? std::optional(m_cursor->row) : std::nullopt;
}

qint64 LogView::firstVisibleRow() const
{
    return verticalScrollBar()->value();
}

qint64 LogView::lastVisibleRow() const
{
    qint64 end = firstVisibleRow();
    for (int used = 0; end < m_shown.rowCount(); ++end) {
        used += heightOf(end);
        if (used > viewport()->height() && end > firstVisibleRow()) {
            break;
        }
    }
    return std::min(end, m_shown.rowCount()) - 1;
}

QRect LogView::firstCell() const
{
    return {gutterWidth() - horizontalScrollBar()->value(), 0, fontMetrics().averageCharWidth(), rowHeight()};
}

std::optional<std::pair<TextPosition, TextPosition>> LogView::selection() const
{
    if (!m_cursor) {
        return {};
    }
    if (*m_cursor == m_anchor) {
        return {{{m_anchor.row, 0}, {m_anchor.row, TextPosition::lineEnd}}};
    }
    TextPosition from = std::min(*m_cursor, m_anchor);
    TextPosition to = std::max(*m_cursor, m_anchor);
    from.column = layoutOf(from.row).wholeColumn(from.column, false);
    to.column = layoutOf(to.row).wholeColumn(to.column, true);
    return {{from, to}};
}

void LogView::selectAll()
{
    if (m_shown.rowCount() > 0) {
        m_anchor = {};
        m_cursor = {m_shown.rowCount() - 1, TextPosition::lineEnd};
        viewport()->update();
    }
}

void LogView::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    if (m_shown.rowCount() == 0) {
        painter.setFont(parentWidget() != nullptr ? parentWidget()->font() : font());
        painter.setPen(mutedColor(palette()));
        painter.drawText(viewport()->rect(), Qt::AlignCenter, m_placeholder);
        return;
    }
    QRect rect(0, 0, viewport()->width(), rowHeight());
    for (qint64 row = firstVisibleRow(); row < m_shown.rowCount() && rect.top() < viewport()->height();
         ++row) {
        rect.setHeight(heightOf(row));
        paintRow(painter, row, rect);
        rect.translate(0, rect.height());
    }
}

void LogView::paintRow(QPainter& painter, qint64 row, const QRect& rect) const
{
    const RowLayout& layout = layoutOf(row);
    const QColor base = palette().color(QPalette::Base);
    const QColor accent = toneColor(Tone::Info, palette());
    const QRect text = rect.adjusted(gutterWidth(), 0, 0, 0);
    if (layout.isHeading()) {
        painter.fillRect(rect, blend(base, palette().color(QPalette::Text), 0.06F));
    } else if (layout.isError()) {
        painter.fillRect(rect, toneBackground(Tone::Danger, palette()));
        paintSymbol(painter, QRect(5, rect.top() + 1, rowHeight() - 2, rowHeight() - 2), Symbol::Failed,
                    palette());
    }
    if (currentRow() == row) {
        // An outline, since a wash would cost coloured text its contrast.
        paintPanel(painter, rect, Qt::transparent, blend(base, accent, hasFocus() ? 1.0F : 0.6F), 0);
        painter.fillRect(QRect(rect.topLeft(), QSize(3, rect.height())), accent);
    }
    if (!layout.isHeading()) {
        painter.setPen(toneColor(layout.isError() ? Tone::Danger : Tone::Neutral, palette()));
        painter.drawText(QRect(0, rect.top(), text.left() - padding - 4, rect.height()),
                         Qt::AlignRight | Qt::AlignTop, QString::number(layout.number()));
    }

    const TextPosition from = std::min(m_cursor.value_or(m_anchor), m_anchor);
    const TextPosition to = std::max(m_cursor.value_or(m_anchor), m_anchor);
    const qsizetype firstColumn = row == from.row ? from.column : 0;
    const qsizetype endColumn = row == to.row ? to.column : TextPosition::lineEnd;
    const int scrolled = layout.isHeading() ? 0 : horizontalScrollBar()->value();
    painter.setClipRect(text);
    layout.paint(painter, QPointF(text.left() - scrolled, text.top()), palette(), m_highlight, firstColumn,
                 row >= from.row && row <= to.row ? endColumn : 0);
    painter.setClipping(false);
}

void LogView::resizeEvent(QResizeEvent* event)
{
    if (event->size().width() > event->oldSize().width()) {
        horizontalScrollBar()->setMaximum(horizontalScrollBar()->value());
    }
    // A banner that appears must not push the line that the user is reading out of sight.
    const qint64 oldEnd = firstVisibleRow() + event->oldSize().height() / rowHeight();
    m_lastTop.reset();
    const bool wasInSight = !m_following && currentRow() >= firstVisibleRow() && currentRow() < oldEnd;
    updateScrollBars();
    if (wasInSight) {
        moveCursor(*m_cursor, true);
    }
}

void LogView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        m_layouts.clear();
        m_lastTop.reset();
        updateScrollBars();
    }
    QAbstractScrollArea::changeEvent(event);
}

void LogView::scrollContentsBy(int, int dy)
{
    if (dy != 0 && !m_adjusting) {
        setFollowing(verticalScrollBar()->value() == verticalScrollBar()->maximum() &&
                     !m_dragScroll.isActive());
        updateScrollBars();
    }
    viewport()->update();
}

const RowLayout& LogView::layoutOf(qint64 row) const
{
    if (const auto found = m_layouts.find(row); found != m_layouts.end()) {
        return found->second;
    }
    const qint64 first = firstVisibleRow();
    const qint64 count = pageRows() + 1;
    std::erase_if(m_layouts, [=](const auto& entry) { return std::abs(entry.first - first) > 2 * count; });
    // The rows below it are about to be asked for, and come from the same read.
    qint64 end = row + 1;
    while (row >= first && end < first + count && !m_layouts.contains(end)) {
        ++end;
    }
    QFont heading = font();
    heading.setBold(true);
    qint64 next = row;
    for (const LogRow& read : m_shown.rows(row, end - row, m_focus)) {
        m_layouts.try_emplace(next++, read, read.number == 0 ? heading : font(), palette(), m_wrapRoom);
    }
    return m_layouts.try_emplace(row, LogRow(), font(), palette(), m_wrapRoom).first->second;
}

int LogView::rowHeight() const
{
    return RowLayout::lineHeightOf(font());
}

int LogView::pageRows() const
{
    return std::max(viewport()->height() / rowHeight(), 1);
}

int LogView::heightOf(qint64 row) const
{
    return m_wrapping ? layoutOf(row).height() : rowHeight();
}

qint64 LogView::topRowFor(qint64 lastRow) const
{
    qint64 top = std::max<qint64>(lastRow, 0);
    int used = heightOf(top);
    while (top > 0 && used + heightOf(top - 1) <= viewport()->height()) {
        used += heightOf(--top);
    }
    return top;
}

int LogView::gutterWidth() const
{
    const QString widest = QString::number(std::max<qint64>(document().rowCount(), 999));
    return rowHeight() + fontMetrics().horizontalAdvance(widest) + 2 * padding + 2;
}

TextPosition LogView::positionAt(QPoint point) const
{
    qint64 row = firstVisibleRow();
    int y = point.y();
    while (y < 0 && row > 0) {
        y += heightOf(--row);
    }
    while (row + 1 < m_shown.rowCount() && y >= heightOf(row)) {
        y -= heightOf(row++);
    }
    return {row, layoutOf(row).columnAt({point.x() - gutterWidth() + horizontalScrollBar()->value(), y})};
}

void LogView::moveCursor(TextPosition position, bool extend)
{
    if (!extend || !m_cursor) {
        m_anchor = position;
    }
    m_cursor = position;
    const QScopedValueRollback adjusting(m_adjusting, true);
    verticalScrollBar()->setValue(toScrollValue(
        std::clamp(firstVisibleRow(), topRowFor(position.row), std::max<qint64>(position.row, 0))));
    updateScrollBars();
    // This is what makes the arrow keys read the log aloud, line by line.
    QAccessibleTextCursorEvent moved(
        this, QAccessible::queryAccessibleInterface(this)->textInterface()->cursorPosition());
    QAccessible::updateAccessibility(&moved);
}

void LogView::updateScrollBars()
{
    const QScopedValueRollback adjusting(m_adjusting, true);
    const int room = viewport()->width() - gutterWidth() - padding;
    const QSize wrapRoom = m_wrapping ? QSize(room, viewport()->height()) : QSize();
    if (std::exchange(m_wrapRoom, wrapRoom) != wrapRoom) {
        m_layouts.clear();
        m_lastTop.reset();
    }
    if (!m_lastTop) {
        m_lastTop = topRowFor(m_shown.rowCount() - 1);
    }
    QScrollBar* vertical = verticalScrollBar();
    vertical->setRange(0, toScrollValue(*m_lastTop));
    if (m_following) {
        vertical->setValue(vertical->maximum());
    }
    const qint64 last = lastVisibleRow();
    vertical->setPageStep(std::max(toScrollValue(last + 1 - firstVisibleRow()), 1));
    qreal widest = 0;
    for (qint64 row = firstVisibleRow(); row <= last; ++row) {
        widest = std::max(widest, layoutOf(row).width());
    }
    QScrollBar* horizontal = horizontalScrollBar();
    horizontal->setPageStep(room);
    horizontal->setSingleStep(4 * fontMetrics().averageCharWidth());
    // It never shrinks: a bar that came and went with the lines in sight would make a running log jump.
    horizontal->setRange(0, std::max(qCeil(widest) - room, horizontal->maximum()));
    viewport()->update();
}

} // namespace jetwright
