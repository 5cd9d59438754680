#include "ui/forms/change_values_dialog.h"

#include "ui/common/banner.h"
#include "ui/common/controls.h"
#include "workers/core/text.h"

#include <QScrollArea>

namespace jetwright {
namespace {

/// A resume can only add to a job's answers, so a reset is sent as the default, and a removal as empty.
Answers changesSince(const Answers& before, const JobForm& form)
{
    Answers changes;
    for (const QString& name : before.keys()) {
        if (!form.answers().contains(name)) {
            changes.insert(form.defaultsFor(name));
        }
    }
    changes.insert(form.answers());
    changes.removeIf([&before](const Answers::iterator& change) {
        return before.contains(change.key()) && before[change.key()] == *change;
    });
    return changes;
}

} // namespace

ChangeValuesDialog::ChangeValuesDialog(const JobRecord& record, const RecipeReader& readRecipe,
                                       JobForm::Planner planner, QWidget* parent)
    : Dialog(
          {.title = tr("Change values and resume"),
           .text = tr("The stages that use a changed value run again, and so do those after them. The rest "
                      "of the work is kept."),
           .acceptText = tr("Resume")},
          u"changeValuesDialog"_s, parent),
      m_planner(std::move(planner))
{
    resize(900, 620);
    acceptButton()->setEnabled(false);
    m_reading.start([record, readRecipe](const TaskContext&) { return readRecipe(record); },
                    [this, record](const Result<RecipeSet>& recipes) { showForm(record, recipes); });
}

void ChangeValuesDialog::showForm(const JobRecord& record, const Result<RecipeSet>& recipes)
{
    if (!recipes) {
        auto* banner = new Banner(u"recipeBanner"_s);
        body()->addWidget(banner);
        banner->showError(recipes.error());
        body()->addStretch(1);
        return;
    }
    auto* form = new JobForm;
    form->load(*recipes, record.facts, record.answers, m_planner);
    auto* content = new QWidget;
    QVBoxLayout* column = makeColumn(content);
    column->addWidget(form);
    column->addStretch();
    body()->addWidget(makeScrollArea(content), 1);

    acceptButton()->setEnabled(true);
    acceptButton()->setFocus();
    disconnect(acceptButton(), &QPushButton::clicked, this, nullptr);
    connect(acceptButton(), &QPushButton::clicked, this, [this, form, before = record.answers] {
        form->validate([this, form, before] {
            Q_EMIT resumeRequested(changesSince(before, *form));
            accept();
        });
    });
}

} // namespace jetwright
