#include "tests/lab/profiles/profiles.h"
#include "tests/recipes/harness/stand_in_board.h"
#include "tests/support/test_main.h"
#include "workers/recipe/catalogue.h"
#include "workers/recipe/planner.h"

#include <QFile>

using namespace jetwright;
using namespace jetwright::test;

namespace {

/// The profile's facts, with what the user has installed.
Facts boardWith(const QString& profile, const QString& tensorflow = {}, const QString& torch = {})
{
    Facts facts = profileFacts(profile);
    facts.tensorflow = tensorflow;
    facts.torch = torch;
    return facts;
}

QString prebuiltName(const Plan& plan)
{
    const QString requirement = plan.value(u"PREBUILT_REQUIREMENT"_s);
    return requirement.isEmpty() ? plan.prebuilt->url.section(u'/', -1).section(u'+', 0, 0) : requirement;
}

/// A word for each variable ("NAME=value") and finding ("blocker:id"), then the prebuilt wheel's name.
QStringList wordsFor(const Plan& plan)
{
    QStringList words;
    for (const PlannedVariable& variable : plan.variables) {
        words += variable.name + u'=' + variable.value;
    }
    for (const Finding& finding : plan.findings) {
        words += (finding.blocker ? u"blocker:"_s : u"warning:"_s) + finding.id;
    }
    words += u"prebuilt:"_s + (plan.prebuilt ? prebuiltName(plan) : u"none"_s);
    return words;
}

void arrange(const QString& script)
{
    VERIFY_SUCCEEDS(StandInBoard::shell(script), "");
}

} // namespace

