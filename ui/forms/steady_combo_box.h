#pragma once

#include <QComboBox>
#include <QWheelEvent>

namespace jetwright {

/// Scrolling the page past it must not change a value, and a long entry must not widen the page.
class SteadyComboBox : public QComboBox {
public:
    SteadyComboBox()
    {
        setFocusPolicy(Qt::StrongFocus);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace jetwright
