#include "models/health/command_words.h"
#include "models/health/plots.h"
#include "support/application.h"
#include "support/suite.h"
#include "support/test_server.h"

#include <QRandomGenerator>

using namespace models;
using namespace tests;

class HealthHistoryTest : public QObject {
    Q_OBJECT

    template <class Bytes>
    static HealthHistory memoryHistory(int samples, Bytes usedAt)
    {
        HealthHistory history;
        for (int i = 0; i < samples; ++i) {
            HealthSample sample{.at = 1'800'000'000'000 + i * INT64_C(2000), .spanMs = 2000};
            sample[Measure::UsedBytes] = usedAt(i);
            sample[Measure::LimitBytes] = 1e9;
            sample[Measure::Evictions] = 3;
            sample[Measure::RoundTrip] = i == 1000 ? 900 : 1;
            history.add(sample);
        }
        return history;
    }

private slots:
    void aWeekOfSamplesStaysBoundedAndEven()
    {
        constexpr int week = 7 * 43'200;
        const HealthHistory history = memoryHistory(week, [](int) { return 5e8; });
        const std::vector<HealthSample>& samples = history.samples();
        QVERIFY(samples.size() <= HealthHistory::mostFresh + HealthHistory::mostThinned);
        QVERIFY(std::ranges::is_sorted(samples, {}, &HealthSample::at));
        QVERIFY(std::ranges::max(samples, {}, &HealthSample::spanMs).spanMs < INT64_C(2000) * week / 150);
        QCOMPARE(history.total(Measure::Evictions, 1000h), 6.0 * week);
        QCOMPARE(history.last(5min).size(), 150U);
        QCOMPARE(*samples.front()[Measure::RoundTrip], 900.0);
    }

    void onlyASteadyClimbIsForecast()
    {
        const auto left = memoryHistory(101, [](int i) { return 3e8 + i * 1e6; }).timeToLimit();
        QVERIFY(left && std::chrono::abs(*left - 1200s) < 1s);
        QVERIFY(!memoryHistory(100, [](int) { return 3e8; }).timeToLimit());
        QVERIFY(!memoryHistory(100, [](int i) { return 3e8 - i * 1e6; }).timeToLimit());
        QVERIFY(!memoryHistory(100, [](int i) { return 3e8 + i % 10 * 1e6; }).timeToLimit());
        QVERIFY(!memoryHistory(100, [](int i) { return i < 70 ? 3e8 : 4e8; }).timeToLimit());
        QVERIFY(!memoryHistory(5, [](int i) { return 3e8 + i * 1e6; }).timeToLimit());
    }

    void ratesAreUnknownAcrossAResetOrARestart()
    {
        TestServer server;
        const redis::Info first(server("INFO"));
        server.run(readsWith());
        const redis::Info second(server("INFO"));
        QCOMPARE(sampleBetween(first, second, 2s, true)[Measure::Misses], 20.0);
        QVERIFY(!sampleBetween(first, second, 2s, false)[Measure::Misses]);

        server("CONFIG", "RESETSTAT");
        const HealthSample reset = sampleBetween(second, redis::Info(server("INFO")), 2s, true);
        QVERIFY(reset[Measure::UsedBytes] && !reset[Measure::Commands] && !reset[Measure::Evictions]);
        TestServer other;
        other.run(readsWith("more", 500));
        QVERIFY(!sampleBetween(second, redis::Info(other("INFO")), 2s, true)[Measure::Commands]);
    }

    void theHitRateIsOfOtherClientsAlone()
    {
        TestServer server;
        server.run(products());
        redis::Connection inspector(server.endpoint());
        const Traffic traffic(server.endpoint(), readsWith("absent", 10));
        HitRate rate;
        QTRY_VERIFY((rate = measureHitRate(inspector, 200ms)).hits > 200);
        QVERIFY(std::abs(*rate.share() - 0.8) < 0.05);

        const std::jthread reader([&](const std::stop_token& stop) {
            for (redis::Connection own(server.endpoint()); !stop.stop_requested(); std::this_thread::sleep_for(1ms))
                own.call("TYPE", "absent");
        });
        QTRY_VERIFY(server.calls("type") > 0);
        QVERIFY(!measureHitRate(inspector, 300ms).share());
    }

    void onlyKeysAreTakenFromCommands()
    {
        using KeyNames = std::vector<std::string>;
        QCOMPARE(commandKeys({"set", "a", "secret"}), KeyNames{"a"});
        QCOMPARE(commandKeys({"MSET", "a", "secret", "b", "secret"}), (KeyNames{"a", "b"}));
        QCOMPARE(commandKeys({"eval", "secret", "1", "a", "secret"}), KeyNames{"a"});
        QCOMPARE(commandKeys({"xreadgroup", "group", "streams", "c", "streams", "a", "b", ">", ">"}),
                 (KeyNames{"a", "b"}));
        for (const redis::Command& words : std::vector<redis::Command>{{},
                                                                       {"get"},
                                                                       {"", "secret"},
                                                                       {"auth", "secret"},
                                                                       {"eval", "secret", "0", "secret"},
                                                                       {"echo", "secret"},
                                                                       {"eval", "x", "-1", "secret"},
                                                                       {"config", "set", "requirepass", "secret"},
                                                                       {"new.command", "secret"}}) {
            QVERIFY(commandKeys(words).empty());
            QVERIFY(!toText(commandName(words)).contains(u"secret"_s, Qt::CaseInsensitive));
        }
    }

    void anyKeyIsReadBackFromMonitor()
    {
        TestServer server;
        redis::Connection monitor(server.endpoint());
        server("SELECT", 3);
        monitor.call("MONITOR").checked();
        QRandomGenerator random(7);
        for (int round = 0; round < 200; ++round) {
            std::string key;
            for (int length = random.bounded(12); length > 0; --length)
                key += random.bounded(2) == 0 ? char(random.bounded(256)) : "\"\\] [x\n"[random.bounded(7)];
            server("SET", key, "\" \"");
            const std::string line = monitor.listen(10s).value().string;
            const MonitoredCommand command = parseMonitorLine(line).value();
            QCOMPARE(command.database, 3);
            QCOMPARE(command.words, (redis::Command{"SET", key, "\" \""}));
            QVERIFY(!parseMonitorLine(std::string_view(line).substr(0, line.size() - 1)));
        }
    }

    void ticksAreRoundForAnySpan()
    {
        QStringList labels;
        for (const AxisTick& tick : valueTicks(171 << 20, ChartUnit::Bytes))
            labels += tick.label;
        QCOMPARE(labels.join(u'|'), u"0 B|100 MB|200 MB"_s);
        for (int64_t span = 60'000; span < INT64_C(3) * 365 * 86'400'000; span = span * 3 / 2) {
            const std::vector<AxisTick> ticks = timeTicks(1'800'000'123'000, 1'800'000'123'000 + span, 6);
            QVERIFY2(!ticks.empty() && ticks.size() <= 7, qPrintable(QString::number(span)));
            QVERIFY(std::ranges::adjacent_find(ticks, {}, &AxisTick::label) == ticks.end());
        }
    }
};

TEST_SUITE(HealthHistoryTest)
#include "health_history_test.moc"
