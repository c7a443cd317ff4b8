#include "models/common/files.h"
#include "models/common/format.h"
#include "models/profiles/profile.h"
#include "support/suite.h"

using namespace models;
using namespace tests;

class ProfileTest : public QObject {
    Q_OBJECT

    static QByteArray contentOf(const QString& path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private slots:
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
             {"{\"format\": 1,\n\"connections\": [", R"({"format": 2})",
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
