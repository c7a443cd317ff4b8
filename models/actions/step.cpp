#include "models/actions/step.h"

#include <QDataStream>
#include <QIODevice>
#include <QtEndian>

namespace models {

namespace {

/// Hands each member to `archive`, so that writing and reading cannot disagree.
template <class Archive, class Record>
void eachMember(Archive& archive, Record& record)
{
    const auto all = [&](auto&... members) { (archive(members), ...); };
    if constexpr (std::is_same_v<std::remove_const_t<Record>, Step>) {
        all(record.kind, record.serial, record.row, record.key, record.type, record.deadline, record.dump, record.copy,
            record.length, record.aside, record.newDeadline, record.newDigest, record.keepsValue, record.elements,
            record.end, record.receipt);
        auto& swap = record.swap;
        if (record.kind == Step::Kind::Swap)
            all(swap.out, swap.in, swap.length, swap.position, swap.previous, swap.next);
        if (record.kind == Step::Kind::Rename)
            all(record.newName);
    } else {
        all(record.name, record.value, record.deadline);
    }
}

/// Writes what `QDataStream` would, without its cost for each call: the server waits meanwhile.
class StepWriter {
public:
    explicit StepWriter(std::string& bytes) : m_bytes(bytes) {}

    template <class T>
    void operator()(const T& value)
    {
        if constexpr (std::is_same_v<T, int64_t>) {
            number(qint64(value));
        } else if constexpr (std::is_scalar_v<T>) {
            number(quint8(value));
        } else if constexpr (std::is_same_v<T, redis::Term>) {
            (*this)(value.name());
        } else if constexpr (std::is_convertible_v<T, std::string_view>) {
            number(quint32(value.size()));
            m_bytes.append(value);
        } else if constexpr (requires { value.size(); }) {
            number(quint32(value.size()));
            for (const auto& item : value)
                (*this)(item);
        } else {
            eachMember(*this, value);
        }
    }

private:
    template <class Number>
    void number(Number value)
    {
        std::array<char, sizeof(Number)> bytes{};
        qToBigEndian(value, bytes.data());
        m_bytes.append(bytes.data(), bytes.size());
    }

    std::string& m_bytes;
};

class StepReader {
public:
    explicit StepReader(const QByteArray& bytes) : m_stream(bytes) {}

    template <class T>
    void operator()(T& value)
    {
        if constexpr (std::is_same_v<T, int64_t>) {
            value = number<qint64>();
        } else if constexpr (std::is_scalar_v<T>) {
            value = T(number<quint8>());
        } else if constexpr (std::is_same_v<T, redis::Term>) {
            std::string name;
            (*this)(name);
            value = redis::Term(name);
        } else if constexpr (std::is_same_v<T, std::string>) {
            value.resize(count());
            m_stream.readRawData(value.data(), int(value.size()));
        } else if constexpr (requires { value.size(); }) {
            value.resize(count());
            for (auto& item : value)
                (*this)(item);
        } else {
            eachMember(*this, value);
        }
    }

private:
    static redis::Failure damage() { return {redis::Cause::Storage, Tr::tr("This action's backup is damaged.")}; }

    template <class Number>
    Number number()
    {
        Number read = 0;
        if ((m_stream >> read).status() != QDataStream::Ok)
            throw damage();
        return read;
    }

    size_t count()
    {
        const auto read = number<quint32>();
        if (read > m_stream.device()->bytesAvailable())
            throw damage();
        return read;
    }

    QDataStream m_stream;
};

template <class T>
QByteArray journalBytes(const T& value)
{
    std::string bytes;
    StepWriter writer(bytes);
    writer(value);
    return QByteArray::fromStdString(bytes);
}

template <class T>
T fromJournalBytes(const QByteArray& bytes)
{
    T value;
    StepReader reader(bytes);
    reader(value);
    return value;
}

} // namespace

QByteArray encodeSteps(std::span<const Step> steps)
{
    return journalBytes(steps);
}

std::vector<Step> decodeSteps(const QByteArray& bytes)
{
    return fromJournalBytes<std::vector<Step>>(bytes);
}

QByteArray encodeChunk(const redis::Chunk& chunk)
{
    return journalBytes(chunk);
}

redis::Chunk decodeChunk(const QByteArray& bytes)
{
    return fromJournalBytes<redis::Chunk>(bytes);
}

} // namespace models
