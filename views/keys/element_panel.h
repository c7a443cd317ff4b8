#pragma once

#include "models/keys/element_model.h"
#include "views/common/widgets.h"

#include <QTimer>

class QLineEdit;
class QTabBar;

namespace views {

class ElementTable;
class GroupTree;
class ScoreChart;
class ValuePanel;

/// A key's elements as a table that can be searched, ordered and narrowed. The one that is chosen goes to `value`.
class ElementPanel : public QWidget {
    Q_OBJECT

public:
    ElementPanel(const redis::Endpoint& endpoint, ValuePanel& value, bool mayEdit);

    /// For the same key again, it keeps the search, the order and the chosen row.
    void open(const models::OpenKey& key);
    void close();

signals:
    void editChosen(const models::Edit& edit);

private:
    QLayout* buildControls();
    QLayout* buildFooter(bool mayEdit);
    void addEdit(QPushButton* button, models::Edit::Kind kind, const QKeySequence& shortcut);
    void showControls();
    void readFields();
    void requery();
    void descend(int row);
    void showChosen();
    void showStatus();

    models::ElementModel* m_model;
    ValuePanel& m_value;
    models::OpenKey m_key;
    models::ElementQuery m_query;
    std::vector<std::string> m_paths; // the way down into a JSON value
    int m_wantedRow = 0;
    QTabBar* m_tabs;
    GroupTree* m_groups;
    ScoreChart* m_chart;
    QLineEdit* m_find;
    QLineEdit* m_lowest;
    QLineEdit* m_highest;
    QLineEdit* m_start;
    QPushButton* m_order;
    QPushButton* m_up;
    Notice* m_problem;
    ElementTable* m_table;
    Placeholder* m_placeholder;
    QLabel* m_status;
    QPushButton* m_stop;
    std::vector<std::tuple<QPushButton*, QAction*, models::Edit::Kind>> m_edits;
    QTimer m_typingPause;
};

} // namespace views
