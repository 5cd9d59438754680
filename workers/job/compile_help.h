#pragma once

#include "workers/job/job_control.h"
#include "workers/job/job_files.h"

#include <thread>

namespace jetwright {

/// Why helpers can do little for this plan, as a sentence; empty if nothing speaks against them.
QString limitOfHelp(const Plan& plan);

/// What the board needs to use the job's helpers, or to stop using them.
JobFiles helpFiles(const JobRecord& record);

/// Lets the job's helpers, if it has any, compile for it until destroyed.
class CompileHelp {
public:
    CompileHelp(const JobServices& services, const JobRecord& record);
    ~CompileHelp();
    Q_DISABLE_COPY_MOVE(CompileHelp)

private:
    CancelToken m_stop;
    std::thread m_thread;
};

} // namespace jetwright
