// What pip may install, and that an install that fails changes nothing. Through the real program, sshd and
// pip.

#include "tests/parts/python_board.h"
#include "tests/support/test_main.h"

using namespace jetwright;
using namespace jetwright::test;

class FailedInstallTest : public QObject {
    Q_OBJECT

private:
    /// Every file of the user's Python, with its mode and contents.
    [[nodiscard]] QString environment() const
    {
        return m_board->says(
            u"find .local env my?work/envs -name __pycache__ -prune -o ! -type d -printf '%m %p ' "
            "-exec cksum {} ';' 2>/dev/null | sort"_s);
    }

    void addTool(const QString& requirements, const QString& head = {})
    {
        m_shelf->add(u"tool"_s, head + textOf(u"tool.txt"_s).arg(requirements));
    }

    /// From now on the board's Python is a venv, which sees nothing that this computer has.
    void useVenv()
    {
        QCOMPARE(m_board->says(u"python3 -m venv env"_s), QString());
        m_python = m_board->path(u"env/bin/python"_s);
    }

    [[nodiscard]] QString pip(const QString& words) const
    {
        return m_board->says(
            u"PIP_USER=%1 PIP_BREAK_SYSTEM_PACKAGES=1 PIP_FIND_LINKS=$SHELF/index %2 -m pip %3"_s.arg(
                m_python == u"python3" ? u"1"_s : u"0"_s, m_python, words));
    }

    [[nodiscard]] bool preinstall(const QString& names) const
    {
        return pip(u"install "_s + names).contains(u"Successfully installed");
    }

    [[nodiscard]] QString installed() const
    {
        return pip(u"list --format=freeze --exclude pip --exclude setuptools"_s).simplified();
    }

    [[nodiscard]] ProgramRun installTool(const QString& options = {}) const
    {
        return m_board->build(u"tool.toml --install --python "_s + m_python + options);
    }

    QString m_python;
    std::optional<Shelf> m_shelf;
    std::optional<PythonBoard> m_board;

private Q_SLOTS:
    void init()
    {
        m_python = u"python3"_s;
        m_shelf.emplace();
        m_board.emplace(m_shelf->path());
        for (const QString& words :
             {u"tool 1.0 ''"_s, u"helper 1.0 ''"_s, u"helper 2.0 '' newcomer"_s, u"newcomer 1.0 ''"_s,
              u"later 1.0 ''"_s, u"torch 9.0 'cpu = True'"_s, u"trainer 1.0 '' torch"_s}) {
            QVERIFY(m_shelf->publish(words));
        }
        addTool(u"'helper>=2'"_s);
    }

    void aFailedCheckPutsEverythingBack_data()
    {
        QTest::addColumn<bool>("isVenv");
        QTest::newRow("the user's site") << false;
        QTest::newRow("a venv") << true;
    }

    void aFailedCheckPutsEverythingBack()
    {
        QFETCH(bool, isVenv);
        if (isVenv) {
            useVenv();
        }
        QVERIFY(preinstall(u"tool helper==1.0"_s));
        const QString before = environment();
        putFile(m_shelf->path(u"break"_s), {});
        const ProgramRun job = installTool();
        VERIFY_EXIT(job, 1);
        VERIFY_CONTAINS(runJetwright({u"logs"_s, job.json()[u"id"].toString()}).out, "newcomer-1.0 tool-2.0");
        VERIFY_CONTAINS(job.err, "put back as they were");
        QCOMPARE(environment(), before);

        QFile::remove(m_shelf->path(u"break"_s));
        VERIFY_EXIT(resume(job), 0);
        QCOMPARE(m_board->says(m_python + u" -c 'import tool, newcomer; tool.main()'"_s), u"2.0"_s);
        QVERIFY(!environment().contains(u"before-jetwright"));
    }

    void aGoalThatFailsLeavesNoEnvironment()
    {
        m_shelf->add(u"aim"_s, u"goal = true\nneeds = ['tool']\npython_packages = ['not-there']"_s);
        VERIFY_EXIT(m_board->build(u"aim.toml"_s), 1);
        QCOMPARE(environment(), QString());
    }

