#include "workers/session/builder_checks.h"

#include "workers/builder/twins.h"
#include "workers/core/text.h"
#include "workers/parts/part_text.h"
#include "workers/session/builder_choice.h"
#include "workers/session/builder_times.h"
#include "workers/session/tr.h"

#include <algorithm>

namespace jetwright {
namespace {

/// Only a Bazel that is downloaded can be exchanged for a native one.
bool hasEmulatedBazel(const Builder& builder, const JobRecord& record)
{
    const auto count = [&record](QStringView name) {
        return std::ranges::count_if(record.plan.variables, [name](const PlannedVariable& variable) {
            return variable.name.section(u'.', -1) == name;
        });
    };
    return emulates(builder, record.facts) && count(u"BAZEL_HEAP_MB") > count(bazelAssetVariable);
}

Checks resourceChecks(const Builder& builder, const Requirements& required)
{
    const QString name = builder.peer.title();
    Checks checks;
    if (required.memoryMb > builder.ramMb + builder.swapMb) {
        checks += Check{u"builder-memory"_s, Check::Level::Warning,
                        Tr::tr("%1 has %2 of memory and swap, and this build wants %3.")
                            .arg(name, formatMegabytes(builder.ramMb + builder.swapMb),
                                 formatMegabytes(required.memoryMb)),
                        Tr::tr("Add swap there, or build on the board.")};
    }
    if (required.diskMb > builder.diskFreeMb) {
        checks += Check{u"builder-disk"_s, Check::Level::Blocker,
                        Tr::tr("%1 has %2 free in %3, and this build needs %4.")
                            .arg(name, formatMegabytes(builder.diskFreeMb), builder.folder,
                                 formatMegabytes(required.diskMb)),
                        Tr::tr("Free some space there, or build on the board.")};
    }
    return checks;
}

/// The board does its stages before the builder does any, so they cannot build on those.
Checks orderChecks(const Plan& plan)
{
    QStringList begun;
    for (const PlannedStage& stage : plan.stages) {
        const Leg leg = legOf(stage, plan);
        if (leg == Leg::Preparing && begun.contains(stage.part)) {
            return {Check{u"builder-order"_s, Check::Level::Blocker,
                          Tr::tr("The stage \"%1\" needs root in the middle of the build.").arg(stage.title),
                          Tr::tr("Only the board can do that. Build on the board.")}};
        }
        if (leg == Leg::Building) {
            begun += stage.part;
        }
    }
    return {};
}

Checks emulationChecks(const Builder& builder, const JobRecord& record)
{
    Checks checks;
    if (hasEmulatedNvcc(builder, record)) {
        checks += Check{
            u"builder-nvcc"_s, Check::Level::Note,
            Tr::tr("No x86-64 build of nvcc %1 is known, so it will be emulated.").arg(record.facts.cuda),
            Tr::tr("CUDA files then take about seven times as long as they could. The time shown allows for "
                   "that.")};
    }
    if (hasEmulatedBazel(builder, record)) {
        checks += Check{u"builder-bazel"_s, Check::Level::Failure,
                        Tr::tr("This Bazel would be emulated, and then it often hangs."),
                        Tr::tr("Let Jetwright download Bazel, or build on the board.")};
    }
    return checks;
}

} // namespace

Checks checksWithBuilder(Checks checks, const JobRecord& record)
{
    if (!record.builder) {
        return checks;
    }
    const QStringList ofTheBoard{u"memory"_s, u"disk"_s, u"file-system"_s, u"power-mode"_s, u"clocks"_s};
    checks.removeIf([&ofTheBoard](const Check& check) { return ofTheBoard.contains(check.id); });
    const auto downloads = std::ranges::find(checks, u"downloads"_s, &Check::id);
    const bool boardHasWork = std::ranges::any_of(record.stages(), [&record](const PlannedStage& stage) {
        return legOf(stage, record.plan) != Leg::Building;
    });
    if (downloads != checks.end() && downloads->willFail() && boardHasWork) {
        downloads->reason = Tr::tr(
            "The builder downloads the sources, but the board needs the internet for what it installs.");
    } else if (downloads != checks.end() && !record.shareInternet) {
        checks.erase(downloads);
    }
    checks << resourceChecks(*record.builder, record.plan.requirements) << orderChecks(record.plan)
           << emulationChecks(*record.builder, record);
    if (!record.facts.packages.isEmpty() && !record.facts.packages.contains(u"rsync"_s)) {
        checks += Check{u"rsync"_s, Check::Level::Blocker, Tr::tr("The board lacks rsync."),
                        Tr::tr("Its system is copied with that program."), packagesFix({u"rsync"_s})};
    }
    std::ranges::stable_sort(checks, std::greater(), &Check::level);
    return checks;
}

bool isWorthBuildingOn(const Builder& builder, const JobRecord& record)
{
    // The first copy alone can take half an hour.
    constexpr qint64 leastMinutesSaved = 45;
    const Checks findings = resourceChecks(builder, record.plan.requirements) + orderChecks(record.plan);
    return findings.isEmpty() && !hasEmulatedBazel(builder, record) &&
           totalMinutes(record.plan) - minutesOn(builder, record) >= leastMinutesSaved;
}

Fix builderSetUp(const BuilderReport& report)
{
    const bool needsProfile = report.needsAppArmorProfile;
    const QStringList packages =
        report.missingPackages + (needsProfile ? QStringList{u"apparmor-profiles"_s} : QStringList());
    Fix fix = packagesFix(packages);
    if (needsProfile && fix.change) {
        const SystemChange profile = scriptedChange(u"bwrap-profile"_s, {}, {});
        fix.change->run = u"(\n%1\n)\n%2"_s.arg(fix.change->run, profile.run);
        fix.change->undo = profile.undo + u'\n' + fix.change->undo;
    }
    fix.label = Tr::tr("Set up %1").arg(report.builder.peer.name());
    fix.description =
        Tr::tr("This installs %1, so that builds for boards can run in a container that needs no root.")
            .arg(packages.join(u", "_s));
    return fix;
}

} // namespace jetwright
