#include "ui/common/tile.h"

#include "ui/common/controls.h"
#include "ui/common/keyboard.h"
#include "ui/common/symbols.h"

#include <QButtonGroup>
#include <QKeyEvent>
#include <QPainter>

namespace jetwright {
namespace {

constexpr int pictogramSize = 34;

} // namespace

Tile::Tile(QString pictogram, const QString& title, const QString& description, const QString& objectName)
    : m_pictogram(std::move(pictogram))
{
    setObjectName(objectName);
    setAccessibleName(title);
    setAccessibleDescription(description);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);

    // Tiles in a group are radio buttons: Tab stops at the chosen one, and screen readers call them so.
    connect(this, &Tile::toggled, this, [this] {
        for (QAbstractButton* tile : group() != nullptr ? group()->buttons() : QList<QAbstractButton*>()) {
            tile->setAutoExclusive(true);
            tile->setFocusPolicy(tile->isChecked() ? Qt::StrongFocus : Qt::ClickFocus);
        }
    });

    QVBoxLayout* column = makeColumn(this, 2);
    column->setContentsMargins(pictogramSize + 30, 14, 30, 14);
    column->addWidget(makeHeading(title));
    column->addWidget(makeHint(description));
    column->addStretch();
}

QSize Tile::sizeHint() const
{
    return layout()->sizeHint();
}

void Tile::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const QColor accent = toneColor(Tone::Info, palette());
    const QColor fill =
        isChecked() || isDown() ? toneBackground(Tone::Info, palette()) : palette().color(QPalette::Base);
    paintPanel(painter, rect(), fill, isChecked() || underMouse() ? accent : borderColor(palette()), 8,
               isChecked() ? 2 : 1);
    if (showsKeyboardFocus(this)) {
        // The chosen tile has such an outline already, so it gets a second one.
        const int inset = isChecked() ? 4 : 0;
        paintFocusRing(painter, rect().adjusted(inset, inset, -inset, -inset), 8 - inset);
    }
    paintPictogram(painter, QRect(16, 16, pictogramSize, pictogramSize), m_pictogram,
                   isChecked() || !isCheckable() ? accent : mutedColor(palette()));
    if (isChecked()) {
        const QRectF mark(width() - 28, 10, 18, 18);
        const QColor highlight = palette().color(QPalette::Highlight);
        paintPanel(painter, mark, highlight, highlight, 9);
        paintTick(painter, mark, Qt::white);
    }
}

void Tile::keyPressEvent(QKeyEvent* event)
{
    QAbstractButton::keyPressEvent(event);
    // Qt's arrow keys check a neighbour without a click, which is what the pages listen for.
    if (QAbstractButton* chosen = group() != nullptr ? group()->checkedButton() : nullptr;
        chosen != nullptr && chosen != this && chosen->hasFocus()) {
        chosen->click();
    }
}

} // namespace jetwright
