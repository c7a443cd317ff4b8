#pragma once

#include "redis/text.h"

#include <exception>
#include <stop_token>
#include <type_traits>
#include <variant>

namespace redis {

enum class Cause {
    Stopped,     ///< the user asked for it; not an error
    BadInput,    ///< a URL, option or file that cannot be used
    Unreachable, ///< refused, or no such host or socket
    TimedOut,
    Login,
    NotRedis,
    Loading,
    Busy,
    Dropped,
    Denied, ///< by the server's ACL, or by one of this program's guards
    Server, ///< any other error reply
    Storage,
    NotFound,
    Untrusted, ///< a certificate or an SSH host key
};

/// Why a job ended early. Thrown inside a job, which keeps the job straight-line; a value (`Result`) outside it.
struct Failure : std::exception {
    /// Of opening a connection. `None` once it is open.
    enum class Step { None, Address, Tunnel, Tls, Sentinel, Login };

    Failure(Cause why, QString what, QString wayOut = {})
        : cause(why), message(std::move(what)), advice(std::move(wayOut))
    {
    }

    Cause cause;
    QString message;
    QString advice;
    Step step = Step::None;

    Failure at(Step failed) const
    {
        Failure placed = *this;
        placed.step = failed;
        return placed;
    }

    QString text() const { return advice.isEmpty() ? message : message + u' ' + advice; }

    /// Whether the same request may well work in a moment.
    bool isTransient() const
    {
        return cause == Cause::Unreachable || cause == Cause::TimedOut || cause == Cause::Loading ||
               cause == Cause::Busy || cause == Cause::Dropped;
    }
};

inline void throwIfStopped(const std::stop_token& stop)
{
    if (stop.stop_requested())
        throw Failure(Cause::Stopped, Tr::tr("Stopped."));
}

/// Waits, or throws as soon as a stop is asked for.
void pause(std::chrono::milliseconds time, const std::stop_token& stop);

template <class T>
class Result {
public:
    Result(T value) : m_outcome(std::move(value)) {}
    Result(Failure failure) : m_outcome(std::move(failure)) {}

    explicit operator bool() const { return m_outcome.index() == 0; }
    T& operator*() { return std::get<0>(m_outcome); }
    const T& operator*() const { return std::get<0>(m_outcome); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    const Failure& failure() const { return std::get<1>(m_outcome); }

private:
    std::variant<T, Failure> m_outcome;
};

/// Runs `job` and returns what it returned (`std::monostate` for nothing) or the `Failure` that it threw.
template <class Job>
auto attempt(Job&& job)
{
    using Returned = std::invoke_result_t<Job>;
    using Outcome = Result<std::conditional_t<std::is_void_v<Returned>, std::monostate, Returned>>;
    try {
        if constexpr (std::is_void_v<Returned>) {
            job();
            return Outcome(std::monostate());
        } else {
            return Outcome(job());
        }
    } catch (const Failure& failure) {
        return Outcome(failure);
    }
}

} // namespace redis
