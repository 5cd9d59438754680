#pragma once

#include "workers/bundle/bundle_reader.h"
#include "workers/session/job_hub.h"

#include <QHash>
#include <QWidget>

class QPushButton;
class QVBoxLayout;

namespace jetwright {

class Banner;
class BuildRow;

/// What can be started, above the list of builds.
class HomePage : public QWidget {
    Q_OBJECT

public:
    explicit HomePage(JobHub* hub, QWidget* parent = nullptr);

Q_SIGNALS:
    void buildRequested();
    void helpRequested();
    void setupRequested();
    void consoleRequested();
    void libraryRequested();
    void settingsChanged();
    void jobRequested(jetwright::JobWatcher* watcher);
    void bundleOpened(const jetwright::OpenedBundle& bundle);

private:
    QLayout* makeHeader();
    QLayout* makeActions();
    void showBuilds();
    void showUnreadable();
    void readBundle(const QString& path);

    JobHub* m_hub;
    Banner* m_banner;
    Banner* m_unreadable;
    QWidget* m_noBuilds;
    QVBoxLayout* m_list;
    QPushButton* m_older;
    qsizetype m_batchesShown = 1;
    QHash<const JobWatcher*, BuildRow*> m_rows;
    Task m_opening;
};

} // namespace jetwright
