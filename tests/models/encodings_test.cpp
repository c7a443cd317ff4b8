#include "models/common/format.h"
#include "models/encodings/family_study.h"
#include "models/encodings/key_encoding.h"
#include "models/findings/finding.h"
#include "models/keyspace/census.h"
#include "support/suite.h"
#include "support/test_server.h"

#include <QScopeGuard>

#include <random>

using namespace models;
using namespace tests;

class EncodingsTest : public QObject {
    Q_OBJECT

    struct Reader {
        explicit Reader(const redis::Endpoint& endpoint)
            : connection(endpoint), source{Layouts::builtIn(),
                                           std::make_shared<const redis::ServerInfo>(redis::readServerInfo(connection))}
        {
        }

        KeyEncoding explain(const std::string& key) { return explainEncoding(connection, source, key).value(); }

        FamilyStudy study(const std::string& pattern, const std::string& type = "hash")
        {
            source.keyspace = takeCensus(connection, source.layouts, {.recognises = false});
            return studyFamily(connection, source, {Scope::Kind::Family, pattern, type}, true);
        }

        /// What one rule has seen, a line for each finding.
        QString seenBy(const std::string& rule, const Marks& marks = {})
        {
            source.keyspace = takeCensus(connection, source.layouts);
            const FindingsPtr findings = findFaults(connection, source, marks, Depth::Deep);
            QStringList lines = findings->unchecked.filter(u"Stream"_s);
            for (const Finding& finding : findings->all) {
                if (finding.rule->id == rule)
                    lines += (finding.seen + u' ' + finding.setting).trimmed();
            }
            return lines.join(u'\n');
        }

        redis::Connection connection;
        Source source;
    };

    static QString figuresOf(const KeyEncoding& encoding)
    {
        QStringList figures;
        for (const EncodingGauge& gauge : encoding.gauges)
            figures += gauge.figures;
        return figures.join(u", "_s);
    }

    static void addCustomers(TestServer& server, int count, int addressBytes)
    {
        redis::Pipeline fill;
        for (int i = 0; i < count; ++i)
            fill.add("HSET", "customer:" + std::to_string(1000 + i), "name", "Ada", "visits", i, "tier", "gold", "city",
                     "Turin", "address", std::string(addressBytes + i % 20, 'x'));
        server.run(fill);
    }

    static void addMembers(TestServer& server, const std::string& key, const std::string& prefix, int count)
    {
        redis::Command add{"SADD", key};
        for (int i = 0; i < count; ++i)
            add.push_back(prefix + std::to_string(i));
        server(add);
    }

    static void addJobs(TestServer& server, int count, std::chrono::milliseconds age)
    {
        const redis::Instant now = redis::now();
        redis::Pipeline fill;
        for (int i = 0; i < count; ++i)
            fill.add("XADD", "jobs", now - age.count() - count + i, "kind", "refund");
        server.run(fill.add("XGROUP", "CREATE", "jobs", "workers", 0));
    }

private slots:
    /// The server itself is the judge: a key is within every gauge for exactly as long as it keeps its encoding.
    void aGaugeRunsOutWhenTheServerConverts()
    {
        TestServer server({u"--hash-max-ziplist-entries"_s, u"9"_s, u"--zset-max-ziplist-value"_s, u"20"_s,
                           u"--set-max-intset-entries"_s, u"7"_s});
        Reader reader(server.endpoint());
        for (int i = 1; i <= 10; ++i) {
            server("HSET", "fields", i, "v");
            QCOMPARE(figuresOf(reader.explain("fields")).section(u',', 0, 0), u"%1 of 9"_s.arg(i));
            QCOMPARE(isLargeEncoding(reader.explain("fields").encoding), i > 9);
            server("SADD", "numbers", i);
        }
        VERIFY_CONTAINS(reader.explain("fields").gauges.front().setting, u"-entries 9");
        QCOMPARE(figuresOf(reader.explain("numbers")), u"10 of 7");
        server("ZADD", "ranks", "1234567890.1234567890123", std::string(20, 'm'));
        QCOMPARE(figuresOf(reader.explain("ranks")), u"1 of 128, 20 of 20 bytes");
        QCOMPARE(reader.explain("ranks").title, u"Compact");
        server("ZADD", "ranks", 1, std::string(21, 'm'));
        VERIFY_CONTAINS(reader.explain("ranks").reason, u"A member is too long");
        QVERIFY(!reader.explain("ranks").areLimitsAssumed);
    }

