#pragma once

#include "workers/parts/candidates.h"

namespace jetwright {

struct ChosenPart {
    PartSubject subject;
    Candidate choice;
    QMap<Origin, qint64> origins;
};

/// Puts the parts' stages in one order, with what joins them: venvs through which a part builds against those
/// that it needs, and one pip call for all. `plan` has its Python and environment already.
Plan joinParts(Plan plan, const QList<ChosenPart>& parts, const PartsRequest& request);

} // namespace jetwright
