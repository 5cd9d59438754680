#include "workers/recipe/assignment_scanner.h"

#include "workers/core/text.h"
#include "workers/recipe/tr.h"
#include "workers/recipe/values.h"

#include <QRegularExpression>

namespace jetwright {

namespace {

constexpr qsizetype maxValues = 500;
constexpr qsizetype maxCopied = 8 << 20;
constexpr qsizetype maxNotes = 20;

/// Matches at one place, looking only a short way ahead so that the whole scan stays linear.
QRegularExpressionMatch matchAt(const QRegularExpression& pattern, const QString& text, qsizetype at)
{
    constexpr qsizetype window = 256;
    return pattern.match(text.mid(at, window), 0, QRegularExpression::NormalMatch,
                         QRegularExpression::AnchorAtOffsetMatchOption);
}

QChar closingQuote(QChar character)
{
    const qsizetype index = QStringView(u"\"'“‘").indexOf(character);
    return index < 0 ? QChar() : QStringView(u"\"'”’")[index];
}

} // namespace

AssignmentScanner::AssignmentScanner(QString text, QString sourceName)
    : m_text(std::move(text)), m_sourceName(std::move(sourceName))
{
}

Result<ImportedValues> AssignmentScanner::scan()
{
    for (; m_at < m_text.size() && m_status; ++m_at) {
        scanLine();
    }
    JW_TRY(m_status);
    if (m_found.values.isEmpty() && m_unknown.isEmpty() &&
        (!m_skippedLines.isEmpty() || !m_found.notes.isEmpty())) {
        return Error{Cause::BadInput, Tr::tr("No values were found in %1.").arg(m_sourceName),
                     m_found.notes.value(
                         0, Tr::tr("Write a line for each, such as NAME=value or export NAME=\"value\"."))};
    }
    if (m_found.values.isEmpty()) {
        m_found.notes += Tr::tr("%1 sets no values.").arg(m_sourceName);
    }
    if (!m_skippedLines.isEmpty()) {
        QStringList numbers;
        for (const int number : m_skippedLines.mid(0, maxNotes)) {
            numbers += QString::number(number);
        }
        m_found.notes +=
            Tr::tr("Commands and other text were skipped, never run. Lines: %1").arg(numbers.join(u", "_s)) +
            (m_skippedLines.size() > maxNotes ? u"…"_s : QString());
    }
    return m_found;
}

void AssignmentScanner::scanLine()
{
    skipBlanks();
    bool takesValues = !scanMakeDirective() && !scanDockerValue();
    bool startsLine = true;
    bool goesOn = false;
    for (; !atLineEnd() && m_status; skipBlanks()) {
        if (peek() == u'#') {
            while (!atLineEnd()) {
                ++m_at;
            }
        } else if (const QString between = separator(); !between.isEmpty()) {
            endCommand(between);
            m_at += between.size();
            takesValues = m_makeConditions == 0;
            goesOn = between == u"&&" || between == u"||";
        } else {
            scanWord(takesValues, startsLine);
            goesOn = false;
        }
    }
    if (!goesOn) {
        endCommand(u"\n"_s);
    }
    skipHereDocument();
}

void AssignmentScanner::scanWord(bool& takesValues, bool& startsLine)
{
    static const QStringList passesValues =
        u"export declare typeset readonly local env sudo make override set $ -x -r -E ARG ENV RUN"_s.split(
            u' ');
    static const QRegularExpression bazelOption(uR"(--(?:action|repo)_env(?:=|[ \t]+))"_s);
    static const QRegularExpression bazelConfiguration(uR"(\A(?:test\z|(?:build|common|test):(?!cuda\z)))"_s);
    static const QRegularExpression hereDocument(uR"((?<!<)<<-?[ \t]*['"\\]?([A-Za-z_]\w*))"_s);
    if (const QRegularExpressionMatch option = matchAt(bazelOption, m_text, m_at); option.hasMatch()) {
        m_at += option.capturedLength();
        scanAssignment(false);
        return;
    }
    if (takesValues && scanAssignment(startsLine)) {
        startsLine = false;
        return;
    }
    if (const QRegularExpressionMatch start = matchAt(hereDocument, m_text, m_at); start.hasMatch()) {
        m_documentEnd = start.captured(1);
    }
    const QString word = skipWord();
    if (word != u"$" && word != u"RUN") {
        m_flow.addWord(startsLine && word.contains(bazelConfiguration) ? u"test"_s : word);
    }
    if (startsLine && word.contains(bazelConfiguration)) {
        m_flow.endCommand(u"&&"_s); // Its options hold only for builds that ask for that configuration.
    }
    startsLine = startsLine && (word == u"export" || word == u"override");
    if (!passesValues.contains(word)) {
        // What follows a keyword, or a pattern of `case`, is a command of its own.
        takesValues = m_makeConditions == 0 &&
                      (m_flow.atCommandStart() || (m_flow.isConditional() && word.endsWith(u')')) ||
                       (takesValues && word.startsWith(u'-')));
        noteSkippedLine();
    }
}

