#include "ui/settings/settings_dialog.h"

#include "ui/common/banner.h"
#include "ui/common/controls.h"
#include "ui/settings/theme_choice.h"
#include "workers/core/text.h"
#include "workers/settings/language.h"
#include "workers/settings/settings.h"

#include <QComboBox>

namespace jetwright {

SettingsDialog::SettingsDialog(QWidget* parent)
    : Dialog({.title = tr("Settings"), .acceptText = tr("Save")}, u"settingsDialog"_s, parent),
      m_language(new QComboBox), m_theme(new QComboBox), m_banner(new Banner(u"settingsBanner"_s))
{
    m_language->setObjectName(u"language"_s);
    m_language->setAccessibleName(tr("Language"));
    m_language->addItem(tr("Same as the system: %1").arg(languageName(systemLanguage())), QString());
    for (const QString& language : availableLanguages()) {
        const QString name = languageName(language);
        m_language->addItem(language == u"en" ? name : tr("%1 (machine-translated)").arg(name), language);
    }
    QLabel* label = makeText(tr("Language"));
    label->setBuddy(m_language);
    body()->addWidget(label);
    body()->addWidget(m_language);
    body()->addWidget(makeHint(tr("Every language but English is machine-translated and may have mistakes. "
                                  "The command line follows this choice too. Build logs stay as they are.")));

    m_theme->setObjectName(u"theme"_s);
    m_theme->setAccessibleName(tr("Theme"));
    // In the order of ThemeChoice.
    m_theme->addItems({tr("Same as the system"), tr("Light"), tr("Dark")});
    QLabel* themeLabel = makeText(tr("Theme"));
    themeLabel->setBuddy(m_theme);
    body()->addWidget(themeLabel);
    body()->addWidget(m_theme);
    body()->addWidget(m_banner);
    m_language->setFocus();

    if (const Result<Settings> settings = loadSettings()) {
        m_language->setCurrentIndex(std::max(0, m_language->findData(languageForLocale(settings->language))));
        m_theme->setCurrentIndex(static_cast<int>(settings->theme));
    } else {
        m_banner->showError(settings.error());
    }
}

void SettingsDialog::accept()
{
    const Settings settings{.language = m_language->currentData().toString(),
                            .theme = static_cast<ThemeChoice>(m_theme->currentIndex())};
    if (const Status saved = saveSettings(settings); !saved) {
        m_banner->showError(saved.error());
        resize(width(), heightForWidth(width()));
        return;
    }
    useLanguage(chosenLanguage());
    useTheme(settings.theme);
    Dialog::accept();
}

} // namespace jetwright
