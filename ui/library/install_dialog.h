#pragma once

#include "ui/common/dialog.h"
#include "workers/core/task.h"
#include "workers/session/board_visit.h"
#include "workers/session/library_install.h"

class QCheckBox;

namespace jetwright {

class Banner;
class BoardInstallRow;

/// Installs one entry on the boards that the user ticks, with progress and a result for each.
class InstallDialog : public Dialog {
    Q_OBJECT

public:
    /// Lists the known boards.
    InstallDialog(JobServices services, const LibraryEntry& entry, QWidget* parent);
    /// For one board that the user has chosen already.
    InstallDialog(JobServices services, LibraryEntry entry, const SavedBoard& board,
                  const InstallRequest& request, QWidget* parent);

    /// Starts the installs, and stays open.
    void accept() override;
    void reject() override;

Q_SIGNALS:
    /// A board has passed its check.
    void installed();

private:
    InstallDialog(const QString& text, JobServices services, LibraryEntry entry, QWidget* parent);
    void showBoards(const KnownBoards& known);
    BoardInstallRow* addBoard(const SavedBoard& board, const InstallRequest& request);
    void refresh();

    JobServices m_services;
    LibraryEntry m_entry;
    Banner* m_banner;
    QVBoxLayout* m_list = nullptr;
    QList<BoardInstallRow*> m_rows;
    QCheckBox* m_packages;
    Task m_listing;
};

} // namespace jetwright
