#include "app/window/window.h"

#include "ui/common/theme.h"
#include "ui/window/main_window.h"
#include "workers/core/paths.h"
#include "workers/core/task.h"
#include "workers/core/text.h"
#include "workers/settings/language.h"

#include <QApplication>
#include <QScopeGuard>

namespace jetwright {

int runWindow(int argc, char** argv, bool practice)
{
    const QApplication application(argc, argv);
    QApplication::setApplicationName(u"jetwright"_s);
    QApplication::setApplicationDisplayName(u"Jetwright"_s);
    QApplication::setApplicationVersion(programVersion());
    QApplication::setDesktopFileName(u"jetwright"_s);
    startInChosenLanguage();
    const QDBusConnection desktop = QDBusConnection::sessionBus();
    ThemeFollower theme(desktop);

    // Destroying the window cancels its work, whose threads must end while the application still exists.
    const auto joinThreads = qScopeGuard(&Task::joinAll);
    MainWindow window(desktop);
    if (practice) {
        window.startPractice();
    }
    window.show();
    return QApplication::exec();
}

} // namespace jetwright
