#include "models/actions/plan_model.h"

#include "models/common/format.h"

namespace models {

void PlanModel::setProposal(std::shared_ptr<Proposal> proposal)
{
    if (proposal == m_proposal)
        return;
    beginResetModel();
    m_proposal = std::move(proposal);
    endResetModel();
}

void PlanModel::tickAll(bool ticked)
{
    if (!m_isEditable || !m_proposal)
        return;
    beginResetModel();
    for (PlanRow& row : m_proposal->plan.rows)
        row.ticked = ticked;
    endResetModel();
    emit ticksChanged();
}

QString PlanModel::commands(qsizetype mostLines) const
{
    QStringList lines;
    int64_t unlisted = 0;
    for (const PlanRow& row : m_proposal->plan.rows) {
        if (row.isChosen() && lines.size() < mostLines)
            lines += row.commands();
        else
            unlisted += row.isChosen() ? 1 : 0;
    }
    for (QString& line : lines)
        line = line.size() > 2000 ? line.left(2000) + u'…' : line;
    if (unlisted > 0)
        lines += Tr::tr("… and the like for %1 more").arg(format::count(unlisted));
    return lines.join(u'\n');
}

int PlanModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() || !m_proposal ? 0 : int(m_proposal->plan.rows.size());
}

int PlanModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant PlanModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const PlanRow& row = m_proposal->plan.rows[index.row()];
    if (role == Qt::CheckStateRole && index.column() == KeyColumn)
        return row.isChosen() ? Qt::Checked : Qt::Unchecked;
    if (role == format::copyRole && index.column() == KeyColumn)
        return escaped(row.key);
    if (role == Qt::StatusTipRole)
        return row.note;
    if (role == Qt::TextAlignmentRole)
        return headerData(index.column(), Qt::Horizontal, role);
    if (role != Qt::DisplayRole)
        return {};
    switch (index.column()) {
    case KeyColumn:
        return format::name(row.key);
    case MemoryColumn:
        return row.seen.facts.type.isKnown() ? format::size(row.seen.facts) : QString();
    case IdleColumn:
        return row.seen.idle ? format::roughDuration(*row.seen.idle) : QString();
    default:
        return (row.note.isEmpty() ? QString() : u"⚠ "_s) +
               (row.possible ? u"%1 → %2"_s.arg(row.before(), row.after()) : Tr::tr("not possible"));
    }
}

bool PlanModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::CheckStateRole || !m_isEditable || !(flags(index) & Qt::ItemIsUserCheckable))
        return false;
    m_proposal->plan.rows[index.row()].ticked = value.toInt() == Qt::Checked;
    emit dataChanged(index, index);
    emit ticksChanged();
    return true;
}

Qt::ItemFlags PlanModel::flags(const QModelIndex& index) const
{
    const bool hasTick = index.isValid() && index.column() == KeyColumn && m_proposal->plan.rows[index.row()].possible;
    return QAbstractTableModel::flags(index) | (hasTick ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
}

QVariant PlanModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= ColumnCount)
        return {};
    if (role == Qt::TextAlignmentRole)
        return int(Qt::AlignVCenter | (section == KeyColumn ? Qt::AlignLeft : Qt::AlignRight));
    if (role != Qt::DisplayRole)
        return {};
    return std::array{Tr::tr("Key"), Tr::tr("Memory"), Tr::tr("Idle"), Tr::tr("Before → after")}[section];
}

void OutcomeModel::setReport(std::shared_ptr<const ActionReport> report, Tense tense)
{
    if (report == m_report)
        return;
    beginResetModel();
    m_report = std::move(report);
    m_tense = tense;
    m_order.clear();
    for (const Verdict verdict : {Verdict::Failed, Verdict::Skipped, Verdict::Changed}) {
        for (uint32_t key = 0; m_report && key < m_report->keys.size(); ++key) {
            if (m_report->keys[key].verdict == verdict)
                m_order.push_back(key);
        }
    }
    endResetModel();
}

int OutcomeModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_order.size());
}

int OutcomeModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : 3;
}

QVariant OutcomeModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const KeyOutcome& outcome = m_report->keys[m_order[index.row()]];
    if (role == format::copyRole && index.column() == 0)
        return escaped(outcome.key);
    if (role != Qt::DisplayRole)
        return {};
    if (index.column() != 1)
        return index.column() == 0 ? format::name(outcome.key) : outcome.reason;
    if (m_tense == Tense::Undone && outcome.verdict == Verdict::Changed)
        return Tr::tr("put back");
    return (m_tense != Tense::Future
                ? std::array{Tr::tr("changed"), Tr::tr("skipped"), Tr::tr("failed")}
                : std::array{Tr::tr("is put back"), Tr::tr("is left"), Tr::tr("would fail")})[size_t(outcome.verdict)];
}

QVariant OutcomeModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return int(Qt::AlignVCenter | Qt::AlignLeft);
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole || section < 0 || section > 2)
        return {};
    return std::array{Tr::tr("Key"), Tr::tr("Result"), Tr::tr("Reason")}[section];
}

} // namespace models
