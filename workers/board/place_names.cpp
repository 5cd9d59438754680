#include "workers/board/place_names.h"

#include <QCoreApplication>

namespace jetwright {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Place)
};

} // namespace

QString placeName(const QString& display)
{
    if (display == u"practice") {
        return Text::tr("the practice board");
    }
    return display == u"local" ? Text::tr("this computer") : display;
}

QString placeTitle(const QString& display)
{
    if (display == u"practice") {
        return Text::tr("Practice board");
    }
    return display == u"local" ? Text::tr("This computer") : display;
}

} // namespace jetwright
