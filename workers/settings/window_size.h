#pragma once

#include "workers/core/result.h"

#include <QSize>

#include <optional>

namespace jetwright {

/// Kept apart from the settings, which a window that closes must not write over.
struct WindowSize {
    QSize normal; ///< When it is not maximised.
    bool maximised = false;
};

/// Empty if none was saved, or the file cannot be used.
std::optional<WindowSize> loadWindowSize();
Status saveWindowSize(const WindowSize& size);

} // namespace jetwright
