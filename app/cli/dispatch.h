#pragma once

#include "app/cli/command.h"

namespace jetwright::cli {

Exit exitFor(Cause cause);

/// Runs the command that the first argument names, or --help or --version. Returns the exit code.
int runCommandLine(int argc, char** argv);

} // namespace jetwright::cli
