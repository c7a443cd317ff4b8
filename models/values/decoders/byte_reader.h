#pragma once

#include "models/values/decoders/decoder.h"

#include <QtEndian>

namespace models::decoders {

/// Reads from the front of some bytes, and rejects them where they run out.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : m_rest(bytes) {}

    bool atEnd() const { return m_rest.empty(); }

    std::string_view take(uint64_t count)
    {
        if (count > m_rest.size())
            rejectAsCutShort();
        const std::string_view taken = m_rest.substr(0, count);
        m_rest.remove_prefix(count);
        return taken;
    }

    uint8_t byte() { return take(1).front(); }
    uint8_t peek() const { return ByteReader(*this).byte(); }

    template <class Number>
    Number bigEndian()
    {
        return qFromBigEndian<Number>(take(sizeof(Number)).data());
    }

    template <class Number>
    Number littleEndian()
    {
        return qFromLittleEndian<Number>(take(sizeof(Number)).data());
    }

    /// Without its line break.
    std::string_view line()
    {
        const std::string_view taken = take(m_rest.find('\n'));
        byte();
        return taken;
    }

private:
    std::string_view m_rest;
};

} // namespace models::decoders