void AssignmentScanner::endCommand(const QString& separator)
{
    for (const QString& name : std::exchange(m_setByCommand, {})) {
        if (m_flow.isConditional()) {
            forget(
                name,
                Tr::tr("%1 was skipped, because only running the text could tell whether this line applies.")
                    .arg(name));
        }
    }
    m_flow.endCommand(separator);
}

void AssignmentScanner::skipHereDocument()
{
    while (!m_documentEnd.isEmpty() && m_at < m_text.size()) {
        const qsizetype start = ++m_at;
        while (!atLineEnd()) {
            ++m_at;
        }
        if (QStringView(m_text).mid(start, m_at - start).trimmed() == m_documentEnd) {
            m_documentEnd.clear();
        }
    }
}

void AssignmentScanner::noteSkippedLine()
{
    if (m_skippedLines.isEmpty() || m_skippedLines.last() != line()) {
        m_skippedLines += line();
    }
}

/// Whether the line is under a Makefile's condition, which cannot be judged here.
bool AssignmentScanner::scanMakeDirective()
{
    static const QRegularExpression directive(uR"((?:(ifn?eq|ifn?def|define)(?=[ \t(])|endif\b|endef\b))"_s);
    if (const QRegularExpressionMatch match = matchAt(directive, m_text, m_at); match.hasMatch()) {
        m_makeConditions = std::max(m_makeConditions + (match.capturedLength(1) > 0 ? 1 : -1), 0);
    }
    return m_makeConditions > 0;
}

/// The form of a Dockerfile that has no equals sign: ENV NAME value.
bool AssignmentScanner::scanDockerValue()
{
    static const QRegularExpression head(uR"(ENV[ \t]+([A-Za-z_]\w*)[ \t]+)"_s);
    const QRegularExpressionMatch match = matchAt(head, m_text, m_at);
    if (match.hasMatch()) {
        const QString name = match.captured(1);
        m_at += match.capturedLength();
        store(name, closingQuote(peek()).isNull() ? readRestOfLine(name) : readWord(name));
    }
    return match.hasMatch();
}

bool AssignmentScanner::scanAssignment(bool startsLine)
{
    static const QRegularExpression head(
        uR"(([A-Za-z][\w.-]*\.[A-Z_][A-Z0-9_]*|[A-Za-z_]\w*)([ \t]*)(::?|\?|\+|)=(?!=))"_s);
    static const QRegularExpression lastWord(uR"([ \t]+[a-z][\w-]*(?:[ \t]+[a-z][\w-]*)*[ \t]*(?:\n|\z))"_s);
    const QRegularExpressionMatch match = matchAt(head, m_text, m_at);
    const QString name = match.captured(1);
    const QString operation = match.captured(3);
    const bool makeStyle = match.capturedLength(2) > 0 || (!operation.isEmpty() && operation != u"+");
    if (!match.hasMatch() || (makeStyle && !startsLine)) {
        return false;
    }
    m_at += match.capturedLength();
    const qsizetype afterSign = m_at;
    if (makeStyle || (startsLine && atWordEnd() && valueGoesOn())) {
        skipBlanks();
    }
    const qsizetype start = m_at;
    const bool opensQuote = !closingQuote(peek()).isNull();
    Value value = makeStyle && !opensQuote ? readRestOfLine(name) : readWord(name);
    if (startsLine && !opensQuote && !atLineEnd() && valueGoesOn()) {
        m_at = start;
        value = readRestOfLine(name);
    } else if (startsLine && !opensQuote && matchAt(lastWord, m_text, m_at).hasMatch()) {
        note(Tr::tr("The value of %1 ends at the space, since a command follows. If that word belongs to the "
                    "value, put both in quotes.")
                 .arg(name));
    }
    if (operation == u"+" && m_unknown.contains(name)) {
        value.unknown = u'$' + name;
    } else if (operation == u"+" && m_found.values.contains(name)) {
        value.text.prepend(m_found.values[name] + (makeStyle || start > afterSign ? u" "_s : QString()));
    }
    if (operation != u"?" || !m_found.values.contains(name)) {
        store(name, value);
    }
    return true;
}

