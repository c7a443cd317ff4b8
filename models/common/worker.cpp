#include "models/common/worker.h"

#include <QThread>

#include <condition_variable>
#include <deque>
#include <mutex>

namespace models {

/// Everything that passes between the two threads, under one lock that ThreadSanitizer can see.
struct Worker::Mailbox {
    std::mutex mutex;
    std::condition_variable changed;
    std::function<void()> nextJob;
    std::deque<std::pair<uint64_t, std::function<void()>>> reports;
    bool closing = false;
};

redis::Connection& Worker::Context::connection() const
{
    std::unique_ptr<redis::Connection>& connection = m_worker->m_connection;
    if (!connection)
        connection = std::make_unique<redis::Connection>(m_worker->m_endpoint);
    connection->setStop(m_stop);
    return *connection;
}

void Worker::Context::post(std::function<void()> report) const
{
    const std::scoped_lock lock(m_worker->m_mailbox->mutex);
    m_worker->m_mailbox->reports.emplace_back(m_job, std::move(report));
    QMetaObject::invokeMethod(m_worker, &Worker::deliver, Qt::QueuedConnection);
}

Worker::Worker(redis::Endpoint endpoint) : m_endpoint(std::move(endpoint)), m_mailbox(std::make_unique<Mailbox>()) {}

Worker::~Worker()
{
    if (!m_thread)
        return;
    m_stop.request_stop();
    std::unique_lock lock(m_mailbox->mutex);
    m_mailbox->closing = true;
    m_mailbox->changed.notify_all();
    m_mailbox->changed.wait(lock, [this] { return !m_mailbox->closing; });
    lock.unlock();
    m_thread->wait();
}

void Worker::cancel()
{
    std::exchange(m_stop, {}).request_stop();
    ++m_job;
    m_busy = false;
}

void Worker::start(std::function<void(const Context&)> job)
{
    cancel();
    m_busy = true;
    if (!m_thread) {
        m_thread.reset(QThread::create([this] { serve(); }));
        m_thread->start();
    }
    const std::scoped_lock lock(m_mailbox->mutex);
    m_mailbox->nextJob = [job = std::move(job), context = Context(*this, m_job, m_stop.get_token())] { job(context); };
    m_mailbox->changed.notify_all();
}

void Worker::serve()
{
    constexpr auto connectionKeptFor = 15s;
    const auto isCalled = [this] { return m_mailbox->closing || m_mailbox->nextJob; };
    std::unique_lock lock(m_mailbox->mutex);
    while (true) {
        // Every page has workers, and a small hosted plan has few connections to give.
        if (m_connection && !m_mailbox->changed.wait_for(lock, connectionKeptFor, isCalled)) {
            lock.unlock();
            m_connection->close();
            lock.lock();
        }
        m_mailbox->changed.wait(lock, isCalled);
        if (m_mailbox->closing)
            break;
        std::function<void()> job = std::exchange(m_mailbox->nextJob, {});
        lock.unlock();
        std::exchange(job, {})();
        lock.lock();
    }
    m_connection.reset();
    m_mailbox->closing = false;
    m_mailbox->changed.notify_all();
}

void Worker::deliver()
{
    std::unique_lock lock(m_mailbox->mutex);
    const auto [job, report] = std::move(m_mailbox->reports.front());
    m_mailbox->reports.pop_front();
    lock.unlock();
    if (job == m_job)
        report();
}

} // namespace models
