#include "redis/batches.h"

#include <QScopeGuard>

#include <future>
#include <thread>

namespace redis {

void askAboutEach(Connection& connection, size_t count, const std::function<void(Pipeline&, size_t)>& ask,
                  const std::function<void(size_t, std::span<const Reply>)>& take)
{
    constexpr size_t keysInWrite = 100;
    auto closer = qScopeGuard([&] { connection.close(); });
    size_t repliesEach = 0;
    for (size_t first = 0; first < count; first += keysInWrite) {
        const size_t keys = std::min(keysInWrite, count - first);
        Pipeline pipeline;
        for (size_t i = 0; i < keys; ++i)
            ask(pipeline, first + i);
        repliesEach = pipeline.size() / keys;
        connection.send(pipeline);
    }
    for (size_t first = 0; first < count; first += keysInWrite) {
        const size_t keys = std::min(keysInWrite, count - first);
        const Replies replies = connection.receive(keys * repliesEach);
        for (size_t i = 0; i < keys; ++i)
            take(first + i, std::span(replies).subspan(i * repliesEach, repliesEach));
    }
    closer.dismiss();
}

void readInTandem(Connection& connection, size_t count, const std::function<void(Connection&, size_t)>& read,
                  const std::function<bool(size_t)>& finish)
{
    // Fewer do not pay for the second login.
    constexpr size_t fewestShared = 6;
    std::vector<std::promise<void>> outcomes(count);
    std::vector<std::future<void>> awaited(count);
    std::ranges::transform(outcomes, awaited.begin(), &std::promise<void>::get_future);
    std::atomic<size_t> next = 0;
    const auto readNext = [&](Connection& own) {
        const size_t batch = next++;
        if (batch >= count)
            return false;
        try {
            read(own, batch);
            outcomes[batch].set_value();
        } catch (...) {
            next = count;
            outcomes[batch].set_exception(std::current_exception());
        }
        return true;
    };

    std::jthread partner;
    if (count >= fewestShared) {
        partner = std::jthread([&](const std::stop_token& stop) {
            Connection second(connection.endpoint());
            second.setStop(stop);
            // A server that takes no more clients leaves all the work to the first connection.
            for (bool goesOn = bool(attempt([&] { second.open(); })); goesOn && !stop.stop_requested();)
                goesOn = readNext(second);
        });
    }
    const std::stop_callback relay(connection.stop(),
                                   [source = partner.get_stop_source()]() mutable { source.request_stop(); });
    for (size_t batch = 0; batch < count; ++batch) {
        while (awaited[batch].wait_for(0s) != std::future_status::ready && readNext(connection)) {
        }
        awaited[batch].get();
        if (!finish(batch))
            return;
    }
}

} // namespace redis
