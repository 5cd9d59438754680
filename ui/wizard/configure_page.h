#pragma once

#include "ui/wizard/wizard_page.h"

namespace jetwright {

class JobForm;

class ConfigurePage : public SetupPage {
    Q_OBJECT

public:
    explicit ConfigurePage(BuildSession* session);

    void enter() override;
    void advance() override;
    [[nodiscard]] NextStep next() const override;

private:
    JobForm* m_form;
};

} // namespace jetwright
