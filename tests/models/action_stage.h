#pragma once

#include "models/actions/apply.h"
#include "models/actions/planner.h"
#include "models/actions/undo.h"
#include "support/suite.h"
#include "support/test_server.h"

#include <random>

namespace tests {

using Names = std::vector<std::string>;

/// Each key's type, deadline and whole contents, as text that is equal exactly when they are.
using Contents = std::map<std::string, std::string>;

/// Empty if there is none.
QString firstDifference(const Contents& actual, const Contents& expected);

#define COMPARE_CONTENTS(actual, expected) QCOMPARE(tests::firstDifference(actual, expected), QString())

Contents contentsOf(TestServer& server);

models::Permit permitFor(const redis::Endpoint& endpoint);

/// One row of every action, for the keys that `ActionStage::fillForEveryAction` makes.
models::Plan planOfEveryAction(redis::Connection& connection);

/// A server, a journal and short ways to act on them.
class ActionStage {
public:
    explicit ActionStage(const QStringList& options = {});

    TestServer server;
    QTemporaryDir folder;
    models::Journal journal;
    redis::Connection reader;

    models::Planner planner() { return models::Planner(reader); }
    models::ActionReport apply(const models::Plan& plan, const models::ApplyOptions& options = {});
    models::UndoReport undo(const models::ActionReport& report, const models::UndoOptions& options = {});
    models::ActionState stateOf(const models::ActionReport& report) { return journal.find(*report.action).state; }

    Contents contents() { return contentsOf(server); }

    /// Gives another server the same keys.
    void copyTo(redis::Connection& other);
    Names items(const std::string& list);

    /// Makes a key of random contents, with field deadlines and consumer groups where the type and server have them.
    void fill(const std::string& key, std::string_view type, int elements, size_t elementBytes);
    void fillForEveryAction();

    std::string randomBytes(size_t count);
    std::mt19937_64 random;
};

} // namespace tests
