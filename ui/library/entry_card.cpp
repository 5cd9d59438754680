#include "ui/library/entry_card.h"

#include "ui/common/controls.h"
#include "ui/common/fold_section.h"
#include "ui/common/script_view.h"
#include "ui/common/status_line.h"
#include "ui/library/tr.h"
#include "workers/core/text.h"
#include "workers/library/entry_text.h"

namespace jetwright {
namespace {

Symbol symbolOf(EntryVerdict::Level level)
{
    if (level == EntryVerdict::Level::Good) {
        return Symbol::Done;
    }
    return level == EntryVerdict::Level::Bad ? Symbol::Failed : Symbol::Warning;
}

} // namespace

EntryCard::EntryCard(const LibraryEntry& entry, std::initializer_list<QWidget*> buttons)
{
    setObjectName(u"entry_"_s + entry.id);
    setAccessibleName(entry.title);
    const QString first = entry.files.first().name();
    const int others = static_cast<int>(entry.files.size()) - 1;
    const QString files = others == 0 ? first : Tr::tr("%1 and %n more", nullptr, others).arg(first);
    QStringList origin{platformText(entry), formatBytes(entry.size()), timeText(entry.built)};
    if (entry.sources.size() == 1) {
        origin << Tr::tr("commit %1").arg(entry.sources.first().commit.left(10));
    }
    QVBoxLayout* words = makeColumn(nullptr, 2);
    words->addWidget(makeHeading(entry.title));
    words->addWidget(makeText(files));
    words->addWidget(makeHint(origin.join(u"  ·  "_s)));
    QHBoxLayout* row = makeRow(buttons);
    for (QWidget* button : buttons) {
        button->setAccessibleDescription(files + u", "_s + origin.join(u", "_s));
        row->setAlignment(button, Qt::AlignTop);
    }
    row->insertLayout(0, words, 1);

    const EntryVerdict verdict = verdictOf(entry);
    auto* status = new StatusLine(symbolOf(verdict.level), verdict.text);
    status->setObjectName(u"entryVerdict"_s);
    auto* details = new FoldSection(Tr::tr("How it was made"), u"provenance"_s);
    body()->setSpacing(6);
    body()->addLayout(row);
    body()->addWidget(status);
    body()->addWidget(details);
    // Filled when first opened, since a long library would otherwise hold a text editor for each entry.
    connect(details, &FoldSection::toggled, this, [details, entry] {
        if (details->body()->count() == 0) {
            auto* view = new ScriptView(provenanceText(entry), 24);
            view->setAccessibleName(Tr::tr("How it was made"));
            details->body()->addWidget(view);
        }
    });
}

} // namespace jetwright
