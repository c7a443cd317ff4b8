#pragma once

#include "models/actions/request.h"
#include "models/keys/key_export.h"
#include "models/keys/key_listing.h"
#include "models/workspace.h"

#include <QAbstractTableModel>

namespace models {

/// The census's keys as a query lists them. It is worked out on a worker, and follows the census while it is active.
class KeyListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit KeyListModel(Workspace& workspace, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

    /// Null until the first is ready.
    const std::shared_ptr<const KeyListing>& listing() const { return m_listing; }

    const KeyQuery& query() const { return m_query; }
    void setFilter(const KeyFilter& filter);
    void setTree(bool isTree);
    void setOpen(const std::string& folder, bool isOpen);
    void openFoldersAround(const std::string& key);

    /// While nobody looks, it does no work and keeps no old census.
    void setActive(bool active);

    /// Whether the rows are behind the query or the census.
    bool isWorking() const { return m_lister.isBusy() || m_followSoon.isActive(); }

    // For these two, no rows means all that pass the filter.
    ActionRequest request(ActionRequest::Kind kind, std::vector<RowRange> rows) const;
    void exportTo(const QString& path, KeyExportFormat format, std::vector<RowRange> rows);
    void stopExport() { m_exporter.requestStop(); }

signals:
    void queryChanged();
    void exportProgressed(double share);
    void exported(const QString& path, const redis::Result<int64_t>& keys);

private:
    void setQuery(const KeyQuery& query);
    void follow();
    void list(std::shared_ptr<const KeyCatalog> catalog);
    void show(std::shared_ptr<const KeyListing> listing);
    QString cellText(const KeyListing::Row& row, KeyColumn column) const;

    Workspace& m_workspace;
    KeyQuery m_query;
    std::shared_ptr<const KeyListing> m_listing;
    bool m_isActive = false;
    bool m_isBehindQuery = false;
    QTimer m_followSoon;
    Worker m_lister;
    Worker m_exporter;
};

} // namespace models
