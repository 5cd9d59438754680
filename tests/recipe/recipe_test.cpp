#include "tests/lab/random_data.h"
#include "tests/recipe/samples.h"
#include "tests/support/test_main.h"
#include "workers/recipe/catalogue.h"
#include "workers/recipe/condition.h"
#include "workers/recipe/form.h"
#include "workers/recipe/recipe_set.h"
#include "workers/recipe/script_export.h"
#include "workers/toml/toml.h"

#include <QDir>
#include <QJsonDocument>
#include <QStringEncoder>

using namespace jetwright;
using namespace jetwright::test;

namespace {

const QString smallest = QString::fromUtf8(contentsOf(sourcePath(u"tests/recipe/smallest.toml"_s)));
const QString versioned = QString::fromUtf8(contentsOf(sourcePath(u"tests/recipe/versioned.toml"_s)));

QStringList idsOf(const auto& items)
{
    QStringList ids;
    for (const auto& item : items) {
        ids += item.id;
    }
    return ids;
}

} // namespace

class RecipeTest : public QObject {
    Q_OBJECT

private slots:
    void plansTheSmallestRecipeHoweverItIsSaved()
    {
        const QString windows = QString(smallest).replace(u"\n"_s, u"\r\n"_s);
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        const QString path = QDir::homePath() + u"/example.toml"_s;
        for (const QByteArray& bytes :
             QByteArrayList{smallest.toUtf8(), "\xef\xbb\xbf" + windows.toUtf8(), utf16(windows)}) {
            putFile(path, bytes);
            const Result<Recipe> recipe = findRecipe(path);
            VERIFY_OK(recipe);
            const Result<Plan> plan = makePlan(*recipe, {}, {});
            VERIFY_OK(plan);
            QCOMPARE(plan->toJson()[u"variables"].toObject(), QJsonObject({{u"GREETING"_s, u"hello"_s}}));
            QCOMPARE(idsOf(plan->stages), QStringList{u"build"_s});
            QCOMPARE(plan->stages[0].run,
                     u"#!/bin/bash\nset -e -o pipefail\n\nmkdir -p dist && make wheel\n"_s);
            QCOMPARE(plan->stages[0].uses, QStringList{u"GREETING"_s});
            QCOMPARE(plan->artifacts, QStringList{u"dist/*.whl"_s});
        }
    }

