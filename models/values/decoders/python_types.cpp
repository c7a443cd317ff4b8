#include "models/values/decoders/python_types.h"

#include "models/values/decoders/byte_reader.h"
#include "models/values/decoders/times.h"

#include <QUuid>

namespace models::decoders {

namespace {

std::string pythonDate(ByteReader& in)
{
    const int year = in.bigEndian<quint16>();
    const int month = in.byte() & 0x7F; // the top bit is `fold`
    return isoDate(year, month, in.byte());
}

std::string pythonTime(ByteReader& in)
{
    const int hour = in.byte() & 0x7F;
    const int minute = in.byte();
    const int second = in.byte();
    const int64_t high = in.byte();
    return isoTime(hour, minute, second, (high << 16 | in.bigEndian<quint16>()) * 1000);
}

/// "+08:00" for `timezone(timedelta(days, seconds, microseconds))`.
std::optional<Value> pythonZone(const Graph& graph, Graph::Id delta)
{
    const auto arguments = graph.field(delta, "@args");
    if (!arguments || graph.items(*arguments).size() != 3)
        return std::nullopt;
    const auto part = [&](size_t i) {
        return QByteArrayView(graph.value(graph.items(*arguments)[i]).scalar()).toInt();
    };
    return Value::text(isoOffset(int64_t(part(0)) * 86'400 + part(1)));
}

std::optional<Value> pythonScalar(const Graph& graph, std::string_view name, std::span<const Graph::Id> arguments)
{
    if (arguments.empty())
        return name == "builtins.bytes" ? std::optional(Value::binary({})) : std::nullopt;
    const Value& first = graph.value(arguments.front());
    ByteReader in(first.scalar());
    // Before protocol 3, bytes are written as a call that encodes a text as Latin-1.
    if (name == "_codecs.encode")
        return Value::binary(toText(first.scalar()).toLatin1().toStdString());
    if (name == "builtins.getattr" && arguments.size() == 2)
        return graph.value(arguments.back());
    if (name == "datetime.timezone")
        return pythonZone(graph, arguments.front());
    if (name == "datetime.date" && first.scalar().size() == 4)
        return Value::text(pythonDate(in));
    std::string time;
    if (name == "datetime.datetime" && first.scalar().size() == 10)
        time = pythonDate(in) + 'T';
    else if (name != "datetime.time" || first.scalar().size() != 6)
        return std::nullopt;
    time += pythonTime(in);
    // A zone that is not a plain offset needs its rules, so the time stays local.
    const bool hasOffset = arguments.size() > 1 && graph.value(arguments[1]).isText();
    return Value::text(hasOffset ? time + graph.value(arguments[1]).scalar() : time);
}

Value pythonUuid(std::string_view digits)
{
    QByteArray bytes(16, '\0');
    for (const char digit : digits) {
        unsigned carry = uint8_t(digit - '0');
        for (char& byte : bytes) {
            carry += uint8_t(byte) * 10;
            byte = char(carry);
            carry >>= 8;
        }
    }
    std::reverse(bytes.begin(), bytes.end());
    return Value::text(QUuid::fromRfc4122(bytes).toByteArray(QUuid::WithoutBraces).toStdString());
}

} // namespace

Graph::Id pythonCall(Graph& graph, Graph::Id callable, std::span<const Graph::Id> arguments)
{
    const std::string& name = graph.value(callable).scalar();
    if (std::optional<Value> scalar = pythonScalar(graph, name, arguments))
        return graph.add(std::move(*scalar));
    if (name == "collections.defaultdict" || (name == "collections.OrderedDict" && arguments.empty()))
        return graph.add(Value::object());
    if (name == "collections.deque")
        return graph.addArray(arguments.empty() ? std::vector<Graph::Id>() : graph.items(arguments.front()));
    // Before protocol 2, an instance is made from its class, its built-in base and the base's value.
    if (name == "copyreg._reconstructor" && arguments.size() == 3)
        return pythonInstance(graph, arguments[0], arguments.subspan(graph.value(arguments[2]).isNull() ? 3 : 2));
    const Graph::Id made = pythonInstance(graph, callable, arguments);
    if (arguments.size() == 1)
        graph.standFor(made, arguments.front());
    return made;
}

Graph::Id pythonInstance(Graph& graph, Graph::Id type, std::span<const Graph::Id> arguments)
{
    const Graph::Id made = graph.add(Value::object());
    graph.addField(made, classField, type);
    if (!arguments.empty())
        graph.addField(made, "@args", graph.addArray(arguments));
    return made;
}

void setPythonState(Graph& graph, Graph::Id instance, Graph::Id state)
{
    if (!graph.value(instance).isObject())
        return;
    // Fields are a dict; with slots, a pair of dicts; in pydantic, two dicts inside one of bookkeeping.
    std::vector<Graph::Id> sources{state};
    if (const auto fields = graph.field(state, "__dict__"))
        sources = {*fields, graph.field(state, "__pydantic_extra__").value_or(graph.add())};
    else if (graph.value(state).isArray() && graph.items(state).size() == 2)
        sources = graph.items(state);
    const auto holdsFields = [&](Graph::Id node) { return graph.value(node).isObject() || graph.value(node).isNull(); };
    if (!std::ranges::all_of(sources, holdsFields)) {
        graph.addField(instance, "@state", state);
        return;
    }
    for (const Graph::Id source : sources)
        graph.append(instance, std::vector(graph.items(source)));
    const std::vector<Graph::Id>& items = graph.items(instance);
    if (items.size() == 4 && graph.value(items[1]).scalar() == "uuid.UUID" && graph.value(items[3]).isNumber())
        graph.reset(instance, pythonUuid(graph.value(items[3]).scalar()));
}

} // namespace models::decoders