    void aCancelledInstallIsTakenBack()
    {
        QVERIFY(preinstall(u"helper==1.0"_s));
        putFile(m_shelf->path(u"hold"_s), {});
        const ProgramRun job = installTool(u" --detach"_s);
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(m_shelf->path(u"held"_s)), 120'000);
        VERIFY_EXIT(runJetwright({u"cancel"_s, job.json()[u"id"].toString()}), 0);
        QCOMPARE(installed(), u"helper==1.0"_s);
    }

    void afterAKill_data()
    {
        QTest::addColumn<bool>("userGoesOn");
        QTest::addColumn<QString>("left");
        QTest::newRow("it is taken back") << false << u"helper==1.0"_s;
        QTest::newRow("what the user has installed since stays")
            << true << u"helper==2.0 later==1.0 newcomer==1.0 tool==2.0"_s;
    }

    void afterAKill()
    {
        QFETCH(bool, userGoesOn);
        QFETCH(QString, left);
        QVERIFY(preinstall(u"helper==1.0"_s));
        putFile(m_shelf->path(u"hold"_s), {});
        const ProgramRun job = installTool(u" --detach"_s);
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(m_shelf->path(u"held"_s)), 120'000);
        QVERIFY(killJob(job));
        if (userGoesOn) {
            QVERIFY(preinstall(u"later"_s));
            QCOMPARE(m_board->says(u"touch -d '+1 hour' .local/lib/*/site-packages/later-*"_s), QString());
        }
        QVERIFY(QFile::rename(m_shelf->path(u"hold"_s), m_shelf->path(u"break"_s)));
        VERIFY_EXIT(resume(job), 1);
        QCOMPARE(installed(), left);
    }

    void pipBringsNoCpuBuild_data()
    {
        QTest::addColumn<QString>("requirement");
        QTest::newRow("required by the package") << u"'torch>=1.8'"_s;
        QTest::newRow("required by a requirement") << u"trainer"_s;
    }

    void pipBringsNoCpuBuild()
    {
        QFETCH(QString, requirement);
        useVenv();
        m_shelf->add(u"gpu-torch"_s, u"provides.torch = '2.8.0'\nartifacts = ['dist/*.whl']\n"
                                     "stage = [{id = 'make', run = 'make_wheel dist torch 2.8.0 pass'}]"_s);
        addTool(requirement, u"needs = [{when = \"GPU_PACKAGES contains 'torch'\", value = 'gpu-torch'}]"_s);
        const ProgramRun job = installTool();
        VERIFY_EXIT(job, 1);
        QCOMPARE(installed(), QString());
        VERIFY_CONTAINS(job.err, "--set 'GPU_PACKAGES=torch'");

        const ProgramRun resumed = resume(job, {u"--set"_s, u"GPU_PACKAGES=torch"_s});
        VERIFY_EXIT(resumed, 0);
        QCOMPARE(originsIn(resumed), u"gpu-torch source, tool source"_s);
        VERIFY_CONTAINS(installed(), u"torch==2.8.0"_s);
    }

    void buildsUnderOtherNamesMeetRequirements()
    {
        for (const QString& words :
             {u"opencv-python 4.12.0 ''"_s, u"onnxruntime 1.23.0 ''"_s, u"onnxruntime-gpu 1.20.1 ''"_s}) {
            QVERIFY(m_shelf->publish(words));
        }
        useVenv();
        QVERIFY(preinstall(u"onnxruntime-gpu"_s));
        // JetPack's cv2 is unknown to pip.
        QCOMPARE(m_board->says(u"cd env/lib/*/site-packages; echo '__version__ = \"4.8.0\"' >cv2.py"_s),
                 QString());
        addTool(u"'opencv-python>=4.6' onnxruntime"_s);
        VERIFY_EXIT(installTool(), 0);
        QCOMPARE(
            installed(),
            u"onnxruntime==1.20.1+jetwright onnxruntime-gpu==1.20.1 opencv-python==4.8.0+jetwright tool==2.0"_s);
    }
};

JETWRIGHT_TEST_MAIN(FailedInstallTest)
#include "failed_install_test.moc"
