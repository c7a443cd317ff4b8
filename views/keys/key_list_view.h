#pragma once

#include "models/keys/key_list_model.h"

#include <QTableView>

namespace views {

/// The keys, as a tree or flat. A table either way, since a tree view keeps an object for every row.
class KeyListView : public QTableView {
    Q_OBJECT

public:
    explicit KeyListView(models::KeyListModel& model);

    std::vector<models::RowRange> selectedRanges() const;

    /// The current row's key, or its folder.
    std::optional<models::Scope> currentScope() const;

    /// Selects the key and scrolls to it, as soon as it is listed.
    void reveal(const std::string& key);

    /// A second time reverses the order.
    void sortBy(models::KeyColumn column);

    /// Going through a million rows for a typed letter would stall the window; the filter does that job.
    void keyboardSearch(const QString& /*text*/) override {}

signals:
    /// By the user.
    void keyChosen(const std::string& key);
    void marksChanged();

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void remember();
    void restore();
    void choose(const QModelIndex& index);

    models::KeyListModel& m_model;
    std::optional<models::ListedPlace> m_current;
    std::vector<models::ListedPlace> m_marked;
    int m_scrolled = 0;
    bool m_isTouched = false; ///< the user has selected since the last listing
    bool m_isRestoring = false;
    bool m_scrollsToCurrent = false;
};

} // namespace views
