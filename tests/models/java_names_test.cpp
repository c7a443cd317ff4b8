#include "models/values/names.h"
#include "support/suite.h"

#include <random>

using namespace models;
using namespace std::string_literals;

class JavaNamesTest : public QObject {
    Q_OBJECT

    static std::string plain(const std::string& name)
    {
        std::string scratch;
        return std::string(plainName(name, scratch));
    }

private slots:
    void spellsNamesAsJavaDoes()
    {
        QCOMPARE(javaName("chat:meta:trip-001"), "\xAC\xED\x00\x05t\x00\x12"s + "chat:meta:trip-001");
        QCOMPARE(javaName("😀\0"s), "\xAC\xED\x00\x05t\x00\x08\xED\xA0\xBD\xED\xB8\x80\xC0\x80"s);
        QVERIFY(javaName(std::string(65536, 'x')).starts_with("\xAC\xED\x00\x05|\0\0\0\0\0\x01\0\0x"s));
    }

    void readsBackWhatItWrites()
    {
        const std::vector<std::string> pieces{"a", ":", "\n", "订", "한", "😀", "é", "\0"s, std::string(30000, 'x')};
        std::mt19937 random(1);
        for (int round = 0; round < 300; ++round) {
            std::string text;
            for (size_t count = random() % 12; count > 0; --count)
                text += pieces[random() % pieces.size()];
            QVERIFY(isJavaName(javaName(text)));
            QCOMPARE(plain(javaName(text)), text);
        }
    }

    void leavesOtherNamesAlone()
    {
        for (const std::string& name : {""s, "chat:1"s, "\xAC"s, javaName("ab") + 'c', javaName("ab").substr(0, 8)}) {
            QVERIFY(!isJavaName(name));
            QCOMPARE(plain(name), name);
        }
    }

    void copiesOnlyWhereItMust()
    {
        const std::string name = javaName("订单:7");
        std::string scratch;
        QVERIFY(plainName(name, scratch).data() == name.data() + 7);
    }
};

TEST_SUITE(JavaNamesTest)
#include "java_names_test.moc"
