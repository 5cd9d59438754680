#include "ui/common/colors.h"

namespace jetwright {
namespace {

struct Swatches {
    QColor window;
    QColor base;
    QColor button;
    QColor text;
    QColor muted;
    QColor border;
    QColor accent;
    QColor link;
};

QPalette paletteFrom(const Swatches& swatches)
{
    QPalette palette(swatches.button, swatches.window);
    palette.setColor(QPalette::Base, swatches.base);
    palette.setColor(QPalette::AlternateBase, blend(swatches.base, swatches.text, 0.04F));
    palette.setColor(QPalette::ToolTipBase, swatches.base);
    palette.setColor(QPalette::ToolTipText, swatches.text);
    palette.setColor(QPalette::PlaceholderText, swatches.muted);
    palette.setColor(QPalette::Mid, swatches.border);
    palette.setColor(QPalette::Highlight, swatches.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, swatches.link);
    palette.setColor(QPalette::LinkVisited, swatches.link);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, swatches.text);
        palette.setColor(QPalette::Disabled, role, blend(swatches.window, swatches.text, 0.45F));
    }
    return palette;
}

} // namespace

QPalette lightPalette()
{
    return paletteFrom({.window = 0xf4f5f7,
                        .base = 0xffffff,
                        .button = 0xfbfcfd,
                        .text = 0x1c2128,
                        .muted = 0x5b6572,
                        .border = 0xd5d9df,
                        .accent = 0x1f6feb,
                        .link = 0x175fd0});
}

QPalette darkPalette()
{
    return paletteFrom({.window = 0x1b1e23,
                        .base = 0x24282f,
                        .button = 0x30353e,
                        .text = 0xe6e9ed,
                        .muted = 0xa0a9b5,
                        .border = 0x3e444e,
                        .accent = 0x2a6fdb,
                        .link = 0x6cb0ff});
}

bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Window).lightness() < 128;
}

QColor toneColor(Tone tone, const QPalette& palette)
{
    const bool dark = isDark(palette);
    switch (tone) {
    case Tone::Info:
        return palette.color(QPalette::Link);
    case Tone::Success:
        return dark ? 0x56c777 : 0x177a37;
    case Tone::Warning:
        return dark ? 0xe5b143 : 0x966200;
    case Tone::Danger:
        return dark ? 0xff8078 : 0xc9252d;
    case Tone::Neutral:
        break;
    }
    return mutedColor(palette);
}

QColor toneBackground(Tone tone, const QPalette& palette)
{
    // The light theme's warning colour is a brown, for contrast; its wash should still look amber.
    const QColor color = tone == Tone::Warning ? QColor(0xf0b020) : toneColor(tone, palette);
    const bool strong = isDark(palette) || tone == Tone::Warning;
    return blend(palette.color(QPalette::Base), color, strong ? 0.13F : 0.08F);
}

QColor mutedColor(const QPalette& palette)
{
    return palette.color(QPalette::PlaceholderText);
}

QColor borderColor(const QPalette& palette)
{
    return palette.color(QPalette::Mid);
}

QColor blend(const QColor& from, const QColor& to, float share)
{
    const auto mix = [share](float a, float b) { return a + (b - a) * share; };
    return QColor::fromRgbF(mix(from.redF(), to.redF()), mix(from.greenF(), to.greenF()),
                            mix(from.blueF(), to.blueF()));
}

} // namespace jetwright
