#pragma once

#include "workers/recipe/plan.h"
#include "workers/recipe/recipe.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace jetwright {

/// "PyTorch 2.8.0".
QString titleWithVersion(const PlannedPart& part);

/// One part of a job: its version, where it comes from and its time, as a menu if there is a choice.
class PartRow : public QWidget {
    Q_OBJECT

public:
    PartRow();

    void display(const PlannedPart& part);
    /// As if the user had picked it from the menu.
    void choose(Origin origin);

Q_SIGNALS:
    /// The job's answer that makes it so.
    void originChosen(const jetwright::Answers& answer);

private:
    QString m_recipeId;
    QLabel* m_title;
    QLabel* m_onlyOrigin;
    QComboBox* m_origins;
};

} // namespace jetwright
