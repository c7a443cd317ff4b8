#include "models/encodings/key_encoding.h"

#include "models/common/format.h"
#include "models/encodings/collection.h"
#include "models/values/names.h"

namespace models {

namespace {

class EncodingExplainer {
public:
    EncodingExplainer(redis::Connection& connection, const Source& source, std::string key,
                      const redis::KeyFacts& facts)
        : m_connection(connection), m_source(source), m_key(std::move(key)),
          m_facts(facts), m_found{facts.encoding, plainEncoding(facts.encoding)}
    {
    }

    KeyEncoding explain()
    {
        const redis::Term type = m_facts.type;
        if (!m_facts.encoding.isKnown()) {
            const QString& why = m_source.server->whyNoEncodings;
            return {.title = Tr::tr("Encoding unavailable"),
                    .reason = type.isKnown() && !why.isEmpty() ? Tr::tr("The cause: %1.").arg(why)
                                                               : Tr::tr("The server does not show it to this user.")};
        }
        if (redis::lengthCommand(type).empty() || m_found.title.isEmpty()) {
            m_found.title = Tr::tr("Its own format");
            m_found.reason = Tr::tr("No limit that Agent Lens knows of decides this encoding.");
            return m_found;
        }
        m_limits = readEncodingLimits(m_connection, *m_source.server);
        m_length = read(redis::lengthCommand(type), m_key).checked().integer;
        if (type == redis::types::string)
            explainString();
        else if (type == redis::types::list)
            explainList();
        else if (type == redis::types::stream)
            explainStream();
        else
            explainCollection(m_limits.of(type));
        return m_found;
    }

private:
    template <class... Words>
    redis::Reply read(const Words&... words)
    {
        return m_source.clocks->read(m_connection, {&m_key, 1}, redis::Pipeline().add(words...)).front();
    }

    void addGauge(const QString& label, int64_t used, const EncodingLimit& limit, const QString& figures,
                  std::optional<int64_t> most = {})
    {
        const int64_t value = most.value_or(limit.value);
        m_found.gauges.push_back({label, used, value, figures.arg(format::count(used), format::count(value)),
                                  limit.exists() ? limit.line() : QString()});
        m_found.areLimitsAssumed |= limit.isAssumed;
    }

    static QString ofCount() { return Tr::tr("%1 of %2"); }
    static QString ofBytes() { return Tr::tr("%1 of %2 bytes"); }

    bool explainCounter()
    {
        constexpr int64_t headerBytes = 16;
        constexpr int64_t denseBytes = 12'304;
        const std::string header = read("GETRANGE", m_key, 0, headerBytes - 1).string;
        if (header.size() < headerBytes || !header.starts_with("HYLL"))
            return false;
        if (header[4] == 0 && m_length == denseBytes) {
            m_found.title = Tr::tr("Dense HyperLogLog");
            m_found.reason = Tr::tr("It outgrew the sparse form, and stays at 12 KB however much more it counts.");
            addGauge(Tr::tr("Size"), m_length, m_limits.sparseCounterBytes, ofBytes());
        } else if (header[4] == 1) {
            m_found.title = Tr::tr("Sparse HyperLogLog");
            m_found.reason =
                Tr::tr("It grows with its count. Past the limit it turns dense, and takes 12 KB for good.");
            addGauge(Tr::tr("Size"), m_length, m_limits.sparseCounterBytes, ofBytes());
        }
        return !m_found.reason.isEmpty();
    }

