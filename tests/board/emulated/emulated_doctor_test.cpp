// The doctor's fixes that need root, with real sudo, apt, dpkg, accounts and pip. What they mend is made up.

#include "tests/board/emulated/board_suite.h"
#include "tests/support/agreeing.h"
#include "tests/support/test_main.h"
#include "workers/session/doctor_visit.h"

#include <QDir>
#include <QProcess>

#include <algorithm>

using namespace jetwright;
using namespace jetwright::test;

namespace {

// The source is a folder, under a name that the doctor takes for NVIDIA's.
const char* const thirdPartyCarrier = R"sh(set -e
echo 'TNSPEC 3767-300-0005-K.2-1-0-recomputer-orin-j401-' >/etc/nv_boot_control.conf
source=/srv/repo.download.nvidia.com/jetson
mkdir -p $source /tmp/deb/DEBIAN /etc/apt/sources.list.d
cd $source
for name in nvidia-l4t-bootloader nvidia-l4t-kernel nvidia-l4t-initrd nvidia-l4t-tools; do
    for version in 1 2; do
        printf '%s\n' "Package: $name" "Version: $version" 'Architecture: all' 'Maintainer: Lab' \
            'Description: empty' >/tmp/deb/DEBIAN/control
        dpkg-deb -Znone --build /tmp/deb $name.$version.deb >/dev/null
    done
    cat /tmp/deb/DEBIAN/control
    printf 'Filename: ./%s\nSize: %s\nSHA256: %.64s\n\n' $name.2.deb $(wc -c <$name.2.deb) "$(sha256sum $name.2.deb)"
done >Packages
dpkg --install ./*.1.deb >/dev/null
echo "deb [trusted=yes] file:$source ./" >/etc/apt/sources.list.d/nvidia.list
apt-get -qq update
apt-mark hold nvidia-l4t-initrd >/dev/null)sh";

const char* const smallWheels = R"sh(
small_wheel . opencv-python 4.11.0 cv2 'first = 1'
small_wheel . opencv-python-headless 4.12.0 cv2 ''
small_wheel . tensorrt 10.0 tensorrt 'raise ImportError("This one is for servers.")')sh";

const char* const listPackages =
    "cd /usr/local/lib/python3.11/dist-packages && find . -name __pycache__ -prune "
    "-o -type f -printf '%p %u %m %s %Ts\\n' -o -printf '%p %u %m\\n' | sort";

} // namespace

class EmulatedDoctorTest : public BoardSuite {
    Q_OBJECT

private slots:
    void initTestCase() { boot(); }

    void bootPackagesAreHeld()
    {
        QCOMPARE(rootShell(QString::fromUtf8(thirdPartyCarrier)), "");
        const QByteArray upgrades = "apt-get --simulate upgrade | awk '/^Inst/ { print $2 }' | sort | xargs";
        const QByteArray unheld = "nvidia-l4t-bootloader nvidia-l4t-kernel nvidia-l4t-tools\n";
        QCOMPARE(shell(upgrades), unheld);

        const auto change = mend(u"carrier-upgrade"_s);
        VERIFY_OK(change);
        QCOMPARE(shell(upgrades), "nvidia-l4t-tools\n");

        VERIFY_OK(undoChange(m_services, *change, m_board.address()));
        QCOMPARE(shell(upgrades), unheld);
        QCOMPARE(shell("apt-mark showhold"), "nvidia-l4t-initrd\n");
    }

    void theUserMayOpenTheGpu()
    {
        QCOMPARE(rootShell(u"install -m 660 -g video /dev/null /dev/nvmap && groupadd -U jetson render"_s),
                 "");
        const QByteArray access =
            "id -Gn | xargs -n 1 | sort | xargs; if [ -w /dev/nvmap ]; then echo open; fi";
        QCOMPARE(shell(access), "jetson render sudo\n");

        const auto change = mend(u"gpu-access"_s);
        VERIFY_OK(change);
        QCOMPARE(shell(access), "jetson render sudo video\nopen\n");

        VERIFY_OK(undoChange(m_services, *change, m_board.address()));
        QCOMPARE(shell(access), "jetson render sudo\n");
    }

    void theSystemsIndexIsRenamed()
    {
        QCOMPARE(rootShell(u"printf '[global]\\nindex-url = http://jetson.webredirect.org/jp6/cu126\\n' "
                           ">/etc/pip.conf"_s),
                 "");
        const QByteArray inventory = "stat -c '%n %U %a %Y' /etc/pip.conf*; cat /etc/pip.conf";
        const QByteArray before = shell(inventory);

        const auto change = mend(u"package-index"_s);
        VERIFY_OK(change);
        QCOMPARE(shell("python3 -m pip config list"),
                 "global.index-url='https://pypi.jetson-ai-lab.io/jp6/cu126'\n");

        VERIFY_OK(undoChange(m_services, *change, m_board.address()));
        QCOMPARE(shell(inventory), before);
    }

    void rootsPackagesAreMovedAside_data()
    {
        QTest::addColumn<QString>("finding");
        QTest::addColumn<QString>("packages");
        QTest::addColumn<QByteArray>("question");
        QTest::addColumn<QByteArray>("answer");
        QTest::newRow("with its files")
            << u"import-fails"_s << u"tensorrt"_s
            << QByteArray("print(util.find_spec('tensorrt'), metadata.version('tensorrt'))")
            << QByteArray("None 10.0+jetwright\n");
        QTest::newRow("its record alone")
            << u"package-clash"_s << u"opencv-python opencv-python-headless"_s
            << QByteArray("import cv2; print(cv2.__version__, metadata.version('opencv-python'))")
            << QByteArray("4.12.0 4.11.0+jetwright\n");
    }

    void rootsPackagesAreMovedAside()
    {
        QFETCH(QString, finding);
        QFETCH(QString, packages);
        QFETCH(QByteArray, question);
        QFETCH(QByteArray, answer);
        // Only on a board with a GPU is pip's TensorRT known to be of no use.
        QCOMPARE(rootShell(u"cd /usr/local/bin && printf '#!/bin/sh\\necho 8.7\\n' >nvidia-smi && "
                           "chmod 755 nvidia-smi"_s),
                 "");
        VERIFY_OK(sendWheels());
        QCOMPARE(rootShell(u"for name in %1; do python3 -m pip -q install --break-system-packages --no-index "
                           "--root-user-action ignore --find-links . $name; done"_s.arg(packages)),
                 "");
        const QByteArray before = shell(listPackages);

        const auto change = mend(finding);
        VERIFY_OK(change);
        QCOMPARE(shell("python3 -c \"from importlib import metadata, util; " + question + '"'), answer);

        VERIFY_OK(undoChange(m_services, *change, m_board.address()));
        QCOMPARE(shell(listPackages), before);
        QCOMPARE(rootShell(u"rm -r /usr/local/lib/python3.11/dist-packages/*"_s), "");
    }

private:
    Status sendWheels()
    {
        const QTemporaryDir folder;
        QProcess::execute(u"bash"_s,
                          {u"-ec"_s, u"cd \"$1\"; source \"$2\""_s + QString::fromUtf8(smallWheels), u"-"_s,
                           folder.path(), sourcePath(u"tests/doctor/small_packages.sh"_s)});
        const auto connection = logIn();
        JW_TRY(connection);
        for (const QString& name : QDir(folder.path()).entryList(QDir::Files)) {
            JW_TRY((*connection)->upload(folder.filePath(name), name, [](qint64) {}, {}));
        }
        return {};
    }

    /// Applies the fix of that finding, which must need root and make it go. Returns the id of the change.
    Result<QString> mend(const QString& id)
    {
        const auto visit = [this] { return callDoctor(*m_services.connector, {m_board.address()}, {}, {}); };
        const auto before = visit();
        JW_TRY(before);
        const Checks findings = before->report.allFindings();
        const auto found = std::ranges::find(findings, id, &Check::id);
        if (found == findings.end() || !found->fix || !found->fix->change || !found->fix->change->asRoot) {
            return Error{Cause::NotFound, u"No fix as root is offered."_s, before->report.text({})};
        }
        const auto change =
            applyChange(m_services, {m_board.address(), before->board.facts}, *found->fix->change);
        JW_TRY(change);
        const auto after = visit();
        JW_TRY(after);
        if (std::ranges::count(after->report.allFindings(), id, &Check::id) > 0) {
            return Error{Cause::Conflict, u"It is still found."_s, after->report.text({})};
        }
        return change->changeId;
    }
};

JETWRIGHT_TEST_MAIN(EmulatedDoctorTest)
#include "emulated_doctor_test.moc"
