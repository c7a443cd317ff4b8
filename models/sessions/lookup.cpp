#include "models/sessions/session.h"

#include "models/keyspace/recognition.h"
#include "models/values/names.h"
#include "redis/scan.h"

#include <set>

namespace models {

namespace {

bool isWordByte(char byte)
{
    return uint8_t(byte) < 0x80 && QChar::isLetterOrNumber(uint8_t(byte));
}

/// Whether `id` is in `name` other than as a piece of a longer word or number.
bool standsIn(std::string_view name, std::string_view id)
{
    for (size_t at = name.find(id); at != std::string_view::npos; at = name.find(id, at + 1)) {
        if ((at == 0 || !isWordByte(name[at - 1])) &&
            (at + id.size() == name.size() || !isWordByte(name[at + id.size()])))
            return true;
    }
    return false;
}

/// Where the id was guessed, it may have come out as `sess_17` or `chat:ann:log` for the `17` or `ann` that people use.
bool isGuessedAround(const SessionRef& session, std::string_view id)
{
    const size_t at = session.id.find(id);
    const auto isWording = [](char byte) { return byte < '0' || byte > '9'; };
    return session.layout->isRecognised && at != std::string::npos && at > 0 &&
           std::string_view(":_/|.").find(session.id[at - 1]) != std::string_view::npos &&
           (at + id.size() == session.id.size() || session.id[at + id.size()] == ':') &&
           std::all_of(session.id.begin(), session.id.begin() + ptrdiff_t(at), isWording) &&
           std::all_of(session.id.begin() + ptrdiff_t(at + id.size()), session.id.end(), isWording);
}

class SessionFinder {
public:
    SessionFinder(redis::Connection& connection, const Source& source, const std::string& id)
        : m_connection(connection), m_source(source), m_id(id)
    {
    }

    bool hasFound() const { return !m_exact.empty(); }

    void inCensus(const Keyspace& keyspace)
    {
        for (SessionIndex session = 0; session < keyspace.sessionCount(); ++session) {
            if (keyspace.sessionId(session) == m_id)
                addOnce(m_exact, keyspace.session(session));
            else if (keyspace.sessionId(session).find(m_id) != std::string_view::npos && m_near.empty() &&
                     isGuessedAround(keyspace.session(session), m_id))
                addOnce(m_near, keyspace.session(session));
        }
        std::string scratch;
        for (KeyIndex key = 0; key < keyspace.keyCount() && m_exact.empty() && m_isKeyName; ++key) {
            if (keyspace.sessionOf(key) != noSession && plainName(keyspace.name(key), scratch) == m_id)
                m_near = {keyspace.session(keyspace.sessionOf(key))};
        }
    }

    void directly(const std::set<std::string>& environments)
    {
        std::vector<std::pair<SessionRef, SessionKey>> candidates;
        redis::Pipeline pipeline;
        pipeline.add("TYPE", m_id).add("TYPE", javaName(m_id));
        const bool hasCensus = m_source.keyspace && m_source.keyspace->layouts();
        for (const LayoutPtr& layout : (hasCensus ? m_source.keyspace->layouts() : m_source.layouts)->all()) {
            for (const std::string& environment : environments) {
                const SessionRef session{layout.get(), environment, m_id};
                if (layout->isTemplate || (!environment.empty() && !layout->hasEnvironments))
                    continue;
                for (SessionKey& key : possibleKeys(session)) {
                    pipeline.add("TYPE", key.name);
                    candidates.emplace_back(session, std::move(key));
                }
            }
        }
        const redis::Replies types = m_connection.run(pipeline);
        std::set<std::string> unproven;
        for (size_t i = 0; i < 2; ++i) {
            if (types[i].isString() && types[i].string != "none")
                unproven.insert(i == 0 ? m_id : javaName(m_id));
        }
        m_isKeyName = !unproven.empty();
        for (size_t i = 0; i < candidates.size(); ++i) {
            const auto& [session, key] = candidates[i];
            if (types[i + 2].string != key.rule->type.name())
                continue;
            if (key.rule->needsProof || key.rule->isNameAmbiguous || session.layout->isRecognised)
                unproven.insert(key.name);
            else
                addOnce(m_exact, session);
        }
        if (hasCensus)
            inCensus(*m_source.keyspace);
        examine(unproven);
    }

