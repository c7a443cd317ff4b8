#pragma once

#include "models/keyspace/breakdown.h"
#include "models/workspace.h"

#include <QAbstractItemModel>

namespace models {

/// A scope as a tree of its parts. Only open branches are worked out, on a worker, and they stay open from one
/// snapshot to the next. Each change is a reset, after which `openIndexes` and `indexOf` put a view back.
class BreakdownModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { NameColumn, TypeColumn, KeysColumn, MemoryColumn, ShareColumn, ExpiryColumn, ColumnCount };

    explicit BreakdownModel(Workspace& workspace, QObject* parent = nullptr);

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    bool hasChildren(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    const Scope& root() const { return m_root; }
    void setRoot(const Scope& root);

    /// A model that nobody sees does no work.
    void setActive(bool active);

    void setOpen(const Scope& scope, bool open);

    /// Lists more of the branch that a "rest" row belongs to.
    void showMore(const QModelIndex& rest);

    const Slice& slice(const QModelIndex& index) const;

    /// Its weight beside that of the heaviest row, from 0 to 1.
    double share(const QModelIndex& index) const;
    QModelIndex indexOf(const Scope& scope) const;
    QModelIndexList openIndexes() const;

    /// The snapshot that the rows are of.
    const KeyspacePtr& keyspace() const { return m_keyspace; }

private:
    struct Branch {
        Scope scope;
        size_t limit = 0;
        std::shared_ptr<const std::vector<Slice>> slices;
        int parent = -1;
        int row = 0;
        std::map<int, int> children; ///< branches, by the row that they hang from
    };
    using Limits = std::map<Scope, size_t>; ///< 0 for a branch that is closed

    static std::vector<Branch> grow(const Keyspace& keyspace, const Scope& root, const Limits& limits,
                                    const std::vector<Branch>& reusable, const std::stop_token& stop);
    const Branch* branchUnder(const QModelIndex& index) const;
    QModelIndex indexOfBranch(int branch) const;
    void rebuild();

    Workspace& m_workspace;
    Scope m_root;
    Limits m_limits;
    KeyspacePtr m_keyspace;
    std::vector<Branch> m_branches;
    bool m_isActive = false;
    Worker m_worker;
};

} // namespace models
