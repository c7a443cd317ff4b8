#include "models/keys/key_list_model.h"

#include "models/common/format.h"
#include "models/keys/key_details.h"
#include "models/values/names.h"

namespace models {

namespace {

QString folderExpiry(const KeyListing::Row& row)
{
    if (row.withoutExpiry == row.keys)
        return format::timeLeft(redis::never);
    if (row.withoutExpiry > 0)
        return Tr::tr("%1 never").arg(format::percent(double(row.withoutExpiry) / row.keys));
    if (row.facts.deadline == redis::never)
        return {};
    return (row.facts.deadline > redis::now() ? u"≤ "_s : QString()) + format::timeLeft(row.facts.deadline);
}

} // namespace

KeyListModel::KeyListModel(Workspace& workspace, QObject* parent)
    : QAbstractTableModel(parent),
      m_workspace(workspace), m_query{.separator = workspace.profile().separator.toStdString()}
{
    m_followSoon.setSingleShot(true);
    connect(&m_followSoon, &QTimer::timeout, this, [this] { list(nullptr); });
    connect(&workspace, &Workspace::keyspaceChanged, this, &KeyListModel::follow);
    connect(&workspace, &Workspace::profileChanged, this, [this] { setTree(!m_query.separator.empty()); });
}

int KeyListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() || !m_listing ? 0 : m_listing->rowCount();
}

int KeyListModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(KeyColumn::Expiry) + 1;
}

QString KeyListModel::cellText(const KeyListing::Row& row, KeyColumn column) const
{
    switch (column) {
    case KeyColumn::Name:
        return format::name(isJavaName(row.name) ? fromJavaText(row.label) : row.label);
    case KeyColumn::Type:
        return row.facts.type.isKnown() || row.isFolder ? typeWord(row.facts.type) : Tr::tr("denied");
    case KeyColumn::Encoding:
        return escaped(row.facts.encoding.name());
    case KeyColumn::Size:
        return row.facts.length > 0 ? format::count(row.facts.length) : format::size(row.facts);
    case KeyColumn::Expiry:
        return row.isFolder               ? folderExpiry(row)
               : row.facts.type.isKnown() ? format::timeLeft(row.facts.deadline)
                                          : QString();
    }
    return {};
}

QVariant KeyListModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const KeyListing::Row row = m_listing->row(index.row());
    if (role == Qt::DisplayRole)
        return cellText(row, KeyColumn(index.column()));
    if (role == format::copyRole)
        return escaped(row.name);
    if (role == Qt::AccessibleDescriptionRole && row.isFolder)
        return (row.isOpen ? Tr::tr("Open folder of %1") : Tr::tr("Closed folder of %1")).arg(format::keys(row.keys));
    return {};
}

QVariant KeyListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return int(Qt::AlignVCenter | (KeyColumn(section) >= KeyColumn::Size ? Qt::AlignRight : Qt::AlignLeft));
    if (role != Qt::DisplayRole)
        return {};
    const bool hasLengths = m_listing && m_listing->keyspace().coverage().hasLengths;
    const std::array titles{Tr::tr("Name"), Tr::tr("Type"), Tr::tr("Encoding"),
                            hasLengths ? Tr::tr("Length") : Tr::tr("Size"), Tr::tr("Expiry")};
    if (KeyColumn(section) != m_query.column)
        return titles[section];
    return QString(titles[section] + (m_query.isDescending ? u" ↓"_s : u" ↑"_s));
}

void KeyListModel::sort(int column, Qt::SortOrder order)
{
    KeyQuery query = m_query;
    query.column = KeyColumn(std::clamp(column, 0, columnCount() - 1));
    query.isDescending = order == Qt::DescendingOrder;
    setQuery(query);
    emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
}

void KeyListModel::setFilter(const KeyFilter& filter)
{
    KeyQuery query = m_query;
    if (std::exchange(query.filter, filter) != filter)
        std::erase_if(query.folders, [](const auto& folder) { return !folder.second; });
    setQuery(query);
}

void KeyListModel::setTree(bool isTree)
{
    KeyQuery query = m_query;
    query.separator = isTree ? m_workspace.profile().separator.toStdString() : "";
    setQuery(query);
}

void KeyListModel::setOpen(const std::string& folder, bool isOpen)
{
    KeyQuery query = m_query;
    query.folders[folder] = isOpen;
    setQuery(query);
}