    void explainString()
    {
        if (m_facts.encoding.name() == "int") {
            m_found.reason = Tr::tr("A whole number of up to 64 bits is kept as a number, the cheapest form. "
                                    "Any other text, even 007 or 1.5, is kept as a string.");
            return;
        }
        if (explainCounter())
            return;
        const bool isEmbedded = m_facts.encoding.name() == "embstr";
        const QString product = m_source.server->product();
        // Valkey keeps room for an expiry in a key that has ever had one, which can be why it is not embedded.
        const auto limit = embeddingLimit(*m_source.server, m_key.size(), !m_facts.lacksExpiry() || !isEmbedded);
        if (!limit || (isEmbedded && m_length > limit->valueBytes)) {
            m_found.reason = isEmbedded ? Tr::tr("It is short enough to be kept in one piece with its header. "
                                                 "The limit of %1 is not known.")
                                              .arg(product)
                                        : Tr::tr("It is kept apart from its header, which costs a few bytes. "
                                                 "The limit of %1 is not known.")
                                              .arg(product);
            return;
        }
        const int64_t name = limit->countsName ? std::ssize(m_key) : 0;
        const QString most = format::count(limit->valueBytes + name);
        if (isEmbedded)
            m_found.reason = Tr::tr("It is kept in one piece with its header. Past this limit, which is fixed in %1, "
                                    "it would cost only a few bytes more.")
                                 .arg(product);
        else if (m_length <= limit->valueBytes)
            m_found.reason = Tr::tr("It is short, but was changed in place, as by APPEND, SETRANGE or SETBIT. "
                                    "That costs a few bytes, until the next SET.");
        else
            m_found.reason =
                (limit->countsName ? Tr::tr("With its name it is over the %1 bytes that %2 keeps in one piece. That "
                                            "costs only a few bytes, and there is no further encoding.")
                                   : Tr::tr("It is over the %1 bytes that %2 keeps in one piece. That costs only a few "
                                            "bytes, and there is no further encoding."))
                    .arg(most, product);
        // Most strings are far past the limit, and that is no fault.
        if (m_length <= limit->valueBytes)
            addGauge(limit->countsName ? Tr::tr("Name and value") : Tr::tr("Value"), m_length + name, {}, ofBytes(),
                     limit->valueBytes + name);
    }

    void explainList()
    {
        constexpr int64_t emptyListpackBytes = 7;
        const EncodingLimit& node = m_limits.listNode;
        const bool goesByCount = node.value >= 0;
        // A limit on the count does not lift the usual one on the size.
        const int64_t nodeBytes = goesByCount ? 8192 : int64_t(2048) << std::min<int64_t>(-node.value, 5);
        m_found.areLimitsAssumed = node.isAssumed;
        if (m_facts.encoding.name() == "quicklist") {
            const QString size = goesByCount ? Tr::tr("%1 items").arg(node.value) : format::bytes(nodeBytes);
            m_found.reason = (m_limits.hasSingleBlockLists
                                  ? Tr::tr("It outgrew one block of %1 (%2), which costs little. It turns back by "
                                           "itself at half that, and there is no further encoding.")
                                  : Tr::tr("Every list on this server is kept in blocks of up to %1 (%2). There is no "
                                           "further encoding."))
                                 .arg(size, node.line());
            return;
        }
        m_found.reason = Tr::tr("It fits one block. Past the limit it becomes a chain of blocks, which costs little.");
        if (goesByCount)
            addGauge(Tr::tr("Items"), m_length, node, ofCount());
        int64_t bytes = emptyListpackBytes;
        for (const redis::Reply& item : read("LRANGE", m_key, 0, m_length - 1).checked().items)
            bytes += packedBytes(item.string);
        addGauge(Tr::tr("Size"), bytes, goesByCount ? EncodingLimit() : node, ofBytes(), nodeBytes);
    }

    void explainStream()
    {
        m_found.areLimitsAssumed = m_limits.streamNodeBytes.isAssumed || m_limits.streamNodeEntries.isAssumed;
        m_found.reason = Tr::tr("A stream has this one encoding. Its blocks end at %1 or %2, and an approximate trim "
                                "(MAXLEN ~) drops only whole blocks.")
                             .arg(m_limits.streamNodeEntries.line(), m_limits.streamNodeBytes.line());
    }

    /// A hash that is too heavy to read still shows its fields' lengths.
    void findLongestField()
    {
        const redis::Reply fields = read("HRANDFIELD", m_key, std::min(m_length, mostElementsRead));
        redis::Pipeline ask;
        for (const redis::Reply& field : fields.items)
            ask.add("HSTRLEN", m_key, field.string);
        const redis::Replies lengths = m_source.clocks->read(m_connection, {&m_key, 1}, ask);
        for (size_t i = 0; i < lengths.size(); ++i)
            noteField(fields[i].string, std::max<int64_t>(lengths[i].integer, std::ssize(fields[i].string)));
    }

    void noteField(std::string_view field, int64_t bytes)
    {
        std::string scratch;
        if (bytes > m_longest)
            m_longestField = format::oneLine(format::name(plainName(field, scratch)), 60);
        m_longest = std::max(m_longest, bytes);
    }

