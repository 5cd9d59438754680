#pragma once

#include <QScrollArea>

namespace jetwright {

/// Stacks panels that come and go. As tall as they need, up to a limit; then it scrolls.
class NoticeArea : public QScrollArea {
public:
    explicit NoticeArea(const QList<QWidget*>& panels, QWidget* parent = nullptr);

    /// Call this whenever the parent has been resized. It keeps up with the panels by itself.
    void setMostHeight(int pixels);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fit();

    QList<QWidget*> m_panels;
    int m_mostHeight = 0;
};

} // namespace jetwright
