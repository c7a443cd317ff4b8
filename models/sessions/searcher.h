#pragma once

#include "models/sessions/search.h"
#include "models/sessions/user.h"
#include "models/workspace.h"

#include <QAbstractListModel>

namespace models {

/// The results of the search box, growing as they are found, and the user that its text names, if any.
class Searcher : public QAbstractListModel {
    Q_OBJECT

public:
    explicit Searcher(Workspace& workspace, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    const SearchHit& hit(int row) const { return m_hits[row]; }

    const QString& text() const { return m_text; }
    void search(const QString& text);

    /// Searches again if a census has ended since.
    void catchUp();
    void stop() { m_worker.requestStop(); }

    bool isWorking() const { return m_worker.isBusy(); }

    /// How much has been searched, and what has not.
    QString status() const;
    bool awaitsConsent() const { return !m_text.isEmpty() && !m_workspace.mayReadContent(); }
    const std::optional<redis::Failure>& failure() const { return m_failure; }

    /// Whether the text is the whole name of a key.
    bool namesKey() const { return m_namesKey; }

    /// Empty unless the text is a user's id.
    const User& user() const { return m_user; }

signals:
    void statusChanged();
    void userChanged();

private:
    void run();
    void add(const std::vector<SearchHit>& hits);

    Workspace& m_workspace;
    QString m_text;
    Coverage m_searched;
    SessionIndex m_sessionCount = 0;
    std::vector<SearchHit> m_hits;
    User m_user;
    bool m_namesKey = false;
    double m_share = 0;
    std::optional<redis::Failure> m_failure;
    std::shared_ptr<SessionColumns> m_columns = std::make_shared<SessionColumns>(); // the worker's alone
    Worker m_worker;
};

} // namespace models
