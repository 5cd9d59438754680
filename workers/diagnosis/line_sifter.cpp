#include "workers/diagnosis/line_sifter.h"

namespace jetwright {

namespace {

constexpr std::size_t batchBytes = 1 << 19;
/// Bounds the memory that a log of empty lines takes.
constexpr std::size_t batchPieces = 1 << 14;

} // namespace

void LineSifter::add(const LinePiece& piece)
{
    Batch& batch = m_batches[m_filling];
    batch.text.append(piece.text).push_back('\n');
    batch.pieces.push_back(piece);
    if (batch.text.size() >= batchBytes || batch.pieces.size() == batchPieces) {
        advance(std::launch::async | std::launch::deferred);
    }
}

void LineSifter::flush()
{
    advance(std::launch::deferred);
    advance(std::launch::deferred);
}

/// Starts on the batch that was being filled, and meanwhile passes on the one before.
void LineSifter::advance(std::launch policy)
{
    if (m_sifting.valid()) {
        m_sifting.get();
    }
    m_sifting = std::async(policy, &LineSifter::sift, this, std::ref(m_batches[m_filling]));
    m_filling = 1 - m_filling;
    Batch& sifted = m_batches[m_filling];
    std::size_t start = 0;
    for (std::size_t index = 0; index < sifted.pieces.size(); ++index) {
        const std::size_t end = sifted.patternEnds[index];
        m_sink(sifted.pieces[index], std::span(sifted.patterns).subspan(start, end - start));
        start = end;
    }
    sifted.text.clear();
    sifted.pieces.clear();
}

void LineSifter::sift(Batch& batch) const
{
    batch.patterns.clear();
    batch.patternEnds.clear();
    m_filter.findWords(batch.text, batch.matches);
    PatternFilter::Hits hits;
    std::size_t start = 0;
    auto match = batch.matches.cbegin();
    for (LinePiece& piece : batch.pieces) {
        // Until here only its size was good.
        piece.text = std::string_view(batch.text).substr(start, piece.text.size());
        start += piece.text.size() + 1;
        const auto first = match;
        while (match != batch.matches.cend() && match->last < start) {
            ++match;
        }
        m_filter.pick({first, match}, hits);
        batch.patterns.insert(batch.patterns.end(), hits.patterns.begin(), hits.patterns.end());
        batch.patternEnds.push_back(batch.patterns.size());
    }
}

} // namespace jetwright
