#pragma once

#include "workers/recipe/condition.h"

namespace jetwright {

inline constexpr qsizetype maxValueLength = 1 << 16;

/// Text with `${NAME|filter}` placeholders.
class Template {
public:
    static Result<Template> parse(const QString& text);

    /// Nothing if a placeholder's value is unknown. It stops growing just past maxValueLength.
    [[nodiscard]] std::optional<QString> expand(const Scope& scope) const;
    /// With `standIn` for each unknown value.
    [[nodiscard]] QString expand(const Scope& scope, const QString& standIn) const;
    /// One shell word that reads its placeholders from the environment when it runs.
    [[nodiscard]] QString toShellWord() const;

    [[nodiscard]] QStringList names() const;
    [[nodiscard]] bool hasFilters() const;
    [[nodiscard]] bool isEmpty() const { return m_parts.isEmpty(); }

private:
    struct Part {
        QString text;
        bool isName = false;
        QStringList filters;
    };
    QList<Part> m_parts;
};

/// A recipe's own text as one shell word. Unlike shellQuote's, its `$` does not trouble shellcheck.
QString literalShellWord(const QString& text);
QString literalShellWords(const QStringList& texts);

} // namespace jetwright