/// After a value's first word: whether more of it follows, as in a .env file, and not a command.
bool AssignmentScanner::valueGoesOn() const
{
    static const QRegularExpression other(
        uR"([ \t\x{a0}]*+(?:\z|[\n#;&|\\`]|\$[({]|\./|[A-Za-z_]\w*=|\S*(?:\.sh|/configure)(?!\S)|bazel-bin/|)"
        uR"((?:c?make|bazel|ninja|pip\d?|python[\d.]*|bash|sh|sudo|env|export|source|git|apt(?:-get)?|)"
        uR"(meson|gcc|g\+\+|nvcc|cargo|docker|conda|uv|nohup|exec)(?!\S)))"_s);
    return !matchAt(other, m_text, m_at).hasMatch();
}

void AssignmentScanner::store(const QString& name, Value value)
{
    m_copied += value.text.size();
    if (value.text.size() > maxValueLength || m_copied > maxCopied) {
        fail(Tr::tr("The value of %1 is too long. The limit is 64 KB each, and 8 MB in all.").arg(name));
    } else if (const QString problem = nameProblem(name.section(u'.', -1)); !problem.isEmpty()) {
        note(problem);
    } else if (!value.unknown.isEmpty() || (value.selfReferring && value.text.isEmpty())) {
        const QString needed = value.unknown.isEmpty() ? u'$' + name : value.unknown;
        forget(name, Tr::tr("%1 was skipped, because it needs %2, which only running the text could tell.")
                         .arg(name, withoutControls(needed.size() > 60 ? needed.left(59) + u'…' : needed)));
    } else {
        if (value.selfReferring) {
            value.text = value.text.split(u':', Qt::SkipEmptyParts).join(u':').trimmed();
            note(Tr::tr("%1 refers to its earlier value, which is not known here. The system's default is "
                        "assumed.")
                     .arg(name));
        }
        m_found.values[name] = value.text;
        m_unknown.remove(name);
        m_setByCommand += name;
    }
    if (m_found.values.size() > maxValues) {
        fail(Tr::tr("There are more than %1 values.").arg(maxValues));
    }
}

void AssignmentScanner::forget(const QString& name, const QString& why)
{
    m_found.values.remove(name);
    m_unknown += name;
    note(why);
}

AssignmentScanner::Value AssignmentScanner::readWord(const QString& name)
{
    Value value;
    const qsizetype start = m_at;
    while (m_status) {
        if (skipContinuation()) {
            continue;
        }
        if (atWordEnd()) {
            break;
        }
        const bool opens =
            peek() == u'"' || peek() == u'\'' || (m_at == start && !closingQuote(peek()).isNull());
        if (opens && readQuoted(name, value)) {
            continue;
        }
        if (peek() == u'\\' && !peek(1).isLetterOrNumber() && m_at + 1 < m_text.size()) {
            value.text += peek(1);
            m_at += 2;
        } else {
            readCharacter(name, value);
        }
    }
    return value;
}

AssignmentScanner::Value AssignmentScanner::readRestOfLine(const QString& name)
{
    Value value;
    while (!atLineEnd() && m_status && !(peek() == u'#' && m_text[m_at - 1].isSpace())) {
        if (skipContinuation()) {
            while (value.text.endsWith(u' ') || value.text.endsWith(u'\t')) {
                value.text.chop(1);
            }
            value.text += u' ';
            skipBlanks();
        } else {
            readCharacter(name, value);
        }
    }
    value.text = value.text.trimmed();
    return value;
}

