#pragma once

#include "workers/core/cancel.h"
#include "workers/recipe/plan.h"
#include "workers/recipe/recipe.h"

namespace jetwright {

/// Keeps a plan's secret values out of what the library stores and exports.
class PlanSecrets {
public:
    /// `recipe` may be null.
    PlanSecrets(const Plan& plan, const Recipe* recipe);

    /// The plan's variables without the secret ones. An address that is secret only for its login stays
    /// without that, since it says what was built.
    [[nodiscard]] const QMap<QString, QString>& openValues() const { return m_open; }
    [[nodiscard]] const QStringList& names() const { return m_names; }
    /// The text without logins in addresses and without secret values.
    [[nodiscard]] QString cleaned(const QString& text) const;
    /// A stored recipe without the secrets that it has as defaults.
    [[nodiscard]] QString cleanedRecipe(QString storedText) const;
    /// Whether a secret is written out in the file or, if it is a wheel, in a file inside it.
    [[nodiscard]] Result<bool> foundIn(const QString& path, const CancelToken& cancel) const;

private:
    QMap<QString, QString> m_open;
    QStringList m_names;
    QStringList m_values;
};

} // namespace jetwright
