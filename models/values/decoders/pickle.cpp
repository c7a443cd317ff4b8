#include "models/values/decoders/byte_reader.h"
#include "models/values/decoders/python_types.h"
#include "models/values/numbers.h"

namespace models::decoders {

namespace {

/// Runs the opcodes that Python's `pickletools` describes. Nothing is imported and nothing is called.
class Unpickler {
public:
    explicit Unpickler(std::string_view bytes) : m_in(bytes) {}

    Value read()
    {
        for (char code = char(m_in.byte()); code != '.'; code = char(m_in.byte())) {
            if (std::optional<Value> value = literal(code))
                push(m_graph.add(std::move(*value)));
            else if (!arrange(code) && !fill(code) && !construct(code))
                reject(Tr::tr("an unknown opcode, 0x%1").arg(uint8_t(code), 2, 16, QChar(u'0')));
        }
        if (!m_in.atEnd())
            reject(Tr::tr("it goes on after its end"));
        return m_graph.expand(top());
    }

private:
    using Id = Graph::Id;

    template <class Length>
    std::string_view counted()
    {
        return m_in.take(m_in.littleEndian<Length>());
    }

    std::optional<Value> literal(char code)
    {
        switch (code) {
        case 'N': // NONE
            return Value();
        case '\x88': // NEWTRUE
        case '\x89': // NEWFALSE
            return Value::boolean(code == '\x88');
        case 'I': // INT
        case 'L': // LONG
            return decimal(m_in.line());
        case 'K': // BININT1
            return Value::integer(m_in.byte());
        case 'M': // BININT2
            return Value::integer(m_in.littleEndian<quint16>());
        case 'J': // BININT
            return Value::integer(m_in.littleEndian<qint32>());
        case '\x8A': // LONG1
            return twosComplement(counted<quint8>());
        case '\x8B': // LONG4
            return twosComplement(counted<quint32>());
        case 'F': // FLOAT
            return Value::number(floatDigits(parsed(Value::text(std::string(m_in.line())).toDouble())));
        case 'G': // BINFLOAT
            return Value::number(floatDigits(m_in.bigEndian<double>()));
        case 'V': // UNICODE
            return Value::text(unescapePython(latin1Line()).toStdString());
        case '\x8C': // SHORT_BINUNICODE
            return mendedText(counted<quint8>());
        case 'X': // BINUNICODE
            return mendedText(counted<quint32>());
        case '\x8D': // BINUNICODE8
            return mendedText(counted<quint64>());
        case 'S': { // STRING; this and the next two are Python 2's str
            const QString quoted = latin1Line();
            return Value::bytes(unescapePython(quoted.mid(1, quoted.size() - 2)).toLatin1().toStdString());
        }
        case 'U': // SHORT_BINSTRING
            return Value::bytes(std::string(counted<quint8>()));
        case 'T': // BINSTRING
            return Value::bytes(std::string(counted<quint32>()));
        case 'C': // SHORT_BINBYTES
            return Value::binary(std::string(counted<quint8>()));
        case 'B': // BINBYTES
            return Value::binary(std::string(counted<quint32>()));
        case '\x8E': // BINBYTES8
        case '\x96': // BYTEARRAY8
            return Value::binary(std::string(counted<quint64>()));
        case ']':    // EMPTY_LIST
        case ')':    // EMPTY_TUPLE
        case '\x8F': // EMPTY_SET
            return Value::array();
        case '}': // EMPTY_DICT
            return Value::object();
        case 'c': // GLOBAL
            return globalInLines();
        case '\x93': { // STACK_GLOBAL
            const std::vector<Id> names = pop(2);
            return global(m_graph.value(names[0]).scalar(), m_graph.value(names[1]).scalar());
        }
        default:
            return std::nullopt;
        }
    }

