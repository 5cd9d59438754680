#include "tests/lab/random_data.h"
#include "tests/recipe/samples.h"
#include "tests/support/test_main.h"
#include "workers/core/paths.h"
#include "workers/core/shell.h"
#include "workers/recipe/answers.h"
#include "workers/recipe/presets.h"
#include "workers/recipe/script_export.h"
#include "workers/recipe/values.h"

#include <QDir>
#include <QProcess>

#include <future>

using namespace jetwright;
using namespace jetwright::test;

namespace {

const QString typed = uR"(variable = [
  { name = "SWITCH", type = "switch" },
  { name = "CAPS", type = "capabilities", default = 5.3 },
  { name = "NUMBER", type = "number", default = 1, min = 1, max = 9 },
  { name = "VERSION", type = "version", max = 2.4 },
  { name = "FOLDER", type = "path" },
  { name = "CHOICE", type = "choice", choices = ["Release", "1.15.5"] },
  { name = "RELEASE", type = "choice", choices = ["2.4.1"], allow_other = true, pattern = "[0-9]+[.][0-9]+[.][0-9]+" },
  { name = "WORD", pattern = "[a-z]+" },
  { name = "PATCHES", type = "upload" },
  { name = "LOGIN", type = "secret" },
]
[[stage]]
id = "build"
run = 'echo "$WORDS"'
)"_s;

const QByteArray makefile = "# It's a comment with A=1\n"
                            "SOFT = /opt/soft\n"
                            "build:   \n"
                            "\tcd $(SOFT) && $(PATCH) -p 0 -i $(INST)/a.patch   \n"
                            "\tcd $(SOFT) && $(LOAD) gcc/4.9 && \\    \n"
                            "\tLIB=$(SOFT)/lib64/ \\     \n"
                            "\tOPT=\"-march=native -O2\" \\\n"
                            "\tCAPS=3.5,3.7 \\\n"
                            "\t./configure\n"
                            "\tLIB=$(SOFT)/lib64/ bazel build --config=cuda --linkopt '-lrt X=1'\n"
                            "\tBASE=$(EXE) $(LOAD) python && pip install a\n";

QString flattened(const Answers& answers)
{
    QStringList pairs;
    for (auto answer = answers.begin(); answer != answers.end(); ++answer) {
        pairs += answer.key() + u'=' + answer.value();
    }
    return pairs.join(u'|');
}

Recipe typedRecipe()
{
    return *restoreRecipe(recipeWith(typed), u"typed.toml"_s);
}

} // namespace

