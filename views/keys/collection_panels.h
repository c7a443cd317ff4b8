#pragma once

#include "models/common/worker.h"
#include "models/keys/collection_facts.h"
#include "views/keys/figures.h"

#include <QTreeWidget>

/// What stands above the table of a sorted set and of a stream.
namespace views {

/// How a sorted set's scores are spread. It hides where there is nothing to draw.
class ScoreChart : public BarStrip {
    Q_OBJECT

public:
    explicit ScoreChart(const redis::Endpoint& endpoint);

    void open(const models::OpenKey& key);

signals:
    void rangeChosen(const std::string& lowest, const std::string& highest);

private:
    models::ScoreSpread m_spread;
    models::Worker m_worker;
};

/// A stream's consumer groups, each over its consumers.
class GroupTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit GroupTree(const redis::Endpoint& endpoint);

    /// Stays with the group that was chosen, if the stream still has it.
    void open(const models::OpenKey& key);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {100, 60}; }

signals:
    void groupChosen(const std::string& group);

    /// There is no group to show, and this says why.
    void emptied(const QString& title, const QString& text);

private:
    void showGroups(const models::OpenKey& key);

    std::vector<models::ConsumerGroup> m_groups;
    std::string m_chosen;
    models::Worker m_worker;
};

} // namespace views