    /// The opcodes of the stack and the memo.
    bool arrange(char code)
    {
        switch (code) {
        case '\x80': // PROTO
            m_in.byte();
            return true;
        case '\x95': // FRAME
            m_in.take(8);
            return true;
        case '\x98': // READONLY_BUFFER
            return true;
        case '(': // MARK
            if (m_marks.size() > 2 * maxValueDepth)
                refuse(tooDeep());
            m_marks.push_back(m_stack.size());
            return true;
        case '0': // POP
        case '1': // POP_MARK
            if (code == '1' || (!m_marks.empty() && m_marks.back() == m_stack.size()))
                popToMark();
            else
                pop(1);
            return true;
        case '2': // DUP
            return push(top());
        case '\x94': // MEMOIZE
            return remember(m_memo.size());
        case 'p': // PUT
            return remember(indexInLine());
        case 'q': // BINPUT
            return remember(m_in.byte());
        case 'r': // LONG_BINPUT
            return remember(m_in.littleEndian<quint32>());
        case 'g': // GET
            return recall(indexInLine());
        case 'h': // BINGET
            return recall(m_in.byte());
        case 'j': // LONG_BINGET
            return recall(m_in.littleEndian<quint32>());
        default:
            return false;
        }
    }

    /// The opcodes of containers.
    bool fill(char code)
    {
        switch (code) {
        case 'l':    // LIST
        case 't':    // TUPLE
        case '\x91': // FROZENSET
            return push(m_graph.addArray(popToMark()));
        case '\x85': // TUPLE1
        case '\x86': // TUPLE2
        case '\x87': // TUPLE3
            return push(m_graph.addArray(pop(code - '\x84')));
        case 'd': { // DICT
            const std::vector<Id> pairs = popToMark();
            return push(m_graph.add(Value::object())) && setItems(pairs);
        }
        case 'a': // APPEND
            return appendItems(pop(1));
        case 'e':    // APPENDS
        case '\x90': // ADDITEMS
            return appendItems(popToMark());
        case 's': // SETITEM
            return setItems(pop(2));
        case 'u': // SETITEMS
            return setItems(popToMark());
        default:
            return false;
        }
    }

    /// The opcodes that would run code.
    bool construct(char code)
    {
        std::vector<Id> taken;
        switch (code) {
        case 'R': // REDUCE
            taken = pop(2);
            return push(pythonCall(m_graph, taken[0], m_graph.items(taken[1])));
        case '\x81': // NEWOBJ
        case '\x92': // NEWOBJ_EX
            taken = pop(code == '\x81' ? 2 : 3);
            push(pythonInstance(m_graph, taken[0], m_graph.items(taken[1])));
            if (taken.size() == 3)
                setPythonState(m_graph, top(), taken[2]);
            return true;
        case 'i': // INST
            taken = popToMark();
            return push(pythonInstance(m_graph, m_graph.add(globalInLines()), taken));
        case 'o': // OBJ
            taken = popToMark();
            if (taken.empty())
                rejectOrder();
            return push(pythonInstance(m_graph, taken[0], std::span(taken).subspan(1)));
        case 'b': // BUILD
            taken = pop(1);
            setPythonState(m_graph, top(), taken[0]);
            return true;
        case 'P':    // PERSID
        case 'Q':    // BINPERSID
        case '\x82': // EXT1
        case '\x83': // EXT2
        case '\x84': // EXT4
        case '\x97': // NEXT_BUFFER
            reject(Tr::tr("it refers to data that is kept outside it"));
        default:
            return false;
        }
    }

    [[noreturn]] static void rejectOrder() { reject(Tr::tr("an opcode lacks its operands")); }

    template <class Number>
    static Number parsed(std::optional<Number> number)
    {
        if (!number)
            reject(Tr::tr("a broken number"));
        return *number;
    }

    static Value decimal(std::string_view digits)
    {
        if (digits == "00" || digits == "01")
            return Value::boolean(digits == "01");
        if (digits.ends_with('L'))
            digits.remove_suffix(1);
        const std::string_view magnitude = digits.substr(digits.starts_with('-') ? 1 : 0);
        const bool valid = magnitude == "0" || (!magnitude.empty() && magnitude.front() != '0' &&
                                                magnitude.find_first_not_of("0123456789") == std::string_view::npos);
        return Value::number(std::string(parsed(valid ? std::optional(digits) : std::nullopt)));
    }

