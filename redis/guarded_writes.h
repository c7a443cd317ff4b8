#pragma once

#include "redis/key_facts.h"

namespace redis {

/// The most that one command should read or write, so that it never holds the server for long.
constexpr size_t chunkBytes = 256 << 10;

enum class ListEnd : uint8_t { Head, Tail };

/// A hash's field, a sorted set's member with its score, a set's member, or a list's item.
struct Element {
    std::string name;
    std::string value;        ///< for an item that was found by name, its positions in the list
    Instant deadline = never; ///< a hash field's own
};

/// What an element refers to. While that exists, the element is not removed.
struct Counterpart {
    enum class Kind : uint8_t {
        None,
        Member, ///< the element of the same name in `key`
        Key,    ///< the key named `key` + the element's name + `suffix`
    };

    Kind kind = Kind::None;
    std::string key;
    std::string suffix;
};

/// The server's time, in which deadlines are set and kept: this machine's clock may be far from it.
class ServerClock {
public:
    explicit ServerClock(Connection& connection);

    Instant now() const { return fromLocal(redis::now()); }
    Instant fromLocal(Instant local) const { return local == never ? never : local + m_lead; }

    /// A command that answers with a key's exact deadline.
    Command readDeadline(const std::string& key) const;

    /// A guarded write, as those below. Where the server can check by itself, it needs no script.
    Command changeDeadline(const std::string& key, Instant from, Instant to) const;

private:
    int64_t m_lead = 0;
    bool m_tellsDeadlines = false;
};

/// In a cluster, the keys of one command must share a slot.
enum class Slots : bool { Ignored, Matter };

/// A name for a helper key that starts with `key`, so that the same ACL patterns cover it. In a cluster it is
/// padded until it falls into the same slot. `label` holds no braces.
std::string siblingKey(Slots keySlots, std::string_view key, std::string_view label);

/// Commands that check and change a key in one atomic go. All work when the server is out of memory, except those
/// that add data. Deadlines are on the server's clock.
namespace guarded {

enum class Answer : uint8_t {
    Mismatch, ///< the key was not as expected, and nothing was changed
    Done,
    Needless, ///< the key already was as the command would have left it
};

/// Spares the commands below from being answered with `NOSCRIPT`.
void loadScripts(Connection& connection);

/// The same command, for a server that may not know its script.
Command withText(Command command);

/// Runs one command, with its script's text if need be.
Reply call(Connection& connection, const Command& command);

/// Runs one command in a transaction, and returns the reply to `EXEC`.
Reply commit(Connection& connection, const Command& command);

/// One command that does the work of several `unlink`s, which is cheaper for the server. Nothing for any others.
std::optional<Command> merge(std::span<const Command> commands);

/// The replies of the merged commands. Nil for one that was refused: sent alone, it tells why.
Replies splitMerged(Reply reply, size_t count);

/// Throws if the server takes no writes at all, with a cause that is transient.
void throwIfUnwritable(const Reply& reply);

/// Throws if the server refused the command, which then changed nothing.
Answer answerOf(const Reply& reply);

/// A key as it was read.
struct Snapshot {
    Instant deadline = never;
    std::string dump; ///< empty where it was not asked for
};

/// From the replies to `ServerClock::readDeadline` and, if it was sent, `DUMP`. Nothing if the key is gone.
std::optional<Snapshot> toSnapshot(std::span<Reply> replies);

// Each of these acts only on a key that still is as `seen`.
Command unlink(const std::string& key, const Snapshot& seen);
Command overwrite(const std::string& key, const Snapshot& seen, const std::string& value, Instant deadline);
Command compact(const std::string& key, const Snapshot& seen);

Command create(const std::string& key, const std::string& value, Instant deadline);

/// A key's deadline shifts a little when a cluster moves it, so `from` may be off by `slack`.
Command changeDeadline(const std::string& key, Instant from, Instant to, std::chrono::milliseconds slack = {});

/// Never replaces `to`. Needless if there is no `from`.
Command rename(const std::string& from, const std::string& to);

/// WATCH does not see a stream's consumer groups change, so `unlinkWatched` compares their digest.
Command readGroupsDigest(const std::string& key);
Command unlinkWatched(const std::string& key, const std::string& groupsDigest);

/// How `restore` knows a string that `create` or `overwrite` wrote.
struct Written {
    std::string digest; ///< empty: nothing was written
    Instant deadline = never;
};
std::string digestOf(std::string_view value);

/// Puts `before` back (with no dump: removes the key) where the key is absent or still as `written`.
Command restore(const std::string& key, const Snapshot& before, const Written& written);

/// Gives a finished `draft` its real name and deadline, if that name is free or still as `written`. An error if the
/// draft is too short.
Command install(const std::string& draft, const std::string& key, Term type, int64_t leastLength, Instant deadline,
                const Written& written = {});

/// Replaces the stream `key`, which has no groups, with `draft`: `older` entries, then its own up to `lastCopied`.
Command swapStream(const std::string& key, const std::string& draft, int64_t older, const std::string& lastCopied);

/// Some of a key's elements.
struct Excerpt {
    Instant deadline = never;
    int64_t length = 0; ///< of the whole key
    std::vector<Element> elements;
    Replies entries; ///< for a stream: those that go, then the first that stays
};

/// Up to `count` elements beyond the `keep` that stay: a list's at `end`, a sorted set's lowest, a stream's oldest, or
/// any of a hash or set.
Command readSurplus(const std::string& key, Term type, ListEnd end, int64_t keep, int64_t count);

/// Those of `names` that are in the key and have no counterpart.
Command readNamed(const std::string& key, std::span<const std::string> names, const Counterpart& counterpart);

/// Nothing if the key is gone or, for `readSurplus`, of another type. `type` receives what it is.
std::optional<Excerpt> toExcerpt(Reply reply, Term& type);

/// Removes all of `elements` or none: each must be unchanged, have no counterpart, and not be among a sorted set's
/// top `keep`.
Command removeElements(const std::string& key, Term type, std::span<const Element> elements, int64_t keep,
                       const Counterpart& counterpart);

/// Adds those of `elements` that are absent. `deadline` is for a key that has to be made.
Command addElements(const std::string& key, Term type, std::span<const Element> elements, Instant deadline);

/// A list does not show whether a push or pop has run, so each leaves its serial number in a key beside it.
struct Receipt {
    std::string key;
    int64_t serial = 0;
};

Command popItems(const std::string& key, ListEnd end, std::span<const Element> items, int64_t keep,
                 const Receipt& receipt);

/// The inverse of `popItems`, at most once. Unless `surelyPopped`, only if the receipt shows the pop.
Command pushItems(const std::string& key, ListEnd end, std::span<const Element> items, Instant deadline,
                  const Receipt& receipt, bool surelyPopped);

/// Removes all but the last of `entries` from the start of a stream.
Command trimStream(const std::string& key, std::span<const Reply> entries, int64_t keep);

} // namespace guarded

} // namespace redis
