#pragma once

#include "models/growth/timeline.h"

/// A comparison of two scans, in words.
namespace models {

struct Profile;

/// "5.7 MB", "≈ 5.7 MB", "≤ 9.8 KB", "1,200".
QString amountText(const Amount& amount, bool isInBytes);

/// "+5.7 MB", "−12 KB", "+5.7 MB or more".
QString changeText(const Shift& shift, bool isInBytes);

/// "grew 2.1×", "shrank 12%", "appeared", "went".
QString kindText(const Shift& shift);

/// "2,651 (+40)"
QString keysText(const Shift& shift);

/// What happened to the whole, and the family and the key that did most of it.
QString headline(const Comparison& comparison, std::chrono::milliseconds apart);

/// The headline for the time since the scan nearest to a day ago, if memory has grown by half since. Otherwise empty.
/// It reads the history, so it belongs on a worker.
QString describeSurge(const Profile& profile, const Keyspace& keyspace);

/// "2027-01-03 14:00 · 1 d ago · 10.2 MB"
QString scanText(const ScanSummary& scan);

} // namespace models
