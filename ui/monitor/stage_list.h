#pragma once

#include "workers/record/job_store.h"
#include "workers/telemetry/telemetry.h"

#include <QListWidget>

namespace jetwright {

/// "All stages", then each stage with its state, time and peak memory.
class StageList : public QListWidget {
    Q_OBJECT

public:
    explicit StageList(QWidget* parent = nullptr);

    void showJob(const Job& job, const Telemetry& telemetry);
    /// Empty for all stages.
    [[nodiscard]] QString pickedStage() const;
    void pickAll() { setCurrentRow(0); }
    /// It is as wide as its longest name, up to this. Longer names wrap.
    void setMostWidth(int pixels);

private:
    void fitWidth();

    int m_wantedWidth = 0;
    int m_mostWidth = 0;
    int m_runningRow = -1;
};

} // namespace jetwright
