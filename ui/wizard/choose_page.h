#pragma once

#include "ui/wizard/wizard_page.h"

class QLineEdit;

namespace jetwright {

class OfferDetails;
class OptionList;

/// The goals and the single recipes, and how the selected one suits the board.
class ChoosePage : public SetupPage {
    Q_OBJECT

public:
    explicit ChoosePage(BuildSession* session);

    [[nodiscard]] NextStep next() const override;

private:
    void showRecipes();
    void fillList();
    void takeChoice();

    Banner* m_unreadable;
    QLineEdit* m_search;
    OptionList* m_list;
    OfferDetails* m_details;
};

} // namespace jetwright
