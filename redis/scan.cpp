#include "redis/scan.h"

#include <charconv>

namespace redis {

namespace {

using Clock = std::chrono::steady_clock;

/// Sizes pages by how long they take: about 250 keys nearby, more over a slow link, fewer on a busy server.
class PageSize {
public:
    explicit PageSize(std::chrono::microseconds roundTrip) : m_target(1500us + roundTrip * 3 / 2) {}

    int next()
    {
        const Clock::time_point started = std::exchange(m_started, Clock::now());
        if (started != Clock::time_point()) {
            const double wanted = m_target / std::chrono::duration<double>(m_started - started + 1us);
            m_keys = std::clamp(m_keys * std::clamp(wanted, 0.8, 1.25), 100.0, 5000.0);
        }
        return int(m_keys);
    }

private:
    std::chrono::microseconds m_target;
    Clock::time_point m_started;
    double m_keys = 250;
};

struct Page {
    std::string cursor;
    std::vector<std::string> names;
};

Page toPage(Reply reply)
{
    if (reply.isError() && !reply.isError("NOPERM"))
        throw Failure(Cause::Denied, Tr::tr("This server cannot list its keys: it has no SCAN."),
                      Tr::tr("A session can still be opened by its full id."));
    if (!reply.checked()[0].isString() || !reply[1].isArray())
        throw Failure(Cause::NotRedis, Tr::tr("The server's answer to SCAN makes no sense."));
    Page page{std::move(reply.items[0].string), {}};
    page.names.reserve(reply[1].items.size());
    for (Reply& name : reply.items[1].items)
        page.names.push_back(std::move(name.string));
    return page;
}

} // namespace

std::string globEscaped(std::string_view literal)
{
    std::string pattern;
    for (const char byte : literal) {
        if (std::string_view("*?[]\\").find(byte) != std::string_view::npos)
            pattern += '\\';
        pattern += byte;
    }
    return pattern;
}

std::string typedGlob(const QString& text)
{
    const std::string typed = text.toStdString();
    std::string pattern;
    for (size_t at = 0; at < typed.size();) {
        const std::string byte = typed.compare(at, 2, "\\x") == 0 ? unescaped(toText(typed.substr(at, 4))) : "";
        const size_t length = byte.size() == 1 ? 4 : typed[at] == '\\' ? 2 : 1;
        pattern += byte.size() == 1 ? globEscaped(byte) : typed.substr(at, length);
        at += length;
    }
    return pattern;
}

void Scan::withFacts(Connection& connection, const ServerInfo& server,
                     const std::function<void(std::span<ScannedKey>)>& take)
{
    if (m_finished)
        return;
    const KeyProbe probe(server);
    PageSize size(server.roundTrip);
    // The main connection always has replies on their way, so the rare follow-up question needs another.
    Connection aside(connection.endpoint());
    aside.setStop(connection.stop());

    const auto finish = [&](Page& page) {
        const Replies replies = connection.receive(page.names.size() * probe.commandsPerKey());
        const Instant answered = now();
        std::vector<ScannedKey> keys;
        keys.reserve(page.names.size());
        for (size_t i = 0; i < page.names.size(); ++i) {
            const auto own = std::span(replies).subspan(i * probe.commandsPerKey(), probe.commandsPerKey());
            if (std::optional<KeyFacts> facts = probe.read(own, answered)) {
                probe.settleSize(aside, page.names[i], *facts);
                keys.push_back({std::move(page.names[i]), *facts});
            }
        }
        m_cursor = page.cursor;
        m_finished = m_cursor == "0";
        take(keys);
    };

    // A page's probes go behind the next SCAN, and are sent before the last page's are read: the server never waits.
    Page page = toPage(connection.call("SCAN", m_cursor, "MATCH", m_pattern, "COUNT", size.next()));
    std::optional<Page> previous;
    while (true) {
        const bool isLast = page.cursor == "0";
        Pipeline pipeline;
        if (!isLast)
            pipeline.add("SCAN", page.cursor, "MATCH", m_pattern, "COUNT", size.next());
        for (const std::string& name : page.names)
            probe.ask(pipeline, name);
        connection.send(pipeline);
        if (previous)
            finish(*previous);
        if (isLast)
            return finish(page);
        previous = std::exchange(page, toPage(std::move(connection.receive(1).front())));
    }
}

void Scan::names(Connection& connection, const std::function<void(std::span<std::string>)>& take)
{
    while (!m_finished) {
        Page page = toPage(connection.call("SCAN", m_cursor, "MATCH", m_pattern, "COUNT", 2000));
        m_cursor = page.cursor;
        m_finished = m_cursor == "0";
        take(page.names);
    }
}

double Scan::progress() const
{
    if (m_finished)
        return 1;
    // The cursor counts upwards with its bits reversed, whatever the size of the server's table.
    uint64_t bits = 0;
    std::from_chars(m_cursor.data(), m_cursor.data() + m_cursor.size(), bits);
    double share = 0;
    for (double weight = 0.5; bits != 0; bits >>= 1, weight /= 2)
        share += double(bits & 1) * weight;
    return share;
}

} // namespace redis
