#pragma once

#include <QString>

// Words for a Peer::display, which is an address or one of the targets "practice" and "local".

namespace jetwright {

/// To follow "on" in a sentence.
QString placeName(const QString& display);
/// To stand alone.
QString placeTitle(const QString& display);

} // namespace jetwright
