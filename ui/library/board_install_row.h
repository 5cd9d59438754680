#pragma once

#include "ui/common/card.h"
#include "workers/core/task.h"
#include "workers/session/library_install.h"
#include "workers/ssh/saved_boards.h"

class QCheckBox;

namespace jetwright {

class ScriptView;
class StatusLine;

/// One board of the install dialog, and the install on it.
class BoardInstallRow : public Card {
    Q_OBJECT

public:
    BoardInstallRow(JobServices services, LibraryEntry entry, const SavedBoard& board,
                    InstallRequest request);

    void setChosen(bool chosen);
    void start(bool withPackages);

    /// Ticked, and neither under way nor done.
    [[nodiscard]] bool isReady() const;
    [[nodiscard]] bool isBusy() const { return m_state == State::Busy; }
    [[nodiscard]] bool isInstalled() const { return m_state == State::Installed; }
    [[nodiscard]] bool wasTried() const { return m_state != State::Untried; }

Q_SIGNALS:
    void changed();

private:
    enum class State { Untried, Busy, Failed, Installed };

    void run(const Proposal& proposal);
    void fail(const Error& error);
    void setState(State state, const QString& text);
    void showStep(const QString& step);

    JobServices m_services;
    LibraryEntry m_entry;
    InstallRequest m_request;
    State m_state = State::Untried;
    QCheckBox* m_chosen;
    StatusLine* m_status;
    ScriptView* m_checkOutput;
    Task m_task;
};

} // namespace jetwright
