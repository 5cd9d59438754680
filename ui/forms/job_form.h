#pragma once

#include "workers/core/task.h"
#include "workers/recipe/form.h"
#include "workers/recipe/plan.h"
#include "workers/recipe/recipe_set.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTabBar;

namespace jetwright {

class FormView;
class PartRow;
class ValueTools;

/// The values of a job, a part at a time. It is as tall as its rows, so it belongs in a scroll area.
class JobForm : public QWidget {
    Q_OBJECT

public:
    /// Tells which parts the answers lead to. It is called on another thread.
    using Planner = std::function<Result<Plan>(const RecipeSet&, const Answers&)>;

    JobForm();

    /// The form shows once the parts are known.
    void load(const RecipeSet& recipes, const Facts& board, const Answers& answers, Planner planner);

    [[nodiscard]] const Answers& answers() const { return m_answers; }
    /// The answers that put this one back to its default, for where an answer cannot be taken away.
    [[nodiscard]] Answers defaultsFor(const QString& name) const;
    [[nodiscard]] bool hasErrors() const;
    /// Calls `valid` once the latest values are planned, or else goes to the first error.
    void validate(std::function<void()> valid);

Q_SIGNALS:
    void changed();

private:
    void replan(bool reloadsForm);
    void takePlan(const Result<Plan>& plan);
    void showTabs();
    void showPart();
    void showOrigin();
    void takeEdits();
    [[nodiscard]] const PlannedPart& currentPart() const;
    [[nodiscard]] Form formOf(const PlannedPart& part) const;
    /// The names of the fields that have a bearing on the part, given where it comes from.
    [[nodiscard]] QStringList fieldsOf(const PlannedPart& part) const;
    [[nodiscard]] const PlannedPart* faultyPart() const;

    RecipeSet m_recipes;
    Facts m_board;
    Answers m_answers;
    Planner m_planner;
    Plan m_plan; ///< The latest that could be made. It has no parts until the first is there.
    QString m_shownId;
    bool m_reloadsForm = false;
    std::function<void()> m_whenValid;
    QWidget* m_content;
    QTabBar* m_tabs;
    QWidget* m_originCard;
    PartRow* m_origin;
    QLabel* m_readyMade;
    QPushButton* m_fromSource;
    FormView* m_form;
    ValueTools* m_tools;
    Task m_planning;
};

} // namespace jetwright
