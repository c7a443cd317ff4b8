#include "models/sessions/session_list_model.h"

#include "models/common/format.h"

#include <QDeadlineTimer>

namespace models {

SessionListModel::SessionListModel(Workspace& workspace, QObject* parent)
    : QAbstractListModel(parent), m_workspace(workspace), m_previewer(workspace), m_selector(workspace.endpoint())
{
    connect(&m_previewer, &Previewer::arrived, this, &SessionListModel::previewsArrived);
    // Snapshots come faster than a long reading ends, so they wait for it.
    connect(&workspace, &Workspace::keyspaceChanged, this, [this] {
        if (!m_selector.isBusy())
            select();
    });
    connect(&workspace, &Workspace::contentAllowed, this, &SessionListModel::select);
    connect(&workspace, &Workspace::linkRestored, this, &SessionListModel::select);
    select();
}

int SessionListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

QVariant SessionListModel::data(const QModelIndex& index, int role) const
{
    if (index.isValid() && role == format::copyRole)
        return escaped(sessionAt(index.row()).id);
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    return sessionAt(index.row()).displayName();
}

SessionListModel::Row SessionListModel::row(int number) const
{
    const SessionIndex session = m_rows[number];
    return {session, sessionAt(number), keyspace().sessionTotals(session), keyspace().sessionDeadline(session),
            m_previewer.of(session)};
}

std::optional<int> SessionListModel::rowOf(const SessionRef& session) const
{
    const auto found = std::ranges::find(m_rows, keyspace().find(session).value_or(noSession));
    return found == m_rows.end() ? std::nullopt : std::optional(int(found - m_rows.begin()));
}

void SessionListModel::setQuery(const SessionQuery& query)
{
    m_query = query;
    select();
}

void SessionListModel::select()
{
    const Source& source = m_workspace.source();
    m_selector.run(
        [this, source, query = m_query, columns = m_columns,
         mayRead = m_workspace.mayReadContent()](const Worker::Context& context) {
            const auto publish = [&](std::optional<double> progress) {
                context.post(
                    [this, progress, keyspace = source.keyspace, rows = columns->select(*source.keyspace, query)] {
                        m_progress = progress;
                        showRows(keyspace, rows);
                    });
            };
            QDeadlineTimer nextReport(80ms);
            const auto read = redis::attempt([&] {
                columns->prepare(context.connection(), source, query, mayRead, [&](double share) {
                    if (nextReport.hasExpired() && query.needsContent()) {
                        publish(share);
                        nextReport.setRemainingTime(300ms);
                    }
                });
            });
            redis::throwIfStopped(context.stop());
            publish(std::nullopt);
            if (!read)
                throw redis::Failure(read.failure());
        },
        [this, asked = source.keyspace](const redis::Result<std::monostate>& result) {
            m_failure = result ? std::nullopt : std::optional(result.failure());
            if (asked != m_workspace.keyspace())
                select();
            emit statusChanged();
        });
    emit statusChanged();
}

void SessionListModel::showRows(const KeyspacePtr& keyspace, std::vector<SessionIndex> rows)
{
    const bool isSameCensus = keyspace->coverage().edition() == m_previewer.keyspace().coverage().edition();
    const bool onlyGrew =
        isSameCensus && rows.size() >= m_rows.size() && std::equal(m_rows.begin(), m_rows.end(), rows.begin());
    if (onlyGrew) {
        m_previewer.follow(keyspace);
        if (rows.size() > m_rows.size()) {
            beginInsertRows({}, rowCount(), int(rows.size()) - 1);
            m_rows = std::move(rows);
            endInsertRows();
        }
    } else {
        beginResetModel();
        m_previewer.follow(keyspace);
        m_rows = std::move(rows);
        endResetModel();
    }
    emit statusChanged();
}

} // namespace models
