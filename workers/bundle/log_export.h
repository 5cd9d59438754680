#pragma once

#include "workers/bundle/redactor.h"
#include "workers/log/log_document.h"

namespace jetwright {

/// Writes the parts to one file with secrets overwritten, each under its title if there are several. The file
/// is replaced whole or not at all. Blocks.
Status saveLog(const QList<LogPart>& parts, const Confidential& confidential, const QString& path,
               const CancelToken& cancel);

} // namespace jetwright
