#pragma once

#include <cstdint>
#include <string>

// The parts of an ISO 8601 time. They show what was stored, whether or not a calendar has it.

namespace models::decoders {

std::string isoDate(int year, int month, int day);

/// With as many groups of three decimals as it needs.
std::string isoTime(int hour, int minute, int second, int64_t nanoseconds);

/// "+08:00"
std::string isoOffset(int64_t seconds);

} // namespace models::decoders
