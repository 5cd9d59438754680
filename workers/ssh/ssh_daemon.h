#pragma once

#include "workers/connection/child_process.h"
#include "workers/connection/descriptor.h"

namespace jetwright {

struct SshDaemonOptions {
    QString folder; ///< For the files of the server itself.
    QStringList hostKeyFiles;
    QString authorizedKeysFile;
    QString home;
    Environment sessionEnvironment;
    QStringList settings; ///< Lines of sshd_config, which win over the defaults.
    quint16 port = 0;     ///< 0 picks a free one.
    QString shell = QStringLiteral("/bin/bash");
    QByteArray passwordHash = "*";
    Environment daemonEnvironment;
};

/// A private OpenSSH server on loopback for the current user. It ends with this object or with the program,
/// even a killed one. Open connections, and processes that they started, carry on.
class SshDaemon {
public:
    SshDaemon() = default;
    ~SshDaemon();
    Q_DISABLE_COPY_MOVE(SshDaemon)

    /// Whether this computer has an sshd, installed or unpacked.
    [[nodiscard]] static bool isAvailable();
    /// Cause::NoSshServer if no sshd is found or it does not start.
    static Result<std::unique_ptr<SshDaemon>> start(const SshDaemonOptions& options,
                                                    const CancelToken& cancel);

    [[nodiscard]] quint16 port() const { return m_port; }
    [[nodiscard]] bool isRunning();
    [[nodiscard]] QString log() const;

private:
    Status launch(const QString& root, const SshDaemonOptions& options, const CancelToken& cancel);

    quint16 m_port = 0;
    Descriptor m_log;
    Descriptor m_lifeline;
    std::unique_ptr<ChildProcess> m_keeper;
};

} // namespace jetwright
