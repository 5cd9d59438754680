#include "ui/settings/theme_choice.h"

#include "ui/common/theme.h"

namespace jetwright {

void useTheme(ThemeChoice choice)
{
    const ColorScheme scheme = choice == ThemeChoice::Dark ? ColorScheme::Dark : ColorScheme::Light;
    chooseTheme(choice == ThemeChoice::System ? std::nullopt : std::optional(scheme));
}

} // namespace jetwright
