#pragma once

#include "workers/parts/candidates.h"

namespace jetwright {

/// The named recipes and those that they need with these facts, each after its needs and with its own
/// answers. A circle, or two recipes for one package, is an error.
Result<QList<PartSubject>> orderParts(const PartsRequest& request, const Facts& facts);

} // namespace jetwright
