#include "models/values/decoders/java_types.h"

#include "models/values/decoders/byte_reader.h"
#include "models/values/decoders/times.h"
#include "models/values/numbers.h"

#include <QUuid>

namespace models::decoders {

namespace {

std::string javaLocalDate(ByteReader& in)
{
    const auto year = in.bigEndian<qint32>();
    const int month = in.byte();
    return isoDate(year, month, in.byte());
}

std::string javaLocalTime(ByteReader& in)
{
    // The last part that is not zero is written inverted, and ends the time.
    std::array<int, 3> parts{};
    for (int& part : parts) {
        part = in.byte();
        if (part >= 0x80) {
            part ^= 0xFF;
            return isoTime(parts[0], parts[1], parts[2], 0);
        }
    }
    return isoTime(parts[0], parts[1], parts[2], in.bigEndian<qint32>());
}

std::string javaOffset(ByteReader& in)
{
    const auto quarterHours = in.bigEndian<qint8>();
    return isoOffset(quarterHours == 127 ? in.bigEndian<qint32>() : quarterHours * 900);
}

/// Every class of java.time is written as a `java.time.Ser`, whose first byte tells which.
std::optional<Value> javaTime(std::string_view data)
{
    enum Kind { Instant = 2, LocalDate, LocalTime, LocalDateTime, ZonedDateTime, OffsetDateTime = 10 };
    ByteReader in(data);
    const int kind = in.byte();
    if (kind == Instant) {
        constexpr qint64 furthest = INT64_MAX / 2000;
        const qint64 seconds = in.bigEndian<qint64>();
        if (seconds < -furthest || seconds > furthest)
            return std::nullopt;
        return epochTime(seconds * 1000 + in.bigEndian<qint32>() / 1'000'000);
    }
    if (kind == LocalDate || kind == LocalTime)
        return Value::text(kind == LocalDate ? javaLocalDate(in) : javaLocalTime(in));
    if (kind != LocalDateTime && kind != ZonedDateTime && kind != OffsetDateTime)
        return std::nullopt;
    std::string text = javaLocalDate(in) + 'T';
    text += javaLocalTime(in);
    return Value::text(kind == LocalDateTime ? text : text + javaOffset(in));
}

Value withScale(const Value& unscaled, int64_t scale)
{
    if (!unscaled.isNumber() || scale == 0)
        return unscaled;
    if (scale < 0 || scale > 100)
        return Value::number(unscaled.scalar() + 'e' + std::to_string(-scale));
    std::string digits = unscaled.scalar();
    const size_t sign = digits.starts_with('-') ? 1 : 0;
    digits.insert(sign, std::max<int64_t>(scale + 1 - int64_t(digits.size() - sign), 0), '0');
    return Value::number(digits.insert(digits.size() - scale, "."));
}

class JavaObject {
public:
    JavaObject(Graph& graph, Graph::Id node, std::span<const JavaPart> parts)
        : m_graph(graph), m_node(node), m_parts(parts)
    {
    }

    void build()
    {
        for (const JavaPart& part : m_parts) {
            if (part.className.starts_with("java.") && (buildScalar(part) || buildContainer(part)))
                return;
        }
        become(Value::object());
        m_graph.addField(m_node, classField, m_graph.addText(m_parts.back().className));
        std::vector<Id> written;
        for (const JavaPart& part : m_parts) {
            m_graph.append(m_node, part.fields);
            if (!part.data.empty())
                written.push_back(m_graph.add(Value::bytes(part.data)));
            written.insert(written.end(), part.objects.begin(), part.objects.end());
        }
        if (!written.empty())
            m_graph.addField(m_node, "@data", m_graph.addArray(written));
    }

private:
    using Id = Graph::Id;

    static bool isOneOf(std::string_view name, std::string_view package, std::initializer_list<std::string_view> names)
    {
        return name.starts_with(package) && std::ranges::find(names, name.substr(package.size())) != names.end();
    }

    Id field(std::string_view name) const
    {
        for (const JavaPart& part : m_parts) {
            for (size_t i = 0; i < part.fields.size(); i += 2) {
                if (m_graph.value(part.fields[i]).scalar() == name)
                    return part.fields[i + 1];
            }
        }
        reject(Tr::tr("a standard class lacks its field “%1”").arg(toText(name)));
    }

    const Value& fieldValue(std::string_view name) const { return m_graph.value(field(name)); }
    qint64 longField(std::string_view name) const { return QByteArrayView(fieldValue(name).scalar()).toLongLong(); }
    int intField(std::string_view name) const { return int(longField(name)); }

