#include "ui/common/card.h"

#include "ui/common/accessible.h"
#include "ui/common/controls.h"
#include "ui/common/symbols.h"

#include <QPainter>

namespace jetwright {

Card::Card(const QString& title, QWidget* parent) : QWidget(parent), m_body(makeColumn(this, 10))
{
    setAccessibleRole(this, QAccessible::Grouping);
    m_body->setContentsMargins(16, 14, 16, 14);
    if (!title.isEmpty()) {
        setAccessibleName(title);
        m_body->addWidget(makeHeading(title));
    }
}

void Card::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintPanel(painter, rect(), palette().color(QPalette::Base), borderColor(palette()));
}

} // namespace jetwright
