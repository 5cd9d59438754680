#include "ui/home/home_page.h"

#include "ui/common/banner.h"
#include "ui/common/controls.h"
#include "ui/common/dialog.h"
#include "ui/common/tile.h"
#include "ui/home/build_row.h"
#include "ui/settings/settings_dialog.h"
#include "workers/core/text.h"

#include <QDir>
#include <QScrollArea>

namespace jetwright {
namespace {

constexpr int contentWidth = 1000;
constexpr int logoSize = 56;
/// Each row is a dozen widgets, so hundreds at once would stall the window.
constexpr qsizetype rowsAtOnce = 15;

QWidget* makeEmptyList()
{
    auto* card = new Card;
    card->body()->setContentsMargins(24, 40, 24, 40);
    card->body()->setSpacing(4);
    for (QLabel* label :
         {makeText(HomePage::tr("No builds yet")),
          makeHint(HomePage::tr("Choose “Build software” to start one. With no Jetson at hand, "
                                "the practice board takes you through every step."))}) {
        label->setAlignment(Qt::AlignHCenter);
        card->body()->addWidget(label);
    }
    return card;
}

} // namespace

HomePage::HomePage(JobHub* hub, QWidget* parent)
    : QWidget(parent), m_hub(hub), m_banner(new Banner(u"homeBanner"_s)),
      m_unreadable(new Banner(u"unreadableBuilds"_s)), m_noBuilds(makeEmptyList()), m_list(makeColumn()),
      m_older(makeButton(tr("Show older builds"), u"showOlderBuilds"_s))
{
    setObjectName(u"home"_s);
    auto* content = new QWidget;
    content->setMaximumWidth(contentWidth);
    QVBoxLayout* column = makeColumn(content, 12);
    column->addLayout(makeHeader());
    column->addSpacing(12);
    column->addLayout(makeActions());
    column->addWidget(m_banner);
    column->addSpacing(12);
    column->addWidget(makeHeading(tr("Your builds")));
    column->addWidget(m_unreadable);
    column->addWidget(m_noBuilds);
    column->addLayout(m_list);
    column->addWidget(m_older, 0, Qt::AlignHCenter);
    column->addStretch(1);
    m_noBuilds->hide();
    m_older->hide();

    auto* centered = new QWidget;
    QHBoxLayout* row = makeRow({nullptr, content, nullptr});
    row->setStretch(1, contentWidth);
    row->setContentsMargins(24, 40, 24, 24);
    centered->setLayout(row);
    makeColumn(this)->addWidget(makeScrollArea(centered));

    connect(hub, &JobHub::reloaded, this, &HomePage::showBuilds);
    connect(m_older, &QPushButton::clicked, this, [this] {
        ++m_batchesShown;
        showBuilds();
    });
}

QLayout* HomePage::makeHeader()
{
    auto* logo = new QLabel;
    logo->setPixmap(svgPixmap(u"jetwright"_s, logoSize, devicePixelRatio()));
    QVBoxLayout* words = makeColumn(nullptr, 0);
    words->setAlignment(Qt::AlignVCenter);
    QLabel* name = makeTitle(u"Jetwright"_s);
    name->setIndent(3); // The hook of the J reaches to the left of its place.
    words->addWidget(name);
    QLabel* purpose = makeHint(tr("Builds software on your Jetson and brings the result home."));
    purpose->setIndent(name->indent());
    words->addWidget(purpose);
    QHBoxLayout* header = makeRow({logo});
    header->setSpacing(12);
    header->addLayout(words, 1);
    QPushButton* settings = makeButton(tr("Settings…"), u"openSettings"_s);
    connect(settings, &QPushButton::clicked, this, [this] {
        auto* dialog = new SettingsDialog(this);
        connect(dialog, &QDialog::accepted, this, &HomePage::settingsChanged);
        dialog->open();
    });
    QPushButton* help = makeButton(tr("Help and About…"), u"openHelp"_s);
    connect(help, &QPushButton::clicked, this, &HomePage::helpRequested);
    header->addWidget(help);
    header->addWidget(settings);
    return header;
}

QLayout* HomePage::makeActions()
{
    auto* build = new Tile(u"package"_s, tr("Build software"),
                           tr("YOLO, PyTorch, TensorFlow and more, made for your board"), u"buildSoftware"_s);
    auto* setup = new Tile(u"card"_s, tr("Set up a new board"),
                           tr("From a blank card to a board that you can reach"), u"setUpBoard"_s);
    auto* bundle = new Tile(u"bundle"_s, tr("Open a debug bundle"),
                            tr("Look at the logs and graphs that someone sent you"), u"openBundle"_s);
    auto* console = new Tile(u"console"_s, tr("Serial console"),
                             tr("Use a board over a cable, with no network or monitor"), u"openConsole"_s);
    auto* library = new Tile(u"library"_s, tr("Library"), tr("Install or export what you have built before"),
                             u"openLibrary"_s);
    connect(library, &Tile::clicked, this, &HomePage::libraryRequested);
    connect(console, &Tile::clicked, this, &HomePage::consoleRequested);
    setFocusProxy(build);
    connect(build, &Tile::clicked, this, &HomePage::buildRequested);
    connect(setup, &Tile::clicked, this, &HomePage::setupRequested);
    connect(bundle, &Tile::clicked, this, [this] {
        choosePath(this, PathKind::ExistingFile, tr("Open a debug bundle"), QDir::homePath(),
                   tr("Debug bundles (*.zip);;All files (*)"),
                   [this](const QString& path) { readBundle(path); });
    });
    QVBoxLayout* actions = makeColumn(nullptr, 12);
    for (QHBoxLayout* row : {makeRow({build, setup}), makeRow({library, console, bundle})}) {
        row->setSpacing(12);
        for (int place = 0; place < row->count(); ++place) {
            row->setStretch(place, 1);
        }
        actions->addLayout(row);
    }
    return actions;
}

void HomePage::showBuilds()
{
    QHash<const JobWatcher*, BuildRow*> gone = std::exchange(m_rows, {});
    // Otherwise each row that appears lays out all the others again.
    QLayout* page = m_list->parentWidget()->layout();
    page->setEnabled(false);
    for (JobWatcher* watcher : m_hub->watchers()) {
        BuildRow* row = gone.take(watcher);
        if (row == nullptr && m_rows.size() >= m_batchesShown * rowsAtOnce &&
            watcher->job().history.hasEnded()) {
            continue;
        }
        if (row == nullptr) {
            row = new BuildRow(watcher);
            connect(row, &BuildRow::openRequested, watcher,
                    [this, watcher] { Q_EMIT jobRequested(watcher); });
            connect(row, &BuildRow::deleted, m_hub, &JobHub::reload);
        }
        m_list->removeWidget(row);
        m_list->addWidget(row);
        row->show();
        m_rows.insert(watcher, row);
    }
    for (BuildRow* row : std::as_const(gone)) {
        row->hide();
        row->deleteLater();
    }
    m_older->setVisible(m_rows.size() < m_hub->watchers().size());
    m_noBuilds->setVisible(m_rows.isEmpty());
    page->setEnabled(true);
    page->invalidate();
    showUnreadable();
}

void HomePage::showUnreadable()
{
    QStringList problems;
    for (const Error& error : m_hub->unreadable()) {
        problems << error.text();
    }
    if (problems.isEmpty()) {
        m_unreadable->clear();
    } else {
        m_unreadable->showNotice(Tone::Warning, tr("Some builds cannot be read"), problems.join(u'\n'));
    }
}

void HomePage::readBundle(const QString& path)
{
    m_banner->showBusy(tr("Opening %1…").arg(path));
    m_banner->addButton(tr("Cancel"), u"cancelOpening"_s, [this] {
        m_opening.cancel();
        m_banner->clear();
    });
    m_opening.start([path](const TaskContext& context) { return openBundle(path, context.cancel()); },
                    [this](const Result<OpenedBundle>& bundle) {
                        if (bundle) {
                            m_banner->clear();
                            Q_EMIT bundleOpened(*bundle);
                        } else {
                            m_banner->showError(bundle.error());
                        }
                    });
}

} // namespace jetwright
