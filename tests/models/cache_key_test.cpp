#include "models/caches/cache_key.h"
#include "models/values/json.h"
#include "support/suite.h"

using namespace models;

class CacheKeyTest : public QObject {
    Q_OBJECT

    static std::string dumped(std::string_view json) { return pythonJson(*parseJson(json)); }

private slots:
    // The digests are from CPython 3.11.
    void equalsPythonsKey()
    {
        QCOMPARE(cacheKey("Where is my parcel?", "small", Value::object()),
                 "agent:llm:v1:3a8dc117a13c38bd5760ee25f6b517d3050786ea897092a08525b89ed055ee89");
        QCOMPARE(cacheKey("包裹 📦\n", "small", *parseJson(R"({"t":0.70,"stop":["é"],"n":1})")),
                 "agent:llm:v1:4a86635175ba8ba3389073beda749f8ec70d6f72762d1d0f4e4d3ef4cceb9479");
    }

    void takesAPrefixAndAVersion()
    {
        const std::string digest = cacheKey("p", "m", Value::object(), {"", ""});
        QCOMPARE(digest.size(), 64);
        QCOMPARE(cacheKey("p", "m", Value::object(), {"prod:agent:llm:", "v2"}), "prod:agent:llm:v2:" + digest);
        QCOMPARE(cacheKey("p", "m", Value::object(), {"agent:llm", ""}), "agent:llm:" + digest);
    }

    void writesNumbersAsPythonDoes()
    {
        QCOMPARE(dumped("[1,1.0,1.50,1E2,-0,-0.0,0.0001,0.00001,1e15,1e16,1.5e-7,5e-324,-1e-400,36893488147419103232]"),
                 "[1, 1.0, 1.5, 100.0, 0, -0.0, 0.0001, 1e-05, 1000000000000000.0, 1e+16, 1.5e-07, 5e-324, -0.0, "
                 "36893488147419103232]");
    }

    void escapesAsPythonDoes()
    {
        QCOMPARE(dumped(R"(["/<&\u007F\u0001\b\t","é😀"])"), R"(["/<&\u007f\u0001\b\t", "\u00e9\ud83d\ude00"])");
    }

    void sortsByCodePointAndKeepsTheLastOfAName()
    {
        QCOMPARE(dumped(R"({"😀":{},"～":[],"a":1,"a":{"z":null,"B":true}})"),
                 R"({"a": {"B": true, "z": null}, "\uff5e": [], "\ud83d\ude00": {}})");
    }
};

TEST_SUITE(CacheKeyTest)
#include "cache_key_test.moc"
