#pragma once

#include "ui/common/card.h"
#include "workers/core/task.h"
#include "workers/session/outcome.h"

#include <QCoreApplication>

namespace jetwright {

/// What a job has left working on the board, and the lines to type there.
class OutcomeCard : public Card {
    Q_DECLARE_TR_FUNCTIONS(OutcomeCard)

public:
    explicit OutcomeCard(const Job& job);

private:
    void showOutcome(const JobOutcome& outcome, const QString& lastWords, const QString& boardName);

    Task m_reading;
};

} // namespace jetwright
