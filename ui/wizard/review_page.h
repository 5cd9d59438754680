#pragma once

#include "ui/wizard/wizard_page.h"
#include "workers/core/task.h"

namespace jetwright {

class ChecksPanel;
class LibraryOffer;
class HelpCard;
class PathField;
class PlanView;
class StatusLine;

/// The checks and the plan, before anything runs.
class ReviewPage : public SetupPage {
    Q_OBJECT

public:
    explicit ReviewPage(BuildSession* session);

    void enter() override;
    void advance() override;
    [[nodiscard]] NextStep next() const override;

Q_SIGNALS:
    /// An earlier build was installed from the library, so there is nothing left to do.
    void installedInstead();

private:
    QWidget* makePlanCard();
    QWidget* makeOutputCard();
    void followChecks();
    void exportPlan();

    LibraryOffer* m_offer;
    ChecksPanel* m_checks;
    HelpCard* m_help;
    PlanView* m_plan;
    StatusLine* m_rootNote;
    PathField* m_outFolder;
    bool m_planned = false;
    Task m_export;
};

} // namespace jetwright
