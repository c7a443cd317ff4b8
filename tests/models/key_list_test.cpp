#include "models/keys/key_export.h"
#include "models/keys/key_listing.h"
#include "models/keys/key_order.h"
#include "models/keyspace/segments.h"
#include "models/values/json.h"
#include "redis/scan.h"
#include "support/suite.h"
#include "support/test_server.h"

#include <QTemporaryDir>

#include <random>
#include <set>

using namespace models;

class KeyListTest : public QObject {
    Q_OBJECT

    using Named = std::vector<std::pair<std::string, redis::KeyFacts>>;

    static redis::KeyFacts sized(uint64_t bytes, redis::Term type = redis::types::string,
                                 redis::Instant deadline = redis::never)
    {
        return {bytes, deadline, type, redis::Term("raw"), redis::Sizing::Exact};
    }

    static std::shared_ptr<const KeyCatalog> catalogOf(const Named& keys)
    {
        KeyspaceBuilder builder(Layouts::builtIn());
        for (const auto& key : keys)
            builder.add(key.first, key.second);
        return std::make_shared<const KeyCatalog>(
            builder.snapshot({.state = Coverage::State::Finished, .share = 1, .started = redis::now()}));
    }

    static std::shared_ptr<const KeyCatalog> catalogOfNames(const std::vector<std::string>& names)
    {
        Named keys;
        for (const std::string& name : names)
            keys.emplace_back(name, sized(10));
        return catalogOf(keys);
    }

    static QString labelsOf(const KeyListing& listing)
    {
        QStringList labels;
        for (int row = 0; row < listing.rowCount(); ++row)
            labels += QString(listing.row(row).depth, u'>') + escaped(listing.row(row).label);
        return labels.join(u' ');
    }

    static std::string randomText(std::mt19937& random, std::string_view letters, size_t longest)
    {
        std::string text(random() % (longest + 1), ' ');
        std::ranges::generate(text, [&] { return letters[random() % letters.size()]; });
        return text;
    }

private slots:
    void globsMatchWhatTheServerDoes()
    {
        std::mt19937 random(1);
        tests::TestServer server;
        std::set<std::string> names;
        redis::Pipeline writes;
        while (names.size() < 200)
            writes.add("SET", *names.insert('a' + randomText(random, "abc*[]\\-", 4)).first, 1);
        server.run(writes);
        for (int round = 0; round < 400; ++round) {
            const std::string glob = "a*"[round % 2] + randomText(random, "abc**?[]^\\-", 6);
            std::set<std::string> theirs;
            redis::Scan(glob).names(server.admin(),
                                    [&](std::span<std::string> page) { theirs.insert(page.begin(), page.end()); });
            for (const std::string& name : names)
                QVERIFY2(matchesGlob(glob, name) == theirs.contains(name), qPrintable(toText(glob + " on " + name)));
        }
    }

