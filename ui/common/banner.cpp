#include "ui/common/banner.h"

#include "ui/common/accessible.h"
#include "ui/common/controls.h"

#include <QPainter>

namespace jetwright {

Banner::Banner(const QString& objectName, QWidget* parent)
    : QWidget(parent), m_symbol(new SymbolLabel(Symbol::Info)), m_message(makeText()), m_detail(makeText()),
      m_buttons(makeRow({}))
{
    setAccessibleRole(this, QAccessible::Grouping);
    setObjectName(objectName);
    QVBoxLayout* words = makeColumn(nullptr, 2);
    words->addWidget(m_message);
    words->addWidget(m_detail);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 10, 12, 10);
    row->setSpacing(12);
    row->addWidget(m_symbol);
    row->addLayout(words, 1);
    row->addLayout(m_buttons);
    hide();
}

void Banner::showError(const Error& error)
{
    showNotice(error.cause == Cause::Cancelled ? Tone::Neutral : Tone::Danger, error.message, error.nextStep);
}

void Banner::showNotice(Tone tone, const QString& message, const QString& detail)
{
    clearLayout(m_buttons);
    m_tone = tone;
    m_symbol->setSymbol(symbolOf(tone));
    setText(message, detail);
    show();
    update();
    // The detail of a mere notice is often a count that changes all the time.
    announce(this, tone == Tone::Info ? message : text());
}

void Banner::showBusy(const QString& message, const QString& detail)
{
    showNotice(Tone::Info, message, detail);
    m_symbol->setSymbol(Symbol::Running);
}

void Banner::setText(const QString& message, const QString& detail)
{
    QFont messageFont = font();
    messageFont.setWeight(detail.isEmpty() ? QFont::Normal : QFont::DemiBold);
    m_message->setFont(messageFont);
    m_message->setText(message);
    m_detail->setText(detail);
    m_detail->setVisible(!detail.isEmpty());
    setAccessibleName(text());
}

void Banner::clear()
{
    hide();
    clearLayout(m_buttons);
    setText({});
    announce(this, {});
}

QPushButton* Banner::addButton(const QString& text, const QString& objectName, std::function<void()> action,
                               ButtonLook look)
{
    QPushButton* button = makeButton(text, objectName, look);
    connect(button, &QPushButton::clicked, this, std::move(action));
    m_buttons->addWidget(button);
    button->show();
    return button;
}

QString Banner::text() const
{
    return m_detail->text().isEmpty() ? m_message->text() : m_message->text() + u'\n' + m_detail->text();
}

void Banner::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const QColor fill = toneBackground(m_tone, palette());
    paintPanel(painter, rect(), fill, blend(fill, toneColor(m_tone, palette()), 0.35F));
}

} // namespace jetwright
