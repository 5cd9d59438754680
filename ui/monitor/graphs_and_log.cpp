#include "ui/monitor/graphs_and_log.h"

#include <QEvent>
#include <QPushButton>

namespace jetwright {

GraphsAndLog::GraphsAndLog(QWidget* graphs, QWidget* log, QPushButton* flip)
    : QSplitter(Qt::Vertical), m_graphs(graphs), m_log(log), m_flip(flip)
{
    setHandleWidth(10);
    addWidget(graphs);
    addWidget(log);
    setCollapsible(1, false);
    setSizes({420, 580});
    // When notices take much of a small window, the graphs give way, rather than the window grow.
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    flip->hide();
    connect(flip, &QPushButton::clicked, this, [this] {
        m_prefersGraphs = !m_prefersGraphs;
        fit();
    });
}

void GraphsAndLog::revealLog()
{
    const bool followsFocus = m_log->isHidden() && m_graphs->hasFocus();
    m_prefersGraphs = false;
    fit();
    if (followsFocus) {
        m_log->setFocus();
    }
}

bool GraphsAndLog::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        fit();
    }
    return QSplitter::event(event);
}

void GraphsAndLog::fit()
{
    const bool both =
        height() >= m_graphs->minimumSizeHint().height() + handleWidth() + m_log->minimumSizeHint().height();
    m_prefersGraphs = m_prefersGraphs && !both;
    m_graphs->setVisible(both || m_prefersGraphs);
    m_log->setVisible(!m_prefersGraphs);
    m_flip->setText(m_prefersGraphs ? tr("Show the log") : tr("Show the graphs"));
    m_flip->setVisible(!both);
    const int least = (m_prefersGraphs ? m_graphs : m_log)->minimumSizeHint().height();
    if (std::exchange(m_leastHeight, least) != least) {
        Q_EMIT leastHeightChanged();
    }
}

} // namespace jetwright
