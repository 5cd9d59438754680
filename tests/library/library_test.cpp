// The library's store, and its rules for fit, matching and installing, on made-up builds.

#include "tests/support/test_main.h"
#include "workers/core/files.h"
#include "workers/core/sha256.h"
#include "workers/job/kept_results.h"
#include "workers/library/export.h"
#include "workers/library/fit.h"
#include "workers/library/matching.h"
#include "workers/library/package_index.h"
#include "workers/recipe/catalogue.h"
#include "workers/recipe/planner.h"
#include "workers/session/library_install.h"
#include "workers/wheel/wheel_format.h"

#include <atomic>
#include <thread>

using namespace jetwright;

namespace {

Facts orin()
{
    return {.glibc = u"2.35"_s,
            .arch = u"aarch64"_s,
            .soc = u"tegra234"_s,
            .computeCapability = u"8.7"_s,
            .jetpack = u"6.0"_s,
            .cuda = u"12.2.140"_s,
            .cudaHome = u"/usr/local/cuda"_s,
            .cudnn = u"8.9.4"_s,
            .python = u"3.10.12"_s,
            .pythonPath = u"/usr/bin/python3"_s,
            .cores = 6};
}

Facts orinWith(QString Facts::* fact, const QString& value)
{
    Facts facts = orin();
    facts.*fact = value;
    return facts;
}

const char* const ownRecipe = R"(format = 1
id = 'own'
title = 'Own'
artifacts = ['out.bin']
variable = [{ name = 'FLAVOUR', default = 'plain' }, { name = 'FROM' }, { name = 'API_TOKEN' },
            { name = 'PATCH', type = 'upload' }, { name = 'CHATTY', type = 'switch', affects_result = false }]
stage = [{ id = 'build', run = 'make -j$JOBS' }]
)";

/// A library in a folder of its own, filled as a pull would fill it.
class Shelf {
public:
    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }
    [[nodiscard]] Library library() const { return Library(m_folder.path()); }

    Result<LibraryEntry> keep(const QString& jobId, const Recipe& recipe, const Answers& answers = {},
                              const QByteArray& contents = "contents",
                              const QString& name = u"out.bin"_s) const
    {
        const Result<Plan> plan = makePlan(recipe, orin(), answers);
        JW_TRY(plan);
        const Job job{{.id = jobId,
                       .created = QDateTime::currentDateTime().addMSecs(1),
                       .board = {u"SHA256:first"_s, u"ada"_s, u"ada@orin"_s},
                       .facts = orin(),
                       .plan = *plan,
                       .recipeText = recipe.storedText,
                       .recipePath = recipe.path,
                       .answers = answers},
                      {.state = JobState::Succeeded,
                       .artifacts = {{u"dist/"_s + name, contents.size(), Sha256::of(contents)}}},
                      path(u"mirror"_s)};
        const QString fetched = path(jobId + u'/' + name);
        test::putFile(fetched, contents);
        JW_TRY(keepResults(library(), job, {fetched}, {}));
        QFile::remove(fetched);
        return library().load(entryIdsOf(job).value(0));
    }

    [[nodiscard]] QString entryFile(const LibraryEntry& entry) const
    {
        return path(u"library/entries/%1.json"_s.arg(entry.id));
    }

private:
    QTemporaryDir m_folder;
};

Recipe own(const QByteArray& more = {})
{
    return *restoreRecipe(QString::fromUtf8(ownRecipe + more), u"own.toml"_s);
}

LibraryEntry wheelEntry(const QString& tags)
{
    return {.facts = orin(),
            .usesCuda = true,
            .usesCudnn = true,
            .capabilities = {u"7.2"_s, u"8.7"_s},
            .files = {{u"dist/a-1-%1.whl"_s.arg(tags)}}};
}

QString refusal(const LibraryEntry& entry, const Facts& board)
{
    const Result<EntryFit> fit = checkFit(entry, board);
    return fit ? u"fits"_s : fit.error().text();
}

