#pragma once

#include "workers/core/task.h"

#include <QDBusConnection>
#include <QStackedWidget>

namespace jetwright {

class HomePage;
class JobHub;
class JobWatcher;
class Wizard;

/// Home, and over it the wizard or a debug bundle. Closing it leaves builds running on their boards.
class MainWindow : public QStackedWidget {
    Q_OBJECT

public:
    /// Notifications go to `desktop`.
    explicit MainWindow(const QDBusConnection& desktop);
    ~MainWindow() override;

    /// Opens the wizard, already connecting to the practice board.
    void startPractice();

protected:
    void closeEvent(QCloseEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void restoreSize();
    void rememberSize();
    void openHelp();
    void makeHome();
    Wizard* openWizard();
    void openSetup();
    void showOverHome(QWidget* page);
    void goHome();
    void announce(const JobWatcher* watcher);

    QDBusConnection m_desktop;
    JobHub* m_hub;
    HomePage* m_home = nullptr;
    bool m_mayClose = false;
    Task m_savingSize;
};

} // namespace jetwright