    void refusesABadRecipe_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* text, int line, const char* words) {
            QTest::newRow(words) << QString::fromUtf8(text) << line << QString::fromUtf8(words);
        };
        row("artifcts = []", 4, "Did you mean \"artifacts\"?");
        row("artifacts = ['/tmp/*.whl']", 4, "below the build folder");
        row("summary = “x”", 4, "curly quotes");
        row("\n[[variable]]\nname = 'A'\ntype = 'swich'", 7, "Did you mean \"switch\"?");
        row("[[variable]]\nname = 'A B'", 5, "cannot be a variable's name");
        row("[[variable]]\nname = 'JW_BUILD'", 5, "reserved");
        row("[[variable]]\nname = 'A'\n[[variable]]\nname = 'A'", 6, "declared twice");
        row("[[variable]]\nname = 'A'\ntype = 'number'\ndefault = 'x'", 7, "default is not valid");
        row("[[variable]]\nname = 'A'\nwhen = 'cudda > 1'", 6, "Did you mean \"cuda\"?");
        row("[[variable]]\nname = 'A'\nwhen = 'cuda = 1'", 6, "cannot have = at");
        row("[[variable]]\nname = 'A'\ndefault = '${cuda|shrt}'", 6, "Did you mean \"short\"?");
        row("variable = [{name = 'A', when = 'B'}, {name = 'B', default = '${A}'}]", 4, "A > B > A");
        row("```", 4, "Remove the lines");
        row(QByteArray("artifacts = [" + QByteArray("'a',").repeated(501) + "]").constData(), 4,
            "more than 500");
        row("include = ['pyton']", 4, "Did you mean \"python\"?");
        row("[[stage]]\nid = 'x'", 4, "\"run\" is missing");
        row("[[stage]]\nid = '../x'\nrun = 'a'", 5, "cannot be an id");
        row("[[stage]]\nid = 'build'\nrun = 'a'", 7, "Two stages");
        row("[[stage]]\nuse = 'nothing'", 4, "No included file");
        row("[[stage]]\nid = 'x'\n[[stage.step]]\ndownlod = 'a'", 7, "Did you mean \"download\"?");
        row("[[stage]]\nid = 'x'\n[[stage.step]]\ndownload = 'a'\nto = 'b'\nsha256 = '12'", 9,
            "64 hexadecimal");
        row("[[stage]]\nid = 'x'\nfolder = '${arch}'\nrun = 'a'", 6, "hidden variable");
        row(QByteArray("a" + QByteArray(".a").repeated(100000) + " = 1").constData(), 4,
            "nested more than 16");
        row(QByteArray("[[check]]\nid = 'a'\nwhen = '" + QByteArray(999, '(') + "'").constData(), 6,
            "nested more than 32");
    }

    void refusesABadRecipe()
    {
        QFETCH(QString, text);
        QFETCH(int, line);
        QFETCH(QString, words);
        const Result<Plan> plan = planOf(text + anyStage);
        VERIFY_FAILS(plan, Cause::BadInput);
        VERIFY_CONTAINS(plan.error().text(), u"sample.toml, line %1:"_s.arg(line));
        VERIFY_CONTAINS(plan.error().text(), words);
    }

    void namesTheLineThatIsNoText()
    {
        const QString path = QDir::homePath() + u"/example.toml"_s;
        putFile(path, "\n# gr\xFCn\n" + smallest.toUtf8());
        VERIFY_FAILS(findRecipe(path), Cause::BadInput);
        VERIFY_CONTAINS(findRecipe(path).error().text(), u"example.toml, line 2: This is not UTF-8"_s);
    }

    void refusesAHugeOrNewerFile()
    {
        VERIFY_FAILS(parseToml(QString(maxTomlBytes + 1, u'\n'), u"a"_s), Cause::BadInput);
        VERIFY_CONTAINS(restoreRecipe(u"format = 2\nnovel = 1"_s, u"a"_s).error().text(),
                        u"newer Jetwright"_s);
    }

    void judgesConditions()
    {
        const Scope scope{
            {u"v"_s, u"2.4.1"_s}, {u"py"_s, u"3.10.2"_s}, {u"off"_s, u"0"_s}, {u"gccs"_s, u"4.8,7"_s}};
        const QList<std::pair<QString, bool>> table{{u"v == 2.4 and v <= 2.4 and v >= 2.4.1"_s, true},
                                                    {u"v > 2.4 or v < 2.4 or v != 2"_s, false},
                                                    {u"py > 3.9 and py in [3.8, '3.10']"_s, true},
                                                    {u"py == 3.1"_s, false},
                                                    {u"gone != 1 or gone < 1 or gone or off"_s, false},
                                                    {u"not gone and not (off or v < 2)"_s, true},
                                                    {u"v or v and off"_s, true},
                                                    {u"gccs contains 8"_s, false},
                                                    {u"gccs contains 7"_s, true}};
        for (const auto& [text, expected] : table) {
            const Result<Condition> condition = Condition::parse(text);
            VERIFY_OK(condition);
            QVERIFY2(condition->holds(scope) == expected, qPrintable(text));
        }
    }

    void sizesTheJobsByWhetherTheGovernorIsOn()
    {
        const auto planWith = [](const Answers& answers) {
            return *planOf(u"[[require]]\nmemory_per_job_mb = 1500\n"_s + anyStage, answers);
        };
        const Plan governed = planWith({});
        QCOMPARE(governed.value(u"MEMORY_GOVERNOR"_s), u"1"_s);
        QCOMPARE(governed.value(u"JOBS"_s), u"4"_s);
        QCOMPARE(governed.value(u"GOVERNOR_RESERVE_MB"_s), u"3000"_s);
        QVERIFY(governed.findings.isEmpty());

        const Plan alone = planWith({{u"MEMORY_GOVERNOR"_s, u"off"_s}});
        QCOMPARE(alone.value(u"JOBS"_s), u"2"_s);
        QCOMPARE(alone.value(u"GOVERNOR_RESERVE_MB"_s), QString());
        QVERIFY(alone.findings.isEmpty());
        const Plan crowded = planWith({{u"MEMORY_GOVERNOR"_s, u"0"_s}, {u"JOBS"_s, u"3"_s}});
        QCOMPARE(idsOf(crowded.findings), QStringList{u"too-many-jobs"_s});
    }

    void takesDefaultsFromTheBoard()
    {
        const Result<Plan> plan = planOf(versioned);
        VERIFY_OK(plan);
        QCOMPARE(plan->value(u"VERSION"_s), u"1.15.5"_s);
        QCOMPARE(plan->value(u"TOOL"_s), u"old-102"_s);
        QCOMPARE(plan->value(u"CUDAARCHS"_s), u"53"_s);
        QCOMPARE(plan->value(u"JOBS"_s), u"4"_s);
        QCOMPARE(plan->requirements.packages, QStringList({u"git"_s, u"python3.6-dev"_s}));
        QCOMPARE(plan->requirements.versions.value(0).max, u"8"_s);
        QCOMPARE(plan->requirements.urls, QStringList{u"https://example.org/1.15.5.tgz"_s});
        QCOMPARE(idsOf(plan->findings), QStringList({u"slow"_s, u"unpinned-downloads"_s}));
        QCOMPARE(idsOf(plan->stages), QStringList({u"packages"_s, u"fetch"_s, u"build"_s}));
        QVERIFY(plan->stages[0].asRoot && !plan->stages[0].undo.isEmpty());
        QCOMPARE(plan->stages[1].uses, QStringList{u"VERSION"_s});
        QVERIFY(plan->stages[2].uses.contains(u"TOOL"_s) && !plan->stages[2].uses.contains(u"JOBS"_s));
        QVERIFY(plan->stages[1].run.contains(u"jw_transfer() {") &&
                !plan->stages[1].run.contains(u"jw_edit()"));
        QCOMPARE(Plan::fromJson(plan->toJson()).toJson(), plan->toJson());

        Facts ready = nanoFacts();
        ready.packages = QStringList{u"git"_s, u"python3.8-dev"_s};
        ready.python = u"3.8.10"_s;
        const Result<Plan> newer = planOf(versioned, {}, ready);
        VERIFY_OK(newer);
        QCOMPARE(newer->value(u"TOOL"_s), u"3.10"_s);
        QCOMPARE(idsOf(newer->stages), QStringList({u"fetch"_s, u"build"_s}));
        QVERIFY(!newer->prebuilt);
    }

    void blocksWhatCannotWorkOnTheBoard()
    {
        const Result<Plan> unfit = planOf(versioned, {{u"VERSION"_s, u"2.1"_s}});
        VERIFY_OK(unfit);
        const Finding finding = unfit->findings.value(1);
        QVERIFY(finding.blocker);
        QCOMPARE(finding.reason, u"Not 3.6.9."_s);
        const Result<Plan> missing = planOf(versioned, {{u"USE_CUDA"_s, u"on"_s}}, {});
        VERIFY_OK(missing);
        QCOMPARE(missing->findings.value(0).id, u"value-CUDA_ARCHITECTURES"_s);
    }

    void installsAPrebuiltWheelInstead()
    {
        const Result<Plan> plan = planOf(versioned, {{u"USE_PREBUILT"_s, u"yes"_s}});
        VERIFY_OK(plan);
        QVERIFY(plan->prebuilt && plan->prebuilt->chosen);
        QCOMPARE(idsOf(plan->stages), QStringList({u"packages"_s, u"prebuilt"_s, u"install"_s}));
        QCOMPARE(plan->value(u"PREBUILT_FILE"_s), u"a-1+nv-cp36-none-any.whl"_s);
        QCOMPARE(plan->requirements.memoryMb, 0);
    }

    void neverBuildsInPlaceOfAPrebuiltWheel()
    {
        const auto isBlocked = [](const Result<Plan>& plan) {
            return plan && !plan->prebuilt && std::ranges::any_of(plan->findings, [](const Finding& found) {
                       return found.blocker && found.id == u"value-USE_PREBUILT";
                   });
        };
        const Answers asked{{u"USE_PREBUILT"_s, u"1"_s}};
        QVERIFY(isBlocked(
            planOf(versioned, {{u"USE_PREBUILT"_s, u"1"_s}, {u"PYTHON"_s, u"/opt/bin/python3.12"_s}})));
        QVERIFY(isBlocked(planOf(u"stage = [{ id = 'a', run = 'make' }]"_s, asked)));
        for (const QString& tags : {u"cp38-cp38-linux_aarch64"_s, u"cp36-cp36m-linux_x86_64"_s}) {
            QVERIFY(isBlocked(
                planOf(u"stage = [{ id = 'a', run = 'make' }]\n"
                       "prebuilt = [{ title = 'A', url = 'https://example.org/a-1-%1.whl' }]"_s.arg(tags),
                       asked)));
        }
    }

    void keepsValuesOutOfScriptsAndSecretsOutOfSight()
    {
        const Result<Plan> plan = planOf(versioned, {{u"LOGIN"_s, u"hunter2"_s},
                                                     {u"HF_TOKEN"_s, u"hunter3"_s},
                                                     {u"MIRROR"_s, u"https://me:hunter4@example.org"_s},
                                                     {u"KEY_FILE"_s, u"/marker"_s}});
        VERIFY_OK(plan);
        QCOMPARE(plan->value(u"ADDRESS"_s), u"https://example.org/hunter2"_s);
        QCOMPARE(plan->uploads.value(0).hostPath, u"/marker"_s);
        QVERIFY(!QJsonDocument(plan->withoutSecrets().toJson()).toJson().contains("hunter"));
        QVERIFY(!exportScript(*plan).contains("hunter"));
        for (const PlannedStage& stage : plan->stages) {
            QVERIFY(!stage.run.contains(u"marker") && !stage.run.contains(u"1.15.5"));
        }
    }

    void describesTheForm()
    {
        const Result<Recipe> recipe = findRecipe(u"hello-wheel"_s);
        VERIFY_OK(recipe);
        const QString name = u"CUDA_ARCHITECTURES"_s;
        const auto fieldFor = [&](const Answers& answers) {
            const Form form = makeForm(*recipe, nanoFacts(), answers);
            return *std::ranges::find(form.fields, name, &Field::name);
        };
        QVERIFY(fieldFor({}).visible && !fieldFor({}).answered);
        const Field wrong = fieldFor({{name, u"fast"_s}});
        QCOMPARE(wrong.value, u"fast"_s);
        QCOMPARE(wrong.defaultValue, u"5.3"_s);
        VERIFY_CONTAINS(wrong.error, u"not a compute capability"_s);
        const Field off = fieldFor({{name, u"fast"_s}, {u"USE_CUDA"_s, u"0"_s}});
        QVERIFY(!off.visible && off.error.isEmpty());
        const Form extra = makeForm(*recipe, nanoFacts(), {{u"GRETING"_s, u"x"_s}});
        VERIFY_CONTAINS(extra.extras.value(0).warning, u"GREETING"_s);
        QVERIFY(!extra.hasErrors());
        QVERIFY(makeForm(*recipe, nanoFacts(), {{u"A;B"_s, u"x"_s}}).hasErrors());
    }

    void usersAddAndReplaceRecipes()
    {
        VERIFY_CONTAINS(findRecipe(u"helo-wheel"_s).error().text(), u"Did you mean \"hello-wheel\"?"_s);
        QVERIFY(!needsApproval(*findRecipe(u"hello-wheel"_s)));
        const QString folder = userRecipeFolder();
        putFile(folder + u"/mine.toml"_s,
                "format = 1\nid = 'hello-wheel'\ntitle = 'Mine'\ninclude = 'part'\n[[stage]]\nuse = 'x'");
        putFile(folder + u"/shared/part.toml"_s, "format = 1\n[[stage]]\nid = 'x'\nrun = 'echo one'");
        putFile(folder + u"/broken.toml"_s, "format = ");
        const Catalogue catalogue = loadCatalogue();
        QCOMPARE(RecipeSet{catalogue.recipes}.find(u"hello-wheel"_s)->title, u"Mine"_s);
        QCOMPARE(catalogue.problems.size(), 1);
        VERIFY_CONTAINS(findRecipe(u"broken"_s).error().text(), u"broken.toml, line 1"_s);

        const Result<Recipe> mine = findRecipe(u"hello-wheel"_s);
        VERIFY_OK(mine);
        QVERIFY(needsApproval(*mine));
        VERIFY_OK(approveRecipe(*mine));
        QVERIFY(!needsApproval(*findRecipe(u"hello-wheel"_s)));
        putFile(folder + u"/shared/part.toml"_s, "format = 1\n[[stage]]\nid = 'x'\nrun = 'echo two'");
        QVERIFY(needsApproval(*findRecipe(u"hello-wheel"_s)));

        QVERIFY(QDir(folder).removeRecursively());
        const Result<Recipe> restored = restoreRecipe(mine->storedText, mine->path);
        VERIFY_OK(restored);
        VERIFY_CONTAINS(makePlan(*restored, {}, {})->stages.value(0).run, u"echo one"_s);
    }

    void aMutatedRecipeIsPlannedOrRefusedWithItsLine()
    {
        QRandomGenerator random = seededRandom();
        const QByteArray original = recipeWith(versioned).toUtf8();
        for (int round = 0; round < 600; ++round) {
            const QByteArray text =
                mutated(random, original, round % 2 == 0 ? QByteArray("${}|()[]'\"=<.,\n a1") : QByteArray());
            const Result<Recipe> recipe = restoreRecipe(QString::fromUtf8(text), u"m.toml"_s);
            const Result<Plan> plan = recipe ? makePlan(*recipe, nanoFacts(), {}) : recipe.error();
            QVERIFY2(plan ? Plan::fromJson(plan->toJson()).toJson() == plan->toJson()
                          : plan.error().message.startsWith(u"m.toml, line "),
                     text.constData());
        }
    }
};

JETWRIGHT_TEST_MAIN(RecipeTest)
#include "recipe_test.moc"
