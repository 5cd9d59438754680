#include "workers/board/probe.h"

#include "workers/board/probe_report.h"
#include "workers/core/files.h"
#include "workers/core/text.h"

#include <QDateTime>

namespace jetwright {

Result<Facts> probeBoard(Connection& connection, const QString& workFolder, const CancelToken& cancel,
                         const QString& python)
{
    const auto tables = BoardTables::withUserFile();
    JW_TRY(tables);
    const Command command{
        .script = readResource(u"scripts/probe.sh"_s),
        .variables = {{u"JW_WORK_FOLDER"_s,
                       workFolder.isEmpty() ? connection.defaultWorkFolder() : workFolder},
                      {u"JW_OTHER_PYTHON"_s, python.trimmed()},
                      {u"JW_PYTHON_READER"_s, QString::fromUtf8(readResource(u"scripts/probe_python.py"_s))}},
    };
    const auto output = connection.run(command, cancel);
    JW_TRY(output);
    return readProbeReport(output->out, *tables, QDateTime::currentSecsSinceEpoch());
}

} // namespace jetwright
