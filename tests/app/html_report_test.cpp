#include "program.h"
#include "support/agent_data.h"
#include "support/suite.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

#include <random>

using namespace tests;

class HtmlReportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString reportOf(const QString& target, const QStringList& options = {}) const
    {
        QFile file(m_folder.filePath(u"report.html"_s));
        file.remove();
        const Ran ran = runProgram(QStringList{u"report"_s, target, u"--html"_s, file.fileName()} + options);
        return ran.status == 0 && file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : ran.err;
    }

    /// The first thing in the page that could run or load something, or that is not well formed.
    static QString whatIsUnsafeIn(const QString& html)
    {
        static const QStringList elements =
            u"body header footer section article div h1 h2 h3 p b i span small code table tr th td ul li dl dt dd svg "
            u"title rect path text"_s.split(u' ');
        static const QStringList attributes = u"class role viewBox x y width height rx d text-anchor"_s.split(u' ');
        const qsizetype start = html.indexOf(u"<body>");
        QString head = html.left(start);
        if (start < 0 || head.contains(u"url(") || head.contains(u"@import") || !head.contains(u"default-src 'none'"))
            return head;
        QXmlStreamReader reader(html.mid(start).remove(u"</html>"_s));
        while (!reader.atEnd()) {
            if (reader.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (!elements.contains(reader.name()))
                return reader.name().toString();
            for (const QXmlStreamAttribute& attribute : reader.attributes()) {
                if (!attributes.contains(attribute.name()))
                    return attribute.name().toString();
            }
        }
        return reader.hasError() ? reader.errorString() : QString();
    }

private slots:
    void holdsTheOverviewChartsAndFindings()
    {
        TestServer server({u"--maxmemory"_s, u"100mb"_s});
        addSession(server, "a", "u-1", 2);
        addSession(server, "b", "u-2", 2);
        server("PERSIST", "agent:dialogue:b");
        const QString html = reportOf(server.url());
        for (const char* part : {"of 100 MB", "25%", "Most worth doing", "agent:dialogue:{session}", "Core layout",
                                 "<svg", "1 key never expires", "agent:dialogue:b", "Why it matters"})
            VERIFY_CONTAINS(html, part);
        QCOMPARE(whatIsUnsafeIn(html), QString());
        VERIFY_CONTAINS(reportOf(server.url(), {u"--quick"_s}), u"Not checked for problems");
    }

    void storedNamesStayText()
    {
        TestServer server;
        const std::vector<std::string> pieces{"<script>", "</title>", "<img/src=//x>", "\"", "'",   "&",
                                              "%1",       "%2",       "\xff",          "\n", "]]>", ":",
                                              "<!--",     "</svg>",   "\x01"};
        std::mt19937 random(6);
        for (int key = 0; key < 12; ++key) {
            std::string name;
            for (int piece = 0; piece < 4; ++piece)
                name += pieces[random() % pieces.size()];
            server("SET", name, std::string(1'100'000, 'x'));
            server("SET", name + ":agent:tool:" + pieces[key] + ":0123456789abcdef0123456789abcdef", 1);
        }
        server("SET", "<script>alert(1)</script>", std::string(2 << 20, 'x'));
        server("SET", "", std::string(2 << 20, 'x'));
        const QString html = reportOf(server.url());
        VERIFY_CONTAINS(html, u"&lt;script&gt;alert(1)");
        QCOMPARE(whatIsUnsafeIn(html), QString());
    }

    void holdsNoConversationAndNoPassword()
    {
        TestServer server({u"--slowlog-log-slower-than"_s, u"0"_s});
        const std::string big(1'100'000, 'x');
        addSession(server, "ann@example.com", "u-1", 30);
        server("LPUSH", "agent:dialogue:ann@example.com", said("user", "my divorce " + big));
        for (const char* name :
             {"answers:how do I tell my boss", "answers:how%20do%20I%20tell", "faq:我的订单什么时候能到",
              "limit:\nsk-abcdefghijklmnopqrstuvwxyz123456", "dsn:redis://app:hunter2@db"})
            server("SET", name, big);
        server("SET", "agent:tool:tell my landlord:0123456789abcdef0123456789abcdef", big);
        server("ACL", "SETUSER", "reader", "on", ">Tr0ub4dor", "~*", "+@all");
        const QString html = reportOf(u"unix://reader:Tr0ub4dor@"_s + server.endpoint().socketPath);
        VERIFY_CONTAINS(html, u"answers:[text]");
        VERIFY_CONTAINS(html, u"agent:dialogue:[");
        for (const char* secret :
             {"divorce", "message 1", "tell", "我的订单", "landlord", "sk-abcdef", "hunter2", "ann@", "Tr0ub4dor"})
            QVERIFY2(!html.contains(toText(secret)), secret);

        const QString revealed =
            reportOf(u"unix://reader:Tr0ub4dor@"_s + server.endpoint().socketPath, {u"--reveal"_s});
        VERIFY_CONTAINS(revealed, u"ann@example.com");
        QVERIFY(!revealed.contains(u"Tr0ub4dor") && !revealed.contains(u"my boss"));
    }

    void saysWhatIsEmptyOrUnavailable()
    {
        TestServer server({u"--rename-command"_s, u"INFO"_s, QString(), u"--rename-command"_s, u"MEMORY"_s, QString()});
        VERIFY_CONTAINS(reportOf(server.url()), u"This database is empty");
        server("SET", "a", 1);
        const QString html = reportOf(server.url());
        VERIFY_CONTAINS(html, u"no MEMORY USAGE");
        VERIFY_CONTAINS(html, u"No agent data");
        QVERIFY(!html.contains(QRegularExpression(uR"(\b(nan|inf|0 B)\b)"_s)));
    }

    void keysThatAreHiddenFromTheUserWereNotChecked()
    {
        TestServer server;
        addSession(server, "a", "u-1", 2);
        server("SET", "billing", 1);
        server("ACL", "SETUSER", "narrow", "on", ">pw", "~agent:*", "+@all");
        const QString target = u"unix://narrow:pw@"_s + server.endpoint().socketPath;
        VERIFY_CONTAINS(reportOf(target), u"Not checked: 1 key that this user may not look at");
        QCOMPARE(runProgram({u"report"_s, target, u"--json"_s}).json()["findings_partial"].scalar(), "true");
    }

    void aBadPathIsRefusedBeforeTheCensus()
    {
        TestServer server;
        for (const QString& path : {m_folder.filePath(u"absent/report.html"_s), m_folder.path(), QString()})
            QCOMPARE(runProgram({u"report"_s, server.url(), u"--html"_s, path}).status, 2);
        QCOMPARE(server.calls("scan"), 0);
    }

    void reportsAFindingThatHasNoKeys()
    {
        TestServer server({u"--maxclients"_s, u"30"_s});
        std::vector<std::unique_ptr<redis::Connection>> others;
        for (int client = 0; client < 25; ++client)
            others.emplace_back(std::make_unique<redis::Connection>(server.endpoint()))->call("PING");
        VERIFY_CONTAINS(runProgram({u"report"_s, server.url()}).out, u"client-limit");
        const models::Value report = runProgram({u"report"_s, server.url(), u"--json"_s}).json();
        QCOMPARE(report["findings"].items().size(), 1);
        QCOMPARE(report["findings"].items()[0]["count"].scalar(), "0");
        VERIFY_CONTAINS(reportOf(server.url()), u"maxclients");
    }
};

TEST_SUITE(HtmlReportTest)
#include "html_report_test.moc"
