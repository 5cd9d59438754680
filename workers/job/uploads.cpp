#include "workers/job/uploads.h"

#include "workers/connection/child_process.h"
#include "workers/core/files.h"
#include "workers/core/text.h"
#include "workers/job/board_job.h"
#include "workers/job/tr.h"
#include "workers/recipe/plan_parts.h"

#include <QDir>
#include <QTemporaryFile>

#include <cerrno>

namespace jetwright {
namespace {

/// One archive keeps links, modes and dates, and costs no round trip for each file.
Status packFolder(const QString& folder, const QString& archive, const CancelToken& cancel)
{
    const Result<CommandOutput> tar =
        captureProgram({{u"tar"_s, u"--create"_s, u"--force-local"_s, u"--file"_s, archive, u"--directory"_s,
                         folder, u"."_s}},
                       {}, std::chrono::hours(1), cancel);
    JW_TRY(tar);
    // 1 means that a file changed while it was read.
    if (tar->exitCode > 1) {
        return Error{Cause::FileAccess,
                     Tr::tr("The folder %1 could not be packed: %2")
                         .arg(folder, QString::fromUtf8(tar->err.left(400)).trimmed()),
                     Tr::tr("Check that you can read all of it, and that this computer's disk has room.")};
    }
    return {};
}

Status sendUpload(Connection& connection, const JobRecord& record, const Upload& upload,
                  const StepReport& report, const CancelToken& cancel)
{
    const QFileInfo source(upload.hostPath);
    if (!source.exists()) {
        return fileError(upload.hostPath, ENOENT);
    }
    QString sent = upload.hostPath;
    QTemporaryFile archive;
    if (source.isDir()) {
        report(Tr::tr("Packing %1").arg(source.fileName()));
        if (!archive.open()) {
            return fileError(QDir::tempPath(), errno);
        }
        sent = archive.fileName();
        JW_TRY(packFolder(source.absoluteFilePath(), sent, cancel));
    }

    const qint64 size = std::max<qint64>(1, QFileInfo(sent).size());
    const auto progress = [&, reported = qint64(-1)](qint64 done) mutable {
        if (const qint64 percent = done * 20 / size * 5; std::exchange(reported, percent) != percent) {
            report(Tr::tr("Sending %1 (%2%)").arg(source.fileName(), QString::number(percent)));
        }
    };
    const QString arriving = record.boardFolder + u"/arriving"_s;
    JW_TRY(connection.upload(sent, arriving, progress, cancel));

    const QString kind = source.isDir() ? u"folder"_s : source.isExecutable() ? u"program"_s : u"file"_s;
    const Result<CommandOutput> output =
        connection.run({.script = jobScript({u"place-upload"_s}),
                        .variables = {{u"ARRIVED"_s, arriving},
                                      {u"TARGET"_s, folderOfPart(record.boardFolder, upload.part) +
                                                        u"/uploads/"_s + upload.name},
                                      {u"KIND"_s, kind}},
                        .timeout = std::chrono::hours(1)},
                       cancel);
    JW_TRY(output);
    if (output->exitCode != 0) {
        return boardError(Tr::tr("%1 could not be stored on the board.").arg(source.fileName()), *output);
    }
    return {};
}

} // namespace

Status sendUploads(Connection& connection, const JobRecord& record, const QList<Upload>& uploads,
                   const StepReport& report, const CancelToken& cancel)
{
    for (const Upload& upload : uploads) {
        JW_TRY(sendUpload(connection, record, upload, report, cancel));
    }
    return {};
}

} // namespace jetwright
