#include "redis/reply_reader.h"

#include <hiredis.h>

#include <charconv>

namespace redis {

ReplyReader::ReplyReader(QString address) : m_address(std::move(address)), m_reader(nullptr, redisReaderFree)
{
    static redisReplyObjectFunctions builders = [] {
        redisReplyObjectFunctions functions{};
        functions.createString = [](const redisReadTask* task, char* bytes, size_t length) -> void* {
            Reply* reply =
                place(task, task->type == REDIS_REPLY_ERROR ? Reply::Kind::Error : Reply::Kind::String, length);
            if (reply)
                reply->string.assign(bytes, length);
            return reply;
        };
        // The count's type depends on the version of hiredis.
        functions.createArray = [](const redisReadTask* task, auto count) -> void* {
            return placeArray(task, size_t(count));
        };
        functions.createInteger = [](const redisReadTask* task, long long number) -> void* {
            Reply* reply = place(task, Reply::Kind::Integer, 0);
            if (reply)
                reply->integer = number;
            return reply;
        };
        functions.createNil = [](const redisReadTask* task) -> void* { return place(task, Reply::Kind::Nil, 0); };
        functions.freeObject = [](void*) {};
        return functions;
    }();
    m_reader.reset(redisReaderCreateWithFunctions(&builders));
    if (!m_reader)
        throw std::bad_alloc();
    m_reader->privdata = this;
}

Reply* ReplyReader::place(const redisReadTask* task, Reply::Kind kind, size_t bytes)
{
    ReplyReader& self = *static_cast<ReplyReader*>(task->privdata);
    self.m_bytes += bytes;
    if (self.m_bytes > mostBytes)
        return nullptr;
    // An array may move its items as it grows, but only once hiredis is done with them.
    Reply* reply = task->parent ? &static_cast<Reply*>(task->parent->obj)->items.emplace_back() : &self.m_reply;
    reply->kind = kind;
    return reply;
}

Reply* ReplyReader::placeArray(const redisReadTask* task, size_t count)
{
    constexpr size_t trustedCount = 8192;
    int depth = 0;
    for (const redisReadTask* outer = task; outer; outer = outer->parent)
        ++depth;
    Reply* reply =
        depth > deepest ? nullptr : place(task, Reply::Kind::Array, std::min(count, mostBytes) * sizeof(Reply));
    if (reply)
        reply->items.reserve(std::min(count, trustedCount));
    return reply;
}

void ReplyReader::feed(std::string_view bytes)
{
    if (redisReaderFeed(m_reader.get(), bytes.data(), bytes.size()) != REDIS_OK)
        throw tooLarge();
}

std::optional<Reply> ReplyReader::next()
{
    void* parsed = nullptr;
    if (redisReaderGetReply(m_reader.get(), &parsed) != REDIS_OK)
        throw m_bytes > mostBytes ? tooLarge() : broken();
    if (!parsed) {
        checkUnfinished();
        return std::nullopt;
    }
    m_bytes = 0;
    return std::exchange(m_reply, {});
}

void ReplyReader::checkUnfinished() const
{
    // hiredis takes every whole line but a string's length, which it leaves until all of the string is there.
    const std::string_view waiting(m_reader->buf + m_reader->pos, m_reader->len - m_reader->pos);
    size_t announced = 0;
    const char* afterLength = std::from_chars(waiting.data(), waiting.data() + waiting.size(), announced).ptr;
    if (waiting.substr(size_t(afterLength - waiting.data())).starts_with("\r\n")) {
        if (announced > mostBytes - m_bytes)
            throw tooLarge();
    } else if (waiting.size() > longestLine) {
        throw broken();
    }
}

Failure ReplyReader::broken() const
{
    return {Cause::NotRedis, Tr::tr("%1 answers, but not as Redis does.").arg(m_address),
            Tr::tr("Another program may be using that address, or something on the way damages its replies.")};
}

Failure ReplyReader::tooLarge() const
{
    return {Cause::Server,
            Tr::tr("%1 sent a reply of more than %2 MB, which was refused.")
                .arg(m_address, QString::number(mostBytes >> 20)),
            Tr::tr("A single value may be that large, or something on the way damages the server's replies.")};
}

} // namespace redis
