#include "redis/page_reader.h"

#include "redis/idle_clocks.h"

namespace redis {

namespace {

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
    using Clock = std::chrono::steady_clock;

    std::chrono::microseconds m_target;
    Clock::time_point m_started;
    double m_keys = 250;
};

/// Keys whose names start alike mostly have one encoding, which may spare a probe its `TYPE` and its samples.
class EncodingGuesser {
public:
    Term guess(std::string_view name) const
    {
        const Streak& streak = m_streaks[slotOf(name)];
        return streak.length == convincing ? streak.encoding : Term();
    }

    void learn(std::string_view name, Term encoding)
    {
        Streak& streak = m_streaks[slotOf(name)];
        streak = {encoding, uint8_t(streak.encoding == encoding ? std::min(streak.length + 1, +convincing) : 0)};
    }

private:
    static constexpr uint8_t convincing = 40;

    struct Streak {
        Term encoding;
        uint8_t length = 0;
    };

    /// By the name's leading words: up to the last mark before its first digit.
    size_t slotOf(std::string_view name) const
    {
        size_t end = 0;
        for (size_t at = 0; at < name.size() && (name[at] < '0' || name[at] > '9'); ++at)
            end = name[at] == ':' || name[at] == '_' || name[at] == '/' || name[at] == '.' ? at : end;
        return std::hash<std::string_view>()(name.substr(0, end)) % m_streaks.size();
    }

    std::array<Streak, 4096> m_streaks{};
};

class PageReader {
public:
    PageReader(Connection& connection, const ServerInfo& server, const std::string& pattern, IdleClocks* lengthsWith)
        : m_connection(connection), m_aside(connection.endpoint()), m_probe(server), m_pattern(pattern),
          m_lengthsWith(lengthsWith), m_size(server.roundTrip),
          // A wrong guess costs a round trip, and over a slow link the server is not the limit.
          m_guesses(server.roundTrip < 5ms && server.whyNoEncodings.isEmpty()),
          // From this version on, a second SCAN tells the strings for less than their TYPE would cost.
          m_listsStrings(m_guesses && server.mayHaveModules() && server.sizesForFree())
    {
        m_aside.setStop(connection.stop());
    }

    struct Page : NamePage {
        struct Question {
            size_t name;
            KeyProbe::Extras extras;
            bool isString;
            Term sufficientType;
        };

        std::vector<std::string> strings; ///< some of the names, in the same order
        std::vector<Question> questions;
        size_t replyCount = 0;
    };

    Pipeline askNames(const std::string& cursor)
    {
        Pipeline pipeline;
        Command scan{"SCAN", cursor, "COUNT", std::to_string(m_size.next())};
        if (m_pattern != "*")
            scan.insert(scan.end(), {"MATCH", m_pattern});
        pipeline.add(scan);
        if (m_listsStrings) {
            scan.insert(scan.end(), {"TYPE", "string"});
            pipeline.add(scan);
        }
        return pipeline;
    }

    size_t scanCount() const { return m_listsStrings ? 2 : 1; }

    Page toPage(Replies replies) const
    {
        Page page{toNamePage(std::move(replies.front()))};
        if (m_listsStrings && !replies.back().isError())
            page.strings = toNamePage(std::move(replies.back())).names;
        return page;
    }

    Pipeline askFacts(Page& page, std::span<const Interest> interests) const
    {
        Pipeline pipeline;
        page.questions.reserve(page.names.size());
        auto string = page.strings.begin();
        for (size_t i = 0; i < page.names.size(); ++i) {
            const std::string& name = page.names[i];
            const bool isString = string != page.strings.end() && *string == name;
            string += isString ? 1 : 0;
            if (!interests[i].isWanted)
                continue;
            const KeyProbe::Extras extras = isString    ? m_probe.extrasFor(m_raw, true)
                                            : m_guesses ? m_probe.extrasFor(m_guesser.guess(name), false)
                                                        : KeyProbe::everything;
            if (interests[i].sufficientType.isKnown())
                pipeline.add("TYPE", name);
            else
                m_probe.ask(pipeline, name, extras);
            page.questions.push_back({i, extras, isString, interests[i].sufficientType});
        }
        page.replyCount = pipeline.size();
        return pipeline;
    }

