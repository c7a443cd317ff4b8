#pragma once

#include "models/actions/edit.h"
#include "models/actions/reason.h"

namespace models {

/// What a row of a plan does to its key.
namespace change {

struct Expire {
    std::optional<std::chrono::milliseconds> ttl; ///< from the moment of the change; nothing: never expire
};

struct Unlink {
    std::optional<std::string> owner;     ///< for a lock: only while this still holds it
    std::optional<std::string> absentKey; ///< for a pointer: only while that key does not exist
};

/// Keeps a list's or stream's newest elements, or a sorted set's highest. A hash or set can only be emptied.
struct Trim {
    int64_t keep = 0;
    redis::ListEnd newest = redis::ListEnd::Head;
    std::optional<std::string> companion; ///< a hash whose fields go with the members of the same name
    uint64_t companionBytes = 0;
    bool lacksOrder = false; ///< a list of which nobody has said which end is the newest
};

struct Remove {
    std::vector<std::string> names;
    redis::Counterpart counterpart;
};

struct Compact {};

struct Put {
    std::string value;
    std::optional<std::chrono::milliseconds> ttl;
    bool replaces = false; ///< otherwise it writes only where there is no key
};

struct Amend {
    std::shared_ptr<const Edit> edit; ///< of any kind but an expiry
};

} // namespace change

using Change = std::variant<change::Expire, change::Unlink, change::Trim, change::Remove, change::Compact, change::Put,
                            change::Amend>;

/// Up to here a key is backed up by one `DUMP`; beyond, in chunks.
constexpr uint64_t smallKeyBytes = 128 << 10;

struct PlanRow {
    std::string key;
    Sighting seen;      ///< of no known type for a key that is yet to be made
    int64_t length = 0; ///< read only where the change needs it
    Reason reason;
    Change change;
    QString note; ///< why it starts unticked or cannot be done, or a warning
    bool ticked = true;
    bool possible = true;

    /// Its key could not be looked at, so the row is not possible, and counts as failed.
    bool isHidden = false;

    bool isChosen() const { return ticked && possible; }
    void untick(const QString& why);
    void ruleOut(const QString& why);

    QString before() const;
    QString after() const;

    /// What it frees, at once or when its expiry comes. For part of a key, an estimate.
    uint64_t bytesFreed() const;

    /// What the change comes to, one command a line, as typed into `redis-cli`. Apply wraps them in its checks.
    QStringList commands() const;
};

/// A headline of the review: "17.1 MB", "freed in about 60 min".
struct Figure {
    QString value;
    QString caption;
};

/// Changes that can be reviewed before they are applied. Its figures and texts follow the rows that are ticked.
struct Plan {
    QString title;
    redis::Endpoint endpoint;
    std::vector<PlanRow> rows;
    int64_t leftOut = 0; ///< keys that were asked for, but are gone or need no change
    bool outOfMemory = false;

    int64_t chosenCount() const;
    uint64_t bytesFreed() const;
    std::vector<Figure> figures() const;

    /// In plain words, the gravest sentence first.
    QStringList consequence() const;

    /// Takes over the rows of another plan for the same database. The title stays, if there is one.
    void append(Plan other);
};

} // namespace models
