#pragma once

#include "redis/guarded_writes.h"

#include <functional>

namespace redis {

/// Part of a key, as the commands that build it, each without the key's name.
using Chunk = std::vector<Command>;
using ChunkSink = std::function<void(const Chunk&)>;

/// Whether `copyKey` knows the type. Any other can only be dumped whole.
bool canCopy(Term type);

/// Reads a key of any size in chunks, with its hash fields' deadlines or its stream's groups. The copy is true only
/// if nothing writes to the key meanwhile. Returns the least length that a rebuilt key has: fields may expire.
int64_t copyKey(Connection& connection, const std::string& key, Term type, const ChunkSink& take);

/// Reads a stream's entries alone, up to the one that is last at the start.
void copyEntries(Connection& connection, const std::string& key, const ChunkSink& take);

/// The chunk for entries as `XRANGE` gives them. The id is each command's second word.
Chunk entriesChunk(std::span<const Reply> entries);

/// A stream entry's id in a form that sorts.
std::pair<uint64_t, uint64_t> entryOrder(std::string_view id);

/// A key being rebuilt under a temporary name. It goes with this object, or expires if the program dies.
class Draft {
public:
    Draft(Connection& connection, std::string name, std::stop_token stopOfRemoval);
    ~Draft();
    Q_DISABLE_COPY_MOVE(Draft)

    const std::string& name() const { return m_name; }
    void add(const Chunk& chunk);

private:
    Connection& m_connection;
    std::string m_name;
    std::stop_token m_stopOfRemoval;
};

} // namespace redis
