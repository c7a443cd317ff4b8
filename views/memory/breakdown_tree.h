#pragma once

#include "models/findings/auditor.h"
#include "models/keyspace/breakdown_model.h"

#include <QTreeView>

namespace views {

/// A breakdown as a tree. Its open rows, its selection and its scroll position outlast each new snapshot.
class BreakdownTree : public QTreeView {
    Q_OBJECT

public:
    BreakdownTree(models::BreakdownModel& model, const models::Auditor& auditor);

    std::vector<models::Slice> selectedSlices() const;

    /// Selects this row, now or as soon as it is listed.
    void reveal(const std::optional<models::Scope>& scope);

signals:
    /// The user went to a row. `path` leads to it from the top, and ends with it.
    void picked(const std::vector<models::Slice>& path);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void restore();

    models::BreakdownModel& m_model;
    std::optional<models::Scope> m_selected;
    std::vector<models::Slice> m_marked; // all that were selected before a reset
    bool m_scrollsToSelected = false;
    bool m_isRestoring = false;
    int m_scrolled = 0;
};

/// The colour that a slice has in the tree and in the treemap. `rank` is its place among its siblings.
QColor colorOf(const models::Slice& slice, size_t rank);

} // namespace views
