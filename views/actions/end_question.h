#pragma once

#include "models/actions/plan.h"
#include "models/common/worker.h"
#include "views/common/widgets.h"

namespace views {

/// One of a key's elements on one line, masked. A message shows as what was said.
QString elementText(const std::string& stored);

/// Asks which end of a list stays, where no layout says which is the newest, and shows both ends to decide by.
class EndQuestion : public Card {
    Q_OBJECT

public:
    explicit EndQuestion(const redis::Endpoint& endpoint);

    /// About the first list of the plan whose order is unknown. Without one, the question is hidden.
    void ask(const models::Plan& plan);

signals:
    void answered(redis::ListEnd newest);

private:
    QLabel* m_about;
    std::array<QLabel*, 2> m_items{}; // head and tail
    models::Worker m_reader;
};

} // namespace views
