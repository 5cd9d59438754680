#include "tests/job/rig/job_rig.h"
#include "tests/lab/random_data.h"
#include "tests/support/agreeing.h"
#include "tests/support/test_main.h"
#include "workers/job/kept_results.h"

#include <QDir>
#include <QProcess>

using namespace jetwright;
using namespace jetwright::test;

namespace {

// It takes no care to be repeatable, and make knows nothing of FLAG.
const QString recipe = uR"(artifacts = ["result"]
    variable = [{name = "FLAG"}, {name = "EDIT", type = "switch"}, {name = "SOURCE", type = "upload"}]
    [[stage]]
    id = "source"
    uses = ["SOURCE"]
    run = 'cp -Rn "$JW_UPLOADS/SOURCE/." .; mishap'
    [[stage]]
    id = "edit"
    when = "EDIT"
    uses = []
    step = [{edit = "a.in", find = "plain", replace = "edited"}]
    [[stage]]
    id = "compile"
    uses = ["FLAG"]
    run = 'make')"_s;

const QByteArray makefile = "result: $(patsubst %.in,%.o,$(sort $(wildcard *.in)))\n"
                            "\t{ echo linked; mishap && cat $^; } >$@\n"
                            "%.o: %.in\n"
                            "\t{ echo $(FLAG); mishap && cat $<; } >$@\n";

/// Counts $RIG/countdown down. At zero it fails or hangs, in the middle of its caller's output.
const QByteArray mishapProgram = R"(#!/bin/bash
read -r left kind <"$RIG/countdown" || exit 0
echo "$((left - 1)) $kind" >"$RIG/countdown"
((left == 0)) || exit 0
[[ $kind != fail ]] || exit 1
touch "$RIG/mark"
while [[ -e $RIG/bin/sleep && ! $JW_JOB/trail/checkpoint -nt $RIG/mark ]]; do sleep 0.1; done
touch "$RIG/ready"
exec /bin/sleep 600
)";

/// Run in the job's folder. What was written since the last sync keeps its date and loses its end.
const QString tearFiles = uR"(synced=$(ls -t trail/begun trail/checkpoint 2>/dev/null | head -n 1)
    for file in $(find build -type f -cnewer "$synced"); do
        touch -r "$file" date; truncate -s -2 "$file"; touch -r date "$file"
    done
    echo another-boot | tee alive >trail/unsound)"_s;

constexpr qint64 never = qint64{1} << 50;

enum class Mishap : quint8 { None, Fail, Cancel, Kill, Reboot, CutLink };

struct Inputs {
    int flag = 0;
    int edit = 0;
    int source = 0;

    auto operator<=>(const Inputs&) const = default;
};

/// Builds of one small project, on real make and a real sshd.
class Project {
public:
    Project() { putFile(rig.path(u"bin/mishap"_s), mishapProgram, true); }

    /// Puts that version of the source in place.
    [[nodiscard]] Answers prepare(const Inputs& inputs) const
    {
        const QString folder = rig.path(u"source"_s);
        QDir(folder).removeRecursively();
        putFile(folder + u"/Makefile"_s, makefile);
        putFile(folder + u"/a.in"_s, "plain\n");
        putFile(folder + (inputs.source == 2 ? u"/c.in"_s : u"/b.in"_s),
                QByteArray::number(inputs.source) + '\n');
        return {{u"FLAG"_s, QString::number(inputs.flag)},
                {u"EDIT"_s, QString::number(inputs.edit)},
                {u"SOURCE"_s, folder}};
    }

    [[nodiscard]] Result<QStringList> pull(const QString& id) const
    {
        return pullJob(rig.services(), id, rig.path(u"out"_s), {}, {}, {});
    }

    JobRig rig;
};

} // namespace

/// Whatever happens to a build, it ends in a refusal or in the bytes of a fresh build with the recorded
/// values.
class ResumeSequencesTest : public QObject {
    Q_OBJECT

    QByteArray freshBuild(const Inputs& inputs)
    {
        QByteArray& bytes = m_fresh[inputs];
        if (bytes.isEmpty()) {
            const Job job = m_reference.rig.run(recipe, m_reference.prepare(inputs));
            bytes = contentsOf(m_reference.pull(job.record.id)->first());
        }
        return bytes;
    }

    /// `sources` are the versions of the upload that the job may have got last.
    void verifyResult(const Project& project, const QString& id, const QList<int>& sources)
    {
        const Result<QStringList> paths = project.pull(id);
        if (!paths) {
            QVERIFY2(paths.error().cause == Cause::CommandFailed, qPrintable(paths.error().text()));
            ++m_refusals;
            return;
        }
        const JobStore& store = project.rig.services().store;
        const Result<LibraryEntry> entry = libraryOf(store).load(entryIdsOf(*store.load(id)).value(0));
        VERIFY_OK(entry);
        const QByteArray bytes = contentsOf(paths->value(0));
        const auto gives = [&](int source) {
            return bytes == freshBuild({entry->variables[u"FLAG"_s].toInt(),
                                        entry->variables[u"EDIT"_s].toInt(), source});
        };
        QVERIFY2(std::ranges::any_of(sources, gives), qPrintable(m_story + QString::fromUtf8(bytes)));
        ++m_results;
    }

