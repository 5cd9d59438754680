#pragma once

#include "workers/distcc/readiness.h"

#include <QElapsedTimer>

#include <condition_variable>
#include <list>
#include <mutex>
#include <thread>

namespace jetwright {

/// What the board is told.
struct HelpOffer {
    int places = 0;       ///< Files that may be away at once.
    bool boardToo = true; ///< False if the board is so slow that the helpers would end up waiting for it.
};

/// Hands each compile to the fastest helper that has room. It keeps trying to bring back those that are
/// not ready. Any thread may call it.
class HelperPool {
public:
    HelperPool(Connector& connector, const QList<Helper>& helpers, Readiness board);
    ~HelperPool();
    Q_DISABLE_COPY_MOVE(HelperPool)

    /// Waits for room, and gives distccd's answer. Empty if no helper is left.
    QByteArray compile(const CompileRequest& request, const CancelToken& cancel);

    /// Empty in the first seconds, until each helper has been tried.
    [[nodiscard]] std::optional<HelpOffer> offer() const;
    /// Counted from the making of this pool.
    [[nodiscard]] QList<HelperTally> tallies() const;

private:
    struct Member {
        Helper helper;
        HelperTally tally;
        Machine machine;
        bool wasTried = false;
        int busy = 0;
        std::vector<std::unique_ptr<Connection>> idle;
        std::mutex loginMutex; ///< sshd turns away more than ten logins at once.
        std::thread keeper;
    };

    void keepReady(Member& member);
    Member* waitForRoom(const CancelToken& cancel);
    Result<QByteArray> compileWith(Member& member, CompileRequest request, const VettedCommand& command,
                                   const CancelToken& cancel);

    Connector& m_connector;
    const Readiness m_board;
    CancelToken m_stop;
    QElapsedTimer m_age;
    mutable std::mutex m_mutex;
    std::condition_variable m_room;
    std::list<Member> m_members;
};

} // namespace jetwright
