#include "views/common/value_tree.h"

#include "models/common/format.h"
#include "models/values/decode.h"
#include "views/common/widgets.h"

#include <QHeaderView>

namespace views {

namespace {

constexpr size_t mostFieldsListed = 200;

/// A row that holds a part of the tree's value, and makes its children when it is first opened.
class ValueItem : public QTreeWidgetItem {
public:
    ValueItem(QString name, const models::Value& value) : m_name(std::move(name)), m_value(value)
    {
        setChildIndicatorPolicy(value.items().empty() ? DontShowIndicator : ShowIndicator);
    }

    const models::Value& value() const { return m_value; }

    QVariant data(int column, int role) const override
    {
        if (role == copyRole)
            return models::displayText(m_value);
        if (role == Qt::ForegroundRole && (column == 0 || !m_value.items().empty()))
            return theme().muted;
        if (role == Qt::ToolTipRole)
            return literalTip(column == 0 ? m_name : start(2000));
        if (role == Qt::DisplayRole)
            return column == 0 ? m_name : models::format::oneLine(start(600));
        return {};
    }

private:
    QString start(size_t bytes) const
    {
        const auto count = std::ssize(m_value.items());
        if (m_value.isObject())
            return models::format::counted(count, Tr::tr("%1 field"), Tr::tr("%1 fields"));
        if (m_value.isArray())
            return models::format::counted(count, Tr::tr("%1 item"), Tr::tr("%1 items"));
        if (m_value.isNull())
            return u"null"_s;
        const std::string_view head = std::string_view(m_value.scalar()).substr(0, bytes);
        return m_value.kind() == models::Value::Kind::Binary ? escaped(head) : toText(head);
    }

    QString m_name;
    const models::Value& m_value;
};

/// Stands for the fields that are not listed yet, until it is chosen.
class MoreFieldsItem : public QTreeWidgetItem {
public:
    MoreFieldsItem(const models::Value& whole, size_t listed)
        : QTreeWidgetItem(
              {u"…"_s, Tr::tr("%1 more").arg(models::format::count(int64_t(whole.items().size() - listed)))}),
          value(whole)
    {
        setForeground(1, theme().accent);
    }

    const models::Value& value;
};

void addFields(QTreeWidgetItem& parent, const models::Value& value)
{
    QList<QTreeWidgetItem*> rows;
    const size_t end = std::min(value.items().size(), parent.childCount() + mostFieldsListed);
    for (size_t i = parent.childCount(); i < end; ++i)
        rows += new ValueItem(value.isObject() ? models::format::name(value.names()[i]) : QString::number(i),
                              value.items()[i]);
    if (end < value.items().size())
        rows += new MoreFieldsItem(value, end);
    parent.addChildren(rows);
}

int openRows(const QTreeWidgetItem& parent)
{
    int rows = parent.childCount();
    for (int i = 0; i < parent.childCount(); ++i)
        rows += parent.child(i)->isExpanded() ? openRows(*parent.child(i)) : 0;
    return rows;
}

} // namespace

ValueTree::ValueTree(const char* name, const QString& accessibleName)
{
    setObjectName(toText(name));
    setAccessibleName(accessibleName);
    setColumnCount(2);
    setHeaderHidden(true);
    setIndentation(14);
    setColumnWidth(0, 116);
    setUniformRowHeights(true);
    setExpandsOnDoubleClick(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    enableCopying(this);
    connect(this, &QTreeWidget::itemClicked, this,
            [](QTreeWidgetItem* item) { item->setExpanded(!item->isExpanded()); });
    const auto listMore = [this] {
        if (const auto* more = dynamic_cast<MoreFieldsItem*>(currentItem())) {
            QTreeWidgetItem& parent = more->parent() ? *more->parent() : *invisibleRootItem();
            const models::Value& value = more->value;
            delete more;
            addFields(parent, value);
        }
    };
    // Later, since the row that was chosen goes.
    for (const auto chosen : {&QTreeView::clicked, &QTreeView::activated})
        connect(this, chosen, this, listMore, Qt::QueuedConnection);
    connect(this, &QTreeWidget::itemCollapsed, this, &QWidget::updateGeometry);
    connect(this, &QTreeWidget::itemExpanded, this, [this](QTreeWidgetItem* item) {
        if (const auto* field = dynamic_cast<ValueItem*>(item); field && item->childCount() == 0)
            addFields(*item, field->value());
        updateGeometry();
    });
}

void ValueTree::setValue(const models::Value& value)
{
    if (value == *m_value)
        return;
    QStringList open;
    for (int row = 0; row < topLevelItemCount(); ++row) {
        if (topLevelItem(row)->isExpanded())
            open += topLevelItem(row)->text(0);
    }
    clear();
    m_value = std::make_shared<const models::Value>(value);
    addFields(*invisibleRootItem(), *m_value);
    for (int row = 0; row < topLevelItemCount(); ++row)
        topLevelItem(row)->setExpanded(open.contains(topLevelItem(row)->text(0)));
    updateGeometry();
}

void ValueTree::setValue(std::shared_ptr<const models::Value> value)
{
    constexpr size_t mostOpenRows = 30;
    if (value == m_value)
        return;
    clear();
    m_value = std::move(value);
    addFields(*invisibleRootItem(), *m_value);
    size_t rows = m_value->items().size();
    std::vector<QTreeWidgetItem*> open{invisibleRootItem()};
    for (size_t next = 0; next < open.size(); ++next) {
        for (int row = 0; row < open[next]->childCount(); ++row) {
            auto* field = dynamic_cast<ValueItem*>(open[next]->child(row));
            const size_t count = field ? field->value().items().size() : 0;
            if (count > 0 && rows + count <= mostOpenRows) {
                rows += count;
                open.emplace_back(field)->setExpanded(true);
            }
        }
    }
    updateGeometry();
}

QSize ValueTree::sizeHint() const
{
    return {200, std::min(openRows(*invisibleRootItem()), 14) * std::max(sizeHintForRow(0), 0) + 2};
}

QSize ValueTree::minimumSizeHint() const
{
    return {100, std::min(sizeHint().height(), 5 * std::max(sizeHintForRow(0), 0) + 2)};
}

} // namespace views
