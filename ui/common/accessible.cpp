#include "ui/common/accessible.h"

#include "workers/core/text.h"

#include <QAbstractButton>
#include <QAccessibleWidget>
#include <QTimer>

namespace jetwright {
namespace {

constexpr const char* roleProperty = "accessibleRole";
constexpr const char* saidProperty = "lastAnnouncement";
/// A screen reader asks for the words some time after it hears of them.
constexpr std::chrono::seconds noticeLifetime{10};

class AccessibleFold : public QAccessibleWidget {
public:
    explicit AccessibleFold(QAbstractButton* button)
        : QAccessibleWidget(button, QAccessible::Button), m_button(button)
    {
    }

    [[nodiscard]] QAccessible::State state() const override
    {
        QAccessible::State state = QAccessibleWidget::state();
        state.expandable = true;
        state.expanded = m_button->isChecked();
        state.collapsed = !m_button->isChecked();
        return state;
    }

    [[nodiscard]] QStringList actionNames() const override
    {
        return QStringList{pressAction()} + QAccessibleWidget::actionNames();
    }

    void doAction(const QString& name) override
    {
        name == pressAction() ? m_button->click() : QAccessibleWidget::doAction(name);
    }

private:
    QAbstractButton* m_button;
};

QAccessibleInterface* makeAccessible(const QString&, QObject* object)
{
    auto* widget = qobject_cast<QWidget*>(object);
    if (widget == nullptr || !widget->property(roleProperty).isValid()) {
        return nullptr;
    }
    const auto role = static_cast<QAccessible::Role>(widget->property(roleProperty).toInt());
    if (auto* button = qobject_cast<QAbstractButton*>(widget);
        button != nullptr && role == QAccessible::Button) {
        return new AccessibleFold(button);
    }
    return new QAccessibleWidget(widget, role);
}

/// Qt has an event for announcements only from 6.8, and passes no Alert on to Linux. What does get spoken is
/// a notification that appears, so this shows one that paints nothing.
void showNotification(QWidget* window, const QString& text)
{
    auto* notice = new QWidget(window);
    setAccessibleRole(notice, QAccessible::Notification);
    notice->setObjectName(u"announcement"_s);
    notice->setAccessibleName(text);
    notice->setAttribute(Qt::WA_TransparentForMouseEvents);
    notice->setGeometry(0, 0, 1, 1);
    notice->show();
    QTimer::singleShot(noticeLifetime, notice, &QObject::deleteLater);
}

} // namespace

void setAccessibleRole(QWidget* widget, QAccessible::Role role)
{
    QAccessible::installFactory(makeAccessible);
    widget->setProperty(roleProperty, static_cast<int>(role));
}

void announce(QWidget* source, const QString& text)
{
    if (source->property(saidProperty).toString() == text) {
        return;
    }
    source->setProperty(saidProperty, text);
    // By the next round of events a new page is in sight, and a text that was replaced at once is gone.
    QTimer::singleShot(0, source, [source, text] {
        if (!text.isEmpty() && source->isVisible() && source->property(saidProperty).toString() == text) {
            showNotification(source->window(), text);
        }
    });
}

} // namespace jetwright
