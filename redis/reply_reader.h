#pragma once

#include "redis/reply.h"

#include <memory>

struct redisReader;
struct redisReadTask;

namespace redis {

/// Bytes in, replies out. hiredis parses them straight into a `Reply`, and nothing is set aside for a size that a
/// server merely announces.
class ReplyReader {
public:
    /// For one reply, as held in memory. Values are read in pages, so no sane reply comes near it.
    static constexpr size_t mostBytes = 256 << 20;
    static constexpr size_t longestLine = 1 << 20;
    /// Of arrays within arrays; all that hiredis 0.14 can follow.
    static constexpr int deepest = 8;

    /// `address` names the server in failures.
    explicit ReplyReader(QString address);
    ReplyReader(const ReplyReader&) = delete;
    ReplyReader& operator=(const ReplyReader&) = delete;

    void feed(std::string_view bytes);

    /// Nothing until a reply is complete. Throws for one that is broken or beyond the limits.
    std::optional<Reply> next();

private:
    /// Where the task's value goes, or null if `bytes` more are too many.
    static Reply* place(const redisReadTask* task, Reply::Kind kind, size_t bytes);
    static Reply* placeArray(const redisReadTask* task, size_t count);

    void checkUnfinished() const;
    Failure broken() const;
    Failure tooLarge() const;

    QString m_address;
    Reply m_reply;
    size_t m_bytes = 0;
    std::unique_ptr<redisReader, void (*)(redisReader*)> m_reader;
};

} // namespace redis