void KeyListModel::openFoldersAround(const std::string& key)
{
    KeyQuery query = m_query;
    for (const std::string& folder : foldersAround(key, query.separator))
        query.folders[folder] = true;
    setQuery(query);
}

void KeyListModel::setQuery(const KeyQuery& query)
{
    if (query == m_query)
        return;
    m_query = query;
    m_isBehindQuery = true;
    // The catalog at hand answers at once. A newer census follows.
    if (m_isActive)
        list(m_listing ? m_listing->catalog() : nullptr);
    emit queryChanged();
}

void KeyListModel::setActive(bool active)
{
    m_isActive = active;
    if (active && m_isBehindQuery && m_listing)
        return list(m_listing->catalog());
    follow();
}

void KeyListModel::follow()
{
    const KeyspacePtr& latest = m_workspace.keyspace();
    if (m_listing && m_listing->catalog()->keyspace == latest)
        return;
    if (!m_isActive) {
        m_followSoon.stop();
        m_lister.cancel();
        return show(nullptr);
    }
    if (m_lister.isBusy())
        return;
    // Sorting every snapshot would take a core from the census.
    if (latest->coverage().state != Coverage::State::Running || rowCount() == 0)
        list(nullptr);
    else if (!m_followSoon.isActive())
        m_followSoon.start(500ms);
}

void KeyListModel::list(std::shared_ptr<const KeyCatalog> catalog)
{
    m_followSoon.stop();
    m_lister.run(
        [catalog = std::move(catalog), keyspace = m_workspace.keyspace(),
         query = m_query](const Worker::Context& context) {
            return std::make_shared<const KeyListing>(
                catalog ? catalog : std::make_shared<const KeyCatalog>(keyspace, context.stop()), query,
                context.stop());
        },
        [this](redis::Result<std::shared_ptr<const KeyListing>> listing) {
            m_isBehindQuery = false;
            show(std::move(*listing));
            follow();
        });
}

void KeyListModel::show(std::shared_ptr<const KeyListing> listing)
{
    if (listing == m_listing)
        return;
    beginResetModel();
    m_listing = std::move(listing);
    endResetModel();
}

ActionRequest KeyListModel::request(ActionRequest::Kind kind, std::vector<RowRange> rows) const
{
    const bool isAll = rows.empty();
    if (isAll)
        rows = {{0, rowCount() - 1}};
    int64_t count = 0;
    for (const RowRange& range : rows)
        count += range.last - range.first + 1;
    const KeyListing::Row first = m_listing->row(rows.front().first);
    ActionRequest made{.kind = kind,
                       .subject = isAll       ? Tr::tr("%1 in the list").arg(format::keys(m_listing->totals().keys))
                                  : count > 1 ? Tr::tr("%1 selected rows").arg(format::count(count))
                                              : format::name(first.name)};
    const Keyspace& keyspace = m_listing->keyspace();
    if (const auto key = m_listing->catalog()->find(first.name); key && count == 1 && !first.isFolder)
        made.withDefaultsOf(keyspace.rule(*key));
    for (const Family& family : keyspace.families()) {
        if (Scope::of(family) == m_query.filter.scope)
            made.withDefaultsOf(family.rule);
    }
    const bool missesKeys = (isAll || m_listing->hasFolder(rows)) && !keyspace.coverage().isComplete();
    made.keys = [listing = m_listing, rows = std::move(rows), missesKeys](redis::Connection& connection,
                                                                          const Source& source) {
        if (missesKeys)
            throw redis::Failure(redis::Cause::BadInput,
                                 Tr::tr("The scan was not complete, so some of these keys would be missed."),
                                 Tr::tr("Let a scan finish and select them again, or name the keys by a pattern."));
        return listOf(listing->catalog()->keyspace, listing->keysOf(rows))(connection, source);
    };
    return made;
}

void KeyListModel::exportTo(const QString& path, KeyExportFormat format, std::vector<RowRange> rows)
{
    if (!m_listing)
        return;
    if (rows.empty())
        rows = {{0, rowCount() - 1}};
    m_exporter.run(
        [this, listing = m_listing, rows = std::move(rows), path, format,
         masking = m_workspace.masking()](const Worker::Context& context) {
            const std::vector<KeyIndex> keys = listing->keysOf(rows);
            exportKeys(path, format, listing->keyspace(), keys, masking, context.stop(),
                       [&](double share) { context.post([this, share] { emit exportProgressed(share); }); });
            return int64_t(keys.size());
        },
        [this, path](const redis::Result<int64_t>& keys) { emit exported(path, keys); });
}

} // namespace models
