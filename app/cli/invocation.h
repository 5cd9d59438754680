#pragma once

#include "app/cli/command.h"
#include "workers/session/board_visit.h"

#include <QCommandLineParser>

namespace jetwright::cli {

/// What a running command was given, and the services that it works with.
class Invocation {
public:
    Invocation(const Subcommand& command, const QCommandLineParser& parser, CancelToken cancel);

    /// Counted from 0, as in Subcommand::arguments.
    [[nodiscard]] QString argument(int index) const;
    [[nodiscard]] QStringList argumentsFrom(int index) const;
    /// Whether the command has such an option at all.
    [[nodiscard]] bool accepts(const QString& option) const;
    [[nodiscard]] bool has(const QString& option) const;
    /// Empty if the option was not given.
    [[nodiscard]] QString value(const QString& option) const;
    [[nodiscard]] QStringList values(const QString& option) const;
    /// The option's value as an absolute path, with "~/" expanded. Empty if it was not given.
    [[nodiscard]] QString path(const QString& option) const;
    [[nodiscard]] bool wantsJson() const;
    /// Cancelled by Ctrl+C.
    [[nodiscard]] const CancelToken& cancel() const { return m_cancel; }

    /// Made on first use, with questions asked on the terminal.
    const JobServices& services();
    /// `target`, or the saved board of that name, with the flags of connectionOptions().
    [[nodiscard]] Address address(const QString& target) const;
    /// Connects to it and reads it, for work in --work-dir.
    Result<BoardVisit> visit(const QString& target);
    /// The job whose id is, or starts with, the first argument.
    Result<Job> job();
    /// Succeeds with --yes, or when the user says yes on the terminal.
    [[nodiscard]] Status confirm(const QString& question) const;

    /// --identity, --known-hosts, --accept-new-host-key and --password-stdin.
    static QList<QCommandLineOption> connectionOptions();
    static QCommandLineOption passwordOption();
    static QCommandLineOption yesOption();
    static QCommandLineOption workFolderOption();
    static Argument jobArgument();
    static Argument targetArgument();
    static QString absolutePath(const QString& given);

private:
    const Subcommand& m_command;
    const QCommandLineParser& m_parser;
    CancelToken m_cancel;
    std::optional<JobServices> m_services;
};

} // namespace jetwright::cli
