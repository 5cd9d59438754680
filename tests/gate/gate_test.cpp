// Each way to start something, through the real program's command line and through the real window, against a
// real sshd. Both must show the same findings and ask about the same commands, and neither may start without
// a yes.

#include "tests/cli/program_run.h"
#include "tests/lab/ssh_server.h"
#include "tests/support/test_main.h"
#include "tests/wizard/fresh_account.h"
#include "tests/wizard_driver/wizard_driver.h"
#include "ui/window/main_window.h"
#include "workers/checks/change_store.h"
#include "workers/library/library.h"
#include "workers/ssh/connector.h"
#include "workers/ssh/saved_boards.h"

#include <QDir>
#include <QPlainTextEdit>

using namespace jetwright;
using test::WizardDriver;

namespace {

const QByteArray gatedRecipe = R"(
title = 'Gated'
artifacts = ['result.txt']
variable = [{ name = 'MARK', default = 'one' }, { name = 'SIZE', default = '1' }, { name = 'FLAGS', default = '-O2' },
            { name = 'KEY', type = 'secret', default = 'hush-hush' }, { name = 'PATCH', type = 'upload' }]
check = [{ id = 'big', when = 'SIZE > 5 or JOBS > 60', level = 'blocker', message = 'That is too big.' },
         { id = 'tight', when = 'SIZE == 5', level = 'warning', message = 'That is a tight fit.' }]
install = [{ id = 'place', root = true, uses = [], run = 'echo "placing $MARK"' }]

[[stage]]
id = 'prepare'
root = true
uses = []
run = 'echo "$MARK $FLAGS ${#KEY}"'
undo = 'echo "taking back $MARK"'

[[stage]]
id = 'work'
run = """
[[ $FLAGS != *-mavx* ]] || { echo "cc: error: unrecognized command-line option '-mavx'"; exit 1; }
echo "$SIZE" >result.txt
"""
)";

const QString tooBig = u"That is too big."_s;
const QString tightFit = u"That is a tight fit."_s;
const QString savedName = u"bench board"_s;

using Clicks = std::function<Status(WizardDriver&)>;

/// The commands that the window asks about: in a dialog, or on Review.
QString commandsOnShow(const WizardDriver& user)
{
    const QWidget* holder = user.front() == &user.window() ? user.find(u"rootCommands"_s) : user.front();
    const auto* view = holder == nullptr ? nullptr : holder->findChild<QPlainTextEdit*>();
    return view == nullptr ? QString() : view->toPlainText();
}

qsizetype runsSoFar()
{
    qsizetype runs = 0;
    for (const Job& job : JobStore().list().jobs + JobStore().list(JobRecord::Purpose::SystemChange).jobs) {
        runs += std::max<qsizetype>(job.history.runs.size(), 1);
    }
    return runs;
}

Status clickAll(const WizardDriver& user, const QStringList& names)
{
    for (const QString& name : names) {
        JW_TRY(user.click(name));
    }
    return {};
}

} // namespace

Q_DECLARE_METATYPE(Clicks)

class GateTest : public QObject {
    Q_OBJECT

    test::FreshAccount m_account;
    test::SshServer m_server{
        {.environment = {{u"PATH"_s, test::sourcePath(u"tests/checks/stand_ins:/usr/bin:/bin"_s)}}}};
    test::SshServer m_spare{{.environment = {{u"PATH"_s, m_account.path(u"no-distcc"_s)}}}};
    QString m_built;
    QString m_failed;
    QString m_outdated;

    [[nodiscard]] QString build(const QString& setting, const QString& recipe = u"gated"_s) const
    {
        const test::ProgramRun run =
            test::runJetwright({u"build"_s, recipe, u"--on"_s, savedName, u"--set"_s, setting, u"--out"_s,
                                m_account.path(u"out"_s), u"--yes"_s, u"--json"_s});
        return run.json()[u"id"].toString();
    }

    /// To the Review page, and on from there.
    [[nodiscard]] Clicks review(const QString& recipe, const QString& setting,
                                const QStringList& clicks = {}) const
    {
        return [=, address = m_server.address()](WizardDriver& user) -> Status {
            JW_TRY(user.connectTo(address));
            JW_TRY(user.chooseRecipe(recipe));
            if (user.find(u"buildFromSource"_s) != nullptr) {
                JW_TRY(user.click(u"buildFromSource"_s));
                JW_TRY(user.waitFor(u"field_MARK"_s));
            }
            JW_TRY(user.setValue(setting.section(u'=', 0, 0), setting.section(u'=', 1)));
            JW_TRY(user.nextTo(u"review"_s));
            JW_TRY(user.waitFor(u"planValuesToggle"_s));
            return clickAll(user, clicks);
        };
    }

    /// To the Review page, with the result taken from the library.
    [[nodiscard]] Clicks reviewFromLibrary(const QString& setting) const
    {
        return [toReview = review(u"gated"_s, setting)](WizardDriver& user) -> Status {
            JW_TRY(toReview(user));
            JW_TRY(user.pick(u"origin"_s, u"From your library"_s));
            return user.waitUntil([&] { return user.reads(u"next"_s).startsWith(u"Install"); },
                                  u"the new plan"_s);
        };
    }