    std::vector<ScannedKey> receiveFacts(Page& page)
    {
        const Replies replies = m_connection.receive(page.replyCount);
        const Instant answered = now();
        std::span<const Reply> unread = replies;
        std::vector<ScannedKey> keys;
        std::vector<std::string> misjudged;
        keys.reserve(page.questions.size());
        for (const auto& [i, asked, isString, sufficientType] : page.questions) {
            if (sufficientType.isKnown()) {
                if (unread.front().string == sufficientType.name())
                    keys.push_back({std::move(page.names[i]), {.type = sufficientType}});
                else
                    misjudged.push_back(std::move(page.names[i]));
                unread = unread.subspan(1);
                continue;
            }
            std::optional<KeyFacts> facts = m_probe.read(unread.first(m_probe.commandCount(asked)), answered, asked);
            unread = unread.subspan(m_probe.commandCount(asked));
            if (!facts)
                continue;
            if (m_guesses && !isString)
                m_guesser.learn(page.names[i], facts->encoding);
            const KeyProbe::Extras needed = m_probe.extrasFor(facts->encoding, isString);
            if ((needed.type && !asked.type) || (needed.samples && !asked.samples)) {
                misjudged.push_back(std::move(page.names[i]));
                continue;
            }
            m_probe.settleSize(m_aside, page.names[i], *facts);
            keys.push_back({std::move(page.names[i]), *facts});
        }
        const std::vector<std::optional<KeyFacts>> again = m_probe.run(m_aside, misjudged);
        for (size_t i = 0; i < again.size(); ++i) {
            if (again[i])
                keys.push_back({std::move(misjudged[i]), *again[i]});
        }
        if (m_lengthsWith)
            readLengths(keys);
        return keys;
    }

private:
    void readLengths(std::span<ScannedKey> keys)
    {
        Pipeline pipeline;
        std::vector<std::string> names;
        std::vector<KeyFacts*> facts;
        for (ScannedKey& key : keys) {
            if (const std::string_view command = lengthCommand(key.facts.type); !command.empty()) {
                pipeline.add(command, key.name);
                names.push_back(key.name);
                facts.push_back(&key.facts);
            }
        }
        const Replies lengths = m_lengthsWith->read(m_aside, names, pipeline);
        for (size_t i = 0; i < lengths.size(); ++i)
            facts[i]->length = uint32_t(std::clamp<int64_t>(lengths[i].integer, 0, UINT32_MAX));
    }

    Connection& m_connection;
    Connection m_aside; // the other always has replies on their way, so a follow-up question needs its own
    KeyProbe m_probe;
    const std::string& m_pattern;
    IdleClocks* m_lengthsWith;
    PageSize m_size;
    bool m_guesses;
    bool m_listsStrings;
    EncodingGuesser m_guesser;
    Term m_raw{"raw"};
};

} // namespace

NamePage toNamePage(Reply reply)
{
    if (reply.isError() && !reply.isError("NOPERM") && !reply.isError("NOAUTH"))
        throw Failure(Cause::Denied, Tr::tr("This server cannot list its keys: it has no SCAN."),
                      Tr::tr("A session can still be opened by its full id."));
    if (!reply.checked()[0].isString() || !reply[1].isArray())
        throw Failure(Cause::NotRedis, Tr::tr("The server's answer to SCAN makes no sense."));
    NamePage page{std::move(reply.items[0].string), {}};
    page.names.reserve(reply[1].items.size());
    for (Reply& name : reply.items[1].items)
        page.names.push_back(std::move(name.string));
    return page;
}

void readPages(Connection& connection, const ServerInfo& server, const std::string& pattern, const std::string& cursor,
               IdleClocks* lengthsWith, const std::function<std::vector<Interest>(std::span<const std::string>)>& sift,
               const std::function<void(std::span<ScannedKey>, const std::string&)>& take)
{
    PageReader reader(connection, server, pattern, lengthsWith);
    const auto finish = [&](PageReader::Page& page) {
        std::vector<ScannedKey> keys = reader.receiveFacts(page);
        take(keys, page.cursor);
    };
    PageReader::Page page = reader.toPage(connection.run(reader.askNames(cursor)));

    // A page's probes go behind the next SCAN, and are sent before the last page's are read.
    std::optional<PageReader::Page> previous;
    while (true) {
        const bool isLast = page.cursor == "0";
        if (!isLast)
            connection.send(reader.askNames(page.cursor));
        connection.send(reader.askFacts(page, sift(page.names)));
        if (previous)
            finish(*previous);
        if (isLast)
            return finish(page);
        previous = std::exchange(page, reader.toPage(connection.receive(reader.scanCount())));
    }
}

} // namespace redis
