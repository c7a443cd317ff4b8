#include "bench.h"
#include "race.h"

namespace bench {

namespace {

/// Whole processes, so each starts knowing nothing of the server.
void benchSearch()
{
    const redis::Endpoint& server = millionKeyServer();
    const auto compare = [&](const QString& what, const QString& option, const QString& script, const QString& asked,
                             const QString& target, const QStringList& more = {}) {
        const std::vector<Lap> laps = race(server, {agentLens(u"sessions"_s, server, QStringList{option, asked} + more),
                                                    pythonPeer(script, server, asked)});
        row(what, timeText(laps[0].seconds),
            u"%1 as fast as a pipelined script (%2); target %3; %4"_s.arg(timesText(laps[1].seconds / laps[0].seconds),
                                                                          timeText(laps[1].seconds), target,
                                                                          laps[0].serverShare()));
    };
    compare(u"Sessions of one user, from cold"_s, u"--user"_s, u"user_sessions.py"_s, u"u-20931"_s, u"1×"_s);
    compare(u"Words in every dialogue, from cold"_s, u"--text"_s, u"words.py"_s, u"purple walrus"_s, u"2×"_s);
    compare(u"  words that a third of them have, as JSON"_s, u"--text"_s, u"words.py"_s, u"my order"_s, u"2×"_s,
            {u"--json"_s});
    compare(u"  the same as a table, which sizes each session"_s, u"--text"_s, u"words.py"_s, u"my order"_s, u"2×"_s);
    row(u"One session by its id, with 12,000 memories"_s,
        timeText(race(server, {agentLens(u"session"_s, server, {u"77b0e2c903dd"_s})}).front().seconds));
}

const bool searchAdded = add("search", benchSearch);

} // namespace

} // namespace bench
