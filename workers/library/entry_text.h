#pragma once

#include "workers/library/entry.h"

// An entry in words, for the window and the command line alike.

namespace jetwright {

QString timeText(const QDateTime& time);

/// "Jetson Orin Nano 8GB, JetPack 6.2, Python 3.10, CUDA 12.6".
QString platformText(const LibraryEntry& entry);

struct EntryVerdict {
    enum class Level { Good, Doubtful, Bad };
    Level level = Level::Good;
    QString key; ///< For scripts: "checked", "installed", "install-failed", "mislabelled" or "damaged".
    QString text;
};

/// What is known about whether it works.
EntryVerdict verdictOf(const LibraryEntry& entry);

/// All of its provenance, as lines.
QString provenanceText(const LibraryEntry& entry);

/// What the library is, for when it is empty.
QString emptyLibraryText();

} // namespace jetwright