    static Value twosComplement(std::string_view lowestFirst)
    {
        std::string magnitude(lowestFirst);
        const bool negative = !magnitude.empty() && uint8_t(magnitude.back()) >= 0x80;
        for (size_t i = 0, carry = 1; negative && i < magnitude.size(); ++i) {
            carry += uint8_t(~magnitude[i]);
            magnitude[i] = char(carry);
            carry >>= 8;
        }
        std::ranges::reverse(magnitude);
        return bigInteger(magnitude, negative);
    }

    static Value global(std::string_view module, std::string_view name)
    {
        // Protocols up to 2 write Python 2's names.
        module = module == "__builtin__" ? "builtins" : module == "copy_reg" ? "copyreg" : module;
        return mendedText(std::string(module).append(".").append(name));
    }

    Value globalInLines()
    {
        const std::string_view module = m_in.line();
        return global(module, m_in.line());
    }

    QString latin1Line() { return QString::fromLatin1(QByteArrayView(m_in.line())); }
    uint32_t indexInLine() { return QByteArrayView(decimal(m_in.line()).scalar()).toUInt(); }

    bool push(Id node)
    {
        if (m_stack.size() == maxValueItems)
            refuse(tooManyItems());
        m_stack.push_back(node);
        return true;
    }

    Id top() const
    {
        if (m_stack.empty())
            rejectOrder();
        return m_stack.back();
    }

    std::vector<Id> pop(size_t count)
    {
        if (count > m_stack.size() - (m_marks.empty() ? 0 : m_marks.back()))
            rejectOrder();
        std::vector<Id> taken(m_stack.end() - ptrdiff_t(count), m_stack.end());
        m_stack.resize(m_stack.size() - count);
        return taken;
    }

    std::vector<Id> popToMark()
    {
        if (m_marks.empty())
            rejectOrder();
        std::vector<Id> taken = pop(m_stack.size() - m_marks.back());
        m_marks.pop_back();
        return taken;
    }

    bool remember(uint32_t index)
    {
        if (m_memo.size() == maxValueItems)
            refuse(tooManyItems());
        m_memo[index] = top();
        return true;
    }

    bool recall(uint32_t index)
    {
        const auto found = m_memo.find(index);
        if (found == m_memo.end())
            reject(Tr::tr("a reference leads nowhere"));
        return push(found->second);
    }

    bool setItems(std::span<const Id> pairs)
    {
        if (!m_graph.value(top()).isObject())
            rejectOrder();
        m_graph.append(top(), pairs);
        return true;
    }

    bool appendItems(std::span<const Id> items)
    {
        // An instance that is appended to is of a subclass of list.
        if (m_graph.value(top()).isObject())
            m_graph.reset(top(), Value::array());
        if (!m_graph.value(top()).isArray())
            rejectOrder();
        m_graph.append(top(), items);
        return true;
    }

    ByteReader m_in;
    Graph m_graph;
    std::vector<Id> m_stack;
    std::vector<size_t> m_marks;
    std::map<uint32_t, Id> m_memo;
};

/// Protocols 0 and 1 have no header. What tells them from a sentence is their first memo entry, or a number's line.
bool mayBeOldPickle(std::string_view bytes)
{
    using namespace std::string_view_literals;
    if (bytes.back() != '.' || "(]}cVSXUTILF"sv.find(bytes.front()) == std::string_view::npos)
        return false;
    const auto holds = [&](std::string_view part) { return bytes.find(part) != std::string_view::npos; };
    return bytes.ends_with("\n.") || std::ranges::any_of(std::array{"p0\n"sv, "p1\n"sv, "q\0"sv, "q\1"sv}, holds);
}

} // namespace

std::optional<Value> pickle(std::string_view bytes)
{
    const auto read = [&] { return Unpickler(bytes).read(); };
    if (bytes.size() > 2 && bytes[0] == '\x80' && bytes[1] >= 2 && bytes[1] <= 5)
        return read();
    return mayBeOldPickle(bytes) ? tentatively(read) : std::nullopt;
}

} // namespace models::decoders
