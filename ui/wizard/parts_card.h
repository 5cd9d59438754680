#pragma once

#include "ui/common/card.h"
#include "workers/recipe/plan.h"
#include "workers/recipe/recipe.h"

class QLabel;

namespace jetwright {

class PartRow;
class StatusLine;

/// What a job is made of, where each part comes from, how long it all takes and where it is installed.
class PartsCard : public Card {
    Q_OBJECT

public:
    PartsCard();

    void setPlan(const Plan& plan);

Q_SIGNALS:
    void originChosen(const jetwright::Answers& answer);
    void settingsRequested();

private:
    QLabel* m_heading;
    QVBoxLayout* m_list;
    QList<PartRow*> m_rows;
    StatusLine* m_place;
};

} // namespace jetwright
