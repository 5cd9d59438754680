#include "workers/recipe/template.h"

#include "workers/board/versions.h"
#include "workers/core/shell.h"
#include "workers/core/text.h"
#include "workers/recipe/tr.h"
#include "workers/toml/toml_reader.h"
#include "workers/wheel/wheel_format.h"

#include <QRegularExpression>

#include <algorithm>

namespace jetwright {

namespace {

using Filter = QString (*)(const QString&);

QString gencodeFlags(const QString& capabilities)
{
    QStringList flags;
    for (QString number : capabilities.split(u',', Qt::SkipEmptyParts)) {
        flags += u"-gencode arch=compute_%1,code=[sm_%1,compute_%1]"_s.arg(number.remove(u'.'));
    }
    return flags.join(u' ');
}

const QMap<QString, Filter>& filters()
{
    static const QMap<QString, Filter> all{
        {u"gencode"_s, gencodeFlags},
        {u"major"_s, [](const QString& value) { return value.section(u'.', 0, 0); }},
        {u"short"_s, seriesOf},
        {u"package"_s, packageOfRequirement},
        {u"digits"_s, [](const QString& value) { return value.split(u'.').join(QString()); }},
        {u"semicolons"_s, [](const QString& value) { return value.split(u',').join(u';'); }},
        {u"spaces"_s, [](const QString& value) { return value.split(u',').join(u' '); }}};
    return all;
}

QString escapedForDoubleQuotes(QString text)
{
    for (const QChar character : QStringView(u"\\\"$`")) {
        text.replace(character, u'\\' + QString(character));
    }
    return text.remove(QChar::Null);
}

} // namespace

Result<Template> Template::parse(const QString& text)
{
    static const QRegularExpression placeholder(uR"(\$\$\{|\$\{(?:([A-Za-z_][\w.]*+)([|\w]*+)\})?)"_s);
    Template parsed;
    const auto addText = [&](const QString& literal) {
        if (!literal.isEmpty()) {
            parsed.m_parts += Part{literal};
        }
    };
    qsizetype done = 0;
    for (auto matches = placeholder.globalMatch(text); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        addText(text.mid(done, match.capturedStart() - done));
        done = match.capturedEnd();
        if (match.captured() == u"$${") {
            addText(u"${"_s);
            continue;
        }
        if (match.captured(1).isEmpty()) {
            return Error{Cause::BadInput,
                         Tr::tr("A placeholder is not written as ${NAME} or ${NAME|filter}."),
                         Tr::tr("Correct it, or write $${ for a literal ${.")};
        }
        const Part part{match.captured(1), true, match.captured(2).split(u'|', Qt::SkipEmptyParts)};
        for (const QString& filter : part.filters) {
            if (!filters().contains(filter)) {
                return Error{Cause::BadInput, Tr::tr("There is no filter \"%1\".").arg(filter),
                             suggestionFor(filter, filters().keys())};
            }
        }
        parsed.m_parts += part;
    }
    addText(text.mid(done));
    return parsed;
}

std::optional<QString> Template::expand(const Scope& scope) const
{
    const bool known = std::ranges::all_of(
        m_parts, [&](const Part& part) { return !part.isName || scope.contains(part.text); });
    return known ? std::optional(expand(scope, {})) : std::nullopt;
}

QString Template::expand(const Scope& scope, const QString& standIn) const
{
    QString text;
    for (const Part& part : m_parts) {
        QString value = part.isName ? scope.value(part.text, standIn) : part.text;
        for (const QString& filter : part.filters) {
            value = filters()[filter](value).left(maxValueLength + 1);
        }
        text += value;
        if (text.size() > maxValueLength) {
            break;
        }
    }
    return text;
}

QString Template::toShellWord() const
{
    if (names().isEmpty()) {
        return literalShellWord(expand({}, {}));
    }
    QString word;
    for (const Part& part : m_parts) {
        word += part.isName ? u"${"_s + part.text + u'}' : escapedForDoubleQuotes(part.text);
    }
    return u'"' + word + u'"';
}

QStringList Template::names() const
{
    QStringList found;
    for (const Part& part : m_parts) {
        if (part.isName) {
            found += part.text;
        }
    }
    return found;
}

bool Template::hasFilters() const
{
    return std::ranges::any_of(m_parts, [](const Part& part) { return !part.filters.isEmpty(); });
}

QString literalShellWord(const QString& text)
{
    const bool awkward =
        text.contains(u'$') || text.contains(u'`') || text.contains(u'\'') || text.endsWith(u'\\');
    return awkward ? u'"' + escapedForDoubleQuotes(text) + u'"' : shellQuote(text);
}

QString literalShellWords(const QStringList& texts)
{
    QStringList words;
    for (const QString& text : texts) {
        words += literalShellWord(text);
    }
    return words.join(u' ');
}

} // namespace jetwright
