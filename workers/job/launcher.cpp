#include "workers/job/launcher.h"

#include "workers/core/sha256.h"
#include "workers/core/text.h"
#include "workers/job/board_job.h"
#include "workers/job/side_services.h"
#include "workers/job/tr.h"
#include "workers/proxy/internet_share.h"
#include "workers/record/job_files.h"

namespace jetwright {
namespace {

constexpr int passwordTries = 3;

class Launcher {
public:
    Launcher(Connector& connector, Connection& connection, const JobRecord& record,
             const LaunchOptions& options, const CancelToken& cancel)
        : m_connector(connector), m_connection(connection), m_record(record), m_options(options),
          m_cancel(cancel)
    {
    }

    Status run()
    {
        const bool onDesktop =
            qEnvironmentVariableIsSet("DISPLAY") || qEnvironmentVariableIsSet("WAYLAND_DISPLAY");
        Result<CommandOutput> output =
            send(m_record.board.runsDirectly() && onDesktop ? u"pkexec"_s : u"sudo"_s);
        if (output && output->out.startsWith("password-needed")) {
            output = sendWithPassword();
        }
        JW_TRY(output);
        if (output->out.startsWith("started")) {
            return {};
        }
        if (output->out.startsWith("running")) {
            return stillRunningError(m_record);
        }
        if (output->out.startsWith("no-root")) {
            return Error{
                Cause::CommandFailed,
                Tr::tr("Some steps need root, but %1 cannot use sudo on this board. It said: %2")
                    .arg(m_record.board.user, withoutControls(QString::fromUtf8(output->err).trimmed())),
                Tr::tr("Log in as a user who may use sudo, or ask the administrator to do those steps.")};
        }
        return boardError(Tr::tr("The job could not be started."), *output);
    }

private:
    Result<CommandOutput> sendWithPassword()
    {
        const Peer& board = m_record.board;
        SecretQuestion question{.kind = SecretQuestion::Kind::SudoPassword,
                                .subject = board.isThisComputer()
                                               ? Tr::tr("%1 on this computer").arg(board.user)
                                               : board.display};
        std::optional<QString> password = m_connector.knownPassword(board);
        for (int asked = 0; password || asked < passwordTries; password.reset()) {
            if (!password && m_options.mayAsk) {
                question.lastWasWrong = asked++ > 0;
                password = m_connector.prompter().askSecret(question, m_cancel);
            }
            if (!password) {
                break;
            }
            Result<CommandOutput> output = send(u"password"_s, *password);
            if (output && output->out.startsWith("started")) {
                m_connector.rememberPassword(m_record.board, *password);
            }
            if (!output || !output->out.startsWith("password-wrong")) {
                return output;
            }
        }
        if (m_cancel.isCancelled()) {
            return cancelledError();
        }
        if (m_options.mayWaitForRoot) {
            return send(u"nothing"_s);
        }
        return Error{
            Cause::PasswordNeeded,
            question.lastWasWrong ? Tr::tr("sudo did not accept the password, so nothing was started.")
                                  : Tr::tr("Some steps need root, and no sudo password was given."),
            Tr::tr("Try again and enter the password that %1 logs in with.").arg(m_record.board.display)};
    }

    Result<CommandOutput> send(const QString& rootBy, const QString& password = {})
    {
        const quint16 proxyPort = proxyPortOf(m_record);
        Environment extra{{u"JW_USER"_s, m_record.board.user},
                          {u"JW_DEBUG"_s, m_options.verbose ? u"1"_s : u"0"_s}};
        if (proxyPort != 0) {
            extra += shareInternetEnvironment(proxyPort);
        }
        JobFiles files = jobFiles(m_record, extra);
        files[u"emulated-tools"_s] = m_options.emulatedTools.join(u", "_s).toUtf8();
        QByteArray input;
        const auto add = [&input](QByteArray field) { input += field.replace('\0', "") + '\0'; };
        add(password.toUtf8());
        for (auto file = files.begin(); file != files.end(); ++file) {
            add(file.key().toUtf8());
            add(file.value());
        }
        add({});
        const Environment variables{
            {u"FOLDER"_s, m_record.boardFolder},
            {u"FIRST_RUN"_s, QString::number(m_options.firstRun)},
            {u"PROXY_PORT"_s, QString::number(proxyPort)},
            {u"FORGET"_s, m_options.forget.join(u' ')},
            {u"ROOT_BY"_s, rootBy},
            {u"HELPER_HASH"_s, Sha256::of(files[u"root-helper.sh"_s])},
        };
        return m_connection.run(
            {jobScript({u"processes"_s, u"launch"_s}), variables, input, std::chrono::minutes(10)}, m_cancel);
    }

    Connector& m_connector;
    Connection& m_connection;
    const JobRecord& m_record;
    const LaunchOptions& m_options;
    const CancelToken& m_cancel;
};

} // namespace

Status launch(Connector& connector, Connection& connection, const JobRecord& record,
              const LaunchOptions& options, const CancelToken& cancel)
{
    return Launcher(connector, connection, record, options, cancel).run();
}

} // namespace jetwright
