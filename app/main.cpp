#include "app/cli/dispatch.h"
#include "app/program_log.h"
#include "app/window/window.h"
#include "workers/connection/child_process.h"
#include "workers/settings/language.h"

#include <QCoreApplication>
#include <QFile>

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace {

QtMessageHandler programLog = nullptr;

[[noreturn]] void exitForLackOfDisplay()
{
    jetwright::startInChosenLanguage();
    QString text = QCoreApplication::translate(
        "Main", "Jetwright cannot open its window, because there is no display that it can use.\n"
                "The command line does the same work. For a first build, with no board:\n"
                "    jetwright build hello-wheel --on practice --out wheels\n"
                "\"jetwright --help\" lists the commands.");
    if (QFile::exists(jetwright::programFolder() + QStringLiteral("/../../packaging/run"))) {
        text += u'\n' +
                QCoreApplication::translate("Main", "In this checkout, write packaging/run for jetwright.");
    }
    std::fprintf(stderr, "%s\n", qPrintable(text));
    std::_Exit(2);
}

/// Qt aborts when it cannot reach a display, and offers no way to ask first.
void catchDisplayFailure(QtMsgType type, const QMessageLogContext& context, const QString& message)
{
    if (type == QtFatalMsg && message.contains(u"platform plugin")) {
        exitForLackOfDisplay();
    }
    programLog(type, context, message);
}

/// Otherwise the next file or socket would take a closed stream's number, and get what is printed.
void fillClosedStandardStreams()
{
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (::fcntl(stream, F_GETFD) < 0) {
            ::open("/dev/null", O_RDWR);
        }
    }
}

} // namespace

int main(int argc, char** argv)
{
    fillClosedStandardStreams();
    jetwright::startProgramLog();
    const bool practice = argc == 2 && std::string_view(argv[1]) == "--practice";
    if (argc > 1 && !practice) {
        return jetwright::cli::runCommandLine(argc, argv);
    }
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        const QCoreApplication application(argc, argv);
        exitForLackOfDisplay();
    }
    programLog = qInstallMessageHandler(catchDisplayFailure);
    return jetwright::runWindow(argc, argv, practice);
}
