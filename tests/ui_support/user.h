#pragma once

#include "workers/core/result.h"

#include <QWidget>

#include <chrono>
#include <functional>

namespace jetwright::test {

/// Clicks and types in a window as a person would: only in controls that are visible and enabled, and only
/// in the front dialog while one is open. Each step waits for its control, and on failure says what the
/// screen showed.
class User {
public:
    explicit User(QWidget* window) : m_window(window) {}

    void setPatience(std::chrono::seconds patience) { m_patience = patience; }

    /// The front dialog, or else the window.
    [[nodiscard]] QWidget* front() const;
    /// The last visible widget of this name in front(), or null. "outer/inner" looks inside another.
    [[nodiscard]] QWidget* find(const QString& name) const;
    template <typename Widget>
    [[nodiscard]] Widget* find(const QString& name) const
    {
        return qobject_cast<Widget*>(find(name));
    }
    /// The words inside the named widget, or in all of front().
    [[nodiscard]] QString reads(const QString& name = {}) const;

    Status waitUntil(const std::function<bool()>& condition, const QString& what) const;
    Status waitFor(const QString& name) const;
    Status waitForText(const QString& text) const;

    Status click(const QString& name) const;
    /// Replaces the field's text.
    Status type(const QString& name, const QString& text) const;
    /// In a menu, takes the first entry that has these words.
    Status pick(const QString& name, const QString& words) const;
    /// Answers the open file dialog.
    Status pickPath(const QString& path) const;

    /// Saves the window, or the front dialog, with saveScreenshots.
    void look(const QString& name) const;

private:
    [[nodiscard]] Result<QWidget*> reach(const QString& name) const;

    QWidget* m_window;
    std::chrono::seconds m_patience{120};
};

} // namespace jetwright::test
