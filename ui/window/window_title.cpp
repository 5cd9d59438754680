#include "ui/window/window_title.h"

#include "ui/monitor/progress_meter.h"
#include "workers/core/text.h"
#include "workers/session/job_hub.h"

#include <QCoreApplication>
#include <QWidget>

namespace jetwright {
namespace {

class WindowTitle : public QObject {
    Q_DECLARE_TR_FUNCTIONS(WindowTitle)

public:
    WindowTitle(QWidget* window, JobHub* hub) : QObject(window), m_window(window), m_hub(hub)
    {
        connect(hub, &JobHub::reloaded, this, [this] {
            for (JobWatcher* watcher : m_hub->watchers()) {
                connect(ProgressMeter::of(watcher), &ProgressMeter::changed, this, &WindowTitle::refresh,
                        Qt::UniqueConnection);
            }
            refresh();
        });
        refresh();
    }

private:
    void refresh()
    {
        QStringList parts;
        for (JobWatcher* watcher : m_hub->watchers()) {
            if (const Job& job = watcher->job(); !job.history.hasEnded()) {
                parts << tr("%1% %2").arg(QString::number(ProgressMeter::of(watcher)->percent()),
                                          job.record.plan.title);
            }
        }
        m_window->setWindowTitle((parts << u"Jetwright"_s).join(u" · "_s));
    }

    QWidget* m_window;
    JobHub* m_hub;
};

} // namespace

void showProgressInTitle(QWidget* window, JobHub* hub)
{
    new WindowTitle(window, hub);
}

} // namespace jetwright
