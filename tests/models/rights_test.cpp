#include "action_stage.h"
#include "models/findings/finding.h"
#include "models/keyspace/census.h"
#include "models/profiles/checkup.h"
#include "models/sessions/session.h"
#include "support/agent_data.h"
#include "support/manual_rights.h"
#include "support/test_certificates.h"
#include "support/test_cluster.h"

using namespace models;
using namespace tests;

class RightsTest : public QObject {
    Q_OBJECT

    /// With the lines for newer servers, where this one knows their commands.
    static QString rightsFor(TestServer& server, QStringList headings)
    {
        const auto knows = [&](const QString& heading) {
            return !failureOf([&] { server.addUser("trial", manualRights({heading})); });
        };
        if (redis::Connection(server.endpoint()).keepsIdleClocks())
            headings += u"From Redis 7.2"_s;
        if (headings.contains(u"To act") && knows(u"From Redis 7.4"_s))
            headings += u"From Redis 7.4"_s;
        return manualRights(headings);
    }

    /// The commands that were refused, but for those that the manual leaves out on purpose.
    static QString refusals(TestServer& server)
    {
        QStringList refused;
        for (const redis::Reply& entry : server("ACL", "LOG", 100).items) {
            const QString command = toText(entry.field("object").string);
            if (!QStringList{u"client"_s, u"config"_s, u"slowlog"_s, u"hpexpireat"_s}.contains(
                    command.section(u'|', 0, 0)))
                refused += command;
        }
        return refused.join(u' ');
    }

    static QString outcomesOf(const redis::Endpoint& endpoint)
    {
        QStringList outcomes;
        for (const CheckStep& step : checkConnection({endpoint}, true, {}).steps)
            outcomes += toText(step.id) + u' ' + step.outcomeText();
        return outcomes.join(u", "_s);
    }

private slots:
    void theRulesForLookingAreEnoughToLookAndNoMore()
    {
        TestServer server;
        server("SELECT", 3);
        addSession(server, "s1", "u-1", 4);
        server("PERSIST", "agent:dialogue:s1");
        redis::Endpoint looker = server.addUser("looker", rightsFor(server, {u"To look"_s}));
        looker.database = 3;
        redis::Connection connection(looker);
        Source source{Layouts::builtIn(), std::make_shared<const redis::ServerInfo>(redis::readServerInfo(connection))};
        source.keyspace = takeCensus(connection, source.layouts, {.clocks = source.clocks});
        QVERIFY(source.keyspace->coverage().isComplete());
        QCOMPARE(source.keyspace->keyCount(), 2);
        QCOMPARE(source.server->whyNoSizes + source.server->whyNoEncodings, QString());
        const std::vector<SessionRef> found = findSessions(connection, source, "s1", Lookup::Thorough);
        QCOMPARE(found.size(), 1);
        QCOMPARE(readSession(connection, source, SessionRequest::whole(found.front())).transcript.messageCount(), 4);
        QVERIFY(!findFaults(connection, source, {}, Depth::Deep)->all.empty());
        QCOMPARE(refusals(server), QString());
        QVERIFY(redis::Connection(looker, redis::Access::Write).call("UNLINK", "agent:dialogue:s1").isError("NOPERM"));
    }

