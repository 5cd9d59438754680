#include "app/cli/library_notes.h"

#include "app/cli/terminal.h"
#include "app/cli/tr.h"
#include "workers/core/text.h"
#include "workers/library/matching.h"
#include "workers/record/job_outlook.h"

namespace jetwright::cli {

Argument entryArgument()
{
    return {u"ENTRY"_s, Tr::tr("An entry's id, or the start of it. \"jetwright library\" lists them.")};
}

Result<LibraryEntry> entryNamed(const QString& text)
{
    const Library library;
    const Result<QString> id = library.findId(text);
    JW_TRY(id);
    return library.load(*id);
}

QJsonValue mentionMatch(const Invocation& invocation, const Proposal& planned)
{
    const JobRecord& record = planned.record();
    const Job part = jobOfPart({record}, {});
    const std::optional<LibraryMatch> match =
        findMatch(Library().list().entries, *planned.recipes().find(record.plan.recipeId), part.record.facts,
                  part.record.answers);
    if (!match || record.plan.parts.last().from == Origin::Library) {
        return match ? match->entry.id : QJsonValue();
    }
    const LibraryEntry& entry = match->entry;
    printNote(Tr::tr("The library has a matching build from %1. To install that instead:\n"
                     "    jetwright library install %2 --on %3")
                  .arg(entry.built.toString(u"yyyy-MM-dd"), entry.id,
                       invocation.has(u"on"_s) ? invocation.value(u"on"_s) : u"TARGET"_s));
    if (match->recipeChanged) {
        printNote(Tr::tr("The recipe has been updated since then."));
    }
    return entry.id;
}

} // namespace jetwright::cli