    [[nodiscard]] static Clicks open(const QString& job, const QString& button)
    {
        return [=](WizardDriver& user) { return clickAll(user, {u"build_%1/openBuild"_s.arg(job), button}); };
    }

    [[nodiscard]] static Clicks changeValue(const QString& job, const QString& name, const QString& value)
    {
        return [=](WizardDriver& user) -> Status {
            JW_TRY(open(job, u"changeValues"_s)(user));
            JW_TRY(user.setValue(name, value));
            return user.click(u"accept"_s);
        };
    }

private Q_SLOTS:
    void initTestCase()
    {
        test::FreshAccount::addRecipe("gated", gatedRecipe);
        test::FreshAccount::addRecipe("stranger", QByteArray(gatedRecipe).replace("'Gated'", "'Stranger'"));
        test::FreshAccount::addRecipe("needy",
                                      "require = [{ packages = ['jetwright-absent'] }]\n" + gatedRecipe);
        test::putFile(m_account.path(u"my.patch"_s), {});
        VERIFY_OK(Connector(nullptr).open(m_server.address(), {.mayAsk = false}, {}));
        VERIFY_OK(saveBoard({u"Bench Board"_s, m_server.address()}));
        QVERIFY(QDir().mkpath(m_account.path(u"no-distcc"_s)));
        for (const QFileInfo& program : QDir(u"/usr/bin"_s).entryInfoList(QDir::Files)) {
            if (!program.fileName().startsWith(u"distcc")) {
                QVERIFY(
                    QFile::link(program.filePath(), m_account.path(u"no-distcc/"_s + program.fileName())));
            }
        }
        VERIFY_OK(Connector(nullptr).open(m_spare.address(), {.mayAsk = false}, {}));
        VERIFY_OK(saveBoard({u"spare"_s, m_spare.address()}));
        m_built = build(u"MARK=one"_s);
        m_failed = build(u"FLAGS=-O2 -mavx"_s);
        test::FreshAccount::addRecipe("edited", QByteArray(gatedRecipe).replace("'Gated'", "'Edited'"));
        m_outdated = build(u"FLAGS=-mavx"_s, u"edited"_s);
        test::FreshAccount::addRecipe("edited",
                                      QByteArray(gatedRecipe)
                                          .replace("'Gated'", "'Edited'")
                                          .replace("{ name = 'KEY'", "{ name = 'ADDED' }, { name = 'KEY'")
                                          .replace("echo \"$SIZE\"", "echo \"$ADDED\""));
        QVERIFY(!m_built.isEmpty() && !m_failed.isEmpty() && !m_outdated.isEmpty());
    }

    void bothFacesShowTheSame_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<Clicks>("clicks");
        QTest::addColumn<QString>("finding");
        QTest::addColumn<QStringList>("commands");

        const auto planning = [](const QString& command, const QString& setting) {
            return command.split(u' ') + QStringList{u"--on"_s, savedName, u"--set"_s, setting};
        };
        const auto resume = [this](const QString& setting) {
            return QStringList{u"resume"_s, m_failed, u"--set"_s, setting};
        };
        const QString prepare = u"# Stage prepare, as root"_s;
        const QString place = u"# Stage place, as root"_s;
        const QString patch = m_account.path(u"my.patch"_s);
        const QString entry = Library().list().entries.value(0).id;
        const QString change = changeId(m_built, u"prepare"_s);

