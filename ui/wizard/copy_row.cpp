#include "ui/wizard/copy_row.h"

#include "ui/common/controls.h"
#include "ui/common/script_view.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTimer>

namespace jetwright {
namespace {

class CopyRow {
    Q_DECLARE_TR_FUNCTIONS(CopyRow)
};

} // namespace

QHBoxLayout* makeCopyRow(const QString& commands, const QString& accessibleName, const QString& name,
                         const QString& copyName)
{
    auto* view = new ScriptView(commands);
    view->setObjectName(name);
    view->setAccessibleName(accessibleName);
    QPushButton* copy = makeButton(CopyRow::tr("Copy"), copyName);
    copy->setMinimumWidth(90);
    QObject::connect(copy, &QPushButton::clicked, copy, [copy, commands] {
        QGuiApplication::clipboard()->setText(commands);
        copy->setText(CopyRow::tr("Copied"));
        QTimer::singleShot(std::chrono::seconds(2), copy, [copy] { copy->setText(CopyRow::tr("Copy")); });
    });
    QHBoxLayout* row = makeRow({view, copy});
    row->setAlignment(copy, Qt::AlignTop);
    return row;
}

} // namespace jetwright
