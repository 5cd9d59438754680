#pragma once

#include "tests/cli/program_run.h"
#include "tests/lab/ssh_server.h"
#include "workers/core/shell.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

namespace jetwright::test {

/// A real sshd with Debian's Python and pip. pip has no index but the folder $SHELF/index. Stages find the
/// folder that boards share as $SHELF.
class PythonBoard {
public:
    explicit PythonBoard(const QString& shelf)
        : m_shelf(shelf), m_server({.environment = {{u"PATH"_s, u"/usr/bin:/bin"_s},
                                                    {u"SHELF"_s, shelf},
                                                    {u"PIP_NO_INDEX"_s, u"1"_s},
                                                    {u"PIP_FIND_LINKS"_s, shelf + u"/index"_s}}})
    {
        QDir().mkpath(shelf + u"/index"_s);
    }

    [[nodiscard]] QString path(const QString& name) const { return m_server.home() + u'/' + name; }

    [[nodiscard]] QStringList flags() const { return flagsFor(m_server.address()); }

    /// Words that end in .toml name recipes on the shelf.
    [[nodiscard]] ProgramRun build(const QString& words) const
    {
        QStringList arguments = words.split(u' ');
        for (QString& argument : arguments) {
            argument.prepend(argument.endsWith(u".toml") ? m_shelf + u'/' : QString());
        }
        return runJetwright(
            QStringList{u"build"_s, u"--yes"_s, u"--json"_s, u"--work-dir"_s, path(u"my work"_s)} +
            arguments + flags());
    }

    /// What a command prints in the board's home folder, errors included.
    [[nodiscard]] QString says(const QString& command) const
    {
        QProcess process;
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.setWorkingDirectory(m_server.home());
        process.start(u"env"_s,
                      {u"-i"_s, u"PATH=/usr/bin:/bin"_s, u"HOME="_s + m_server.home(), u"SHELF="_s + m_shelf,
                       u"PIP_NO_INDEX=1"_s, u"PYTHONDONTWRITEBYTECODE=1"_s, u"bash"_s, u"-c"_s, command});
        process.waitForFinished(-1);
        return QString::fromUtf8(process.readAll()).trimmed();
    }

private:
    QString m_shelf;
    SshServer m_server;
};

/// A file of this folder, on a line of its own.
inline QString textOf(const QString& name)
{
    return u'\n' + QString::fromUtf8(contentsOf(sourcePath(u"tests/parts/"_s + name)));
}

/// A folder of recipes, each of which has make_wheel of tiny.toml.
class Shelf {
public:
    Shelf() { putFile(path(u"shared/tiny.toml"_s), contentsOf(sourcePath(u"tests/parts/tiny.toml"_s))); }

    [[nodiscard]] QString path(const QString& name = {}) const
    {
        return QDir::cleanPath(m_folder.filePath(name));
    }

    void add(const QString& id, const QString& text) const
    {
        // The shelf's name keeps one test's library entries from another's.
        putFile(path(id + u".toml"_s),
                u"# %1\nformat = 1\nid = '%2'\ntitle = '%2'\ninclude = ['tiny']\n%3"_s.arg(path(), id, text)
                    .toUtf8());
    }

    /// Puts a wheel in pip's index. `words` are those of make_wheel after the folder.
    [[nodiscard]] bool publish(const QString& words) const
    {
        const QString body = textOf(u"tiny.toml"_s).section(u"'''"_s, 1, 1);
        return QProcess::execute(u"bash"_s, {u"-ec"_s, u"make_wheel() {%1}; make_wheel %2 %3"_s.arg(
                                                           body, shellQuote(path(u"index"_s)), words)}) == 0;
    }

private:
    QTemporaryDir m_folder;
};

/// "base library, top source", from a job's JSON.
inline QString originsIn(const ProgramRun& run)
{
    QStringList origins;
    for (const QJsonValue part : run.json()[u"parts"].toArray()) {
        origins += part[u"recipe"].toString() + u' ' + part[u"from"].toString();
    }
    return origins.join(u", "_s);
}

inline ProgramRun resume(const ProgramRun& job, const QStringList& options = {})
{
    return runJetwright(QStringList{u"resume"_s, job.json()[u"id"].toString(), u"--yes"_s, u"--json"_s} +
                        options);
}

/// Ends the job's runner and all that it started at one stroke, as a power cut would.
inline bool killJob(const ProgramRun& job)
{
    const QString script =
        uR"(read -r _ runner _ <"$1/alive"; kill -STOP "$runner"; pkill -KILL --session "$runner")"_s;
    return QProcess::execute(u"bash"_s, {u"-c"_s, script, u"-"_s, job.json()[u"board_folder"].toString()}) ==
           0;
}

} // namespace jetwright::test
