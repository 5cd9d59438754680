#pragma once

#include "tests/lab/board/emulated_board.h"
#include "tests/lab/scripted_prompter.h"
#include "tests/support/test_main.h"
#include "workers/board/probe.h"
#include "workers/job/job_control.h"

namespace jetwright::test {

/// Like a newly started program: it knows no password, and its user types the board's when asked.
inline JobServices newServices()
{
    const QStringList answers(10, EmulatedBoard::password());
    return {std::make_shared<Connector>(std::make_shared<ScriptedPrompter>(answers)), JobStore()};
}

/// All cases of a suite share one board, because a boot takes most of a minute.
class BoardSuite : public QObject {
protected:
    void boot()
    {
        if (!EmulatedBoard::isAvailable()) {
            QSKIP("Run this suite with packaging/test --board.");
        }
        VERIFY_OK(m_board.boot());
    }

    /// On a busy host the emulated sshd can be slower to greet than the program allows.
    Result<std::unique_ptr<Connection>> logIn()
    {
        for (int attempt = 1;; ++attempt) {
            auto connection = m_connector->open(m_board.address(), {}, {});
            if (connection || !connection.error().isLinkFault() || attempt == 5) {
                return connection;
            }
        }
    }

    Result<Facts> probe()
    {
        const auto connection = logIn();
        JW_TRY(connection);
        return probeBoard(**connection, {}, {});
    }

    /// All that the script printed, or why it could not run.
    QByteArray shell(const QByteArray& script, const QByteArray& input = {})
    {
        const auto connection = logIn();
        if (!connection) {
            return connection.error().text().toUtf8();
        }
        const auto output =
            (*connection)->run({.script = script, .input = input, .timeout = std::chrono::minutes(15)}, {});
        return output ? output->out + output->err : output.error().text().toUtf8();
    }

    /// The script finds the password on its stdin too.
    QByteArray rootShell(const QString& script)
    {
        const QByteArray line = EmulatedBoard::password().toUtf8() + '\n';
        return shell("sudo -k -S -p '' sh -c " + shellQuote(script).toUtf8(), line + line);
    }

    EmulatedBoard m_board;
    JobServices m_services = newServices();

private:
    /// For the test's own commands, so that they teach m_services no password.
    std::shared_ptr<Connector> m_connector = newServices().connector;
};

} // namespace jetwright::test
