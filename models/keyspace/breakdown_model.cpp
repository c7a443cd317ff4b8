#include "models/keyspace/breakdown_model.h"

#include "models/common/format.h"

namespace models {

namespace {

constexpr size_t firstRows = 100;

} // namespace

BreakdownModel::BreakdownModel(Workspace& workspace, QObject* parent)
    : QAbstractItemModel(parent), m_workspace(workspace), m_keyspace(workspace.keyspace())
{
    connect(&workspace, &Workspace::keyspaceChanged, this, [this] {
        if (!m_worker.isBusy())
            rebuild();
    });
}

const BreakdownModel::Branch* BreakdownModel::branchUnder(const QModelIndex& index) const
{
    if (!index.isValid())
        return m_branches.empty() ? nullptr : &m_branches.front();
    const std::map<int, int>& children = m_branches[index.internalId()].children;
    const auto child = children.find(index.row());
    return child == children.end() || index.column() != 0 ? nullptr : &m_branches[child->second];
}

QModelIndex BreakdownModel::indexOfBranch(int branch) const
{
    return branch == 0 ? QModelIndex() : createIndex(m_branches[branch].row, 0, quintptr(m_branches[branch].parent));
}

QModelIndex BreakdownModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, quintptr(branchUnder(parent) - m_branches.data()))
                                         : QModelIndex();
}

QModelIndex BreakdownModel::parent(const QModelIndex& child) const
{
    return child.isValid() ? indexOfBranch(int(child.internalId())) : QModelIndex();
}

int BreakdownModel::rowCount(const QModelIndex& parent) const
{
    const Branch* branch = branchUnder(parent);
    return branch ? int(branch->slices->size()) : 0;
}

int BreakdownModel::columnCount(const QModelIndex& /*parent*/) const
{
    return ColumnCount;
}

bool BreakdownModel::hasChildren(const QModelIndex& parent) const
{
    return parent.isValid() ? parent.column() == 0 && slice(parent).hasParts() : rowCount() > 0;
}

const Slice& BreakdownModel::slice(const QModelIndex& index) const
{
    return (*m_branches[index.internalId()].slices)[index.row()];
}

double BreakdownModel::share(const QModelIndex& index) const
{
    const uint64_t heaviest = m_branches.front().slices->front().totals.weight();
    return heaviest == 0 ? 0 : std::min(double(slice(index).totals.weight()) / double(heaviest), 1.0);
}

QVariant BreakdownModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::TextAlignmentRole)
        return headerData(index.column(), Qt::Horizontal, role);
    if (role == format::copyRole)
        return escaped(slice(index).scope.name);
    if (role != Qt::DisplayRole)
        return {};
    const Slice& part = slice(index);
    const Totals& totals = part.totals;
    switch (index.column()) {
    case NameColumn:
        return part.scope.kind == Scope::Kind::Rest ? Tr::tr("%1: click to list them").arg(part.label) : part.label;
    case TypeColumn:
        return escaped(part.type.name());
    case KeysColumn:
        return part.key ? QString() : format::marked(format::count(totals.keys), totals.keysAreEstimated);
    case MemoryColumn:
        return totals.length > 0 ? format::marked(format::count(int64_t(totals.length)), totals.keysAreEstimated)
                                 : totals.bytesText();
    case ExpiryColumn:
        if (totals.hidden == totals.keys)
            return Tr::tr("unavailable");
        if (part.key)
            return format::timeLeft(m_keyspace->facts(*part.key).deadline);
        if (totals.withoutExpiry > 0)
            return Tr::tr("%1 never").arg(format::percent(double(totals.withoutExpiry) / double(totals.keys)));
        return totals.hidden > 0 ? Tr::tr("some denied") : Tr::tr("all expire");
    default:
        return {};
    }
}

QVariant BreakdownModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= ColumnCount)
        return {};
    if (role == Qt::TextAlignmentRole)
        return int(Qt::AlignVCenter | (section <= TypeColumn ? Qt::AlignLeft : Qt::AlignRight));
    if (role != Qt::DisplayRole)
        return {};
    return std::array{Tr::tr("Name"), Tr::tr("Type"),
                      Tr::tr("Keys"), m_keyspace->coverage().hasLengths ? Tr::tr("Length") : Tr::tr("Memory"),
                      QString(),      Tr::tr("Expiry")}[section];
}

