#include "ui/library/board_install_row.h"

#include "ui/checks/approval_dialog.h"
#include "ui/common/controls.h"
#include "ui/common/script_view.h"
#include "ui/common/status_line.h"
#include "workers/core/text.h"

#include <QCheckBox>

namespace jetwright {

BoardInstallRow::BoardInstallRow(JobServices services, LibraryEntry entry, const SavedBoard& board,
                                 InstallRequest request)
    : m_services(std::move(services)), m_entry(std::move(entry)), m_request(std::move(request)),
      m_chosen(new QCheckBox(withoutMnemonic(board.name))), m_status(new StatusLine),
      m_checkOutput(new ScriptView({}, 4))
{
    setObjectName(u"board_"_s + board.address.target);
    m_chosen->setObjectName(u"chooseBoard"_s);
    m_chosen->setAccessibleDescription(board.description);
    m_status->setObjectName(u"installStatus"_s);
    m_checkOutput->setObjectName(u"checkOutput"_s);
    m_checkOutput->setAccessibleName(tr("What the check printed on %1").arg(board.name));
    m_checkOutput->hide();
    QHBoxLayout* heading = makeRow({m_chosen, makeHint(board.description)});
    heading->setStretch(1, 1);
    heading->setSpacing(12);
    body()->setContentsMargins(14, 10, 14, 10);
    body()->addLayout(heading);
    body()->addWidget(m_status);
    body()->addWidget(m_checkOutput);
    connect(m_chosen, &QCheckBox::toggled, this, &BoardInstallRow::changed);
}

void BoardInstallRow::setChosen(bool chosen)
{
    m_chosen->setChecked(chosen);
}

bool BoardInstallRow::isReady() const
{
    return m_chosen->isChecked() && !isBusy() && !isInstalled();
}

void BoardInstallRow::start(bool withPackages)
{
    m_request.withPackages = withPackages;
    setState(State::Busy, tr("Connecting…"));
    m_task.start(
        [this, services = m_services, entry = m_entry, request = m_request](const TaskContext& context) {
            return proposeInstall(services, entry, request,
                                  context.relay([this](const QString& step) { showStep(step); }),
                                  context.cancel());
        },
        [this](const Result<Proposal>& proposal) {
            if (const Status possible = proposal ? proposal->blocker() : proposal.error(); !possible) {
                fail(possible.error());
                return;
            }
            askApproval(
                this, *proposal, tr("Install"), [this, shown = *proposal] { run(shown); },
                [this] { setState(State::Untried, {}); });
        });
}

void BoardInstallRow::run(const Proposal& proposal)
{
    m_task.start(
        [this, services = m_services, proposal](const TaskContext& context) -> Result<QString> {
            const StepReport report = context.relay([this](const QString& step) { showStep(step); });
            const Result<QString> id = approveAndStart(services, proposal, report, context.cancel());
            JW_TRY(id);
            return followInstall(services, *id, report, context.cancel());
        },
        [this](const Result<QString>& checkOutput) {
            if (!checkOutput) {
                fail(checkOutput.error());
                return;
            }
            m_checkOutput->setScript(*checkOutput);
            m_checkOutput->setVisible(!checkOutput->isEmpty());
            setState(State::Installed, tr("Installed and checked."));
        });
}

void BoardInstallRow::fail(const Error& error)
{
    setState(State::Failed, tr("Not installed.") + u' ' + error.text());
}

void BoardInstallRow::setState(State state, const QString& text)
{
    m_state = state;
    m_chosen->setEnabled(!isBusy() && !isInstalled());
    const Symbol ended = isInstalled() ? Symbol::Done : Symbol::Failed;
    m_status->setStatus(isBusy() ? Symbol::Running : ended, text);
    Q_EMIT changed();
}

void BoardInstallRow::showStep(const QString& step)
{
    m_status->setStatus(Symbol::Running, step);
}

} // namespace jetwright
