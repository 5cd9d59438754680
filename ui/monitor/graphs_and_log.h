#pragma once

#include <QSplitter>

class QPushButton;

namespace jetwright {

/// The graphs above the log. Where both would be too low to read, it shows one at a time, the log first.
class GraphsAndLog : public QSplitter {
    Q_OBJECT

public:
    /// `flip` goes from one to the other, and is hidden while both show.
    GraphsAndLog(QWidget* graphs, QWidget* log, QPushButton* flip);

    void revealLog();
    /// What the one that is preferred needs.
    [[nodiscard]] int leastHeight() const { return m_leastHeight; }

Q_SIGNALS:
    void leastHeightChanged();

protected:
    bool event(QEvent* event) override;

private:
    void fit();

    QWidget* m_graphs;
    QWidget* m_log;
    QPushButton* m_flip;
    int m_leastHeight = 0;
    bool m_prefersGraphs = false;
};

} // namespace jetwright
