#include "app/cli/dispatch.h"

#include "app/cli/commands.h"
#include "app/cli/completion.h"
#include "app/cli/interrupt.h"
#include "app/cli/invocation.h"
#include "app/cli/terminal.h"
#include "app/cli/tr.h"
#include "workers/core/text.h"
#include "workers/settings/language.h"
#include "workers/settings/settings.h"

#include <QApplication>
#include <QJsonArray>
#include <QJsonObject>

namespace jetwright::cli {
namespace {

Exit report(const Error& error, bool asJson)
{
    qInfo().noquote() << "The command failed:" << error.message;
    printNote(u"jetwright: "_s + error.text());
    if (asJson) {
        printJson(QJsonObject{{u"error"_s, error.message}, {u"next_step"_s, error.nextStep}});
    }
    return exitFor(error.cause);
}

QString synopsisOf(const Subcommand& command)
{
    QString text = command.name;
    for (const Argument& argument : command.arguments) {
        text += u' ' + argument.name + (argument.repeats ? u"..."_s : QString());
    }
    return text;
}

/// The man page is made from this.
QJsonArray tableOf(const QList<Subcommand>& commands)
{
    QJsonArray table;
    for (const Subcommand& command : commands) {
        QJsonArray arguments;
        for (const Argument& argument : command.arguments) {
            arguments += QJsonObject{{u"name"_s, argument.name + (argument.repeats ? u"..."_s : QString())},
                                     {u"help"_s, argument.help}};
        }
        QJsonArray options;
        for (const QCommandLineOption& option : command.options) {
            options += QJsonObject{{u"name"_s, option.names().last()},
                                   {u"value"_s, option.valueName()},
                                   {u"help"_s, option.description()}};
        }
        table += QJsonObject{{u"name"_s, command.name},
                             {u"summary"_s, command.summary},
                             {u"arguments"_s, arguments},
                             {u"options"_s, options}};
    }
    return table;
}

void printOverview(const QList<Subcommand>& commands)
{
    printResult(
        Tr::tr("Jetwright builds software on an NVIDIA Jetson over SSH and brings the result home.\n"));
    QList<QStringList> rows{{u"  jetwright"_s, Tr::tr("Open the window.")},
                            {u"  jetwright --practice"_s, Tr::tr("Open it on the practice board.")}};
    for (const Subcommand& command : commands) {
        rows.append({u"  jetwright "_s + synopsisOf(command), command.summary});
    }
    rows.append({u"  jetwright --version"_s, Tr::tr("Print the version.")});
    printTable(rows);
    printResult(
        Tr::tr("\nA first build, with no board:  jetwright build hello-wheel --on practice --out wheels\n"
               "A command's options:           jetwright COMMAND --help\n"
               "Exit codes: 0 done, 1 the job or check failed, 2 bad usage or input, "
               "3 no connection or trust."));
}

void printHelp(const Subcommand& command)
{
    printResult(Tr::tr("Usage: jetwright %1 [options]\n\n%2\n").arg(synopsisOf(command), command.summary));
    QList<QStringList> rows;
    for (const Argument& argument : command.arguments) {
        rows.append({u"  "_s + argument.name, argument.help});
    }
    for (const QCommandLineOption& option : command.options) {
        rows.append({u"  --%1 %2"_s.arg(option.names().last(), option.valueName()), option.description()});
    }
    for (const Subcommand& other : allSubcommands()) {
        if (other.name.startsWith(command.name + u' ')) {
            rows.append({u"  jetwright "_s + synopsisOf(other), other.summary});
        }
    }
    printTable(rows);
}

Status checkUsage(const Subcommand& command, QCommandLineParser& parser, const QStringList& words)
{
    const QString seeHelp = Tr::tr("See \"jetwright %1 --help\".").arg(command.name);
    if (!parser.parse(words)) {
        QStringList known;
        for (const QCommandLineOption& option : command.options) {
            known += option.names();
        }
        const QString near = closestMatch(parser.unknownOptionNames().value(0), known);
        return Error{Cause::BadInput, parser.errorText(),
                     near.isEmpty() ? seeHelp : Tr::tr("Did you mean --%1?").arg(near)};
    }
    for (const QCommandLineOption& option : command.options) {
        // Qt 6.8 complains on stderr if it is asked for the values of a switch.
        if (!option.valueName().isEmpty() && parser.values(option).contains(QString())) {
            const QString name = option.names().last();
            return Error{Cause::BadInput, Tr::tr("The value of --%1 is empty.").arg(name), seeHelp};
        }
    }
    const QStringList given = parser.positionalArguments();
    if (given.size() < command.arguments.size()) {
        const Argument& missing = command.arguments[given.size()];
        return Error{Cause::BadInput, Tr::tr("%1 is missing. %2").arg(missing.name, missing.help), seeHelp};
    }
    if (given.size() > command.arguments.size() &&
        std::ranges::none_of(command.arguments, &Argument::repeats)) {
        return Error{Cause::BadInput,
                     Tr::tr("\"%1\" is one argument too many.").arg(given[command.arguments.size()]),
                     seeHelp};
    }
    return {};
}

QList<Subcommand> withCommonOptions(QList<Subcommand> commands)
{
    for (Subcommand& command : commands) {
        command.options.append({u"json"_s, Tr::tr("Print the result as one JSON value.")});
        command.options.append({QStringList{u"h"_s, u"help"_s}, Tr::tr("Print this help.")});
    }
    return commands;
}

Exit execute(const Subcommand& command, const QStringList& words)
{
    QCommandLineParser parser;
    parser.addOptions(command.options);
    const Status usage = checkUsage(command, parser, words);

    const CancelToken cancel;
    const InterruptGuard interrupts(cancel);
    Invocation invocation(command, parser, cancel);
    if (parser.isSet(u"help"_s)) {
        printHelp(command);
        return Exit::Done;
    }
    const Result<Exit> result = usage ? command.run(invocation) : usage.error();
    return result ? *result : report(result.error(), invocation.wantsJson());
}

Error unknownCommand(const QString& word, const QList<Subcommand>& commands)
{
    QStringList names{u"--help"_s, u"--version"_s, u"--practice"_s};
    for (const Subcommand& command : commands) {
        names += command.name;
    }
    const QString near = closestMatch(word, names);
    return {Cause::BadInput, Tr::tr("There is no command \"%1\".").arg(word),
            near.isEmpty() ? Tr::tr("\"jetwright --help\" lists the commands.")
                           : Tr::tr("Did you mean \"%1\"?").arg(near)};
}

std::unique_ptr<QCoreApplication> makeApplication(const QString& commandName, int& argc, char** argv)
{
    const QList<Subcommand> commands = allSubcommands();
    const auto command = std::ranges::find(commands, commandName, &Subcommand::name);
    if (command == commands.end() || !command->paints) {
        return std::make_unique<QCoreApplication>(argc, argv);
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    return std::make_unique<QApplication>(argc, argv);
}

/// The words with the command first: "help build" is "build --help", and --json may come before it.
QStringList normalised(QStringList words)
{
    if (words.size() > 1 && words.first() == u"--json"_s) {
        words.move(0, words.size() > 2 && !words[2].startsWith(u'-') ? 2 : 1);
    }
    if (words.value(0) == u"help"_s || words.value(0) == u"-h"_s) {
        words.removeFirst();
        words.append(u"--help"_s);
    }
    if (words.value(0) == u"library"_s && words.value(1) == u"list"_s) {
        words.removeAt(1);
    }
    return words;
}

int dispatch(const QStringList& words)
{
    const QList<Subcommand> commands = withCommonOptions(allSubcommands());
    const QString first = words.value(0);
    if (first == u"--bash-complete"_s) {
        printCompletions(commands, words.value(1), words.value(2));
        return 0;
    }
    if (first == u"--help"_s && words.contains(u"--json"_s)) {
        printJson(tableOf(commands));
        return 0;
    }
    if (first == u"--help"_s) {
        printOverview(commands);
        return 0;
    }
    if (first == u"--version"_s) {
        printResult(u"jetwright "_s + programVersion());
        return 0;
    }
    // A name may have two words, as "library show" has.
    const bool takesSecondWord = std::ranges::any_of(
        commands, [&first](const Subcommand& each) { return each.name.startsWith(first + u' '); });
    const QString name = words.mid(0, takesSecondWord && !words.value(1).startsWith(u'-') ? 2 : 1).join(u' ');
    const auto command = std::ranges::find(commands, name, &Subcommand::name);
    if (command == commands.end()) {
        return static_cast<int>(report(unknownCommand(name, commands), words.contains(u"--json"_s)));
    }
    if (const Result<Settings> settings = loadSettings(); !settings) {
        printNote(u"jetwright: "_s + settings.error().text());
    }
    qInfo().noquote() << "Running the command" << first;
    return static_cast<int>(execute(*command, words.mid(command->name.count(u' '))));
}

} // namespace

Exit exitFor(Cause cause)
{
    switch (cause) {
    case Cause::BadInput:
    case Cause::NotFound:
    case Cause::FileAccess:
        return Exit::BadUsage;
    case Cause::NameUnknown:
    case Cause::Refused:
    case Cause::TimedOut:
    case Cause::LinkLost:
    case Cause::FolderAway:
    case Cause::HostKeyUnknown:
    case Cause::HostKeyChanged:
    case Cause::WrongBoard:
    case Cause::LoginFailed:
    case Cause::NoSshServer:
    case Cause::PasswordNeeded:
        return Exit::NoConnection;
    default:
        return Exit::Failed;
    }
}

int runCommandLine(int argc, char** argv)
{
    QStringList words;
    for (int index = 1; index < argc; ++index) {
        words += QString::fromUtf8(argv[index]);
    }
    words = normalised(words);
    // Qt would take words such as --style out of the arguments.
    int programNameOnly = 1;
    const auto application = makeApplication(words.value(0), programNameOnly, argv);
    startInChosenLanguage();

    const int exitCode = dispatch(words);
    if (lostOutputErrorNumber() == 0) {
        return exitCode;
    }
    printNote(u"jetwright: "_s + Tr::tr("The result could not be written in full to stdout: %1.")
                                     .arg(qt_error_string(lostOutputErrorNumber())));
    return std::max(exitCode, static_cast<int>(Exit::Failed));
}

} // namespace jetwright::cli