/// Runs the recipes for the large frameworks against their stand-ins.
class RealRecipesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void defaultsFitTheBoard_data()
    {
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* recipeProfileAndSetting, const char* expected) {
            QTest::newRow(recipeProfileAndSetting) << QString::fromUtf8(expected);
        };
        row("tensorflow tx1-jp23", "blocker:cuda-too-old");
        row("tensorflow tx2-jp33", "TF_VERSION=1.15.5 BAZEL_VERSION=0.26.1 TF_NEED_TENSORRT=0 prebuilt:none");
        row("tensorflow nano-2gb-jp45", "TF_VERSION=2.4.1 BAZEL_ASSET=dist.zip TF_NEED_TENSORRT=1 JOBS=4");
        row("tensorflow nano-2gb-jp45 MEMORY_GOVERNOR=0", "JOBS=1");
        row("tensorflow nano-jp46",
            "TF_CUDA_VERSION=10.2 TF_CUDNN_VERSION=8 TF_NEED_TENSORRT=0 prebuilt:tensorflow-2.7.0");
        row("tensorflow nano-jp46 TF_VERSION=1.15.5",
            "blocker:tensorflow-1-too-old prebuilt:tensorflow-1.15.5");
        row("tensorflow orin-nx-jp51",
            "TF_VERSION=2.11.1 BAZEL_VERSION=5.3.0 TF_CUDA_COMPUTE_CAPABILITIES=8.7 TF_CUDA_CLANG=0");
        row("tensorflow orin-nx-jp51 TF_VERSION=2.13.1",
            "warning:cuda-older-than-tested TF_TENSORRT_VERSION=8");
        row("tensorflow agx-orin-jp60", "TF_VERSION=2.16.2 TF_CUDA_CLANG=1 prebuilt:tensorflow-2.16.1");
        row("tensorflow orin-nano-jp62",
            "HERMETIC_CUDA_VERSION=12.6.0 HERMETIC_CUDA_COMPUTE_CAPABILITIES=8.7");
        row("tensorflow orin-nano-jp62 TF_CUDA_COMPUTE_CAPABILITIES=72;87",
            "HERMETIC_CUDA_COMPUTE_CAPABILITIES=7.2,8.7");
        row("tensorflow nano-jp46 TF_VERSION=2.16.1", "blocker:value-TF_VERSION");
        row("tensorflow nano-jp46 TF_VERSION=2.7.0", "blocker:python-unsupported");
        row("tensorflow orin-nx-jp51 BAZEL_VERSION=6.5.0", "warning:bazel-of-another-time");
        row("pytorch orin-nano-jp62 TORCH_CUDA_ARCH_LIST=sm_87 MAX_JOBS=1",
            "TORCH_CUDA_ARCH_LIST=8.7 JOBS=1");
        row("tensorflow orin-nx-jp51 PATH=/opt/bin:$PATH", "warning:extra-PATH");
        row("tensorflow thor-jp71", "TF_VERSION=2.21.0 HERMETIC_CUDA_VERSION=13.0.0 prebuilt:none");
        row("tensorflow orin-nano-bare", "TF_NEED_CUDA=1");
        row("tensorflow-0.11 tx1-jp23",
            "TF_CUDA_VERSION=8.0 TF_CUDNN_VERSION=5.1.5 warning:eigen-address-dead");
        row("tensorflow-0.11 tx1-jp31", "blocker:jetpack-too-new");
        row("tensorflow-0.11 plain-pc", "blocker:not-arm64");
        row("tensorflow-modules plain-pc", "TF_CUDA_COMPUTE_CAPABILITIES=3.5,3.7,5.2,6.0,6.1");
        row("reverb nano-jp46", "blocker:python-unsupported");
        row("reverb agx-xavier-jp51 TENSORFLOW_VERSION=2.11.0", "REVERB_VERSION=0.10.0 BAZEL_VERSION=3.7.2");
        row("reverb orin-nano-jp62 TENSORFLOW_VERSION=2.16.1", "blocker:tensorflow-unsupported");
        row("libedgetpu tx2-jp33", "blocker:gcc-too-old");
        row("accelerate-tensorflow orin-nx-jp51", "blocker:python-not-3-10");
        row("accelerate-tensorflow agx-orin-jp60", "WITH_EDGETPU=0 warning:edgetpu-compiler-x86-only");
        row("accelerate-tensorflow agx-orin-jp60 WITH_EDGETPU=1", "blocker:edgetpu-compiler-x86-only");
        row("pytorch tx2-jp33", "blocker:jetpack-too-old");
        row("pytorch xavier-nx-jp46", "PYTORCH_BUILD_VERSION=1.10.2 CC=clang-8 TORCH_CUDA_ARCH_LIST=7.2");
        row("pytorch orin-nx-jp51", "PYTORCH_BUILD_VERSION=2.1.2 CC=gcc prebuilt:torch-2.1.0a0");
        row("pytorch orin-nano-jp62", "PYTORCH_BUILD_VERSION=2.8.0 BUILD_IGNORE_SVE_UNAVAILABLE=1");
        row("pytorch orin-nano-jp62 USE_PREBUILT=1", "prebuilt:torch==2.8.0 NUMPY_SERIES=1");
        row("torchvision orin-nano-jp62 TORCH_VERSION=2.8.0 USE_PREBUILT=1", "prebuilt:torchvision==0.23.0");
        row("torchaudio orin-nano-jp62 TORCH_VERSION=2.8.0 USE_PREBUILT=1", "prebuilt:torchaudio==2.8.0");
        row("pytorch thor-jp71 USE_PREBUILT=1", "prebuilt:torch==2.10.0");
        row("torchvision thor-jp71 TORCH_VERSION=2.10.0 USE_PREBUILT=1", "prebuilt:torchvision==0.25.0");
        row("torchaudio thor-jp71 TORCH_VERSION=2.10.0 USE_PREBUILT=1", "prebuilt:torchaudio==2.10.0");
        row("torchvision orin-nx-jp51 USE_PREBUILT=1", "blocker:value-USE_PREBUILT prebuilt:none");
        row("pytorch orin-nx-jp51 PYTHON=/usr/bin/python3.9", "prebuilt:none");
        row("ctranslate2 orin-nx-jp51", "CTRANSLATE2_VERSION=4.4.0");
        row("ctranslate2 thor-jp71", "CTRANSLATE2_VERSION=4.8.2 CUDAARCHS=110");
        row("darknet tx2-jp33", "SOURCE_REF=64efa721ede91cd8ccc18257f98eeba43b73a6af");
        row("torchvision nano-jp46 TORCH_VERSION=1.11.0", "BUILD_VERSION=0.11.3");
        row("torchvision orin-nx-jp51", "BUILD_VERSION=0.16.2");
        row("onnxruntime nano-2gb-jp45", "ORT_VERSION=1.11.1 USE_TENSORRT=0");
        row("onnxruntime agx-orin-jp60", "ORT_VERSION=1.17.3 USE_TENSORRT=1 CUDAARCHS=87");
    }

    void defaultsFitTheBoard()
    {
        QFETCH(QString, expected);
        const QStringList names = QString::fromUtf8(QTest::currentDataTag()).split(u' ');
        Answers answers;
        for (const QString& setting : names.mid(2)) {
            answers.insert(setting.section(u'=', 0, 0), setting.section(u'=', 1));
        }
        const Result<Recipe> recipe = findRecipe(names[0]);
        VERIFY_OK(recipe);
        const Result<Plan> plan = makePlan(*recipe, boardWith(names[1]), answers);
        VERIFY_OK(plan);
        const QStringList words = wordsFor(*plan);
        const QStringList blockers = words.filter(u"blocker:"_s);
        QVERIFY2(expected.contains(u"blocker:"_s) || blockers.isEmpty(), qPrintable(blockers.join(u' ')));
        for (const QString& word : expected.split(u' ')) {
            QVERIFY2(words.contains(word), qPrintable(word + u" is not in "_s + words.join(u' ')));
        }
    }

    void theStatusPageAgreesWithTheRecipes()
    {
        const QString page = QString::fromUtf8(contentsOf(sourcePath(u"docs/recipe-status.md"_s)));
        const Catalogue catalogue = loadCatalogue();
        QVERIFY(catalogue.recipes.size() > 9);
        for (const Recipe& recipe : catalogue.recipes) {
            const QString row = u"| `%1` | %2 |"_s.arg(recipe.id, recipe.triedOn);
            QVERIFY2(page.contains(row), qPrintable(row));
        }
    }

    void buildsInstallsAndChecks_data()
    {
        QTest::addColumn<QString>("setting");
        QTest::addColumn<QString>("artifact");
        QTest::addColumn<QByteArray>("proof");
        const auto row = [](const char* recipeAndProfile, const char* setting, const char* artifact,
                            const char* proof) {
            QTest::addRow("%s %s", recipeAndProfile, setting)
                << QString::fromUtf8(setting) << QString::fromUtf8(artifact) << QByteArray(proof);
        };
        row("tensorflow tx2-jp33", "", "tensorflow-1.15.5-", "convolution on /gpu:0");
        row("tensorflow nano-jp46", "USE_PREBUILT=1", "tensorflow-2.7.0+nv", "convolution on /gpu:0");
        row("tensorflow agx-xavier-jp51", "", "tensorflow-2.11.1-", "convolution on /gpu:0");
        row("tensorflow agx-orin-jp60", "", "tensorflow-2.16.2-", "convolution on /gpu:0");
        row("tensorflow orin-nano-jp62", "", "tensorflow-2.20.0-", "convolution on /gpu:0");
        row("tensorflow thor-jp71", "", "tensorflow-2.21.0-", "convolution on /gpu:0");
        row("tensorflow plain-pc", "", "tensorflow-2.20.0-", "convolution on /cpu:0");
        row("reverb orin-nx-jp51", "tensorflow=2.9.1", "dm_reverb-0.8.0-cp38-cp38-linux_aarch64",
            "returned it");
        row("reverb orin-nx-jp51", "tensorflow=2.12.0", "dm_reverb-0.11.0-", "returned it");
        row("accelerate-tensorflow orin-nano-jp62", "", "accelerate-tensorflow-libraries",
            "added two vectors");
        row("pytorch nano-jp46", "", "torch-1.10.2-", "convolution on cuda");
        row("pytorch orin-nano-jp62", "USE_PREBUILT=1", "torch-2.8.0-", "convolution on cuda");
        row("pytorch agx-orin-jp72", "USE_PREBUILT=1", "torch-2.10.0+cu130", "convolution on cuda");
        row("pytorch thor-jp71", "", "torch-2.10.0-", "convolution on cuda");
    }

    void buildsInstallsAndChecks()
    {
        QFETCH(QString, setting);
        QFETCH(QString, artifact);
        QFETCH(QByteArray, proof);
        const QStringList names = QString::fromUtf8(QTest::currentDataTag()).split(u' ');
        const QString name = setting.section(u'=', 0, 0);
        const QString value = setting.section(u'=', 1);
        const bool isFact = name == u"tensorflow"_s;

        StandInBoard board(boardWith(names[1], isFact ? value : QString()), names[0]);
        const Outcome built =
            board.build(names[0], isFact || name.isEmpty() ? Answers() : Answers{{name, value}});
        VERIFY_SUCCEEDS(built, "");
        QVERIFY2(!built.log.contains("Please specify"), "configure asked a question");
        const QStringList pulled = board.pull();
        QCOMPARE(pulled.size(), 1);
        QVERIFY2(pulled.first().contains(artifact), qPrintable(pulled.first()));
        // A prebuilt wheel is installed in the first run.
        VERIFY_SUCCEEDS(board.plan().installStages.isEmpty() ? built : board.install(), proof);
    }

    void tensorflowCatchesSilentDefaultsAndResumes()
    {
        StandInBoard board(profileFacts(u"nano-jp46"_s), u"tensorflow"_s);
        arrange(u"set_fault forget-TF_NEED_CUDA"_s);
        VERIFY_STOPS(board.build(u"tensorflow"_s), "configure", "did not take CUDA");
        arrange(u"set_fault forget-TF_CUDA_COMPUTE_CAPABILITIES"_s);
        VERIFY_STOPS(board.resume(), "configure", "did not take CUDA for compute capability 5.3");

        arrange(u"set_fault compile"_s);
        VERIFY_STOPS(board.resume(), "compile", "Compiling core");
        const Outcome verbose = board.resume({.verbose = true});
        VERIFY_SUCCEEDS(verbose, "SUBCOMMAND");
        QVERIFY(verbose.log.contains("Compiling kernels") && !verbose.log.contains("Compiling core"));

        // A wheel that is meant for another GPU builds and imports, and only running something shows it.
        const QString capabilities = u"TF_CUDA_COMPUTE_CAPABILITIES"_s;
        const Outcome changed = board.resume({.changes = {{capabilities, u"7.2"_s}}, .install = true});
        VERIFY_STOPS(changed, "verify", "no kernel image");
        QVERIFY(!changed.stages.contains(u"bazel"_s));
        VERIFY_SUCCEEDS(board.resume({.changes = {{capabilities, u"53 72"_s}}, .install = true}),
                        "on /gpu:0");
    }

    void tensorflowStopsBeforeAndAfterTheCompile()
    {
        StandInBoard board(profileFacts(u"orin-nano-jp62"_s), u"tensorflow"_s);
        arrange(u"set_fault packaging"_s);
        VERIFY_STOPS(board.build(u"tensorflow"_s), "trial", "packaging would fail after the compile");
        arrange(u"set_fault nvcc"_s);
        VERIFY_STOPS(board.resume(), "trial", "cannot compile a tiny kernel for compute capability 8.7");
        arrange(u"set_fault other-gpu"_s);
        VERIFY_STOPS(board.resume(), "inspect", "for compute capability 3.5, and the form asks for 8.7");
    }

    void bazelMustMatchItsChecksumFile()
    {
        StandInBoard board(profileFacts(u"orin-nano-jp62"_s), u"libedgetpu"_s);
        arrange(u"serve_bazel 6.4.0; find $WEB -name bazel-6.4.0-linux-arm64 -exec truncate -s 9 {} +"_s);
        VERIFY_STOPS(board.build(u"libedgetpu"_s, {{u"BAZEL_VERSION"_s, u"6.4.0"_s}}), "bazel",
                     "checksum mismatch");
    }

    void oldTensorflowChain()
    {
        StandInBoard board(profileFacts(u"tx1-jp23"_s), u"tensorflow-0.11"_s);
        VERIFY_STOPS(board.build(u"tensorflow-0.11"_s, {{u"PYTHON_BIN_PATH"_s, u"/usr/local/bin/python"_s}}),
                     "archives", "eigen_archive, once at http://bitbucket");

        arrange(u"set_fault forget-TF_NEED_CUDA"_s);
        VERIFY_STOPS(board.resume({.changes = {{u"ARCHIVES"_s, StandInBoard::path(u"eigen.tar.gz"_s)}}}),
                     "configure", "did not take CUDA");
        arrange(u"set_fault compile"_s);
        VERIFY_STOPS(board.resume(), "compile", "Fetched eigen_archive re2 zlib_archive");
        const Outcome resumed = board.resume({.changes = {{u"JOBS"_s, u"1"_s}}, .verbose = true});
        VERIFY_SUCCEEDS(resumed, "--verbose_explanations");
        QCOMPARE(resumed.stages, QStringList({u"compile"_s, u"package"_s, u"inspect"_s}));
        QVERIFY(!resumed.log.contains("Compiling core"));
        QCOMPARE(board.pull(), QStringList{u"tensorflow-0.11.0-py2-none-linux_aarch64.whl"_s});

        arrange(u"set_fault no-learning"_s);
        VERIFY_STOPS(board.install(), "mnist", "did not learn");
        VERIFY_SUCCEEDS(board.install(), "Test error: 0.8%");
    }

    void realModulesBazelAndPatchelf()
    {
        for (const QString& program :
             {u"/usr/bin/bazel"_s, u"/usr/bin/patchelf"_s, u"/usr/share/modules"_s}) {
            if (!QFile::exists(program)) {
                QSKIP(qPrintable(program + u" is not installed"_s));
            }
        }
        Facts facts = profileFacts(u"plain-pc"_s);
        facts.computeCapability = u"6.1"_s;
        StandInBoard board(facts, u"tensorflow-modules"_s);
        // Both files are as Notepad saves them.
        const QString patch = StandInBoard::path(u"my patches/01 compiler.patch"_s);
        putFile(patch, "\xEF\xBB\xBF--- tensorflow/tools/pip_package/pywrap.c\r\n"
                       "+++ tensorflow/tools/pip_package/pywrap.c\r\n@@ -1,2 +1 @@\r\n"
                       "-#error \"no compiler in /usr/bin\"\r\n int site_answer(void);\r\n");
        const QString script = StandInBoard::path(u"after.sh"_s);
        putFile(script,
                "\xEF\xBB\xBF#!/bin/sh\r\ntest -d \"$BAZEL_OUTPUT_BASE\" && touch post-configured\r\n");
        const QString modules = u"gcc/4.9.0 cuda cudnn/v5 bazel/0.4.4 Python/2.7.11"_s;

        VERIFY_STOPS(
            board.build(u"tensorflow-modules"_s,
                        {{u"MODULES"_s, modules + u" java/9"_s},
                         {u"MODULE_FOLDER"_s, u"/usr/local/site/modules"_s},
                         {u"LD_LIBRARY_PATH"_s, u"/usr/local/site/gcc/lib64"_s},
                         {u"PYTHONUSERBASE"_s, u"/usr/local/site/tensorflow"_s},
                         {u"PATCHES"_s, StandInBoard::path(u"my patches"_s)},
                         {u"POST_CONFIGURE"_s, script},
                         {u"BAZEL_OPTIONS"_s, u"--genrule_strategy=standalone --linkopt '-lrt -lm'"_s},
                         {u"CLEAN"_s, u"yes"_s}}),
            "modules", "The module java/9 could not be loaded");
        const QString wide = StandInBoard::path(u"my patches/02 wide.patch"_s);
        putFile(wide, QByteArray("\xFF\xFE-\0-\0-\0", 8));
        VERIFY_STOPS(board.resume({.changes = {{u"MODULES"_s, modules}}}), "source",
                     "02 wide.patch is not UTF-8 text");
        QVERIFY(QFile::remove(wide));
        const Outcome built = board.resume({.changes = {{u"MODULES"_s, modules}}, .install = true});
        VERIFY_SUCCEEDS(built, "convolution on /gpu:0");
        VERIFY_CONTAINS(built.log, "Build completed successfully");

        // With no module loaded, the library finds the compiler's, and has kept its own path.
        VERIFY_SUCCEEDS(StandInBoard::shell(u"inspect_install"_s), "42\n/usr/local/site/gcc/lib64:/kept\n");
    }

    void reverbChecksItsTensorflowAndItsEdits()
    {
        StandInBoard board(profileFacts(u"orin-nx-jp51"_s), u"reverb"_s);
        VERIFY_STOPS(board.build(u"reverb"_s, {{u"RUN_TESTS"_s, u"1"_s}}), "python",
                     "Install TensorFlow 2.9 first");
        arrange(u"preinstall tensorflow 2.12.0 8.7; printf 2.12.0 >$STAND_IN/facts/tensorflow"_s);
        VERIFY_STOPS(board.resume(), "python", "has 2.12.0");
        VERIFY_SUCCEEDS(board.resume({.changes = {{u"TENSORFLOW_VERSION"_s, u"2.12.0"_s}}}), "1 test passes");

        arrange(u"set_up_release 0.11.0 another-checksum"_s);
        VERIFY_STOPS(board.build(u"reverb"_s, {{u"TENSORFLOW_VERSION"_s, u"2.12.0"_s}}), "source",
                     "cannot edit reverb/WORKSPACE");
    }

    void libedgetpuInstallsAndUndoes()
    {
        StandInBoard board(profileFacts(u"orin-nano-jp62"_s), u"libedgetpu"_s);
        const QString rules = u"/etc/udev/rules.d/99-edgetpu-accelerator.rules"_s;
        putFile(rules, "# the user's own\n");
        VERIFY_SUCCEEDS(board.build(u"libedgetpu"_s), "-DTHROTTLE_EDGE_TPU");
        QCOMPARE(board.pull(), QStringList({u"edgetpu.h"_s, u"edgetpu_c.h"_s, u"libedgetpu.so.1.0"_s}));
        arrange(u"set_fault unplugged"_s);
        VERIFY_STOPS(board.install(), "verify", "finds no Coral");
        VERIFY_SUCCEEDS(board.install(), "opened the Coral");

        VERIFY_SUCCEEDS(board.undo(u"udev"_s), "");
        VERIFY_SUCCEEDS(board.undo(u"install"_s), "");
        QCOMPARE(contentsOf(rules), "# the user's own\n");
        VERIFY_CONTAINS(contentsOf(u"/etc/group"_s), "edgetpu:x:64000:\n");
        QCOMPARE(
            StandInBoard::shell(u"find /usr/local/{lib,include} /etc/ld.so.conf.d -name '*edgetpu*'"_s).log,
            "");
    }

    void accelerateUsesTheCoralOnX86()
    {
        Facts facts = profileFacts(u"plain-pc"_s);
        facts.pythons += u"3.10"_s;
        StandInBoard board(facts, u"accelerate-tensorflow"_s);
        VERIFY_SUCCEEDS(board.build(u"accelerate-tensorflow"_s), "== libedgetpu");
        VERIFY_SUCCEEDS(board.install(), "All tests passed");
    }

    void aCpuOnlyConfigurationIsCaught_data()
    {
        QTest::addColumn<QByteArray>("complaint");
        QTest::newRow("pytorch") << QByteArray("CMake switched USE_CUDA off");
        QTest::newRow("onnxruntime") << QByteArray("CMake would build with onnxruntime_USE_CUDA=OFF");
    }

    void aCpuOnlyConfigurationIsCaught()
    {
        QFETCH(QByteArray, complaint);
        const QString recipe = QString::fromUtf8(QTest::currentDataTag());
        StandInBoard board(profileFacts(u"agx-xavier-jp51"_s), recipe);
        arrange(u"set_fault cuda-not-found"_s);
        VERIFY_STOPS(board.build(recipe, {{u"CUDA_ARCHITECTURES"_s, u"8.7"_s}}), "trial", complaint);
        arrange(u"set_fault compile"_s);
        VERIFY_STOPS(board.resume(), "compile", "Segmentation fault");
        const Outcome resumed = board.resume();
        VERIFY_SUCCEEDS(resumed, "has code for compute capability 8.7");
        QCOMPARE(resumed.log.count("Compiling "), 1);
    }
};

JETWRIGHT_STAND_IN_TEST_MAIN(RealRecipesTest)
#include "real_recipes_test.moc"
