#include "models/common/files.h"
#include "models/profiles/keychain.h"
#include "program.h"
#include "support/agent_data.h"
#include "support/suite.h"
#include "window.h"

#include <QDirIterator>
#include <QStandardPaths>

using namespace tests;

/// Against a real Secret Service. The suite runs itself again on a session bus of its own, since a process keeps to the
/// first bus that it meets, and that must never be the developer's.
class KeychainTest : public QObject {
    Q_OBJECT

    static QString keptFor(const redis::Endpoint& endpoint)
    {
        return models::keychain::fill(models::withoutPasswords(endpoint), {}).password;
    }

    static bool isInAnyFile(const QByteArray& password)
    {
        for (QDirIterator files(qEnvironmentVariable("XDG_CONFIG_HOME"), QDir::Files | QDir::Hidden,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            if (QFile file(files.next()); file.open(QIODevice::ReadOnly) && file.readAll().contains(password))
                return true;
        }
        return false;
    }

    static void runOnAPrivateBus()
    {
        const QTemporaryDir home;
        // It lists no services, so nothing is started behind the test's back.
        models::writeFile(home.filePath(u"bus.conf"_s),
                          "<busconfig><type>session</type><listen>unix:dir=" + home.path().toStdString() +
                              "</listen><policy context='default'><allow send_destination='*'/>"
                              "<allow receive_sender='*'/><allow own='*'/></policy></busconfig>");
        QProcessEnvironment environment;
        for (const QString& name : {u"PATH"_s, u"AGENTLENS_REDIS_SERVER"_s, u"ASAN_OPTIONS"_s, u"TSAN_OPTIONS"_s}) {
            if (QProcessEnvironment::systemEnvironment().contains(name))
                environment.insert(name, QProcessEnvironment::systemEnvironment().value(name));
        }
        environment.insert(u"HOME"_s, home.path());
        environment.insert(u"AGENTLENS_TEST_BUS"_s, u"private"_s);
        QProcess session;
        session.setProcessEnvironment(environment);
        session.setProcessChannelMode(QProcess::ForwardedChannels);
        session.start(u"dbus-run-session"_s, {u"--config-file"_s, home.filePath(u"bus.conf"_s), u"--"_s,
                                              QCoreApplication::applicationFilePath(), u"keychain_test"_s});
        QVERIFY(session.waitForFinished(250'000));
        QCOMPARE(session.exitCode(), 0);
    }

    static void keepMoveAndRemove()
    {
        TestServer server;
        TestServer other;
        addSession(server, "s1", "u-1", 2);
        redis::Endpoint login = server.addUser("viewer", u"~* +@all"_s);
        login.password = u"pä@ss \"word\" 7"_s;
        server("ACL", "SETUSER", "viewer", "resetpass", ">" + login.password.toStdString());
        Window window({.page = app::Page::Sessions});
        window.type("url", login.url());
        window.type("name", u"shop"_s);
        window.enter("password", login.password);
        AWAIT_TEXT(window, "chat", u"message 2");
        QCOMPARE(window.text("remark"), QString());
        QCOMPARE(keptFor(login), login.password);
        QVERIFY(!isInAnyFile("@ss"));
        QCOMPARE(runProgram({u"report"_s, u"shop"_s}).status, 0);
        QCOMPARE(runProgram({u"report"_s, login.url()}).status, 0);

        window.choose("connection", u"Disconnect"_s);
        window.clickRow("saved", u"shop"_s);
        QCOMPARE(window.text("password"), QString());
        window.enter("name", u"renamed"_s);
        AWAIT_TEXT(window, "sessionsTile", u"1");

        // Another server that would take the same password never gets it.
        other("ACL", "SETUSER", "viewer", "on", "~*", "+@all", ">" + login.password.toStdString());
        window.choose("connection", u"Disconnect"_s);
        window.clickRow("saved", u"renamed"_s);
        QCOMPARE(window.the<QLineEdit>("password").placeholderText(), u"from the keychain");
        window.enter("host", other.endpoint().socketPath);
        AWAIT_TEXT(window, "connectNotice", u"needs a password");
        QCOMPARE(keptFor(login), login.password);
        window.click("save");
        QTRY_COMPARE(keptFor(login), QString());

        login.socketPath = other.endpoint().socketPath;
        window.enter("password", login.password);
        window.choose("connection", u"Disconnect"_s);
        QCOMPARE(keptFor(login), login.password);
        window.clickRow("saved", u"renamed"_s);
        window.click("forget");
        window.click("yes");
        QTRY_COMPARE(keptFor(login), QString());
    }

    static void keepTheSentinelsToo()
    {
        const redis::Endpoint both{.password = u"one"_s, .sentinel = redis::Sentinel{u"main"_s, {}, {}, u"two"_s}};
        models::saveConnection({u"watched"_s, both}, {}, {});
        models::Profile retyped{u"watched"_s, models::withoutPasswords(both)};
        retyped.endpoint.password = u"three"_s;
        const models::Profile saved = models::saveConnection(retyped, retyped.name, {}).all.back();
        const redis::Endpoint found = models::findPasswords(saved, models::PasswordVariables::Ignore, {}).endpoint;
        QCOMPARE(found.password + found.sentinel->password, u"threetwo");
        retyped.passwords = models::Passwords::AskedFor;
        models::saveConnection(retyped, retyped.name, {});
        QCOMPARE(keptFor(both), QString());
    }

private slots:
    void passwordsFollowTheirConnections()
    {
        const bool hasService = !QStandardPaths::findExecutable(u"gnome-keyring-daemon"_s).isEmpty() &&
                                !QStandardPaths::findExecutable(u"dbus-run-session"_s).isEmpty();
        if (QSysInfo::kernelType() != u"linux" || !hasService)
            QSKIP("This needs Linux, gnome-keyring and dbus-run-session.");
        if (qEnvironmentVariable("AGENTLENS_TEST_BUS") != u"private")
            return runOnAPrivateBus();

        qunsetenv("AGENTLENS_KEYCHAIN");
        const redis::Endpoint any{.password = u"x"_s};
        VERIFY_CONTAINS(failureOf([&] { models::keychain::keep(any, {}); }).value().message,
                        u"keychain cannot be used");
        QProcess keyring;
        keyring.start(u"gnome-keyring-daemon"_s, {u"--foreground"_s, u"--unlock"_s, u"--components=secrets"_s});
        const auto end = qScopeGuard([&] {
            keyring.kill();
            keyring.waitForFinished();
        });
        keyring.write("for the test");
        keyring.closeWriteChannel();
        QTRY_VERIFY_WITH_TIMEOUT(!failureOf([&] { models::keychain::keep(any, {}); }), 30'000);
        keepMoveAndRemove();
        keepTheSentinelsToo();
    }
};

TEST_SUITE(KeychainTest)
#include "keychain_test.moc"
