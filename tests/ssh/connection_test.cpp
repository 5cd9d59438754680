#include "tests/lab/random_data.h"
#include "tests/lab/relay.h"
#include "tests/lab/scripted_prompter.h"
#include "tests/lab/ssh_server.h"
#include "tests/support/test_main.h"
#include "workers/connection/tcp.h"
#include "workers/core/paths.h"
#include "workers/ssh/connector.h"

#include <QDir>
#include <QProcess>

#include <future>
#include <limits>

using namespace jetwright;
using namespace jetwright::test;
using namespace std::chrono_literals;

namespace {

constexpr qint64 everything = std::numeric_limits<qint64>::max();

Result<QByteArray> fetch(Connection& connection, const QString& path, qint64 offset, qint64 length)
{
    QByteArray bytes;
    const ByteSink sink = [&](QByteArrayView part) {
        bytes.append(part);
        return Status();
    };
    JW_TRY(connection.download(path, offset, length, sink, {}));
    return bytes;
}

template <typename T>
Status statusOf(const Result<T>& result)
{
    return result ? Status() : result.error();
}

bool isListening(quint16 port)
{
    return dial(*resolveHost(u"127.0.0.1"_s, port, {}), {}, {}).ok();
}

} // namespace

class ConnectionTest : public QObject {
    Q_OBJECT

    SshServer m_server;
    Connector m_connector{std::make_shared<ScriptedPrompter>()};

    std::unique_ptr<Connection> open(const Address& address)
    {
        auto connection = m_connector.open(address, {}, {});
        if (!connection) {
            qFatal("%s", qPrintable(connection.error().text()));
        }
        return std::move(*connection);
    }

    std::unique_ptr<Connection> openRow()
    {
        QFETCH(QString, target);
        return open(target.isEmpty() ? m_server.address() : Address{target});
    }

    static void addTargets()
    {
        QTest::addColumn<QString>("target");
        QTest::newRow("ssh") << QString();
        QTest::newRow("local") << u"local"_s;
    }

private slots:
    void runsCommands_data() { addTargets(); }
    void runsCommands()
    {
        const auto connection = openRow();
        const QString value = u"a 'b' \"$c\" `d` \\ \n ü !"_s;
        auto output = connection->run({"printf %s \"$V\"; cat >&2; [[ $PWD == ~ ]] && exit 7",
                                       {{u"V"_s, value}},
                                       QByteArray("i\0n", 3)},
                                      {});
        VERIFY_OK(output);
        QCOMPARE(output->out, value.toUtf8());
        QCOMPARE(output->err, QByteArray("i\0n", 3));
        QCOMPARE(output->exitCode, 7);

        QCOMPARE(connection->run({"kill -KILL $$"}, {})->exitCode, 137);
        output = connection->run({"cat /proc/$$/cmdline", {{u"S"_s, u"hunter2"_s}}}, {});
        QVERIFY(output->out.contains("bash") && !output->out.contains("hunter2"));

        auto random = seededRandom();
        const QByteArray large = randomBytes(random, 5 << 20);
        output = connection->run({"exec 3>&1; tee >(cat >&2) >&3", {}, large}, {});
        VERIFY_OK(output);
        QVERIFY(output->out == large && output->err == large);
        QCOMPARE(connection->run({"exit 3", {}, large}, {})->exitCode, 3);

        // More than sshd's ten channels, so each must have been closed.
        for (int count = 0; count < 15; ++count) {
            VERIFY_OK(connection->run({"true"}, {}));
        }
    }

    void stopsOnTimeoutAndCancel_data() { addTargets(); }
    void stopsOnTimeoutAndCancel()
    {
        const auto connection = openRow();
        VERIFY_FAILS(connection->run({"sleep 20", {}, {}, 1s}, {}), Cause::TimedOut);
        const QTemporaryDir folder;
        const QString started = folder.filePath(u"started"_s);
        const CancelToken cancel;
        auto running = std::async(std::launch::async, [&] {
            return connection->run(
                {"echo >\"$F\"; while [[ -e $F ]]; do sleep 0.1; done", {{u"F"_s, started}}}, cancel);
        });
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(started), 60'000);
        cancel.cancel();
        VERIFY_FAILS(running.get(), Cause::Cancelled);
    }

