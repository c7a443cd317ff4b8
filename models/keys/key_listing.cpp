#include "models/keys/key_listing.h"

#include "models/keys/key_order.h"
#include "models/keyspace/segments.h"

#include <set>

namespace models {

namespace {

constexpr int deepestFolder = 32;

/// Up to this many matches of a filter, the tree opens every folder.
constexpr int64_t fewMatches = 100;

/// Exact up to 2 GB, and from there to 64 KB.
uint32_t sizeFigure(uint64_t bytes)
{
    constexpr uint64_t exactUpTo = 1U << 31;
    return uint32_t(bytes < exactUpTo ? bytes : std::min<uint64_t>(exactUpTo + (bytes >> 16), UINT32_MAX));
}

using TermCounts = std::array<std::pair<redis::Term, int64_t>, 256>;

KeyCatalog::Tally tallyOf(const TermCounts& counts)
{
    KeyCatalog::Tally tally;
    std::ranges::copy_if(counts, std::back_inserter(tally), [](const auto& count) { return count.first.isKnown(); });
    std::ranges::sort(tally, {}, [](const auto& count) { return count.first.name(); });
    return tally;
}

} // namespace

KeyCatalog::KeyCatalog(KeyspacePtr snapshot, const std::stop_token& stop)
    : keyspace(std::move(snapshot)), byName(keysByName(*keyspace, stop))
{
    TermCounts typeCounts{};
    TermCounts encodingCounts{};
    const auto count = [](TermCounts& counts, redis::Term term) {
        counts[term.code()] = {term, counts[term.code()].second + 1};
    };
    for (KeyIndex key = 0; key < keyspace->keyCount(); ++key) {
        count(typeCounts, keyspace->facts(key).type);
        count(encodingCounts, keyspace->facts(key).encoding);
    }
    types = tallyOf(typeCounts);
    encodings = tallyOf(encodingCounts);
}

std::optional<KeyIndex> KeyCatalog::find(std::string_view name) const
{
    const auto listed = [this](KeyIndex key) { return listedName(keyspace->name(key)); };
    for (auto key = std::ranges::lower_bound(byName, listedName(name), {}, listed);
         key != byName.end() && listed(*key) == listedName(name); ++key) {
        if (keyspace->name(*key) == name)
            return *key;
    }
    return std::nullopt;
}

KeyListing::KeyListing(std::shared_ptr<const KeyCatalog> catalog, const KeyQuery& query, const std::stop_token& stop)
    : m_catalog(std::move(catalog))
{
    if (query.filter == KeyFilter()) {
        m_keys = m_catalog->byName;
        m_totals = keyspace().seen();
    } else {
        const std::vector<bool> matches = matchingKeys(keyspace(), query.filter, stop);
        for (KeyIndex key = 0; key < keyspace().keyCount(); ++key) {
            if (matches[key])
                m_totals.add(keyspace().facts(key));
        }
        m_keys.reserve(m_totals.keys);
        std::ranges::copy_if(m_catalog->byName, std::back_inserter(m_keys), [&](KeyIndex key) { return matches[key]; });
    }
    if (query.separator.empty()) {
        m_rows.swap(m_keys);
        sort(m_rows, query);
    } else {
        addChildren({.count = uint32_t(m_keys.size())}, 0, query, stop);
    }
}

std::string_view KeyListing::nameOf(KeyIndex key) const
{
    return listedName(keyspace().name(key));
}

const redis::KeyFacts& KeyListing::factsOf(uint32_t row) const
{
    return row & folderBit ? m_folders[row - folderBit].facts : keyspace().facts(row);
}

void KeyListing::addChildren(const Folder& parent, int depth, const KeyQuery& query, const std::stop_token& stop)
{
    redis::throwIfStopped(stop);
    std::vector<uint32_t> children = childrenOf(parent, depth < deepestFolder ? query.separator : std::string());
    sort(children, query);
    if (query.column == KeyColumn::Name)
        std::stable_partition(children.begin(), children.end(), [](uint32_t row) { return (row & folderBit) != 0; });
    const bool opensByItself = children.size() == 1 || (m_totals.keys <= fewMatches && query.filter != KeyFilter());
    for (const uint32_t child : children) {
        m_rows.push_back(child);
        if (!(child & folderBit))
            continue;
        const Folder folder = m_folders[child - folderBit];
        const auto chosen = query.folders.find(std::string(prefixOf(folder)));
        if (chosen == query.folders.end() ? opensByItself : chosen->second) {
            const size_t open = m_open.size();
            m_open.push_back({.row = rowCount() - 1, .depth = depth + 1});
            addChildren(folder, depth + 1, query, stop);
            m_open[open].end = rowCount();
        }
    }
}

std::vector<uint32_t> KeyListing::childrenOf(const Folder& parent, std::string_view separator)
{
    const auto rest = [&](KeyIndex key) { return nameOf(key).substr(parent.prefixSize); };
    std::vector<uint32_t> children;
    const auto end = m_keys.begin() + parent.first + parent.count;
    for (auto first = m_keys.begin() + parent.first; first != end;) {
        const size_t length = endOfSegment(rest(*first), separator);
        auto last = first + 1;
        if (length != std::string_view::npos) {
            const std::string_view segment = rest(*first).substr(0, length);
            const auto startsAlike = [&](KeyIndex key) { return rest(key).starts_with(segment); };
            // Most folders are small, so the search widens from their start.
            ptrdiff_t step = 1;
            for (; step < end - first && startsAlike(first[step]); step *= 2)
                last = first + step + 1;
            last = std::partition_point(last, first + std::min(step, end - first), startsAlike);
            // Only a bracket can make two names that start alike split differently.
            if (last - first > 1 && segment.find_first_of("[{") != std::string_view::npos)
                last = std::stable_partition(
                    first, last, [&](KeyIndex key) { return endOfSegment(rest(key), separator) == length; });
        }
        if (last - first == 1) {
            children.push_back(*first);
        } else {
            children.push_back(folderBit + uint32_t(m_folders.size()));
            m_folders.push_back(summarised({.first = uint32_t(first - m_keys.begin()),
                                            .count = uint32_t(last - first),
                                            .prefixSize = uint32_t(parent.prefixSize + length)}));
        }
        first = last;
    }
    return children;
}

KeyListing::Folder KeyListing::summarised(Folder folder) const
{
    redis::KeyFacts& sum = folder.facts = keyspace().facts(m_keys[folder.first]);
    sum.bytes = 0;
    sum.length = 0;
    for (const KeyIndex key : std::span(m_keys).subspan(folder.first, folder.count)) {
        const redis::KeyFacts& facts = keyspace().facts(key);
        sum.bytes += facts.bytes;
        sum.length += std::min(facts.length, UINT32_MAX - sum.length);
        sum.deadline = std::max(sum.deadline, facts.deadline);
        sum.type = sum.type == facts.type ? sum.type : redis::Term();
        sum.encoding = sum.encoding == facts.encoding ? sum.encoding : redis::Term();
        sum.sizing = sum.sizing == facts.sizing ? sum.sizing : redis::Sizing::Estimated;
        folder.withoutExpiry += uint32_t(facts.lacksExpiry());
    }
    return folder;
}

void KeyListing::sort(std::span<uint32_t> rows, const KeyQuery& query) const
{
    const auto sortBy = [&](auto figureOf) {
        const uint32_t flip = query.isDescending ? UINT32_MAX : 0;
        std::vector<uint32_t> figures(rows.size());
        std::ranges::transform(rows, figures.begin(),
                               [&](uint32_t row) { return uint32_t(figureOf(factsOf(row))) ^ flip; });
        sortByFigures(rows, figures);
    };
    std::array<uint8_t, 256> ranks{};
    uint8_t rank = 0;
    for (const auto& count : query.column == KeyColumn::Type ? m_catalog->types : m_catalog->encodings)
        ranks[count.first.code()] = ++rank;
    switch (query.column) {
    case KeyColumn::Name:
        if (query.isDescending)
            std::ranges::reverse(rows);
        return;
    case KeyColumn::Type:
        return sortBy([&](const redis::KeyFacts& facts) { return ranks[facts.type.code()]; });
    case KeyColumn::Encoding:
        return sortBy([&](const redis::KeyFacts& facts) { return ranks[facts.encoding.code()]; });
    case KeyColumn::Size:
        // A length is read only in place of a size.
        return sortBy([](const redis::KeyFacts& facts) { return sizeFigure(facts.bytes + facts.length); });
    case KeyColumn::Expiry:
        // Seconds from the census fit in a figure.
        return sortBy([start = keyspace().coverage().started](const redis::KeyFacts& facts) {
            return std::clamp<int64_t>((facts.deadline - start) / 1000, 0, UINT32_MAX);
        });
    }
}

const KeyListing::OpenFolder* KeyListing::openFolderAround(int number) const
{
    const auto found = std::find_if(m_open.rbegin(), m_open.rend(),
                                    [&](const OpenFolder& open) { return open.row < number && number < open.end; });
    return found == m_open.rend() ? nullptr : &*found;
}

std::optional<int> KeyListing::parentOf(int number) const
{
    const OpenFolder* around = openFolderAround(number);
    return around ? std::optional(around->row) : std::nullopt;
}

KeyListing::Row KeyListing::row(int number) const
{
    const uint32_t id = m_rows[number];
    Row found{.facts = factsOf(id), .isFolder = (id & folderBit) != 0};
    if (found.isFolder) {
        const Folder& folder = m_folders[id - folderBit];
        found.name = found.label = prefixOf(folder);
        found.isOpen = std::ranges::binary_search(m_open, number, {}, &OpenFolder::row);
        found.keys = folder.count;
        found.withoutExpiry = folder.withoutExpiry;
    } else {
        found.name = keyspace().name(id);
        found.label = nameOf(id);
    }
    if (const OpenFolder* around = openFolderAround(number)) {
        found.depth = around->depth;
        if (const size_t said = m_folders[m_rows[around->row] - folderBit].prefixSize; said < found.label.size())
            found.label.remove_prefix(said);
    }
    return found;
}

ListedPlace KeyListing::place(int number) const
{
    const Row found = row(number);
    return {std::string(found.name), found.isFolder};
}

std::vector<int> KeyListing::rowsOf(std::span<const ListedPlace> places) const
{
    std::vector<bool> keys(keyspace().keyCount());
    std::set<std::string_view> folders;
    for (const ListedPlace& wanted : places) {
        if (wanted.isFolder)
            folders.insert(wanted.name);
        else if (const std::optional<KeyIndex> key = m_catalog->find(wanted.name))
            keys[*key] = true;
    }
    std::vector<int> found;
    for (size_t number = 0; number < m_rows.size() && found.size() < places.size(); ++number) {
        const uint32_t id = m_rows[number];
        if (id & folderBit ? !folders.empty() && folders.contains(prefixOf(m_folders[id - folderBit])) : keys[id])
            found.push_back(int(number));
    }
    return found;
}

std::vector<KeyIndex> KeyListing::keysOf(std::span<const RowRange> ranges) const
{
    std::vector<KeyIndex> keys;
    std::vector<bool> isTaken(keyspace().keyCount());
    const auto take = [&](KeyIndex key) {
        if (!isTaken[key])
            keys.push_back(key);
        isTaken[key] = true;
    };
    for (const RowRange& range : ranges) {
        for (const uint32_t id : std::span(m_rows).subspan(range.first, range.last - range.first + 1)) {
            if (const Folder* folder = id & folderBit ? &m_folders[id - folderBit] : nullptr)
                std::ranges::for_each(std::span(m_keys).subspan(folder->first, folder->count), take);
            else
                take(id);
        }
    }
    return keys;
}

bool KeyListing::hasFolder(std::span<const RowRange> ranges) const
{
    return !m_folders.empty() && std::ranges::any_of(ranges, [this](const RowRange& range) {
        return std::any_of(m_rows.begin() + range.first, m_rows.begin() + range.last + 1,
                           [](uint32_t id) { return (id & folderBit) != 0; });
    });
}

std::vector<std::string> foldersAround(std::string_view key, std::string_view separator)
{
    const std::string_view name = listedName(key);
    std::vector<std::string> folders;
    for (size_t at = 0; std::ssize(folders) < deepestFolder;) {
        const size_t length = endOfSegment(name.substr(at), separator);
        if (length == std::string_view::npos)
            break;
        folders.emplace_back(name.substr(0, at += length));
    }
    return folders;
}

} // namespace models
