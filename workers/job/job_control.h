#pragma once

#include "workers/job/job_store.h"
#include "workers/ssh/connector.h"

#include <functional>

namespace jetwright {

/// What every operation on a job works with.
struct JobServices {
    std::shared_ptr<Connector> connector;
    JobStore store;
};

/// Takes a sentence about what is going on, such as "Sending sources.tar (40%)".
using StepReport = std::function<void(const QString&)>;

// These block, so the window calls them in a Task.

/// Sends the plan to the board and starts it, detached. `record` needs its address, facts and plan; the
/// job goes below facts.workFolder. Asks for the sudo password if a stage needs root. Returns the id.
/// `login`, if given, takes over the connection that started the job instead of its being closed.
Result<QString> startJob(const JobServices& services, JobRecord record, const StepReport& report,
                         const CancelToken& cancel, std::unique_ptr<Connection>* login = nullptr);

struct ResumeOptions {
    /// New values on top of the job's answers. The stages that use them run again, and all after those.
    QMap<QString, QString> changes;
    bool verbose = false;                 ///< Sets JW_DEBUG=1, the recipe's debug mode.
    bool install = false;                 ///< Goes on to the install stages.
    bool shareInternet = false;           ///< From now on, the board downloads through this computer.
    std::optional<QList<Helper>> helpers; ///< Replaces the job's.
};

/// Carries on with a job that has ended or waits for a password, keeping its finished stages.
Status resumeJob(const JobServices& services, const QString& id, const ResumeOptions& options,
                 const StepReport& report, const CancelToken& cancel);

/// Ends all of the job's processes and waits until they are gone.
Status cancelJob(const JobServices& services, const QString& id, const CancelToken& cancel);

/// Forgets a job; with `onBoardToo`, only once it has ended and is gone from the board. Pulled results stay.
Status deleteJob(const JobServices& services, const QString& id, bool onBoardToo, const CancelToken& cancel);

/// Records a new address for the job, once the board there has shown the job's host key.
Status moveJob(const JobServices& services, const QString& id, const Address& address,
               const CancelToken& cancel);

} // namespace jetwright
