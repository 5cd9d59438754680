#include "workers/artifact/background_sink.h"

namespace jetwright {

namespace {

constexpr qsizetype blockBytes = 256 << 10;
constexpr size_t maxWaiting = 16;

} // namespace

BackgroundSink::BackgroundSink(ByteSink sink) : m_sink(std::move(sink)), m_thread([this] { work(); }) {}

BackgroundSink::~BackgroundSink()
{
    std::ignore = finish();
}

Status BackgroundSink::add(QByteArrayView bytes)
{
    while (!bytes.isEmpty()) {
        const qsizetype fitting = std::min(bytes.size(), blockBytes - m_filling.size());
        m_filling.reserve(blockBytes);
        m_filling.append(bytes.first(fitting));
        bytes = bytes.sliced(fitting);
        if (m_filling.size() == blockBytes) {
            JW_TRY(handOver());
        }
    }
    return {};
}

Status BackgroundSink::finish()
{
    if (m_thread.joinable()) {
        std::ignore = handOver();
        {
            const std::scoped_lock lock(m_mutex);
            m_ended = true;
        }
        m_changed.notify_one();
        m_thread.join();
    }
    return m_status;
}

Status BackgroundSink::handOver()
{
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [this] { return m_full.size() < maxWaiting || !m_status; });
    m_full.push_back(std::exchange(m_filling, m_spare.isEmpty() ? QByteArray() : m_spare.takeLast()));
    m_changed.notify_one();
    return m_status;
}

void BackgroundSink::work()
{
    std::unique_lock lock(m_mutex);
    while (m_status) {
        m_changed.wait(lock, [this] { return !m_full.empty() || m_ended; });
        if (m_full.empty()) {
            return;
        }
        QByteArray block = std::move(m_full.front());
        m_full.pop_front();
        lock.unlock();
        const Status status = m_sink(block);
        block.resize(0);
        lock.lock();
        m_status = status;
        m_spare.append(std::move(block));
        m_changed.notify_one();
    }
}

} // namespace jetwright
