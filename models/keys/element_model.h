#pragma once

#include "models/common/worker.h"
#include "models/keys/elements.h"

#include <QAbstractTableModel>

#include <unordered_set>

namespace models {

/// The elements of a key that match a query. More are read as a view scrolls, and a search goes on until it has a
/// screenful, has seen everything or is stopped.
class ElementModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit ElementModel(const redis::Endpoint& endpoint, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

    void open(const OpenKey& key, const ElementQuery& query);
    void close();
    void stop();

    /// Reads on, also after a stop or a failure.
    void goOn();

    const OpenKey& key() const { return m_key; }
    const ElementQuery& query() const { return m_query; }
    const Element& element(int row) const { return m_rows[row]; }

    /// The column that has the value, or the member.
    int contentColumn() const;

    bool isReading() const { return m_worker.isBusy(); }
    bool isDone() const { return m_cursor.isDone; }
    const std::optional<redis::Failure>& failure() const { return m_failure; }

    /// How many are listed, of how many, and whether that is all.
    QString status() const;

    /// An edit of the key, or of the element in `row`, with what was seen of it.
    Edit edit(Edit::Kind kind, std::optional<int> row) const;

signals:
    void statusChanged();

private:
    void take(std::vector<Element> found, const ElementCursor& cursor);

    OpenKey m_key;
    ElementQuery m_query;
    ElementCursor m_cursor{.isDone = true};
    QStringList m_columns;
    std::vector<Element> m_rows;
    std::unordered_set<size_t> m_scanned; // hashes of names, since a scan can give one twice
    std::optional<redis::Failure> m_failure;
    bool m_isStopped = false;
    Worker m_worker;
};

} // namespace models
