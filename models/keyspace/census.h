#pragma once

#include "models/keyspace/keyspace.h"
#include "redis/idle_clocks.h"

namespace models {

/// What a census must find out about the keys of a rule.
enum class Need : uint8_t { Nothing, Type, Facts };
using KeyNeeds = std::function<Need(const KeyRule&)>;

struct CensusOptions {
    std::string pattern = "*";

    /// Past this much memory for names and facts, some twenty million keys, the census stops and keeps its estimates.
    size_t memoryBudget = size_t(2) << 30;

    /// How long to wait for a server that has gone away in the middle.
    std::chrono::milliseconds patience = 10s;

    /// Gets a snapshot a few times a second.
    std::function<void(KeyspacePtr)> publish;

    /// Gets the share done after every page, for those who need no snapshots.
    std::function<void(double)> progress;

    /// Whether to read a few values of each family that no name gives away, once all keys are counted. Without that,
    /// the census resets no idle clock on any server.
    bool recognises = true;

    /// Remembers the idle clocks that recognising resets.
    std::shared_ptr<redis::IdleClocks> clocks = std::make_shared<redis::IdleClocks>();

    /// Whether the user has agreed that recognising may reset more than a thousand of them.
    bool mayResetClocks = false;

    /// Whether the user has agreed to lengths in place of sizes that the server will not give, although reading them
    /// resets every idle clock. Where it resets none, they are read anyway.
    bool mayReadLengths = false;

    /// Where set, a key whose name gives away its rule is asked no more than this says, or is passed over. The first
    /// keys of every rule, with plain names and with Java's, are counted all the same.
    KeyNeeds needs;
};

/// Counts every key. However it ends once the server has answered, it returns what it has, and the coverage says why.
KeyspacePtr takeCensus(redis::Connection& connection, const LayoutsPtr& layouts, const CensusOptions& options = {});

/// One line on how far a census has come and how sure its figures are.
QString describeCoverage(const Keyspace& keyspace);

} // namespace models
