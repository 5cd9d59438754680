#include "workers/bundle/log_export.h"

#include "workers/core/files.h"

#include <QFile>
#include <QSaveFile>

#include <algorithm>
#include <cerrno>

namespace jetwright {

namespace {

Status appendLogFile(const QString& path, Redactor& redactor, QSaveFile& target, const CancelToken& cancel)
{
    constexpr qint64 bytesAtOnce = 1 << 20;
    QFile source(path);
    // A stage that has printed nothing has no file yet.
    if (source.exists() && !source.open(QIODevice::ReadOnly)) {
        return fileError(path, errno);
    }
    // It may go on growing.
    for (qint64 left = source.size(); left > 0;) {
        if (cancel.isCancelled()) {
            return cancelledError();
        }
        const QByteArray bytes = source.read(std::min(left, bytesAtOnce));
        if (bytes.isEmpty()) {
            return fileError(path, EIO);
        }
        left -= bytes.size();
        QByteArray cleared = redactor.feed(bytes);
        cleared += left > 0 ? QByteArray() : redactor.finish();
        if (target.write(cleared) != cleared.size()) {
            return fileError(target.fileName(), errno);
        }
    }
    return {};
}

} // namespace

Status saveLog(const QList<LogPart>& parts, const Confidential& confidential, const QString& path,
               const CancelToken& cancel)
{
    QSaveFile target(path);
    if (!target.open(QIODevice::WriteOnly)) {
        return fileError(path, errno);
    }
    Redactor redactor(confidential);
    for (const LogPart& part : parts) {
        if (parts.size() > 1) {
            target.write((target.pos() > 0 ? "\n==> " : "==> ") + part.title.toUtf8() + " <==\n");
        }
        JW_TRY(appendLogFile(part.path, redactor, target, cancel));
    }
    if (!target.commit()) {
        return fileError(path, errno);
    }
    return {};
}

} // namespace jetwright
