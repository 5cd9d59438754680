#pragma once

#include "workers/recipe/form.h"

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace jetwright {

class Card;
class ExtrasEditor;
class FieldRow;
class FoldSection;

/// The form generated from a recipe's variables. It is as tall as its rows, so it belongs in a scroll area.
class FormView : public QWidget {
    Q_OBJECT

public:
    explicit FormView(QWidget* parent = nullptr);

    /// With `only`, the fields of other names are left out, along with their errors.
    void load(const Recipe& recipe, const Facts& facts, const Answers& answers,
              const std::optional<QStringList>& only = {});
    /// Takes new facts and shows `more` fields, without disturbing the user's typing.
    void adapt(const Facts& facts, const QStringList& more);
    /// Replaces all values at once, and opens the folded sections that they reach.
    void setAnswers(const Answers& answers);

    [[nodiscard]] const Recipe& recipe() const { return m_recipe; }
    [[nodiscard]] const Answers& answers() const { return m_answers; }
    [[nodiscard]] const Form& form() const { return m_form; }
    [[nodiscard]] bool hasErrors() const;
    /// Unfolds the first field that has an error, scrolls to it and gives it the focus.
    void showFirstError();

Q_SIGNALS:
    void changed();

private:
    void addRow(const Field& field);
    void answer(const QString& name, const QString& text);
    void takeExtras();
    void refresh();
    [[nodiscard]] bool applies(const Field& field) const;
    [[nodiscard]] bool isFaulty(const Field& field) const;

    Recipe m_recipe;
    Facts m_facts;
    Answers m_answers;
    std::optional<QStringList> m_only;
    Form m_form;
    QList<FieldRow*> m_rows; ///< One for each of m_form.fields.
    Card* m_mainCard;
    QLabel* m_nothingToSet;
    QVBoxLayout* m_mainRows;
    FoldSection* m_expert;
    FoldSection* m_extraSection;
    ExtrasEditor* m_extras;
};

} // namespace jetwright
