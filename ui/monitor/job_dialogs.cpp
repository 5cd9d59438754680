#include "ui/monitor/job_dialogs.h"

#include "ui/checks/approval_dialog.h"
#include "ui/common/controls.h"
#include "ui/common/dialog.h"
#include "ui/forms/change_values_dialog.h"
#include "ui/monitor/tr.h"
#include "workers/core/text.h"
#include "workers/session/plan_preview.h"
#include "workers/session/proposal.h"
#include "workers/ssh/target.h"

#include <QLineEdit>
#include <QPointer>

namespace jetwright {

void askToCancel(JobWatcher* watcher, QWidget* parent)
{
    auto* dialog =
        new Dialog({.title = Tr::tr("Cancel this build?"),
                    .text = Tr::tr("It stops on the board. Finished stages and compiled files are kept, "
                                   "so you can resume later."),
                    .acceptText = Tr::tr("Cancel build"),
                    .dangerous = true},
                   u"confirmDialog"_s, parent);
    dialog->rejectButton()->setText(Tr::tr("Keep building"));
    QObject::connect(dialog, &QDialog::accepted, watcher, &JobWatcher::cancelBuild);
    // There is nothing left to cancel then.
    QObject::connect(watcher, &JobWatcher::ended, dialog, &QDialog::reject);
    dialog->open();
}

void askForNewAddress(JobWatcher* watcher, QWidget* parent)
{
    auto* dialog =
        new Dialog({.title = Tr::tr("Where is the board now?"),
                    .text = Tr::tr("A router can give a board a new address, above all after a restart. "
                                   "Jetwright checks that the same board answers there."),
                    .acceptText = Tr::tr("Connect")},
                   u"addressDialog"_s, parent);
    auto* field = new QLineEdit(watcher->job().record.address.target);
    field->setObjectName(u"newAddress"_s);
    field->setAccessibleName(Tr::tr("New address"));
    field->setPlaceholderText(Tr::tr("user@address"));
    QLabel* problem = makeHint();
    dialog->body()->addWidget(field);
    dialog->body()->addWidget(problem);

    QObject::connect(field, &QLineEdit::textChanged, dialog, [dialog, problem](const QString& text) {
        const Result<Target> target = parseTarget(text);
        problem->setText(target || text.isEmpty() ? QString() : target.error().message);
        dialog->acceptButton()->setEnabled(target.ok());
    });
    QObject::connect(dialog, &QDialog::accepted, watcher,
                     [watcher, field] { watcher->moveTo({field->text().trimmed()}); });
    dialog->open();
    field->setFocus();
    field->selectAll();
}

void askForNewValues(JobWatcher* watcher, QWidget* parent)
{
    const auto planner = [store = watcher->services().store,
                          record = watcher->job().record](const RecipeSet& recipes, const Answers& answers) {
        return PlanPreview(store, record)(recipes, answers);
    };
    auto* dialog = new ChangeValuesDialog(watcher->job().record, recipesToResumeWith, planner, parent);
    QObject::connect(dialog, &ChangeValuesDialog::resumeRequested, watcher,
                     [watcher, parent](const QMap<QString, QString>& changes) {
                         askToResume(parent, watcher, {.changes = changes});
                     });
    dialog->open();
}

void askForResultFolder(JobWatcher* watcher, QWidget* parent)
{
    choosePath(parent, PathKind::Folder, Tr::tr("Save the results in"), watcher->job().record.outFolder, {},
               [watcher = QPointer(watcher)](const QString& folder) {
                   if (watcher) {
                       watcher->pullTo(folder);
                   }
               });
}

} // namespace jetwright
