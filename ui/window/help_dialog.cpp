#include "ui/window/help_dialog.h"

#include "ui/common/controls.h"
#include "workers/connection/child_process.h"
#include "workers/core/paths.h"
#include "workers/core/text.h"

#include <QDesktopServices>
#include <QDir>
#include <QGridLayout>
#include <QUrl>

namespace jetwright {
namespace {

/// Of an installed program, or of one that runs from a checkout. Empty if there is none.
QString manualFolder()
{
    for (const QString& place : {u"/../share/doc/jetwright/docs"_s, u"/../../docs"_s}) {
        if (const QDir folder(programFolder() + place); folder.exists(u"jobs.md"_s)) {
            return folder.canonicalPath();
        }
    }
    return {};
}

QLayout* makeKeyTable()
{
    const QList<std::pair<QKeySequence, QString>> keys{
        {Qt::CTRL | Qt::Key_F, HelpDialog::tr("Search the log")},
        {Qt::CTRL | Qt::Key_L, HelpDialog::tr("Show only the lines that match")},
        {Qt::Key_F8, HelpDialog::tr("Go to the next error")},
        {Qt::CTRL | Qt::Key_S, HelpDialog::tr("Save the log")},
        {Qt::CTRL | Qt::Key_Q, HelpDialog::tr("Quit. Builds keep running.")}};
    auto* table = new QGridLayout;
    table->setHorizontalSpacing(16);
    table->setVerticalSpacing(2);
    table->setColumnStretch(1, 1);
    int row = 0;
    for (const auto& [key, meaning] : keys) {
        QLabel* name = makeHint(key.toString(QKeySequence::NativeText));
        name->setWordWrap(false);
        table->addWidget(name, row, 0);
        table->addWidget(makeText(meaning), row++, 1);
    }
    return table;
}

} // namespace

HelpDialog::HelpDialog(QWidget* parent)
    : Dialog(
          {.title = tr("Help"),
           .text = tr("Choose “Build software” on Home to start. With no Jetson at hand, the practice board "
                      "takes you through every step. To ask someone about a build, open it and choose "
                      "“Save debug bundle”."),
           .acceptText = tr("Close")},
          u"helpDialog"_s, parent)
{
    rejectButton()->hide();
    QLabel* place = makeText(tr("Looking for the manual…"));
    place->setObjectName(u"manualPlace"_s);
    QPushButton* manual = makeButton(tr("Open the manual"), u"openManual"_s);
    manual->setEnabled(false);
    QHBoxLayout* row = makeRow({place, manual});
    row->setStretchFactor(place, 1);
    body()->addLayout(makeKeyTable());
    body()->addLayout(row);
    body()->addWidget(makeRule());
    body()->addWidget(makeHeading(tr("About Jetwright")));
    body()->addWidget(makeText(tr("Version %1, with Qt %2. Free software under the MIT licence.")
                                   .arg(programVersion(), QString::fromLatin1(qVersion()))));
    acceptButton()->setFocus();

    m_findingManual.start([](const TaskContext&) { return manualFolder(); },
                          [this, place, manual](const QString& folder) {
                              place->setText(folder.isEmpty() ? tr("The manual is not installed.") : folder);
                              manual->setEnabled(!folder.isEmpty());
                              connect(manual, &QPushButton::clicked, this,
                                      [folder] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder)); });
                          });
}

} // namespace jetwright
