#include "tests/lab/random_data.h"
#include "tests/support/test_main.h"
#include "workers/bundle/log_export.h"
#include "workers/core/escapes.h"
#include "workers/log/log_excerpt.h"
#include "workers/log/progress.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

#include <algorithm>

using namespace jetwright;
using namespace jetwright::test;

namespace {

QByteArray noise(QRandomGenerator& random, int pieces)
{
    static const QList<QByteArray> alphabet{"\x1b",
                                            "[",
                                            "]",
                                            "31",
                                            "38;5;",
                                            "48;2;",
                                            ";",
                                            "m",
                                            "K",
                                            "\r",
                                            "\b",
                                            "\a",
                                            "\t",
                                            "a",
                                            "Z ",
                                            "\xc3\xa9",
                                            "\xff",
                                            "\xf0\x9f\x98\x80",
                                            "\xe2\x80\xa8",
                                            "[3/4] ",
                                            "%",
                                            "/",
                                            "9",
                                            QByteArray(1, '\0')};
    QByteArray bytes;
    for (; pieces > 0; --pieces) {
        bytes += alphabet[random.bounded(alphabet.size())];
    }
    return bytes;
}

} // namespace

class LogTest : public QObject {
    Q_OBJECT

private:
    LogDocument documentOf(const QList<QByteArray>& files)
    {
        QList<LogPart> parts;
        for (const QByteArray& contents : files) {
            parts.append({m_folder.filePath(QString::number(parts.size())), u"Part"_s});
            putFile(parts.last().path, contents);
        }
        LogDocument document;
        document.setParts(parts);
        document.catchUp({});
        return document;
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void narrowsToMatchesAsTheLogGrows()
    {
        const LogQuery query{.text = u"hit"_s};
        const auto textOf = [](const LogExcerpt& shown) {
            return *shown.text({}, {shown.rowCount() - 1, TextPosition::lineEnd}, {});
        };
        LogDocument log = documentOf({"a\nhit 1\n", "b\n", "HIT 2\nc\nhi"});
        LogExcerpt shown = LogExcerpt().narrowed(log, query, {});
        QCOMPARE(textOf(shown), u"Part\nhit 1\nPart\nPart\nHIT 2"_s);
        QCOMPARE(shown.rows(1, 1).first().number, 2);
        QCOMPARE(shown.toWhole(4), 6);
        QCOMPARE(shown.fromWhole(1), 1);

        for (const char* gain : {"t", " 3\n", "d\n"}) {
            putFile(log.parts().last().path, contentsOf(log.parts().last().path) + gain);
            log.catchUp({});
            shown = shown.narrowed(log, query, {});
            QCOMPARE(shown.matchCount(), 3);
        }
        QCOMPARE(textOf(shown), u"Part\nhit 1\nPart\nPart\nHIT 2\nhit 3"_s);

        shown = shown.narrowed(documentOf({QByteArray("hit\n").repeated(500'000)}), query, {});
        QCOMPARE(shown.matchCount(), 500'000);
        QCOMPARE(shown.rowCount(), LogExcerpt::mostMatches);
        QCOMPARE(shown.toWhole(shown.rowCount() - 1), 500'000);
    }

    void savesExactBytesOrNothing()
    {
        const QString path = m_folder.filePath(u"saved.log"_s);
        const QList<LogPart> parts = documentOf({"\x1b[1ma\xff", "b\n"}).parts();
        VERIFY_OK(saveLog(parts, {}, path, {}));
        QCOMPARE(contentsOf(path), "==> Part <==\n\x1b[1ma\xff\n==> Part <==\nb\n");
        VERIFY_OK(saveLog(parts.last(1), {}, path, {}));
        QVERIFY(!saveLog({parts.first(), {m_folder.path(), u"A folder"_s}}, {}, path, {}).ok());
        QCOMPARE(contentsOf(path), "b\n");
        QVERIFY(!saveLog(parts, {}, path + u"/below a file"_s, {}).ok());
    }

    void aSavedLogHoldsNoSecret()
    {
        const QString path = m_folder.filePath(u"cleared.log"_s);
        VERIFY_OK(saveLog(documentOf({"said hunter2hunter2"}).parts(), {.secrets = {u"hunter2hunter2"_s}},
                          path, {}));
        QCOMPARE(contentsOf(path), "said **************");
    }

    void decodes_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("text");
        QTest::newRow("gcc") << QByteArray("\x1b[01m\x1b[Ka.c:1:\x1b[m\x1b[K \x1b[01;31merror:\x1b[m x")
                             << u"a.c:1: error: x"_s;
        QTest::newRow("progress") << QByteArray("10% long\r55%\r100%") << u"100%"_s;
        QTest::newRow("CRLF") << QByteArray("done\r") << u"done"_s;
        QTest::newRow("spinner") << QByteArray("Building -\b \b\\\b \bdone") << u"Building done"_s;
        QTest::newRow("invalid UTF-8") << QByteArray("a\xff-\xc3\xa9") << u"a\ufffd-é"_s;
        QTest::newRow("link") << QByteArray("\x1b]8;;file:///x\x1b\\-Wall\x1b]8;;\a!") << u"-Wall!"_s;
        QTest::newRow("character set") << QByteArray("\x1b(Bok") << u"ok"_s;
        QTest::newRow("cut escape") << QByteArray("ok\x1b[3") << u"ok"_s;
        QTest::newRow("power cut") << QByteArray("ok\0\0\0", 5) << u"ok"_s;
    }

    void decodes()
    {
        QFETCH(QByteArray, bytes);
        QTEST(decodeLine(bytes).text, "text");
    }

    void keepsStyles()
    {
        using Kind = TextColor::Kind;
        const StyledLine line = decodeLine("a\x1b[1;91mb\x1b[22;38;5;46;48;2;1;2;3mc\x1b[0md");
        QCOMPARE(line.runs.size(), 3);
        QCOMPARE(line.runs[0].start, 1);
        QCOMPARE(line.runs[0].style, (TextStyle{.foreground = {Kind::Named, 9}, .bold = true}));
        QCOMPARE(line.runs[1].style, (TextStyle{{Kind::Rgb, 0x00ff00}, {Kind::Rgb, 0x010203}}));
        QCOMPARE(line.runs[2].style, TextStyle());
    }

    void anyBytesAreSafeToShow()
    {
        QRandomGenerator random = seededRandom();
        for (int round = 0; round < 10000; ++round) {
            QByteArray bytes = noise(random, random.bounded(30));
            const StyledLine line = decodeLine(bytes);
            QCOMPARE(withoutControls(line.text), line.text);
            QVERIFY(line.text.isValidUtf16());
            QVERIFY(std::ranges::is_sorted(line.runs, {}, &StyleRun::start));
            QVERIFY(line.runs.isEmpty() || line.runs.last().start < line.text.size());
            const auto progress = lastProgressIn(bytes);
            QVERIFY(!progress || (progress->fraction() >= 0 && progress->fraction() <= 1));
            bytes.insert(random.bounded(bytes.size() + 1), '\n');
            removeEscapes(bytes);
            QCOMPARE(bytes.count('\n'), 1);
            QVERIFY(!bytes.contains('\x1b'));
        }
    }

    void indexAgreesWithSplittingAsTheFileGrows()
    {
        QRandomGenerator random = seededRandom();
        QByteArray whole;
        while (whole.size() < 2500000) {
            const int kind = random.bounded(100);
            const int nearMark = 16380 + random.bounded(8);
            whole += QByteArray(
                kind == 0 ? random.bounded(90000) : (kind == 1 ? nearMark : random.bounded(200)), 'x');
            whole += QByteArray(1 + random.bounded(2), '\n');
        }
        LogIndex index(m_folder.filePath(u"growing"_s));
        QVERIFY(!index.grow());
        for (qsizetype size = 0; size < whole.size();) {
            size += 1 + random.bounded(size < 300000 ? 20000 : 1500000);
            const QByteArray bytes = whole.left(size);
            putFile(index.path(), bytes);
            while (index.grow()) {
            }
            const QList<QByteArray> lines = (bytes.endsWith('\n') ? bytes.chopped(1) : bytes).split('\n');
            QCOMPARE(index.lineCount(), lines.size());
            const qint64 first = random.bounded(lines.size());
            const QList<LineExtent> extents = index.extents(first, lines.size());
            QCOMPARE(extents.size(), lines.size() - first);
            for (qsizetype i = 0; i < extents.size(); ++i) {
                QCOMPARE(bytes.mid(extents[i].offset, extents[i].length), lines[first + i]);
            }
            QCOMPARE(index.lineAt(extents.first().offset), first);
            QCOMPARE(index.lineAt(extents.first().offset + extents.first().length), first);
        }
    }

    void joinsFilesAndCopiesAcrossThem()
    {
        const LogDocument log = documentOf({"one\n\x1b[1mtwo\n", "", "three"});
        QStringList rows;
        for (const LogRow& row : log.rows(0, 99)) {
            rows << QString::number(row.number) + row.line.text;
        }
        QCOMPARE(rows.join(u' '), u"0Part 1one 2two 0Part 0Part 1three"_s);
        QCOMPARE(log.placeOf(log.parts()[0].path, 5)->row, 2);
        QCOMPARE(log.placeOf(log.parts()[1].path, 0)->row, 3);
        QCOMPARE(log.placeOf(log.parts()[2].path, 999)->row, 5);
        QCOMPARE(*log.text({1, 1}, {5, 2}, {}), u"ne\ntwo\nPart\nPart\nth"_s);
    }

    void megabyteLinesAreCutButSearchedAndCopiedWhole()
    {
        const QByteArray giant = QByteArray((1 << 19) - 3, 'x') + "needle" + QByteArray(2000000, 'y');
        const LogDocument log =
            documentOf({giant + '\n' + QByteArray("\r12%").repeated(500000) + "\r100%\nneedle\n"});
        const QList<LogRow> rows = log.rows(1, 3);
        QCOMPARE(rows[0].line.text.size() + rows[0].bytesAfter, giant.size());
        QCOMPARE(rows[1].line.text, u"100%"_s);
        const LogQuery query{.text = u"NEEDLE"_s};
        const auto place = findInLog(log, query, 0, Direction::Forward, {});
        QVERIFY(log.rows(place->row, 1, *place).first().line.text.contains(u"xneedley"));
        QCOMPARE(findInLog(log, query, 2, Direction::Forward, {})->row, 3);
        QCOMPARE(countInLog(log, query, 0, {}).total, 2);
        QCOMPARE(log.text({1, 0}, {2, 0}, {})->size(), giant.size() + 1);

        const LogDocument huge = documentOf({QByteArray(LogDocument::copyLimitBytes + 1, 'x')});
        VERIFY_FAILS(huge.text({0, 0}, {1, 5}, {}), Cause::BadInput);
    }

    void searchAgreesWithReadingEveryLine()
    {
        QRandomGenerator random = seededRandom();
        const QList<QByteArray> rare{"a Needle @[`{", "nee\x1b[1mdle needle", "\x1b[needle",
                                     "x.cc:1:2: error: no"};
        QList<QByteArray> files(2);
        for (QByteArray& file : files) {
            for (int line = 0; line < 9000; ++line) {
                file += QByteArray(random.bounded(150), '-') + ' ' + rare.value(random.bounded(900)) + '\n';
            }
        }
        const LogDocument log = documentOf(files);
        const QList<LogRow> rows = log.rows(0, log.rowCount());
        for (const LogQuery& query :
             {LogQuery{.text = u"nEEdle"_s}, LogQuery{.text = u"Needle @[`{"_s, .matchCase = true},
              LogQuery{LogQuery::Kind::Errors}}) {
            QList<qint64> expected;
            for (qsizetype row = 0; row < rows.size(); ++row) {
                const QString& text = rows[row].line.text;
                if (query.text.isEmpty() ? isErrorLine(text)
                                         : text.contains(query.text, Qt::CaseSensitivity(query.matchCase))) {
                    expected << row;
                }
            }
            QVERIFY(expected.size() > 3);
            QCOMPARE(countInLog(log, query, expected[2], {}).total, expected.size());
            QCOMPARE(countInLog(log, query, expected[2], {}).upToRow, 3);
            for (qsizetype i = 0; i < expected.size(); ++i) {
                const qint64 next = expected[(i + 1) % expected.size()];
                QCOMPARE(findInLog(log, query, expected[i] + 1, Direction::Forward, {})->row, next);
                QCOMPARE(findInLog(log, query, next - 1, Direction::Backward, {})->row, expected[i]);
            }
        }
        QVERIFY(!findInLog(log, {.text = u"absent"_s}, 5, Direction::Forward, {}));
    }

    void tellsErrorsFromMereMentions()
    {
        const QByteArrayList errors{"a.cc:3:1: error: expected ';'",
                                    "a.c:1:10: fatal error: x.h: No such file",
                                    "ERROR: /src/BUILD:1:1: Linking failed",
                                    "k.cu(4): error #20: undefined",
                                    "nvcc fatal   : Unsupported gpu architecture",
                                    "FAILED: a.o",
                                    "make[2]: *** [all] Error 2",
                                    "E: Unable to locate package",
                                    "CMake Error at CMakeLists.txt:4",
                                    "fatal: not a git repository",
                                    "Traceback (most recent call last):",
                                    "ModuleNotFoundError: No module named 'x'",
                                    "a.o: undefined reference to `f'",
                                    "run.sh: line 2: bazel: command not found",
                                    "Illegal instruction (core dumped)",
                                    "Killed"};
        const QByteArrayList mentions{"gcc -Werror=format -c error.c",
                                      "[3/9] Building CXX object error_codes.cc.o",
                                      "-- Performing Test HAVE_X - Failed",
                                      "-- Looking for x.h - not found",
                                      "a.cc:1:1: warning: unused variable 'error'",
                                      "note: in boost::system::error::make",
                                      "    except ValueError:",
                                      "   12 |   goto error;",
                                      "100% tests passed, 0 tests failed"};
        const LogDocument log = documentOf({mentions.join('\n'), errors.join('\n')});
        for (const QByteArray& line : errors + mentions) {
            QVERIFY2(isErrorLine(QString::fromUtf8(line)) == errors.contains(line), line.constData());
        }
        QCOMPARE(countInLog(log, {LogQuery::Kind::Errors}, 0, {}).total, errors.size());
    }

    void readsProgress_data()
    {
        QTest::addColumn<QByteArray>("log");
        QTest::addColumn<QString>("text");
        QTest::newRow("Bazel") << QByteArray(
                                      "\x1b[32m[1,234 / 5,678]\x1b[0m Compiling a.cc; 5s local\nwarning\n")
                               << u"1234/5678"_s;
        QTest::newRow("Ninja") << QByteArray("[1/9] a\r[2/9] b\r[3/9] c") << u"3/9"_s;
        QTest::newRow("make under pip")
            << QByteArray("  [  7%] Building CXX\n  [ 45%] Built target a\n") << u"45/100"_s;
        QTest::newRow("not counters")
            << QByteArray("a[1/2] b\n[5/0] c\n[9/3] d\n[2024/01/02] e\n[150%] f\n") << QString();
    }

    void readsProgress()
    {
        QFETCH(QByteArray, log);
        const auto progress = lastProgressIn(log);
        QTEST(progress ? u"%1/%2"_s.arg(progress->done).arg(progress->total) : QString(), "text");
    }

    void timeLeftIgnoresACachedStart()
    {
        QByteArray log;
        QByteArray samples;
        for (int second = 1; second <= 1000; ++second) {
            const int done = std::min(second, 10) * 500 + second / 10;
            log += '[' + QByteArray::number(done) + " / 6,300] Compiling\n";
            samples += "b\t" + QByteArray::number(second) + "\ta.log\t" + QByteArray::number(log.size()) +
                       "\tv=1 .\n";
        }
        putFile(m_folder.filePath(u"a.log"_s), log);
        putFile(m_folder.filePath(u"samples"_s), samples);
        JobHistory history{.runs = {{.number = 1, .samplesFile = u"samples"_s}},
                           .attempts = {{.logFile = u"a.log"_s, .run = 1, .end = 1000}}};
        const auto progress = stageProgress(m_folder.path(), history);
        QCOMPARE(progress->timeLeft, std::chrono::seconds(12000));
        VERIFY_CONTAINS(progress->text(), u"about 3 h 20 min left"_s);
        history.attempts.last().state = StageState::Failed;
        QVERIFY(!stageProgress(m_folder.path(), history));
    }
};

JETWRIGHT_TEST_MAIN(LogTest)
#include "log_test.moc"
