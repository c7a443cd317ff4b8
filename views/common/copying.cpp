#include "views/common/copying.h"

#include "views/common/privacy.h"
#include "views/common/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QContextMenuEvent>
#include <QHeaderView>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTableView>
#include <QTextDocumentFragment>
#include <QToolTip>
#include <QTreeView>

namespace views {

namespace {

/// Rows are read on the GUI thread, and a list may have millions.
constexpr int mostRowsCopied = 2000;
constexpr int mostRowsInPageText = 100;

class CopyAction : public QAction {
public:
    CopyAction(QWidget* widget, std::function<QString()> source)
        : QAction(Tr::tr("Copy"), widget), text(std::move(source))
    {
    }

    std::function<QString()> text;
};

bool isFormula(const QString& cell)
{
    const QStringView start = QStringView(cell).trimmed();
    return start.size() > 1 && QStringView(u"=+-@\"＝＋－＠").contains(start.front());
}

/// The two attributes mark a cell as text for Excel and for LibreOffice, so that an id keeps its zeros and digits.
QString htmlTable(const QList<QStringList>& rows)
{
    QString html = u"<meta charset='utf-8'><table>"_s;
    for (const QStringList& row : rows) {
        html += u"<tr>"_s;
        for (const QString& cell : row)
            html += u"<td style='mso-number-format:\"\\@\"' sdnum='1033;0;@'>%1</td>"_s.arg(cell.toHtmlEscaped());
        html += u"</tr>"_s;
    }
    return html + u"</table>"_s;
}

QList<QStringList> defused(QList<QStringList> rows)
{
    for (QStringList& row : rows) {
        for (QString& cell : row) {
            cell.replace(u'\t', u' ').replace(u'\n', u' ').replace(u'\r', u' ');
            if (isFormula(cell))
                cell.prepend(u'\'');
        }
    }
    return rows;
}

QString tabSeparated(const QList<QStringList>& rows)
{
    QStringList lines;
    for (const QStringList& row : rows)
        lines += row.join(u'\t');
    return lines.join(u'\n');
}

/// The plain form is exact, since a key's name is pasted into commands.
void copyCell(const QString& text)
{
    auto* data = new QMimeData;
    data->setText(text);
    bool isNumber = false;
    text.toDouble(&isNumber);
    if (isNumber || (isFormula(text) && !text.contains(u'\n')))
        data->setHtml(htmlTable(isNumber ? QList<QStringList>{{text}} : defused({{text}})));
    QApplication::clipboard()->setMimeData(data);
}

/// Null where the columns have no titles.
const QHeaderView* titlesOf(const QAbstractItemView& view)
{
    const auto* table = qobject_cast<const QTableView*>(&view);
    const auto* tree = qobject_cast<const QTreeView*>(&view);
    const QHeaderView* header = table ? table->horizontalHeader() : tree ? tree->header() : nullptr;
    return header && !header->isHidden() ? header : nullptr;
}

QList<int> shownColumns(const QHeaderView& header)
{
    QList<int> columns;
    for (int place = 0; place < header.count(); ++place) {
        if (!header.isSectionHidden(header.logicalIndex(place)))
            columns += header.logicalIndex(place);
    }
    return columns;
}

QStringList cellsOf(const QAbstractItemView& view, const QModelIndex& row)
{
    QStringList cells;
    const QHeaderView* header = titlesOf(view);
    if (!header) {
        for (int column = 0; row.siblingAtColumn(column).isValid(); ++column)
            cells += masked(row.siblingAtColumn(column).data().toString());
        return cells;
    }
    // Where every cell of a row copies the same, that is the whole name of which the first shows a part.
    const QVariant name = row.siblingAtColumn(0).data(copyRole);
    for (const int column : shownColumns(*header)) {
        const QModelIndex cell = row.siblingAtColumn(column);
        const QVariant whole = cell.data(copyRole);
        cells += masked((whole.isValid() && (column == 0 || whole != name) ? whole : cell.data()).toString());
    }
    return cells;
}

/// The titles, and the rows that are not folded away.
QList<QStringList> tableOf(const QAbstractItemView& view, int most)
{
    QList<QStringList> rows;
    if (const QHeaderView* header = titlesOf(view)) {
        QStringList& titles = rows.emplace_back();
        for (const int column : shownColumns(*header))
            titles += view.model()->headerData(column, Qt::Horizontal).toString();
    }
    const auto* tree = qobject_cast<const QTreeView*>(&view);
    QModelIndex row = view.model()->index(0, 0);
    for (int count = 0; row.isValid() && count < most; ++count) {
        rows += cellsOf(view, row);
        row = tree ? tree->indexBelow(row) : row.siblingAtRow(row.row() + 1);
    }
    if (row.isValid())
        rows += QStringList{Tr::tr("Only the first %1 rows were copied.").arg(models::format::count(most))};
    return rows;
}

/// From the top down, and at most one more than is copied.
QModelIndexList selectedRowsOf(const QAbstractItemView& view)
{
    QItemSelection ranges = view.selectionModel()->selection();
    std::ranges::sort(ranges, {}, [&view](const QItemSelectionRange& range) {
        return view.visualRect(QModelIndex(range.topLeft())).top();
    });
    QModelIndexList rows;
    for (const QItemSelectionRange& range : ranges) {
        for (int row = range.top(); row <= range.bottom() && rows.size() <= mostRowsCopied; ++row) {
            const QModelIndex first = view.model()->index(row, 0, range.parent());
            if (!rows.contains(first))
                rows += first;
        }
    }
    return rows;
}

void copySelectedRows(QAbstractItemView& view)
{
    QModelIndexList selected = selectedRowsOf(view);
    if (selected.isEmpty() && view.currentIndex().isValid())
        selected += view.currentIndex();
    QList<QStringList> rows;
    for (const QModelIndex& row : selected.mid(0, mostRowsCopied))
        rows += cellsOf(view, row);
    if (selected.size() > mostRowsCopied) {
        const QString cut = Tr::tr("Only the first %1 rows were copied.").arg(models::format::count(mostRowsCopied));
        rows += QStringList{cut};
        QToolTip::showText(view.mapToGlobal(view.rect().center()), cut, &view);
    }
    if (!rows.isEmpty())
        copyRows(rows);
}

void addCopyAction(QWidget* widget, QAction* copy)
{
    copy->setShortcut(QKeySequence::Copy);
    copy->setShortcutContext(Qt::WidgetShortcut);
    widget->addAction(copy);
    widget->setContextMenuPolicy(Qt::ActionsContextMenu);
}

} // namespace

void copyRows(const QList<QStringList>& rows)
{
    const QList<QStringList> safe = defused(rows);
    auto* data = new QMimeData;
    data->setText(tabSeparated(safe));
    data->setHtml(htmlTable(safe));
    QApplication::clipboard()->setMimeData(data);
}

void enableCopying(QAbstractItemView* view)
{
    auto* copy = new QAction(Tr::tr("Copy"), view);
    addCopyAction(view, copy);
    QObject::connect(copy, &QAction::triggered, view, [view] {
        const QModelIndex cell = view->currentIndex();
        if (selectedRowsOf(*view).size() > 1)
            copySelectedRows(*view);
        else if (cell.isValid())
            copyCell(masked((cell.data(copyRole).isValid() ? cell.data(copyRole) : cell.data()).toString()));
    });
    view->addAction(Tr::tr("Copy row"), view, [view] { copySelectedRows(*view); });
    view->addAction(Tr::tr("Copy all rows"), view, [view] { copyRows(tableOf(*view, mostRowsCopied)); });
    view->addAction(QString())->setSeparator(true);
}

void enableCopying(QWidget* widget, const std::function<QString()>& text)
{
    auto* copy = new CopyAction(widget, text);
    addCopyAction(widget, copy);
    QObject::connect(copy, &QAction::triggered, widget, [text] { QApplication::clipboard()->setText(text()); });
}

void showCopyMenu(QLabel& label, const QContextMenuEvent& event)
{
    auto* menu = new QMenu(&label);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const QString text = label.hasSelectedText() ? label.selectedText() : shownText(label);
    menu->addAction(Tr::tr("Copy"), menu, [text] { copyCell(text); });
    QWidget* panel = label.parentWidget();
    while (panel && !panel->isWindow() && !panel->property("card").toBool())
        panel = panel->parentWidget();
    if (panel && !panel->inherits("QMainWindow"))
        menu->addAction(Tr::tr("Copy the whole panel"), panel,
                        [panel] { QApplication::clipboard()->setText(shownText(*panel)); });
    menu->popup(event.globalPos());
}

QString shownText(const QWidget& widget)
{
    for (const QAction* action : widget.actions()) {
        if (const auto* copy = dynamic_cast<const CopyAction*>(action))
            return copy->text();
    }
    if (const auto* label = qobject_cast<const QLabel*>(&widget))
        return label->textFormat() == Qt::RichText ? QTextDocumentFragment::fromHtml(label->text()).toPlainText()
                                                   : label->text();
    if (const auto* view = qobject_cast<const QAbstractItemView*>(&widget))
        return tabSeparated(defused(tableOf(*view, mostRowsInPageText)));
    if (const auto* document = qobject_cast<const QTextEdit*>(&widget))
        return document->toPlainText().remove(QChar::ObjectReplacementCharacter);
    if (const auto* document = qobject_cast<const QPlainTextEdit*>(&widget))
        return document->toPlainText();
    if (const auto* choice = qobject_cast<const QComboBox*>(&widget))
        return choice->currentText();
    if (const auto* link = qobject_cast<const QPushButton*>(&widget); link && link->isFlat())
        return link->text().replace(u"&&"_s, u"&"_s);

    QWidgetList parts = widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    parts.removeIf([](const QWidget* part) { return !part->isVisible() || part->isWindow(); });
    // Those that are centred on one line differ by a few pixels at their tops.
    std::ranges::stable_sort(parts, {}, [](const QWidget* part) { return std::pair(part->y() / 12, part->x()); });
    QStringList texts;
    for (const QWidget* part : parts)
        texts += shownText(*part);
    texts.removeAll(QString());
    return texts.join(u'\n');
}

} // namespace views
