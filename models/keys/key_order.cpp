#include "models/keys/key_order.h"

#include <QtEndian>

#include <future>
#include <numeric>

namespace models {

namespace {

class NameSorter {
public:
    NameSorter(const Keyspace& keyspace, std::stop_token stop) : m_keyspace(keyspace), m_stop(std::move(stop)) {}

    /// The names of `keys` agree in their first `depth` bytes.
    void sort(std::span<KeyIndex> keys, size_t depth, int level)
    {
        constexpr size_t fitsInCache = 16'384;
        constexpr size_t worthAThread = 100'000;
        constexpr int mostLevels = 24;
        if (keys.size() < 2)
            return;
        redis::throwIfStopped(m_stop);
        depth += sharedLength(keys, depth);
        if (keys.size() <= fitsInCache || level == mostLevels)
            return sortByHeads(keys, depth);
        const ByteEnds ends = splitByByte(keys, depth);
        std::atomic<size_t> next = 1;
        const auto sortParts = [&] {
            for (size_t byte = next++; byte < ends.size(); byte = next++)
                sort(keys.subspan(ends[byte - 1], ends[byte] - ends[byte - 1]), depth + 1, level + 1);
        };
        std::future<void> help =
            std::async(keys.size() < worthAThread ? std::launch::deferred : std::launch::async, sortParts);
        sortParts();
        help.get();
    }

private:
    using ByteEnds = std::array<uint32_t, 257>; ///< the first is for names that have ended

    std::string_view rest(KeyIndex key, size_t depth) const { return listedName(m_keyspace.name(key)).substr(depth); }

    size_t sharedLength(std::span<const KeyIndex> keys, size_t depth) const
    {
        std::string_view shared = rest(keys.front(), depth);
        for (size_t i = 1; i < keys.size() && !shared.empty(); ++i) {
            if (const std::string_view name = rest(keys[i], depth); !name.starts_with(shared))
                shared = shared.substr(0, std::ranges::mismatch(shared, name).in1 - shared.begin());
        }
        return shared.size();
    }

    /// Stable, so that each part still walks the names in the order in which they lie in memory.
    ByteEnds splitByByte(std::span<KeyIndex> keys, size_t depth) const
    {
        ByteEnds places{};
        std::vector<uint16_t> bytes(keys.size());
        for (size_t i = 0; i < keys.size(); ++i) {
            const std::string_view name = rest(keys[i], depth);
            ++places[bytes[i] = name.empty() ? 0 : uint8_t(name.front()) + 1];
        }
        std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
        const std::vector<KeyIndex> unsorted(keys.begin(), keys.end());
        for (size_t i = 0; i < keys.size(); ++i)
            keys[places[bytes[i]]++] = unsorted[i];
        return places;
    }

    void sortByHeads(std::span<KeyIndex> keys, size_t depth) const
    {
        using Headed = std::pair<uint64_t, KeyIndex>;
        std::vector<Headed> heads;
        heads.reserve(keys.size());
        for (const KeyIndex key : keys) {
            std::array<char, sizeof(uint64_t)> head{};
            rest(key, depth).copy(head.data(), head.size());
            heads.emplace_back(qFromBigEndian<uint64_t>(head.data()), key);
        }
        std::sort(heads.begin(), heads.end(), [&](const Headed& a, const Headed& b) {
            return a.first != b.first ? a.first < b.first : rest(a.second, depth) < rest(b.second, depth);
        });
        std::ranges::transform(heads, keys.begin(), &Headed::second);
    }

    const Keyspace& m_keyspace;
    std::stop_token m_stop;
};

} // namespace

std::vector<KeyIndex> keysByName(const Keyspace& keyspace, const std::stop_token& stop)
{
    std::vector<KeyIndex> keys(keyspace.keyCount());
    std::iota(keys.begin(), keys.end(), 0);
    NameSorter(keyspace, stop).sort(keys, 0, 0);
    return keys;
}

void sortByFigures(std::span<uint32_t> rows, std::span<const uint32_t> figures)
{
    constexpr size_t halfValues = 1 << 16;
    std::vector<uint32_t> lowPlaces(halfValues);
    std::vector<uint32_t> highPlaces(halfValues);
    for (const uint32_t figure : figures) {
        ++lowPlaces[figure % halfValues];
        ++highPlaces[figure / halfValues];
    }
    for (std::vector<uint32_t>* places : {&lowPlaces, &highPlaces})
        std::exclusive_scan(places->begin(), places->end(), places->begin(), 0U);
    std::vector<uint32_t> byLow(rows.size());
    std::vector<uint16_t> highs(rows.size());
    for (size_t i = 0; i < rows.size(); ++i) {
        const uint32_t place = lowPlaces[figures[i] % halfValues]++;
        byLow[place] = rows[i];
        highs[place] = uint16_t(figures[i] / halfValues);
    }
    for (size_t i = 0; i < rows.size(); ++i)
        rows[highPlaces[highs[i]]++] = byLow[i];
}

} // namespace models
