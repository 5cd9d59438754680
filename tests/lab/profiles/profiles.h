#pragma once

#include "workers/board/facts.h"

#include <QString>
#include <QStringList>

namespace jetwright::test {

/// The stand-in boards of this folder, sorted: "nano-jp46", "orin-nano-jp62", "plain-pc"...
QStringList profileNames();

/// A folder that stands for the board's "/", made at first use and removed when the program ends. Its
/// usr/bin holds the board's tools. Scripts take it as JW_SYSROOT.
QString profileRoot(const QString& name);

/// What the real probe script reads there; aborts the test program on failure. Read once, then kept.
Facts profileFacts(const QString& name);

/// Lays a profile out in a folder of the caller's, for tests that change it.
void makeProfileRoot(const QString& name, const QString& root);
Result<Facts> probeProfileRoot(const QString& root, const QString& workFolder = {}, int patienceSeconds = 120,
                               const QString& python = {});
/// What the probe script prints there.
QByteArray profileReport(const QString& root, const QString& workFolder = {}, int patienceSeconds = 120,
                         const QString& python = {});

} // namespace jetwright::test
