#pragma once

#include "app/cli/console.h"
#include "models/findings/finding.h"

/// What `report` prints: for programs, and for people.
namespace app {

/// Counts are of the keys that were seen, which is all of them where `complete` is true.
models::Value censusJson(const models::Keyspace& keyspace);
models::Value findingsJson(const models::Findings& findings);

void printCensus(Console& console, const models::Keyspace& keyspace);
void printFindings(Console& console, const models::Findings& findings);

} // namespace app
