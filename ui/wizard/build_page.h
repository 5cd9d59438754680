#pragma once

#include "ui/wizard/wizard_page.h"
#include "workers/session/job_watcher.h"

#include <QPointer>

namespace jetwright {

class MonitorView;

class BuildPage : public WizardPage {
    Q_OBJECT

public:
    BuildPage();

    void setWatcher(JobWatcher* watcher);
    [[nodiscard]] NextStep next() const override;

Q_SIGNALS:
    void homeRequested();

private:
    MonitorView* m_monitor;
    QPointer<JobWatcher> m_watcher;
};

} // namespace jetwright
