#pragma once

#include "ui/common/dialog.h"

class QComboBox;

namespace jetwright {

class Banner;

/// Once it is accepted, the settings are saved and their language and theme are in use.
class SettingsDialog : public Dialog {
    Q_OBJECT

public:
    explicit SettingsDialog(QWidget* parent);

    void accept() override;

private:
    QComboBox* m_language;
    QComboBox* m_theme;
    Banner* m_banner;
};

} // namespace jetwright
