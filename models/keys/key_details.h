#pragma once

#include "models/keyspace/breakdown.h"
#include "models/sessions/export.h"

namespace models {

/// A key that is open, with what a job needs to read its value. Cheap to copy to a worker.
struct OpenKey {
    std::string name;
    redis::KeyFacts facts;
    std::optional<int64_t> length; ///< bytes or elements, for the types that have one
    Masking masking;
    std::string
        holder; ///< if its layout or its name says what it holds: all of it is masked as a field of this name is
    std::shared_ptr<redis::IdleClocks> clocks = std::make_shared<redis::IdleClocks>();

    /// Runs reads of this key, having saved its idle clock where they reset it.
    redis::Replies read(redis::Connection& connection, const redis::Pipeline& pipeline) const
    {
        return clocks->read(connection, {&name, 1}, pipeline);
    }

    /// One read, which must not fail: `call(connection, "HGET", field)`.
    template <class... Words>
    redis::Reply call(redis::Connection& connection, std::string_view command, const Words&... words) const
    {
        redis::Replies replies = read(connection, redis::Pipeline().add(command, name, words...));
        if (replies.front().isError("WRONGTYPE"))
            checkIsStillThere(connection);
        return std::move(replies.front()).checked();
    }

    /// Fails with `NotFound` if it has gone or has another type now. A read cannot tell a missing key from an empty
    /// one.
    void checkIsStillThere(redis::Connection& connection) const;

    /// `value` as it may be shown, given the name of the field that holds it.
    Value masked(const Value& value, std::string_view field = {}) const;
    /// Whether any text in that field is masked, whatever it says.
    bool masksAllOf(std::string_view field = {}) const;
    QString maskedName(std::string_view bytes) const;

    /// Whether it is shown as a table of elements, and whether as one value. A module's type is neither.
    bool hasElements() const;
    bool isOneValue() const
    {
        return facts.type == redis::types::string || (facts.type == redis::types::json && !hasElements());
    }
};

/// Values up to this size are read whole, and decoded, without being asked.
constexpr uint64_t readWholeUpTo = 1 << 20;

struct KeyDetails {
    OpenKey key;
    std::optional<redis::Instant> lastUse;
    std::optional<SessionRef> session;
    std::optional<FamilyName> family; ///< where the census has met the key
    const KeyRule* rule = nullptr;

    /// "Hash · 12 fields · 1.3 KB"
    QString summary() const;
};

/// Nothing if there is no such key. The census need not have met it.
std::optional<KeyDetails> readKeyDetails(redis::Connection& connection, const Source& source, const std::string& name,
                                         const Masking& masking);

/// For a column: Redis's own word, but "JSON" for `ReJSON-RL`.
QString typeWord(redis::Term type);

/// "12 fields", "1 member"
QString elementCount(redis::Term type, int64_t count);

} // namespace models
