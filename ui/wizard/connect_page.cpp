#include "ui/wizard/connect_page.h"

#include "ui/bundle/bundle_dialog.h"
#include "ui/common/banner.h"
#include "ui/common/controls.h"
#include "ui/common/tile.h"
#include "ui/wizard/ssh_form.h"
#include "workers/core/text.h"
#include "workers/session/build_session.h"

#include <QButtonGroup>

namespace jetwright {

ConnectPage::ConnectPage(BuildSession* session)
    : SetupPage(session, u"connect"_s, tr("Where do you want to build?"),
                tr("Connecting only reads the board. Any Linux machine with SSH will do.")),
      m_board(new Tile(u"board"_s, tr("My board"), tr("A Jetson on the network or on USB"), u"useBoard"_s)),
      m_practice(new Tile(u"practice"_s, tr("Practice board"), tr("Try a whole build with no hardware"),
                          u"usePractice"_s)),
      m_local(
          new Tile(u"computer"_s, tr("This computer"), tr("Build right here, without SSH"), u"useLocal"_s)),
      m_form(new SshForm), m_explanation(new Banner(u"targetExplanation"_s))
{
    QHBoxLayout* tiles = makeRow({});
    tiles->setSpacing(12);
    auto* group = new QButtonGroup(this);
    for (Tile* tile : {m_board, m_practice, m_local}) {
        tile->setCheckable(true);
        group->addButton(tile);
        tiles->addWidget(tile, 1);
        connect(tile, &Tile::toggled, this, &ConnectPage::showChoice);
        connect(tile, &Tile::clicked, this, [this] {
            m_userHasChosen = true;
            this->session()->abandon();
        });
    }
    connect(m_board, &Tile::clicked, this, [this] {
        // Arrow keys go through the tiles, and must stay among them.
        if (m_board->underMouse()) {
            m_form->setFocus();
        }
    });
    body()->addLayout(tiles);
    body()->addWidget(m_form);
    body()->addWidget(m_explanation);
    body()->addStretch(1);
    m_practice->setChecked(true);

    connect(m_form, &SshForm::submitted, this, &ConnectPage::advance);
    connect(m_form, &SshForm::serialLoginRequested, this, &ConnectPage::serialLoginRequested);
    connect(m_form, &SshForm::boardOffered, this, [this] {
        if (!m_userHasChosen) {
            m_board->setChecked(true);
        }
    });
    connect(session, &BuildSession::boardRead, this, [this] {
        if (!isHidden()) {
            Q_EMIT finished();
        }
    });
}

void ConnectPage::showChoice()
{
    m_form->setVisible(m_board->isChecked());
    if (m_practice->isChecked()) {
        m_explanation->showNotice(
            Tone::Info, tr("A good place to start"),
            tr("The practice board runs on this computer, as you, and no other computer can reach it. Every "
               "step works as it does with a Jetson, and the practice build takes about half a minute."));
    } else if (m_local->isChecked()) {
        m_explanation->showNotice(
            Tone::Info, tr("The result will suit this computer"),
            tr("Choose this if Jetwright is running on the Jetson itself. What is built on "
               "an ordinary PC does not run on a Jetson."));
    } else {
        m_explanation->clear();
    }
}

void ConnectPage::connectToPractice()
{
    m_practice->click();
    advance();
}

void ConnectPage::offerBoard(const Address& address)
{
    m_board->click();
    m_form->acceptAnyBoard();
    m_form->fill(address);
}

void ConnectPage::advance()
{
    m_userHasChosen = true;
    const Result<VisitRequest> request =
        m_board->isChecked()
            ? m_form->request()
            : VisitRequest{.address = {(m_local->isChecked() ? localTarget : practiceTarget).toString()}};
    if (request) {
        m_tried = request->address;
        session()->connectTo(*request);
    }
}

NextStep ConnectPage::next() const
{
    return {tr("Connect"), !session()->isBusy()};
}

void ConnectPage::offerRemedies(const Error& error)
{
    // The user has just declined to trust it.
    if (error.cause == Cause::HostKeyUnknown) {
        banner()->showNotice(Tone::Neutral, tr("Not connected"),
                             tr("If it is your board, connect again and trust it."));
        return;
    }
    if (error.cause == Cause::NoSshServer) {
        m_explanation->clear();
        banner()->addButton(tr("Build on this computer"), u"useLocalInstead"_s, [this] {
            m_local->click();
            advance();
        });
    }
    const bool isOtherBoard = error.cause == Cause::WrongBoard && !m_tried.savedAs.isEmpty();
    if (isOtherBoard) {
        banner()->setText(error.message, tr("Plug in the one that you meant, or look for its new address."));
        banner()->addButton(tr("Use this board"), u"useOtherBoard"_s, [this] {
            m_form->acceptAnyBoard();
            advance();
        });
    }
    if ((error.isLinkFault() || error.cause == Cause::WrongBoard) && m_board->isChecked()) {
        banner()->addButton(tr("Find my board"), u"searchInstead"_s, [this] {
            session()->abandon();
            m_form->openSearch();
        });
    }
    if (error.cause != Cause::Cancelled && !isOtherBoard) {
        banner()->addButton(tr("Save debug bundle"), u"saveBundle"_s, [this, error] {
            (new BundleDialog(session()->services(), {.address = m_tried, .problem = error}, this))->open();
        });
    }
}

void ConnectPage::showEvent(QShowEvent*)
{
    m_form->setLooking(true);
}

void ConnectPage::hideEvent(QHideEvent*)
{
    m_form->setLooking(false);
}

} // namespace jetwright
