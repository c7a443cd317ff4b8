#pragma once

#include <mutex>

namespace models {

/// Has `queue` pass `task` to another thread. Qt orders the two threads already, but under a lock that ThreadSanitizer
/// cannot see.
template <class Queue, class Task>
void handOver(Queue queue, Task task)
{
    static std::mutex handing;
    const std::scoped_lock lock(handing);
    queue([task = std::move(task)] {
        handing.lock();
        handing.unlock();
        task();
    });
}

} // namespace models
