#include "bench.h"

#include "models/common/format.h"
#include "models/keyspace/census.h"
#include "models/sessions/search.h"

namespace {

void benchSearch()
{
    using namespace bench;
    using namespace models;
    redis::Connection connection(millionKeyServer());
    Source source{Layouts::builtIn(), std::make_shared<const redis::ServerInfo>(redis::readServerInfo(connection))};
    const double census = seconds([&] { source.keyspace = takeCensus(connection, source.layouts); });
    row(u"Census with recognition"_s, timeText(census), format::sessions(source.keyspace->sessionCount()));

    const auto measure = [&](const QString& what, const QString& text, bool wordsOnly) {
        using Clock = std::chrono::steady_clock;
        const Clock::time_point started = Clock::now();
        std::optional<std::chrono::duration<double>> firstHit;
        const auto note = [&](std::span<const SearchHit> hits, double /*share*/) {
            if (!hits.empty() && !firstHit)
                firstHit = Clock::now() - started;
        };
        SessionColumns columns;
        size_t hits = 0;
        const double whole = seconds([&] {
            hits = searchSessions(connection, source, {text, true, wordsOnly, SIZE_MAX, {}, note}, columns).hits.size();
        });
        row(what, firstHit ? timeText(firstHit->count()) : u"no hit"_s,
            u"to the first hit; all %1 in %2"_s.arg(format::count(int64_t(hits)), timeText(whole)));
    };
    measure(u"Search by id"_s, u"77b0e2c903dd"_s, false);
    measure(u"Search by user"_s, u"u-20931"_s, false);
    measure(u"Search by common words"_s, u"my order"_s, true);
    measure(u"Search by words that nobody said"_s, u"purple walrus"_s, true);
}

const bool searchAdded = bench::add("search", benchSearch);

} // namespace
