#pragma once

#include "app/cli/command.h"

namespace jetwright::cli {

/// The program's half of packaging/share/jetwright.bash. `line` is the command line up to the cursor, and
/// `tail` the end of its last word that the shell will replace. Prints what to offer if no word fits
/// ("files", "folders" or "nothing"), and then the words that do, one on each line.
void printCompletions(const QList<Subcommand>& commands, const QString& line, const QString& tail);

} // namespace jetwright::cli