    void sortsAsAComparisonWould()
    {
        std::mt19937 random(2);
        Named keys;
        for (int i = 0; i < 36'000; ++i)
            keys.emplace_back((i % 10 ? "agent:session:" : "") + randomText(random, {"ab\0\xff", 4}, 14),
                              sized(random() >> (1 + random() % 31)));
        const auto catalog = catalogOf(keys);
        const Keyspace& keyspace = *catalog->keyspace;
        QVERIFY(keyspace.keyCount() > 16'384);
        QCOMPARE(std::set(catalog->byName.begin(), catalog->byName.end()).size(), keyspace.keyCount());
        QVERIFY(std::ranges::is_sorted(catalog->byName, {}, [&](KeyIndex key) { return keyspace.name(key); }));

        const KeyListing bySize(catalog, {.column = KeyColumn::Size, .isDescending = true});
        const RowRange all{0, bySize.rowCount() - 1};
        std::vector<KeyIndex> expected = catalog->byName;
        std::ranges::stable_sort(expected, std::greater(), [&](KeyIndex key) { return keyspace.facts(key).bytes; });
        QVERIFY(bySize.keysOf({&all, 1}) == expected);
    }

    void everyKeyIsInTheTreeOnceAndInItsOwnFolders()
    {
        std::mt19937 random(3);
        for (const std::string separator : {":", "::", "_"}) {
            std::vector<std::string> names{"",           "a",           "a:b",      ":a",       "main::sub",
                                           "u:\x92\xB5", "line\nbreak", "[THEME:a", "[THEME:b]"};
            for (int i = 0; i < 500; ++i)
                names.push_back(randomText(random, "ab::_[]{}", 7));
            const auto catalog = catalogOfNames(names);
            KeyQuery query{.separator = separator};
            for (const std::string& name : names) {
                for (const std::string& folder : foldersAround(name, separator))
                    query.folders[folder] = true;
            }
            const KeyListing tree(catalog, query);
            std::multiset<std::string> listed;
            for (int row = 0; row < tree.rowCount(); ++row) {
                const ListedPlace place = tree.place(row);
                QCOMPARE(tree.rowsOf({&place, 1}), std::vector{row});
                const RowRange alone{row, row};
                if (!place.isFolder)
                    listed.insert(place.name);
                else
                    QCOMPARE(tree.keysOf({&alone, 1}).size(),
                             keysIn(tree.keyspace(), {Scope::Kind::Prefix, place.name, separator}).size());
            }
            const std::set distinct(names.begin(), names.end());
            QVERIFY(std::ranges::equal(listed, distinct));
        }
    }

    void bracketsAndJavaDoNotShatterTheTree()
    {
        const auto catalog = catalogOfNames(
            {R"(c["x",{"id":"a:b"}])", R"(c["x",{"id":"a:c"}])", "u[12]:a", "u[12]:b", "u1:a", javaName("u1:b")});
        QCOMPARE(labelsOf(KeyListing(catalog, {.separator = ":", .folders = {{"u1:", true}}})),
                 uR"(u1: >a >b u[12]: c["x",{"id":"a:b"}] c["x",{"id":"a:c"}])");
        QVERIFY(catalog->find(javaName("u1:b")) && !catalog->find("u1:b"));
    }

    void filtersByEveryFact()
    {
        const redis::Instant soon = redis::now() + 30'000;
        const auto catalog = catalogOf({{"Cart:1", sized(100, redis::types::hash, soon)},
                                        {"cart:2", sized(5000, redis::types::hash, soon + 86'400'000)},
                                        {"u[12]", sized(50)},
                                        {"u1", {.type = redis::types::list, .encoding = redis::Term("quicklist")}},
                                        {"denied", {}}});
        const auto listed = [&](const KeyFilter& filter) { return labelsOf(KeyListing(catalog, {.filter = filter})); };
        QCOMPARE(listed({.text = u"CART"_s}), u"Cart:1 cart:2");
        QCOMPARE(listed({.text = u"cart*"_s}), u"cart:2");
        QCOMPARE(listed({.text = u"u[12]"_s}), u"u[12]");
        QCOMPARE(listed({.text = u"u[12]*"_s}), u"u1");
        QCOMPARE(listed({.type = redis::types::list}), u"u1");
        QCOMPARE(listed({.encoding = redis::Term("quicklist")}), u"u1");
        QCOMPARE(listed({.mostBytes = 100}), u"Cart:1 u[12]");
        QCOMPARE(listed({.expiry = KeyFilter::Expiry::Never}), u"u1 u[12]");
        QCOMPARE(listed({.expiry = KeyFilter::Expiry::Expires, .mostLeft = 1h}), u"Cart:1");
        QCOMPARE(listed({.leastBytes = 60, .expiry = KeyFilter::Expiry::Expires, .leastLeft = 1h}), u"cart:2");
        QCOMPARE(listed({.scope = {Scope::Kind::Prefix, "cart:", ":"}}), u"cart:2");
        QCOMPARE(labelsOf(KeyListing(catalog, {.column = KeyColumn::Expiry})), u"Cart:1 cart:2 denied u1 u[12]");
        QCOMPARE(labelsOf(KeyListing(catalog, {.column = KeyColumn::Type})), u"denied Cart:1 cart:2 u1 u[12]");
    }

    void aFolderStandsOnlyForWhatPassesTheFilter()
    {
        const auto catalog =
            catalogOf({{"a:1", sized(1)}, {"a:2", sized(2)}, {"a:3", sized(4, redis::types::hash)}, {"b", sized(8)}});
        const KeyListing tree(catalog, {.filter = {.type = redis::types::string}, .separator = ":"});
        QCOMPARE(labelsOf(tree), u"a: >1 >2 b");
        QCOMPARE(tree.row(0).facts.bytes, 3U);
        const RowRange folderAndItsFirst{0, 1};
        QCOMPARE(tree.keysOf({&folderAndItsFirst, 1}), std::vector<KeyIndex>({0, 1}));
    }

    void exportsStayTextAndMasked()
    {
        const auto catalog = catalogOf({{"=cmd|' /C calc'!A0", sized(7)},
                                        {"00123", sized(8, redis::types::string, 1'800'000'000'000)},
                                        {"a,\"b\"\n\xFF", {.type = redis::types::hash}},
                                        {"user:ann@example.com", sized(9)}});
        const QTemporaryDir folder;
        const auto exported = [&](KeyExportFormat format) {
            QFile file(folder.filePath(u"keys"_s));
            exportKeys(file.fileName(), format, *catalog->keyspace, catalog->byName, Masking::personal());
            return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "";
        };
        const QString csv = toText(exported(KeyExportFormat::Csv));
        VERIFY_CONTAINS(csv, u"\n\"'00123\",\"string\",\"raw\",8,false,2027-01-15T08:00:00Z,");
        VERIFY_CONTAINS(csv, u"\n\"'=cmd|");
        VERIFY_CONTAINS(csv, u"\n\"a,\"\"b\"\"\\n\\xFF\",\"hash\",,,,never,");
        QVERIFY(!csv.contains(u"ann@"));

        const Value json = *parseJson(exported(KeyExportFormat::Json));
        QCOMPARE(json["keys"].items().size(), 4U);
        QVERIFY(json["complete"].isTrue() && json["keys"].items()[2]["bytes"].isNull());
        QCOMPARE(json["keys"].items()[3]["key"].scalar(), "user:[e-mail]");
        VERIFY_CONTAINS(tests::failureOf([&] {
                            exportKeys(folder.filePath(u"no/such"_s), KeyExportFormat::Csv, *catalog->keyspace, {}, {});
                        })->message,
                        u"cannot be written");
    }
};

TEST_SUITE(KeyListTest)
#include "key_list_test.moc"
