#pragma once

#include "workers/log/job_progress.h"
#include "workers/session/job_watcher.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QPushButton;

namespace jetwright {

class StageBar;
class SymbolLabel;

/// The job's name, state, progress and time left, and the buttons that are always in sight.
class MonitorHeader : public QWidget {
    Q_OBJECT

public:
    explicit MonitorHeader(QWidget* parent = nullptr);

    void setWayOut(QWidget* button);
    void showJob(const JobWatcher& watcher, const StageWeights& weights,
                 const std::optional<Progress>& progress, bool readOnly);

Q_SIGNALS:
    void cancelClicked();
    void bundleClicked();

private:
    SymbolLabel* m_symbol;
    QLabel* m_title;
    QLabel* m_status;
    QLabel* m_percent;
    StageBar* m_bar;
    QLabel* m_help;
    QPushButton* m_cancel;
    QPushButton* m_bundle;
    QHBoxLayout* m_top;
};

} // namespace jetwright
