#pragma once

#include "workers/recipe/recipe_body.h"
#include "workers/toml/toml_reader.h"

#include <functional>

namespace jetwright {

inline constexpr qsizetype maxRecipeItems = 500;

/// Reads the conditions and placeholders of a recipe's table, and notes each name that they use.
class RecipeTable : public TomlReader {
public:
    RecipeTable(const TomlReader& reader, QList<Reference>& references);

    /// Refuses a list or table with too many entries. Also false after an earlier fault.
    [[nodiscard]] bool isWithinLimit(const QString& key) const;
    [[nodiscard]] std::vector<RecipeTable> children(const QString& key) const;
    [[nodiscard]] RecipeTable child(const TomlValue& table) const;
    /// For a list of texts and tables: each entry as a table, a text becoming its `value`.
    void forEachEntry(const QString& key, const std::function<void(const RecipeTable&)>& visit) const;

    [[nodiscard]] Place place(const QString& key = {}) const;
    [[nodiscard]] QString id(const QString& key, bool allowDots = false) const;
    [[nodiscard]] Condition when() const;
    [[nodiscard]] Template templated(const QString& key) const;
    /// Text for people, in the program's language if it has been translated.
    [[nodiscard]] QString wording(const QString& key) const;
    [[nodiscard]] Template templatedWording(const QString& key) const;
    [[nodiscard]] QList<Option> options(const QString& key) const;
    /// For a step's field, whose placeholders the shell fills in.
    [[nodiscard]] Template shellField(const QString& key, const QString& source) const;

    void refer(const QString& key, const QStringList& names, Reference::Kind kind) const;

private:
    /// An option for each row of a lookup table.
    [[nodiscard]] QList<Option> lookUp() const;
    [[nodiscard]] Template parseTemplate(const QString& key, const QString& source) const;

    QList<Reference>* m_references;
};

} // namespace jetwright
