#include "ui/diagnosis/diagnosis_panel.h"

#include "ui/checks/approval_dialog.h"
#include "ui/checks/fix_dialog.h"
#include "ui/common/accessible.h"
#include "ui/common/controls.h"
#include "ui/common/script_view.h"
#include "ui/common/symbols.h"
#include "workers/core/text.h"
#include "workers/session/online_diagnosis.h"

#include <QPainter>

#include <limits>

namespace jetwright {

DiagnosisPanel::DiagnosisPanel(QWidget* parent)
    : QWidget(parent), m_title(makeHeading()),
      m_evidence(new ScriptView({}, std::numeric_limits<int>::max())), m_explanation(makeText()),
      m_advice(makeText()), m_showEvidence(makeButton(tr("Show in log"), u"showEvidence"_s)),
      m_fix(makeButton({}, u"fixAndResume"_s, ButtonLook::Primary))
{
    setAccessibleRole(this, QAccessible::Grouping);
    setObjectName(u"diagnosisPanel"_s);
    setAccessibleName(tr("Why the build failed"));
    m_title->setObjectName(u"diagnosisTitle"_s);
    m_evidence->setObjectName(u"diagnosisEvidence"_s);
    m_evidence->setAccessibleName(tr("The line of the log that shows the cause"));
    m_explanation->setObjectName(u"diagnosisExplanation"_s);
    m_advice->setObjectName(u"diagnosisAdvice"_s);

    QVBoxLayout* column = makeColumn(this, 4);
    column->setContentsMargins(14, 8, 14, 8);
    QHBoxLayout* top = makeRow({new SymbolLabel(Symbol::Failed), m_title, m_showEvidence, m_fix});
    top->setStretchFactor(m_title, 1);
    column->addLayout(top);
    column->addWidget(m_evidence);
    column->addWidget(m_explanation);
    column->addWidget(m_advice);

    connect(m_showEvidence, &QPushButton::clicked, this, [this] {
        Q_EMIT evidenceRequested(m_result.attempt->logFile, m_result.diagnosis.evidence.offset);
    });
    connect(m_fix, &QPushButton::clicked, this, &DiagnosisPanel::fixAndResume);
    hide();
}

void DiagnosisPanel::setWatcher(JobWatcher* watcher, bool readOnly)
{
    if (m_watcher) {
        m_watcher->disconnect(this);
    }
    m_watcher = watcher;
    m_readOnly = readOnly;
    m_explainedRun = -1;
    if (watcher != nullptr) {
        connect(watcher, &JobWatcher::changed, this, &DiagnosisPanel::refresh);
    }
    refresh();
}

void DiagnosisPanel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintPanel(painter, rect(), toneBackground(Tone::Danger, palette()), borderColor(palette()));
}

void DiagnosisPanel::refresh()
{
    if (!m_watcher || m_watcher->job().history.state != JobState::Failed) {
        m_task.cancel();
        m_explainedRun = -1;
        hide();
        return;
    }
    m_fix->setEnabled(m_watcher->activity().isEmpty());
    const Job& job = m_watcher->job();
    if (std::exchange(m_explainedRun, job.history.runs.size()) == job.history.runs.size()) {
        return;
    }
    presentText(tr("Looking for the cause…"), {});
    show();
    m_task.start(
        [this, job, services = m_watcher->services()](const TaskContext& context) {
            return diagnoseJob(services, job, context.cancel(),
                               context.relay([this](const JobDiagnosis& soFar) { present(soFar); }));
        },
        [this](const Result<JobDiagnosis>& result) {
            if (result) {
                present(*result);
            } else {
                presentText(tr("The build failed, and its log cannot be read"), result.error().text());
            }
        });
}

void DiagnosisPanel::presentText(const QString& title, const QString& explanation)
{
    m_title->setText(title);
    announce(this, title);
    m_explanation->setText(explanation);
    m_explanation->setVisible(!explanation.isEmpty());
    for (QWidget* part : std::initializer_list<QWidget*>{m_evidence, m_advice, m_showEvidence, m_fix}) {
        part->hide();
    }
}

void DiagnosisPanel::present(const JobDiagnosis& result)
{
    m_result = result;
    const Diagnosis& diagnosis = result.diagnosis;
    presentText(diagnosis.title, (QStringList{diagnosis.explanation} + diagnosis.observations).join(u' '));
    const bool hasEvidence = diagnosis.evidence.line > 0 && result.attempt;
    m_evidence->setScript(diagnosis.evidence.text);
    m_evidence->setVisible(hasEvidence);
    m_showEvidence->setVisible(hasEvidence);

    QStringList advice;
    if (!diagnosis.fix.isEmpty()) {
        advice += tr("What to do: %1").arg(diagnosis.fix);
    }
    // A plain resume is the monitor's own button.
    const bool canFix = !m_readOnly && result.remedy && !result.remedy->isPlainResume();
    if (canFix) {
        advice += tr("Jetwright can do this for you: %1").arg(result.remedy->summary);
        m_fix->setText(result.remedy->changes.isEmpty() ? tr("Fix and resume…") : tr("Fix and resume"));
    }
    m_fix->setVisible(canFix);
    if (result.ruleProblem) {
        advice += tr("Your own diagnosis rules were left out: %1").arg(result.ruleProblem->message);
    }
    m_advice->setText(advice.join(u'\n'));
    m_advice->setVisible(!advice.isEmpty());
}

void DiagnosisPanel::fixAndResume()
{
    if (!m_watcher || !m_result.remedy) {
        return;
    }
    const ResumeOptions options{.changes = m_result.remedy->changes};
    if (m_result.remedy->systemChange == Remedy::SystemChange::None) {
        askToResume(this, m_watcher, options);
        return;
    }
    const JobRecord& record = m_watcher->job().record;
    const Result<Fix> fix = systemFixFor(*m_result.remedy, record.facts);
    if (!fix) {
        m_advice->setText(fix.error().text());
        m_fix->hide();
        return;
    }
    auto* dialog =
        new FixDialog(m_watcher->services(),
                      {record.address, record.facts, record.shareInternet, record.board}, *fix, window());
    connect(dialog, &FixDialog::applied, m_watcher, [dialog, watcher = m_watcher, options] {
        askToResume(dialog->parentWidget(), watcher, options);
    });
    dialog->open();
}

} // namespace jetwright