/// False for an apostrophe inside a word, which opens nothing.
bool AssignmentScanner::readQuoted(const QString& name, Value& value)
{
    static const QRegularExpression apostrophe(uR"(\w'[^'\n]*+(?:\n|\z))"_s);
    if (!value.quoted && matchAt(apostrophe, m_text, m_at - 1).hasMatch()) {
        return false;
    }
    const QChar closing = closingQuote(peek());
    const bool literal = closing == u'\'' || closing == u'’';
    const qsizetype start = m_at++;
    while (m_at < m_text.size() && peek() != closing && m_status) {
        if (literal) {
            value.text += m_text[m_at++];
        } else if (peek() == u'\\' && QStringView(u"\"\\$`").contains(peek(1))) {
            value.text += peek(1);
            m_at += 2;
        } else if (!skipContinuation()) {
            readCharacter(name, value);
        }
    }
    if (m_at >= m_text.size()) {
        m_at = start;
        fail(Tr::tr("The quote in the value of %1 is never closed.").arg(name),
             Tr::tr("Add the closing quote."));
    }
    ++m_at;
    value.quoted = true;
    return true;
}

void AssignmentScanner::readCharacter(const QString& name, Value& value)
{
    if (peek() == u'$' || peek() == u'`') {
        readExpansion(name, value);
    } else {
        value.text += m_text[m_at++];
    }
    if (value.text.size() > maxValueLength) {
        fail(Tr::tr("The value of %1 is longer than the limit of 64 KB.").arg(name));
    }
}

void AssignmentScanner::readExpansion(const QString& name, Value& value)
{
    static const QRegularExpression variable(
        uR"(\$(?|([A-Za-z_]\w*)|\{([A-Za-z_]\w*)\}|\(([A-Z_][A-Z0-9_]*)\))|\$\{(\w+):\+:\$\{?\2\}?\})"_s);
    static const QRegularExpression withDefault(uR"(\$\{([A-Za-z_]\w*):?[-=])"_s);
    constexpr int deepestDefault = 8;
    const qsizetype start = m_at;
    const bool wasKnown = value.unknown.isEmpty();
    if (const QRegularExpressionMatch match = matchAt(variable, m_text, m_at); match.hasMatch()) {
        m_at += match.capturedLength();
        // NVIDIA's guides write PATH=/usr/local/cuda/bin${PATH:+:${PATH}}.
        fillIn(name, match.captured(1) + match.captured(2), match.capturedLength(2) > 0 ? u":"_s : QString(),
               value);
    } else if (const QRegularExpressionMatch head = matchAt(withDefault, m_text, m_at);
               head.hasMatch() && m_defaultDepth < deepestDefault) {
        m_at += head.capturedLength();
        readDefault(name, head.captured(1), value);
    } else if (peek() == u'`' || QStringView(u"({!@*#?$-").contains(peek(1)) || peek(1).isDigit()) {
        skipExpansion(name);
        value.unknown = wasKnown ? name : value.unknown;
    } else {
        value.text += m_text[m_at++];
    }
    if (wasKnown && !value.unknown.isEmpty()) {
        value.unknown = m_text.mid(start, m_at - start);
    }
}

void AssignmentScanner::fillIn(const QString& name, const QString& used, const QString& prefix, Value& value)
{
    if (m_found.values.contains(used)) {
        value.text += prefix + m_found.values[used];
    } else if (used == name && !m_unknown.contains(name)) {
        value.selfReferring = true;
        value.text += name == u"PATH"
                          ? prefix + u"/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"_s
                          : QString();
    } else if (value.unknown.isEmpty()) {
        value.unknown = used;
    }
}

