#pragma once

#include <QColor>

namespace jetwright {

/// The least that WCAG 2 allows for text.
constexpr double readableContrast = 4.5;

/// From 1 to 21, as WCAG 2 defines it.
double contrastRatio(const QColor& one, const QColor& other);
/// For colours that a tool or a board chose: `ink`, made just light or dark enough to be read on `paper`.
QColor readableOn(const QColor& paper, const QColor& ink);

} // namespace jetwright
