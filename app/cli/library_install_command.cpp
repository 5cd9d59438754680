#include "app/cli/approving.h"
#include "app/cli/commands.h"
#include "app/cli/dispatch.h"
#include "app/cli/library_notes.h"
#include "app/cli/planning.h"
#include "app/cli/terminal.h"
#include "app/cli/tr.h"
#include "workers/core/text.h"
#include "workers/session/library_install.h"
#include "workers/ssh/saved_boards.h"

#include <QJsonArray>

namespace jetwright::cli {
namespace {

struct BoardInstall {
    SavedBoard board;
    Result<QString> jobId = QString();
    Result<QString> checkOutput = QString();
};

Result<QList<BoardInstall>> boardsFrom(const Invocation& invocation)
{
    const Result<QList<SavedBoard>> saved =
        invocation.has(u"all-saved"_s) ? loadSavedBoards() : QList<SavedBoard>();
    JW_TRY(saved);
    QStringList names;
    std::ranges::transform(*saved, std::back_inserter(names), &SavedBoard::name);
    QList<BoardInstall> installs;
    for (const QString& name : names + invocation.values(u"on"_s)) {
        const SavedBoard board{name, invocation.address(name)};
        const auto isSame = [&board](const BoardInstall& other) {
            return other.board.address.target == board.address.target;
        };
        if (std::ranges::none_of(installs, isSame)) {
            installs += BoardInstall{board};
        }
    }
    if (installs.isEmpty()) {
        return Error{Cause::BadInput, Tr::tr("No board is named."),
                     Tr::tr("Add --on user@host once for each board. --all-saved takes those that the window "
                            "has saved.")};
    }
    return installs;
}

StepReport reportFor(const SavedBoard& board)
{
    return [name = board.name](const QString& step) { printNote(name + u": "_s + step); };
}

Result<QString> start(Invocation& invocation, const LibraryEntry& entry, const SavedBoard& board,
                      const Answers& answers)
{
    const InstallRequest request{.address = board.address,
                                 .workFolder = invocation.value(u"work-dir"_s),
                                 .answers = answers,
                                 .withPackages = !invocation.has(u"skip-packages"_s),
                                 .shareInternet = invocation.has(u"share-internet"_s)};
    return askAndStart(
        invocation, proposeInstall(invocation.services(), entry, request, printStatus, invocation.cancel()));
}

QString stateOf(const BoardInstall& install)
{
    if (install.jobId) {
        return install.checkOutput ? u"installed"_s : u"failed"_s;
    }
    return install.jobId.error().cause == Cause::Conflict ? u"refused"_s : u"not-started"_s;
}

Exit printOutcomes(const QList<BoardInstall>& installs, bool asJson)
{
    Exit exit = Exit::Done;
    QJsonArray array;
    for (const BoardInstall& install : installs) {
        const Result<QString>& outcome = install.jobId ? install.checkOutput : install.jobId;
        QJsonObject object{{u"target"_s, install.board.name},
                           {u"state"_s, stateOf(install)},
                           {u"job"_s, install.jobId ? *install.jobId : QJsonValue()}};
        if (outcome) {
            object[u"output"] = *outcome;
        } else {
            object[u"error"] = outcome.error().message;
            object[u"next_step"] = outcome.error().nextStep;
            exit = std::max(exit, exitFor(outcome.error().cause));
        }
        array += object;
        if (!asJson) {
            const QString words = outcome ? *outcome : outcome.error().text();
            printResult(
                (outcome ? Tr::tr("%1: installed") : Tr::tr("%1: not installed")).arg(install.board.name) +
                QString(u'\n' + words).replace(u'\n', u"\n    "_s));
        }
    }
    if (asJson) {
        printJson(array);
    }
    return exit;
}

Result<Exit> installEntry(Invocation& invocation)
{
    const Result<LibraryEntry> entry = entryNamed(invocation.argument(0));
    JW_TRY(entry);
    const Result<Recipe> recipe = installableRecipe(*entry);
    JW_TRY(recipe);
    const Result<Answers> answers = valuesFrom(invocation, {{*recipe}, {recipe->id}}, {});
    JW_TRY(answers);
    Result<QList<BoardInstall>> installs = boardsFrom(invocation);
    JW_TRY(installs);
    // Jobs run on their own, so the boards work at the same time while questions come one by one.
    for (BoardInstall& each : *installs) {
        printNote(Tr::tr("Installing %1 on %2").arg(entry->id, each.board.name));
        each.jobId = start(invocation, *entry, each.board, *answers);
    }
    for (BoardInstall& each : *installs) {
        if (each.jobId) {
            each.checkOutput =
                followInstall(invocation.services(), *each.jobId, reportFor(each.board), invocation.cancel());
        }
    }
    return printOutcomes(*installs, invocation.wantsJson());
}

} // namespace

Subcommand libraryInstallCommand()
{
    const QList<QCommandLineOption> boards{
        {u"on"_s, Tr::tr("A board to install it on, or the name of a saved one. May be repeated."),
         u"TARGET"_s},
        {u"all-saved"_s, Tr::tr("Install it on every saved board.")},
        {u"skip-packages"_s, Tr::tr("Do not install the recipe's apt packages where they are missing.")},
        Invocation::workFolderOption(),
        shareInternetOption(),
        Invocation::yesOption()};
    return {u"library install"_s,
            Tr::tr("Install an entry on boards that it fits, and check it there."),
            {entryArgument()},
            boards + valueOptions() + Invocation::connectionOptions(),
            installEntry};
}

} // namespace jetwright::cli
