#pragma once

#include "app/cli/planning.h"

// What the library's commands share, and what other commands say about the library.

namespace jetwright {
struct LibraryEntry;
}

namespace jetwright::cli {

Argument entryArgument();
/// The entry whose id is, or starts with, `text`.
Result<LibraryEntry> entryNamed(const QString& text);

/// Says on stderr if the library has what the plan would build. Returns the entry's id, or null.
QJsonValue mentionMatch(const Invocation& invocation, const Proposal& planned);

} // namespace jetwright::cli
