#include "models/common/files.h"
#include "models/growth/history.h"
#include "models/growth/shift_text.h"
#include "models/keyspace/census.h"
#include "models/values/json.h"
#include "support/agent_data.h"
#include "support/capture.h"
#include "support/contents.h"
#include "support/suite.h"

#include <QDir>

#include <random>
#include <thread>

using namespace models;
using namespace tests;

class GrowthTest : public QObject {
    Q_OBJECT

    static KeyspacePtr censusOf(const TestServer& server, const CensusOptions& options = {})
    {
        redis::Connection connection(server.endpoint());
        return takeCensus(connection, Layouts::builtIn(), options);
    }

    /// Of strings with these names and sizes.
    static ScanSummary summaryOf(const std::map<std::string, uint64_t>& keys)
    {
        KeyspaceBuilder builder(Layouts::builtIn());
        for (const auto& [name, bytes] : keys)
            builder.add(name, {.bytes = bytes, .type = redis::types::string, .sizing = redis::Sizing::Exact});
        return summarise(*builder.snapshot({.state = Coverage::State::Finished}));
    }

    static QString changesOf(const Comparison& comparison)
    {
        QStringList lines;
        for (const Shift& family : comparison.families) {
            if (family.change() != 0)
                lines += family.label + u' ' + kindText(family);
        }
        return lines.join(u", "_s);
    }

private slots:
    void namesTheFamilyAndTheKeyThatGrew()
    {
        TestServer server;
        for (int i = 0; i < 40; ++i)
            addSession(server, "s" + std::to_string(100 + i), "u", 1 + i % 9);
        server("MSET", "old:1001", std::string(900, 'x'), "old:1002", "x", "doc:1001", std::string(50'000, 'x'));
        const ScanSummary before = summarise(*censusOf(server));
        server("LPUSH", "agent:dialogue:s100", std::string(2 << 20, 'x'));
        server("DEL", "old:1001", "old:1002");
        server("MSET", "new:1001", std::string(9000, 'x'), "doc:1001", std::string(5000, 'x'));
        const Comparison comparison = Timeline({before, summarise(*censusOf(server))}).compare(0, 1);

        const QString changes = changesOf(comparison).remove(QRegularExpression(u" [0-9.]+[%×]"_s));
        QCOMPARE(changes, u"agent:dialogue:{session} grew, doc:{id} shrank, new:{id} appeared, old:{id} went");
        QCOMPARE(comparison.families.front().keys.size(), 1);
        VERIFY_CONTAINS(headline(comparison, 24h), u"its key agent:dialogue:s100 for +2.");
        QVERIFY(toJson(summaryJson(before)).find("xxxx") == std::string::npos);
    }

    void aChangeIsNeverOverstatedByWhatWasLeftOut()
    {
        std::mt19937 random(5);
        for (int round = 0; round < 20; ++round) {
            std::array<std::map<std::string, uint64_t>, 2> keys;
            for (auto& scan : keys) {
                for (int i = 0; i < 150; ++i)
                    scan[std::string(1, char('a' + random() % 3)) + ':' + std::to_string(1000 + random() % 60)] =
                        uint64_t(1) << random() % 20;
            }
            const Comparison comparison = Timeline({summaryOf(keys[0]), summaryOf(keys[1])}).compare(0, 1);
            int64_t sum = 0;
            for (const Shift& family : comparison.families) {
                sum += family.change();
                QVERIFY(!family.keys.empty());
                for (const Shift& key : family.keys) {
                    const int64_t real = int64_t(keys[1][key.scope.name]) - int64_t(keys[0][key.scope.name]);
                    QVERIFY(key.change() > 0 ? key.change() <= real : key.change() >= real);
                    QVERIFY(key.change() == real || key.before.isAtMost || key.after.isAtMost);
                }
            }
            QCOMPARE(sum, comparison.total.change());
        }
    }

    void aFamilyIsFollowedWhenItsPatternChanges()
    {
        std::map<std::string, uint64_t> keys{{"user:alice", 100}, {"user:bob", 100}, {"agent:llm:v1:abcdef", 100}};
        const ScanSummary few = summaryOf(keys);
        for (char first = 'g'; first <= 'z'; ++first) {
            for (const char* rest : {"ona", "ilo", "umi", "aru", "elo"})
                keys["user:" + (first + std::string(rest))] = 10;
        }
        keys.erase("agent:llm:v1:abcdef");
        keys["agent:llm:v2:abcdef"] = 200;
        QCOMPARE(changesOf(Timeline({few, summaryOf(keys)}).compare(0, 1)),
                 u"user:{id} grew 6.0×, agent:llm:v2:{hash} appeared, agent:llm:v1:{hash} went");
    }

    void aQuickScanOfTheSameKeysShowsNoChange()
    {
        TestServer server;
        for (const char* capture : {"openai-agents", "langchain-py-community", "llamaindex", "java-jdk"}) {
            for (redis::Command command : readCapture(toText(capture))) {
                if (command.size() > 1 && command[1].front() != '\xAC')
                    command[1] = "shop-" + command[1];
                server(command);
            }
        }
        const ScanSummary quick = summarise(*censusOf(server, {.recognises = false}), true);
        const ScanSummary full = summarise(*censusOf(server));
        QVERIFY(full.families.size() != quick.families.size());
        const Timeline timeline({quick, full, quick});
        for (const Comparison& comparison : {timeline.compare(0, 1), timeline.compare(1, 2)}) {
            for (const Shift& family : comparison.families)
                QVERIFY2(family.keysBefore == family.keysAfter, qPrintable(changesOf(comparison)));
        }
    }

    void aSummaryIsBoundedAndReadsBackTheSame()
    {
        KeyspaceBuilder builder(Layouts::builtIn());
        std::mt19937 random(9);
        for (int i = 0; i < 20'000; ++i)
            builder.add("agent:tool:t" + std::string(1, char('g' + i % 20)) + char('g' + i / 20 % 20) + ':' +
                            std::string(i % 97 == 0 ? 5000 : 1, char(random())) + std::to_string(i),
                        {.bytes = 50 + random() % 5000, .type = redis::types::string, .sizing = redis::Sizing::Exact});
        const ScanSummary summary = summarise(*builder.snapshot({.state = Coverage::State::Finished, .taken = 5}));
        QCOMPARE(summary.families.size(), 300);
        QVERIFY(summary.mostUnlistedBytes > 0);
        const std::string json = toJson(summaryJson(summary));
        QVERIFY(json.size() < 150'000);
        QVERIFY(summaryFromJson(*parseJson(json)) == summary);
    }

    void frequentScansDoNotPushOutLastMonth()
    {
        constexpr redis::Instant start = 1'800'000'000'000;
        constexpr redis::Instant day = 86'400'000;
        std::set<redis::Instant> kept;
        redis::Instant time = start;
        for (; time < start + 100 * day; time += time < start + 97 * day ? day / 4 : 300'000) {
            kept.insert(time);
            kept = scansWorthKeeping(kept);
            QVERIFY(kept.contains(time) && kept.size() <= 224);
        }
        QCOMPARE(*kept.begin(), start);
        for (int ago = 1; ago < 58; ++ago)
            QVERIFY(*kept.lower_bound(time - ago * day) < time - (ago - 1) * day);
    }

    void writersAtOnceLoseNothingAndOnlyTheOwnerReads()
    {
        const QTemporaryDir folder;
        const ScanHistory history({.temporaryFolder = folder.path()});
        std::atomic_int failures = 0;
        {
            std::vector<std::jthread> writers;
            writers.reserve(3);
            for (int writer = 0; writer < 3; ++writer)
                writers.emplace_back([&, writer] {
                    for (int64_t scan = 1; scan <= 4; ++scan)
                        failures += redis::attempt([&] { history.add({.taken = scan * 10 + writer}); }) ? 0 : 1;
                });
        }
        QCOMPARE(failures, 0);
        QCOMPARE(history.load().scans.size(), 12);
        for (const QString& path : {history.folder(), history.folder() + u"/10.json"_s})
            QVERIFY(!QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
    }

    void aDamagedOrNewerFileIsLeftAsItIs()
    {
        const QTemporaryDir folder;
        const ScanHistory history({.temporaryFolder = folder.path()});
        history.add({.taken = 1});
        const std::map<QString, QByteArray> odd{
            {history.folder() + u"/2.json"_s, "{ cut"},
            {history.folder() + u"/3.json"_s, R"({"format":2})"},
            {history.folder() + u"/4.json"_s, R"({"format":1,"taken":4,"keys":-1})"}};
        for (const auto& [path, bytes] : odd)
            writeFile(path, bytes.toStdString());
        for (redis::Instant taken = 2; taken < 20; ++taken)
            history.add({.taken = taken});
        QCOMPARE(history.load().scans.size(), 13);
        VERIFY_CONTAINS(history.load().unreadable.at(1).message, u"newer Agent Lens");
        history.forget();
        QVERIFY(history.load().scans.empty());
        for (const auto& [path, bytes] : odd)
            QCOMPARE(contentsOf(path), bytes);
    }

    void aReportRecordsOnlyWholeScansOfASavedConnection()
    {
        TestServer server;
        server("SET", "a", 1);
        const Profile profile{.name = u"nightly"_s, .endpoint = server.endpoint()};
        QVERIFY(!recordReportedScan(profile, *censusOf(server), false));
        ProfileStore().save(profile);
        QVERIFY(!recordReportedScan(profile, *censusOf(server, {.pattern = "a*"}), false));
        QVERIFY(recordReportedScan({.endpoint = server.endpoint()}, *censusOf(server), false));
        QCOMPARE(ScanHistory(profile).load().scans.size(), 1);

        const auto folderOf = [](const QString& url) {
            return ScanHistory({.endpoint = *redis::Endpoint::fromUrl(url)}).folder();
        };
        QCOMPARE(folderOf(u"redis://me:pw@localhost:7001/2"_s), folderOf(u"redis://127.0.0.1:7001/2"_s));
        QVERIFY(folderOf(u"redis://localhost:7001/2"_s) != folderOf(u"redis://localhost:7001/3"_s));
    }
};

TEST_SUITE(GrowthTest)
#include "growth_test.moc"
