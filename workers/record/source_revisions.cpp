#include "workers/record/source_revisions.h"

#include "workers/core/text.h"

#include <QDir>
#include <QRegularExpression>

namespace jetwright {
namespace {

using Revisions = QMap<QString, SourceRevision>; ///< By folder, so that a later checkout replaces an earlier.

void forEachLine(const QString& path, const std::function<void(const QByteArray&)>& take)
{
    constexpr qint64 longestRevisionLine = 8192;
    QFile file(path);
    if (file.open(QIODevice::ReadOnly)) {
        for (QByteArray line; !(line = file.readLine(longestRevisionLine)).isEmpty();) {
            take(line);
        }
    }
}

/// What jw_checkout and pip print, which also covers sources that the build deletes before it ends.
void readLog(const QString& path, Revisions& found)
{
    static const QRegularExpression fetching(uR"(\AFetching (\S+) from (.+)$)"_s);
    static const QRegularExpression arrived(uR"(\A(.+) is at commit ([0-9a-f]{40,64})\.$)"_s);
    static const QRegularExpression resolved(uR"(\A\s*Resolved (\S+) to commit ([0-9a-f]{40,64})$)"_s);
    QRegularExpressionMatch origin;
    forEachLine(path, [&](const QByteArray& bytes) {
        if (!bytes.startsWith("Fetching ") && !bytes.contains(" commit ")) {
            return;
        }
        const QString line = QString::fromUtf8(bytes);
        if (const auto start = fetching.match(line); start.hasMatch()) {
            origin = start;
        } else if (const auto end = arrived.match(line); end.hasMatch()) {
            found[end.captured(1)] = {end.captured(1), origin.captured(2), origin.captured(1),
                                      end.captured(2)};
        } else if (const auto pip = resolved.match(line); pip.hasMatch()) {
            found[pip.captured(1)] = {.url = pip.captured(1), .commit = pip.captured(2)};
        }
    });
}

/// The checkouts that the runner saw in the build folder when it last collected the artifacts.
QList<SourceRevision> readEvents(const QDir& mirror, const QString& part)
{
    QList<SourceRevision> seen;
    bool isOfPart = false;
    for (const QString& name : mirror.entryList({u"run-*.events"_s}, QDir::Files, QDir::Name)) {
        forEachLine(mirror.filePath(name), [&](const QByteArray& line) {
            const QStringList fields = QString::fromUtf8(line).split(u'\t');
            if (fields.value(2) == u"artifacts") {
                isOfPart = (fields.size() > 5 ? fields[4] : QString()) == part;
                seen.resize(isOfPart ? 0 : seen.size());
            } else if (isOfPart && fields.value(2) == u"source" && fields.size() == 6) {
                seen += SourceRevision{.folder = fields[4], .commit = fields[3]};
            }
        });
    }
    return seen;
}

} // namespace

QList<SourceRevision> sourceRevisionsOf(const Job& job)
{
    const Plan& plan = job.record.plan;
    const bool pipClones = std::ranges::any_of(
        plan.variables, [](const PlannedVariable& variable) { return variable.value.contains(u"git+"); });
    QStringList fetchingStages;
    for (const PlannedStage& stage : plan.stages) {
        if (stage.run.contains(u"jw_checkout") || (pipClones && stage.run.contains(u"pip"))) {
            fetchingStages += stage.id;
        }
    }
    const QDir mirror(job.mirrorFolder);
    Revisions found;
    for (const Attempt& attempt : job.history.attempts) {
        if (fetchingStages.contains(attempt.stageId)) {
            readLog(mirror.filePath(attempt.logFile), found);
        }
    }
    QList<SourceRevision> revisions = found.values();
    for (const SourceRevision& source : readEvents(mirror, plan.parts.value(0).key)) {
        if (std::ranges::find(revisions, source.commit, &SourceRevision::commit) == revisions.end()) {
            revisions += source;
        }
    }
    return revisions;
}

} // namespace jetwright
