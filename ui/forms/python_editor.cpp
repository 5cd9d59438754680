#include "ui/forms/python_editor.h"

#include "ui/common/controls.h"
#include "ui/forms/steady_combo_box.h"
#include "workers/core/text.h"
#include "workers/library/matching.h"

#include <QLineEdit>

namespace jetwright {

bool isPythonField(const Field& field)
{
    return field.type == VariableType::Path && namesPython({{field.name, {}}});
}

QList<FieldChoice> pythonChoices(const Facts& facts)
{
    QList<FieldChoice> choices;
    for (const PythonEnvironment& python : facts.environments) {
        choices += FieldChoice{
            python.path,
            withoutControls(
                PythonEditor::tr("Python %1 (%2): %3").arg(python.version, python.kind, python.path))};
    }
    return choices;
}

PythonEditor::PythonEditor(const Edited& edited) : m_found(new SteadyComboBox), m_path(new QLineEdit)
{
    m_path->setObjectName(u"pythonPath"_s);
    m_path->setAccessibleName(tr("Path of the Python on the board"));
    m_path->setPlaceholderText(tr("Its path on the board, such as ~/venv/bin/python"));
    QVBoxLayout* column = makeColumn(this, 4);
    column->addWidget(m_found);
    column->addWidget(m_path);
    setFocusProxy(m_found);
    connect(m_found, &QComboBox::activated, this, [this, edited](int index) {
        const QVariant path = m_found->itemData(index);
        m_path->setVisible(!path.isValid());
        if (path.isValid()) {
            edited(path.toString());
        }
    });
    connect(m_path, &QLineEdit::textEdited, this, edited);
}

void PythonEditor::display(const Field& field, const QString& typed)
{
    // What is being typed may pass through the path of a listed one.
    if (m_path->isVisible() && window()->focusWidget() == m_path) {
        return;
    }
    m_found->clear();
    if (field.defaultValue.isEmpty()) {
        m_found->addItem(tr("A new environment (recommended)"), u""_s);
    }
    for (const FieldChoice& choice : field.choices) {
        m_found->addItem(choice.label, choice.value);
    }
    const int listed = m_found->findData(typed);
    m_found->addItem(tr("Another Python…"));
    m_found->setCurrentIndex(listed < 0 ? m_found->count() - 1 : listed);
    m_path->setText(listed < 0 ? typed : QString());
    m_path->setVisible(listed < 0);
}

} // namespace jetwright
