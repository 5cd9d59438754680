#pragma once

#include "workers/core/result.h"

#include <QHash>
#include <QList>
#include <QStringList>

#include <memory>

namespace jetwright {

/// Facts and variables by name. An unknown fact or inactive variable is absent.
using Scope = QHash<QString, QString>;

/// The `when` of a recipe. A default-made one always holds.
class Condition {
public:
    struct Node;

    static Result<Condition> parse(const QString& text);
    static Condition equals(const QString& name, const QString& text);
    static Condition allOf(const QList<Condition>& conditions);

    [[nodiscard]] bool holds(const Scope& scope) const;
    [[nodiscard]] bool isAlways() const { return !m_root; }
    [[nodiscard]] QStringList names() const;

private:
    std::shared_ptr<const Node> m_root;
};

} // namespace jetwright