    void theRulesForActingAreEnoughForEveryActionAndItsUndo()
    {
        ActionStage stage;
        stage.fillForEveryAction();
        for (const char* type : {"hash", "set", "zset", "stream"})
            stage.fill(std::string("gone:big:") + type, type, 40, 8000);
        stage.fill("gone:big:string", "string", 1, 600'000);
        for (const char* key : {"emptied", "compacted", "timed"})
            stage.fill(key, "hash", 20, 10);
        stage.server("EXPIRE", "timed", 5000);
        const Contents before = stage.contents();
        const redis::Endpoint actor =
            stage.server.addUser("actor", rightsFor(stage.server, {u"To look"_s, u"To act"_s}));
        redis::Connection connection(actor);
        Planner planner(connection);
        Plan plan = planOfEveryAction(connection);
        plan.append(planner.empty(Names{"emptied"}));
        plan.append(planner.compact(Names{"compacted"}));
        plan.append(planner.removeExpiry(Names{"timed"}));

        const ActionReport report = stage.apply(plan);
        QCOMPARE(refusals(stage.server), QString());
        QCOMPARE(report.counts().failed, 0);
        QVERIFY(report.counts().changed > 25 && report.verified);
        QCOMPARE(undo(permitFor(actor), stage.journal, report.action.value()).counts().failed, 0);
        QCOMPARE(refusals(stage.server), QString());
        COMPARE_CONTENTS(stage.contents(), before);
    }

    void aCheckupSaysWhatIsUnavailableAndWritesNothing()
    {
        TestServer server({u"--rename-command"_s, u"SLOWLOG"_s, QString()});
        server("SET", "agentlens:probe", "kept");
        const auto reportFor = [&](const QString& rules) {
            return checkConnection({server.addUser("checked", u"-@all resetkeys "_s + rules)}, true, {}).text();
        };
        const QString reader = reportFor(u"~agent:* +@read -memory"_s);
        for (const char* said : {"may not run INFO", "Sizes in bytes: This user may not run MEMORY USAGE",
                                 "This server has no SLOWLOG GET", "certain key patterns", "may not run MULTI"})
            VERIFY_CONTAINS(reader, said);
        VERIFY_CONTAINS(reportFor(u"~* +@all -@dangerous"_s), u"refuses this user RESTORE.");
        QVERIFY(!reportFor(rightsFor(server, {u"To look"_s, u"To act"_s})).contains(u"undo"));
        VERIFY_CONTAINS(checkConnection({server.endpoint()}, false, {}).text(), u"marked as support only");
        for (const char* write : {"eval", "unlink", "restore", "pexpireat", "persist", "ltrim", "exec"})
            QCOMPARE(server.calls(write), 0);
        QCOMPARE(server("GET", "agentlens:probe").string, "kept");
    }

    void theManualsRulesLeaveNothingUnavailable()
    {
        TestServer server;
        const Checkup checkup = checkConnection(
            {server.addUser("all", rightsFor(server, {u"To look"_s, u"To act"_s, u"For the whole"_s}))}, true, {});
        QVERIFY2(checkup.unavailable.size() == (redis::Connection(server.endpoint()).keepsIdleClocks() ? 0 : 1),
                 qPrintable(checkup.text()));
    }

    void aCheckupNamesANodeThatIsAwayAndGoesOn()
    {
        TestCluster cluster({.options = {u"--cluster-require-full-coverage"_s, u"no"_s}});
        const int away = cluster.ownerOf("agentlens:probe");
        cluster.kill(away);
        const Checkup checkup = checkConnection({cluster.endpoint((away + 1) % TestCluster::primaryCount)}, true, {});
        QVERIFY2(!checkup.failure, qPrintable(checkup.text()));
        VERIFY_CONTAINS(checkup.text(), u"The keys on "_s + cluster.endpoint(away).address());
    }

    void aCheckupNamesTheStepThatFails()
    {
        const TestCertificates certificates;
        TlsServer server(certificates);
        server.addUser("checked", u"~* +@read"_s);
        redis::Endpoint endpoint = server.secureEndpoint();
        endpoint.user = u"checked"_s;
        endpoint.password = u"secret"_s;
        QCOMPARE(outcomesOf(endpoint), u"address OK, tls OK, login OK, rights Limited");
        endpoint.password = u"wrong"_s;
        QCOMPARE(outcomesOf(endpoint), u"address OK, tls OK, login Failed, rights Not tried");
        endpoint.tls->serverName = u"other.test"_s;
        QCOMPARE(outcomesOf(endpoint), u"address OK, tls Failed, login Not tried, rights Not tried");
        endpoint.port = freePort();
        QCOMPARE(outcomesOf(endpoint), u"address Failed, tls Not tried, login Not tried, rights Not tried");
        endpoint.port = server.secureEndpoint().port;
        endpoint.tls->caFile += u".absent"_s;
        VERIFY_CONTAINS(outcomesOf(endpoint), u"address Not tried, tls Failed");
    }
};

TEST_SUITE(RightsTest)
#include "rights_test.moc"
