#pragma once

#include "workers/log/log_document.h"

namespace jetwright {

/// What to look for in a log. Colour codes in the log do not get in the way.
struct LogQuery {
    enum class Kind { Text, Errors };
    Kind kind = Kind::Text;
    QString text;
    bool matchCase = false; ///< Otherwise the letters A to Z match in either case.

    bool operator==(const LogQuery&) const = default;
};

enum class Direction { Forward, Backward };

// These block.

/// The nearest matching row from `fromRow` on, itself included, carrying on from the other end of the log.
std::optional<LogPlace> findInLog(const LogDocument& log, const LogQuery& query, qint64 fromRow,
                                  Direction direction, const CancelToken& cancel);

struct MatchCount {
    qint64 total = 0;
    qint64 upToRow = 0;
};

/// Counts the matching lines: all, and those up to and including `row`.
MatchCount countInLog(const LogDocument& log, const LogQuery& query, qint64 row, const CancelToken& cancel);

/// Calls `visit` for each matching row from `fromRow` on, in order.
void forEachMatch(const LogDocument& log, const LogQuery& query, qint64 fromRow,
                  const std::function<void(LogPlace)>& visit, const CancelToken& cancel);

/// Whether a build tool reports an error in this line, rather than just naming a file or flag with that word.
bool isErrorLine(const QString& line);

} // namespace jetwright
