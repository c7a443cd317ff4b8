#include "views/memory/breakdown_tree.h"

#include "views/common/painting.h"
#include "views/common/privacy.h"
#include "views/common/severity.h"
#include "views/common/widgets.h"

#include <QHeaderView>
#include <QHelpEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace views {

using Breakdown = models::BreakdownModel;

namespace {

class BreakdownDelegate : public QStyledItemDelegate {
public:
    BreakdownDelegate(const Breakdown& model, const models::Auditor& auditor, QObject* parent)
        : QStyledItemDelegate(parent), m_model(model), m_auditor(auditor)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {60, option.fontMetrics.height() + 10};
    }

    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& index) override
    {
        if (index.isValid())
            QToolTip::showText(
                event->globalPos(),
                literalTip(masked(m_model.slice(index).title + u'\n' + m_model.slice(index).label).trimmed()), view);
        return true;
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const models::Slice& slice = m_model.slice(index);
        const Theme& colors = theme();
        const QColor color = colorOf(slice, index.row());
        const QString text = index.data().toString();
        if (option.state & QStyle::State_Selected)
            painter->fillRect(option.rect, colors.accentTint);
        if (option.state & QStyle::State_Selected && index.column() == Breakdown::NameColumn)
            painter->fillRect(0, option.rect.top(), 2, option.rect.height(), colors.accent);
        QRect line = option.rect.adjusted(index.column() == Breakdown::NameColumn ? 5 : 7, 0, -7, 0);
        switch (index.column()) {
        case Breakdown::NameColumn:
            if (slice.scope.kind == models::Scope::Kind::Rest)
                return drawLine(*painter, line, text, option.font, colors.accent);
            if (slice.scope.kind != models::Scope::Kind::Group) {
                fillRounded(*painter, QRectF(line.left(), line.center().y() - 3, 8, 8), color, 2);
                line.adjust(15, 0, 0, 0);
            }
            drawBadges(*painter, line, slice, QFontMetrics(monoFont()).horizontalAdvance(text));
            return drawLine(*painter, line, masked(text), monoFont(), colors.text, Qt::ElideMiddle);
        case Breakdown::TypeColumn:
            return drawLine(*painter, line, text, option.font, colors.muted);
        case Breakdown::ShareColumn:
            return drawBar(*painter, QRectF(line.left(), line.center().y() - 2, line.width(), 6), m_model.share(index),
                           color);
        case Breakdown::ExpiryColumn:
            return takeRightText(*painter, line, text, option.font,
                                 isExpiryMissing(slice) ? colors.warning : colors.muted);
        default:
            return takeRightText(*painter, line, text, option.font, colors.text);
        }
    }

private:
    bool isExpiryMissing(const models::Slice& slice) const
    {
        const models::KeyRule* rule = slice.family ? m_model.keyspace()->families()[*slice.family].rule : nullptr;
        return slice.totals.withoutExpiry > 0 && (slice.session || (rule && rule->usualTtl));
    }

    void drawBadges(QPainter& painter, QRect& line, const models::Slice& slice, int nameWidth) const
    {
        const models::Findings* findings = m_auditor.findingsOf(*m_model.keyspace());
        if (!findings || slice.scope.kind != models::Scope::Kind::Family)
            return;
        const std::vector<const models::Finding*> found = findings->ofFamily(*slice.family);
        if (found.empty())
            return;
        // The name matters more, so a badge that would cut it shrinks to its count.
        const QString words =
            found.front()->rule->title.toLower() + (found.size() > 1 ? u" +%1"_s.arg(found.size() - 1) : QString());
        const bool fits = nameWidth + QFontMetrics(smallFont()).horizontalAdvance(words) + 14 <= line.width();
        takeRightPill(painter, line, fits ? words : QString::number(found.size()), toneOf(found.front()->severity));
    }

    const Breakdown& m_model;
    const models::Auditor& m_auditor;
};

} // namespace

