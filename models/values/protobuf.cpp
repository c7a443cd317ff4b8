#include "models/values/protobuf.h"

#include "models/values/limits.h"
#include "models/values/numbers.h"

#include <protozero/pbf_reader.hpp>

#include <bit>
#include <cmath>

namespace models {

namespace {

/// Without a schema, fixed bytes are a fraction if they make an everyday one.
template <class Fraction, class Bits>
Value fixedField(Bits bits)
{
    const auto fraction = std::bit_cast<Fraction>(bits);
    const bool isEveryday = std::abs(fraction) > 1e-9 && std::abs(fraction) < 1e15;
    return Value::number(isEveryday ? floatDigits(fraction) : std::to_string(bits));
}

class ProtobufReader {
public:
    Value message(std::string_view bytes, size_t depth)
    {
        std::map<uint32_t, Value> fields;
        for (protozero::pbf_reader reader(bytes.data(), bytes.size()); reader.next();) {
            if (++m_items > maxValueItems)
                throw redis::Failure(redis::Cause::BadInput,
                                     Tr::tr("This is too large to read: %1.").arg(tooManyItems()));
            Value& values = fields.try_emplace(reader.tag(), Value::array()).first->second;
            values.append(field(reader, depth));
        }
        Value read = Value::object();
        for (auto& [number, values] : fields)
            read.add(std::to_string(number), std::move(values.items().size() == 1 ? values.mutableItems()[0] : values));
        return read;
    }

private:
    Value field(protozero::pbf_reader& reader, size_t depth)
    {
        if (reader.wire_type() == protozero::pbf_wire_type::varint)
            return Value::integer(reader.get_int64());
        if (reader.wire_type() == protozero::pbf_wire_type::fixed64)
            return fixedField<double>(reader.get_fixed64());
        if (reader.wire_type() == protozero::pbf_wire_type::fixed32)
            return fixedField<float>(reader.get_fixed32());
        const protozero::data_view view = reader.get_view();
        const std::string_view bytes(view.data(), view.size());
        // Words often parse as a message too. A message usually starts with a control byte, and text does not.
        const auto isControl = [](char byte) {
            return uint8_t(byte) < ' ' && byte != '\n' && byte != '\r' && byte != '\t';
        };
        const bool isWords =
            bytes.empty() || (bytes[0] != '\n' && isUtf8(bytes) && std::ranges::none_of(bytes, isControl));
        if (!isWords && (depth + 2) * 2 < maxValueDepth) {
            try {
                return message(bytes, depth + 1);
            } catch (const protozero::exception&) {
                return Value::bytes(std::string(bytes));
            }
        }
        return Value::bytes(std::string(bytes));
    }

    size_t m_items = 0;
};

} // namespace

redis::Result<Value> readProtobuf(std::string_view bytes)
{
    return redis::attempt([&] {
        const auto notProtobuf = [](const QString& cause) {
            return redis::Failure(redis::Cause::BadInput, Tr::tr("This is not a Protobuf message: %1.").arg(cause));
        };
        try {
            return ProtobufReader().message(bytes, 0);
        } catch (const protozero::end_of_buffer_exception&) {
            throw notProtobuf(Tr::tr("it ends in the middle of a field"));
        } catch (const protozero::exception&) {
            throw notProtobuf(Tr::tr("a field's number or type is not valid"));
        }
    });
}

} // namespace models
