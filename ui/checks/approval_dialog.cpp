#include "ui/checks/approval_dialog.h"

#include "ui/checks/tr.h"
#include "ui/common/dialog.h"
#include "ui/common/status_line.h"
#include "workers/core/text.h"

#include <QBoxLayout>
#include <QPointer>
#include <QPushButton>

namespace jetwright {

void askApproval(QWidget* parent, const Proposal& proposal, const QString& acceptText,
                 std::function<void()> yes, std::function<void()> no)
{
    const QString problems = proposal.problems();
    if (!proposal.approval() && problems.isEmpty()) {
        yes();
        return;
    }
    const Approval approval = proposal.approval().value_or(Approval{Tr::tr("Go on in spite of this?")});
    auto* dialog = new Dialog({approval.question, approval.explanation, approval.commands, acceptText},
                              u"confirmDialog"_s, parent);
    QObject::connect(dialog, &QDialog::accepted, dialog, std::move(yes));
    if (!problems.isEmpty()) {
        dialog->body()->addWidget(new StatusLine(Symbol::Warning, problems));
    }
    if (!approval.outsideRecipes.isEmpty()) {
        dialog->rejectButton()->setDefault(true);
    }
    if (no) {
        QObject::connect(dialog, &QDialog::rejected, parent, std::move(no));
    }
    dialog->open();
}

void askToResume(QWidget* parent, JobWatcher* watcher, const ResumeOptions& options)
{
    const QString acceptText = options.install ? Tr::tr("Install") : Tr::tr("Resume");
    watcher->resume(options, [window = QPointer(parent->window()), acceptText](const Proposal& proposal,
                                                                               std::function<void()> yes) {
        if (window) {
            askApproval(window, proposal, acceptText, std::move(yes));
        }
    });
}

} // namespace jetwright