    static void interrupt(const JobRig& rig, const QString& id, Mishap mishap)
    {
        const Job job = *rig.services().store.load(id);
        const auto hangs = [&rig] { return QFile::exists(rig.path(u"ready"_s)); };
        QTRY_VERIFY_WITH_TIMEOUT(hangs() || !isAlive(runnerPid(job)), 120000);
        if (hangs() && mishap == Mishap::Cancel) {
            VERIFY_OK(cancelJob(rig.services(), id, {}));
        } else if (hangs()) {
            rig.killAll(id);
        }
        if (hangs() && mishap == Mishap::Reboot) {
            QCOMPARE(QProcess::execute(u"env"_s,
                                       {u"-C"_s, job.record.boardFolder, u"bash"_s, u"-ec"_s, tearFiles}),
                     0);
        }
        QFile::remove(rig.path(u"ready"_s));
    }

    /// Starts or resumes the job. False if the link was cut, so that it may not have.
    bool proceed(Project& project, QString& id, const Inputs& inputs, Mishap mishap)
    {
        JobRig& rig = project.rig;
        const bool hangs = mishap == Mishap::Cancel || mishap == Mishap::Kill || mishap == Mishap::Reboot;
        const int at = m_random.bounded(4);
        putFile(rig.path(u"countdown"_s), hangs || mishap == Mishap::Fail
                                              ? QByteArray::number(at) + (hangs ? " hang\n" : " fail\n")
                                              : QByteArray());
        m_story += u"flag %1 edit %2 source %3 mishap %4 at %5; "_s.arg(inputs.flag)
                       .arg(inputs.edit)
                       .arg(inputs.source)
                       .arg(static_cast<int>(mishap))
                       .arg(at);
        const Answers answers = project.prepare(inputs);
        Status started;
        if (id.isEmpty()) {
            id = rig.start(rig.recordFor(recipe, answers));
        } else {
            // Counted back from the end of a resume, where the job starts.
            const qint64 before = rig.relay().bytesFromServer();
            rig.relay().cutAfter(mishap == Mishap::CutLink
                                     ? std::max<qint64>(1, m_resumeBytes - m_random.bounded(600))
                                     : never);
            started = test::resumeJob(rig.services(), id, {.changes = answers});
            rig.relay().cutAfter(never);
            m_resumeBytes = started ? rig.relay().bytesFromServer() - before : m_resumeBytes;
        }
        if (!started) {
            m_cuts += 1;
            [&] { QVERIFY2(mishap == Mishap::CutLink, qPrintable(m_story + started.error().text())); }();
        } else if (hangs) {
            interrupt(rig, id, mishap);
        }
        std::ignore = rig.follow(id);
        return started.ok();
    }

    void drawSequence(Project& project)
    {
        m_story.clear();
        QFile::remove(project.rig.path(u"bin/sleep"_s));
        if (m_random.bounded(4) == 0) {
            project.rig.shortenSleeps();
            m_story = u"with checkpoints; "_s;
        }
        QString id;
        Inputs inputs{.edit = m_random.bounded(2)};
        QList<int> sources;
        for (int left = m_random.bounded(1, 4); left >= 0 && !QTest::currentTestFailed(); --left) {
            const int change = m_random.bounded(5);
            inputs.flag ^= change == 0 ? 1 : 0;
            inputs.edit ^= change == 1 ? 1 : 0;
            inputs.source = change == 2 ? (inputs.source + 1) % 3 : inputs.source;
            if (proceed(project, id, inputs,
                        left == 0 ? Mishap::None : static_cast<Mishap>(m_random.bounded(6)))) {
                sources.clear();
            }
            verifyResult(project, id, sources << inputs.source);
        }
        const Result<QStringList> paths = project.pull(id);
        QVERIFY2(paths && contentsOf(paths->value(0)) == freshBuild(inputs),
                 qPrintable(m_story + QString::fromUtf8(wholeLog(project.rig.follow(id)))));
        VERIFY_OK(deleteJob(project.rig.services(), id, true, {}));
    }

    QRandomGenerator m_random = seededRandom();
    Project m_reference;
    std::map<Inputs, QByteArray> m_fresh;
    QString m_story;
    qint64 m_resumeBytes = 4000;
    int m_results = 0;
    int m_refusals = 0;
    int m_cuts = 0;

private Q_SLOTS:
    void drawnSequences()
    {
        Project project;
        int round = 0;
        for (; round < roundsToDraw(8) && !QTest::currentTestFailed(); ++round) {
            drawSequence(project);
        }
        qInfo("%d sequences: %d results, %d refusals, %d resumes cut off", round, m_results, m_refusals,
              m_cuts);
    }
};

JETWRIGHT_TEST_MAIN(ResumeSequencesTest)
#include "resume_sequences_test.moc"
