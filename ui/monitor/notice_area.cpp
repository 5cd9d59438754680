#include "ui/monitor/notice_area.h"

#include "ui/common/controls.h"

#include <QEvent>

#include <algorithm>

namespace jetwright {

NoticeArea::NoticeArea(const QList<QWidget*>& panels, QWidget* parent) : QScrollArea(parent), m_panels(panels)
{
    auto* content = new QWidget;
    QVBoxLayout* column = makeColumn(content);
    for (QWidget* panel : panels) {
        column->addWidget(panel);
        panel->installEventFilter(this);
    }
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    hide();
}

void NoticeArea::setMostHeight(int pixels)
{
    m_mostHeight = std::max(pixels, 0);
    fit();
}

void NoticeArea::fit()
{
    if (parentWidget() == nullptr) {
        return;
    }
    setVisible(!std::ranges::all_of(m_panels, &QWidget::isHidden));
    const int needed =
        std::max(widget()->heightForWidth(parentWidget()->width()), widget()->minimumSizeHint().height());
    setFixedHeight(std::min(needed, m_mostHeight));
    // Left to itself a bar would stay, since it narrows the text until that needs one.
    setVerticalScrollBarPolicy(needed > m_mostHeight ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
}

bool NoticeArea::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::LayoutRequest || type == QEvent::ShowToParent || type == QEvent::HideToParent) {
        // Once the layouts have taken the change in.
        QMetaObject::invokeMethod(this, &NoticeArea::fit, Qt::QueuedConnection);
    }
    return QScrollArea::eventFilter(watched, event);
}

} // namespace jetwright
