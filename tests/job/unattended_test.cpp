// What a job does for people who are away: waiting for its turn, and telling of its end.

#include "tests/cli/program_run.h"
#include "tests/job/rig/job_rig.h"
#include "tests/support/test_main.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTcpServer>
#include <QTcpSocket>

using namespace jetwright;
using namespace jetwright::test;

class UnattendedTest : public QObject {
    Q_OBJECT

private:
    /// Starts a job that writes its name to "order", and waits while "hold-NAME" exists.
    QString start(const QString& name, const QStringList& options = {})
    {
        const QString recipe = m_rig->path(u"turn.toml"_s);
        putFile(recipe, "format = 1\nid = 'turn'\ntitle = 'Turn \"1\"'\nvariable = [{name = "
                        "'NAME'}]\n[[stage]]\nid = 'a'\n"
                        "run = 'env; echo $NAME >>$RIG/order; while [ -e $RIG/hold-$NAME ]; do sleep 0.1; "
                        "done; [ $NAME != bad ]'\n");
        return runJetwright(QStringList{u"build"_s, recipe, u"--yes"_s, u"--detach"_s, u"--set"_s,
                                        u"NAME="_s + name, u"--work-dir"_s, m_rig->path(name)} +
                            options + flagsFor(m_rig->server().address()))
            .line();
    }

    [[nodiscard]] QByteArray order() const { return contentsOf(m_rig->path(u"order"_s)).simplified(); }

    static QJsonObject jobOf(const QString& id)
    {
        for (const QJsonValue job : runJetwright({u"jobs"_s, u"--json"_s}).json().array()) {
            if (job[u"id"] == id) {
                return job.toObject();
            }
        }
        return {};
    }

    std::optional<JobRig> m_rig;

private Q_SLOTS:
    void init() { m_rig.emplace(); }

    void jobsTakeTurnsWithNoPcAttached()
    {
        putFile(m_rig->path(u"hold-first"_s), {});
        const QString first = start(u"first"_s);
        const QStringList wait{u"--after-others"_s};
        const QString bad = start(u"bad"_s, wait);
        const QString dropped = start(u"dropped"_s, wait);
        const QString last = start(u"last"_s, wait);
        start(u"eager"_s);
        QTRY_COMPARE_WITH_TIMEOUT(order(), "first eager", 60'000);
        QTRY_VERIFY_WITH_TIMEOUT(jobOf(last)[u"queued"].toBool(), 60'000);
        VERIFY_CONTAINS(jobOf(bad)[u"notices"][0].toString(), first);
        VERIFY_EXIT(runJetwright({u"cancel"_s, dropped}), 0);
        QCOMPARE(order(), "first eager");

        QFile::remove(m_rig->path(u"hold-first"_s));
        QTRY_COMPARE_WITH_TIMEOUT(order(), "first eager bad last", 60'000);
        VERIFY_EXIT(runJetwright({u"attach"_s, last}), 0);
        QCOMPARE(jobOf(last)[u"queued"], false);
        const JobHistory history = JobStore().load(last)->history;
        QCOMPARE(history.notices.at(1).at, 0.0); // The wait is not counted as build time.
    }

    void aSamplerThatDoesNotAnswerCannotKeepAJobFromEnding()
    {
        const QString recipe = m_rig->path(u"deaf.toml"_s);
        putFile(recipe, "format = 1\nid = 'deaf'\ntitle = 'Deaf'\n[[stage]]\nid = 'a'\n"
                        "run = 'until pkill -STOP --session 0 --full sampler.sh; do sleep 0.1; done'\n");
        VERIFY_EXIT(
            runJetwright(QStringList{u"build"_s, recipe, u"--yes"_s} + flagsFor(m_rig->server().address())),
            0);
    }

    void theBoardTellsOfTheEnd_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("said");
        QTest::newRow("ntfy") << u"good"_s << u"/t0p-s3cret"_s << QByteArray("\r\n\r\nTurn \"1\" on ");
        QTest::newRow("chat") << u"bad"_s << u"/hooks/t0p-s3cret?a=[1]"_s
                              << QByteArray("\"state\":\"failed\",\"text\":\"Turn \\\"1\\\" on");
    }

    void theBoardTellsOfTheEnd()
    {
        QFETCH(QString, name);
        QFETCH(QString, path);
        QFETCH(QByteArray, said);
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        const QString id =
            start(name, {u"--notify"_s, u"http://127.0.0.1:%1%2"_s.arg(server.serverPort()).arg(path)});
        QVERIFY(server.waitForNewConnection(60'000));
        QTcpSocket* socket = server.nextPendingConnection();
        QByteArray request;
        QTRY_VERIFY_WITH_TIMEOUT(request.append(socket->readAll()).contains(id.toUtf8()), 60'000);
        QVERIFY(QProcess::execute(u"bash"_s, {u"-c"_s, u"grep -qs 't0p-s3[c]ret' /proc/[0-9]*/cmdline"_s}) >
                0);
        socket->write("HTTP/1.0 200 OK\r\nContent-Length: 0\r\n\r\n");
        socket->flush();
        QVERIFY2(request.startsWith("POST " + path.section(u'?', 0, 0).toUtf8()), request.constData());
        VERIFY_CONTAINS(request, said);

        const ProgramRun end = runJetwright({u"attach"_s, id, u"--json"_s, u"--show-log"_s});
        VERIFY_EXIT(end, name == u"good" ? 0 : 1);
        const QString bundle = m_rig->path(u"bundle.zip"_s);
        VERIFY_EXIT(runJetwright({u"bundle"_s, id, u"--out"_s, bundle}), 0);
        QVERIFY(!(end.out + end.err).contains("s3cret"));
        QCOMPARE(QProcess::execute(u"bash"_s, {u"-c"_s, u"unzip -p \"$0\" | grep -qa s3cret"_s, bundle}), 1);
    }

    void aDeadAddressFailsNoBuild()
    {
        QTcpServer closed;
        QVERIFY(closed.listen(QHostAddress::LocalHost));
        const QString address = u"http://127.0.0.1:%1/topic"_s.arg(closed.serverPort());
        closed.close();
        const ProgramRun end =
            runJetwright({u"attach"_s, start(u"good"_s, {u"--notify"_s, address}), u"--json"_s});
        VERIFY_EXIT(end, 0);
        VERIFY_CONTAINS(end.json()[u"notices"][0].toString(), u"could not reach"_s);

        const ProgramRun refused = runJetwright(
            {u"build"_s, u"hello-wheel"_s, u"--on"_s, u"local"_s, u"--notify"_s, u"s3cret-topic"_s});
        VERIFY_EXIT(refused, 2);
        QVERIFY(!refused.err.contains("s3cret"));
    }
};

JETWRIGHT_TEST_MAIN(UnattendedTest)
#include "unattended_test.moc"
