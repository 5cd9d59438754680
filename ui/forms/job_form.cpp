#include "ui/forms/job_form.h"

#include "ui/common/card.h"
#include "ui/common/controls.h"
#include "ui/forms/form_view.h"
#include "ui/forms/part_row.h"
#include "ui/forms/python_editor.h"
#include "ui/forms/value_tools.h"
#include "workers/core/text.h"
#include "workers/library/matching.h"
#include "workers/parts/part_answers.h"
#include "workers/recipe/plan_parts.h"

#include <QTabBar>

#include <algorithm>

namespace jetwright {

JobForm::JobForm()
    : m_content(new QWidget), m_tabs(new QTabBar), m_origin(new PartRow),
      m_readyMade(makeHint(tr("It is not compiled, so it has no build settings."))),
      m_fromSource(makeButton(tr("Build it from source instead"), u"buildFromSource"_s, ButtonLook::Link)),
      m_form(new FormView), m_tools(new ValueTools(m_form))
{
    m_content->setObjectName(u"jobForm"_s);
    m_tabs->setObjectName(u"partTabs"_s);
    m_tabs->setAccessibleName(tr("Parts"));
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);
    auto* card = new Card;
    QHBoxLayout* note = makeRow({m_readyMade, m_fromSource});
    note->setStretch(0, 1);
    card->body()->addWidget(m_origin);
    card->body()->addLayout(note);
    m_originCard = card;
    QVBoxLayout* column = makeColumn(m_content, 12);
    for (QWidget* each : std::initializer_list<QWidget*>{m_tabs, card, m_tools, m_form}) {
        column->addWidget(each);
    }
    makeColumn(this)->addWidget(m_content);
    m_content->hide();

    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        m_shownId = m_tabs->tabData(index).toString();
        showPart();
    });
    connect(m_fromSource, &QPushButton::clicked, this, [this] {
        m_origin->setFocus();
        m_origin->choose(Origin::Source);
    });
    connect(m_origin, &PartRow::originChosen, this, [this](const Answers& answer) {
        m_answers.insert(answer);
        replan(true);
        Q_EMIT changed();
    });
    connect(m_form, &FormView::changed, this, &JobForm::takeEdits);
}

void JobForm::load(const RecipeSet& recipes, const Facts& board, const Answers& answers, Planner planner)
{
    m_recipes = recipes;
    m_board = board;
    m_answers = answers;
    m_planner = std::move(planner);
    m_plan = {};
    m_shownId.clear();
    m_whenValid = nullptr;
    m_content->hide();
    replan(true);
}

void JobForm::replan(bool reloadsForm)
{
    m_reloadsForm = m_reloadsForm || reloadsForm;
    m_planning.start(
        [planner = m_planner, recipes = m_recipes, answers = m_answers,
         isFirst = m_plan.parts.isEmpty()](const TaskContext&) {
            const Result<Plan> plan = planner(recipes, answers);
            // A wrong value gives no plan, and must be shown to be mended.
            return plan || !isFirst ? plan : planner(recipes, {});
        },
        [this](const Result<Plan>& plan) { takePlan(plan); });
}

void JobForm::takePlan(const Result<Plan>& plan)
{
    if (plan) {
        m_plan = *plan;
    }
    if (m_plan.parts.isEmpty()) {
        m_plan.parts = {{.recipeId = m_recipes.recipes.first().id, .title = m_recipes.recipes.first().title}};
    }
    const PlannedPart& part = currentPart();
    const bool isAnother = std::exchange(m_shownId, part.recipeId) != part.recipeId;
    showTabs();
    if (std::exchange(m_reloadsForm, false) || isAnother) {
        showPart();
    } else {
        // Fields may come while the user types, but none is taken from under their hands.
        m_form->adapt(factsOfPart(m_plan, part.key, m_board), fieldsOf(part));
        showOrigin();
    }
    m_content->show();
    Q_EMIT changed();
    if (m_whenValid) {
        validate(std::exchange(m_whenValid, nullptr));
    }
}

const PlannedPart& JobForm::currentPart() const
{
    const auto found = std::ranges::find(m_plan.parts, m_shownId, &PlannedPart::recipeId);
    return found == m_plan.parts.end() ? m_plan.parts.last() : *found;
}

