#pragma once

#include "tests/ui_support/user.h"

namespace jetwright::test {

/// A person with no mouse. Keys go to the front window, which hands them to whatever has the focus; the User
/// only reads the screen.
class KeyboardUser {
public:
    explicit KeyboardUser(const User& eyes) : m_eyes(eyes) {}

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    /// Printable ASCII.
    void type(const QString& text) const;
    /// The object name of what has the focus.
    [[nodiscard]] QString focus() const;

    /// Waits for the control, and presses Tab until it has the focus.
    Status tabTo(const QString& name) const;
    /// Tabs to the control and presses the key there.
    Status use(const QString& name, Qt::Key key = Qt::Key_Return) const;
    /// Tabs once round the front window and gives the names of the stops. Fails unless Tab meets every
    /// enabled control, each in sight and visibly marked, and Shift+Tab retraces the way.
    [[nodiscard]] Result<QStringList> tour() const;

private:
    [[nodiscard]] QWidget* focused() const;
    void tab(bool forward) const;

    const User& m_eyes;
};

} // namespace jetwright::test
