#include "workers/parts/library_stage.h"

#include "workers/core/shell.h"
#include "workers/core/text.h"
#include "workers/parts/tr.h"
#include "workers/recipe/shell_text.h"
#include "workers/recipe/stage_script.h"

#include <QRegularExpression>

#include <algorithm>

namespace jetwright {

Status checkInstallable(const LibraryEntry& entry, const Recipe& recipe, bool mustInstall)
{
    const QList<Stage>& stages = recipe.body->installStages;
    const auto isWheel = [](const LibraryFile& file) { return file.wheel.has_value(); };
    if (mustInstall && stages.isEmpty() && std::ranges::none_of(entry.files, isWheel)) {
        return Error{Cause::BadInput,
                     Tr::tr("It is not a wheel, and the recipe %1 has no install steps.").arg(entry.recipeId),
                     Tr::tr("Export it, and copy its files to the board yourself.")};
    }
    if (!stages.isEmpty() && stages.first().needsBuildFolder) {
        return Error{
            Cause::BadInput,
            Tr::tr("The recipe %1 installs more than the files that were fetched.").arg(entry.recipeId),
            Tr::tr("Build it on the board that is to have it, and install it from that build.")};
    }
    return {};
}

QList<PlannedStage> installStagesWithoutBuild(const Plan& plan, const Recipe& recipe)
{
    QList<PlannedStage> stages = plan.stages + plan.installStages;
    stages.removeIf([](const PlannedStage& stage) { return !stage.followsBuild(); });
    const auto unfit = std::ranges::find_if(stages, [&recipe](const PlannedStage& planned) {
        return std::ranges::any_of(recipe.body->installStages, [&planned](const Stage& stage) {
            return stage.id == planned.id && stage.needsBuildFolder;
        });
    });
    stages.resize(unfit - stages.begin());
    return stages;
}

QList<Finding> blockersOfInstall(const Plan& build, const QList<PlannedStage>& stages, const Answers& given)
{
    QList<Finding> blockers = build.findings;
    blockers.removeIf([&](const Finding& finding) {
        const QString name = finding.id.section(u'-', 1);
        const QRegularExpression word(uR"(\b%1\b)"_s.arg(QRegularExpression::escape(name)));
        const auto reads = [&word](const PlannedStage& stage) { return stage.run.contains(word); };
        return !finding.blocker || (finding.id.startsWith(u"value-") && !given.contains(name) &&
                                    std::ranges::none_of(stages, reads));
    });
    return blockers;
}

void addLibraryStage(Plan& plan, const Library& library, const LibraryEntry& entry)
{
    QStringList sums;
    QString runBits;
    QString folders;
    for (const LibraryFile& file : entry.files) {
        plan.uploads += Upload{library.pathOf(file), u"library/"_s + file.path};
        // Room for the file, and for what it unpacks to.
        plan.requirements.diskMb += 2 * file.size >> 20;
        sums += file.sha256 + u"  ./"_s + file.path;
        runBits += file.executable ? u"chmod +x %1\n"_s.arg(shellQuote(u"./"_s + file.path)) : QString();
        if (file.path.endsWith(u".tar")) {
            folders += u"\njw_unpack_artifact \"$JW_BUILD\"/"_s + shellQuote(file.path);
        }
    }
    plan.variables += PlannedVariable{libraryEntryVariable.toString(), entry.id};
    // In the script, since a variable has no room for thousands of lines.
    const HereDocument list = hereDocument(sums.join(u'\n'));
    const QString shell = uR"(cd "$JW_UPLOADS/library"
cat >"$JW_BUILD/.sums" %1
%2
sha256sum --check "$JW_BUILD/.sums"
%3# Those of another entry may have been sent before a resume.
copy() { cut -c 67- "$JW_BUILD/.sums" | xargs -d '\n' cp --parents -f -t "$JW_BUILD" "$@"; }
copy -l 2>/dev/null || copy%4)"_s.arg(list.redirection, list.lines, runBits, folders);
    plan.stages += PlannedStage{.id = u"jetwright-library"_s,
                                .title = Tr::tr("Check the files that were sent"),
                                .run = composeScript({Step{.shell = shell}}, {}),
                                .role = StageRole::Fetch};
}

} // namespace jetwright
