#include "tests/lab/profiles/profiles.h"

#include "tests/support/sandbox.h"
#include "workers/board/probe_report.h"
#include "workers/core/files.h"
#include "workers/core/text.h"

#include <QDateTime>
#include <QDir>
#include <QMap>
#include <QProcess>
#include <QTemporaryDir>

namespace jetwright::test {

QStringList profileNames()
{
    QStringList names = QDir(sourcePath(u"tests/lab/profiles/boards"_s)).entryList({u"*.sh"_s}, QDir::Files);
    for (QString& name : names) {
        name.chop(3);
    }
    return names;
}

void makeProfileRoot(const QString& name, const QString& root)
{
    if (QProcess::execute(sourcePath(u"tests/lab/profiles/make-root"_s), {name, root}) != 0) {
        qFatal("Cannot lay out the board profile %s", qPrintable(name));
    }
}

QString profileRoot(const QString& name)
{
    static const QTemporaryDir roots;
    QString root = roots.filePath(name);
    if (!QDir(root).exists()) {
        makeProfileRoot(name, root);
    }
    return root;
}

QByteArray profileReport(const QString& root, const QString& workFolder, int patienceSeconds,
                         const QString& python)
{
    const QString realRoot = QDir(root).canonicalPath();
    QProcessEnvironment environment;
    environment.insert(u"JW_SYSROOT"_s, realRoot);
    environment.insert(u"JW_WORK_FOLDER"_s, workFolder.isEmpty() ? u"~/.jetwright"_s : workFolder);
    environment.insert(u"JW_PROBE_PATIENCE"_s, QString::number(patienceSeconds));
    environment.insert(u"JW_OTHER_PYTHON"_s, python);
    environment.insert(u"JW_PYTHON_READER"_s, QString::fromUtf8(readResource(u"scripts/probe_python.py"_s)));
    environment.insert(u"HOME"_s, realRoot + u"/home/nvidia"_s);
    environment.insert(u"PATH"_s, u"%1/usr/local/bin:%1/usr/bin:%1/host-tools"_s.arg(realRoot));
    QProcess bash;
    bash.setProcessEnvironment(environment);
    bash.start(u"/bin/bash"_s,
               {u"--norc"_s, u"-c"_s, QString::fromUtf8(readResource(u"scripts/probe.sh"_s))});
    bash.waitForFinished(-1);
    return bash.readAllStandardOutput();
}

Result<Facts> probeProfileRoot(const QString& root, const QString& workFolder, int patienceSeconds,
                               const QString& python)
{
    const QByteArray report = profileReport(root, workFolder, patienceSeconds, python);
    const auto tables = BoardTables::withUserFile();
    JW_TRY(tables);
    return readProbeReport(report, *tables, QDateTime::currentSecsSinceEpoch());
}

Facts profileFacts(const QString& name)
{
    static QMap<QString, Facts> known;
    if (!known.contains(name)) {
        const auto facts = probeProfileRoot(profileRoot(name));
        if (!facts) {
            qFatal("Cannot probe the board profile %s: %s", qPrintable(name),
                   qPrintable(facts.error().text()));
        }
        known.insert(name, *facts);
    }
    return known.value(name);
}

} // namespace jetwright::test
