#pragma once

#include "ui/common/dialog.h"
#include "ui/forms/job_form.h"
#include "workers/record/job_record.h"

namespace jetwright {

/// The forms of the job's parts, with their present values. Show it with open(); it deletes itself once
/// closed.
class ChangeValuesDialog : public Dialog {
    Q_OBJECT

public:
    /// Gives the recipe that the job will resume with. It may block.
    using RecipeReader = std::function<Result<RecipeSet>(const JobRecord&)>;

    ChangeValuesDialog(const JobRecord& record, const RecipeReader& readRecipe, JobForm::Planner planner,
                       QWidget* parent);

Q_SIGNALS:
    /// The user pressed Resume. `changes` is for ResumeOptions::changes, and may be empty.
    void resumeRequested(const QMap<QString, QString>& changes);

private:
    void showForm(const JobRecord& record, const Result<RecipeSet>& recipes);

    JobForm::Planner m_planner;
    Task m_reading;
};

} // namespace jetwright
