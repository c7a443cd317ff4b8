#pragma once

#include "models/keys/key_filter.h"

namespace models {

/// What every listing of one snapshot shares.
struct KeyCatalog {
    using Tally = std::vector<std::pair<redis::Term, int64_t>>; ///< by name

    explicit KeyCatalog(KeyspacePtr snapshot, const std::stop_token& stop = {});

    std::optional<KeyIndex> find(std::string_view name) const;

    KeyspacePtr keyspace;
    std::vector<KeyIndex> byName;
    Tally types;
    Tally encodings;
};

enum class KeyColumn : uint8_t { Name, Type, Encoding, Size, Expiry };

struct KeyQuery {
    KeyFilter filter;
    KeyColumn column = KeyColumn::Name;
    bool isDescending = false;
    std::string separator;               ///< empty for a flat list
    std::map<std::string, bool> folders; ///< those that the user has opened or closed

    bool operator==(const KeyQuery&) const = default;
};

/// A row, named so that it means the same in every listing.
struct ListedPlace {
    std::string name;
    bool isFolder = false;

    auto operator<=>(const ListedPlace&) const = default;
};

/// Rows from `first` to `last`, both included.
struct RowRange {
    int first = 0;
    int last = 0;
};

/// The rows that a query gives, at four bytes each. A tree is a list too, of what its open folders show. Immutable.
class KeyListing {
public:
    struct Row {
        std::string_view name;  ///< a key's whole name, or a folder's prefix
        std::string_view label; ///< what its folders do not already say
        redis::KeyFacts facts;  ///< of a folder: the sum of sizes, the last deadline, and what all its keys share
        int depth = 0;
        bool isFolder = false;
        bool isOpen = false;
        uint32_t keys = 1;
        uint32_t withoutExpiry = 0;
    };

    KeyListing(std::shared_ptr<const KeyCatalog> catalog, const KeyQuery& query, const std::stop_token& stop = {});

    const std::shared_ptr<const KeyCatalog>& catalog() const { return m_catalog; }
    const Keyspace& keyspace() const { return *m_catalog->keyspace; }

    /// Of all the keys that pass the filter, in closed folders too.
    const Totals& totals() const { return m_totals; }

    int rowCount() const { return int(m_rows.size()); }
    Row row(int number) const;
    ListedPlace place(int number) const;
    std::optional<int> parentOf(int number) const;

    /// The rows of those places that are showing.
    std::vector<int> rowsOf(std::span<const ListedPlace> places) const;

    /// The keys of these rows, each once. A folder stands for those of its keys that pass the filter.
    std::vector<KeyIndex> keysOf(std::span<const RowRange> ranges) const;
    bool hasFolder(std::span<const RowRange> ranges) const;

private:
    static constexpr uint32_t folderBit = 1U << 31;

    struct Folder {
        redis::KeyFacts facts;
        uint32_t first = 0; ///< in `m_keys`
        uint32_t count = 0;
        uint32_t prefixSize = 0;
        uint32_t withoutExpiry = 0;
    };
    struct OpenFolder {
        int row = 0;
        int end = 0;
        int depth = 0; ///< of its children
    };

    std::string_view nameOf(KeyIndex key) const;
    const redis::KeyFacts& factsOf(uint32_t row) const;
    std::string_view prefixOf(const Folder& folder) const
    {
        return nameOf(m_keys[folder.first]).substr(0, folder.prefixSize);
    }
    const OpenFolder* openFolderAround(int number) const;
    void addChildren(const Folder& parent, int depth, const KeyQuery& query, const std::stop_token& stop);
    std::vector<uint32_t> childrenOf(const Folder& parent, std::string_view separator);
    Folder summarised(Folder folder) const;
    void sort(std::span<uint32_t> rows, const KeyQuery& query) const;

    std::shared_ptr<const KeyCatalog> m_catalog;
    Totals m_totals;
    std::vector<uint32_t> m_rows; // a key's index, or `folderBit` and a folder's
    std::vector<KeyIndex> m_keys; // of a tree, with each folder's side by side
    std::vector<Folder> m_folders;
    std::vector<OpenFolder> m_open; // by row
};

/// The prefixes of the folders around a key, outermost first.
std::vector<std::string> foldersAround(std::string_view key, std::string_view separator);

} // namespace models
