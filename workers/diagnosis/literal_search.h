#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace jetwright {

/// Looks for many words at once in one pass, ignoring ASCII letter case (Aho-Corasick).
/// It may report a word whose bytes outside ASCII differ from the text's, but never misses one.
class LiteralSearch {
public:
    struct Word {
        std::string text;
        int tag = 0;
    };

    struct Match {
        std::uint32_t last = 0; ///< The offset of its last byte.
        int tag = 0;
    };

    LiteralSearch() : LiteralSearch(std::vector<Word>{}) {}
    explicit LiteralSearch(const std::vector<Word>& words);

    /// Appends each place of each word, in order. It is several times faster on a text of many kilobytes.
    void find(std::string_view text, std::vector<Match>& matches) const;

private:
    static constexpr std::size_t laneCount = 8;
    static constexpr std::size_t laneBytes = 512;
    /// The entry reached at each byte of a block.
    using Trail = std::array<std::uint32_t, laneCount * laneBytes>;

    void walkLanes(const char* block, std::uint32_t entry, Trail& trail) const;
    [[nodiscard]] std::uint32_t step(std::uint32_t entry, char byte) const
    {
        return m_next[(entry / 2) + m_columns[static_cast<std::uint8_t>(byte)]];
    }
    void assignColumns(const std::vector<Word>& words);
    void insert(const Word& word);
    void link();

    std::array<std::uint8_t, 256> m_columns{};
    std::uint32_t m_width = 1;
    std::size_t m_longestWord = 0;
    /// A row for each state. An entry is the start of the next state's row, times two, plus one if a word
    /// ends there.
    std::vector<std::uint32_t> m_next;
    std::vector<std::vector<int>> m_tags;
};

} // namespace jetwright
