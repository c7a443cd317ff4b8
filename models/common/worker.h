#pragma once

#include "redis/connection.h"

#include <QObject>

#include <functional>
#include <memory>

class QThread;

namespace models {

/// A thread that runs blocking jobs one at a time and hands their results to the thread that owns it.
/// A new job supersedes the last: that one is stopped, and nothing more is heard of it.
class Worker : public QObject {
public:
    /// What a running job may use.
    class Context {
    public:
        const std::stop_token& stop() const { return m_stop; }

        /// The worker's own read-only connection, which outlives the job.
        redis::Connection& connection() const;

        /// Runs `report` on the owner's thread, unless the job is superseded first.
        void post(std::function<void()> report) const;

    private:
        friend Worker;
        Context(Worker& worker, uint64_t job, std::stop_token stop)
            : m_worker(&worker), m_job(job), m_stop(std::move(stop))
        {
        }

        Worker* m_worker;
        uint64_t m_job;
        std::stop_token m_stop;
    };

    /// A worker without an endpoint is for jobs that need no connection.
    explicit Worker(redis::Endpoint endpoint = {});
    ~Worker() override;

    /// Runs `job(context)` on the worker, then `done(Result)` here.
    template <class Job, class Done>
    void run(Job job, Done done)
    {
        start([this, job = std::move(job), done = std::move(done)](const Context& context) mutable {
            auto attempted = redis::attempt([&] { return job(context); });
            context.post([this, done, result = std::make_shared<decltype(attempted)>(std::move(attempted))]() mutable {
                m_busy = false;
                done(std::move(*result));
            });
        });
    }

    /// Asks the job to end early. Its result still arrives.
    void requestStop() { m_stop.request_stop(); }

    /// Supersedes the job with nothing.
    void cancel();

    bool isBusy() const { return m_busy; }

private:
    struct Mailbox;

    void start(std::function<void(const Context&)> job);
    void serve();
    void deliver();

    redis::Endpoint m_endpoint;
    std::unique_ptr<Mailbox> m_mailbox;
    std::unique_ptr<QThread> m_thread;
    std::unique_ptr<redis::Connection> m_connection; // the worker thread's alone
    std::stop_source m_stop;
    uint64_t m_job = 0;
    bool m_busy = false;
};

} // namespace models
