#pragma once

#include "workers/core/result.h"

#include <QString>

namespace jetwright {

enum class ThemeChoice { System, Light, Dark };

/// What the user chose for the whole program, kept in settings.json in the config folder.
struct Settings {
    QString language; ///< Such as "de". Empty follows the system.
    ThemeChoice theme = ThemeChoice::System;
};

/// The defaults if there is no file.
Result<Settings> loadSettings();
/// Keeps keys that it does not know, and leaves a damaged or newer file as it is.
Status saveSettings(const Settings& settings);

} // namespace jetwright
