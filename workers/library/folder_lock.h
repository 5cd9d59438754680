#pragma once

#include "workers/connection/descriptor.h"
#include "workers/core/cancel.h"
#include "workers/core/result.h"

namespace jetwright {

/// Makes the folder and waits until no other thread or program holds it. The lock ends with the descriptor.
Result<Descriptor> lockFolder(const QString& folder, const CancelToken& cancel);

} // namespace jetwright