void JobForm::showTabs()
{
    const QSignalBlocker keepsThePart(m_tabs);
    while (m_tabs->count() > 0) {
        m_tabs->removeTab(0);
    }
    for (const PlannedPart& part : std::as_const(m_plan.parts)) {
        // What was asked for comes last in a job, and first here.
        const int index = m_tabs->insertTab(part.key.isEmpty() ? 0 : -1, withoutMnemonic(part.title));
        m_tabs->setTabData(index, part.recipeId);
        if (part.recipeId == m_shownId) {
            m_tabs->setCurrentIndex(index);
        }
    }
    m_tabs->setVisible(m_tabs->count() > 1);
    m_tabs->updateGeometry(); // Qt leaves this out while the bar is hidden.
}

void JobForm::showPart()
{
    const PlannedPart& part = currentPart();
    const Recipe& recipe = *m_recipes.find(part.recipeId);
    m_form->load(recipe, factsOfPart(m_plan, part.key, m_board), answersOfPart(recipe, m_answers),
                 fieldsOf(part));
    m_tools->hide(); // It lists the presets of this part when it shows again.
    showOrigin();
}

void JobForm::showOrigin()
{
    const PlannedPart& part = currentPart();
    const bool isBuilt = part.from == Origin::Source;
    m_origin->display(part);
    m_originCard->setVisible(!isBuilt || part.origins.size() > 1);
    m_readyMade->setVisible(!isBuilt);
    m_fromSource->setVisible(!isBuilt && part.origins.contains(Origin::Source));
    // Pasted values or a preset may turn what was asked for into a build.
    if (isBuilt || part.key.isEmpty()) {
        m_tools->show();
    }
}

void JobForm::takeEdits()
{
    const Answers edited =
        withAnswersOfPart(m_form->recipe(), m_plan.parts.size() == 1, m_answers, m_form->answers());
    if (std::exchange(m_answers, edited) != edited) {
        replan(false);
    }
    Q_EMIT changed();
}

Form JobForm::formOf(const PlannedPart& part) const
{
    const Recipe& recipe = *m_recipes.find(part.recipeId);
    return makeForm(recipe, factsOfPart(m_plan, part.key, m_board), answersOfPart(recipe, m_answers));
}

QStringList JobForm::fieldsOf(const PlannedPart& part) const
{
    const Recipe& recipe = *m_recipes.find(part.recipeId);
    const auto steersInstall = [&](const QString& name) {
        return name != jobsVariable && !affectsResult(recipe, name) &&
               std::ranges::any_of(m_plan.installStages, [&](const PlannedStage& stage) {
                   return stage.part == part.key && stage.uses.contains(name) && stage.run.contains(name);
               });
    };
    const bool leavesPythonToLast =
        !part.key.isEmpty() && std::ranges::any_of(formOf(m_plan.parts.last()).fields, isPythonField);
    QStringList names;
    for (const Field& field : formOf(part).fields) {
        bool applies = field.answered || part.from == Origin::Source || steersInstall(field.name);
        if (isPythonField(field)) {
            applies = !leavesPythonToLast;
        } else if (field.name == usePrebuiltVariable) {
            applies = field.answered; // The menu of origins stands for it.
        }
        if (applies) {
            names += field.name;
        }
    }
    return names;
}

Answers JobForm::defaultsFor(const QString& name) const
{
    Answers defaults;
    for (const PlannedPart& part : m_plan.parts) {
        for (const Field& field : formOf(part).fields) {
            if (name == field.name || name == withKey(part.recipeId, field.name)) {
                defaults[name == field.name ? answerNameFor(m_plan, part.key, name) : name] =
                    field.defaultValue;
            }
        }
    }
    return defaults.isEmpty() ? Answers{{name, {}}} : defaults;
}

const PlannedPart* JobForm::faultyPart() const
{
    if (!m_plan.parts.isEmpty() && m_form->hasErrors()) {
        return &currentPart();
    }
    const auto faulty = std::ranges::find_if(m_plan.parts, [this](const PlannedPart& part) {
        return part.recipeId != m_shownId &&
               std::ranges::any_of(formOf(part).fields, [&](const Field& field) {
                   return !field.error.isEmpty() && fieldsOf(part).contains(field.name);
               });
    });
    return faulty == m_plan.parts.end() ? nullptr : &*faulty;
}

bool JobForm::hasErrors() const
{
    return faultyPart() != nullptr;
}

void JobForm::validate(std::function<void()> valid)
{
    if (m_planning.isRunning()) {
        m_whenValid = std::move(valid);
        return;
    }
    const PlannedPart* faulty = faultyPart();
    if (faulty == nullptr) {
        valid();
        return;
    }
    if (std::exchange(m_shownId, faulty->recipeId) != faulty->recipeId) {
        showTabs();
        showPart();
    }
    m_form->showFirstError();
}

} // namespace jetwright
