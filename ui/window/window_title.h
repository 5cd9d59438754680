#pragma once

class QWidget;

namespace jetwright {

class JobHub;

/// Keeps the progress of the running builds in the window's title, where a task bar shows it.
void showProgressInTitle(QWidget* window, JobHub* hub);

} // namespace jetwright
