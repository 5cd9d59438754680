#include "tests/lab/profiles/profiles.h"
#include "tests/support/test_main.h"
#include "workers/board/fact_rows.h"
#include "workers/board/probe.h"
#include "workers/connection/local_connection.h"

#include <QDir>
#include <QDirIterator>
#include <QProcess>
#include <QTemporaryDir>

using namespace jetwright;
using namespace jetwright::test;

namespace {

/// The words that the cases are written in. `library` makes a real ELF file, and `kernels` adds the section
/// that nvcc would.
constexpr auto words = R"sh(
cd "$0/home/nvidia"
series=$(/usr/bin/python3 -c 'import sys; print("%d.%d" % sys.version_info[:2])')
venv() { /usr/bin/python3 -m venv --without-pip "$@"; }
site() { cd "$1/lib/python$series/site-packages"; }
put() { mkdir -p "$(dirname "$1")"; printf '%s\n' "${@:2}" >"$1"; }
dist() { put "$1.dist-info/METADATA"; [[ -z $2 ]] || put "$2/__init__.py" 'raise SystemExit'; }
build() {
    mkdir -p "$(dirname "$1")"
    cc -shared -nostdlib -Wl,--no-as-needed,-soname,"${1##*/}" -o "$@" -x assembler -
}
library() { build "$@" </dev/null; }
kernels() { printf '.section .nv_fatbin,"a"\n.byte 1\n' | build "$@"; }
prefix() {
    mkdir -p "$1/bin"
    cp /usr/bin/python3 "$1/bin"
    mkdir -p "$1/lib/python$series"
    ln -s /usr/lib/python"$series"/* "$1/lib/python$series"
}
)sh";

/// A Nano whose home folder a script has filled.
class Board {
public:
    explicit Board(const QByteArray& script)
    {
        makeProfileRoot(u"nano-jp46"_s, root());
        if (QProcess::execute(u"bash"_s, {u"-ec"_s, QString::fromUtf8(words + script), root()}) != 0) {
            qFatal("Cannot set the board up");
        }
    }

    [[nodiscard]] QString root() const { return m_root.path(); }

    [[nodiscard]] Facts probe(const QString& python = {}, int patienceSeconds = 120) const
    {
        const auto facts = probeProfileRoot(root(), u"/mnt/work"_s, patienceSeconds, python);
        return facts ? *facts : Facts();
    }

    [[nodiscard]] QStringList files() const
    {
        QStringList paths;
        for (QDirIterator each(root(), QDir::AllEntries | QDir::Hidden, QDirIterator::Subdirectories);
             each.hasNext();) {
            paths.append(each.next());
        }
        paths.sort();
        return paths;
    }

private:
    QTemporaryDir m_root;
};

QStringList pythonsOf(const Facts& facts)
{
    QStringList pythons;
    for (const PythonEnvironment& each : facts.environments) {
        pythons.append(each.kind + u' ' + QString(each.path).replace(facts.home, u"~"_s));
    }
    return pythons;
}

QString packagesOf(const Facts& facts, const QString& python)
{
    const PythonEnvironment* environment = findEnvironment(facts, python);
    if (environment == nullptr) {
        return u"not found"_s;
    }
    QStringList packages;
    for (auto each = environment->packages.begin(); each != environment->packages.end(); ++each) {
        packages.append(each.key() + u'=' + each->version);
        if (const std::optional<bool> known = each->hasGpuCode) {
            packages.last() += *known ? u":gpu"_s : u":cpu"_s;
        }
    }
    return packages.join(u' ');
}

} // namespace

class PythonsTest : public QObject {
    Q_OBJECT

private slots:
    void readsStockBoards()
    {
        const Facts orin = profileFacts(u"orin-nano-jp62"_s);
        QCOMPARE(orin.opencv, u"4.8.0"_s);
        QCOMPARE(packagesOf(orin, u"python3.10"_s),
                 u"opencv=4.8.0:cpu tensorrt=10.3.0 torch=2.5.0a0+872d972e41.nv24.8:gpu"_s);
        QVERIFY(!factsText(orin).contains(u"Other Pythons"_s));
        VERIFY_CONTAINS(factsText(profileFacts(u"nano-jp46"_s)), u"2.7 (system)"_s);
    }

    void findsEveryKindAndChangesNothing()
    {
        const Board board(R"(
            venv ../../mnt/work/envs/a; venv .jetwright/envs/b; venv '.virtualenvs/my env'
            venv src/robot/.venv; venv too/far/down/venv; venv by-uv; echo 'uv = 0.5.1' >>by-uv/pyvenv.cfg
            ln -s .jetwright/envs/b same-again
            for each in miniforge3 miniforge3/envs/c ../../mnt/d; do prefix $each; mkdir $each/conda-meta; done
            put .conda/environments.txt /home/nvidia/miniforge3 /gone /mnt/d
            prefix .local/share/uv/python/cpython-3; prefix .pyenv/versions/3
            venv nas/e; ln -s nas/e link-to-nas
            printf '%s\n' 'nas:/ /home/nvidia/nas nfs4 rw 0 0' 'systemd-1 /mnt autofs rw 0 0' \
                '/dev/sda1 /mnt ext4 rw 0 0' >>../../proc/mounts
            site by-uv; put hook.py 'print("version 9")'; put hook.pth 'import hook')");
        const QStringList before = board.files();
        const Facts facts = board.probe();
        QCOMPARE(
            pythonsOf(facts),
            (QStringList{u"system /usr/bin/python3"_s, u"system /usr/bin/python2.7"_s,
                         u"venv /mnt/work/envs/a/bin/python3"_s, u"venv ~/.jetwright/envs/b/bin/python3"_s,
                         u"venv ~/.virtualenvs/my env/bin/python3"_s, u"conda ~/miniforge3/bin/python3"_s,
                         u"conda ~/miniforge3/envs/c/bin/python3"_s, u"conda /mnt/d/bin/python3"_s,
                         u"uv ~/.local/share/uv/python/cpython-3/bin/python3"_s,
                         u"pyenv ~/.pyenv/versions/3/bin/python3"_s, u"uv ~/by-uv/bin/python3"_s,
                         u"venv ~/src/robot/.venv/bin/python3"_s}));
        QCOMPARE(board.files(), before);
        VERIFY_CONTAINS(factsText(facts), u"(b) and 8 more"_s);
        QVERIFY(findEnvironment(facts, u"~/by-uv/bin/python"_s) != nullptr);
        QVERIFY(findEnvironment(facts, u"~/by-uv/bin/python3.1"_s) == nullptr);
        QVERIFY(findEnvironment(facts, u"python"_s) == nullptr);
    }

    void readsTheOneThatIsNamed()
    {
        const Board board(R"(
            venv 'a/b/c/my env'; put ../../usr/local/bin/mine '#!/bin/bash' 'exec ~/a/b/c/my\ env/bin/python "$@"'
            chmod +x ../../usr/local/bin/mine; site a/b/c/my*; dist six-1.16.0)");
        for (const QString& name :
             {u"~/a/b/c/my env/bin/python"_s, u"/home/nvidia/a/b/c/my env/bin/python3"_s,
              u"a/b/c/my env/bin/python"_s, u"mine"_s}) {
            QCOMPARE(packagesOf(board.probe(name), name), u"six=1.16.0"_s);
        }
        for (const QString& name : {u"python3"_s, u"python2.7"_s, u"absent"_s, u"/absent"_s}) {
            QCOMPARE(board.probe(name).environments.size(), 2);
        }
    }

    void readsThroughAConnection()
    {
        const Board board("venv env; site env; dist six-1.16.0");
        const QString python = board.root() + u"/home/nvidia/env/bin/python"_s;
        LocalConnection connection;
        const auto facts = probeBoard(connection, {}, {}, python);
        VERIFY_OK(facts);
        QCOMPARE(packagesOf(*facts, python), u"six=1.16.0"_s);
        QCOMPARE(facts->environments.value(0).path, facts->pythonPath);
    }

    void losesOnlyThePythonThatFails()
    {
        const Board board(R"(
            venv venvs/broken; ln -sf /gone venvs/broken/bin/python3
            venv venvs/hangs; (site venvs/hangs; put wait.pth 'import time; time.sleep(600)')
            venv venvs/works)");
        const Facts facts = board.probe({}, 15);
        QCOMPARE(pythonsOf(facts).mid(2), QStringList{u"venv ~/venvs/works/bin/python3"_s});
        QCOMPARE(facts.unanswered, QStringList());
    }

    void listsMorePackagesThanALineHolds()
    {
        const Board board("venv env; site env; mkdir some_package_{1..900}-1.0.dist-info");
        QCOMPARE(packagesOf(board.probe(), u"~/env/bin/python"_s).count(u"=1.0"_s), 900);
    }

    void readsPackages_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* script, const char* expected) {
            QTest::newRow(name) << QByteArray(script) << QString::fromUtf8(expected);
        };
        row("names", R"(dist Ruamel.YAML_clib-0.2; dist '~umpy-1.0'; put old-1.2-py3.6.egg-info
            put bare.egg-info/PKG-INFO 'Version: 3.0'; mkdir egg-4.0-py3.6.egg; put a.pth egg-4.0-py3.6.egg)",
            "bare=3.0 egg=4.0 old=1.2 ruamel-yaml-clib=0.2");
        row("the first wins", "dist numpy-1.26.4; dist later/numpy-2.0; dist later/six-1.0; put a.pth later",
            "numpy=1.26.4 six=1.0");
        row("CPU torch", "dist torch-2.5.1 torch; put torch/version.py 'cuda: Optional[str] = None'",
            "torch=2.5.1:cpu");
        row("old CUDA torch", R"(dist torch-1.4.0 torch; put torch/version.py "cuda = '10.0'")",
            "torch=1.4.0:gpu");
        row("another copy's files",
            "dist torch-2.5.1; dist later/torch-2.0 later/torch; put later/torch/lib/libtorch_cuda.so; put "
            "a.pth later",
            "torch=2.5.1");
        row("torch's companions", R"(dist torchvision-0.20 torchvision; kernels torchvision/_C.so
            dist torchaudio-2.5 torchaudio; library torchaudio/lib/libtorchaudio.so)",
            "torchaudio=2.5:cpu torchvision=0.20:gpu");
        row("a damaged library",
            "dist torchvision-0.20 torchvision; kernels torchvision/_C.so; truncate -s 99 */_C.so",
            "torchvision=0.20");
        row("TensorFlow 1", R"(dist tensorflow_gpu-1.15.0 tensorflow; dist tensorflow_estimator-1.15.1
            put tensorflow_core/python/platform/build_info.py 'is_cuda_build = True')",
            "tensorflow=1.15.0:gpu tensorflow-estimator=1.15.1 tensorflow-gpu=1.15.0:gpu");
        row("TensorFlow 2", R"sh(dist tensorflow-2.15.0 tensorflow
            put tensorflow/python/platform/build_info.py "OrderedDict([('is_cuda_build', False)])")sh",
            "tensorflow=2.15.0:cpu");
        row("ONNX Runtime with CUDA",
            "dist onnxruntime_gpu-1.20 onnxruntime; put onnxruntime/capi/libonnxruntime_providers_cuda.so",
            "onnxruntime-gpu=1.20:gpu");
        row("ONNX Runtime overwritten", R"(dist onnxruntime_gpu-1.20 onnxruntime
            binding=onnxruntime/capi/onnxruntime_pybind11_state.so
            cuda=onnxruntime/capi/libonnxruntime_providers_cuda.so
            put $cuda; put $binding cpu; put onnxruntime_gpu-1.20.dist-info/RECORD $binding,,40 $cuda,,1
            put onnxruntime-1.21.dist-info/RECORD $binding,,4)",
            "onnxruntime=1.21:cpu onnxruntime-gpu=1.20:cpu");
        row("CTranslate2", R"(dist ctranslate2-4.5 ctranslate2; kernels "$0"/usr/local/lib/libctranslate2.so.4
            put "$0"/etc/ld.so.conf.d/libc.conf /usr/local/lib
            library ctranslate2/_ext.so "$0"/usr/local/lib/libctranslate2.so.4)",
            "ctranslate2=4.5:gpu");
        row("a library that is missing", R"(dist ctranslate2-4.5 ctranslate2; library libctranslate2.so.4
            library ctranslate2/_ext.so libctranslate2.so.4; rm libctranslate2.so.4)",
            "ctranslate2=4.5");
        row("llama.cpp", R"(dist llama_cpp_python-0.3 llama_cpp; library llama_cpp/lib/libllama.so
            kernels llama_cpp/lib/libggml-cuda.so)",
            "llama-cpp-python=0.3:gpu");
        row("OpenCV's wheel hides one with CUDA", R"(dist opencv_python-4.10.0.84 cv2; library cv2/cv2.abi3.so
            put cv2/version.py 'opencv_version = "4.10.0.84"'; kernels later/cv2.so; put a.pth later)",
            "opencv=4.10.0.84:cpu opencv-python=4.10.0.84");
        row("OpenCV built by hand", R"(kernels lib/libopencv_core.so.4.9.0
            library cv2.so lib/libopencv_core.so.4.9.0 '-Wl,-rpath,$ORIGIN/lib')",
            "opencv=4.9.0:gpu");
        row("a static OpenCV", "library cv2.so; echo 'General configuration for OpenCV 3.4.6 ==' >>cv2.so",
            "opencv=3.4.6:cpu");
        row("JetPack's, linked in", R"(ln -s "$0"/usr/lib/python3.6/dist-packages/{tensorrt,cv2/*/*.so} .
            mv cv2.* cv2.so)",
            "opencv=4.1.1:cpu tensorrt=8.2.1");
        row("a cv2 for another Python", R"(ln -s "$0"/usr/lib/python3.6/dist-packages/cv2 .)", "");
    }

    void readsPackages()
    {
        QFETCH(const QByteArray, script);
        QFETCH(const QString, expected);
        const Board board("venv env; site env; " + script);
        QCOMPARE(packagesOf(board.probe(), u"~/env/bin/python"_s), expected);
    }
};

JETWRIGHT_TEST_MAIN(PythonsTest)
#include "pythons_test.moc"
