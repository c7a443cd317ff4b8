#include "models/values/decoders/byte_reader.h"
#include "models/values/decoders/java_types.h"
#include "models/values/names.h"
#include "models/values/numbers.h"

#include <QScopedValueRollback>

namespace models::decoders {

namespace {

/// Follows the grammar in chapter 6 of the Java Object Serialization Specification. No class is ever loaded.
class JavaStream {
public:
    explicit JavaStream(std::string_view bytes) : m_in(bytes) {}

    Value read()
    {
        std::vector<Id> contents;
        do {
            std::string data;
            while (!m_in.atEnd() && isBlock(m_in.peek()))
                data += block();
            contents.push_back(data.empty() ? object() : m_graph.add(Value::bytes(std::move(data))));
        } while (!m_in.atEnd());
        return m_graph.expand(contents.size() == 1 ? contents.front() : m_graph.addArray(contents));
    }

private:
    using Id = Graph::Id;

    enum Tag : uint8_t {
        Null = 0x70,
        Reference,
        ClassDescriptor,
        Object,
        String,
        Array,
        Class,
        Block,
        EndOfBlocks,
        Reset,
        LongBlock,
        Exception,
        LongString,
        ProxyDescriptor,
        Enum,
    };
    enum Flag : uint8_t { WritesItself = 1, Externalizable = 4, WritesBlocks = 8 };

    struct Descriptor {
        Id name{};
        uint8_t flags = 0;
        std::vector<std::pair<char, Id>> fields; ///< type code and name
        const Descriptor* base = nullptr;
        size_t generation = 0; ///< 0 until it is complete, so that no class can be its own base
    };

    struct Handle {
        Id node;
        const Descriptor* descriptor = nullptr;
    };

    static bool isBlock(uint8_t tag) { return tag == Block || tag == LongBlock; }
    [[noreturn]] static void rejectClass() { reject(Tr::tr("a class is not described")); }

    std::string_view block() { return m_in.take(m_in.byte() == Block ? m_in.byte() : m_in.bigEndian<quint32>()); }
    Id text(uint64_t length) { return m_graph.addText(fromJavaText(m_in.take(length))); }
    Id shortText() { return text(m_in.bigEndian<quint16>()); }

    Id withHandle(Id node)
    {
        m_handles.push_back({node});
        return node;
    }

    Handle reference()
    {
        constexpr quint32 firstHandle = 0x7E0000;
        const quint32 index = m_in.bigEndian<quint32>() - firstHandle;
        if (index >= m_handles.size())
            reject(Tr::tr("a reference leads nowhere"));
        return m_handles[index];
    }

    Id object() { return content().node; }

    const Descriptor* descriptorOrNull()
    {
        const bool isNull = m_in.peek() == Null;
        const Descriptor* described = content().descriptor;
        if (!isNull && (!described || described->generation == 0))
            rejectClass();
        return described;
    }

    const Descriptor& descriptor()
    {
        const Descriptor* described = descriptorOrNull();
        if (!described)
            rejectClass();
        return *described;
    }

    Handle content()
    {
        const QScopedValueRollback deeper(m_depth, m_depth + 1);
        // Beyond the deepest object, its classes' descriptors nest too.
        if (m_depth > 2 * maxValueDepth)
            refuse(tooDeep());
        uint8_t tag = m_in.byte();
        for (; tag == Reset; tag = m_in.byte())
            m_handles.clear();
        switch (tag) {
        case Null:
            return {m_graph.add()};
        case Reference:
            return reference();
        case ClassDescriptor:
        case ProxyDescriptor:
            return newDescriptor(tag == ProxyDescriptor);
        case Object:
            return {newObject(descriptor())};
        case String:
            return {withHandle(shortText())};
        case LongString:
            return {withHandle(text(m_in.bigEndian<quint64>()))};
        case Array:
            return {newArray(descriptor())};
        case Class:
            return {withHandle(descriptor().name)};
        case Enum: {
            descriptor();
            const Id constant = withHandle(m_graph.add());
            m_graph.reset(constant, m_graph.value(object()));
            return {constant};
        }
        case Exception:
            reject(Tr::tr("its writer failed part of the way"));
        default:
            reject(Tr::tr("an unknown tag, 0x%1").arg(tag, 2, 16, QChar(u'0')));
        }
    }

