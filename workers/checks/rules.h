#pragma once

#include "workers/checks/checks.h"

namespace jetwright::rules {

/// What every rule looks at.
struct Subject {
    const Plan& plan;
    const Requirements& required;
    const Facts& facts;
    const CheckContext& context;

    /// Long enough that the board's speed matters.
    [[nodiscard]] bool isLongBuild() const { return required.minutes >= 15; }
    [[nodiscard]] bool isJetson() const { return !facts.soc.isEmpty() || !facts.l4t.isEmpty(); }
};

// A rule gives no check where it does not apply, or where the facts that it needs are unknown.

Checks memory(const Subject& subject);
Checks disk(const Subject& subject);
Checks packages(const Subject& subject);
Checks downloads(const Subject& subject);

Checks cuda(const Subject& subject);
Checks cudnn(const Subject& subject);
Checks copiedCudnn(const Subject& subject);
Checks versions(const Subject& subject);

Checks capabilities(const Subject& subject);
Checks foreignFlags(const Subject& subject);

Checks clockTime(const Subject& subject);
Checks powerMode(const Subject& subject);
Checks clockSpeed(const Subject& subject);
Checks logout(const Subject& subject);

} // namespace jetwright::rules
