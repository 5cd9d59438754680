#include "ui/common/option_list.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace jetwright {
namespace {

constexpr int markRole = Qt::UserRole + 100;

class OptionDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (index.flags() == Qt::NoItemFlags) {
            return {120, option.fontMetrics.height() + 14};
        }
        return {120, (2 * option.fontMetrics.height()) + 18};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QPalette& palette = option.palette;
        const QRect box = option.rect.adjusted(0, 1, 0, -1);
        if (index.flags() == Qt::NoItemFlags) {
            painter->save();
            painter->setPen(mutedColor(option.widget->palette()));
            painter->drawText(box.adjusted(10, 0, -10, -3), Qt::AlignBottom, index.data().toString());
            painter->restore();
            return;
        }
        if (option.state.testFlag(QStyle::State_Selected)) {
            paintPanel(*painter, box, toneBackground(Tone::Info, palette), toneColor(Tone::Info, palette), 6,
                       option.state.testFlag(QStyle::State_HasFocus) ? 2 : 1);
        } else if (option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus)) {
            const QColor fill = palette.color(QPalette::AlternateBase);
            paintPanel(*painter, box, fill, fill, 6);
        }
        QRect words = box.adjusted(10, 7, -10, -7);
        if (const QVariant mark = index.data(markRole); mark.isValid()) {
            paintSymbol(*painter, QRectF(box.right() - 26, box.center().y() - 7, 16, 16),
                        static_cast<Symbol>(mark.toInt()), palette);
            words.setRight(words.right() - 24);
        }
        painter->save();
        for (const bool title : {true, false}) {
            QFont font = option.font;
            font.setWeight(title ? QFont::DemiBold : QFont::Normal);
            const QString text =
                index.data(title ? Qt::DisplayRole : Qt::AccessibleDescriptionRole).toString();
            painter->setFont(font);
            painter->setPen(title ? palette.color(QPalette::Text) : mutedColor(palette));
            painter->drawText(
                words, title ? Qt::AlignTop : Qt::AlignBottom,
                QFontMetrics(font).elidedText(text.simplified(), Qt::ElideRight, words.width()));
        }
        painter->restore();
    }
};

} // namespace

OptionList::OptionList(const QString& accessibleName, const QString& objectName)
{
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    setItemDelegate(new OptionDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAttribute(Qt::WA_Hover);
}

QListWidgetItem* OptionList::addOption(const QString& title, const QString& detail,
                                       std::optional<Symbol> mark)
{
    auto* item = new QListWidgetItem(title, this);
    item->setData(Qt::AccessibleDescriptionRole, detail);
    if (mark) {
        item->setData(markRole, static_cast<int>(*mark));
    }
    return item;
}

QListWidgetItem* OptionList::addHeading(const QString& title)
{
    auto* item = new QListWidgetItem(title, this);
    item->setFlags(Qt::NoItemFlags);
    return item;
}

} // namespace jetwright
