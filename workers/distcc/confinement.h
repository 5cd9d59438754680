#pragma once

#include <QStringList>

namespace jetwright {

/// Whether this kernel has Landlock, as Linux has since 5.13 unless it is switched off.
bool canConfine();

/// For good, the calling thread and what it starts can open only the system's programs and libraries,
/// `readable` and `writable`. Other threads stay as they are. False if that could not be done.
[[nodiscard]] bool confineThisThread(const QStringList& readable, const QString& writable);

} // namespace jetwright
