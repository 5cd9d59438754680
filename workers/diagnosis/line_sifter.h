#pragma once

#include "workers/diagnosis/line_splitter.h"
#include "workers/diagnosis/pattern_filter.h"

#include <future>
#include <span>

namespace jetwright {

/// Passes lines on in order, each with the patterns that are worth running on it. Looking for those is most
/// of the work on a large log, so it is done for many lines at once, on another thread.
class LineSifter {
public:
    /// Called on the thread that adds the lines.
    using Sink = std::function<void(const LinePiece&, std::span<const int> patterns)>;

    /// The filter must outlive it.
    LineSifter(const PatternFilter& filter, Sink sink) : m_filter(filter), m_sink(std::move(sink)) {}
    Q_DISABLE_COPY_MOVE(LineSifter)

    void add(const LinePiece& piece);
    /// Passes on the lines that it still holds.
    void flush();

private:
    struct Batch {
        std::string text; ///< Each piece's, with a line feed after it.
        std::vector<LinePiece> pieces;
        std::vector<int> patterns;
        std::vector<std::size_t> patternEnds; ///< Where each piece's patterns end.
        std::vector<LiteralSearch::Match> matches;
    };

    void advance(std::launch policy);
    void sift(Batch& batch) const;

    const PatternFilter& m_filter;
    Sink m_sink;
    std::array<Batch, 2> m_batches;
    std::size_t m_filling = 0; ///< The other batch is being sifted.
    std::future<void> m_sifting;
};

} // namespace jetwright
