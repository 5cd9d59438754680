#include "ui/window/dialog_prompter.h"

#include "ui/common/controls.h"
#include "ui/common/dialog.h"
#include "ui/common/script_view.h"
#include "ui/common/status_line.h"
#include "workers/core/text.h"

#include <QApplication>
#include <QCheckBox>
#include <QLineEdit>
#include <QTimer>

#include <condition_variable>
#include <memory>
#include <mutex>

namespace jetwright {
namespace {

constexpr std::chrono::milliseconds cancelPoll{50};

/// One answer, on its way from the GUI thread to a worker. The first one given counts.
class Answer {
public:
    void give(std::optional<QString> text)
    {
        const std::scoped_lock lock(m_mutex);
        if (!m_given) {
            m_given = true;
            m_text = std::move(text);
        }
        m_arrived.notify_all();
    }

    std::optional<QString> await(const CancelToken& cancel)
    {
        std::unique_lock lock(m_mutex);
        while (!m_given && !cancel.isCancelled()) {
            m_arrived.wait_for(lock, cancelPoll);
        }
        return m_text;
    }

    /// Makes what the worker wrote before it asked visible to ThreadSanitizer, which cannot see into
    /// Qt's event queue.
    [[nodiscard]] std::unique_lock<std::mutex> hold() { return std::unique_lock(m_mutex); }

private:
    std::mutex m_mutex;
    std::condition_variable m_arrived;
    bool m_given = false;
    std::optional<QString> m_text;
};

void present(Dialog* dialog, const std::shared_ptr<Answer>& answer, const CancelToken& cancel)
{
    QObject::connect(dialog, &QDialog::accepted, dialog, [dialog, answer] {
        const auto* field = dialog->findChild<QLineEdit*>();
        answer->give(field == nullptr ? QString() : field->text());
    });
    QObject::connect(dialog, &QObject::destroyed, [answer] { answer->give(std::nullopt); });
    QObject::connect(dialog, &QDialog::rejected, dialog, [answer] { answer->give(std::nullopt); });
    auto* watch = new QTimer(dialog);
    watch->callOnTimeout(dialog, [dialog, cancel] {
        if (cancel.isCancelled()) {
            dialog->reject();
        }
    });
    watch->start(cancelPoll);
    dialog->open();
    QApplication::alert(dialog);
}

} // namespace

std::optional<QString> DialogPrompter::askSecret(const SecretQuestion& question, const CancelToken& cancel)
{
    return ask([question](QWidget* parent) { return secretDialog(question, parent); }, cancel);
}

bool DialogPrompter::trustHostKey(const HostKeyQuestion& question, const CancelToken& cancel)
{
    return ask([question](QWidget* parent) { return hostKeyDialog(question, parent); }, cancel).has_value();
}

std::optional<QString> DialogPrompter::ask(std::function<Dialog*(QWidget*)> makeDialog,
                                           const CancelToken& cancel) const
{
    const auto answer = std::make_shared<Answer>();
    {
        const auto held = answer->hold();
        QMetaObject::invokeMethod(
            qApp,
            [answer, cancel, window = m_window, makeDialog = std::move(makeDialog)] {
                answer->hold().unlock();
                if (window.isNull() || cancel.isCancelled()) {
                    answer->give(std::nullopt);
                    return;
                }
                QWidget* modal = QApplication::activeModalWidget();
                present(makeDialog(modal != nullptr ? modal : window.data()), answer, cancel);
            },
            Qt::QueuedConnection);
    }
    return answer->await(cancel);
}

Confirmation DialogPrompter::wordsFor(const SecretQuestion& question)
{
    switch (question.kind) {
    case SecretQuestion::Kind::KeyPassphrase:
        return {.title = tr("Unlock your key"),
                .text = tr("Type the passphrase of %1.").arg(question.subject),
                .acceptText = tr("Unlock")};
    case SecretQuestion::Kind::Interactive:
        return {
            .title = tr("Log in to the board"),
            .text =
                tr("%1 asks:\n%2").arg(question.subject, withoutControls(question.serverPrompt).trimmed()),
            .acceptText = tr("Log in")};
    case SecretQuestion::Kind::SudoPassword:
        return {.title = tr("Allow the administrator steps"),
                .text =
                    tr("Some steps need administrator rights (sudo). Type the password of %1 now, so that "
                       "nothing has to wait for it later.")
                        .arg(question.subject),
                .acceptText = tr("Allow")};
    case SecretQuestion::Kind::LoginPassword:
        break;
    }
    return {.title = tr("Log in to the board"),
            .text = tr("Type the password of %1.").arg(question.subject),
            .acceptText = tr("Log in")};
}

Dialog* DialogPrompter::secretDialog(const SecretQuestion& question, QWidget* parent)
{
    const Confirmation words = wordsFor(question);
    auto* dialog = new Dialog(words, u"secretDialog"_s, parent);
    auto* field = new QLineEdit;
    field->setObjectName(u"secret"_s);
    field->setAccessibleName(words.text);
    field->setEchoMode(question.echo ? QLineEdit::Normal : QLineEdit::Password);
    dialog->body()->addWidget(field);
    if (question.lastWasWrong) {
        dialog->body()->addWidget(
            new StatusLine(Symbol::Failed, tr("That was not accepted. Check Caps Lock and try again.")));
    }
    dialog->body()->addWidget(
        makeHint(tr("It is kept in memory until you close Jetwright, and never saved.")));
    field->setFocus();
    return dialog;
}

Dialog* DialogPrompter::hostKeyDialog(const HostKeyQuestion& question, QWidget* parent)
{
    const Confirmation unknown{
        .title = tr("Is this your board?"),
        .text =
            tr("This computer has not connected to %1 before. The board identifies itself with the "
               "fingerprint below. If you trust it, it is remembered, and you are warned if it ever changes.")
                .arg(question.host),
        .acceptText = tr("Trust and connect")};
    const Confirmation changed{
        .title = tr("This board's identity has changed"),
        .text =
            tr("%1 shows another key than last time. Reflashing a board causes this, and so does plugging "
               "in a different board at the same address.\n\nIf you did neither, another machine may be "
               "posing as your board. Then cancel, and do not type your password.")
                .arg(question.host),
        .acceptText = tr("Replace the old key"),
        .dangerous = true};
    auto* dialog = new Dialog(question.changed ? changed : unknown, u"hostKeyDialog"_s, parent);
    dialog->setMinimumWidth(600);
    auto* fingerprint = new ScriptView(question.fingerprint);
    fingerprint->setAccessibleName(tr("Fingerprint"));
    dialog->body()->addWidget(fingerprint);
    dialog->body()->addWidget(makeHint(tr("To compare this %1 key, run on the board:").arg(question.keyType) +
                                       u"\nssh-keyscan localhost | ssh-keygen -lf -"_s));
    if (question.changed) {
        auto* sure = new QCheckBox(tr("I reflashed this board, or it is a different one"));
        sure->setObjectName(u"reflashed"_s);
        dialog->body()->addWidget(sure);
        dialog->acceptButton()->setEnabled(false);
        QObject::connect(sure, &QCheckBox::toggled, dialog->acceptButton(), &QWidget::setEnabled);
    }
    (question.changed ? dialog->rejectButton() : dialog->acceptButton())->setFocus();
    return dialog;
}

} // namespace jetwright
