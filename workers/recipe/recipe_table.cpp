#include "workers/recipe/recipe_table.h"

#include "workers/core/text.h"
#include "workers/recipe/tr.h"
#include "workers/toml/data_text.h"

namespace jetwright {

RecipeTable::RecipeTable(const TomlReader& reader, QList<Reference>& references)
    : TomlReader(reader), m_references(&references)
{
}

bool RecipeTable::isWithinLimit(const QString& key) const
{
    const TomlValue* entry = value().find(key);
    if (entry && std::ssize(entry->items) > maxRecipeItems) {
        fail(key, Tr::tr("\"%1\" has more than %2 entries.").arg(key).arg(maxRecipeItems));
    }
    return status().ok();
}

std::vector<RecipeTable> RecipeTable::children(const QString& key) const
{
    std::vector<RecipeTable> found;
    if (isWithinLimit(key)) {
        for (const TomlReader& reader : tables(key)) {
            found.emplace_back(reader, *m_references);
        }
    }
    return found;
}

RecipeTable RecipeTable::child(const TomlValue& table) const
{
    return {readerFor(table), *m_references};
}

void RecipeTable::forEachEntry(const QString& key, const std::function<void(const RecipeTable&)>& visit) const
{
    const auto visitEntry = [&](const TomlValue& entry) {
        if (entry.kind == TomlValue::Kind::Table) {
            visit(child(entry));
            return;
        }
        TomlValue wrapper{.line = entry.line, .items = {entry}};
        wrapper.items.front().key = u"value"_s;
        visit(child(wrapper));
    };
    const TomlValue* list = isWithinLimit(key) ? value().find(key) : nullptr;
    if (list && list->kind == TomlValue::Kind::List) {
        for (const TomlValue& entry : list->items) {
            visitEntry(entry);
        }
    } else if (list) {
        visitEntry(*list);
    }
}

Place RecipeTable::place(const QString& key) const
{
    return {fileName(), line(key)};
}

QString RecipeTable::id(const QString& key, bool allowDots) const
{
    QString found = requiredText(key);
    if (!matches(found, uR"(\w[\w.-]{0,63})"_s) || (!allowDots && found.contains(u'.'))) {
        fail(key, Tr::tr("\"%1\" cannot be an id.").arg(found.left(80)),
             Tr::tr("Use up to 64 letters, digits, \"-\" and \"_\", without spaces."));
    }
    return found;
}

Condition RecipeTable::when() const
{
    const QString key = u"when"_s;
    if (!has(key)) {
        return {};
    }
    const Result<Condition> condition = Condition::parse(text(key));
    if (!condition) {
        fail(key, condition.error().message, condition.error().nextStep);
        return {};
    }
    refer(key, condition->names(), Reference::Kind::VariableOrFact);
    return *condition;
}

Template RecipeTable::templated(const QString& key) const
{
    Template parsed = parseTemplate(key, text(key));
    refer(key, parsed.names(), Reference::Kind::VariableOrFact);
    return parsed;
}

QString RecipeTable::wording(const QString& key) const
{
    return translatedData("RecipeTexts", text(key));
}

Template RecipeTable::templatedWording(const QString& key) const
{
    const Template written = templated(key);
    const Result<Template> translated = Template::parse(wording(key));
    return translated ? *translated : written;
}

QList<Option> RecipeTable::options(const QString& key) const
{
    QList<Option> found;
    forEachEntry(key, [&](const RecipeTable& entry) {
        if (entry.has(u"table"_s)) {
            found += entry.lookUp();
            return;
        }
        entry.allowKeys({u"when"_s, u"value"_s});
        if (!entry.has(u"value"_s)) {
            entry.fail({}, Tr::tr("An entry of \"%1\" has no \"value\".").arg(key));
        }
        found += Option{entry.when(), entry.templated(u"value"_s)};
    });
    return found;
}

QList<Option> RecipeTable::lookUp() const
{
    allowKeys({u"when"_s, u"by"_s, u"table"_s});
    const QString name = requiredText(u"by"_s);
    refer(u"by"_s, {name}, Reference::Kind::VariableOrFact);
    QList<Option> rows;
    if (isWithinLimit(u"table"_s)) {
        const Condition outer = when();
        const RecipeTable values = child(table(u"table"_s).value());
        for (const TomlValue& row : values.value().items) {
            rows += Option{Condition::allOf({outer, Condition::equals(name, row.key)}),
                           values.templated(row.key)};
        }
    }
    return rows;
}

Template RecipeTable::shellField(const QString& key, const QString& source) const
{
    Template parsed = parseTemplate(key, source);
    if (parsed.hasFilters()) {
        fail(key, Tr::tr("A step cannot use a filter."),
             Tr::tr("Put the filter in the default of a hidden variable."));
    }
    refer(key, parsed.names(), Reference::Kind::InStep);
    return parsed;
}

void RecipeTable::refer(const QString& key, const QStringList& names, Reference::Kind kind) const
{
    for (const QString& name : names) {
        *m_references += Reference{place(key), name, kind};
    }
}

Template RecipeTable::parseTemplate(const QString& key, const QString& source) const
{
    const Result<Template> parsed = Template::parse(source);
    if (!parsed) {
        fail(key, parsed.error().message, parsed.error().nextStep);
        return {};
    }
    return *parsed;
}

} // namespace jetwright
