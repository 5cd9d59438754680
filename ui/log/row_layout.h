#pragma once

#include "workers/log/log_search.h"

#include <QFontMetrics>
#include <QPalette>
#include <QTextLayout>

namespace jetwright {

/// One row of a log, shaped for painting and for finding characters.
class RowLayout {
    Q_DECLARE_TR_FUNCTIONS(RowLayout)

public:
    /// Wraps to the width of `room`, unless that is empty. A row that would be higher gets wider instead,
    /// since the view scrolls by whole rows.
    RowLayout(const LogRow& row, const QFont& font, const QPalette& palette, QSize room = {});

    [[nodiscard]] static int lineHeightOf(const QFont& font) { return QFontMetrics(font).height() + 1; }

    [[nodiscard]] qint64 number() const { return m_number; }
    [[nodiscard]] bool isHeading() const { return m_number == 0; }
    [[nodiscard]] bool isError() const { return m_error; }
    /// As shown, with a note where a very long line is cut.
    [[nodiscard]] QString text() const { return m_layout.text(); }
    [[nodiscard]] qreal width() const { return m_width; }
    [[nodiscard]] int height() const { return m_layout.lineCount() * m_lineHeight; }
    [[nodiscard]] qreal xOf(qsizetype column) const;
    [[nodiscard]] qsizetype columnAt(QPoint point) const;
    /// The column in the whole line. Selecting up to a cut selects what lies beyond it.
    [[nodiscard]] qsizetype wholeColumn(qsizetype column, bool isEnd) const;
    /// -1 if the text of the query is not shown.
    [[nodiscard]] qsizetype find(const LogQuery& query, qsizetype from = 0) const;

    /// Marks the query's matches, and selects the columns `from` to `to`.
    void paint(QPainter& painter, QPointF origin, const QPalette& palette, const LogQuery& query,
               qsizetype from, qsizetype to) const;

private:
    void breakLines(std::optional<qreal> width);

    QTextLayout m_layout;
    int m_lineHeight;
    qreal m_width = 0;
    qint64 m_number;
    bool m_error;
    bool m_cutBefore;
    qsizetype m_cutColumn = -1;
};

} // namespace jetwright
