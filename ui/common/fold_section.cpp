#include "ui/common/fold_section.h"

#include "ui/common/accessible.h"
#include "ui/common/controls.h"
#include "ui/common/keyboard.h"
#include "ui/common/symbols.h"
#include "workers/core/text.h"

#include <QPainter>

namespace jetwright {
namespace {

constexpr int indent = 22;

/// Shows its accessible description as the note.
class FoldButton : public QAbstractButton {
public:
    FoldButton()
    {
        setAccessibleRole(this, QAccessible::Button);
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    }

    [[nodiscard]] QSize sizeHint() const override { return {160, fontMetrics().height() + 10}; }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        if (hasFocus()) {
            paintFocusRing(painter, rect(), 5);
        }
        paintChevron(painter, QPointF(10, height() / 2.0), isChecked() ? Qt::DownArrow : Qt::RightArrow,
                     mutedColor(palette()));
        QRect rest = rect().adjusted(indent, 0, 0, 0);
        for (const bool note : {false, true}) {
            const QString words = fontMetrics().elidedText(note ? accessibleDescription() : accessibleName(),
                                                           Qt::ElideRight, rest.width());
            painter.setPen(note ? mutedColor(palette()) : palette().color(QPalette::WindowText));
            painter.drawText(rest, Qt::AlignVCenter | Qt::TextSingleLine, words);
            rest.setLeft(rest.left() + fontMetrics().horizontalAdvance(words) + 12);
        }
    }
};

} // namespace

FoldSection::FoldSection(const QString& title, const QString& objectName, QWidget* parent)
    : QWidget(parent), m_toggle(new FoldButton)
{
    setObjectName(objectName);
    m_toggle->setObjectName(objectName + u"Toggle"_s);
    setTitle(title);

    auto* content = new QWidget;
    m_body = makeColumn(content);
    m_body->setContentsMargins(indent, 2, 0, 4);
    QVBoxLayout* column = makeColumn(this, 2);
    column->addWidget(m_toggle);
    column->addWidget(content);
    content->hide();
    connect(m_toggle, &QAbstractButton::toggled, this, [this, content](bool open) {
        content->setVisible(open);
        QAccessible::State changed;
        changed.expanded = true;
        QAccessibleStateChangeEvent event(m_toggle, changed);
        QAccessible::updateAccessibility(&event);
        Q_EMIT toggled(open);
    });
}

void FoldSection::setTitle(const QString& title)
{
    m_toggle->setAccessibleName(title);
    m_toggle->update();
}

void FoldSection::setNote(const QString& note)
{
    m_toggle->setAccessibleDescription(note);
    m_toggle->update();
}

} // namespace jetwright
