#include "ui/common/accessible_screen.h"

#include <QWidget>

#include <algorithm>

namespace jetwright {

void* AccessibleScreen::interface_cast(QAccessible::InterfaceType type)
{
    return type == QAccessible::TextInterface ? static_cast<QAccessibleTextInterface*>(this)
                                              : QAccessibleWidget::interface_cast(type);
}

QAccessible::State AccessibleScreen::state() const
{
    QAccessible::State state = QAccessibleWidget::state();
    state.multiLine = true;
    return state;
}

QString AccessibleScreen::text(int start, int end) const
{
    return lines().join(u'\n').mid(start, end - start);
}

int AccessibleScreen::characterCount() const
{
    return static_cast<int>(lines().join(u'\n').size());
}

int AccessibleScreen::cursorPosition() const
{
    return offsetOf(caret());
}

QString AccessibleScreen::attributes(int /*offset*/, int* start, int* end) const
{
    *start = 0;
    *end = characterCount();
    return {};
}

QRect AccessibleScreen::characterRect(int offset) const
{
    const QString before = text(0, offset);
    const auto column = static_cast<int>(before.size() - before.lastIndexOf(u'\n') - 1);
    const auto row = static_cast<int>(before.count(u'\n'));
    const QRect cell = firstCell();
    return cell.translated(widget()->mapToGlobal(QPoint(column * cell.width(), row * cell.height())));
}

int AccessibleScreen::offsetAtPoint(const QPoint& point) const
{
    const QRect cell = firstCell();
    const QPoint inGrid = widget()->mapFromGlobal(point) - cell.topLeft();
    return rect().contains(point) ? offsetOf({inGrid.x() / cell.width(), inGrid.y() / cell.height()}) : -1;
}

int AccessibleScreen::offsetOf(QPoint cell) const
{
    const QStringList all = lines();
    const qsizetype row = std::max<qsizetype>(std::min<qsizetype>(cell.y(), all.size() - 1), 0);
    qsizetype offset = std::clamp<qsizetype>(cell.x(), 0, all.value(row).size());
    for (const QString& line : all.first(row)) {
        offset += line.size() + 1;
    }
    return static_cast<int>(offset);
}

} // namespace jetwright