void BreakdownModel::setRoot(const Scope& root)
{
    m_root = root;
    rebuild();
}

void BreakdownModel::setActive(bool active)
{
    m_isActive = active;
    if (m_branches.empty() || m_keyspace != m_workspace.keyspace())
        rebuild();
}

void BreakdownModel::setOpen(const Scope& scope, bool open)
{
    if (open && m_limits.contains(scope) && m_limits[scope] > 0)
        return;
    m_limits[scope] = open ? firstRows : 0;
    if (open && std::ranges::count(m_branches, scope, &Branch::scope) == 0)
        rebuild();
}

void BreakdownModel::showMore(const QModelIndex& rest)
{
    const Branch& branch = m_branches[rest.internalId()];
    m_limits[branch.scope] = branch.limit + std::min<size_t>(branch.limit * 3, 5000);
    rebuild();
}

QModelIndex BreakdownModel::indexOf(const Scope& scope) const
{
    for (size_t branch = 0; branch < m_branches.size(); ++branch) {
        const std::vector<Slice>& slices = *m_branches[branch].slices;
        if (const auto found = std::ranges::find(slices, scope, &Slice::scope); found != slices.end())
            return createIndex(int(found - slices.begin()), 0, quintptr(branch));
    }
    return {};
}

QModelIndexList BreakdownModel::openIndexes() const
{
    QModelIndexList indexes;
    for (int branch = 1; branch < int(m_branches.size()); ++branch) {
        if (const auto limit = m_limits.find(m_branches[branch].scope); limit == m_limits.end() || limit->second > 0)
            indexes += indexOfBranch(branch);
    }
    return indexes;
}

std::vector<BreakdownModel::Branch> BreakdownModel::grow(const Keyspace& keyspace, const Scope& root,
                                                         const Limits& limits, const std::vector<Branch>& reusable,
                                                         const std::stop_token& stop)
{
    const auto limitOf = [&](const Scope& scope) {
        const bool startsOpen = scope == root || scope.kind == Scope::Kind::Group;
        const auto limit = limits.find(scope);
        return limit != limits.end() ? limit->second : startsOpen ? firstRows : 0;
    };
    std::vector<Branch> branches{{root, limitOf(root)}};
    for (size_t at = 0; at < branches.size(); ++at) {
        redis::throwIfStopped(stop);
        const auto old = std::ranges::find(reusable, branches[at].scope, &Branch::scope);
        const auto slices = old != reusable.end() && old->limit == branches[at].limit
                                ? old->slices
                                : std::make_shared<const std::vector<Slice>>(
                                      breakDown(keyspace, branches[at].scope, branches[at].limit));
        branches[at].slices = slices;
        for (int row = 0; row < int(slices->size()); ++row) {
            const Slice& part = (*slices)[row];
            if (part.hasParts() && limitOf(part.scope) > 0) {
                branches[at].children[row] = int(branches.size());
                branches.push_back({part.scope, limitOf(part.scope), {}, int(at), row});
            }
        }
    }
    return branches;
}

void BreakdownModel::rebuild()
{
    const KeyspacePtr latest = m_workspace.keyspace();
    if (!m_isActive) {
        // Rows that nobody sees must not keep an old census in memory.
        if (m_keyspace != latest) {
            beginResetModel();
            m_branches.clear();
            m_keyspace = latest;
            endResetModel();
        }
        return;
    }
    m_worker.run([latest, root = m_root, limits = m_limits,
                  reusable = latest == m_keyspace ? m_branches : std::vector<Branch>()](
                     const Worker::Context& context) { return grow(*latest, root, limits, reusable, context.stop()); },
                 [this, latest](redis::Result<std::vector<Branch>> branches) {
                     beginResetModel();
                     m_keyspace = latest;
                     m_branches = std::move(*branches);
                     endResetModel();
                     if (latest != m_workspace.keyspace() && !m_worker.isBusy())
                         rebuild();
                 });
}

} // namespace models
