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
    InstallDialog(JobServices services, const LibraryEntry& entry, QWidget* parent);

    /// Starts the installs, and stays open.
    void accept() override;
    void reject() override;

private:
    void showBoards(const KnownBoards& known);
    void addBoard(const SavedBoard& board);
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
