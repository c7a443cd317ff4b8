#include "bench.h"

#include "app/demo/support_bot.h"

#include <QCoreApplication>
#include <QTemporaryDir>

namespace bench {

namespace {

std::map<QString, void (*)()>& benchmarks()
{
    static std::map<QString, void (*)()> registered;
    return registered;
}

std::optional<Server> million;

} // namespace

bool add(const char* name, void (*run)()) noexcept
{
    return benchmarks().emplace(toText(name), run).second;
}

Server::Server()
    : endpoint{.port = tests::freePort()},
      admin({u"--port"_s, QString::number(endpoint.port), u"--bind"_s, endpoint.host})
{
}

void fillWithMillions(Server& server, int millions)
{
    app::SupportBot(server.admin.admin(),
                    {.sessions = millions * 100'000 - 2, .cacheEntries = millions * 550'000, .lifetimes = 50})
        .fill();
    redis::Pipeline rest;
    for (int64_t keys = server.admin("DBSIZE").integer; keys < millions * int64_t(1'000'000); ++keys)
        rest.add("SET", "page:" + std::to_string(keys) + ":views", keys, "EX", 86'400);
    server.admin.run(rest);
}

const redis::Endpoint& millionKeyServer()
{
    if (!million)
        fillWithMillions(million.emplace(), 1);
    return million->endpoint;
}

double seconds(const std::function<void()>& work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void row(const QString& what, const QString& figure, const QString& remark)
{
    std::puts(qPrintable(what.leftJustified(52) + figure.rightJustified(10) + u"  "_s + remark));
    std::fflush(stdout);
}

QString timeText(double seconds)
{
    return seconds < 1 ? u"%1 ms"_s.arg(seconds * 1000, 0, 'f', seconds < 0.01 ? 1 : 0)
                       : u"%1 s"_s.arg(seconds, 0, 'f', 2);
}

PingProbe::PingProbe(const redis::Endpoint& endpoint)
    : m_thread([this, endpoint](const std::stop_token& stop) {
          redis::Connection connection(endpoint);
          connection.open();
          do {
              m_waits.push_back(seconds([&] { connection.call("PING"); }));
              std::this_thread::sleep_for(1ms);
          } while (!stop.stop_requested());
      })
{
}

PingProbe::Waits PingProbe::finish()
{
    m_thread.request_stop();
    m_thread.join();
    std::ranges::sort(m_waits);
    return {m_waits[m_waits.size() * 99 / 100], m_waits.back()};
}

} // namespace bench

int main(int argc, char** argv)
{
    const QTemporaryDir home;
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(folder, home.path().toLocal8Bit());
    qunsetenv("REDISCLI_AUTH");
    const QCoreApplication application(argc, argv);
    const QStringList wanted = QCoreApplication::arguments().mid(1);
    const auto ran = redis::attempt([&] {
        for (const auto& [name, run] : bench::benchmarks()) {
            if (wanted.isEmpty() || wanted.contains(name)) {
                std::printf("\n== %s\n", qPrintable(name));
                run();
            }
        }
    });
    bench::million.reset();
    if (!ran)
        qCritical("%s", qPrintable(ran.failure().text()));
    return ran ? 0 : 1;
}
