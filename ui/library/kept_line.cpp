#include "ui/library/kept_line.h"

#include "ui/common/controls.h"
#include "ui/common/status_line.h"
#include "ui/library/tr.h"
#include "workers/core/text.h"
#include "workers/job/kept_results.h"

namespace jetwright {

KeptLine::KeptLine(const JobStore& store, const Job& job, const QStringList& paths)
    : m_status(new StatusLine), m_keep(makeButton(Tr::tr("Keep it in the library"), u"keepInLibrary"_s))
{
    setObjectName(u"keptLine"_s);
    QHBoxLayout* row = makeRow({m_status, m_keep});
    row->setStretch(0, 1);
    row->setAlignment(m_status, Qt::AlignVCenter);
    setLayout(row);
    m_keep->hide();
    const Library library = libraryOf(store);
    const auto done = [this](const Status& kept) { showKept(kept); };
    m_task.start(
        [library, job](const TaskContext&) -> Status {
            for (const QString& id : entryIdsOf(job)) {
                const Result<LibraryEntry> entry = library.load(id);
                if (!entry && entry.error().cause == Cause::NotFound) {
                    return Error{Cause::NotFound, Tr::tr("This result is not in the library."), {}};
                }
                JW_TRY(entry);
                JW_TRY(entry->damage ? Status(*entry->damage) : Status());
            }
            return {};
        },
        done);
    connect(m_keep, &QPushButton::clicked, this, [this, library, job, paths, done] {
        m_keep->hide();
        m_status->setStatus(Symbol::Running, Tr::tr("Copying it to the library…"));
        m_task.start(
            [library, job, paths](const TaskContext& context) -> Status {
                JW_TRY(keepResults(library, job, paths, context.cancel()));
                // The files may have been changed since they were fetched.
                for (const QString& id : entryIdsOf(job)) {
                    const Result<LibraryEntry> entry = library.load(id);
                    JW_TRY(entry);
                    JW_TRY(library.verify(*entry, context.cancel()));
                }
                return {};
            },
            done);
    });
}

void KeptLine::showKept(const Status& kept)
{
    m_keep->setVisible(!kept);
    m_status->setStatus(
        kept ? Symbol::Info : Symbol::Warning,
        kept ? Tr::tr("A copy is kept in the library, from where you can install it on other boards.")
             : kept.error().text().trimmed());
}

} // namespace jetwright
