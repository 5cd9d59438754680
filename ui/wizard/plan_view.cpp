#include "ui/wizard/plan_view.h"

#include "ui/common/controls.h"
#include "ui/common/fold_section.h"
#include "ui/common/script_view.h"
#include "workers/core/text.h"
#include "workers/session/approval.h"

namespace jetwright {

PlanView::PlanView() : m_column(makeColumn(this, 2))
{
    setObjectName(u"planView"_s);
}

void PlanView::setPlan(const Plan& plan)
{
    clearLayout(m_column);
    addStages(plan.alwaysInstalls ? plan.stages + plan.installStages : plan.stages);
    m_column->addSpacing(6);
    if (!plan.variables.isEmpty()) {
        addFold(tr("Values"), QString::number(plan.variables.size()), u"planValues"_s, shownValues(plan));
    }
    addDownloads(plan);
    QStringList uploads;
    for (const Upload& upload : plan.uploads) {
        uploads << upload.hostPath;
    }
    if (!uploads.isEmpty()) {
        addFold(tr("Sent from this computer"), QString::number(uploads.size()), u"planUploads"_s,
                uploads.join(u'\n'));
    }
    if (!plan.alwaysInstalls && !plan.installStages.isEmpty()) {
        m_column->addSpacing(8);
        m_column->addWidget(makeHint(tr("Afterwards, only if you choose “Install on the board”:")));
        addStages(plan.installStages);
    }
}

void PlanView::addDownloads(const Plan& plan)
{
    QStringList lines;
    int unpinned = 0;
    for (const PlannedDownload& download : plan.downloads) {
        unpinned += download.sha256.isEmpty() ? 1 : 0;
        lines << download.url
              << u"    "_s + (download.sha256.isEmpty() ? tr("Unpinned: its hash is recorded at first use.")
                                                        : tr("SHA-256 %1").arg(download.sha256));
    }
    if (!lines.isEmpty()) {
        const QString note = unpinned > 0
                                 ? tr("%1, with %2 unpinned").arg(plan.downloads.size()).arg(unpinned)
                                 : tr("%1, checked by SHA-256").arg(plan.downloads.size());
        addFold(tr("Downloads"), note, u"planDownloads"_s, lines.join(u'\n'));
    }
}

void PlanView::addStages(const QList<PlannedStage>& stages)
{
    int number = 0;
    for (const PlannedStage& stage : stages) {
        addFold(tr("%1.  %2").arg(++number).arg(stage.title),
                stage.asRoot ? tr("runs as administrator (root)") : QString(), u"stage_"_s + stage.id,
                stage.run);
    }
}

void PlanView::addFold(const QString& title, const QString& note, const QString& name, const QString& text)
{
    auto* fold = new FoldSection(title, name);
    fold->setNote(note);
    fold->body()->addWidget(new ScriptView(text, 22));
    m_column->addWidget(fold);
}

} // namespace jetwright
