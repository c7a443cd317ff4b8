#pragma once

#include "models/keyspace/breakdown.h"
#include "views/common/widgets.h"

namespace views {

class Histogram;
class ShareBar;

/// What is selected on the Memory page, with charts of its encodings, sizes and time to expiry.
class SelectionPanel : public Card {
    Q_OBJECT

public:
    SelectionPanel();

    void present(const models::Slice& slice, const models::Distribution& spread, const models::Keyspace& keyspace);

signals:
    void sessionChosen(const models::SessionRef& session);

private:
    std::optional<models::SessionRef> m_session;
    ElidedLabel* m_title;
    ElidedLabel* m_name;
    QLabel* m_figures;
    QPushButton* m_openSession;
    ShareBar* m_encodings;
    QLabel* m_noEncodings;
    Histogram* m_sizes;
    QLabel* m_noSizes;
    Histogram* m_expiries;
};

} // namespace views
