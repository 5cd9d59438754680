#include "app/cli/approving.h"
#include "app/cli/commands.h"
#include "app/cli/planning.h"
#include "app/cli/terminal.h"
#include "app/cli/tr.h"
#include "workers/core/text.h"

#include <QJsonObject>

namespace jetwright::cli {

namespace {

Result<Check> findCheck(const Checks& checks, const QString& id)
{
    QStringList ids;
    QStringList fixable;
    for (const Check& check : checks) {
        if (check.id == id) {
            return check;
        }
        ids << check.id;
        if (check.fix) {
            fixable << check.id;
        }
    }
    QString nextStep = fixable.isEmpty() ? Tr::tr("None of its checks has a fix to apply.")
                                         : Tr::tr("These have a fix: %1.").arg(fixable.join(u", "_s));
    if (const QString near = closestMatch(id, ids); !near.isEmpty()) {
        nextStep = Tr::tr("Did you mean %1?").arg(near);
    }
    return Error{Cause::BadInput, Tr::tr("This plan has no check named %1.").arg(id), nextStep};
}

/// For a check that has no fix, or one that lies in the options of `build`.
Result<Exit> explain(const Invocation& call, const Check& check)
{
    if (!check.fix && check.level != Check::Level::Ok) {
        return Error{Cause::CommandFailed, Tr::tr("%1 Jetwright has no fix for this.").arg(check.message),
                     (QStringList{check.reason} + check.details).join(u"\n- "_s)};
    }
    const QString options = check.fix ? check.fix->commands() : QString();
    printNote(check.fix ? Tr::tr("%1\nThe board needs no change. Add this to \"jetwright build\":")
                              .arg(check.fix->description)
                        : Tr::tr("%1 There is nothing to fix.").arg(check.message));
    if (call.wantsJson()) {
        printJson(QJsonObject{{u"applied"_s, false}, {u"change"_s, QJsonValue()}, {u"commands"_s, options}});
    } else if (check.fix) {
        printResult(options);
    }
    return Exit::Done;
}

Result<Exit> applyFix(Invocation& call)
{
    const auto planned = planFrom(call, 1);
    JW_TRY(planned);
    const auto check = findCheck(planned->findings(), call.argument(0));
    JW_TRY(check);
    if (!check->fix || !check->fix->change) {
        return explain(call, *check);
    }
    const JobRecord& record = planned->record();
    const ChangeTarget target{record.address, record.facts, record.shareInternet, record.board};
    JW_TRY(askAndChange(call, proposeFix(call.services(), target, *check->fix, call.cancel())));
    return Exit::Done;
}

} // namespace

Subcommand fixCommand()
{
    return {u"fix"_s,
            Tr::tr("Apply the fix that a check offers, after showing its commands."),
            {{u"CHECK"_s, Tr::tr("The check's id, as \"jetwright plan\" shows it, such as memory.")},
             recipeArgument()},
            planningOptions() + changeOptions(),
            applyFix};
}

} // namespace jetwright::cli
