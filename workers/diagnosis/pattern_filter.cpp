#include "workers/diagnosis/pattern_filter.h"

#include <QHash>

#include <algorithm>
#include <utility>

namespace jetwright {

namespace {

/// Longer words would only make the search table larger.
constexpr qsizetype longestWord = 24;

} // namespace

PatternFilter::PatternFilter(const QList<WordSets>& patterns)
{
    QHash<QByteArray, int> numbers;
    std::vector<LiteralSearch::Word> words;
    const auto numberOf = [&](const QString& word) {
        const QByteArray bytes = word.left(longestWord).toUtf8().toLower();
        if (!numbers.contains(bytes)) {
            numbers[bytes] = static_cast<int>(words.size());
            words.push_back({bytes.toStdString(), numbers[bytes]});
            m_triggered.emplace_back();
        }
        return numbers[bytes];
    };
    for (const WordSets& sets : patterns) {
        const int pattern = static_cast<int>(m_otherSets.size());
        auto& otherSets = m_otherSets.emplace_back();
        if (sets.isEmpty()) {
            m_wordless.push_back(pattern);
        }
        for (const QString& word : sets.value(0)) {
            const int number = numberOf(word);
            m_triggered[number].push_back(pattern);
        }
        for (const QStringList& set : sets.mid(1)) {
            std::ranges::transform(set, std::back_inserter(otherSets.emplace_back()), numberOf);
        }
    }
    m_search = LiteralSearch(words);
}

void PatternFilter::find(std::string_view text, Hits& hits) const
{
    std::vector<LiteralSearch::Match> matches;
    findWords(text, matches);
    pick(matches, hits);
}

void PatternFilter::findWords(std::string_view text, std::vector<LiteralSearch::Match>& matches) const
{
    matches.clear();
    m_search.find(text, matches);
}

void PatternFilter::pick(std::span<const LiteralSearch::Match> matches, Hits& hits) const
{
    hits.patterns = m_wordless;
    hits.words.clear();
    hits.seen.resize(m_triggered.size());
    for (const LiteralSearch::Match& match : matches) {
        if (std::exchange(hits.seen[match.tag], 1) == 0) {
            hits.words.push_back(match.tag);
        }
    }
    for (const int word : hits.words) {
        for (const int pattern : m_triggered[word]) {
            if (hasAllSets(pattern, hits)) {
                hits.patterns.push_back(pattern);
            }
        }
    }
    for (const int word : hits.words) {
        hits.seen[word] = 0;
    }
    std::ranges::sort(hits.patterns);
    hits.patterns.erase(std::unique(hits.patterns.begin(), hits.patterns.end()), hits.patterns.end());
}

bool PatternFilter::hasAllSets(int pattern, const Hits& hits) const
{
    return std::ranges::all_of(m_otherSets[pattern], [&hits](const std::vector<int>& set) {
        return std::ranges::any_of(set, [&hits](int word) { return hits.seen[word] != 0; });
    });
}

} // namespace jetwright
