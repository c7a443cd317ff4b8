#include "models/overview/discretion.h"
#include "models/overview/figures.h"
#include "support/suite.h"

#include <random>

using namespace models;

class OverviewTest : public QObject {
    Q_OBJECT

    using Kind = ActionRequest::Kind;

    const Rule m_rule{.id = "test", .title = u"Test"_s};
    const Rule m_serverRule{.id = "server", .title = u"Server"_s, .isAboutServer = true};

    /// Keys of 1,000 bytes that never expire, each in a family named by its letter.
    static KeyspacePtr keysOfAThousandBytes(int count, const Coverage& coverage = {.state = Coverage::State::Finished},
                                            int families = 1)
    {
        KeyspaceBuilder builder(Layouts::builtIn());
        redis::KeyFacts facts;
        facts.type = redis::types::string;
        facts.bytes = 1000;
        facts.sizing = redis::Sizing::Exact;
        facts.deadline = redis::never;
        for (int key = 0; key < count; ++key)
            builder.add(std::string(3, char('g' + key % families)) + ':' + std::to_string(key), facts);
        return builder.snapshot(coverage);
    }

    Finding fixOf(Kind kind, std::vector<KeyIndex> keys, Severity severity = Severity::Warning) const
    {
        const uint64_t bytes = keys.size() * 1000;
        return {.rule = &m_rule,
                .severity = severity,
                .keys = std::move(keys),
                .bytesFreed = bytes,
                .action = ActionRequest{.kind = kind}};
    }

    static QString summaryOf(const Findings& findings)
    {
        QStringList parts;
        for (const Priority& priority : prioritiesOf(findings))
            parts += u"%1:%2"_s.arg(priority.finding).arg(priority.bytesFreed);
        return parts.join(u' ');
    }

private slots:
    void sharedKeysCountOnceAndEachFixIsOfAnotherKind()
    {
        const Findings findings{keysOfAThousandBytes(10),
                                {fixOf(Kind::Trim, {0, 1, 2, 3}), fixOf(Kind::Trim, {4, 5, 6}),
                                 fixOf(Kind::SetExpiry, {1, 2, 3, 7}), fixOf(Kind::Compact, {0, 1}),
                                 fixOf(Kind::Unlink, {8, 9})}};
        QCOMPARE(summaryOf(findings), u"0:4000 4:2000 2:1000"_s);
    }

    void aServerInTroubleGoesFirstAndMereNotesNowhere()
    {
        Findings findings{keysOfAThousandBytes(100),
                          {fixOf(Kind::ReleaseLocks, {0}, Severity::Critical),
                           fixOf(Kind::Compact, {1, 2}),
                           fixOf(Kind::SetExpiry, {3, 4, 5, 6, 7, 8}),
                           {.rule = &m_serverRule, .severity = Severity::Critical}}};
        QCOMPARE(summaryOf(findings), u"3:0 2:6000 0:1000"_s);
        findings.all = {{.rule = &m_rule, .severity = Severity::Note, .keys = {0}}};
        QCOMPARE(summaryOf(findings), QString());
        QCOMPARE(overallVerdict(findings).text, u"No problems found"_s);
    }

    void withoutSizesSeverityAloneDecides()
    {
        const Findings findings{
            keysOfAThousandBytes(9, {.state = Coverage::State::Finished, .whyNoSizes = u"denied"_s}),
            {fixOf(Kind::RemoveOrphans, {1, 2, 3}), fixOf(Kind::ReleaseLocks, {0}, Severity::Critical)}};
        QCOMPARE(summaryOf(findings), u"1:0 0:0"_s);
    }

    void togetherTheyFreeNoMoreThanTheirKeysTake()
    {
        std::mt19937 random(3);
        Findings findings{keysOfAThousandBytes(12)};
        for (int round = 0; round < 200; ++round) {
            findings.all.clear();
            for (int count = 0; count < 6; ++count) {
                std::set<KeyIndex> keys;
                for (int key = 0; key < 6; ++key)
                    keys.insert(KeyIndex(random() % 12));
                const auto kind = Kind(random() % 5);
                findings.all.push_back(fixOf(kind, {keys.begin(), keys.end()}, Severity(random() % 3)));
            }
            std::set<KeyIndex> keys;
            std::set<Kind> kinds;
            uint64_t freed = 0;
            for (const Priority& priority : prioritiesOf(findings)) {
                const Finding& finding = findings.all[priority.finding];
                keys.insert(finding.keys.begin(), finding.keys.end());
                QVERIFY(kinds.insert(finding.action->kind).second);
                freed += priority.bytesFreed;
            }
            QCOMPARE(freed, keys.size() * 1000);
        }
    }

    void figuresOfARunningCensusAreMarked()
    {
        const auto none = std::make_shared<const Findings>();
        QCOMPARE(keysFigure(*keysOfAThousandBytes(0, {})).value, u"Counting…"_s);
        const Overview overview = overviewOf(keysOfAThousandBytes(100, {.share = 0.25}), none);
        QCOMPARE(keysFigure(*overview.keyspace).value, u"≈ 400"_s);
        QCOMPARE(sessionsFigure(overview).beside, u"so far"_s);
        QCOMPARE(withoutExpiryFigure(overview).value, u"≈ 100%"_s);
        QCOMPARE(memoryFigure(MemoryUse(redis::Info()), {}, overview).value, u"≈ 391 KB"_s);
    }

    void aSubjectQuotesNoSentenceEvenOfAKeyThatWasNeverCounted()
    {
        const KeyspacePtr keyspace = keysOfAThousandBytes(1);
        const Discretion discretion(*keyspace, Masking::personal());
        // A translation can put the name anywhere.
        for (const QString& form : {u"GET on %1"_s, u"对 %1 执行 GET"_s, u"%1"_s}) {
            for (const auto& [name, safe] : {std::pair("faq:where is order {id}", u"faq:[text]"_s),
                                             {"where is it: late", u"[text]"_s},
                                             {"faq:我的订单在哪里", u"faq:[text]"_s},
                                             {"user:{id}", u"user:{id}"_s}}) {
                const Finding finding{.rule = &m_serverRule, .subject = form.arg(toText(name)), .nameInSubject = name};
                QCOMPARE(discretion.subject(finding), form.arg(safe));
            }
        }
        QCOMPARE(discretion.subject({.rule = &m_rule, .subject = u"Model cache v1 (prod)"_s}),
                 u"Model cache v1 (prod)"_s);
    }

    void theCompositionAddsUpAtAnyLength()
    {
        const Overview overview = overviewOf(keysOfAThousandBytes(80, {.state = Coverage::State::Finished}, 5),
                                             std::make_shared<const Findings>());
        for (const auto& [asked, given] : {std::pair(1, 2), {3, 4}, {4, 5}, {40, 5}}) {
            const std::vector<Slice> parts = overview.composition(asked);
            QCOMPARE(parts.size(), given);
            double whole = 0;
            for (const Slice& part : parts)
                whole += overview.shareOf(part);
            QCOMPARE(whole, 1.0);
        }
    }
};

TEST_SUITE(OverviewTest)
#include "overview_test.moc"
