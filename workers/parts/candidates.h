#pragma once

#include "workers/parts/part_planner.h"
#include "workers/recipe/planner.h"

namespace jetwright {

/// One way to get a part.
struct Candidate {
    Origin from = Origin::Source;
    RecipePlan planned;
    QString version;
    qint64 minutes = 0;
    QList<VersionRange> ranges; ///< What the part asks of the board and of earlier parts, from any origin.
    bool isBuiltHere = false;   ///< From source, now or for the library.
    QStringList ownValues;      ///< NAME=VALUE of the answers that make this build differ from the usual one.
    bool isWanted = true;       ///< It gives what the answers ask for.
};

/// A recipe in its place in a job.
struct PartSubject {
    Recipe recipe;
    bool isNamed = false;
    Answers answers;
    QList<qsizetype> needs; ///< Indexes of earlier parts.

    // What the earlier parts make of it.
    Facts facts;
    Scope jobFacts;
    bool needsAreInstalled = true;
    bool needsAreReadyMade = true;
    QString builtAgainst; ///< Tells a library entry that was built on other parts.
};

inline constexpr QStringView builtAgainstVariable = u"JW_BUILT_AGAINST";

/// All ways that exist, the best first. With `otherVersions`, also of the versions that its form would offer.
Result<QList<Candidate>> candidatesFor(const PartSubject& part, const PartsRequest& request,
                                       bool otherVersions);

} // namespace jetwright
