#pragma once

#include <QObject>

#include <optional>

class QDBusConnection;
class QDBusVariant;

namespace jetwright {

enum class ColorScheme { Light, Dark };

/// Gives the whole application Jetwright's style and the scheme's palette.
void applyTheme(ColorScheme scheme);

/// The user's choice, which outranks the desktop's. Empty goes back to the desktop's.
void chooseTheme(std::optional<ColorScheme> scheme);

/// Keeps the application in the desktop's colour scheme for as long as it lives.
/// JETWRIGHT_THEME=light or dark overrides the desktop and the choice.
class ThemeFollower : public QObject {
    Q_OBJECT

public:
    explicit ThemeFollower(const QDBusConnection& desktop, QObject* parent = nullptr);

private Q_SLOTS:
    void takePortalSetting(const QString& group, const QString& key, const QDBusVariant& value);

private:
    void askPortal(QDBusConnection bus);

    ColorScheme m_fallback;
};

} // namespace jetwright
