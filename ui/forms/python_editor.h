#pragma once

#include "ui/forms/field_editor.h"

class QComboBox;
class QLineEdit;

namespace jetwright {

bool isPythonField(const Field& field);

/// The Pythons that were found on the board, as the choices of a field.
QList<FieldChoice> pythonChoices(const Facts& facts);

/// A menu of the field's choices, whose last entry opens a line for the path of another Python.
class PythonEditor : public FieldEditor {
    Q_DECLARE_TR_FUNCTIONS(PythonEditor)

public:
    explicit PythonEditor(const Edited& edited);

    void display(const Field& field, const QString& typed) override;

private:
    QComboBox* m_found;
    QLineEdit* m_path;
};

} // namespace jetwright
