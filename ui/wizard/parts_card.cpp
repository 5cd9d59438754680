#include "ui/wizard/parts_card.h"

#include "ui/common/controls.h"
#include "ui/common/status_line.h"
#include "ui/forms/part_row.h"
#include "ui/wizard/plan_words.h"
#include "workers/core/text.h"

namespace jetwright {

PartsCard::PartsCard() : m_heading(makeHeading()), m_list(makeColumn(nullptr, 4)), m_place(new StatusLine)
{
    setObjectName(u"partsCard"_s);
    m_heading->setObjectName(u"totalTime"_s);
    m_place->setObjectName(u"installPlace"_s);
    QPushButton* settings = makeButton(tr("Change the settings"), u"changeSettings"_s, ButtonLook::Link);
    QHBoxLayout* heading = makeRow({m_heading, settings});
    heading->setStretch(0, 1);
    body()->addLayout(heading);
    body()->addLayout(m_list);
    body()->addWidget(m_place);
    connect(settings, &QPushButton::clicked, this, &PartsCard::settingsRequested);
}

void PartsCard::setPlan(const Plan& plan)
{
    const QString time = totalTimeText(plan);
    m_heading->setText(time.isEmpty() ? tr("What you get") : tr("%1 in all").arg(time));
    // The rows are kept, so that a menu that was just used keeps the focus.
    while (m_rows.size() > plan.parts.size()) {
        delete m_rows.takeLast();
    }
    while (m_rows.size() < plan.parts.size()) {
        m_rows += new PartRow;
        m_list->addWidget(m_rows.last());
        connect(m_rows.last(), &PartRow::originChosen, this, &PartsCard::originChosen);
    }
    for (qsizetype index = 0; index < m_rows.size(); ++index) {
        m_rows.at(index)->display(plan.parts.at(index));
    }
    m_place->setStatus(Symbol::Info, installPlaceText(plan));
}

} // namespace jetwright
