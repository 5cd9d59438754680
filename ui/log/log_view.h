#pragma once

#include "ui/log/row_layout.h"
#include "workers/log/log_excerpt.h"

#include <QAbstractScrollArea>
#include <QTimer>

#include <map>

namespace jetwright {

/// Shows a LogDocument of any size, reading and painting only the rows in sight.
class LogView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit LogView(QWidget* parent = nullptr);

    [[nodiscard]] const LogDocument& document() const { return m_shown.whole(); }
    /// Rows are counted in this.
    [[nodiscard]] const LogExcerpt& shown() const { return m_shown; }
    /// Keeps the scroll position and the selection if the document has only grown, and the current line if
    /// it is narrowed or widened.
    void setShown(const LogExcerpt& shown);
    void setWrapping(bool wrapping);
    /// Shown while there are no rows.
    void setPlaceholder(const QString& text);
    /// Marks the query's text wherever it is in sight.
    void setHighlight(const LogQuery& query);

    /// Whether the end stays in sight. Scrolling away stops that, and scrolling to the end starts it.
    [[nodiscard]] bool isFollowing() const { return m_following; }
    void setFollowing(bool following);
    /// Makes the row the current one and brings it into sight.
    void showPlace(LogPlace place);

    [[nodiscard]] std::optional<qint64> currentRow() const;
    [[nodiscard]] qint64 firstVisibleRow() const;
    [[nodiscard]] qint64 lastVisibleRow() const;
    /// Where the first letter in sight is drawn.
    [[nodiscard]] QRect firstCell() const;
    /// As shown.
    [[nodiscard]] QString rowText(qint64 row) const { return layoutOf(row).text(); }
    /// For LogExcerpt::text. With nothing selected, the current row.
    [[nodiscard]] std::optional<std::pair<TextPosition, TextPosition>> selection() const;
    void selectAll();

    [[nodiscard]] QSize minimumSizeHint() const override;

Q_SIGNALS:
    void followingChanged(bool following);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] const RowLayout& layoutOf(qint64 row) const;
    [[nodiscard]] int rowHeight() const;
    [[nodiscard]] int pageRows() const;
    [[nodiscard]] int heightOf(qint64 row) const;
    /// The first row in sight when this one is the last.
    [[nodiscard]] qint64 topRowFor(qint64 lastRow) const;
    [[nodiscard]] int gutterWidth() const;
    [[nodiscard]] TextPosition positionAt(QPoint point) const;
    void paintRow(QPainter& painter, qint64 row, const QRect& rect) const;
    void moveCursor(TextPosition position, bool extend);
    void extendToPointer();
    void updateScrollBars();

    LogExcerpt m_shown;
    QString m_placeholder;
    LogQuery m_highlight;
    LogPlace m_focus;
    std::optional<TextPosition> m_cursor;
    TextPosition m_anchor;
    bool m_wrapping = false;
    QSize m_wrapRoom;                ///< What the layouts were wrapped to.
    std::optional<qint64> m_lastTop; ///< Kept, since with wrapping it takes reading the last rows.
    bool m_following = true;
    bool m_adjusting = false; ///< The scroll bar is being moved by the view, not by the user.
    QPoint m_pointer;
    QTimer m_dragScroll;
    mutable std::map<qint64, RowLayout> m_layouts; ///< Rows in or near sight.
};

} // namespace jetwright
