#include "ui/common/contrast.h"

#include "ui/common/colors.h"

#include <algorithm>
#include <cmath>

namespace jetwright {
namespace {

double luminanceOf(const QColor& color)
{
    const auto linear = [](int channel) {
        const double value = channel / 255.0;
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.red()) + 0.7152 * linear(color.green()) + 0.0722 * linear(color.blue());
}

} // namespace

double contrastRatio(const QColor& one, const QColor& other)
{
    const double ratio = (luminanceOf(one) + 0.05) / (luminanceOf(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

QColor readableOn(const QColor& paper, const QColor& ink)
{
    if (contrastRatio(ink, paper) >= readableContrast) {
        return ink;
    }
    // On any paper one of these two is enough.
    const QColor extreme =
        contrastRatio(Qt::white, paper) > contrastRatio(Qt::black, paper) ? Qt::white : Qt::black;
    constexpr int steps = 12;
    for (int step = 1; step < steps; ++step) {
        const QColor moved = blend(ink, extreme, static_cast<float>(step) / steps);
        if (contrastRatio(moved, paper) >= readableContrast) {
            return moved;
        }
    }
    return extreme;
}

} // namespace jetwright
