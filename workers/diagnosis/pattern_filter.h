#pragma once

#include "workers/diagnosis/literal_search.h"
#include "workers/diagnosis/required_words.h"

#include <span>

namespace jetwright {

/// Tells in one pass over a text which of many patterns are worth running on it.
class PatternFilter {
public:
    /// The result of a search, and memory that the next one uses again.
    struct Hits {
        std::vector<int> patterns; ///< Ascending indexes.
        std::vector<int> words;
        std::vector<std::uint8_t> seen;
    };

    PatternFilter() = default;
    /// Takes the requiredWords of each pattern.
    explicit PatternFilter(const QList<WordSets>& patterns);

    void find(std::string_view text, Hits& hits) const;

    /// The same in two steps: for many lines at once, and then with the matches of one line.
    void findWords(std::string_view text, std::vector<LiteralSearch::Match>& matches) const;
    void pick(std::span<const LiteralSearch::Match> matches, Hits& hits) const;

private:
    [[nodiscard]] bool hasAllSets(int pattern, const Hits& hits) const;

    LiteralSearch m_search;
    std::vector<std::vector<int>> m_triggered; ///< For each word, the patterns whose first set holds it.
    std::vector<std::vector<std::vector<int>>> m_otherSets;
    std::vector<int> m_wordless;
};

} // namespace jetwright
