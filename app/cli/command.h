#pragma once

#include "workers/core/result.h"

#include <QCommandLineOption>
#include <QList>
#include <QString>

#include <functional>

namespace jetwright::cli {

class Invocation;

enum class Exit { Done = 0, Failed = 1, BadUsage = 2, NoConnection = 3 };

struct Argument {
    QString name; ///< "JOB"
    QString help;
    bool repeats = false; ///< Only the last one may.
};

/// One word after "jetwright". Each lives in a file of its own and is listed in commands.cpp.
struct Subcommand {
    QString name;
    QString summary;
    QList<Argument> arguments;         ///< All are required.
    QList<QCommandLineOption> options; ///< --json and --help are always there.
    /// Blocks. An Error is printed, and its cause picks the exit code.
    std::function<Result<Exit>(Invocation&)> run;
    bool paints = false; ///< Runs under a QApplication with no display, to draw pictures.
};

} // namespace jetwright::cli
