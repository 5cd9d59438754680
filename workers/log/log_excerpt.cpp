#include "workers/log/log_excerpt.h"

#include "workers/core/text.h"
#include "workers/log/tr.h"

#include <algorithm>

namespace jetwright {

namespace {

bool isHeadingRow(const LogDocument& log, qint64 row)
{
    return log.headingRow(log.partAt(row)) == row;
}

bool onlyGrew(const LogDocument& earlier, const LogDocument& later)
{
    const qsizetype parts = earlier.parts().size();
    return parts > 0 && parts <= later.parts().size() && later.parts().first(parts) == earlier.parts() &&
           later.headingRow(parts - 1) == earlier.headingRow(parts - 1) &&
           later.rowCount() >= earlier.rowCount();
}

} // namespace

LogExcerpt LogExcerpt::narrowed(const LogDocument& whole, const LogQuery& query,
                                const CancelToken& cancel) const
{
    const bool carriesOn = m_query == query && onlyGrew(m_whole, whole);
    LogExcerpt result = carriesOn ? *this : LogExcerpt();
    result.m_whole = whole;
    result.m_query = query;
    // The last row may have been unfinished.
    const qint64 from = carriesOn ? m_whole.rowCount() - 1 : 0;
    if (!result.m_places.isEmpty() && result.m_places.last().row == from) {
        result.m_places.removeLast();
        result.m_matchCount -= isHeadingRow(whole, from) ? 0 : 1;
    }
    qsizetype part = 0;
    const auto addHeadingsBefore = [&](qint64 row) {
        for (; part < whole.parts().size() && whole.headingRow(part) < row; ++part) {
            if (whole.headingRow(part) >= from) {
                result.m_places.append(LogPlace{whole.headingRow(part)});
            }
        }
    };
    forEachMatch(
        whole, query, from,
        [&](LogPlace place) {
            addHeadingsBefore(place.row);
            result.m_places.append(place);
            ++result.m_matchCount;
            if (result.m_places.size() > 2 * mostMatches) {
                result.dropOldest();
            }
        },
        cancel);
    addHeadingsBefore(whole.rowCount());
    result.dropOldest();
    return result;
}

void LogExcerpt::dropOldest()
{
    while (m_matchCount - m_leftOut > mostMatches) {
        m_leftOut += isHeadingRow(m_whole, m_places.takeFirst().row) ? 0 : 1;
    }
}

bool LogExcerpt::continues(const LogExcerpt& earlier) const
{
    return m_query == earlier.m_query && m_leftOut == earlier.m_leftOut && onlyGrew(earlier.m_whole, m_whole);
}

qint64 LogExcerpt::toWhole(qint64 row) const
{
    return m_query && !m_places.isEmpty() ? m_places[std::clamp<qint64>(row, 0, rowCount() - 1)].row : row;
}

qint64 LogExcerpt::fromWhole(qint64 row) const
{
    const qint64 shown =
        m_query ? std::ranges::lower_bound(m_places, row, {}, &LogPlace::row) - m_places.begin() : row;
    return std::max<qint64>(std::min(shown, rowCount() - 1), 0);
}

QList<LogRow> LogExcerpt::rows(qint64 first, qint64 count, LogPlace focus) const
{
    if (!m_query) {
        return m_whole.rows(first, count, focus);
    }
    QList<LogRow> result;
    for (qint64 row = std::max<qint64>(first, 0); row < std::min(first + count, rowCount()); ++row) {
        result += m_whole.rows(m_places[row].row, 1, m_places[row]);
    }
    return result;
}

Result<QString> LogExcerpt::text(TextPosition from, TextPosition to, const CancelToken& cancel) const
{
    if (!m_query) {
        return m_whole.text(from, to, cancel);
    }
    QString result;
    for (qint64 row = from.row; row <= std::min(to.row, rowCount() - 1); ++row) {
        const Result<QString> line =
            m_whole.text({toWhole(row), row == from.row ? from.column : 0},
                         {toWhole(row), row == to.row ? to.column : TextPosition::lineEnd}, cancel);
        JW_TRY(line);
        result += row == to.row ? *line : *line + u'\n';
        if (result.size() > LogDocument::copyLimitBytes) {
            return Error{Cause::BadInput,
                         Tr::tr("At most %1 can be copied.").arg(formatBytes(LogDocument::copyLimitBytes)),
                         Tr::tr("Select less, or save the log.")};
        }
    }
    return result;
}

} // namespace jetwright
