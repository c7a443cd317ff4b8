#include "models/common/files.h"
#include "models/common/format.h"
#include "models/profiles/keychain.h"
#include "models/profiles/opening.h"
#include "models/profiles/settings.h"
#include "support/suite.h"

#include <QDir>
#include <QRandomGenerator>

using namespace models;
using namespace tests;

class ProfileTest : public QObject {
    Q_OBJECT

    static QByteArray contentOf(const QString& path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static redis::Endpoint everyWayIn()
    {
        return {.host = u"s1.example"_s,
                .port = 26379,
                .user = u"lens"_s,
                .password = u"hunter2"_s,
                .database = 2,
                .tls = redis::Tls{QDir::home().filePath(u"ca.pem"_s), u"/c/me.pem"_s, u"/c/me key"_s, u"db.example"_s},
                .ssh = redis::Ssh{u"ssh://ops@bastion.example:2222"_s, u"/c/id"_s, u"/c/config"_s},
                .sentinel = redis::Sentinel{u"main"_s, {u"s2.example:26379"_s, u"[::1]:1"_s}, u"watch"_s, u"hunter3"_s},
                .addressMap = {{u"10.0.0.5:6379"_s, u"localhost:7001"_s}, {u"10.0.0.6"_s, u"b.example"_s}},
                .readsFromReplicas = true};
    }

    /// Single quotes stand for double ones.
    static QString fileOf(const QTemporaryDir& folder, std::string connections)
    {
        std::ranges::replace(connections, '\'', '"');
        QString path = folder.filePath(u"team.json"_s);
        writeFile(path, "{\"format\": 2, \"connections\": [" + connections + "]}");
        return path;
    }

private slots:
    void init() { QFile::remove(ProfileStore().path()); }

    void savesEveryWayIn()
    {
        ProfileStore().save({u"all"_s, everyWayIn()});
        QVERIFY(!contentOf(ProfileStore().path()).contains("hunter"));
        QCOMPARE(ProfileStore().load().at(0).endpoint, withoutPasswords(everyWayIn()));
    }

    void newerSettingsAreLeftAsTheyAre()
    {
        const QString path = configPath(u"settings.json"_s);
        const auto cleanUp = qScopeGuard([&] { QFile::remove(path); });
        writeSetting({"appearance"}, Value::text("dark"));
        const QByteArray newer = contentOf(path).replace(": 1", ": 2");
        writeFile(path, newer.toStdString());
        VERIFY_CONTAINS(failureOf([] { writeSetting({"appearance"}, Value()); }).value().message, u"newer");
        QCOMPARE(contentOf(path), newer);
    }

    void whateverOptionsAreTakenAreAlsoReadBack()
    {
        const QStringList pieces{u"a"_s, u"b.c"_s, u":"_s, u"1"_s, u"="_s,  u","_s,
                                 u"@"_s, u" "_s,   u"/"_s, u"-"_s, u"~/"_s, u"é"_s};
        const QTemporaryDir folder;
        const ProfileStore store(folder.filePath(u"connections.json"_s));
        QRandomGenerator random(7);
        std::vector<Profile> taken;
        for (int round = 0; round < 2000; ++round) {
            WayValues values;
            for (const WayOption& option : wayOptions()) {
                for (int count = random.bounded(-12, 4); count > 0; --count)
                    values[option.name] += pieces[random.bounded(int(pieces.size()))];
            }
            if (const auto endpoint = redis::attempt([&] { return withWayValues({}, values, QDir(u"/x"_s)); }))
                taken.push_back({QString::number(round), *endpoint});
        }
        QVERIFY(taken.size() > 100);
        store.update([&](std::vector<Profile>& profiles) { profiles = taken; });
        QCOMPARE(store.load(), taken);
    }

    void aKeptPasswordIsForOneReceiverAlone()
    {
        const std::vector<Profile> saved{{.name = u"all"_s, .endpoint = everyWayIn(), .passwords = Passwords::Kept}};
        const auto isOffered = [&](void (*change)(redis::Endpoint&)) {
            redis::Endpoint changed = everyWayIn();
            change(changed);
            return keychain::holds(changed, saved);
        };
        QVERIFY(isOffered([](auto& endpoint) { endpoint.database = 5; }));
        QVERIFY(isOffered([](auto& endpoint) { endpoint.readsFromReplicas = false; }));
        QVERIFY(!isOffered([](auto& endpoint) { endpoint.host += u'x'; }));
        QVERIFY(!isOffered([](auto& endpoint) { ++endpoint.port; }));
        QVERIFY(!isOffered([](auto& endpoint) { endpoint.user += u'x'; }));
        QVERIFY(!isOffered([](auto& endpoint) { endpoint.tls.reset(); }));
        QVERIFY(!isOffered([](auto& endpoint) { endpoint.tls->caFile += u'x'; }));
        QVERIFY(!isOffered([](auto& endpoint) { endpoint.tls->serverName += u'x'; }));
        QVERIFY(!isOffered([](auto& endpoint) { endpoint.ssh->destination += u'1'; }));
        QVERIFY(!isOffered([](auto& endpoint) { endpoint.ssh->configFile.clear(); }));
        QVERIFY(!isOffered([](auto& endpoint) { endpoint.sentinel->others += u"x:1"_s; }));
        QVERIFY(!isOffered([](auto& endpoint) { endpoint.sentinel->primaryName += u'x'; }));
        QVERIFY(!isOffered([](auto& endpoint) { endpoint.addressMap.begin()->second += u'1'; }));
        QVERIFY(!keychain::entryOf(everyWayIn()).contains(u"hunter"));
    }

    void withoutAKeychainThePasswordIsAskedForEachTime()
    {
        const Saved saved = saveConnection({u"all"_s, everyWayIn()}, {}, {});
        VERIFY_CONTAINS(saved.remarks.join(u' '), u"asked for each time");
        QCOMPARE(saved.all.at(0).passwords, Passwords::AskedFor);
        QVERIFY(!contentOf(ProfileStore().path()).contains("hunter"));
    }

    void anExportImportsWithoutPasswordsAndSshConfiguration()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"team.json"_s);
        ProfileStore().save(
            {.name = u"all"_s, .endpoint = everyWayIn(), .supportOnly = true, .passwords = Passwords::Kept});
        VERIFY_CONTAINS(exportConnections(path).remarks.join(u' '), u"SSH configuration file of all was left out");
        QVERIFY(contentOf(path).contains("~/ca.pem") && !contentOf(path).contains("keychain"));
        QVERIFY(failureOf([] { exportConnections(ProfileStore().path()); }));
        init();
        Profile expected{
            .name = u"all"_s, .endpoint = withoutPasswords(everyWayIn()), .supportOnly = true, .isUntried = true};
        expected.endpoint.ssh->configFile.clear();
        QCOMPARE(importConnections(path).all, std::vector{expected});
        QCOMPARE(importConnections(path).all, std::vector{expected});
    }

    void anImportReplacesNothingAndLiftsNoMark()
    {
        const QTemporaryDir folder;
        const Profile live{u"live"_s, {.host = u"a.example"_s}, true, true};
        ProfileStore().save(live);
        const QString path =
            fileOf(folder,
                   "{'name': 'live', 'url': 'b.example'},"
                   "{'name': 'other', 'url': 'redis://u:hunter2@A.example/3', 'production': false, 'keychain': true},"
                   "{'name': 'other', 'url': 'c.example', 'ssh': 'gate', 'ssh-config': 'evil', 'ssh-key': 'pkcs11:x'}");
        const Saved saved = importConnections(path);
        QCOMPARE(saved.all.size(), 4);
        QCOMPARE(saved.all[0], live);
        QCOMPARE(saved.all[1].name, u"live (2)");
        QVERIFY(saved.all[2].production && saved.all[2].supportOnly && saved.all[2].endpoint.password.isEmpty());
        QCOMPARE(saved.all[2].passwords, Passwords::ToKeep);
        QCOMPARE(saved.all[3].endpoint.ssh, (redis::Ssh{u"gate"_s, folder.filePath(u"pkcs11:x"_s)}));
        for (const char* said : {"called live (2)", "same marks", "password in the URL", "can run any command"})
            VERIFY_CONTAINS(saved.remarks.join(u' '), said);
        QCOMPARE(importConnections(path).all, saved.all);
    }

    void aBadImportAddsNothing()
    {
        const QTemporaryDir folder;
        for (const char* bad :
             {"{'name': 'b', 'url': 'h', 'ssh': '-oProxyCommand=true'}",
              "{'name': 'b', 'url': 'redis://h?ssh=-oProxyCommand%3Dtrue'}",
              "{'name': 'b', 'url': 'h', 'ssh': '`true`@gate'}",
              "{'name': 'b', 'url': 'h', 'ssh': 'gate -oProxyCommand=true'}",
              "{'name': 'b', 'url': 'h', 'password': 'hunter2'}", "{'name': 'b', 'url': 'redis://:hunter2#@h'}",
              "{'name': 'b', 'url': 'h', 'production': true, 'production': false}",
              "{'name': 'b', 'url': 'h', 'sentinels': 's:1'}", "{'name': 'redis://live.example', 'url': 'h'}",
              "{'url': 'h'}", "7"}) {
            const QString path = fileOf(folder, std::string("{'name': 'good', 'url': 'h'},") + bad);
            const std::optional<redis::Failure> failure = failureOf([&] { importConnections(path); });
            QVERIFY2(failure && !failure->text().contains(u"hunter2"), bad);
            QVERIFY(ProfileStore().load().empty());
        }
    }

    void aConnectionThatIsOnlySavedGetsItsServersMarksOnce()
    {
        ProfileStore().save({u"live"_s, {.host = u"a.example"_s}, true});
        const Profile plain{u"plain"_s, {.host = u"a.example"_s}};
        QVERIFY(saveUntried(plain, {}, {}).all.at(1).production);
        QVERIFY(!saveUntried(plain, plain.name, {}).all.at(1).production);
    }

    void savesAllButThePassword()
    {
        const QTemporaryDir folder;
        const ProfileStore store(folder.filePath(u"new/connections.json"_s));
        Profile profile{u"客服"_s,
                        {.host = u"db.example"_s, .user = u"u"_s, .password = u"hunter2"_s, .database = 9},
                        true,
                        true,
                        u"/"_s};
        store.save(profile);
        QVERIFY(!contentOf(store.path()).contains("hunter2"));
        QVERIFY(!(QFile::permissions(store.path()) & (QFile::ReadGroup | QFile::ReadOther)));
        profile.endpoint.password.clear();
        QCOMPARE(store.load(), std::vector{profile});
        VERIFY_CONTAINS(failureOf([&] { store.save(profile); }).value().message, u"already saved");
        QVERIFY(store.remove(profile.name).empty());
    }

    void opensFormatOneAsAnEditorSavesIt()
    {
        const QTemporaryDir folder;
        const ProfileStore store(folder.filePath(u"connections.json"_s));
        writeFile(store.path(), "\xEF\xBB\xBF{\"format\": 1,\r\n\"connections\": [{\"name\": \"a\", \"url\": "
                                "\"redis://h:1/2\", \"production\": true}]}\r\n");
        QCOMPARE(store.load(), (std::vector<Profile>{{u"a"_s, {.host = u"h"_s, .port = 1, .database = 2}, true}}));
    }

    void neverWritesOverWhatItCannotRead()
    {
        const QTemporaryDir folder;
        const ProfileStore store(folder.filePath(u"connections.json"_s));
        for (const char* content :
             {"{\"format\": 1,\n\"connections\": [", R"({"format": 3, "connections": []})", R"({"format": 2})",
              R"({"format": 1, "connections": [{"name": "p", "url": "h", "production": "true"}]})",
              R"({"format": 1, "connections": [{"name": "p", "url": "h", "supportOnly": true}]})"}) {
            writeFile(store.path(), content);
            QCOMPARE(failureOf([&] { store.save({u"a"_s}); }).value().cause, redis::Cause::Storage);
            QCOMPARE(contentOf(store.path()), content);
        }
    }

    void aUrlGetsTheMarksOfItsServer()
    {
        const std::vector<Profile> saved{{u"live"_s, {.host = u"localhost"_s, .database = 3}, true}};
        QVERIFY(resolveTarget(u"redis://127.0.0.1:6379/0"_s, saved).production);
        QVERIFY(!resolveTarget(u"redis://127.0.0.1:6380/0"_s, saved).production);
    }

    void longLifetimesAreExact()
    {
        QCOMPARE(format::duration(45 * 24h + 61s), u"45 d 1 min 1 s");
        QCOMPARE(format::duration(30 * 365 * 24h), u"10,950 d");
        VERIFY_CONTAINS(format::expiry(QDateTime(QDate(2157, 3, 4), QTime(5, 6, 7)).toMSecsSinceEpoch()),
                        u"2157-03-04 05:06:07");
    }
};

TEST_SUITE(ProfileTest)
#include "profile_test.moc"