    void movesFiles_data() { addTargets(); }
    void movesFiles()
    {
        const auto connection = openRow();
        const QTemporaryDir folder;
        auto random = seededRandom();
        const QByteArray bytes = randomBytes(random, (3 << 20) + 17);
        const QString source = folder.filePath(u"sub/source"_s);
        const QString copy = folder.filePath(u"ü 'copy' $x"_s);
        putFile(source, bytes);
        qint64 reported = 0;
        VERIFY_OK(connection->upload(source, copy, [&](qint64 sent) { reported = sent; }, {}));
        QCOMPARE(reported, bytes.size());
        QVERIFY(contentsOf(copy) == bytes);

        QFile::link(copy, folder.filePath(u"link"_s));
        const auto files = connection->list(folder.path(), {});
        VERIFY_OK(files);
        QCOMPARE(files->size(), 1);
        QCOMPARE(files->first().name, u"ü 'copy' $x"_s);
        QCOMPARE(files->first().size, bytes.size());

        QVERIFY(*fetch(*connection, copy, 0, everything) == bytes);
        QVERIFY(fetch(*connection, copy, bytes.size() + 5, 100'000)->isEmpty());
        for (int count = 0; count < 20; ++count) {
            const qint64 offset = random.bounded(bytes.size());
            const qint64 length = random.bounded(1 << random.bounded(23));
            QVERIFY(*fetch(*connection, copy, offset, length) == bytes.mid(offset, length));
        }

        const ByteSink full = [](QByteArrayView) { return Error{Cause::DiskFull, {}, {}}; };
        VERIFY_FAILS(connection->download(copy, 0, everything, full, {}), Cause::DiskFull);
        VERIFY_FAILS(fetch(*connection, folder.filePath(u"missing"_s), 0, 1), Cause::NotFound);
        VERIFY_FAILS(fetch(*connection, folder.path(), 0, 1), Cause::FileAccess);
        VERIFY_FAILS(connection->list(folder.filePath(u"missing"_s), {}), Cause::NotFound);
        VERIFY_FAILS(connection->upload(source, folder.filePath(u"missing/x"_s), {}, {}), Cause::NotFound);
        QCOMPARE(*fetch(*connection, copy, 9, 4), bytes.mid(9, 4));
    }

    void spreadsADownloadOverChannels_data()
    {
        QTest::addColumn<int>("allowed");
        QTest::newRow("as many as it wants") << 10;
        QTest::newRow("a server that allows two") << 2;
    }

    void spreadsADownloadOverChannels()
    {
        QFETCH(int, allowed);
        const SshServer server({.settings = {u"MaxSessions %1"_s.arg(allowed), u"LogLevel VERBOSE"_s}});
        Relay relay(server.port());
        auto random = seededRandom();
        const QByteArray bytes = randomBytes(random, (1 << 20) + 17).repeated(24);
        putFile(server.home() + u"/large"_s, bytes);
        const auto connection = open(server.addressVia(relay.port()));
        relay.setDelay(100ms);
        const auto fetched = fetch(*connection, u"large"_s, 5, everything);
        VERIFY_OK(fetched);
        QVERIFY(*fetched == bytes.mid(5));
        const qsizetype channels = server.log().count(u"Starting session"_s);
        QVERIFY2(channels >= 2 && channels <= allowed, qPrintable(server.log()));
        // The channels are given back, and the first still works.
        VERIFY_OK(connection->run({"true"}, {}));
        QCOMPARE(*fetch(*connection, u"large"_s, 9, 4), bytes.mid(9, 4));
    }

    void ignoresLoginNoise_data()
    {
        QTest::addColumn<QString>("shell");
        QTest::addColumn<QString>("script");
        QTest::addColumn<QByteArray>("noise");
        QTest::newRow("bash") << u"/bin/bash"_s << u".bashrc"_s
                              << QByteArray(
                                     "seq 30000; printf hi; echo oh >&2; cd /; trap 'echo bye' EXIT; set -x");
        QTest::newRow("dash") << u"/bin/dash"_s << u".profile"_s << QByteArray("echo hi");
        QTest::newRow("tcsh") << u"/usr/bin/tcsh"_s << u".cshrc"_s << QByteArray("echo hi\n");
        QTest::newRow("fish") << u"/usr/bin/fish"_s << u".config/fish/config.fish"_s << QByteArray("echo hi");
    }
    void ignoresLoginNoise()
    {
        QFETCH(QString, shell);
        QFETCH(QString, script);
        QFETCH(QByteArray, noise);
        const SshServer server({.shell = shell, .settings = {u"Banner /etc/os-release"_s}});
        putFile(server.home() + u'/' + script, noise);
        const auto connection = open(server.address());
        const auto output = connection->run({"echo $SHELL | tee file; echo err >&2"}, {});
        VERIFY_OK(output);
        QCOMPARE(output->out, shell.toUtf8() + '\n');
        QCOMPARE(output->err, "err\n");
        const auto bytes = fetch(*connection, u"~/file"_s, 0, everything);
        VERIFY_OK(bytes);
        QCOMPARE(*bytes, output->out);
    }

    void quotesALoginThatStartsNoBash()
    {
        const SshServer server;
        putFile(server.home() + u"/.bashrc"_s, "echo account closed; exit 1");
        const auto output = open(server.address())->run({"true"}, {});
        VERIFY_FAILS(output, Cause::CommandFailed);
        VERIFY_CONTAINS(output.error().message, u"account closed"_s);
    }

    void reportsACutLink()
    {
        Relay relay(m_server.port());
        const QString path = m_server.home() + u"/large"_s;
        putFile(path, QByteArray(4 << 20, 'x'));
        auto connection = open(m_server.addressVia(relay.port()));
        relay.cutAfter(1 << 20);
        VERIFY_FAILS(fetch(*connection, path, 0, everything), Cause::LinkLost);
        VERIFY_FAILS(connection->run({"true"}, {}), Cause::LinkLost);

        connection = open(m_server.addressVia(relay.port()));
        VERIFY_FAILS(connection->upload(path, path + u".copy"_s, [&](qint64) { relay.cut(); }, {}),
                     Cause::LinkLost);
        QTRY_COMPARE_WITH_TIMEOUT(QDir(m_server.home()).entryList(QDir::Files), QStringList{u"large"_s},
                                  60'000);
    }

    void survivesACutAtAnyPoint()
    {
        Relay relay(m_server.port());
        putFile(m_server.home() + u"/small"_s, "bytes");
        const auto converse = [&]() -> Status {
            auto connection = m_connector.open(m_server.addressVia(relay.port()), {}, {});
            JW_TRY(connection);
            JW_TRY((*connection)->run({"echo"}, {}));
            JW_TRY((*connection)->list(u"."_s, {}));
            JW_TRY(fetch(**connection, u"small"_s, 0, 5));
            return statusOf((*connection)->run({"sleep 0.1"}, {}));
        };
        VERIFY_OK(converse());
        const qint64 total = relay.bytesFromServer();
        const auto openFiles = [] {
            return QDir(u"/proc/self/fd"_s).entryList(QDir::AllEntries | QDir::System).size();
        };
        const qsizetype before = openFiles();
        auto random = seededRandom();
        for (int count = 0; count < 25; ++count) {
            relay.cutAfter(random.bounded(total - 400));
            VERIFY_FAILS(converse(), Cause::LinkLost);
        }
        QTRY_VERIFY_WITH_TIMEOUT(openFiles() <= before, 60'000);
    }

    /// All at once, since each has to sit out the silence.
    void noticesSilence()
    {
        Relay relay(m_server.port());
        const Address address = m_server.addressVia(relay.port());
        const QString path = m_server.home() + u"/huge"_s;
        putFile(path, QByteArray(16 << 20, 'x'));
        const CancelToken cancel;
        const QList<std::function<Status(Connection&)>> calls{
            [&](Connection& link) { return statusOf(link.list(u"."_s, cancel)); },
            [&](Connection& link) { return statusOf(link.run({"true"}, {})); },
            [&](Connection& link) { return statusOf(link.list(u"."_s, {})); },
            [&](Connection& link) { return statusOf(fetch(link, path, 0, everything)); },
            [&](Connection& link) { return link.upload(path, path + u".copy"_s, {}, {}); }};
        std::vector<std::unique_ptr<Connection>> connections;
        for (qsizetype index = 0; index < calls.size(); ++index) {
            connections.push_back(open(address));
            VERIFY_OK(connections.back()->list(u"."_s, {}));
        }
        const Command quietWork{"sleep 15; echo done"};
        auto healthy = std::async(std::launch::async,
                                  [&, link = open(m_server.address())] { return link->run(quietWork, {}); });
        auto waiting = std::async(std::launch::async, [link = open(address)] {
            return link->run({"echo >waiting; sleep 10"}, {});
        });
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(m_server.home() + u"/waiting"_s), 60'000);
        relay.setStalled(true);
        std::vector<std::future<Status>> results;
        results.reserve(connections.size());
        for (const auto& call : calls) {
            results.push_back(std::async(std::launch::async, call, std::ref(*connections[results.size()])));
        }
        const int accepted = relay.connectionCount();
        auto opening = std::async(std::launch::async, [&] { return m_connector.open(address, {}, {}); });
        QTRY_VERIFY_WITH_TIMEOUT(relay.connectionCount() > accepted, 60'000);
        cancel.cancel();
        for (auto& result : results) {
            VERIFY_FAILS(result.get(), &result == results.data() ? Cause::Cancelled : Cause::LinkLost);
        }
        VERIFY_FAILS(waiting.get(), Cause::LinkLost);
        VERIFY_FAILS(opening.get(), Cause::TimedOut);
        const auto output = healthy.get();
        VERIFY_OK(output);
        QCOMPARE(output->out, "done\n");
    }

    void practiceBoardComesAndGoes()
    {
        const QString flag = QDir::home().filePath(u"job-runs"_s);
        QList<quint16> ports;
        {
            Connector first(std::make_shared<ScriptedPrompter>());
            Connector second(std::make_shared<ScriptedPrompter>());
            auto racing = std::async(std::launch::async, [&] { return first.open({u"practice"_s}, {}, {}); });
            const auto one = second.open({u"Practice"_s}, {}, {});
            const auto other = racing.get();
            for (const auto* connection : {&one, &other}) {
                VERIFY_OK(*connection);
                const auto output = (**connection)->run({"echo $SSH_CONNECTION $HOME"}, {});
                const QByteArrayList words = output->out.trimmed().split(' ');
                QCOMPARE(words[2], "127.0.0.1");
                QCOMPARE(QFile::decodeName(words.mid(4).join(' ')), QDir::homePath());
                ports.append(words[3].toUShort());
            }
            QCOMPARE((*one)->peer().key, (*other)->peer().key);
            QVERIFY((*one)->defaultWorkFolder().startsWith(dataFolder()));
            putFile(flag, {});
            VERIFY_OK(
                (*one)->run({"setsid bash -c 'while [[ -e job-runs ]]; do sleep 0.1; done; echo >job-ended'"
                             " >/dev/null 2>&1 </dev/null &"},
                            {}));
            QVERIFY(isListening(ports[0]) && isListening(ports[1]));
        }
        QVERIFY(!isListening(ports[0]) && !isListening(ports[1]));
        QFile::remove(flag);
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(QDir::home().filePath(u"job-ended"_s)), 60'000);
    }

    void practiceServerEndsWithAKilledProgram()
    {
        if (qEnvironmentVariableIsSet("HOLD_PRACTICE")) {
            putFile(qEnvironmentVariable("HOLD_PRACTICE"),
                    open({u"practice"_s})->run({"echo ${SSH_CONNECTION##* }"}, {})->out);
            QTest::qWait(120'000);
            return;
        }
        const QTemporaryDir folder;
        const QString portFile = folder.filePath(u"port"_s);
        QProcess holder;
        holder.start(u"env"_s, {u"HOLD_PRACTICE="_s + portFile, u"TMPDIR="_s + folder.path(),
                                QCoreApplication::applicationFilePath(),
                                QString::fromLatin1(QTest::currentTestFunction())});
        QTRY_VERIFY_WITH_TIMEOUT(contentsOf(portFile).endsWith('\n'), 120'000);
        const quint16 port = contentsOf(portFile).trimmed().toUShort();
        QVERIFY(isListening(port));
        holder.kill();
        holder.waitForFinished();
        QTRY_VERIFY_WITH_TIMEOUT(!isListening(port), 60'000);
    }
};

JETWRIGHT_TEST_MAIN(ConnectionTest)
#include "connection_test.moc"
