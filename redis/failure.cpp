#include "redis/failure.h"

#include <condition_variable>
#include <mutex>

namespace redis {

void pause(std::chrono::milliseconds time, const std::stop_token& stop)
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
    throwIfStopped(stop);
}

} // namespace redis
