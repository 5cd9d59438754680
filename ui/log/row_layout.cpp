#include "ui/log/row_layout.h"

#include "ui/common/colors.h"
#include "ui/common/contrast.h"
#include "workers/core/text.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>
#include <array>

namespace jetwright {

namespace {

using Range = QTextLayout::FormatRange;

/// Tools pick their colours for a black terminal. The named ones keep their hue and suit the theme.
QColor inkOf(TextColor color, const QPalette& palette)
{
    const bool dark = isDark(palette);
    if (color.kind == TextColor::Kind::Rgb) {
        return static_cast<QRgb>(color.value);
    }
    const std::array<QColor, 8> named{mutedColor(palette),
                                      toneColor(Tone::Danger, palette),
                                      toneColor(Tone::Success, palette),
                                      toneColor(Tone::Warning, palette),
                                      toneColor(Tone::Info, palette),
                                      dark ? 0xd9a0f5 : 0x9a35b8,
                                      dark ? 0x56cfd6 : 0x0b7680,
                                      palette.color(QPalette::Text)};
    return named.at(color.value % named.size());
}

QTextCharFormat formatOf(const TextStyle& style, const QPalette& palette)
{
    QTextCharFormat format;
    // Of the plain rows, an error's leaves the least contrast.
    QColor paper = toneBackground(Tone::Danger, palette);
    if (style.background.kind != TextColor::Kind::Default) {
        paper = blend(palette.color(QPalette::Base), inkOf(style.background, palette), 0.2F);
        format.setBackground(paper);
    }
    if (style.foreground.kind != TextColor::Kind::Default) {
        format.setForeground(readableOn(paper, inkOf(style.foreground, palette)));
    }
    format.setFontWeight(style.bold ? QFont::Bold : QFont::Normal);
    format.setFontItalic(style.italic);
    format.setFontUnderline(style.underline);
    return format;
}

Range rangeOf(qsizetype from, qsizetype to, const QTextCharFormat& format)
{
    return {static_cast<int>(from), static_cast<int>(to - from), format};
}

} // namespace

RowLayout::RowLayout(const LogRow& row, const QFont& font, const QPalette& palette, QSize room)
    : m_lineHeight(lineHeightOf(font)), m_number(row.number),
      m_error(row.number > 0 && isErrorLine(row.line.text)), m_cutBefore(row.bytesBefore > 0)
{
    QTextCharFormat note;
    note.setForeground(mutedColor(palette));
    note.setFontItalic(true);
    QString text = m_cutBefore ? tr("[%1 before this] ").arg(formatBytes(row.bytesBefore)) : QString();
    const qsizetype start = text.size();
    QList<Range> formats{rangeOf(0, start, note)};
    text += row.line.text;
    const QList<StyleRun>& runs = row.line.runs;
    for (qsizetype i = 0; i < runs.size(); ++i) {
        const qsizetype end = i + 1 < runs.size() ? start + runs[i + 1].start : text.size();
        formats << rangeOf(start + runs[i].start, end, formatOf(runs[i].style, palette));
    }
    if (row.bytesAfter > 0) {
        m_cutColumn = text.size();
        text += tr(" [%1 more; copy the line to get it all]").arg(formatBytes(row.bytesAfter));
        formats << rangeOf(m_cutColumn, text.size(), note);
    }

    QTextOption option;
    option.setWrapMode(room.isEmpty() ? QTextOption::NoWrap : QTextOption::WrapAnywhere);
    option.setTextDirection(Qt::LeftToRight);
    option.setTabStopDistance(8 * QFontMetricsF(font).horizontalAdvance(u' '));
    m_layout.setTextOption(option);
    m_layout.setFont(font);
    m_layout.setText(text);
    m_layout.setFormats(formats);
    m_layout.setCacheEnabled(true);
    if (room.isEmpty()) {
        breakLines({});
        return;
    }
    const int mostLines = std::max(room.height() / m_lineHeight, 1);
    qreal width = room.width();
    for (breakLines(width); m_layout.lineCount() > mostLines; breakLines(width)) {
        width *= static_cast<qreal>(m_layout.lineCount()) / mostLines;
    }
}

void RowLayout::breakLines(std::optional<qreal> width)
{
    m_width = 0;
    m_layout.beginLayout();
    for (QTextLine line = m_layout.createLine(); line.isValid(); line = m_layout.createLine()) {
        if (width) {
            line.setLineWidth(*width);
        } else {
            line.setNumColumns(static_cast<int>(text().size()));
        }
        line.setPosition({0, static_cast<qreal>(line.lineNumber() * m_lineHeight)});
        m_width = std::max(m_width, line.naturalTextWidth());
    }
    m_layout.endLayout();
}

qreal RowLayout::xOf(qsizetype column) const
{
    const int place = static_cast<int>(std::min(column, text().size()));
    return m_layout.lineForTextPosition(place).cursorToX(place);
}

qsizetype RowLayout::columnAt(QPoint point) const
{
    return m_layout.lineAt(std::clamp(point.y() / m_lineHeight, 0, m_layout.lineCount() - 1))
        .xToCursor(point.x());
}

qsizetype RowLayout::wholeColumn(qsizetype column, bool isEnd) const
{
    if (m_cutBefore) {
        return isEnd ? TextPosition::lineEnd : 0;
    }
    if (m_cutColumn >= 0 && column > m_cutColumn) {
        return isEnd ? TextPosition::lineEnd : m_cutColumn;
    }
    return column;
}

qsizetype RowLayout::find(const LogQuery& query, qsizetype from) const
{
    if (query.text.isEmpty() || isHeading()) {
        return -1;
    }
    return text().indexOf(query.text, from, query.matchCase ? Qt::CaseSensitive : Qt::CaseInsensitive);
}

void RowLayout::paint(QPainter& painter, QPointF origin, const QPalette& palette, const LogQuery& query,
                      qsizetype from, qsizetype to) const
{
    // Only the plain ink can be read on a wash.
    QTextCharFormat plain;
    plain.setForeground(palette.text());
    QList<Range> washed;
    const auto wash = [&](qsizetype first, qsizetype end, QColor color, float alpha) {
        washed << rangeOf(first, std::min(end, text().size()), plain);
        color.setAlphaF(alpha);
        for (int index = 0; index < m_layout.lineCount(); ++index) {
            const QTextLine line = m_layout.lineAt(index);
            const int left = static_cast<int>(std::max<qsizetype>(first, line.textStart()));
            const int right =
                static_cast<int>(std::min<qsizetype>(end, line.textStart() + line.textLength()));
            if (left < right) {
                const QRectF box(QPointF(line.cursorToX(left), line.y()),
                                 QPointF(line.cursorToX(right), line.y() + line.height()));
                painter.fillRect(box.translated(origin), color);
            }
        }
    };
    // Placing a column costs as much as the text before it, so a line of nothing but matches must stop short.
    constexpr int mostMarks = 100;
    qsizetype match = find(query);
    for (int marks = 0; match >= 0 && marks < mostMarks; ++marks) {
        wash(match, match + query.text.size(), 0xffc400, isDark(palette) ? 0.3F : 0.5F);
        match = find(query, match + query.text.size());
    }
    if (from < to) {
        wash(from, to, palette.color(QPalette::Highlight), isDark(palette) ? 0.55F : 0.28F);
    }
    painter.setPen(palette.color(QPalette::Text));
    m_layout.draw(&painter, origin, washed);
}

} // namespace jetwright
