#pragma once

#include <QStringList>

namespace jetwright {

/// The codes of the compiled-in languages, "en" first.
QStringList availableLanguages();
/// As its speakers call it.
QString languageName(const QString& language);

/// The available language for a locale's name such as "de_AT.UTF-8" or "zh-Hans", or empty.
QString languageForLocale(const QString& locale);
/// What LANGUAGE, LC_ALL, LC_MESSAGES and LANG ask for, or else "en".
QString systemLanguage();
/// The language in the settings, or else the system's.
QString chosenLanguage();

/// Switches Jetwright's texts and Qt's own. Needs the application object and its thread.
void useLanguage(const QString& language);
/// Uses the chosen language, for numbers and dates too. Call it before any other thread starts.
void startInChosenLanguage();

} // namespace jetwright
