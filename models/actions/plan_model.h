#pragma once

#include "models/actions/report.h"
#include "models/actions/request.h"

#include <QAbstractTableModel>

namespace models {

/// Every key of a plan with its before and after, each with a tick.
class PlanModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { KeyColumn, MemoryColumn, IdleColumn, ChangeColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setProposal(std::shared_ptr<Proposal> proposal);

    /// Off while a worker reads the plan.
    void setEditable(bool isEditable) { m_isEditable = isEditable; }
    void tickAll(bool ticked);

    /// The commands of the chosen rows, up to `mostLines`.
    QString commands(qsizetype mostLines) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void ticksChanged();

private:
    std::shared_ptr<Proposal> m_proposal;
    bool m_isEditable = true;
};

/// What became of each key, or would: failures first, then those skipped.
class OutcomeModel : public QAbstractTableModel {
public:
    enum class Tense : uint8_t { Past, Undone, Future };

    using QAbstractTableModel::QAbstractTableModel;

    void setReport(std::shared_ptr<const ActionReport> report, Tense tense);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::shared_ptr<const ActionReport> m_report;
    std::vector<uint32_t> m_order;
    Tense m_tense = Tense::Past;
};

} // namespace models
