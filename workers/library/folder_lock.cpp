#include "workers/library/folder_lock.h"

#include "workers/core/files.h"

#include <QDir>

#include <fcntl.h>
#include <sys/file.h>

#include <cerrno>

namespace jetwright {

Result<Descriptor> lockFolder(const QString& folder, const CancelToken& cancel)
{
    if (!QDir().mkpath(folder)) {
        return fileError(folder, errno == EEXIST ? ENOTDIR : errno);
    }
    Descriptor held(::open(QFile::encodeName(folder).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (!held) {
        return fileError(folder, errno);
    }
    while (::flock(held.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (!cancel.sleepFor(cancelCheckInterval)) {
            return cancelledError();
        }
    }
    return held;
}

} // namespace jetwright
