#pragma once

#include "workers/recipe/plan.h"

#include <QHash>

namespace jetwright {

struct PlanIdentity {
    /// By the id of each stage. One changes with the stage's script, with the values that it uses, except
    /// those that only affect speed, and with the identity of the parts that it needs.
    QHash<QString, QString> fingerprints;
    /// By the key of each part. One changes with the fingerprint of any of its `stages`, and with what is
    /// brought home.
    QMap<QString, QString> parts;
};

PlanIdentity identityOf(const Plan& plan);

} // namespace jetwright
