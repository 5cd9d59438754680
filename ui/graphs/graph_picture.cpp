#include "ui/graphs/graph_picture.h"

#include "ui/common/colors.h"
#include "ui/graphs/graph_painter.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>

namespace jetwright {

QByteArray renderGraphsPng(const Job& job)
{
    const Telemetry telemetry = loadTelemetry(job.mirrorFolder, job.history.runs);
    const auto latest = telemetry.latest();
    if (!latest) {
        return {};
    }
    constexpr int margin = 20;
    const QPalette palette = lightPalette();
    QImage image(1400, 640, QImage::Format_RGB32);
    image.fill(palette.color(QPalette::Base));
    QPainter painter(&image);
    const GraphScene scene{
        stageBands(job), {0, std::max(job.history.elapsed, latest->at)}, false, job.history.runs};
    GraphPainter(telemetry, scene, image.rect().adjusted(margin, margin, -margin, -margin), QFont(), palette)
        .paint(painter);
    painter.end();

    QBuffer png;
    png.open(QIODevice::WriteOnly);
    image.save(&png, "PNG");
    return png.data();
}

} // namespace jetwright
