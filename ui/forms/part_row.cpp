#include "ui/forms/part_row.h"

#include "ui/common/controls.h"
#include "ui/forms/steady_combo_box.h"
#include "workers/core/text.h"
#include "workers/parts/part_text.h"
#include "workers/recipe/answers.h"
#include "workers/recipe/plan_parts.h"

namespace jetwright {
namespace {

QString describeOrigin(const PlannedPart& part, Origin origin, qint64 minutes)
{
    // A build with no minutes is one whose time is not known.
    QString text = minutes == 0 ? originText(part, origin)
                                : PartRow::tr("%1, %2").arg(originText(part, origin), minutesText(minutes));
    return text.replace(0, 1, text.left(1).toUpper());
}

} // namespace

QString titleWithVersion(const PlannedPart& part)
{
    // A goal's title is a sentence, and its version is that of one package.
    const QString text = part.isGoal && !part.version.isEmpty() ? PartRow::tr("%1 (version %2)") : u"%1 %2"_s;
    return withoutControls(text.arg(part.title, part.version)).simplified();
}

PartRow::PartRow() : m_title(makeText()), m_onlyOrigin(makeText()), m_origins(new SteadyComboBox)
{
    m_origins->setObjectName(u"origin"_s);
    // In line with the words in the menus of other rows.
    m_onlyOrigin->setIndent(10);
    m_onlyOrigin->setMinimumHeight(m_origins->sizeHint().height());
    QHBoxLayout* row = makeRow({});
    m_title->setFixedWidth(250);
    m_origins->setMaximumWidth(440);
    row->addWidget(m_title);
    row->addWidget(m_onlyOrigin, 1);
    row->addWidget(m_origins, 1);
    row->addStretch();
    setLayout(row);
    setFocusProxy(m_origins);
    connect(m_origins, &QComboBox::activated, this,
            [this](int index) { choose(static_cast<Origin>(m_origins->itemData(index).toInt())); });
}

void PartRow::display(const PlannedPart& part)
{
    m_recipeId = part.recipeId;
    setObjectName(u"part_"_s + part.recipeId);
    m_title->setText(titleWithVersion(part));
    m_onlyOrigin->setText(describeOrigin(part, part.from, part.minutes));
    m_origins->setAccessibleName(tr("Where %1 comes from").arg(part.title));
    m_origins->clear();
    for (auto origin = part.origins.begin(); origin != part.origins.end(); ++origin) {
        m_origins->addItem(describeOrigin(part, origin.key(), *origin), static_cast<int>(origin.key()));
    }
    m_origins->setCurrentIndex(m_origins->findData(static_cast<int>(part.from)));
    m_onlyOrigin->setVisible(part.origins.size() <= 1);
    m_origins->setVisible(part.origins.size() > 1);
}

void PartRow::choose(Origin origin)
{
    Q_EMIT originChosen({{withKey(m_recipeId, originVariable.toString()), originKey(origin)}});
}

} // namespace jetwright
