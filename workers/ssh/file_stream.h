#pragma once

#include "workers/connection/connection.h"
#include "workers/ssh/session.h"

namespace jetwright {

/// Has a command on the board send a range of a file, which costs both ends less work than SFTP does.
/// Gives the number of bytes that the sink took. It falls short if the file ends or the command cannot do
/// its work, and leaves it to SFTP to tell which. An error is the sink's, the link's or a cancel.
Result<qint64> streamFromBoard(Session& session, const QString& path, qint64 offset, qint64 length,
                               const ByteSink& sink);

} // namespace jetwright
