#include "workers/record/helped_stages.h"

#include "workers/core/files.h"
#include "workers/core/text.h"
#include "workers/recipe/plan_parts.h"
#include "workers/record/tr.h"

namespace jetwright {
namespace {

/// Bazel calls the compiler by its path, so more jobs would all land on the board.
bool usesBazel(const PlannedStage& stage)
{
    return stage.run.contains(u"bazel"_s, Qt::CaseInsensitive);
}

QString compilerOtherThanDefault(const Plan& plan)
{
    for (const QString& name : {u"CXX"_s, u"CC"_s}) {
        QString compiler = plan.value(name);
        if (!QStringList{{}, u"gcc"_s, u"g++"_s, u"cc"_s, u"c++"_s}.contains(compiler)) {
            return compiler;
        }
    }
    return {};
}

} // namespace

QString limitOfHelp(const Plan& plan)
{
    if (std::ranges::any_of(plan.stages, usesBazel)) {
        return Tr::tr("What this recipe builds with Bazel is compiled on the board alone.");
    }
    if (const QString compiler = compilerOtherThanDefault(plan); !compiler.isEmpty()) {
        return Tr::tr("This build uses %1. Helpers take only the files for the board's usual gcc.")
            .arg(compiler);
    }
    return {};
}

JobFiles helpFiles(const JobRecord& record)
{
    if (record.helpers.isEmpty()) {
        return {{u"helped-stages"_s, {}}};
    }
    QByteArray stages = "# Stages that get more jobs\n";
    for (const PlannedStage& stage : record.plan.stages) {
        if (!stage.asRoot && !usesBazel(stage) &&
            compilerOtherThanDefault(planOfPart(record.plan, stage.part)).isEmpty()) {
            stages += stage.id.toUtf8() + '\n';
        }
    }
    return {{u"helped-stages"_s, stages},
            {u"compile-elsewhere"_s, readResource(u"scripts/distcc/compile-elsewhere.sh"_s)}};
}

} // namespace jetwright
