#include "tests/support/test_main.h"
#include "workers/connection/descriptor.h"
#include "workers/distcc/machine.h"
#include "workers/distcc/request.h"

using namespace jetwright;

namespace {

std::optional<CompileRequest> received(const QByteArray& wire)
{
    auto [client, server] = socketPair();
    if (!writeAll(client.get(), wire)) {
        qFatal("The socket took no request.");
    }
    client = {};
    return receiveRequest(server.get(), {});
}

} // namespace

/// What a board may ask of a helper.
class DistccRequestTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCompileKeepsOnlyTheFlagsThatShapeItsCode()
    {
        const auto command =
            vetCommand(QByteArray("/a/g++ -DX=1 -I /x -isystem/y -O2 -fPIC -MD -MF a.d --param a-b=1 -Wall "
                                  "-mcpu=cortex-a57 -o /etc/a.o -c ../a.cc")
                           .split(' '));
        QVERIFY(command);
        QCOMPARE(command.value_or(VettedCommand()).arguments("/cross/g++", {"-fPIE"}).join(' '),
                 "/cross/g++ -c unit.cc -o unit.o -fPIE -O2 -fPIC --param=a-b=1 -Wall -mcpu=cortex-a57");
    }

    void anythingElseIsRefused_data()
    {
        QTest::addColumn<QByteArray>("line");
        for (const char* line :
             {"sh -c a.c", "clang -c a.c", "gcc a.c", "gcc -c", "gcc -c a.c b.c", "gcc -c a.s",
              "gcc -c a.c @more", "gcc -c a.c -fplugin=a.so", "gcc -c a.c -fplugin=a", "gcc -c a.c -B/tmp",
              "gcc -c a.c -specs=a", "gcc -c a.c -wrapper sh", "gcc -c a.c -Wa,-a=/tmp/a",
              "gcc -c a.c -Wp,-MD,/tmp/a", "gcc -c a.c -fdump-tree-all=a", "gcc -c a.c -march=native",
              "gcc -c a.c -fprofile-use=a", "gcc -c a.c -save-temps", "gcc -c a.c -O2\n-B/tmp"}) {
            QTest::newRow(line) << QByteArray(line);
        }
    }

    void anythingElseIsRefused()
    {
        QFETCH(QByteArray, line);
        QVERIFY(!vetCommand(line.split(' ')));
    }

    void onlyWholePlainRequestsAreRead()
    {
        const QByteArray wire = CompileRequest{1, {"gcc", "-c", "a.c"}, "int a;"}.toWire();
        QCOMPARE(wire,
                 "DIST00000001ARGC00000003ARGV00000003gccARGV00000002-cARGV00000003a.cDOTI00000006int a;");
        QCOMPARE(received(wire).value_or(CompileRequest()).toWire(), wire);
        for (qsizetype size = 0; size < wire.size(); ++size) {
            QVERIFY(!received(wire.left(size)));
        }
        QVERIFY(!received(QByteArray(wire).replace("DIST00000001", "DIST00000003")));
        QVERIFY(!received(QByteArray(wire).replace("DOTI00000006", "DOTI7fffffff")));
        QVERIFY(!received("GET / HTTP/1.0\r\n\r\n"));
    }

    void theHelperTakesOnTheBoardsDefaults()
    {
        const Machine ubuntu{.defaultsToPie = true, .protectsStack = true};
        QCOMPARE(flagsToMatch(ubuntu, {}).join(' '), "-fPIE -fstack-protector-strong");
        QCOMPARE(flagsToMatch({}, ubuntu).join(' '), "-fno-PIE -fno-stack-protector");
        QCOMPARE(flagsToMatch(ubuntu, ubuntu).size(), 0);
    }
};

JETWRIGHT_TEST_MAIN(DistccRequestTest)
#include "distcc_request_test.moc"
