#pragma once

#include "workers/connection/connection.h"
#include "workers/ssh/session.h"

#include <libssh/sftp.h>

namespace jetwright {

/// Listing and pipelined reading over one SFTP channel, opened on first use.
class Sftp {
public:
    explicit Sftp(Session& session) : m_session(session) {}
    ~Sftp();
    Q_DISABLE_COPY_MOVE(Sftp)

    Result<QList<RemoteFile>> list(const QString& folder);
    Status download(const QString& path, qint64 offset, qint64 length, const ByteSink& sink);

private:
    class Download;

    Status open();
    Result<ssh_channel> startServer();
    /// Why an operation on `path` failed. Drops a channel that has broken, so that the next call starts anew.
    Error failure(const QString& path);

    Session& m_session;
    sftp_session m_sftp = nullptr;
};

/// A path as the board's tools take it when they start in the home folder.
QString relativeToHome(const QString& path);

} // namespace jetwright
