#pragma once

#include "workers/session/job_watcher.h"

#include <QPointer>
#include <QWidget>

namespace jetwright {

class DiagnosisPanel;
class GraphsAndLog;
class GraphView;
class JobBanners;
class JobReadings;
class LogPanel;
class MonitorHeader;
class NoticeArea;
class StageList;

/// One job on screen: its state, stages, graphs and log, and all that the user can do about it.
class MonitorView : public QWidget {
    Q_OBJECT

public:
    explicit MonitorView(QWidget* parent = nullptr);

    /// Shows a job of this computer and keeps up with it. The watcher may be null, or deleted at any time.
    void setWatcher(JobWatcher* watcher);
    /// Shows a job that has no board, such as one from a debug bundle, read-only.
    void showRecorded(const Job& job);
    /// Puts a button before the title.
    void setWayOut(QWidget* button);

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void watch(JobWatcher* watcher, bool readOnly);
    bool catchLostFocus();
    void shareHeight();
    void takeChange();
    void showReadings();
    void showLogs();
    void showInLog(const QString& logFile, qint64 offset);
    void saveBundle();

    QPointer<JobWatcher> m_watcher;
    bool m_readOnly = false; ///< The view then owns the watcher, which it never lets connect.
    JobReadings* m_readings;
    MonitorHeader* m_header;
    JobBanners* m_banners;
    DiagnosisPanel* m_diagnosis;
    NoticeArea* m_notices;
    StageList* m_stages;
    GraphView* m_graphs;
    LogPanel* m_log;
    GraphsAndLog* m_panes = nullptr;
    Task m_drawing;
};

} // namespace jetwright
