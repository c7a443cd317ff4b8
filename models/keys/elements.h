#pragma once

#include "models/actions/edit.h"
#include "models/keys/key_details.h"

/// The fields, items, members or entries of a key, a page at a time.
namespace models {

struct Element {
    std::string name;      ///< a field, a member, or a stream entry's id
    std::string path;      ///< of a part of a JSON value
    SeenBytes value;       ///< a field's value, an item, a score, or the text of a part
    int64_t position = 0;  ///< in a list, from its head
    bool hasParts = false; ///< a part of a JSON value that is itself too large to read at once
    QStringList cells;     ///< decoded, masked and cut for a table
    QString note;          ///< what its cells have no room for
};

struct ElementQuery {
    QString text;            ///< words that its name or its value must have
    bool isReversed = false; ///< from the tail, the highest score or the newest entry
    int64_t skipped = 0;     ///< of a list or a sorted set, in the order shown
    std::string lowest;      ///< a score or an entry's id, as the server takes it; empty for no limit
    std::string highest;
    std::optional<std::string> group; ///< of a stream: lists what is pending in this consumer group
    std::string path = "$";           ///< in a JSON value

    bool operator==(const ElementQuery&) const = default;
};

/// How far reading has come.
struct ElementCursor {
    bool isStarted = false;
    bool isDone = false;
    int64_t read = 0;             ///< whether they matched or not
    std::optional<int64_t> total; ///< how many there are to read, where that is known
    int64_t pageSize = 0;
    int64_t first = 0;                           ///< the place of the first, in the order shown
    std::string next;                            ///< a scan's cursor, or the id to go on from
    std::shared_ptr<const redis::Replies> names; ///< of a JSON object
};

QStringList elementColumns(const OpenKey& key, const ElementQuery& query, bool withExpiry);

/// Reads one page of about a megabyte at most, and returns those of it that match. As with `SCAN`, one may come twice.
std::vector<Element> readElements(redis::Connection& connection, const OpenKey& key, const ElementQuery& query,
                                  ElementCursor& cursor);

/// What there is to show of one element: its bytes, or a stream entry's fields.
using ElementContent = std::variant<std::string, Value>;

/// Asks the server only where `element` does not hold it all.
ElementContent readContent(redis::Connection& connection, const OpenKey& key, const Element& element);

/// The limit of a range as someone types it: for a sorted set a score, and for a stream an id or a date and time.
redis::Result<std::string> parseLimit(redis::Term type, const QString& text);

} // namespace models
