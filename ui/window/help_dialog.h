#pragma once

#include "ui/common/dialog.h"
#include "workers/core/task.h"

namespace jetwright {

/// Where to start, the keys, the way to the manual, and the program's version and licence.
class HelpDialog : public Dialog {
    Q_OBJECT

public:
    explicit HelpDialog(QWidget* parent);

private:
    Task m_findingManual;
};

} // namespace jetwright
