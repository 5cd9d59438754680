#pragma once

#include "workers/board/facts.h"
#include "workers/recipe/plan.h"

// A plan of several parts, seen one part at a time.

namespace jetwright {

/// The keys of its parts, in order. A plan without parts has the empty one.
QStringList partKeys(const Plan& plan);
const PlannedPart* findPart(const Plan& plan, const QString& key);

/// The plan as if that part were all of it, with its variables under their own names. Stages keep their ids.
Plan planOfPart(const Plan& plan, const QString& key);

/// The board's facts, for the plan's Python and with what the parts before this one provide.
Facts factsOfPart(const Plan& plan, const QString& key, const Facts& board);
/// Sets those of the provided versions that are facts.
Facts withProvided(const Facts& facts, const QMap<QString, QString>& provides);

/// "pytorch.JOBS", or just the name for the last part.
QString withKey(const QString& key, const QString& name);
/// The answer that sets this variable of that part and of no other.
QString answerNameFor(const Plan& plan, const QString& key, const QString& name);

/// Stages in a row that belong to one part, and that either all build or all follow the build.
struct Stretch {
    QString part;
    bool followsBuild = false;
    QList<PlannedStage> stages;
};
QList<Stretch> stretchesOf(const QList<PlannedStage>& stages);

/// The Python whose packages the plan's install stages change, and the venv that they make, which may be
/// empty. Nothing if they do not use pip.
QStringList installTarget(const Plan& plan);

/// The part's own folder on the board, which holds its build, uploads and artifacts.
QString folderOfPart(const QString& jobFolder, const QString& key);

} // namespace jetwright