/// The rest of ${USED:-default}.
void AssignmentScanner::readDefault(const QString& name, const QString& used, Value& value)
{
    Value fallback;
    ++m_defaultDepth;
    while (m_status && !atLineEnd() && peek() != u'}') {
        if ((peek() != u'"' && peek() != u'\'') || !readQuoted(name, fallback)) {
            readCharacter(name, fallback);
        }
    }
    --m_defaultDepth;
    const bool closed = peek() == u'}';
    m_at += closed ? 1 : 0;
    // A login always has these, so their default never counts.
    const bool isSet = !m_found.values.value(used).isEmpty() || m_unknown.contains(used) || used == u"HOME" ||
                       used == u"PATH" || used == u"USER" || used == u"PWD";
    if (isSet && closed) {
        fillIn(name, used, {}, value);
    } else if (closed && fallback.unknown.isEmpty()) {
        value.text += fallback.text;
    } else if (value.unknown.isEmpty()) {
        value.unknown = used;
    }
}

/// Moves past a command, a parameter such as $1, or anything else in brackets after a dollar sign.
void AssignmentScanner::skipExpansion(const QString& name)
{
    const qsizetype start = m_at;
    const QChar opening = peek() == u'`' ? peek() : m_text[++m_at];
    const qsizetype kind = QStringView(u"`({").indexOf(opening);
    ++m_at;
    for (int depth = kind < 0 ? 0 : 1; depth > 0; ++m_at) {
        if (m_at >= m_text.size()) {
            m_at = start;
            fail(Tr::tr("The %1 in the value of %2 is never closed.").arg(opening).arg(name),
                 Tr::tr("Close it, or put the value in single quotes."));
            return;
        }
        depth += peek() == QStringView(u"`)}")[kind] ? -1 : static_cast<int>(peek() == opening);
    }
}

QString AssignmentScanner::skipWord()
{
    // A quote in a command ends with its line, so that an apostrophe in prose swallows nothing.
    QString word;
    QChar closing;
    while (!atLineEnd() && (!closing.isNull() || !atWordEnd())) {
        if (skipContinuation()) {
            continue;
        }
        if (peek() == closing) {
            closing = QChar();
        } else if (closing.isNull() && (peek() == u'"' || peek() == u'\'')) {
            closing = peek();
        }
        word += m_text[m_at++];
    }
    return word;
}

void AssignmentScanner::skipBlanks()
{
    while (!atLineEnd()) {
        if (peek().isSpace()) {
            ++m_at;
        } else if (!skipContinuation()) {
            return;
        }
    }
}

/// Text copied from a terminal or web page has spaces after the backslash.
bool AssignmentScanner::skipContinuation()
{
    if (peek() != u'\\') {
        return false;
    }
    qsizetype length = 1;
    while (peek(length) == u' ' || peek(length) == u'\t') {
        ++length;
    }
    const bool continues = peek(length) == u'\n';
    m_at += continues ? length + 1 : 0;
    return continues;
}

QChar AssignmentScanner::peek(qsizetype ahead) const
{
    return m_at + ahead < m_text.size() ? m_text[m_at + ahead] : QChar(u'\n');
}

bool AssignmentScanner::atLineEnd() const
{
    return peek() == u'\n';
}

/// The semicolon of 5.3;6.2 and the ampersand of an address are part of their word.
QString AssignmentScanner::separator() const
{
    static const QRegularExpression pattern(
        uR"(&&|\|\||;;(?!\S)|[&|](?!\S)|;(?![ \t]*(?:\d|sm_|compute_))(?=\s|\z|export\s|[A-Za-z_]\w*=|(?:then|else|fi|do|done)\b|\}))"_s);
    return QStringView(u";&|").contains(peek()) ? matchAt(pattern, m_text, m_at).captured() : QString();
}

bool AssignmentScanner::atWordEnd() const
{
    return peek().isSpace() || !separator().isEmpty();
}

int AssignmentScanner::line()
{
    const qsizetype to = std::min(m_at, m_text.size());
    if (to > m_countedTo) {
        m_line += static_cast<int>(QStringView(m_text).mid(m_countedTo, to - m_countedTo).count(u'\n'));
        m_countedTo = to;
    }
    return m_line;
}

void AssignmentScanner::note(const QString& text)
{
    if (m_found.notes.size() < maxNotes) {
        m_found.notes += Tr::tr("Line %1: %2").arg(QString::number(line()), text);
    }
}

void AssignmentScanner::fail(const QString& problem, const QString& nextStep)
{
    if (m_status) {
        m_status = errorAtLine(m_sourceName, line(), problem, nextStep);
    }
}

} // namespace jetwright
