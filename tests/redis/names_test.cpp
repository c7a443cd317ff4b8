#include "redis/endpoint.h"
#include "support/suite.h"

#include <random>

using namespace redis;

class NamesTest : public QObject {
    Q_OBJECT

private slots:
    void readsUrls()
    {
        QCOMPARE(*Endpoint::fromUrl(u" redis://bot:s%40c@db.example:7000/9\n"_s),
                 (Endpoint{u"db.example"_s, 7000, {}, u"bot"_s, u"s@c"_s, 9}));
        QCOMPARE(*Endpoint::fromUrl(u"db.example"_s), (Endpoint{.host = u"db.example"_s}));
        QCOMPARE(*Endpoint::fromUrl(u"redis://[::1]:7000/"_s), (Endpoint{.host = u"::1"_s, .port = 7000}));
        QCOMPARE(Endpoint::fromUrl(u"redis://secret@db.example"_s)->password, u"secret");
        QCOMPARE(*Endpoint::fromUrl(u"unix://:pw@/run/a%20b.sock?db=2"_s),
                 (Endpoint{.socketPath = u"/run/a b.sock"_s, .password = u"pw"_s, .database = 2}));
        QCOMPARE(Endpoint::fromUrl(u"/run/redis.sock"_s)->socketPath, u"/run/redis.sock");
    }

    void refusesBadUrlsWithoutQuotingThem()
    {
        for (const QString& url :
             {u"redis://:hunter2#x@host"_s, u"redis://:hunter2/x@host"_s, u"http://:hunter2@host"_s,
              u"redis://:hunter2@host/one"_s, u"redis://:hunter2@host?ssl=true"_s, u"redis://:hunter2@host:99999"_s,
              u"redis://"_s, u"redis://hunter2:12?x@host"_s, u"unix://hunter2"_s, u"redis://host:1/hunter2@host"_s}) {
            const Result<Endpoint> endpoint = Endpoint::fromUrl(url);
            QVERIFY2(!endpoint, qPrintable(url));
            QVERIFY(!endpoint.failure().text().contains(u"hunter2"));
        }
    }

    void writesUrlsThatReadBackWithoutThePassword()
    {
        for (Endpoint endpoint : {Endpoint{u"::1"_s, 7000, {}, u"a@b"_s, u"hunter2"_s, 3},
                                  Endpoint{.socketPath = u"/a b/#?.sock"_s, .user = u"u"_s, .database = 1}}) {
            const QString url = endpoint.url();
            endpoint.password.clear();
            QCOMPARE(*Endpoint::fromUrl(url), endpoint);
        }
    }

    void writesEveryWayInAsAUrl()
    {
        Endpoint endpoint{.host = u"::1"_s, .port = 26380, .user = u"u"_s, .password = u"hunter2"_s, .database = 2};
        endpoint.tls = Tls{u"/a b/ca&.crt"_s, u"c@.crt"_s, u"%1.key"_s, u"cache.test"_s};
        endpoint.ssh = Ssh{u"ssh://me@bastion:2222"_s, u"/keys/id"_s};
        endpoint.sentinel = Sentinel{u"my/primary@1"_s, {u"b.example:1"_s, u"[::2]:2"_s}, u"watcher"_s, u"hunter2"_s};
        endpoint.addressMap = {{u"10.0.0.1:1"_s, u"[::3]:3"_s}, {u"10.0.0.2"_s, u"b.example"_s}};
        endpoint.readsFromReplicas = true;
        const QString url = endpoint.url();
        QVERIFY(!(url + endpoint.address()).contains(u"hunter2"));
        endpoint.password.clear();
        endpoint.sentinel->password.clear();
        QVERIFY2(Endpoint::fromUrl(url), qPrintable(url));
        QCOMPARE(*Endpoint::fromUrl(url), endpoint);

        QCOMPARE(endpoint.announced(u"10.0.0.1"_s, 1).place(), u"[::3]:3");
        QCOMPARE(endpoint.announced(u"10.0.0.2"_s, 9).place(), u"b.example:9");
        QCOMPARE(Endpoint::fromUrl(u"redis+sentinel://:a,b@one,two/main"_s)->sentinels().back().place(), u"two:26379");
        QCOMPARE(Endpoint::fromUrl(u"redis://host?ssh=me@bastion"_s)->address(), u"host:6379 via bastion");
        QVERIFY(!Endpoint::fromUrl(u"redis://host?cacert=ca.crt"_s));
        QVERIFY(!Endpoint::fromUrl(u"redis+sentinel://host"_s));
    }

    void tellsServersApartByTheirWayIn()
    {
        const auto same = [](const char* one, const char* other) {
            return Endpoint::fromUrl(toText(one))->isSameServer(*Endpoint::fromUrl(toText(other)));
        };
        QVERIFY(!same("localhost", "localhost?ssh=bastion"));
        QVERIFY(!same("localhost?ssh=staging", "localhost?ssh=bastion"));
        QVERIFY(same("redis://localhost?ssh=me@bastion", "rediss://127.0.0.1?ssh=you@bastion"));
        QVERIFY(same("redis+sentinel://a,b/main", "redis+sentinel://b:26379/main/3"));
        QVERIFY(!same("redis+sentinel://a,b/main", "redis+sentinel://a,b/other"));
    }

    void knowsOneServerUnderTwoNames()
    {
        QVERIFY((Endpoint{.host = u"LOCALHOST"_s, .database = 2}.isSameServer({})));
        QVERIFY(!Endpoint{.port = 7000}.isSameServer({}));
    }

    void escapesForDisplay()
    {
        QCOMPARE(escaped("u:\x92\xB5"), uR"(u:\x92\xB5)");
        QCOMPARE(escaped("a\nb 你好😀"), uR"(a\nb 你好😀)");
        QCOMPARE(escaped("\\n"), uR"(\\n)");
    }

    void unescapesAnyName()
    {
        std::mt19937 random(1);
        const std::vector<std::string> pieces{"\\",           "x",   "n", "4", "A", "\n", "\xff", "\xe4", "你",
                                              "\xef\xbb\xbf", {'\0'}};
        for (int round = 0; round < 5000; ++round) {
            std::string name;
            for (size_t length = random() % 8; length > 0; --length)
                name += pieces[random() % pieces.size()];
            QCOMPARE(unescaped(escaped(name)), name);
        }
    }
};

TEST_SUITE(NamesTest)
#include "names_test.moc"
