#pragma once

#include "workers/core/task.h"
#include "workers/job/job_control.h"
#include "workers/library/library.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace jetwright {

class Banner;

/// Every result that builds have brought home, to install, export or remove.
class LibraryPage : public QWidget {
    Q_OBJECT

public:
    explicit LibraryPage(JobServices services, QWidget* parent = nullptr);

    void reload();

Q_SIGNALS:
    void homeRequested();
    void buildRequested();

private:
    void showContents(const LibraryContents& contents);
    void showMore();
    QWidget* makeEmptyCard();
    QWidget* makeCard(const LibraryEntry& entry);
    QWidget* makeWarning(const UnreadableEntry& entry);
    void askToRemove(const QString& id, const QString& name);

    JobServices m_services;
    Library m_library;
    QList<LibraryEntry> m_entries;
    qsizetype m_shown = 0;
    QLabel* m_summary;
    QPushButton* m_exportAll;
    QPushButton* m_more;
    Banner* m_banner;
    QVBoxLayout* m_list;
    Task m_reading;
    Task m_removal;
};

} // namespace jetwright
