#pragma once

#include "workers/log/log_document.h"

namespace jetwright {

/// Writes the parts' exact bytes to one file, each under its title if there are several. The file is replaced
/// whole or not at all. Blocks.
Status saveLog(const QList<LogPart>& parts, const QString& path, const CancelToken& cancel);

} // namespace jetwright