    void theLimitForShortStringsIsThisServers()
    {
        TestServer server;
        Reader reader(server.endpoint());
        std::mt19937 random(7);
        for (int round = 0; round < 200; ++round) {
            const std::string key(1 + random() % 60, 'k');
            const bool expires = random() % 2 == 0;
            const auto limit = embeddingLimit(*reader.source.server, key.size(), expires);
            if (!limit)
                QSKIP("The limit of this version is not known.");
            const int64_t length = std::max<int64_t>(limit->valueBytes + int64_t(random() % 2), 0);
            redis::Command set{"SET", key, std::string(length, 'x')};
            if (expires)
                set.insert(set.end(), {"EX", "600"});
            server("DEL", key);
            server(set);
            QCOMPARE(server("OBJECT", "ENCODING", key).string == "embstr", length <= limit->valueBytes);
        }
        server("SET", "s", "a");
        server("APPEND", "s", "b");
        VERIFY_CONTAINS(reader.explain("s").reason, u"changed in place");
        server("SET", "s", 12);
        QCOMPARE(reader.explain("s").title, u"Number");
    }

    void aListIsOneBlockForAsLongAsItsGaugeSays()
    {
        TestServer server;
        Reader reader(server.endpoint());
        std::mt19937 random(3);
        server("RPUSH", "list", "a");
        KeyEncoding last = reader.explain("list");
        if (last.encoding.name() == "quicklist") {
            VERIFY_CONTAINS(last.reason, u"Every list on this server");
            return;
        }
        for (KeyEncoding now = last; now.encoding == last.encoding; now = reader.explain("list")) {
            last = now;
            server("RPUSH", "list", std::string(random() % 150, 'x'), random() % 100'000);
        }
        QVERIFY(!last.gauges.front().isOver());
        QVERIFY2(last.gauges.front().used > 8192 - 170, qPrintable(figuresOf(last)));
        VERIFY_CONTAINS(reader.explain("list").reason, u"outgrew one block of 8.0 KB");
    }

    void saysWhatMadeAKeyLarge()
    {
        TestServer server;
        Reader reader(server.endpoint());
        server("HSET", "chinese", "id", 1, "reply", QString(22, u'你').toStdString());
        VERIFY_CONTAINS(reader.explain("chinese").reason, u"The field reply is too long");
        QCOMPARE(figuresOf(reader.explain("chinese")), u"2 of 512, 66 of 64 bytes");
        server("HDEL", "chinese", "reply");
        QVERIFY(reader.explain("chinese").isCompactable);

        server("HSET", "heavy", "id", 1, "blob", std::string(3 << 20, 'x'));
        const int64_t scans = server.calls("hscan");
        QCOMPARE(figuresOf(reader.explain("heavy")), u"2 of 512, 3,145,728 of 64 bytes");
        QCOMPARE(server.calls("hscan"), scans);

        addMembers(server, "words", "w", 3);
        const KeyEncoding words = reader.explain("words");
        QVERIFY(!words.isCompactable);
        VERIFY_CONTAINS(words.reason, isLargeEncoding(words.encoding) ? u"From Redis 7.2"_s : u"within both limits"_s);
        QVERIFY(!explainEncoding(reader.connection, reader.source, "absent"));
    }

    void aHashWithExpiringFieldsIsNotOfferedCompaction()
    {
        TestServer server;
        server("HSET", "h", "a", 1, "long", std::string(99, 'x'));
        server("HDEL", "h", "long");
        if (server.admin().call("HEXPIRE", "h", 600, "FIELDS", 1, "a").isError())
            QSKIP("This server has no field expiries.");
        VERIFY_CONTAINS(Reader(server.endpoint()).explain("h").reason, u"expiries of their own");
    }

    void aCounterIsSparseOrDenseAndStaysUnwritten()
    {
        TestServer server;
        Reader reader(server.endpoint());
        server("PFADD", "uv", "a");
        const std::string before = server("GET", "uv").string;
        QCOMPARE(figuresOf(reader.explain("uv")), u"21 of 3,000 bytes");
        QCOMPARE(server("GET", "uv").string, before);
        redis::Command add{"PFADD", "uv"};
        for (int i = 0; i < 3000; ++i)
            add.push_back(std::to_string(i));
        server(add);
        QCOMPARE(reader.explain("uv").title, u"Dense HyperLogLog");
    }

    void withoutConfigTheDefaultsAreAssumed()
    {
        TestServer server({u"--rename-command"_s, u"CONFIG"_s, QString()});
        server("HSET", "h", "a", 1);
        const KeyEncoding encoding = Reader(server.endpoint()).explain("h");
        QVERIFY(encoding.areLimitsAssumed);
        QCOMPARE(figuresOf(encoding), u"1 of 512, 1 of 64 bytes");
        VERIFY_CONTAINS(encoding.gauges.front().setting, toText(encoding.encoding.name()));
    }

    void theSavingOfALimitIsWhatSettingItThenSaves()
    {
        TestServer server;
        addCustomers(server, 600, 70);
        Reader reader(server.endpoint());
        const FamilyStudy study = reader.study("customer:{id}");
        const uint64_t before = reader.source.keyspace->seen().bytes;
        QCOMPARE(study.causes.size(), 1);
        VERIFY_CONTAINS(study.causes.front().what, u"The field address is over 64 bytes");
        QCOMPARE(study.remedies.size(), 1);
        const Remedy& remedy = study.remedies.front();
        QCOMPARE(remedy.keys, 600);
        QCOMPARE(remedy.changes.front().value, 128);
        QCOMPARE(remedy.saving.measuredBy, reader.source.server->product());
        QCOMPARE(server.calls("hset"), 600);
        QCOMPARE(server("CONFIG", "GET", remedy.changes.front().setting)[1].string, "64");
        VERIFY_CONTAINS(reader.seenBy("wasteful-encoding"),
                        u"(measured with %1) %2"_s.arg(remedy.saving.measuredBy, remedy.changes.front().line()));

        server("CONFIG", "SET", remedy.changes.front().setting, 128);
        server("FLUSHDB");
        addCustomers(server, 600, 70);
        QCOMPARE(reader.study("customer:{id}").largeKeys, 0);
        const auto saved = double(before - reader.source.keyspace->seen().bytes);
        QVERIFY2(std::abs(double(remedy.saving.bytes) / saved - 1) < 0.05,
                 qPrintable(u"%1 foretold, %2 saved"_s.arg(remedy.saving.bytes).arg(saved)));
    }

    void theSavingOfCompactingIsWhatRestoringThenSaves()
    {
        TestServer server;
        for (const std::string key : {"top:1001", "top:1002"}) {
            for (int i = 0; i < 200; ++i)
                server("ZADD", key, i, "member" + std::to_string(i));
        }
        server("ZREMRANGEBYRANK", "top:1001", 0, -21);
        Reader reader(server.endpoint());
        const FamilyStudy study = reader.study("top:{id}", "zset");
        QCOMPARE(study.remedies.size(), 2);
        QVERIFY(study.remedies.front().changes.empty() && !study.isProjected);
        QCOMPARE(study.remedies.back().changes.front().value, 256);
        QCOMPARE(compactableKeys(reader.connection, reader.source, {Scope::Kind::Family, "top:{id}", "zset"}),
                 std::vector<std::string>{"top:1001"});

        const int64_t before = server("MEMORY", "USAGE", "top:1001", "SAMPLES", 0).integer;
        server("RESTORE", "top:1001", 0, server("DUMP", "top:1001").string, "REPLACE");
        const int64_t saved = before - server("MEMORY", "USAGE", "top:1001", "SAMPLES", 0).integer;
        QVERIFY(std::abs(double(study.remedies.front().saving.bytes) / double(saved) - 1) < 0.05);
    }

    void withoutALocalServerTheSavingIsComputedAndSaysSo()
    {
        TestServer server;
        addCustomers(server, 30, 70);
        const QByteArray program = qgetenv("AGENTLENS_REDIS_SERVER");
        const auto restore = qScopeGuard([&] {
            if (program.isEmpty())
                qunsetenv("AGENTLENS_REDIS_SERVER");
            else
                qputenv("AGENTLENS_REDIS_SERVER", program);
        });
        qputenv("AGENTLENS_REDIS_SERVER", "/nowhere/redis-server");
        Reader reader(server.endpoint());
        const FamilyStudy study = reader.study("customer:{id}");
        VERIFY_CONTAINS(study.whyNotMeasured, u"apt install redis-server");
        QVERIFY(study.remedies.front().saving.measuredBy.isEmpty());
        VERIFY_CONTAINS(reader.seenBy("wasteful-encoding"), u"computed, not measured");
    }

    void onlyALargeSetOfIdsCouldBeACounter()
    {
        TestServer server;
        addMembers(server, "visitors", "u-", 1001);
        addMembers(server, "just-under", "u-", 1000);
        addMembers(server, "sentences", "what was asked in turn ", 1001);
        addMembers(server, "index", "doc:", 1001);
        server("EVAL", "for i = 0, 1000 do redis.call('SET', 'doc:' .. i, 1) end", 0);
        Reader reader(server.endpoint());
        QCOMPARE(reader.seenBy("large-counting-set"), QString());
        VERIFY_CONTAINS(reader.seenBy("large-counting-set", {.countingSetMembers = 1000}), u"One set holds 1,001 ids");
    }

    void aQueueAtWorkHasNoBacklog()
    {
        TestServer server;
        addJobs(server, 30, 1s);
        server("XREADGROUP", "GROUP", "workers", "w1", "COUNT", 10, "STREAMS", "jobs", ">");
        // Ids that are no times, a stream that nobody reads as a group, and one that was trimmed under its group.
        server("XADD", "numbered", 1, "a", 1);
        server("XGROUP", "CREATE", "numbered", "workers", 0);
        server("XADD", "log", redis::now() - 86'400'000, "a", 1);
        server("XADD", "emptied", redis::now() - 86'400'000, "a", 1);
        server("XGROUP", "CREATE", "emptied", "workers", 0);
        server("XTRIM", "emptied", "MAXLEN", 0);
        QCOMPARE(Reader(server.endpoint()).seenBy("stream-backlog"), QString());
    }

    void oldOrPiledUpWorkIsABacklog()
    {
        TestServer server;
        Reader reader(server.endpoint());
        addJobs(server, 3, 150min);
        QCOMPARE(reader.seenBy("stream-backlog"), u"Group workers: 3 entries unread, the first for 2 h");

        const redis::Reply taken = server("XREADGROUP", "GROUP", "workers", "w1", "STREAMS", "jobs", ">");
        QCOMPARE(reader.seenBy("stream-backlog"), QString());
        server("XCLAIM", "jobs", "workers", "w1", 0, taken[0][1][1][0].string, "IDLE", 12'000'000);
        QCOMPARE(reader.seenBy("stream-backlog"), u"Group workers: 3 unacknowledged, one for 3 h");

        server("DEL", "jobs");
        addJobs(server, 100, 0s);
        VERIFY_CONTAINS(reader.seenBy("stream-backlog"), u"100 entries unread");
    }
};

TEST_SUITE(EncodingsTest)
#include "encodings_test.moc"
