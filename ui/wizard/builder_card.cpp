#include "ui/wizard/builder_card.h"

#include "ui/checks/change_dialog.h"
#include "ui/common/controls.h"
#include "ui/common/dialog.h"
#include "ui/common/status_line.h"
#include "workers/core/text.h"
#include "workers/parts/part_text.h"
#include "workers/session/build_session.h"
#include "workers/session/builder_checks.h"
#include "workers/session/builder_times.h"

#include <QRadioButton>

namespace jetwright {

BuilderCard::BuilderCard(BuildSession* session)
    : m_session(session), m_onBoard(new QRadioButton), m_onPc(new QRadioButton), m_hint(makeHint()),
      m_status(new StatusLine), m_setUp(makeButton(tr("Set up this PC…"), u"setUpBuilder"_s)),
      m_remove(makeButton(tr("Remove the copy…"), u"removeCopy"_s, ButtonLook::Link))
{
    setObjectName(u"builderCard"_s);
    m_onBoard->setObjectName(u"buildOnBoard"_s);
    m_onPc->setObjectName(u"buildOnPc"_s);
    m_status->setObjectName(u"builderStatus"_s);
    QHBoxLayout* status = makeRow({m_status, m_setUp, m_remove});
    status->setStretch(0, 1);
    status->setAlignment(m_status, Qt::AlignVCenter);
    body()->setSpacing(6);
    body()->addWidget(makeHeading(tr("Where to build")));
    body()->addWidget(m_onBoard);
    body()->addWidget(m_onPc);
    body()->addWidget(m_hint);
    body()->addLayout(status);
    hide();

    for (QRadioButton* button : {m_onBoard, m_onPc}) {
        connect(button, &QRadioButton::clicked, this, [this] {
            m_wantsPc = m_onPc->isChecked();
            settle();
        });
    }
    connect(m_setUp, &QPushButton::clicked, this, &BuilderCard::setUp);
    connect(m_remove, &QPushButton::clicked, this, &BuilderCard::removeCopy);
}

void BuilderCard::refresh(const Proposal& proposal)
{
    if (m_proposal && proposal.record().board.key != m_proposal->record().board.key) {
        m_look.cancel();
        m_report.reset();
        m_copy.reset();
        m_wantsPc.reset();
    }
    m_proposal = proposal;
    setVisible(couldUseBuilder(record()));
    if (!isHidden() && !m_report && !isLooking()) {
        look();
    }
    settle();
}

void BuilderCard::look()
{
    m_look.start(
        [connector = m_session->services().connector,
         arch = record().facts.arch](const TaskContext& context) {
            const Result<BuilderReport> report =
                visitBuilder(*connector, {localTarget.toString()}, arch, context.cancel());
            return report ? *report : BuilderReport{.problem = report.error()};
        },
        [this](const BuilderReport& report) {
            m_report = report;
            settle();
            showCopy();
            Q_EMIT looked();
        });
}

void BuilderCard::settle()
{
    const bool isOnPc = record().builder.has_value();
    const bool wantsPc = !isHidden() && m_report && !m_report->problem &&
                         m_wantsPc.value_or(isOnPc || isWorthBuildingOn(m_report->builder, record()));
    m_session->setBuilder(wantsPc ? m_report : std::nullopt);
    (wantsPc ? m_onPc : m_onBoard)->setChecked(true);
    showChoice();
    if (wantsPc != isOnPc) {
        Q_EMIT builderChanged();
    }
}

void BuilderCard::showChoice()
{
    const bool isKnown = m_report && m_report->builder.cores > 0;
    m_onBoard->setText(tr("On the board, %1").arg(minutesText(minutesOnBoard(record()))));
    m_onPc->setText(isKnown ? tr("On this PC, %1").arg(minutesText(minutesOn(m_report->builder, record())))
                            : tr("On this PC"));
    m_onPc->setEnabled(m_report && !m_report->problem);
    m_hint->setText(tr("This PC builds in a copy of the board's system, so the result is the same. It is "
                       "installed and checked on "
                       "the board, which may be off in between."));
    m_setUp->setVisible(m_report && m_report->canBeSetUp());
    m_remove->setVisible(m_copy && m_onPc->isEnabled());
    if (!m_report) {
        m_status->setStatus(Symbol::Running, tr("Checking this PC…"));
    } else if (m_report->problem) {
        m_status->setStatus(Symbol::Info, m_report->problem->message + u' ' + m_report->problem->nextStep);
    } else if (m_copy) {
        m_status->setStatus(Symbol::Info,
                            tr("The copy takes %1 on this PC. Only what has changed is fetched.")
                                .arg(formatBytes(m_copy->bytes)));
    } else {
        m_status->setStatus(
            Symbol::Info,
            m_onPc->isChecked()
                ? tr("Making the copy takes several gigabytes, and up to half an hour more the first time.")
                : QString());
    }
}

void BuilderCard::showCopy()
{
    if (!m_report || m_report->problem) {
        return;
    }
    m_copies.start(
        [connector = m_session->services().connector, builder = m_report->builder,
         record = record()](const TaskContext& context) {
            return copyOfBoard(*connector, builder, record, context.cancel());
        },
        [this](const std::optional<SystemCopy>& copy) {
            m_copy = copy;
            showChoice();
        });
}

void BuilderCard::setUp()
{
    const BuilderReport report = m_report.value_or(BuilderReport());
    const Fix fix = builderSetUp(report);
    auto* dialog = new ChangeDialog(
        {fix.label, fix.description, {}, tr("Set up")}, m_session->services(),
        [services = m_session->services(), report](const CancelToken& cancel) {
            return proposeBuilderSetUp(services, report, cancel);
        },
        u"setUpBuilderDialog"_s, this);
    connect(dialog, &ChangeDialog::ran, this, &BuilderCard::look);
    connect(dialog, &ChangeDialog::applied, this, [this] { m_wantsPc = true; });
    dialog->open();
}

void BuilderCard::removeCopy()
{
    const auto remove = [this] {
        m_remove->hide();
        m_status->setStatus(Symbol::Running, tr("Removing the copy…"));
        m_copies.start(
            [services = m_session->services(), builder = m_report.value_or(BuilderReport()).builder,
             id = m_copy.value_or(SystemCopy()).id](const TaskContext& context) {
                return removeCopyOn(services, builder, id, context.cancel());
            },
            [this](const Status& removed) {
                if (removed) {
                    m_copy.reset();
                }
                showChoice();
                if (!removed) {
                    m_status->setStatus(Symbol::Warning, removed.error().text());
                }
            });
    };
    confirm(this,
            {.title = tr("Remove the copy of this board's system?"),
             .text = tr("Its caches go too, and the next build on this PC makes a new copy. The board and "
                        "your library stay as they are."),
             .acceptText = tr("Remove"),
             .dangerous = true},
            remove);
}

} // namespace jetwright
