#include "workers/log/log_search.h"

#include "workers/core/escapes.h"
#include "workers/core/text.h"
#include "workers/log/byte_search.h"

#include <QRegularExpression>

#include <algorithm>
#include <vector>

namespace jetwright {

namespace {

/// Small enough to stay in the processor's cache between the passes over it.
constexpr qint64 blockBytes = 1 << 18;
constexpr qint64 pieceBytes = 2 * blockBytes;
/// An error is told by the start of its line.
constexpr qsizetype errorLineBytes = 2048;

/// Whole lines of one part.
struct LineBlock {
    QString path;
    qint64 firstRow = 0;
    qint64 endRow = 0;
    qint64 offset = 0;
    qint64 endOffset = 0;
};

std::vector<LineBlock> blocksOf(const LogDocument& log)
{
    std::vector<LineBlock> blocks;
    for (qsizetype part = 0; part < log.parts().size(); ++part) {
        const LogIndex index = log.indexOf(part);
        const qint64 base = log.headingRow(part) + 1;
        LineMark start;
        const auto endAt = [&](LineMark end) {
            blocks.push_back({index.path(), base + start.line, base + end.line, start.offset, end.offset});
            start = end;
        };
        for (const LineMark& mark : index.marks()) {
            if (mark.offset - start.offset >= blockBytes) {
                endAt(mark);
            }
        }
        endAt({index.lineCount(), index.size()});
    }
    return blocks;
}

class Scanner {
public:
    Scanner(const LogQuery& query, CancelToken cancel)
        : m_errors(query.kind == LogQuery::Kind::Errors), m_lower(m_errors || !query.matchCase),
          m_cancel(std::move(cancel))
    {
        if (m_errors) {
            // Every line that isErrorLine accepts holds one of these.
            m_needles = {"error",
                         "fatal",
                         "failed",
                         "***",
                         "e: ",
                         "killed",
                         "undefined reference",
                         "not found",
                         "core dumped",
                         "segmentation fault",
                         "traceback ("};
        } else if (!query.text.isEmpty() && !query.text.contains(u'\n')) {
            m_needles = {query.text.toUtf8()};
            if (m_lower) {
                lowerAscii(m_needles.first());
            }
        }
    }

    /// One place for each matching row, in order.
    [[nodiscard]] std::vector<LogPlace> scan(const LineBlock& block) const
    {
        std::vector<LogPlace> places;
        LogPlace start{block.firstRow, 0};
        // Only a giant line makes a second piece. Pieces overlap, for a match that lies across their edge.
        const qint64 overlap =
            m_errors || m_needles.isEmpty() ? errorLineBytes : 4 * m_needles.first().size();
        for (qint64 at = block.offset; at < block.endOffset && !m_cancel.isCancelled(); at += pieceBytes) {
            QByteArray bytes =
                readRange(block.path, at, std::min(pieceBytes + overlap, block.endOffset - at));
            const LogPlace next =
                bytes.size() > pieceBytes ? after(start, QByteArrayView(bytes).first(pieceBytes)) : start;
            removeEscapes(bytes);
            addPlaces(bytes, start, places);
            start = next;
        }
        return places;
    }

private:
    static LogPlace after(LogPlace start, QByteArrayView bytes)
    {
        const qint64 lines = countLines(bytes);
        return {start.row + lines,
                (lines == 0 ? start.byteInLine : 0) + bytes.size() - bytes.lastIndexOf('\n') - 1};
    }

    void addPlaces(QByteArray& bytes, LogPlace place, std::vector<LogPlace>& places) const
    {
        const QByteArray original = m_errors ? bytes : QByteArray();
        if (m_lower) {
            lowerAscii(bytes);
        }
        qsizetype passed = 0;
        qint64 judgedRow = places.empty() ? -1 : places.back().row;
        for (const qsizetype hit : hitsIn(bytes)) {
            place = after(place, QByteArrayView(bytes).sliced(passed, hit - passed));
            passed = hit;
            if (place.row > judgedRow && (!m_errors || startsError(original, hit - place.byteInLine))) {
                places.push_back(place);
            }
            judgedRow = std::max(judgedRow, place.row);
        }
    }

    /// Spares isErrorLine, which is slow, the many lines with "-Werror=", "error_codes.cpp" or "note: ".
    static bool mayReportError(const QByteArray& lowered, qsizetype hit, const QByteArray& needle)
    {
        const auto isLetter = [](char byte) { return byte >= 'a' && byte <= 'z'; };
        if (needle == "e: ") {
            return hit == 0 || !isLetter(lowered[hit - 1]);
        }
        const char after = lowered.constData()[hit + needle.size()];
        return needle != "error" || (!isLetter(after) && after != '_' && after != '=');
    }

