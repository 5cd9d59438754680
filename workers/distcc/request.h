#pragma once

#include "workers/core/cancel.h"

#include <QByteArrayList>

#include <optional>

// The little of distcc's protocol that is needed to look at a request before distccd gets it.

namespace jetwright {

/// One preprocessed file to compile.
struct CompileRequest {
    int protocol = 1; ///< 2 if the source is compressed.
    QByteArrayList arguments;
    QByteArray source;

    [[nodiscard]] QByteArray toWire() const;
};

/// Empty if the stream ends early, is past a limit, or is anything else. That includes distcc's "pump"
/// requests, which write files of the client's choosing.
std::optional<CompileRequest> receiveRequest(int socket, const CancelToken& cancel);

/// A command that is fit to run on a helper.
struct VettedCommand {
    bool isCxx = false; ///< For g++, and not gcc.
    QByteArray sourceSuffix;
    QByteArrayList flags;

    /// Names no file of the client's choosing. `defaults` go before the flags.
    [[nodiscard]] QByteArrayList arguments(const QByteArray& compiler, const QByteArrayList& defaults) const;
};

/// Empty unless the command is gcc or g++ compiling one file, with listed flags only.
std::optional<VettedCommand> vetCommand(const QByteArrayList& arguments);

/// The answer for a compile that was not tried, which makes the board do it.
QByteArray refusalFor(const CompileRequest& request);

/// The compiler's wait status, or nothing if this is not an answer from distccd.
std::optional<int> statusIn(const QByteArray& answer);

} // namespace jetwright
