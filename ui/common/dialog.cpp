#include "ui/common/dialog.h"

#include "ui/common/controls.h"
#include "ui/common/keyboard.h"
#include "ui/common/script_view.h"
#include "workers/core/text.h"

#include <QFileDialog>

namespace jetwright {

Dialog::Dialog(const Confirmation& content, const QString& objectName, QWidget* parent)
    : QDialog(parent), m_body(makeColumn(nullptr, 10)),
      m_accept(makeButton(content.acceptText, u"accept"_s,
                          content.dangerous ? ButtonLook::Danger : ButtonLook::Primary)),
      m_reject(makeButton(tr("Cancel"), u"reject"_s))
{
    setObjectName(objectName);
    setWindowTitle(content.title);
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(content.script.isEmpty() ? 500 : 760);

    QVBoxLayout* column = makeColumn(this, 12);
    column->setContentsMargins(22, 20, 22, 18);
    column->addWidget(makeHeading(content.title));
    if (!content.text.isEmpty()) {
        column->addWidget(makeText(content.text));
    }
    if (!content.script.isEmpty()) {
        column->addWidget(new ScriptView(content.script, 20));
    }
    column->addLayout(m_body, 1);
    column->addSpacing(4);
    column->addLayout(makeRow({nullptr, m_reject, m_accept}));

    (content.dangerous ? m_reject : m_accept)->setDefault(true);
    connect(m_accept, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_reject, &QPushButton::clicked, this, &QDialog::reject);
}

void Dialog::setVisible(bool visible)
{
    // Left alone, Qt sizes wrapped text for a narrower window and leaves gaps.
    if (visible && !testAttribute(Qt::WA_Resized) && hasHeightForWidth()) {
        resize(minimumWidth(), heightForWidth(minimumWidth()));
    }
    QDialog::setVisible(visible);
}

bool Dialog::focusNextPrevChild(bool next)
{
    return tabByLayout(this, next);
}

Dialog* confirm(QWidget* parent, const Confirmation& content, std::function<void()> accepted)
{
    auto* dialog = new Dialog(content, u"confirmDialog"_s, parent);
    QObject::connect(dialog, &QDialog::accepted, dialog, std::move(accepted));
    dialog->open();
    return dialog;
}

void choosePath(QWidget* parent, PathKind kind, const QString& title, const QString& start,
                const QString& filter, std::function<void(const QString&)> chosen)
{
    auto* dialog = new QFileDialog(parent, title, start, filter);
    dialog->setObjectName(u"pathDialog"_s);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (kind == PathKind::NewFile) {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
    } else {
        dialog->setFileMode(kind == PathKind::Folder ? QFileDialog::Directory : QFileDialog::ExistingFile);
        dialog->setOption(QFileDialog::ShowDirsOnly, kind == PathKind::Folder);
    }
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog, std::move(chosen));
    dialog->open();
}

} // namespace jetwright
