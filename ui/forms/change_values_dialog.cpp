#include "ui/forms/change_values_dialog.h"

#include "ui/common/banner.h"
#include "ui/common/controls.h"
#include "ui/forms/form_view.h"
#include "ui/forms/value_tools.h"
#include "workers/core/text.h"

#include <QScrollArea>

namespace jetwright {
namespace {

/// A resume can only add to a job's answers, so a reset is sent as the default, and a removal as empty.
Answers changesSince(const Answers& before, const FormView& view)
{
    Answers now = view.answers();
    for (const Field& field : view.form().fields) {
        if (before.contains(field.name) && !field.answered) {
            now.insert(field.name, field.defaultValue);
        }
    }
    for (auto old = before.begin(); old != before.end(); ++old) {
        if (now.value(old.key()) == old.value()) {
            now.remove(old.key());
        } else if (!now.contains(old.key())) {
            now.insert(old.key(), {});
        }
    }
    return now;
}

} // namespace

ChangeValuesDialog::ChangeValuesDialog(const JobRecord& record, const RecipeReader& readRecipe,
                                       QWidget* parent)
    : Dialog(
          {.title = tr("Change values and resume"),
           .text = tr("The stages that use a changed value run again, and so do those after them. The rest "
                      "of the work is kept."),
           .acceptText = tr("Resume")},
          u"changeValuesDialog"_s, parent)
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
    auto* form = new FormView;
    form->load(recipes->recipes.first(), record.facts, record.answers);
    auto* content = new QWidget;
    QVBoxLayout* column = makeColumn(content);
    column->addWidget(form);
    column->addStretch();
    body()->addWidget(new ValueTools(form));
    body()->addWidget(makeScrollArea(content), 1);

    acceptButton()->setEnabled(true);
    acceptButton()->setFocus();
    disconnect(acceptButton(), &QPushButton::clicked, this, nullptr);
    connect(acceptButton(), &QPushButton::clicked, this, [this, form, before = record.answers] {
        if (form->hasErrors()) {
            form->showFirstError();
            return;
        }
        Q_EMIT resumeRequested(changesSince(before, *form));
        accept();
    });
}

} // namespace jetwright
