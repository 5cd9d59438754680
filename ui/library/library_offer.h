#pragma once

#include "workers/core/task.h"

#include <QWidget>

class QVBoxLayout;

namespace jetwright {

class BuildSession;
struct LibraryMatch;

/// Offers a matching entry of the library in place of the session's build. Hidden while there is none.
class LibraryOffer : public QWidget {
    Q_OBJECT

public:
    explicit LibraryOffer(BuildSession* session);

    /// Searches for the session's present recipe, values and board.
    void search();

Q_SIGNALS:
    /// The entry is installed and the user has seen that, so there is nothing left to build.
    void taken();

private:
    void showMatch(const LibraryMatch& match);
    void install(const LibraryMatch& match);

    BuildSession* m_session;
    QVBoxLayout* m_column;
    bool m_installed = false;
    Task m_search;
};

} // namespace jetwright