    bool become(Value value, std::span<const Id> items = {})
    {
        const std::vector<Id> kept(items.begin(), items.end());
        m_graph.reset(m_node, std::move(value));
        m_graph.append(m_node, kept);
        return true;
    }

    bool standFor(Id other)
    {
        m_graph.standFor(m_node, other);
        return true;
    }

    bool buildScalar(const JavaPart& part)
    {
        const std::string_view name = part.className;
        if (isOneOf(name, "java.lang.",
                    {"Integer", "Long", "Double", "Float", "Short", "Byte", "Boolean", "Character"}) ||
            isOneOf(name, "java.util.concurrent.atomic.", {"AtomicInteger", "AtomicLong"}))
            return become(fieldValue("value"));
        if (name == "java.math.BigInteger")
            return become(bigInteger(fieldValue("magnitude").scalar(), intField("signum") < 0));
        if (name == "java.math.BigDecimal")
            return become(withScale(fieldValue("intVal"), intField("scale")));
        if (name == "java.util.Date") {
            const auto time = ByteReader(part.data).bigEndian<quint64>();
            const bool hasFraction = m_parts.back().className == "java.sql.Timestamp";
            return become(epochTime(int64_t(time + (hasFraction ? intField("nanos") / 1'000'000 : 0))));
        }
        if (name == "java.util.UUID") {
            const std::array halves{qToBigEndian(longField("mostSigBits")), qToBigEndian(longField("leastSigBits"))};
            const QUuid id = QUuid::fromRfc4122(QByteArray(reinterpret_cast<const char*>(halves.data()), 16));
            return become(Value::text(id.toByteArray(QUuid::WithoutBraces).toStdString()));
        }
        std::optional<Value> time = name == "java.time.Ser" ? javaTime(part.data) : std::nullopt;
        return time && become(std::move(*time));
    }

    bool buildContainer(const JavaPart& part)
    {
        const auto is = [&](std::initializer_list<std::string_view> names) {
            return isOneOf(part.className, "java.util.", names);
        };
        const std::span<const Id> written = part.objects;
        const auto allBut = [&](size_t count) { return written.size() - std::min(count, written.size()); };
        if (is({"ArrayList", "LinkedList", "ArrayDeque", "HashSet", "PriorityQueue", "Collections$EmptyList",
                "Collections$EmptySet", "concurrent.CopyOnWriteArrayList"}))
            return become(Value::array(), written);
        if (is({"HashMap", "TreeMap", "Hashtable", "EnumMap", "IdentityHashMap", "Collections$EmptyMap"}))
            return become(Value::object(), written);
        // The comparator comes first.
        if (is({"TreeSet"}))
            return become(Value::array(), written.last(allBut(1)));
        // Nulls mark the end of these.
        if (is({"concurrent.ConcurrentLinkedQueue", "concurrent.ConcurrentLinkedDeque",
                "concurrent.LinkedBlockingQueue", "concurrent.LinkedBlockingDeque"}))
            return become(Value::array(), written.first(allBut(1)));
        if (is({"concurrent.ConcurrentHashMap"}))
            return become(Value::object(), written.first(allBut(2)));
        // List.of, Set.of and Map.of.
        if (is({"CollSer"}))
            return become((intField("tag") & 0xFF) == 3 ? Value::object() : Value::array(), written);
        if (is({"Vector"})) {
            const std::span<const Id> room = m_graph.items(field("elementData"));
            return become(Value::array(), room.first(std::min<size_t>(intField("elementCount"), room.size())));
        }
        if (is({"Collections$SingletonList", "Collections$SingletonSet"}))
            return become(Value::array(), std::array{field("element")});
        if (is({"Collections$SingletonMap"}))
            return become(Value::object(), std::array{field("k"), field("v")});
        if (is({"Collections$UnmodifiableCollection", "Collections$SynchronizedCollection"}))
            return standFor(field("c"));
        if (is({"Collections$UnmodifiableMap", "Collections$SynchronizedMap"}))
            return standFor(field("m"));
        if (is({"Arrays$ArrayList"}))
            return standFor(field("a"));
        return is({"EnumSet$SerializationProxy"}) && standFor(field("elements"));
    }

    Graph& m_graph;
    Id m_node;
    std::span<const JavaPart> m_parts;
};

} // namespace

void buildJavaObject(Graph& graph, Graph::Id node, std::span<const JavaPart> parts)
{
    JavaObject(graph, node, parts).build();
}

} // namespace models::decoders
