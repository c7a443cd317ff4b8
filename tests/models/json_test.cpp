#include "models/values/decode.h"
#include "models/values/json.h"
#include "support/suite.h"

#include <random>

using namespace models;

class JsonTest : public QObject {
    Q_OBJECT

    static Value randomValue(std::mt19937& random, int depth)
    {
        const std::vector<Value> leaves{{},
                                        Value::boolean(true),
                                        Value::number("1.50"),
                                        Value::number("123456789012345678901234567890"),
                                        Value::integer(-7),
                                        Value::text("\"\\\n你😀"),
                                        Value::text({'\0'})};
        if (depth == 0 || random() % 3 == 0)
            return leaves[random() % leaves.size()];
        Value container = random() % 2 == 0 ? Value::array() : Value::object();
        for (size_t count = random() % 4; count > 0; --count) {
            if (container.isArray())
                container.append(randomValue(random, depth - 1));
            else
                container.add(std::to_string(random() % 9), randomValue(random, depth - 1));
        }
        return container;
    }

private slots:
    void keepsOrderAndDigits()
    {
        QCOMPARE(displayText(decode(R"({"b":"\u4f60","a":248480010225057793,"c":1.50})").value),
                 uR"({"b":"你","a":248480010225057793,"c":1.50})");
    }

    void readsBackWhatItWrites()
    {
        std::mt19937 random(1);
        for (int round = 0; round < 500; ++round) {
            const Value value = randomValue(random, 4);
            QVERIFY(*parseJson(toJson(value)) == value);
            QVERIFY(*parseJson(toJson(value, JsonStyle::Indented)) == value);
        }
    }

    void namesTheBrokenLine() { VERIFY_CONTAINS(parseJson("{\n\"a\": 1,\n\"b\" 2\n}").failure().message, u"Line 3"); }

    void refusesDeepNesting() { VERIFY_CONTAINS(parseJson(std::string(1'000'000, '[')).failure().message, u"128"); }

    void showsWhatItCannotReadRaw()
    {
        QCOMPARE(displayText(decode("{broken").value), u"{broken");
        QCOMPARE(displayText(decode("\xff\x01").value), uR"(\xFF\x01)");
    }
};

TEST_SUITE(JsonTest)
#include "json_test.moc"
