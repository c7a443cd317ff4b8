#pragma once

#include "models/findings/finding.h"
#include "views/common/widgets.h"

namespace views {

class Histogram;
class ItemList;
class ShareBar;

/// What is selected on the Memory page, with charts of its encodings, sizes and time to expiry.
class SelectionPanel : public QWidget {
    Q_OBJECT

public:
    explicit SelectionPanel(bool mayChange);

    /// What its buttons do, for a context menu.
    QList<QAction*> verbs() const;

    void listFindings(const std::vector<const models::Finding*>& findings);

    void present(const models::Slice& slice, const models::Distribution& spread, const models::Keyspace& keyspace);

signals:
    void wantsDescription();
    void wantsKeys();
    void wantsEncodings(const models::Scope& family);
    void wantsGrowth(const models::Scope& family);
    void kindChosen(models::ActionRequest::Kind kind);
    void findingChosen(int row);
    void sessionChosen(const models::SessionRef& session);

private:
    QWidget* buildCharts();
    void showCharts(const models::Distribution& spread, const models::Coverage& coverage);
    void showAdvice();

    std::vector<std::pair<QPushButton*, QAction*>> m_verbs;
    models::Advice m_onDefaults;
    models::Advice m_ofFinding;
    std::optional<models::SessionRef> m_session;
    models::Scope m_family;
    ElidedLabel* m_title;
    ElidedLabel* m_name;
    QLabel* m_figures;
    QPushButton* m_openSession;
    QPushButton* m_showKeys;
    QPushButton* m_growth;
    QPushButton* m_whyEncodings;
    bool m_mayChange;
    QPushButton* m_describe;
    QPushButton* m_change;
    ItemList* m_findings;
    QLabel* m_adviceTitle;
    QLabel* m_advice;
    QLabel* m_code;
    ShareBar* m_encodings;
    QLabel* m_noEncodings;
    Histogram* m_sizes;
    QLabel* m_noSizes;
    Histogram* m_expiries;
    QWidget* m_charts;
};

} // namespace views
