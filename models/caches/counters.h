#pragma once

#include "models/caches/inventory.h"
#include "models/workspace.h"

namespace models {

struct Counter {
    /// In the order in which they are listed.
    enum class State : uint8_t { NoNumber, Counted, Unreadable, Unread, Gone };

    KeyIndex key = 0;
    State state = State::Unread;
    int64_t used = 0;
};

/// Token counters, the most used first.
struct CounterRanking {
    KeyspacePtr keyspace;
    std::vector<Counter> all;    ///< without those that are gone
    std::vector<uint32_t> shown; ///< the places in `all` of those that match the filter
    int64_t unread = 0;
    int64_t unreadable = 0;
    int64_t broken = 0; ///< those that hold no number
    int64_t total = 0;
    int64_t most = 0;

    /// How many have used this much or more.
    int64_t countFrom(int64_t used) const;
};

/// Reads up to `mostKeys` of the unread counters whose names hold `filter`, in any case, and ranks them all.
CounterRanking rankCounters(redis::Connection& connection, const Source& source, std::vector<Counter> counters,
                            const QString& filter, size_t mostKeys);

/// Reads `100000`, `100,000`, `100k` or `1.5M`. Nothing for an empty text.
redis::Result<std::optional<int64_t>> parseTokenLimit(const QString& text);

/// The user and the environment in a counter's name.
std::pair<std::string, std::string> userAndEnvironment(const Keyspace& keyspace, KeyIndex counter);

/// Keeps a ranking, and the limit that the user has entered for this connection.
class CounterBoard : public QObject {
    Q_OBJECT

public:
    explicit CounterBoard(Workspace& workspace);

    /// Reads the counters of a census that has ended, unless they are the ones that it has. Null lets go of them.
    void follow(const InventoryPtr& inventory);
    void readAgain();

    /// From now on also where that resets idle clocks.
    void readAll();
    void setFilter(const QString& filter);

    /// Null until the first is made.
    const std::shared_ptr<const CounterRanking>& ranking() const { return m_ranking; }
    const std::optional<redis::Failure>& failure() const { return m_failure; }
    bool isReading() const { return m_reader.isBusy(); }

    std::optional<int64_t> limit() const { return m_limit; }
    void setLimit(std::optional<int64_t> limit);

signals:
    void changed();
    void limitLoaded();

private:
    void rank(std::shared_ptr<const CounterRanking> earlier, size_t mostKeys);
    std::vector<std::string> limitPath() const;
    void loadLimit();

    Workspace& m_workspace;
    InventoryPtr m_inventory;
    std::shared_ptr<const CounterRanking> m_ranking;
    std::optional<redis::Failure> m_failure;
    QString m_filter;
    std::optional<int64_t> m_limit;
    bool m_hasAskedForLimit = false;
    bool m_mayReadAll = false;
    bool m_isReadingAfresh = false;
    Worker m_reader;
    Worker m_disk;
};

} // namespace models
