#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace models {

/// An append-only table of named records, with the names in arenas and no object for each row. A copy shares all
/// but the last chunk, so the census can hand out snapshots of a million rows cheaply while it goes on adding.
template <class Record>
class Rows {
public:
    uint32_t size() const { return uint32_t(m_full.size() * chunkRows + m_last.records.size()); }
    size_t heapBytes() const { return m_nameBytes + size() * (sizeof(Record) + sizeof(uint32_t)); }

    const Record& operator[](uint32_t row) const { return chunkOf(row).records[row % chunkRows]; }

    std::string_view name(uint32_t row) const
    {
        const Chunk& chunk = chunkOf(row);
        const size_t start = row % chunkRows == 0 ? 0 : chunk.nameEnds[row % chunkRows - 1];
        return {chunk.names.data() + start, chunk.nameEnds[row % chunkRows] - start};
    }

    void append(std::string_view rowName, const Record& record)
    {
        m_last.names += rowName;
        m_last.nameEnds.push_back(uint32_t(m_last.names.size()));
        m_last.records.push_back(record);
        m_nameBytes += rowName.size();
        if (m_last.records.size() == chunkRows) {
            // A copy has no spare capacity, and leaves the buffers for the next chunk.
            m_full.push_back(std::make_shared<const Chunk>(m_last));
            m_last.names.clear();
            m_last.nameEnds.clear();
            m_last.records.clear();
        }
    }

    /// Lets `change(row, record)` rewrite records, and say whether it did. Copies keep what they had.
    template <class Change>
    void revise(Change change)
    {
        uint32_t row = 0;
        const auto changesAny = [&](std::vector<Record>& records) {
            bool changed = false;
            for (Record& record : records)
                changed |= change(row++, record);
            return changed;
        };
        for (std::shared_ptr<const Chunk>& chunk : m_full) {
            if (std::vector<Record> records = chunk->records; changesAny(records))
                chunk = std::make_shared<const Chunk>(Chunk{chunk->names, chunk->nameEnds, std::move(records)});
        }
        changesAny(m_last.records);
    }

private:
    static constexpr uint32_t chunkRows = 4096;

    struct Chunk {
        std::string names;
        std::vector<uint32_t> nameEnds;
        std::vector<Record> records;
    };

    const Chunk& chunkOf(uint32_t row) const
    {
        return row / chunkRows < m_full.size() ? *m_full[row / chunkRows] : m_last;
    }

    std::vector<std::shared_ptr<const Chunk>> m_full;
    Chunk m_last;
    size_t m_nameBytes = 0;
};

/// Finds a row by its hash, in 8 bytes a slot: a standard map would take more memory than the rows themselves.
class RowIndex {
public:
    /// The row for which `isMatch` holds, or else `fresh`, which is then entered under `fullHash`,
    /// unless it is `UINT32_MAX`.
    template <class IsMatch>
    uint32_t findOrAdd(size_t fullHash, uint32_t fresh, IsMatch isMatch)
    {
        if (m_used * 10 >= m_slots.size() * 7)
            grow();
        const auto hash = uint32_t(fullHash);
        Slot& slot = probe(hash, [&](const Slot& held) { return held.hash == hash && isMatch(held.row); });
        if (slot.row == vacant && fresh != vacant) {
            slot = {hash, fresh};
            ++m_used;
        }
        return slot.row;
    }

    size_t heapBytes() const { return m_slots.size() * sizeof(Slot); }

private:
    static constexpr uint32_t vacant = UINT32_MAX;

    struct Slot {
        uint32_t hash = 0;
        uint32_t row = vacant;
    };

    template <class IsWanted>
    Slot& probe(uint32_t hash, IsWanted isWanted)
    {
        size_t at = hash & (m_slots.size() - 1);
        while (m_slots[at].row != vacant && !isWanted(m_slots[at]))
            at = (at + 1) & (m_slots.size() - 1);
        return m_slots[at];
    }

    void grow()
    {
        std::vector<Slot> old(std::max<size_t>(m_slots.size() * 2, 256));
        old.swap(m_slots);
        for (const Slot& slot : old) {
            if (slot.row != vacant)
                probe(slot.hash, [](const Slot&) { return false; }) = slot;
        }
    }

    std::vector<Slot> m_slots;
    size_t m_used = 0;
};

} // namespace models
