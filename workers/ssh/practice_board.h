#pragma once

#include "workers/ssh/ssh_daemon.h"

#include <mutex>

namespace jetwright {

struct LoginContext;

/// The target "practice". Each program runs a server of its own; they share the keys, and so are one board.
/// On a computer with no sshd, commands run directly instead.
class PracticeBoard {
public:
    /// Starts the server unless it is running. `expectedKey` is as in OpenOptions. Any thread may call it.
    Result<std::unique_ptr<Connection>> open(const QString& expectedKey, const LoginContext& context);

private:
    Result<quint16> serverPort(const CancelToken& cancel);

    std::mutex m_mutex;
    std::unique_ptr<SshDaemon> m_daemon;
};

/// What to tell the user if this is the practice board running without SSH; otherwise empty.
QString practiceNote(const Peer& peer);

} // namespace jetwright
