#pragma once

#include <QWidget>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace jetwright {

class Banner;
class BuildSession;
struct Error;

/// The state of the wizard's forward button.
struct NextStep {
    QString text;
    bool enabled = true;
    QString hint;          ///< Shown beside it, such as why it is disabled.
    bool erases = false;   ///< It is red then, and Enter presses it only where it has the focus.
    bool isPrimary = true; ///< False while the page itself has the thing to do next.
};

/// One step of the wizard.
class WizardPage : public QWidget {
    Q_OBJECT

public:
    /// Called each time the page comes into view.
    virtual void enter() {}
    /// The forward button was pressed. The page emits finished() when it is done.
    virtual void advance() { Q_EMIT finished(); }
    [[nodiscard]] virtual NextStep next() const { return {tr("Next")}; }
    /// It cannot be passed without typing, so it takes the focus from the forward button.
    [[nodiscard]] virtual bool needsTyping() const { return false; }

Q_SIGNALS:
    void nextChanged();
    void finished();
};

/// The pages above a footer with a hint and the two buttons.
QVBoxLayout* makePageColumn(QWidget* pages, QLabel* hint, QPushButton* back, QPushButton* forward);
/// Makes the footer show the page's next().
void showNextStep(WizardPage* page, QPushButton* forward, QLabel* hint);

/// A page with a title, a banner that stays in sight, and a body that scrolls.
class TitledPage : public WizardPage {
    Q_OBJECT

protected:
    TitledPage(const QString& name, const QString& title, const QString& subtitle);

    void setTitle(const QString& title, const QString& subtitle);
    [[nodiscard]] Banner* banner() const { return m_banner; }
    [[nodiscard]] QVBoxLayout* body() const { return m_body; }

private:
    QLabel* m_title;
    QLabel* m_subtitle;
    Banner* m_banner;
    QVBoxLayout* m_body = nullptr;
};

/// A page before the build, whose banner shows what the session is doing or what went wrong.
class SetupPage : public TitledPage {
    Q_OBJECT

public:
    [[nodiscard]] NextStep next() const override;

protected:
    SetupPage(BuildSession* session, const QString& name, const QString& title, const QString& subtitle);

    [[nodiscard]] BuildSession* session() const { return m_session; }
    /// The banner shows this error now; add buttons to it.
    virtual void offerRemedies(const Error& /*error*/) {}

private:
    void showSessionState();

    BuildSession* m_session;
    bool m_showsActivity = false;
};

} // namespace jetwright
