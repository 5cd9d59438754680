#pragma once

#include <QAccessible>

class QWidget;

namespace jetwright {

/// Tells screen readers what a painted widget or a container is. Call it before naming the widget, since Qt
/// then settles on a role for good. A checkable button with the role Button is one that folds and unfolds.
void setAccessibleRole(QWidget* widget, QAccessible::Role role);

/// Has screen readers speak the text, wherever the focus is. It is dropped if `source` is out of sight, or
/// said the same last time; an empty text forgets what that was.
void announce(QWidget* source, const QString& text);

} // namespace jetwright
