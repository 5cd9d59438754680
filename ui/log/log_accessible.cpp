#include "ui/log/log_accessible.h"

#include "ui/common/accessible_screen.h"
#include "ui/log/log_view.h"

namespace jetwright {

namespace {

/// The text is the rows in sight, as a terminal's is: the whole log can be gigabytes.
class AccessibleLog : public AccessibleScreen {
public:
    explicit AccessibleLog(LogView* view) : AccessibleScreen(view), m_view(view) {}

    [[nodiscard]] QAccessible::State state() const override
    {
        QAccessible::State state = AccessibleScreen::state();
        state.readOnly = true;
        return state;
    }

    void setCursorPosition(int position) override
    {
        if (m_view->document().rowCount() > 0) {
            m_view->showPlace({m_view->firstVisibleRow() + text(0, position).count(u'\n')});
        }
    }

protected:
    [[nodiscard]] QStringList lines() const override
    {
        QStringList rows;
        for (qint64 row = m_view->firstVisibleRow(); row <= m_view->lastVisibleRow(); ++row) {
            rows << m_view->rowText(row);
        }
        return rows;
    }

    [[nodiscard]] QPoint caret() const override
    {
        const qint64 row = m_view->currentRow().value_or(m_view->lastVisibleRow());
        return {0, static_cast<int>(row - m_view->firstVisibleRow())};
    }

    [[nodiscard]] QRect firstCell() const override { return m_view->firstCell(); }

private:
    LogView* m_view;
};

QAccessibleInterface* makeAccessible(const QString&, QObject* object)
{
    auto* view = qobject_cast<LogView*>(object);
    return view != nullptr ? new AccessibleLog(view) : nullptr;
}

} // namespace

void installLogAccessibility()
{
    QAccessible::installFactory(makeAccessible);
}

} // namespace jetwright
