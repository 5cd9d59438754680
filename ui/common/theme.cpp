#include "ui/common/theme.h"

#include "ui/common/colors.h"
#include "ui/common/flat_style.h"
#include "ui/common/keyboard.h"
#include "workers/core/text.h"

#include <QApplication>
#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#include <QDBusVariant>
#include <QStyleHints>
#include <QToolTip>

namespace jetwright {
namespace {

const QString appearanceGroup = u"org.freedesktop.appearance"_s;
const QString schemeKey = u"color-scheme"_s;

// The palette is the whole application's, and so is what decides it.
std::optional<ColorScheme> chosenScheme;
ColorScheme desktopScheme = ColorScheme::Light;

std::optional<ColorScheme> forcedScheme()
{
    const QString forced = qEnvironmentVariable("JETWRIGHT_THEME").trimmed().toLower();
    if (forced != u"light" && forced != u"dark") {
        return {};
    }
    return forced == u"dark" ? ColorScheme::Dark : ColorScheme::Light;
}

void applyWantedTheme()
{
    applyTheme(forcedScheme().value_or(chosenScheme.value_or(desktopScheme)));
}

void followDesktop(ColorScheme scheme)
{
    desktopScheme = scheme;
    applyWantedTheme();
}

} // namespace

void applyTheme(ColorScheme scheme)
{
    if (qApp->findChild<FlatStyle*>() == nullptr) {
        QApplication::setStyle(new FlatStyle);
        installKeyboardAids();
        // Where Qt cannot read the desktop's font it falls back to a small one.
        constexpr int smallestPointSize = 10;
        if (QFont font = QApplication::font(); font.pointSize() > 0 && font.pointSize() < smallestPointSize) {
            font.setPointSize(smallestPointSize);
            QApplication::setFont(font);
        }
    }
    const QPalette palette = scheme == ColorScheme::Dark ? darkPalette() : lightPalette();
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

void chooseTheme(std::optional<ColorScheme> scheme)
{
    if (std::exchange(chosenScheme, scheme) != scheme) {
        applyWantedTheme();
    }
}

ThemeFollower::ThemeFollower(const QDBusConnection& desktop, QObject* parent)
    : QObject(parent), m_fallback(isDark(QApplication::palette()) ? ColorScheme::Dark : ColorScheme::Light)
{
    followDesktop(m_fallback);
    if (forcedScheme()) {
        return;
    }
#if QT_VERSION >= 0x060500
    const auto follow = [](Qt::ColorScheme scheme) {
        if (scheme != Qt::ColorScheme::Unknown) {
            followDesktop(scheme == Qt::ColorScheme::Dark ? ColorScheme::Dark : ColorScheme::Light);
        }
    };
    follow(QGuiApplication::styleHints()->colorScheme());
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, follow);
#endif
    // Older Qt knows no colour scheme, and newer Qt only with a platform theme plugin installed.
    askPortal(desktop);
}

void ThemeFollower::askPortal(QDBusConnection bus)
{
    const QString service = u"org.freedesktop.portal.Desktop"_s;
    const QString path = u"/org/freedesktop/portal/desktop"_s;
    const QString settings = u"org.freedesktop.portal.Settings"_s;
    if (!bus.isConnected()) {
        return;
    }
    // Naming the sender here would make Qt look up its owner with a blocking call.
    bus.connect({}, path, settings, u"SettingChanged"_s, this,
                SLOT(takePortalSetting(QString, QString, QDBusVariant)));
    QDBusMessage read = QDBusMessage::createMethodCall(service, path, settings, u"Read"_s);
    read.setArguments({appearanceGroup, schemeKey});
    auto* call = new QDBusPendingCallWatcher(bus.asyncCall(read), this);
    connect(call, &QDBusPendingCallWatcher::finished, this, [this, call] {
        const QDBusPendingReply<QDBusVariant> reply = *call;
        if (reply.isValid()) {
            takePortalSetting(appearanceGroup, schemeKey, reply.value());
        }
        call->deleteLater();
    });
}

void ThemeFollower::takePortalSetting(const QString& group, const QString& key, const QDBusVariant& value)
{
    if (group != appearanceGroup || key != schemeKey) {
        return;
    }
    // Read wraps its answer in a second variant; SettingChanged does not.
    QVariant preference = value.variant();
    if (preference.canConvert<QDBusVariant>()) {
        preference = preference.value<QDBusVariant>().variant();
    }
    constexpr uint prefersDark = 1;
    constexpr uint prefersLight = 2;
    if (preference.toUInt() == prefersDark) {
        followDesktop(ColorScheme::Dark);
    } else {
        followDesktop(preference.toUInt() == prefersLight ? ColorScheme::Light : m_fallback);
    }
}

} // namespace jetwright
