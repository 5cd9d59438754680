#pragma once

#include "workers/connection/connection.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace jetwright {

/// Runs a sink on a thread of its own, so that hashing and a slow disk do not hold the link up. At most a
/// few megabytes wait for it.
class BackgroundSink {
public:
    explicit BackgroundSink(ByteSink sink);
    ~BackgroundSink();
    Q_DISABLE_COPY_MOVE(BackgroundSink)

    /// An error is the sink's, about earlier bytes. It gets no more after that.
    Status add(QByteArrayView bytes);
    /// Waits until the sink has taken all that was added. Nothing may be added afterwards.
    Status finish();

private:
    Status handOver();
    void work();

    ByteSink m_sink;
    QByteArray m_filling;
    std::mutex m_mutex; ///< Guards the rest.
    std::condition_variable m_changed;
    std::deque<QByteArray> m_full;
    QList<QByteArray> m_spare;
    bool m_ended = false;
    Status m_status;
    std::thread m_thread;
};

} // namespace jetwright
