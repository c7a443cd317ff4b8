#pragma once

#include "models/sessions/previewer.h"
#include "models/sessions/session_query.h"

#include <QAbstractListModel>

namespace models {

/// The sessions that match a query. Filtering and sorting happen on a worker, and a row's content is read only once
/// a view has asked for it.
class SessionListModel : public QAbstractListModel {
    Q_OBJECT

public:
    struct Row {
        SessionIndex index = 0;
        SessionRef session;
        Totals totals;
        redis::Instant deadline = redis::never;
        std::optional<Preview> preview; ///< nothing until it has been read
    };

    explicit SessionListModel(Workspace& workspace, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

    /// For painting: asks for the row's preview if it is not there yet.
    Row row(int number) const;
    SessionRef sessionAt(int number) const { return keyspace().session(m_rows[number]); }
    std::optional<int> rowOf(const SessionRef& session) const;

    const SessionQuery& query() const { return m_query; }
    void setQuery(const SessionQuery& query);

    /// The snapshot that the rows are of.
    const Keyspace& keyspace() const { return m_previewer.keyspace(); }

    bool isWorking() const { return m_selector.isBusy(); }

    /// While every session is being read for the query, the share that has been.
    std::optional<double> progress() const { return m_progress; }

    /// The query needs every session's content, and the user has not yet allowed that.
    bool awaitsConsent() const { return m_query.needsContent() && !m_workspace.mayReadContent(); }
    const std::optional<redis::Failure>& failure() const { return m_failure; }

signals:
    void statusChanged();

    /// In place of `dataChanged`, over whose range a view would walk every row.
    void previewsArrived();

private:
    void select();
    void showRows(const KeyspacePtr& keyspace, std::vector<SessionIndex> rows);

    Workspace& m_workspace;
    SessionQuery m_query;
    Previewer m_previewer;
    std::vector<SessionIndex> m_rows;
    std::optional<double> m_progress;
    std::optional<redis::Failure> m_failure;
    std::shared_ptr<SessionColumns> m_columns = std::make_shared<SessionColumns>(); // the selector's alone
    Worker m_selector;
};

} // namespace models
