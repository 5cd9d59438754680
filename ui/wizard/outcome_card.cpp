#include "ui/wizard/outcome_card.h"

#include "ui/common/controls.h"
#include "ui/common/fold_section.h"
#include "ui/common/script_view.h"
#include "ui/common/status_line.h"
#include "ui/wizard/copy_row.h"
#include "workers/core/text.h"
#include "workers/log/log_tail.h"

namespace jetwright {

OutcomeCard::OutcomeCard(const Job& job) : Card(tr("What works now"))
{
    setObjectName(u"outcomeCard"_s);
    m_reading.start([job](const TaskContext&) { return std::pair(outcomeOf(job), logTail(job, 8)); },
                    [this, board = job.record.board.name()](const std::pair<JobOutcome, QString>& read) {
                        showOutcome(read.first, read.second, board);
                    });
}

void OutcomeCard::showOutcome(const JobOutcome& outcome, const QString& lastWords, const QString& boardName)
{
    for (const QString& line :
         outcome.works.isEmpty() ? QStringList{tr("It is installed.")} : outcome.works) {
        body()->addWidget(new StatusLine(Symbol::Done, line));
    }
    if (!lastWords.isEmpty() && !outcome.works.contains(lastWords)) {
        auto* printed = new ScriptView(lastWords, 8);
        printed->setObjectName(u"checkOutput"_s);
        printed->setAccessibleName(tr("What the check printed"));
        auto* fold = new FoldSection(printed->accessibleName(), u"lastWords"_s);
        fold->body()->addWidget(printed);
        fold->setOpen(outcome.works.isEmpty());
        body()->addWidget(fold);
    }
    if (!outcome.usage.isEmpty()) {
        body()->addSpacing(6);
        body()->addWidget(makeHeading(tr("Try it")));
        body()->addWidget(makeHint(tr("Type these lines in a terminal on %1.").arg(boardName)));
        body()->addLayout(
            makeCopyRow(outcome.usage.join(u'\n'), tr("Lines to type"), u"usage"_s, u"copyUsage"_s));
    }
}

} // namespace jetwright
