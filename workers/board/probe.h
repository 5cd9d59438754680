#pragma once

#include "workers/board/facts.h"
#include "workers/connection/connection.h"

namespace jetwright {

/// Reads a board in one round trip and changes nothing on it. `workFolder` may start with "~/", need not
/// exist, and if empty is the connection's default. `python` is one to look at beside those that it finds.
Result<Facts> probeBoard(Connection& connection, const QString& workFolder, const CancelToken& cancel,
                         const QString& python = {});

} // namespace jetwright
