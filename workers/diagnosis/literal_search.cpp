#include "workers/diagnosis/literal_search.h"

#include <algorithm>
#include <bit>

namespace jetwright {

namespace {

/// Bytes outside ASCII share a few columns, which keeps the table narrow.
std::uint8_t folded(std::uint8_t byte)
{
    if (byte >= 0x80) {
        return 0x80 | (byte & 7);
    }
    return byte >= 'A' && byte <= 'Z' ? byte | 0x20 : byte;
}

} // namespace

LiteralSearch::LiteralSearch(const std::vector<Word>& words)
{
    assignColumns(words);
    m_next.resize(m_width);
    m_tags.resize(1);
    for (const Word& word : words) {
        insert(word);
    }
    link();
}

void LiteralSearch::assignColumns(const std::vector<Word>& words)
{
    for (const Word& word : words) {
        for (const char byte : word.text) {
            std::uint8_t& column = m_columns[folded(byte)];
            if (column == 0) {
                column = m_width++;
            }
        }
    }
    for (std::size_t byte = 0; byte < m_columns.size(); ++byte) {
        m_columns[byte] = m_columns[folded(byte)];
    }
}

// Until link() is done, entries hold plain state numbers.
void LiteralSearch::insert(const Word& word)
{
    std::size_t state = 0;
    for (const char byte : word.text) {
        const std::size_t entry = (state * m_width) + m_columns[static_cast<std::uint8_t>(byte)];
        if (m_next[entry] == 0) {
            m_next[entry] = m_tags.size();
            m_tags.emplace_back();
            m_next.resize(m_next.size() + m_width);
        }
        state = m_next[entry];
    }
    m_tags[state].push_back(word.tag);
    m_longestWord = std::max(m_longestWord, word.text.size());
}

void LiteralSearch::link()
{
    std::vector<std::size_t> fallbacks(m_tags.size());
    std::vector<std::size_t> queue{0};
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const std::size_t state = queue[head];
        std::uint32_t* row = &m_next[state * m_width];
        const std::uint32_t* fallbackRow = &m_next[fallbacks[state] * m_width];
        for (std::uint32_t column = 0; column < m_width; ++column) {
            // The fallback's row is finished already, since it lies nearer the root.
            const std::uint32_t inherited = state == 0 ? 0 : fallbackRow[column];
            const std::uint32_t child = row[column];
            if (child == 0) {
                row[column] = inherited;
                continue;
            }
            fallbacks[child] = inherited / 2 / m_width;
            const std::vector<int>& shorter = m_tags[fallbacks[child]];
            m_tags[child].insert(m_tags[child].end(), shorter.begin(), shorter.end());
            row[column] = (child * m_width * 2) + (m_tags[child].empty() ? 0 : 1);
            queue.push_back(child);
        }
    }
}

/// Each step waits for the memory that the one before named, so several stretches are walked side by side.
void LiteralSearch::walkLanes(const char* block, std::uint32_t entry, Trail& trail) const
{
    std::array<std::uint32_t, laneCount> entries{entry};
    // A state depends on no more bytes than a word has, so a short run-up finds where each lane starts.
    for (std::size_t at = laneBytes - m_longestWord; at < laneBytes; ++at) {
#pragma GCC unroll 8
        for (std::size_t lane = 1; lane < laneCount; ++lane) {
            entries[lane] = step(entries[lane], block[((lane - 1) * laneBytes) + at]);
        }
    }
    for (std::size_t at = 0; at < laneBytes; ++at) {
#pragma GCC unroll 8
        for (std::size_t lane = 0; lane < laneCount; ++lane) {
            entries[lane] = step(entries[lane], block[(lane * laneBytes) + at]);
            trail[(lane * laneBytes) + at] = entries[lane];
        }
    }
}

void LiteralSearch::find(std::string_view text, std::vector<Match>& matches) const
{
    Trail trail;
    std::uint32_t entry = 0;
    for (std::size_t start = 0; start < text.size(); start += trail.size()) {
        const std::string_view block = text.substr(start, trail.size());
        if (block.size() == trail.size() && m_longestWord <= laneBytes) {
            walkLanes(&block.front(), entry, trail);
            entry = trail.back();
        } else {
            for (std::size_t at = 0; at < block.size(); ++at) {
                trail[at] = entry = step(entry, block[at]);
            }
        }
        std::fill(trail.begin() + block.size(), trail.end(), 0);
        // A branch at each byte would be guessed wrong at each word.
        for (std::size_t group = 0; group < block.size(); group += 64) {
            std::uint64_t wordEnds = 0;
#pragma GCC unroll 64
            for (std::size_t bit = 0; bit < 64; ++bit) {
                wordEnds |= std::uint64_t{trail[group + bit] & 1} << bit;
            }
            for (; wordEnds != 0; wordEnds &= wordEnds - 1) {
                const std::size_t at = group + std::countr_zero(wordEnds);
                for (const int tag : m_tags[trail[at] / 2 / m_width]) {
                    matches.push_back({static_cast<std::uint32_t>(start + at), tag});
                }
            }
        }
    }
}

} // namespace jetwright
