#pragma once

#include "workers/ssh/connector.h"

namespace jetwright {

struct ShareOptions {
    quint16 boardPort = 0; ///< From shareInternetPort.
    /// Lets the board reach this computer's own services and private networks too, such as a local mirror.
    bool allowPrivate = false;
    /// Called on the serving thread, once the board can use the proxy.
    std::function<void()> listening;
};

/// A port on the board that stays the same for a job, so that its stages outlive a reconnect.
quint16 shareInternetPort(const QString& jobId);

/// What apt, pip, git, curl, wget and Bazel need to use the proxy. Holds no secret.
Environment shareInternetEnvironment(quint16 boardPort);

/// Serves an HTTP proxy on the board's loopback, over a connection of its own, until cancelled or the link
/// is lost; so it always returns an Error. Call it again after a link fault, and after Cause::Conflict,
/// which means that another window is serving it. Not for "local".
Error shareInternet(Connector& connector, const Address& address, const OpenOptions& open,
                    const ShareOptions& options, const CancelToken& cancel);

} // namespace jetwright