QString stageIds(const JobRecord& record)
{
    QStringList ids;
    for (const PlannedStage& stage : record.stages()) {
        ids += stage.id;
    }
    return ids.join(u' ');
}

} // namespace

class LibraryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void storesIdenticalFilesOnceAndFreesThemWithTheLastEntry()
    {
        const Shelf shelf;
        const Library library = shelf.library();
        const auto first = shelf.keep(u"own-1"_s, own());
        const auto second = shelf.keep(u"own-2"_s, own(), {}, "contents", u"renamed.bin"_s);
        VERIFY_OK(first);
        VERIFY_OK(second);
        VERIFY_OK(shelf.keep(u"own-1"_s, own()));
        QCOMPARE(library.list().entries.size(), 2);
        QCOMPARE(library.list().bytes, 8);
        VERIFY_FAILS(library.findId(u"own"_s), Cause::BadInput);
        QCOMPARE(*library.findId(u"OWN-2"_s), second->id);

        VERIFY_OK(library.remove(first->id, {}));
        VERIFY_OK(library.verify(*second, {}));
        VERIFY_OK(library.remove(second->id, {}));
        QCOMPARE(library.list().bytes, 0);
        VERIFY_FAILS(library.remove(second->id, {}), Cause::NotFound);
    }

    void reportsUnreadableEntriesAndLeavesThemAlone()
    {
        const Shelf shelf;
        const Library library = shelf.library();
        const auto newer = shelf.keep(u"own-1"_s, own());
        const auto torn = shelf.keep(u"own-2"_s, own(), {}, "other");
        const auto sound = shelf.keep(u"own-3"_s, own());
        const QByteArray newerText =
            test::contentsOf(shelf.entryFile(*newer)).replace("\"format\": 1,", "\"format\": 2,");
        test::putFile(shelf.entryFile(*newer), newerText);
        test::putFile(shelf.entryFile(*torn), "{\"form");

        QCOMPARE(library.list().entries.size(), 1);
        VERIFY_CONTAINS(library.list().unreadable.value(0).error.message, u"newer Jetwright"_s);
        VERIFY_CONTAINS(library.list().unreadable.value(1).error.message, u"is damaged"_s);
        QVERIFY(!shelf.keep(u"own-1"_s, own()));
        QVERIFY(!library.remove(newer->id, {}));
        VERIFY_OK(library.remove(sound->id, {}));
        QCOMPARE(test::contentsOf(shelf.entryFile(*newer)), newerText);
        VERIFY_OK(library.verify(*newer, {}));
        VERIFY_OK(library.verify(*torn, {}));
        VERIFY_OK(library.remove(torn->id, {}));
        QCOMPARE(library.list().unreadable.size(), 1);
    }

    void findsAChangedFileAndRepairsItOnTheNextPull()
    {
        const Shelf shelf;
        const Library library = shelf.library();
        const auto entry = shelf.keep(u"own-1"_s, own());
        QFile::remove(library.pathOf(entry->files.first()));
        test::putFile(library.pathOf(entry->files.first()), "CONTENTS");

        const auto exported = exportEntries(library, {*entry}, shelf.path(u"export"_s), {}, {});
        VERIFY_OK(exported);
        QVERIFY(exported->files.isEmpty());
        VERIFY_CONTAINS(exported->remarks().join(u' '), u"missing or damaged"_s);
        QVERIFY(library.load(entry->id)->damage);
        QVERIFY(!findMatch(library.list().entries, own(), orin(), {}));

        QVERIFY(!shelf.keep(u"own-1"_s, own())->damage);
        VERIFY_OK(library.verify(*entry, {}));
    }

    void keepsSharedFilesWhileOthersAddAndRemove()
    {
        const Shelf shelf;
        const Recipe recipe = own();
        std::atomic_int faults = 0;
        std::vector<std::thread> threads;
        for (const QString& jobId : {u"own-1"_s, u"own-2"_s, u"own-3"_s}) {
            threads.emplace_back([&, jobId] {
                for (int round = 0; round < 15; ++round) {
                    const auto entry = shelf.keep(jobId, recipe);
                    const bool fine =
                        entry && shelf.library().verify(*entry, {}) && shelf.library().remove(entry->id, {});
                    faults += fine ? 0 : 1;
                }
            });
        }
        for (std::thread& thread : threads) {
            thread.join();
        }
        QCOMPARE(faults.load(), 0);
        QCOMPARE(shelf.library().list().bytes, 0);
    }

    void keepsSecretsOutOfEntriesAndExports()
    {
        const Shelf shelf;
        const Answers answers{{u"API_TOKEN"_s, u"tiger-lily-42"_s},
                              {u"FLAVOUR"_s, u"--auth=tiger-lily-42"_s},
                              {u"FROM"_s, u"https://ada:marigold-77@example.org/a.git"_s}};
        const auto entry = shelf.keep(u"own-1"_s, own(), answers);
        VERIFY_OK(entry);
        QCOMPARE(entry->variables.value(u"FROM"_s), u"https://example.org/a.git"_s);
        const QByteArray stored = test::contentsOf(shelf.entryFile(*entry));
        QVERIFY(!stored.contains("tiger-lily") && !stored.contains("marigold"));

        const auto leaky = shelf.keep(u"own-2"_s, own(), answers, "built with marigold-77 inside");
        const auto exported =
            exportEntries(shelf.library(), {*leaky, *entry}, shelf.path(u"export"_s), {}, {});
        VERIFY_OK(exported);
        QCOMPARE(exported->files.size(), 1);
        QCOMPARE(exported->files.first().entryId, entry->id);
        VERIFY_CONTAINS(exported->remarks().join(u' '), u"secret"_s);
    }

    void exportsNvidiasWheelUnderTheVersionInside()
    {
        const Shelf shelf;
        const QString label = u"2.5.0a0+872d972e41.nv24.08.17622132"_s;
        const auto kept =
            shelf.keep(u"own-1"_s, own(), {}, "contents", u"torch-%1-py3-none-any.whl"_s.arg(label));
        VERIFY_OK(kept);
        // As the first release stored it.
        QByteArray stored = test::contentsOf(shelf.entryFile(*kept));
        const QString complaint =
            u"The file name says torch %1, but the package inside is torch 2.5.0a0+872d972e41.nv24.8."_s.arg(
                label);
        test::putFile(shelf.entryFile(*kept),
                      stored.replace(kept->wheelProblems().first().toUtf8(), complaint.toUtf8()));

        const auto entry = shelf.library().load(kept->id);
        VERIFY_OK(entry);
        QCOMPARE(entry->wheelProblems(), QStringList());
        const auto exported = exportEntries(shelf.library(), {*entry}, shelf.path(u"export"_s), {}, {});
        VERIFY_OK(exported);
        const QString name = u"torch-2.5.0a0+872d972e41.nv24.8-py3-none-any.whl"_s;
        QCOMPARE(exported->files.value(0).path, shelf.path(u"export/"_s + name));
        VERIFY_CONTAINS(test::contentsOf(shelf.path(u"export/simple/torch/index.html"_s)), name.toUtf8());
    }

    void refusesEachMismatchWithItsReason()
    {
        const LibraryEntry entry = wheelEntry(u"cp310-cp310-linux_aarch64"_s);
        const auto on = [&entry](QString Facts::* fact, const QString& value) {
            return refusal(entry, orinWith(fact, value));
        };
        QCOMPARE(on(&Facts::cuda, u"12.6.68"_s), u"fits"_s);
        QCOMPARE(on(&Facts::computeCapability, u"7.2"_s), u"fits"_s);
        VERIFY_CONTAINS(on(&Facts::python, u"3.8.10"_s), u"for Python 3.10, and this board has Python 3.8"_s);
        VERIFY_CONTAINS(on(&Facts::python, u"3.1.0"_s), u"has Python 3.1."_s);
        VERIFY_CONTAINS(on(&Facts::python, {}), u"no Python"_s);
        VERIFY_CONTAINS(on(&Facts::arch, u"x86_64"_s), u"processor aarch64, and this board has x86_64"_s);
        VERIFY_CONTAINS(on(&Facts::cuda, u"11.4.315"_s), u"CUDA 12.2, and this board has CUDA 11.4"_s);
        VERIFY_CONTAINS(on(&Facts::cuda, u"12.1.0"_s), u"has CUDA 12.1"_s);
        VERIFY_CONTAINS(on(&Facts::cuda, u"13.0.0"_s), u"has CUDA 13.0"_s);
        VERIFY_CONTAINS(on(&Facts::cuda, {}), u"no CUDA"_s);
        VERIFY_CONTAINS(on(&Facts::computeCapability, u"5.3"_s), u"7.2, 8.7, and this board's is 5.3"_s);
        VERIFY_CONTAINS(on(&Facts::cudnn, u"9.3.0"_s), u"cuDNN 8"_s);
        VERIFY_CONTAINS(on(&Facts::glibc, u"2.31"_s), u"glibc 2.35"_s);
        VERIFY_CONTAINS(on(&Facts::glibc, u"2.31"_s), u"Build it on this board"_s);

        Facts older = orinWith(&Facts::python, u"3.8.10"_s);
        QCOMPARE(refusal(wheelEntry(u"cp36-abi3-linux_aarch64"_s), older), u"fits"_s);
        VERIFY_CONTAINS(refusal(wheelEntry(u"cp39-abi3-linux_aarch64"_s), older), u"Python 3.9"_s);
        QCOMPARE(refusal(wheelEntry(u"py2.py3-none-any"_s), orinWith(&Facts::arch, u"x86_64"_s)), u"fits"_s);
        older.pythons = QStringList{u"3.8"_s, u"3.10"_s};
        QCOMPARE(checkFit(entry, older)->otherPython, u"3.10"_s);
    }

    void heedsRequiresPythonManylinuxAndTorch()
    {
        VERIFY_CONTAINS(refusal(wheelEntry(u"cp310-cp310-manylinux_2_39_aarch64"_s), orin()),
                        u"needs glibc 2.39"_s);
        QCOMPARE(refusal(wheelEntry(u"cp310-cp310-manylinux_2_39_aarch64.manylinux2014_aarch64"_s), orin()),
                 u"fits"_s);
        LibraryEntry entry = wheelEntry(u"py3-none-any"_s);
        for (const auto& [line, fits] : {std::pair(u">=3.8, <4"_s, true),
                                         {u"~=3.9"_s, true},
                                         {u"==3.10.*"_s, true},
                                         {u">=3.11"_s, false},
                                         {u">3.6,!=3.10.*"_s, false},
                                         {u"~=3.9.2"_s, false},
                                         {u"<=3.10"_s, false}}) {
            entry.files[0].wheel = WheelReport{.requiresPython = line};
            VERIFY_CONTAINS(refusal(entry, orin()), fits ? u"fits"_s : u"for Python "_s + line);
        }
        entry.files[0].wheel = WheelReport{.linksTorch = true};
        entry.facts.torch = u"2.5.1"_s;
        QCOMPARE(refusal(entry, orinWith(&Facts::torch, u"2.5.0"_s)), u"fits"_s);
        VERIFY_CONTAINS(refusal(entry, orinWith(&Facts::torch, u"2.8.0"_s)),
                        u"PyTorch 2.5, and this board has 2.8"_s);
        entry.variables[u"EXPECTED_TORCH"_s] = u"2.8"_s;
        VERIFY_CONTAINS(refusal(entry, orin()), u"PyTorch 2.8, which this board lacks"_s);
    }

    void fitsOnlyTheGpusThatAllPartsWereBuiltFor()
    {
        const Shelf shelf;
        const Recipe recipe = *restoreRecipe(uR"(format = 1
            id = 'two'
            title = 'Two'
            variable = [{name = 'A', type = 'capabilities'}, {name = 'B', type = 'capabilities'}]
            stage = [{id = 'build', run = 'make'}])"_s,
                                             u"two.toml"_s);
        const auto wider = shelf.keep(u"two-1"_s, recipe, {{u"A"_s, u"7.2,8.7"_s}, {u"B"_s, u"7.2"_s}});
        VERIFY_CONTAINS(refusal(*wider, orin()), u"capability 7.2, and this board's is 8.7"_s);
        const auto apart = shelf.keep(u"two-2"_s, recipe, {{u"A"_s, u"8.7"_s}, {u"B"_s, u"7.2"_s}});
        VERIFY_CONTAINS(refusal(*apart, orin()), u"different GPUs"_s);
    }

    void doesNotOfferWhatFailedToInstall()
    {
        const Shelf shelf;
        const auto entry = shelf.keep(u"own-1"_s, own());
        for (const bool passed : {false, true}) {
            VERIFY_OK(shelf.library().noteInstall(
                entry->id, {.when = QDateTime::currentDateTime(), .passed = passed}, {}));
            QCOMPARE(findMatch(shelf.library().list().entries, own(), orin(), {}).has_value(), passed);
        }
    }

    void aSecondExportServesTheNewerBuild()
    {
        const Shelf shelf;
        const QString name = u"a-1-py3-none-any.whl"_s;
        const auto exportBuild = [&](const QByteArray& contents) {
            LibraryEntry entry = *shelf.keep(QString::fromUtf8(contents), own(), {}, contents, name);
            entry.files[0].wheel = WheelReport{.name = u"a"_s, .version = u"1"_s};
            return exportEntries(shelf.library(), {entry}, shelf.path(u"export"_s), {}, {});
        };
        for (const char* contents : {"older", "newer", "older", "newer"}) {
            const auto exported = exportBuild(contents);
            VERIFY_OK(exported);
            QCOMPARE(exported->remarks().join(u' '), QString());
            QCOMPARE(test::contentsOf(shelf.path(u"export/"_s + name)), contents);
            VERIFY_CONTAINS(test::contentsOf(shelf.path(u"export/simple/a/index.html"_s)),
                            Sha256::of(contents).toLatin1());
            QVERIFY(!exported->pipCommand().contains(u"index"));
        }
        QCOMPARE(test::contentsOf(shelf.path(u"export/%1/%2"_s.arg(Sha256::of("older").left(8), name))),
                 "older");
    }

    void hidesWhatTheFirstReleaseTookForNoSecret()
    {
        const Shelf shelf;
        LibraryEntry entry = *shelf.keep(u"own-1"_s, own());
        entry.kept = {};
        entry.variables = {{u"SSHPASS"_s, u"tiger-lily"_s},
                           {u"FROM"_s, u"https://example.org/a?token=marigold"_s}};
        VERIFY_OK(writeVersionedJson(shelf.entryFile(entry), 1, entry.toJson()));
        QCOMPARE(shelf.library().load(entry.id)->variables,
                 (Answers{{u"FROM"_s, u"https://example.org/a?token=(hidden)"_s}}));
    }

    void matchesOnlyOnWhatAffectsTheResult()
    {
        const Shelf shelf;
        VERIFY_OK(shelf.keep(u"own-1"_s, own(), {{u"FROM"_s, u"https://a:first-word@example.org/a"_s}}));
        const auto matches = [&shelf](const Answers& changes, const Recipe& recipe = own()) {
            Answers answers{{u"FROM"_s, u"https://b:other-word@example.org/a"_s}};
            answers.insert(changes);
            return findMatch(shelf.library().list().entries, recipe, orin(), answers).has_value();
        };
        QVERIFY(matches({}));
        QVERIFY(matches({{u"FLAVOUR"_s, u"plain"_s}, {u"JOBS"_s, u"1"_s}, {u"CHATTY"_s, u"1"_s}}));
        QVERIFY(
            matches({{u"API_TOKEN"_s, u"abc"_s}, {u"CCACHE_MAXSIZE"_s, u"1G"_s}, {u"MAX_JOBS"_s, u"2"_s}}));
        QVERIFY(matches({{u"MEMORY_GOVERNOR"_s, u"0"_s}}));
        QVERIFY(!matches({{u"FLAVOUR"_s, u"mint"_s}}));
        QVERIFY(!matches({{u"CFLAGS"_s, u"-O0"_s}}));
        QVERIFY(!matches({{u"FROM"_s, u"https://b:other-word@example.org/b"_s}}));
        QVERIFY(!matches({}, own("prelude = 'export CC=clang'")));
    }

    void doesNotMatchOnceAnUploadHasChanged()
    {
        const Shelf shelf;
        const Answers answers{{u"PATCH"_s, shelf.path(u"patches"_s)}};
        test::putFile(shelf.path(u"patches/a"_s), "one");
        VERIFY_OK(shelf.keep(u"own-1"_s, own(), answers));
        const auto matches = [&] {
            return findMatch(shelf.library().list().entries, own(), orin(), answers).has_value();
        };
        QVERIFY(matches());
        // File times tick more coarsely than the clock.
        QTRY_VERIFY((test::putFile(shelf.path(u"patches/a"_s), "two"), !matches()));
    }

    void matchesAndInstallsOnAnotherBoardThatItFits()
    {
        const Shelf shelf;
        const Recipe hello = *findRecipe(u"hello-wheel"_s);
        const auto entry = shelf.keep(u"hello-1"_s, hello, {{u"CUDA_ARCHITECTURES"_s, u"7.2,8.7"_s}});
        VERIFY_OK(entry);
        Facts xavier = orinWith(&Facts::computeCapability, u"7.2"_s);
        xavier.pythonPath = u"/usr/local/bin/python3"_s;
        xavier.cores = 2;
        QVERIFY(findMatch(shelf.library().list().entries, hello, xavier, {{u"WORK_SECONDS"_s, u"2"_s}}));
        QVERIFY(!findMatch(shelf.library().list().entries, hello, xavier, {{u"USE_CUDA"_s, u"0"_s}}));
        QVERIFY(!findMatch(shelf.library().list().entries, hello,
                           orinWith(&Facts::computeCapability, u"5.3"_s), {}));

        const auto record = planInstall(shelf.library(), *entry, {}, {u"SHA256:second"_s}, xavier);
        VERIFY_OK(record);
        QCOMPARE(stageIds(*record), u"packages jetwright-library install check"_s);
        QCOMPARE(record->plan.value(u"PYTHON"_s), xavier.pythonPath);
        QCOMPARE(record->plan.value(u"CUDA_ARCHITECTURES"_s), u"7.2,8.7"_s);
        QCOMPARE(stageIds(*planInstall(shelf.library(), *entry, {.withPackages = false}, {}, xavier)),
                 u"jetwright-library install check"_s);
    }

    void saysWhatCannotBeInstalledWithoutItsBuild()
    {
        const Shelf shelf;
        VERIFY_CONTAINS(installableRecipe(*shelf.keep(u"own-1"_s, own())).error().text(),
                        u"no install steps"_s);
        VERIFY_CONTAINS(
            installableRecipe(*shelf.keep(u"darknet-1"_s, *findRecipe(u"darknet"_s))).error().text(),
            u"installs more than"_s);
        const Recipe partly = own(
            "install = [{ id = 'a', run = 'true' }, { id = 'b', run = 'true', needs_build_folder = true }]");
        QCOMPARE(stageIds(*planInstall(shelf.library(), *shelf.keep(u"own-2"_s, partly), {}, {}, orin())),
                 u"jetwright-library a"_s);
    }

    void normalisesNamesAsPipDoes() { QCOMPARE(normalisedName(u"Zope._Inter-Face"_s), u"zope-inter-face"_s); }
};

JETWRIGHT_TEST_MAIN(LibraryTest)
#include "library_test.moc"
