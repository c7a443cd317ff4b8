#pragma once

#include "models/actions/request.h"

#include <set>

namespace models {

class Audit;
struct ScanSummary;

enum class Severity : uint8_t { Note, Warning, Critical };

/// `note`, `warning` or `critical`.
std::string_view severityName(Severity severity);

/// For people, in their language.
QString severityTitle(Severity severity);

/// One kind of fault.
struct Rule {
    std::string id;
    QString title;
    QString why; ///< it matters
    QString fix; ///< in the application
    bool readsContent = false;
    void (*check)(Audit&) = nullptr;
    bool isAboutServer = false; ///< its findings are shown on the Health page, and may have no keys
};

/// Where the rules draw their lines, and what the user does not want to hear of again.
struct Marks {
    uint64_t bigKeyBytes = 1 << 20;
    std::chrono::seconds idleFor = std::chrono::days(7);
    int64_t rankingMembers = 10'000;
    std::chrono::seconds nullLifetime = 5min;
    int64_t countingSetMembers = 100'000;
    std::chrono::seconds pendingFor = 10min; ///< after which a stream's unacknowledged entry counts as old
    int64_t waveKeys = 1000;
    int64_t memoryPercent = 80;  ///< of `maxmemory`
    int64_t clientsPercent = 80; ///< of `maxclients`
    int64_t hitPercent = 80;
    int64_t hotKeyPercent = 20; ///< of the traffic
    std::chrono::milliseconds slowCommand = 10ms;

    /// A rule's id and a family's pattern, escaped. The empty pattern stands for a finding without families.
    std::set<std::pair<std::string, std::string>> dismissed;

    bool operator==(const Marks&) const = default;
};

/// What to change in an application.
struct Advice {
    QString text;
    QString code; ///< a line of it, if one is known
};

struct Finding {
    const Rule* rule = nullptr;
    Severity severity = Severity::Warning;
    QString subject; ///< which keys, in plain words
    QString seen;
    std::vector<KeyIndex> keys;          ///< may be empty
    uint64_t bytesFreed = 0;             ///< by its action, roughly
    std::optional<ActionRequest> action; ///< nothing where only the application can mend it
    bool isPartial = false;              ///< there may be more such keys than were checked
    std::set<uint32_t> families;
    std::vector<std::string> namedKeys; ///< known by name alone, from the slow log or the traffic
    QString setting;                    ///< the line of the server's configuration to change, if any
    Advice advice;                      ///< where more is known of these keys than the rule's own `fix` says
    std::string nameInSubject;          ///< a stored name that `subject` quotes, and that no census need have met

    const QString& fix() const { return advice.text.isEmpty() ? rule->fix : advice.text; }
    int64_t keyCount() const { return std::ssize(keys) + std::ssize(namedKeys); }

    /// Of both kinds of key, the first `most`.
    std::vector<std::string> keyNames(const Keyspace& keyspace, size_t most) const;
};

/// What the rules made of one census.
struct Findings {
    KeyspacePtr keyspace;
    std::vector<Finding> all; ///< worst first
    bool isPartial = false;   ///< some contents were left unread, to spare their idle clocks
    QStringList unchecked;    ///< sentences on what the server would not show
    std::unordered_map<SessionIndex, uint32_t> worstOfSession;

    const Finding* worstOf(SessionIndex session) const;
    std::vector<const Finding*> ofFamily(uint32_t family) const;

    /// Of a family, or of one of a finding's biggest keys. Scopes hold in any census, unlike indexes.
    std::vector<const Finding*> about(const Scope& scope) const;
};

using FindingsPtr = std::shared_ptr<const Findings>;

enum class Depth : bool {
    Gentle, ///< where reading resets idle clocks, reads at most 1,000 keys
    Deep,
};

/// Runs every rule over the source's keyspace. An `earlier` scan shows which families used to expire.
FindingsPtr findFaults(redis::Connection& connection, const Source& source, const Marks& marks, Depth depth,
                       const std::function<void(double)>& progress = {}, const ScanSummary* earlier = nullptr);

} // namespace models