    void explainCollection(const CompactLimits& limits)
    {
        const bool isHash = m_facts.type == redis::types::hash;
        const bool isLarge = isLargeEncoding(m_facts.encoding);
        const bool isLight = m_facts.sizing != redis::Sizing::Unavailable && m_facts.bytes <= largestCollectionRead;
        std::optional<Collection> whole;
        if (m_length <= limits.mostElements() && (isLight || !isLarge))
            readCollections(m_connection, *m_source.clocks, {{m_key, m_facts}}, limits.mostElements(),
                            [&](size_t, Collection found) { whole = std::move(found); });
        if (whole) {
            for (const auto& [field, bytes] : whole->fieldsOver(0))
                noteField(field, bytes);
            m_longest = whole->shape().longest;
        } else if (isHash && m_length <= limits.entries.value) {
            findLongestField();
        }

        const bool isIntset = m_facts.encoding.name() == "intset";
        const bool goesByIntegers = isIntset || (isLarge && limits.integers.exists() &&
                                                 (whole ? whole->shape().areIntegers : hasIntegerMembers()));
        const QString elements = isHash ? Tr::tr("Fields") : Tr::tr("Members");
        const EncodingLimit& count = goesByIntegers ? limits.integers : limits.entries;
        if (count.exists())
            addGauge(elements, m_length, count, ofCount());
        if (!goesByIntegers && limits.valueBytes.exists() && (whole || m_longest > 0))
            addGauge(isHash ? Tr::tr("Longest field") : Tr::tr("Longest member"), m_longest, limits.valueBytes,
                     ofBytes());

        m_found.isCompactable = isLarge && whole && whole->fits(limits);
        m_found.reason = isIntset  ? intsetReason(limits)
                         : isLarge ? largeReason(limits, count, whole)
                         : std::ranges::any_of(m_found.gauges, &EncodingGauge::isOver)
                             ? Tr::tr("It was made compact under a higher limit, and will not stay so.")
                             : Tr::tr("It is within both limits. Past either, it takes a larger form, and does not "
                                      "turn back by itself.");
    }

    bool hasIntegerMembers()
    {
        const redis::Reply some = m_length > m_limits.set.mostElements() && m_facts.bytes / uint64_t(m_length) < 1024
                                      ? read("SRANDMEMBER", m_key, 20)
                                      : redis::Reply();
        return !some.items.empty() && std::ranges::all_of(some.items, [](const redis::Reply& member) {
            return storedInteger(member.string).has_value();
        });
    }

    QString intsetReason(const CompactLimits& limits) const
    {
        return m_length < limits.entries.value
                   ? Tr::tr("All its members are whole numbers. Past the limit it becomes a hash table; with one short "
                            "member of text, it stays compact as a listpack.")
                   : Tr::tr("All its members are whole numbers. Past the limit, or with one member of text, it becomes "
                            "a hash table many times as large.");
    }

    QString largeReason(const CompactLimits& limits, const EncodingLimit& count,
                        const std::optional<Collection>& whole) const
    {
        if (m_found.isCompactable)
            return Tr::tr("It would fit the compact form now, but Redis does not turn a key back by itself.");
        if (!count.exists())
            return Tr::tr("On this server only a set of whole numbers can be compact. From Redis 7.2, a small set of "
                          "text is too.");
        if (m_length > count.value)
            return Tr::tr("It has too many elements for the compact form. There is no further encoding.");
        if (m_longest > limits.valueBytes.value)
            return m_longestField.isEmpty()
                       ? Tr::tr("A member is too long for the compact form. There is no further encoding.")
                       : Tr::tr("The field %1 is too long for the compact form. There is no further encoding.")
                             .arg(m_longestField);
        if (whole && whole->hasExpiringFields)
            return Tr::tr("It is within the limits, but its fields have expiries of their own.");
        return Tr::tr("It has few enough elements for the compact form, so one is or was too long, or it was once "
                      "larger.");
    }

    redis::Connection& m_connection;
    const Source& m_source;
    std::string m_key;
    redis::KeyFacts m_facts;
    KeyEncoding m_found;
    EncodingLimits m_limits;
    int64_t m_length = 0;
    int64_t m_longest = 0;
    QString m_longestField;
};

} // namespace

std::optional<KeyEncoding> explainEncoding(redis::Connection& connection, const Source& source, const std::string& key)
{
    const std::optional<redis::KeyFacts> facts = redis::KeyProbe(*source.server).run(connection, {&key, 1}).front();
    return facts ? std::optional(EncodingExplainer(connection, source, key, *facts).explain()) : std::nullopt;
}

} // namespace models
