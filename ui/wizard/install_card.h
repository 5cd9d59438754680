#pragma once

#include "ui/common/card.h"
#include "workers/session/job_watcher.h"

#include <QPointer>

class QLabel;
class QPushButton;

namespace jetwright {

class ScriptView;
class StatusLine;

/// An install that is still to be done: what it will do, how far it is, or why it failed.
class InstallCard : public Card {
    Q_OBJECT

public:
    explicit InstallCard(JobWatcher* watcher);

Q_SIGNALS:
    void logRequested();
    void skipped();

private:
    void refresh();
    void showLastWords(const Job& job);

    QPointer<JobWatcher> m_watcher;
    QLabel* m_heading;
    QLabel* m_hint;
    QPushButton* m_skip;
    QPushButton* m_showLog;
    QList<StatusLine*> m_stages;
    ScriptView* m_lastWords;
    QString m_quotedLog;
    Task m_read;
};

} // namespace jetwright