    static bool startsError(const QByteArray& bytes, qsizetype lineStart)
    {
        if (lineStart < 0) {
            return false;
        }
        const QByteArrayView head =
            QByteArrayView(bytes).sliced(lineStart, std::min(bytes.size() - lineStart, errorLineBytes));
        const qsizetype end = head.indexOf('\n');
        return isErrorLine(decodeLine(end < 0 ? head : head.first(end)).text);
    }

    /// The first hit of each needle in each line, in order.
    [[nodiscard]] std::vector<qsizetype> hitsIn(const QByteArray& bytes) const
    {
        std::vector<qsizetype> hits;
        for (const QByteArray& needle : m_needles) {
            const auto earlier = std::ssize(hits);
            for (qsizetype hit = findBytes(bytes, needle, 0); hit >= 0;) {
                qsizetype next = hit + 1;
                if (!m_errors || mayReportError(bytes, hit, needle)) {
                    hits.push_back(hit);
                    next = bytes.indexOf('\n', hit);
                }
                hit = next < 0 ? -1 : findBytes(bytes, needle, next);
            }
            std::inplace_merge(hits.begin(), hits.begin() + earlier, hits.end());
        }
        return hits;
    }

    bool m_errors;
    bool m_lower;
    CancelToken m_cancel;
    QList<QByteArray> m_needles;
};

/// The first or last match among rows `first` to `last`.
std::optional<LogPlace> findBetween(const Scanner& scanner, const std::vector<LineBlock>& blocks,
                                    qint64 first, qint64 last, Direction direction)
{
    for (const LineBlock& block : blocks) {
        if (block.endRow <= first || block.firstRow > last) {
            continue;
        }
        std::vector<LogPlace> places = scanner.scan(block);
        std::erase_if(places, [=](LogPlace place) { return place.row < first || place.row > last; });
        if (!places.empty()) {
            return direction == Direction::Forward ? places.front() : places.back();
        }
    }
    return {};
}

} // namespace

std::optional<LogPlace> findInLog(const LogDocument& log, const LogQuery& query, qint64 fromRow,
                                  Direction direction, const CancelToken& cancel)
{
    const Scanner scanner(query, cancel);
    std::vector<LineBlock> blocks = blocksOf(log);
    if (direction == Direction::Forward) {
        const auto ahead = findBetween(scanner, blocks, fromRow, log.rowCount(), direction);
        return ahead ? ahead : findBetween(scanner, blocks, 0, fromRow - 1, direction);
    }
    std::ranges::reverse(blocks);
    const auto behind = findBetween(scanner, blocks, 0, fromRow, direction);
    return behind ? behind : findBetween(scanner, blocks, fromRow + 1, log.rowCount(), direction);
}

MatchCount countInLog(const LogDocument& log, const LogQuery& query, qint64 row, const CancelToken& cancel)
{
    const Scanner scanner(query, cancel);
    MatchCount count;
    for (const LineBlock& block : blocksOf(log)) {
        const std::vector<LogPlace> places = scanner.scan(block);
        count.total += std::ssize(places);
        count.upToRow += std::ranges::upper_bound(places, row, {}, &LogPlace::row) - places.begin();
    }
    return count;
}

void forEachMatch(const LogDocument& log, const LogQuery& query, qint64 fromRow,
                  const std::function<void(LogPlace)>& visit, const CancelToken& cancel)
{
    const Scanner scanner(query, cancel);
    for (const LineBlock& block : blocksOf(log)) {
        if (block.endRow <= fromRow) {
            continue;
        }
        for (const LogPlace place : scanner.scan(block)) {
            if (place.row >= fromRow) {
                visit(place);
            }
        }
    }
}

bool isErrorLine(const QString& line)
{
    static const QRegularExpression error(
        uR"((?:^|[\s:])(?:[Ee]rror|ERROR|[Ff]atal|FATAL)(?: #?[A-Z]?\d+[-\w]*| [Ee]rror)? *:(?!:))"
        uR"(|^\s*(?:E: |ERROR\b(?!=)|FAILED\b|CMake Error\b|Traceback \(most|Killed\s*$|ninja: build stopped: .*failed))"
        uR"(|^\s*[\w.]+Error(?::\s|$)|make(?:\[\d+\])?: \*\*\* (?!Waiting)|undefined reference to )"
        uR"(|: command not found$|\(core dumped\)|Segmentation fault|\d+ Killed\s)"_s);
    return error.match(line.left(errorLineBytes)).hasMatch();
}

} // namespace jetwright
