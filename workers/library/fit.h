#pragma once

#include "workers/library/entry.h"

namespace jetwright {

struct EntryFit {
    /// Such as "3.8", if the wheel is for a Python that the board has beside its usual one.
    QString otherPython;
};

/// Whether the entry's files run on a board. If not, a Cause::Conflict gives every reason and what to do.
/// `ownPython` says that the user names an interpreter, about which the facts know nothing. Pure.
Result<EntryFit> checkFit(const LibraryEntry& entry, const Facts& board, bool ownPython = false);

} // namespace jetwright