    void byScan()
    {
        constexpr size_t mostNames = 100'000;
        std::set<std::string> spellings{m_id};
        for (const LayoutPtr& layout : m_source.layouts->all()) {
            for (const KeyRule& rule : layout->rules)
                spellings.insert(spelled(m_id, rule.spelling));
        }
        std::set<std::string> names;
        std::string scratch;
        for (const std::string& spelling : spellings) {
            redis::Scan('*' + redis::globEscaped(spelling) + '*').names(m_connection, [&](std::span<std::string> page) {
                for (std::string& name : page) {
                    if (names.size() < mostNames && standsIn(plainName(name, scratch), spelling))
                        names.insert(std::move(name));
                }
            });
        }
        examine(names);
    }

    std::vector<SessionRef> take() { return std::move(hasFound() ? m_exact : m_near); }

private:
    static void addOnce(std::vector<SessionRef>& sessions, const SessionRef& session)
    {
        if (std::ranges::find(sessions, session) == sessions.end())
            sessions.push_back(session);
    }

    /// A census of these keys alone, leaving out those that an earlier one has placed.
    void examine(std::set<std::string> unsorted)
    {
        const KeyspacePtr& earlier = m_source.keyspace;
        for (KeyIndex key = 0; earlier && key < earlier->keyCount() && !unsorted.empty(); ++key) {
            if (earlier->sessionOf(key) != noSession && earlier->name(key).find(m_id) != std::string_view::npos)
                unsorted.erase(std::string(earlier->name(key)));
        }
        if (unsorted.empty())
            return;
        const std::vector<std::string> names(unsorted.begin(), unsorted.end());
        const auto facts = redis::KeyProbe(*m_source.server).run(m_connection, names);
        KeyspaceBuilder builder(m_source.layouts);
        for (size_t i = 0; i < names.size(); ++i) {
            if (facts[i])
                builder.add(names[i], *facts[i]);
        }
        recognise(m_connection, *m_source.clocks, builder, *builder.snapshot({}), recognitionBudget(m_connection));
        inCensus(*builder.snapshot({}));
    }

    redis::Connection& m_connection;
    const Source& m_source;
    const std::string& m_id;
    bool m_isKeyName = false;
    std::vector<SessionRef> m_exact;
    std::vector<SessionRef> m_near;
};

} // namespace

std::vector<SessionRef> findSessions(redis::Connection& connection, const Source& source, const std::string& id,
                                     Lookup lookup, std::span<const std::string> environments)
{
    constexpr int64_t keysScannedInABlink = 50'000;
    std::set<std::string> tried{"", "prod", "production", "staging", "test", "dev"};
    tried.insert(environments.begin(), environments.end());
    if (source.keyspace)
        tried.insert(source.keyspace->environments().begin(), source.keyspace->environments().end());
    if (id.empty())
        return {};

    SessionFinder finder(connection, source, id);
    finder.directly(tried);
    if (lookup == Lookup::Thorough &&
        (!finder.hasFound() || connection.call("DBSIZE").number().value_or(INT64_MAX) <= keysScannedInABlink)) {
        const auto scanned = redis::attempt([&] { finder.byScan(); });
        if (!scanned && (!finder.hasFound() || scanned.failure().cause != redis::Cause::Denied))
            throw redis::Failure(scanned.failure());
    }
    std::vector<SessionRef> found = finder.take();
    std::ranges::stable_sort(found, {}, [](const SessionRef& session) {
        return std::tuple(!session.environment.empty(), !session.environment.starts_with("prod"), session.environment);
    });
    return found;
}

} // namespace models
