#include "workers/diagnosis/required_words.h"

#include "workers/core/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace jetwright {

namespace {

constexpr int maxDepth = 32;
constexpr qsizetype shortestWord = 3;
constexpr qsizetype maxSets = 3;
/// How many spellings a stretch of plain text with choices in it may grow to.
constexpr qsizetype maxSpellings = 6;

/// Longer words are rarer in a log, and so are fewer of them.
double rarity(const QStringList& words)
{
    const auto shortest = std::ranges::min_element(words, {}, &QString::size);
    return static_cast<double>(shortest->size()) + (1.0 / static_cast<double>(words.size() + 1));
}

void keep(WordSets& sets, const QStringList& words)
{
    const auto isShort = [](const QString& word) { return word.toUtf8().size() < shortestWord; };
    if (!words.isEmpty() && std::ranges::none_of(words, isShort)) {
        sets += words;
    }
}

QStringList joined(const QStringList& starts, const QStringList& ends)
{
    QStringList words;
    for (const QString& start : starts) {
        for (const QString& end : ends) {
            words += start + end;
        }
    }
    return words;
}

/// Walks a pattern. Whatever it does not understand yields no words, which is always safe.
class Walker {
public:
    explicit Walker(QStringView pattern) : m_rest(pattern) {}

    WordSets walk()
    {
        const WordSets sets = alternatives(0).sets;
        return m_lost || !m_rest.isEmpty() ? WordSets() : sets.mid(0, maxSets);
    }

private:
    enum class Repeat { Once, Optional, Many };

    struct Part {
        QStringList spellings; ///< All that it can match, if that is plain text; else empty.
        WordSets sets;
    };

    bool take(QStringView prefix)
    {
        if (!m_rest.startsWith(prefix)) {
            return false;
        }
        m_rest = m_rest.sliced(prefix.size());
        return true;
    }

    QChar takeOne()
    {
        if (m_rest.isEmpty()) {
            m_lost = true;
            return {};
        }
        const QChar first = m_rest.front();
        m_rest = m_rest.sliced(1);
        return first;
    }

    void skipPast(QChar end)
    {
        while (takeOne() != end && !m_lost) {
        }
    }

    Part alternatives(int depth)
    {
        m_lost = m_lost || depth > maxDepth;
        Part all = sequence(depth);
        while (take(u"|")) {
            const Part other = sequence(depth);
            const bool arePlain = !all.spellings.isEmpty() && !other.spellings.isEmpty();
            const bool haveWords = !all.sets.isEmpty() && !other.sets.isEmpty();
            all = {arePlain ? all.spellings + other.spellings : QStringList(),
                   haveWords ? WordSets{all.sets.first() + other.sets.first()} : WordSets()};
        }
        return all;
    }

    /// Joins "(?:failure|error): " into "failure: " and "error: ", which far fewer lines hold.
    Part sequence(int depth)
    {
        WordSets sets;
        QStringList run{QString()};
        bool isPlain = true;
        const auto endRun = [&] {
            keep(sets, std::exchange(run, {QString()}));
            isPlain = false;
        };
        while (!m_lost && !m_rest.isEmpty() && m_rest.front() != u'|' && m_rest.front() != u')') {
            const Part next = atom(depth);
            const Repeat times = repeat();
            if (times == Repeat::Optional) {
                endRun();
            } else if (next.spellings.isEmpty()) {
                sets += next.sets;
                endRun();
            } else {
                if (next.spellings.size() > 1 && run.size() * next.spellings.size() > maxSpellings) {
                    endRun();
                }
                run = joined(run, next.spellings);
            }
            if (times == Repeat::Many) {
                endRun();
            }
        }
        keep(sets, run);
        std::ranges::stable_sort(sets, std::greater(), rarity);
        return {isPlain ? run : QStringList(), sets};
    }

    Part atom(int depth)
    {
        QChar first = takeOne();
        if (first == u'(') {
            return group(depth + 1);
        }
        if (first == u'[') {
            skipClass();
            return {};
        }
        if (first == u'\\') {
            first = takeOne();
            if (first.isLetterOrNumber()) {
                // Other escapes, such as \x41 and \Q, go on past their letter.
                m_lost = m_lost || !QStringView(u"bBdDsSwWtK").contains(first);
                return {};
            }
        } else if (QStringView(u".^$").contains(first)) {
            return {};
        }
        return first == u'"' || first.isSurrogate() || first.isNull() ? Part() : Part{{QString(first)}, {}};
    }

    Part group(int depth)
    {
        if (take(u"?-i)") || take(u"?i)")) {
            return {};
        }
        const bool negative = take(u"?!") || take(u"?<!");
        const bool looksAround = !negative && (take(u"?=") || take(u"?<="));
        if (!negative && !looksAround && !take(u"?:") && !take(u"?-i:")) {
            if (take(u"?<")) {
                skipPast(u'>');
            } else if (m_rest.startsWith(u'?') || m_rest.startsWith(u'*')) {
                m_lost = true;
            }
        }
        const Part inside = alternatives(depth);
        m_lost = m_lost || !take(u")");
        return negative ? Part() : Part{looksAround ? QStringList() : inside.spellings, inside.sets};
    }

    void skipClass()
    {
        take(u"^");
        take(u"]");
        while (!m_lost && !take(u"]")) {
            if (take(u"[:")) {
                skipPast(u']');
            } else if (takeOne() == u'\\') {
                takeOne();
            }
        }
    }

    Repeat repeat()
    {
        static const QRegularExpression counted(uR"(^\{\d*(,\d*)?\})"_s);
        Repeat times = Repeat::Once;
        if (take(u"?") || take(u"*")) {
            times = Repeat::Optional;
        } else if (take(u"+")) {
            times = Repeat::Many;
        } else if (m_rest.startsWith(u'{') && counted.match(m_rest.toString()).hasMatch()) {
            times = QStringView(u"0,}").contains(m_rest[1]) ? Repeat::Optional : Repeat::Many;
            skipPast(u'}');
        }
        if (times != Repeat::Once && !take(u"?")) {
            take(u"+");
        }
        return times;
    }

    QStringView m_rest;
    bool m_lost = false;
};

} // namespace

WordSets requiredWords(const QString& pattern)
{
    return Walker(pattern).walk();
}

} // namespace jetwright
