#pragma once

#include "workers/log/log_search.h"

namespace jetwright {

/// The rows of a log that are shown: all, or the headings and the lines that match. It keeps only their
/// numbers, so the text stays on disk. A value, like LogDocument.
class LogExcerpt {
public:
    static constexpr qsizetype mostMatches = 200'000;

    LogExcerpt() = default;
    explicit LogExcerpt(LogDocument whole) : m_whole(std::move(whole)) {}

    /// The lines of `whole` that match, or the newest mostMatches of them. If it is this log grown and the
    /// query is the same, only the gain is read. Blocks.
    [[nodiscard]] LogExcerpt narrowed(const LogDocument& whole, const LogQuery& query,
                                      const CancelToken& cancel) const;

    [[nodiscard]] const LogDocument& whole() const { return m_whole; }
    /// Empty if all rows are shown.
    [[nodiscard]] const std::optional<LogQuery>& query() const { return m_query; }
    /// Those left out included.
    [[nodiscard]] qint64 matchCount() const { return m_matchCount; }
    [[nodiscard]] qint64 leftOutCount() const { return m_leftOut; }
    /// Whether all its rows but the last are those of `earlier`.
    [[nodiscard]] bool continues(const LogExcerpt& earlier) const;

    [[nodiscard]] qint64 rowCount() const { return m_query ? m_places.size() : m_whole.rowCount(); }
    [[nodiscard]] qint64 toWhole(qint64 row) const;
    /// The row that shows this row of the whole log, or else the next, or else the last.
    [[nodiscard]] qint64 fromWhole(qint64 row) const;

    // As in LogDocument.
    [[nodiscard]] QList<LogRow> rows(qint64 first, qint64 count, LogPlace focus = {}) const;
    [[nodiscard]] Result<QString> text(TextPosition from, TextPosition to, const CancelToken& cancel) const;

private:
    void dropOldest();

    LogDocument m_whole;
    std::optional<LogQuery> m_query;
    QList<LogPlace> m_places;
    qint64 m_matchCount = 0;
    qint64 m_leftOut = 0;
};

} // namespace jetwright
