#pragma once

#include "redis/key_facts.h"

/// Figures as people read them.
namespace models::format {

/// The item role for what is copied of a cell, where that is more than the cell shows.
constexpr int copyRole = Qt::UserRole + 100;

/// "100,041"
QString count(int64_t number);

/// `one` or `many`, with the count as its %1.
QString counted(int64_t number, const QString& one, const QString& many);
QString keys(int64_t number);
QString sessions(int64_t number);
QString messages(int64_t number);

/// "9.8 KB", "171 MB". A kilobyte is 1,024 bytes, as in Redis.
QString bytes(uint64_t size);

/// "length 12,000": a string's bytes or a collection's elements, which stand in where a server gives no sizes.
QString length(uint64_t number);

/// A key's size, marked where it is an estimate or unavailable; or its length, where that stands in.
QString size(const redis::KeyFacts& facts);

/// "≈ 171 MB" where `isEstimate`.
QString marked(const QString& figure, bool isEstimate);

/// "10%". Only none reads as 0%, and only all as 100%.
QString percent(double share);

/// The largest unit alone: "58 min", "45 d".
QString roughDuration(std::chrono::milliseconds time);

/// Every unit down to seconds: "45 d 3 h 2 min 1 s".
QString duration(std::chrono::milliseconds time);

/// Local date and time, to the second.
QString dateTime(redis::Instant instant);

/// For a narrow column: "58 min", "never" or "expired".
QString timeLeft(redis::Instant deadline);

/// Without a column's heading: "58 min left", "no expiry" or "expired".
QString lifeLeft(redis::Instant deadline);

/// In full: "expires in 45 d 3 h, on 2027-02-18 13:00:00".
QString expiry(redis::Instant deadline);

/// At most `length` characters on one line, with an ellipsis where it was cut.
QString oneLine(const QString& text, qsizetype length = 200);

/// A key's name or an id, escaped and cut for a cell. The empty name has a word of its own.
QString name(std::string_view bytes);

} // namespace models::format
