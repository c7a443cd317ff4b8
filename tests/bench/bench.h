#pragma once

#include "support/test_server.h"

#include <functional>
#include <thread>

/// Benchmarks print figures and judge nothing: speed has no place in a test.
namespace bench {

/// Makes a benchmark runnable as `./dev bench NAME`. Without a name, all of them run.
bool add(const char* name, void (*run)()) noexcept;

/// The demo's support bot at 1,000,000 keys and 100,000 sessions, on loopback TCP. Built once, and not to be changed.
const redis::Endpoint& millionKeyServer();

/// An empty server on loopback TCP.
struct Server {
    Server();

    redis::Endpoint endpoint;
    tests::TestServer admin;
};

void fillWithMillions(Server& server, int millions);

double seconds(const std::function<void()>& work);

/// One line of the table.
void row(const QString& what, const QString& figure, const QString& remark = {});
QString timeText(double seconds);

/// Takes the real window on one of the tours in window/, and prints the median of each step.
void printTour(const QString& tour, const redis::Endpoint& server, int laps = 3);

/// Another client that sends `PING` about every millisecond, from construction until `finish`.
class PingProbe {
public:
    explicit PingProbe(const redis::Endpoint& endpoint);

    struct Waits {
        double p99 = 0;
        double longest = 0;
    };
    Waits finish();

private:
    std::vector<double> m_waits;
    std::jthread m_thread;
};

} // namespace bench
