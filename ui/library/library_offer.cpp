#include "ui/library/library_offer.h"

#include "ui/common/controls.h"
#include "ui/common/status_line.h"
#include "ui/library/entry_card.h"
#include "ui/library/export_dialog.h"
#include "ui/library/install_dialog.h"
#include "workers/board/fact_rows.h"
#include "workers/core/text.h"
#include "workers/job/kept_results.h"
#include "workers/library/matching.h"
#include "workers/session/build_session.h"

namespace jetwright {

LibraryOffer::LibraryOffer(BuildSession* session) : m_session(session), m_column(makeColumn(this))
{
    setObjectName(u"libraryOffer"_s);
    hide();
}

void LibraryOffer::search()
{
    hide();
    m_search.cancel();
    if (m_session->chosen() == nullptr) {
        return;
    }
    m_search.start(
        [library = libraryOf(m_session->services().store), recipe = m_session->chosen()->recipe,
         facts = m_session->board().facts, answers = m_session->answers()](const TaskContext&) {
            return findMatch(library.list().entries, recipe, facts, answers);
        },
        [this](const std::optional<LibraryMatch>& match) {
            if (match) {
                showMatch(*match);
            }
        });
}

void LibraryOffer::showMatch(const LibraryMatch& match)
{
    const LibraryEntry& entry = match.entry;
    QPushButton* save = makeButton(tr("Export…"), u"exportMatch"_s);
    QPushButton* take = makeButton(tr("Install it instead"), u"installMatch"_s);
    auto* card = new EntryCard(entry, tr("You have built this before"), {save, take});
    if (!installableRecipe(entry)) {
        take->hide();
    }
    QString advice =
        tr("The library has it with the same settings, and it fits this board. That build took %1.")
            .arg(formatDuration(std::chrono::seconds(entry.buildSeconds)));
    if (match.recipeChanged) {
        advice += u' ' + tr("The recipe has been updated since then.");
    }
    if (!entry.sources.isEmpty()) {
        advice += u' ' + tr("If it follows a branch, a new build may get newer sources.");
    }
    card->body()->insertWidget(1, new StatusLine(Symbol::Info, advice));
    clearLayout(m_column);
    m_column->addWidget(card);
    show();
    connect(take, &QPushButton::clicked, this, [this, match] { install(match); });
    connect(save, &QPushButton::clicked, this,
            [this, entry] { exportWithDialog(this, libraryOf(m_session->services().store), {entry}); });
}

void LibraryOffer::install(const LibraryMatch& match)
{
    const BoardVisit& board = m_session->board();
    auto* dialog = new InstallDialog(m_session->services(), match.entry,
                                     {board.peer.title(), board.address, boardSummary(board.facts)},
                                     {.address = board.address,
                                      .boardKey = board.peer.key,
                                      .workFolder = board.facts.workFolder,
                                      .answers = m_session->answers(),
                                      .shareInternet = m_session->sharesInternet()},
                                     this);
    m_installed = false;
    connect(dialog, &InstallDialog::installed, this, [this] { m_installed = true; });
    connect(dialog, &QDialog::finished, this, [this] {
        if (m_installed) {
            Q_EMIT taken();
        }
    });
    dialog->open();
}

} // namespace jetwright
