// How the mouse and the keyboard move and select in a LogView.

#include "ui/log/log_view.h"
#include "workers/core/text.h"

#include <QKeyEvent>
#include <QScrollBar>

#include <algorithm>

namespace jetwright {

void LogView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && m_shown.rowCount() > 0) {
        m_pointer = event->pos();
        moveCursor(positionAt(m_pointer), event->modifiers().testFlag(Qt::ShiftModifier));
    }
}

void LogView::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::LeftButton) && m_cursor) {
        // Text cannot be selected while it runs away.
        setFollowing(false);
        m_pointer = event->pos();
        if (!m_dragScroll.isActive()) {
            m_dragScroll.start();
        }
        if (viewport()->rect().contains(m_pointer)) {
            extendToPointer();
        }
    }
}

void LogView::mouseReleaseEvent(QMouseEvent*)
{
    m_dragScroll.stop();
}

void LogView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (m_shown.rowCount() == 0) {
        return;
    }
    // A word, in a build log, is a whole path or flag.
    const auto inWord = [](QChar character) {
        return character.isLetterOrNumber() || u"_-./+=~@"_s.contains(character);
    };
    TextPosition from = positionAt(event->pos());
    TextPosition to = from;
    const QString text = rowText(from.row);
    while (from.column > 0 && inWord(text[from.column - 1])) {
        --from.column;
    }
    while (to.column < text.size() && inWord(text[to.column])) {
        ++to.column;
    }
    moveCursor(from, false);
    moveCursor(to, true);
}

void LogView::keyPressEvent(QKeyEvent* event)
{
    const qint64 last = m_shown.rowCount() - 1;
    const bool inSight = currentRow() >= firstVisibleRow() && currentRow() <= lastVisibleRow();
    const qint64 row = inSight ? m_cursor->row : lastVisibleRow();
    const int page = verticalScrollBar()->pageStep();
    const std::map<int, qint64> targets{
        {Qt::Key_Up, row - 1},          {Qt::Key_Down, row + 1}, {Qt::Key_PageUp, row - page},
        {Qt::Key_PageDown, row + page}, {Qt::Key_Home, 0},       {Qt::Key_End, last}};
    const auto target = targets.find(event->key());
    if (target == targets.end() || last < 0) {
        QAbstractScrollArea::keyPressEvent(event);
        return;
    }
    const qint64 next = std::clamp<qint64>(target->second, 0, last);
    const bool extend = event->modifiers().testFlag(Qt::ShiftModifier);
    if (extend) {
        // The keyboard selects whole rows.
        const qint64 anchorRow = m_cursor ? m_anchor.row : row;
        m_anchor = {anchorRow, next < anchorRow ? TextPosition::lineEnd : 0};
        m_cursor = m_anchor;
    }
    setFollowing(false);
    moveCursor({next, extend && next >= m_anchor.row ? TextPosition::lineEnd : 0}, extend);
    setFollowing(event->key() == Qt::Key_End && !extend);
}

void LogView::extendToPointer()
{
    if (!m_cursor) {
        return;
    }
    const int beyond = m_pointer.x() - std::clamp(m_pointer.x(), 0, viewport()->width());
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + beyond);
    moveCursor(positionAt(m_pointer), true);
}

} // namespace jetwright