    Handle newDescriptor(bool isProxy)
    {
        Descriptor& made = m_descriptors.emplace_back();
        made.name = isProxy ? m_graph.addText("(proxy)") : shortText();
        m_handles.push_back({made.name, &made});
        if (isProxy) {
            for (auto interfaces = m_in.bigEndian<quint32>(); interfaces > 0; --interfaces)
                shortText();
        } else {
            m_in.take(8); // serialVersionUID
            made.flags = m_in.byte();
            for (auto count = m_in.bigEndian<quint16>(); count > 0; --count) {
                const char type = char(m_in.byte());
                made.fields.emplace_back(type, shortText());
                if (type == 'L' || type == '[')
                    object(); // the field's class
            }
        }
        JavaPart annotation;
        readWritten(annotation);
        made.base = descriptorOrNull();
        made.generation = made.base ? made.base->generation + 1 : 1;
        if (made.generation > maxValueDepth)
            refuse(tooDeep());
        return {made.name, &made};
    }

    void readWritten(JavaPart& part)
    {
        while (m_in.peek() != EndOfBlocks) {
            if (isBlock(m_in.peek()))
                part.data += block();
            else
                part.objects.push_back(object());
        }
        m_in.byte();
    }

    Id newObject(const Descriptor& described)
    {
        const Id node = withHandle(m_graph.add());
        const bool external = (described.flags & Externalizable) != 0;
        if (external && (described.flags & WritesBlocks) == 0)
            reject(Tr::tr("a class has a format that only it can read"));
        std::vector<const Descriptor*> classes{&described};
        while (!external && classes.back()->base)
            classes.push_back(classes.back()->base);
        std::ranges::reverse(classes);
        std::vector<JavaPart> parts;
        for (const Descriptor* current : classes) {
            JavaPart& part = parts.emplace_back(JavaPart{m_graph.value(current->name).scalar()});
            for (const auto& [type, name] : current->fields)
                part.fields.insert(part.fields.end(), {name, typed(type)});
            if (external || (current->flags & WritesItself) != 0)
                readWritten(part);
        }
        buildJavaObject(m_graph, node, parts);
        return node;
    }

    Id newArray(const Descriptor& described)
    {
        const std::string& name = m_graph.value(described.name).scalar();
        if (name.size() < 2)
            rejectClass();
        const uint64_t length = m_in.bigEndian<quint32>();
        if (name[1] == 'B')
            return withHandle(m_graph.add(Value::binary(std::string(m_in.take(length)))));
        if (name[1] == 'C')
            return withHandle(m_graph.add(characters(length)));
        const Id array = withHandle(m_graph.add(Value::array()));
        for (uint64_t i = 0; i < length; ++i)
            m_graph.append(array, std::array{typed(name[1])});
        return array;
    }

    Value characters(uint64_t count)
    {
        const std::string_view units = m_in.take(count * 2);
        QString text(qsizetype(count), Qt::Uninitialized);
        qFromBigEndian<quint16>(units.data(), text.size(), text.data());
        return Value::text(text.toStdString());
    }

    Id typed(char type) { return type == 'L' || type == '[' ? object() : m_graph.add(primitive(type)); }

    Value primitive(char type)
    {
        switch (type) {
        case 'Z':
            return Value::boolean(m_in.byte() != 0);
        case 'B':
            return Value::integer(m_in.bigEndian<qint8>());
        case 'S':
            return Value::integer(m_in.bigEndian<qint16>());
        case 'I':
            return Value::integer(m_in.bigEndian<qint32>());
        case 'J':
            return Value::integer(m_in.bigEndian<qint64>());
        case 'F':
            return Value::number(floatDigits(m_in.bigEndian<float>()));
        case 'D':
            return Value::number(floatDigits(m_in.bigEndian<double>()));
        case 'C':
            return characters(1);
        default:
            reject(Tr::tr("a field of an unknown type"));
        }
    }

    ByteReader m_in;
    Graph m_graph;
    std::vector<Handle> m_handles;
    std::deque<Descriptor> m_descriptors;
    size_t m_depth = 0;
};

} // namespace

std::optional<Value> java(std::string_view bytes)
{
    constexpr std::string_view header("\xAC\xED\x00\x05", 4);
    if (!bytes.starts_with(header))
        return std::nullopt;
    if (std::string scratch; isJavaName(bytes))
        return mendedText(plainName(bytes, scratch));
    return JavaStream(bytes.substr(header.size())).read();
}

} // namespace models::decoders
