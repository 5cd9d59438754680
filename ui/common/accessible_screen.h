#pragma once

#include <QAccessibleWidget>

namespace jetwright {

/// What screen readers get of a painted view of fixed-width text: the lines in sight, and a caret.
class AccessibleScreen : public QAccessibleWidget, public QAccessibleTextInterface {
public:
    explicit AccessibleScreen(QWidget* view) : QAccessibleWidget(view, QAccessible::Terminal) {}

    void* interface_cast(QAccessible::InterfaceType type) override;
    [[nodiscard]] QAccessible::State state() const override;

    using QAccessibleWidget::text;
    [[nodiscard]] QString text(int start, int end) const override;
    [[nodiscard]] int characterCount() const override;
    [[nodiscard]] int cursorPosition() const override;
    void setCursorPosition(int /*position*/) override {}
    QString attributes(int offset, int* start, int* end) const override;
    [[nodiscard]] QRect characterRect(int offset) const override;
    [[nodiscard]] int offsetAtPoint(const QPoint& point) const override;

    // A selection can reach far out of sight, so it cannot be told in offsets.
    [[nodiscard]] int selectionCount() const override { return 0; }
    void selection(int, int* start, int* end) const override { *start = *end = 0; }
    void addSelection(int, int) override {}
    void removeSelection(int) override {}
    void setSelection(int, int, int) override {}
    void scrollToSubstring(int, int) override {}

protected:
    [[nodiscard]] virtual QStringList lines() const = 0;
    /// Its column, and its index in lines().
    [[nodiscard]] virtual QPoint caret() const = 0;
    /// Where the first letter of the first line is, in the view.
    [[nodiscard]] virtual QRect firstCell() const = 0;

private:
    [[nodiscard]] int offsetOf(QPoint cell) const;
};

} // namespace jetwright