        QTest::newRow("build") << planning(u"build gated"_s, u"SIZE=5"_s) << review(u"gated"_s, u"SIZE=5"_s)
                               << tightFit << QStringList{u"MARK=one"_s, u"KEY='(hidden)'"_s, prepare};
        QTest::newRow("build-blocked") << planning(u"build gated"_s, u"SIZE=6"_s)
                                       << review(u"gated"_s, u"SIZE=6"_s) << tooBig << QStringList();
        QTest::newRow("outside-recipe")
            << planning(u"build stranger"_s, u"PATCH="_s + patch)
            << review(u"stranger"_s, u"PATCH="_s + patch, {u"next"_s}) << QString()
            << QStringList{u"SIZE=1"_s, u"# Sent from this computer: "_s + patch, u"# Stage work"_s,
                           u"taking back"_s, place};
        QTest::newRow("resume") << resume(u"MARK=two"_s) << changeValue(m_failed, u"MARK"_s, u"two"_s)
                                << QString() << QStringList{u"MARK=two"_s, prepare};
        QTest::newRow("resume-blocked")
            << resume(u"SIZE=6"_s) << changeValue(m_failed, u"SIZE"_s, u"6"_s) << tooBig << QStringList();
        QTest::newRow("resume-edited")
            << QStringList{u"resume"_s, m_outdated, u"--set"_s, u"ADDED=new"_s}
            << changeValue(m_outdated, u"ADDED"_s, u"new"_s) << u"edited.toml has changed"_s
            << QStringList{u"ADDED=new"_s, u"echo \"$ADDED\""_s};
        QTest::newRow("fix-and-resume") << resume(u"FLAGS=-O2"_s) << open(m_failed, u"fixAndResume"_s)
                                        << QString() << QStringList{u"FLAGS=-O2\n"_s, prepare};
        QTest::newRow("install") << QStringList{u"install"_s, m_built} << open(m_built, u"next"_s)
                                 << QString() << QStringList{u"MARK=one"_s, place};
        QTest::newRow("library-install")
            << planning(u"library install "_s + entry, u"JOBS=1"_s) << reviewFromLibrary(u"JOBS=1"_s)
            << QString() << QStringList{u"MARK=one"_s, place};
        QTest::newRow("library-install-blocked")
            << planning(u"library install "_s + entry, u"JOBS=61"_s) << reviewFromLibrary(u"JOBS=61"_s)
            << tooBig << QStringList();
        QTest::newRow("fix") << planning(u"fix packages needy"_s, u"SIZE=1"_s)
                             << review(u"needy"_s, u"SIZE=1"_s, {u"fix-packages"_s}) << QString()
                             << QStringList{u"PACKAGES=jetwright-absent"_s};
        QTest::newRow("helper-install")
            << QStringList{u"helpers"_s, savedName, u"--helper"_s, u"spare"_s, u"--install"_s}
            << review(u"gated"_s, u"SIZE=1"_s, {u"helper-spare"_s, u"installForHelp"_s}) << QString()
            << QStringList{u"PACKAGES=distcc"_s};
        QTest::newRow("undo") << QStringList{u"undo"_s, change}
                              << review(u"gated"_s, u"SIZE=1"_s, {u"showChanges"_s, u"undo-"_s + change})
                              << QString() << QStringList{u"MARK=one"_s, u"taking back"_s};
    }

    void bothFacesShowTheSame()
    {
        QFETCH(const QStringList, arguments);
        QFETCH(const Clicks, clicks);
        QFETCH(const QString, finding);
        QFETCH(const QStringList, commands);
        const qsizetype runsBefore = runsSoFar();
        const bool blocked = commands.isEmpty();

        // A blocker holds against --yes. Anything else stops at the question, which has no terminal to go to.
        const test::ProgramRun run =
            test::runJetwright(blocked ? arguments + QStringList{u"--yes"_s} : arguments);
        VERIFY_EXIT(run, blocked ? 1 : 2);
        const QString printed = QString::fromUtf8(run.err + run.out);

        WizardDriver user;
        VERIFY_OK(clicks(user));
        VERIFY_OK(user.waitForText(finding));
        VERIFY_OK(user.waitUntil([&] { return blocked || commandsOnShow(user).contains(commands.last()); },
                                 u"the commands"_s));
        user.look(u"gate-"_s + QString::fromLatin1(QTest::currentDataTag()));
        VERIFY_CONTAINS(printed, finding);
        for (const QString& each : {tooBig, tightFit}) {
            QCOMPARE(printed.contains(each), each == finding);
            QTRY_COMPARE(user.reads().contains(each), each == finding);
        }
        if (!blocked) {
            const QString shown = commandsOnShow(user);
            QVERIFY2(printed.contains(shown + u"\n\n"_s), qPrintable(printed));
            QCOMPARE(printed.count(u"export "_s), shown.count(u"export "_s));
            QCOMPARE(printed.count(u"# Stage "_s), shown.count(u"# Stage "_s));
            for (const QString& part : commands) {
                QVERIFY2(shown.contains(part), qPrintable(shown));
            }
            QVERIFY(!shown.contains(u"hush-hush"_s));
        }
        QCOMPARE(runsSoFar(), runsBefore);
    }

    void valuesThatNoRootStepReadsAskNothing()
    {
        const test::ProgramRun run =
            test::runJetwright({u"resume"_s, m_built, u"--set"_s, u"SIZE=5"_s, u"--set"_s, u"JOBS=1"_s});
        VERIFY_EXIT(run, 0);
        VERIFY_CONTAINS(QString::fromUtf8(run.err), tightFit);
        QCOMPARE(test::contentsOf(run.line()), "5\n");
    }

    void valuesThatSteerAnyScriptAsk()
    {
        const test::ProgramRun run =
            test::runJetwright({u"resume"_s, m_built, u"--set"_s, u"LD_PRELOAD=/x.so"_s});
        VERIFY_EXIT(run, 2);
        VERIFY_CONTAINS(run.err, "LD_PRELOAD=/x.so");
    }

    void aYesInTheWindowRunsWhatWasShown()
    {
        WizardDriver user;
        VERIFY_OK(open(m_failed, u"fixAndResume"_s)(user));
        VERIFY_OK(user.click(u"accept"_s));
        const auto succeeded = [this] {
            return JobStore().load(m_failed)->history.state == JobState::Succeeded;
        };
        VERIFY_OK(user.waitUntil(succeeded, u"the build's end"_s));
        QCOMPARE(JobStore().load(m_failed)->record.plan.value(u"FLAGS"_s), u"-O2"_s);
    }
};

JETWRIGHT_TEST_MAIN(GateTest)
#include "gate_test.moc"