class AnswersTest : public QObject {
    Q_OBJECT

private slots:
    void normalisesValues()
    {
        // An empty third part means that the value is refused.
        const QStringList table = uR"(SWITCH|Yes|1
SWITCH| off |0
SWITCH|maybe|
SWITCH||
CAPS|5.3,6.2|5.3,6.2
CAPS|5.3;6.2|5.3,6.2
CAPS|53 62|5.3,6.2
CAPS|sm_87|8.7
CAPS|"compute_72, SM_110, 7.2+PTX"|7.2,11.0
CAPS|5,3|
CAPS|;|
CAPS|8.7.1|
NUMBER| 07|7
NUMBER|10|
NUMBER|1.5|
VERSION|v2.4.1|2.4.1
VERSION|2.3.0rc1|2.3.0rc1
VERSION|2.10|
VERSION|2.4; ls|
FOLDER|~/my sdk|/home/jet/my sdk
CHOICE|release|Release
CHOICE|1.15|1.15.5
CHOICE|1.1|
CHOICE|v1.15.5|1.15.5
RELEASE|2.4|2.4.1
RELEASE|r2.4|2.4.1
RELEASE|v2.9.0|2.9.0
RELEASE|2.9|
WORD|abc|abc
WORD|abc1|)"_s.split(u'\n');
        const Recipe recipe = typedRecipe();
        for (const QString& row : table) {
            const QStringList parts = row.split(u'|');
            const Result<Plan> plan = makePlan(recipe, nanoFacts(), {{parts[0], parts[1]}});
            QVERIFY2(plan ? !parts[2].isEmpty() && plan->value(parts[0]) == parts[2]
                          : parts[2].isEmpty() && plan.error().message.startsWith(parts[0]),
                     qPrintable(row));
        }
        VERIFY_FAILS(makePlan(recipe, {}, {{u"EXTRA"_s, QString(70000, u'x')}}), Cause::BadInput);
    }

    void tellsANearMissFromAnExtraVariable()
    {
        const Recipe recipe = typedRecipe();
        for (const QString& setting : {u"VERSON=1"_s, u"version=1"_s}) {
            VERIFY_CONTAINS(applySettings({{recipe}, {recipe.id}}, {}, {setting}).error().text(),
                            u"Did you mean VERSION?"_s);
        }
        for (const QString& setting :
             {u"VERSION"_s, u"=1"_s, u"MY-NAME=1"_s, u"JW_BUILD=/"_s, u"PATCHES=/no/such"_s}) {
            VERIFY_FAILS(applySettings({{recipe}, {recipe.id}}, {}, {setting}), Cause::BadInput);
        }
        const Result<Answers> answers =
            applySettings({{recipe}, {recipe.id}}, {{u"WORD"_s, u"a"_s}},
                          {u"+VERSON=1"_s, u"CFLAGS=-Da=b"_s, u"WORDS="_s, u"WORD = b"_s});
        VERIFY_OK(answers);
        QCOMPARE(flattened(*answers), u"CFLAGS=-Da=b|VERSON=1|WORD=b|WORDS="_s);
        QCOMPARE(applySettings({{recipe}, {recipe.id}}, {}, {u"PATCHES=~/"_s})->value(u"PATCHES"_s),
                 QDir::homePath());
    }

    void imports_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("values");
        const auto row = [](const char* name, const QByteArray& text, const char* values) {
            QTest::newRow(name) << text << QString::fromUtf8(values);
        };
        row("exports", "export A=1 B='x y'; export C=\"a\\\"b\\$\"\n", "A=1|B=x y|C=a\"b$");
        row("windows",
            "\xef\xbb\xbf"
            "A=1\r\nB=\"x\" \\\r\n C=3\r\n",
            "A=1|B=x|C=3");
        row("dotenv", "A=hello world # why\nB = 'q'\nC=\nD=it's\nE=a#b\nF= spaced\n",
            "A=hello world|B=q|C=|D=it's|E=a#b|F=spaced");
        row("capabilities", "A=5.3;6.2\nB=53 62\nC=5.3; 6.2\nexport D=53 62",
            "A=5.3;6.2|B=53 62|C=5.3; 6.2|D=53 62");
        row("flags", "A=-DX=1 -DY=\"a b\"\nB=http://h/?a=1&b=2", "A=-DX=1 -DY=\"a b\"|B=http://h/?a=1&b=2");
        row("backslashes", "A=a\\ b\nB='c\\d'\nC=e\\\nf", "A=a b|B=c\\d|C=ef");
        row("lines", "A=\"one\ntwo\"\nB=“curly one”", "A=one\ntwo|B=curly one");
        row("commands", "A=$(touch a b)\nB=`id`\nC=1; rm x\necho D=1\nmake -j4 E=1", "C=1|E=1");
        row("a command after a value", "A=libjpeg-dev cmake\nB=1 git pull", "A=libjpeg-dev|B=1");
        row("unknown parts", "A=$HOME/a\nB=$(which b)\nC=$B\nD=$!\nE=\"$E\"\nF=${G%.*}\nH=$(a\nI=1)\nJ=5$",
            "J=5$");
        row("defaults", "A=${A:-1}\nB=${B-`id`}\nC=\"${A:-2}${X:=\"$A 3\"}\"\nD=${B:-4}\nE=${HOME:-/e}",
            "A=1|C=11 3");
        row("branches", "A=0\nif x; then\n A=1\nelif y; then B=1; else\n export C=1\nfi\nD=$A\nE=1", "E=1");
        row("tight branches", "if x;then A=1;fi;B=2\nfor i in 1; do C=1; done\nD=4", "B=2|D=4");
        row("case", "A=0\ncase $(chip) in\n 33 ) A=5.3 ;;\n *)\n B=1;;\nesac\nC=${A} \\\nD=1 ./configure",
            "D=1");
        row("functions", "f() {\n A=1\n}\nfunction g\n{\n B=1\n}\nh(){ C=1; }\nD=1", "D=1");
        row("lists",
            "a || export A=0\n[ -d b ] && B=1 make\nc &&\n C=1\ncd d && export D=1\ne && E=1 make\nF=1",
            "D=1|E=1|F=1");
        row("here-document", "cat >a <<'EOF'\nA=1\nEOF\nB=2", "B=2");
        row("prose", "if you have a Nano, use\nA=5.3\nfor an Orin, do this\nB=8.7", "A=5.3|B=8.7");
        row("dockerfile", "FROM a:1\nARG A=7.2,8.7\nENV B 1\nENV C=${A} \\\n  D=\"-O2\"\nRUN E=1 ./configure",
            "A=7.2,8.7|B=1|C=7.2,8.7|D=-O2|E=1");
        row("bazelrc",
            "build --action_env A=\"7.2,8.7\"\nbuild:cuda --repo_env=B=1 --copt=C=1\nbuild:rocm --action_env "
            "D=1",
            "A=7.2,8.7|B=1");
        row("references", "A=/a\nB=${A}/b:$A\nC='$A'\nL=/l:$L\nM=/m${M:+:${M}}",
            "A=/a|B=/a/b:/a|C=$A|L=/l|M=/m");
        row("make", "A := 1\nA ?= 2\nA += 3 \\\n  4\nifeq ($(A), 1)\nB=1\nendif\nC ?= 5", "A=1 3 4|C=5");
        row("makefile", makefile, "CAPS=3.5,3.7|LIB=/opt/soft/lib64/|OPT=-march=native -O2|SOFT=/opt/soft");
        row("comments alone", "# nothing\n\n", "");
    }

    void imports()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, values);
        const QString path = QDir::homePath() + u"/values.env"_s;
        putFile(path, text);
        for (const auto& imported :
             {importValuesFromFile(path), importValues(QString::fromUtf8(text), path)}) {
            VERIFY_OK(imported);
            QCOMPARE(flattened(imported->values), values);
        }
    }

    void explainsWhatItCannotImport()
    {
        const auto problem = [](const QString& text) {
            const Result<ImportedValues> imported = importValues(text, u"x.env"_s);
            return imported ? imported->notes.join(u'\n') : imported.error().text();
        };
        VERIFY_CONTAINS(problem(QString::fromUtf8(makefile)),
                        u"Line 11: BASE was skipped, because it needs $(EXE)"_s);
        VERIFY_CONTAINS(problem(u"A=1\nB=\"open\nC=2"_s), u"x.env, line 2: The quote"_s);
        VERIFY_CONTAINS(problem(u"a || A=1"_s), u"Line 1: A was skipped"_s);
        VERIFY_CONTAINS(problem(u"A=libjpeg-dev cmake"_s), u"put both in quotes"_s);
        VERIFY_CONTAINS(problem(u"A=$(date"_s), u"never closed"_s);
        VERIFY_CONTAINS(problem(u"A="_s + u"${A:-"_s.repeated(100000)), u"never closed"_s);
        VERIFY_CONTAINS(problem(u"just words"_s), u"No values"_s);
        VERIFY_CONTAINS(problem(QString(maxImportBytes + 1, u'\n')), u"larger than the limit"_s);
        VERIFY_CONTAINS(problem(u"A=x\n"_s + u"A=$A$A\n"_s.repeated(60)), u"64 KB"_s);
    }

    void namesTheLineThatIsNoText()
    {
        const QString path = QDir::homePath() + u"/values.env"_s;
        putFile(path, "A=1\nB=gr\xFCn\n");
        VERIFY_FAILS(importValuesFromFile(path), Cause::BadInput);
        VERIFY_CONTAINS(importValuesFromFile(path).error().text(),
                        u"values.env, line 2: This is not UTF-8"_s);
    }

    void importsWhateverTheShellWouldExport()
    {
        QRandomGenerator random = seededRandom();
        for (int round = 0; round < 500; ++round) {
            const QString value = QString::fromLatin1(mutated(random, "a 'b' $c", " \t\n\\\"'$`#;&|=(){}a1"));
            const QString text = QString::fromUtf8(shellExports({{u"A"_s, value}, {u"B"_s, u"2"_s}}));
            const Result<ImportedValues> imported = importValues(text, u"x"_s);
            QVERIFY2(imported && imported->values == Answers({{u"A"_s, value}, {u"B"_s, u"2"_s}}),
                     qPrintable(text));

            const QByteArray damaged =
                mutated(random, makefile, round % 2 == 0 ? QByteArray("\\\"'$()\n=;") : QByteArray());
            const Result<ImportedValues> any = importValues(QString::fromUtf8(damaged), u"x"_s);
            QVERIFY2(any ? std::ranges::all_of(any->values.keys(), isShellName)
                         : any.error().cause == Cause::BadInput,
                     damaged.constData());
        }
    }

    void knowsSecretsByNameAndByShape_data()
    {
        QTest::addColumn<bool>("secret");
        for (const char* setting :
             {"ftp_proxy=bob:hunter2@proxy:3128", "ALL_PROXY=socks5://bob:a/b#c@proxy", "SSHPASS=hunter2",
              "MYSQL_PWD=1234", "FROM=https://example.org/a?v=2&token=abc123",
              "FROM=ghp_0123456789abcdefghij", "OPTIONS=-H 'Authorization: Bearer abc.def-123'",
              "HF_TOKEN=abc"}) {
            QTest::newRow(setting) << true;
        }
        for (const char* setting :
             {"PAD_TOKEN=0", "EOS_TOKEN=50256", "BOS_TOKEN=<s>",
              "OPTIONS=-DUSE_TOKEN=ON -DSSH_KEY=/etc/ssh/key", "http_proxy=http://proxy:3128",
              "FROM=ssh://git@example.org/a.git", "TOKENIZERS_PARALLELISM=maybe"}) {
            QTest::newRow(setting) << false;
        }
    }

    void knowsSecretsByNameAndByShape()
    {
        QFETCH(bool, secret);
        const QString setting = QString::fromUtf8(QTest::currentDataTag());
        const QString value = setting.section(u'=', 1);
        const Answers answers{{setting.section(u'=', 0, 0), value}};
        QCOMPARE(withoutSecrets({{typedRecipe()}}, answers).isEmpty(), secret);
        const Result<Plan> plan = makePlan(typedRecipe(), {}, answers);
        VERIFY_OK(plan);
        QCOMPARE(exportScript(*plan).contains(shellExports({{answers.firstKey(), value}})), !secret);
    }

    void noNameMakesBashRunItsValue()
    {
        const QTemporaryDir folder;
        QProcess bash;
        bash.setWorkingDirectory(folder.path());
        bash.start(u"bash"_s, {u"-c"_s, u"compgen -v"_s});
        QVERIFY(bash.waitForFinished());
        QByteArray script;
        for (const QString& name : QString::fromUtf8(bash.readAll() + "BASH_ENV\nENV").split(u'\n')) {
            if (nameProblem(name).isEmpty()) {
                script +=
                    "(" + shellExports({{name, u"a[$(: >%1)]"_s.arg(name)}}) + "/bin/bash -exc ': $((1))')\n";
            }
        }
        QVERIFY(script.contains("export PATH="));
        bash.start(u"bash"_s, {u"-c"_s, QString::fromUtf8(script)});
        QVERIFY(bash.waitForFinished());
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList());
    }

    void presetsSavedAtOnceAreAllKept()
    {
        const Recipe recipe = typedRecipe();
        std::vector<std::future<Status>> saves;
        saves.reserve(8);
        for (int index = 0; index < 8; ++index) {
            saves.push_back(std::async(std::launch::async, [&recipe, index] {
                return savePreset(recipe, QString::number(index), {});
            }));
        }
        saves.clear();
        QCOMPARE(presetNames(recipe)->size(), 8);
        QVERIFY(QFile::remove(configFolder() + u"/presets/sample.json"_s));
    }

    void keepsPresetsWithoutSecrets()
    {
        const Recipe recipe = typedRecipe();
        const QString name = u"../My Nano"_s;
        VERIFY_OK(
            savePreset(recipe, name, {{u"CAPS"_s, u"53"_s}, {u"LOGIN"_s, u"x"_s}, {u"GH_TOKEN"_s, u"y"_s}}));
        VERIFY_OK(savePreset(recipe, u"other"_s, {}));
        QCOMPARE(flattened(*loadPreset(recipe, name)), u"CAPS=53"_s);
        VERIFY_CONTAINS(loadPreset(recipe, u"othr"_s).error().text(), u"Did you mean \"other\"?"_s);
        VERIFY_OK(removePreset(recipe, name));
        QCOMPARE(*presetNames(recipe), QStringList{u"other"_s});

        const QString path = configFolder() + u"/presets/sample.json"_s;
        putFile(path, "{\"format\": 2}");
        QVERIFY(!savePreset(recipe, name, {}));
        QCOMPARE(contentsOf(path), "{\"format\": 2}");
    }
};

JETWRIGHT_TEST_MAIN(AnswersTest)
#include "answers_test.moc"