QColor colorOf(const models::Slice& slice, size_t rank)
{
    constexpr QRgb neutral = 0x667085;
    if (slice.scope.kind == models::Scope::Kind::Rest || slice.scope.kind == models::Scope::Kind::Group)
        return neutral;
    return seriesColor(slice.family ? *slice.family : rank);
}

BreakdownTree::BreakdownTree(Breakdown& model, const models::Auditor& auditor) : m_model(model)
{
    setObjectName(u"breakdown"_s);
    setAccessibleName(Tr::tr("Memory by part"));
    setModel(&model);
    setItemDelegate(new BreakdownDelegate(model, auditor, this));
    setSelectionMode(ExtendedSelection);
    connect(&auditor, &models::Auditor::changed, viewport(), qOverload<>(&QWidget::update));
    setUniformRowHeights(true);
    setIndentation(18);
    setVerticalScrollMode(ScrollPerPixel);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(Breakdown::NameColumn, QHeaderView::Stretch);
    const int digit = fontMetrics().horizontalAdvance(u'0');
    for (const auto& [column, digits] : {std::pair(Breakdown::TypeColumn, 8),
                                         {Breakdown::KeysColumn, 11},
                                         {Breakdown::MemoryColumn, 11},
                                         {Breakdown::ShareColumn, 8},
                                         {Breakdown::ExpiryColumn, 12}})
        setColumnWidth(column, digits * digit);
    enableCopying(this);

    connect(&model, &Breakdown::modelAboutToBeReset, this, [this] {
        m_scrolled = verticalScrollBar()->value();
        m_marked = selectedSlices();
    });
    connect(&model, &Breakdown::modelReset, this, &BreakdownTree::restore);
    connect(this, &QTreeView::expanded, this,
            [this](const QModelIndex& index) { m_model.setOpen(m_model.slice(index).scope, true); });
    connect(this, &QTreeView::collapsed, this,
            [this](const QModelIndex& index) { m_model.setOpen(m_model.slice(index).scope, false); });
    for (const auto chosen : {&QTreeView::clicked, &QTreeView::activated}) {
        connect(this, chosen, this, [this](const QModelIndex& index) {
            if (m_model.slice(index).scope.kind == models::Scope::Kind::Rest)
                m_model.showMore(index);
        });
    }
}

std::vector<models::Slice> BreakdownTree::selectedSlices() const
{
    std::vector<models::Slice> slices;
    for (const QModelIndex& row : selectionModel()->selectedRows()) {
        if (m_model.slice(row).scope.kind != models::Scope::Kind::Rest)
            slices.push_back(m_model.slice(row));
    }
    return slices;
}

void BreakdownTree::reveal(const std::optional<models::Scope>& scope)
{
    m_selected = scope;
    m_marked.clear();
    m_scrollsToSelected = true;
    m_scrolled = verticalScrollBar()->value();
    restore();
}

void BreakdownTree::restore()
{
    const QScopedValueRollback restoring(m_isRestoring, true);
    const QSignalBlocker quiet(this);
    for (const QModelIndex& index : m_model.openIndexes())
        expand(index);
    executeDelayedItemsLayout();
    const QModelIndex selected = m_selected ? m_model.indexOf(*m_selected) : QModelIndex();
    selectionModel()->setCurrentIndex(selected, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    for (const models::Slice& slice : m_marked)
        selectionModel()->select(m_model.indexOf(slice.scope), QItemSelectionModel::Select | QItemSelectionModel::Rows);
    verticalScrollBar()->setValue(m_scrolled);
    if (selected.isValid() && std::exchange(m_scrollsToSelected, false))
        scrollTo(selected);
}

void BreakdownTree::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTreeView::currentChanged(current, previous);
    if (m_isRestoring || !current.isValid() || m_model.slice(current).scope.kind == models::Scope::Kind::Rest)
        return;
    m_selected = m_model.slice(current).scope;
    std::vector<models::Slice> path;
    for (QModelIndex step = current; step.isValid(); step = step.parent())
        path.insert(path.begin(), m_model.slice(step));
    emit picked(path);
}

} // namespace views
