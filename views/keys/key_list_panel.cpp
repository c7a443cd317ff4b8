#include "views/keys/key_list_panel.h"

#include "models/actions/action_desk.h"
#include "views/common/file_dialogs.h"
#include "views/common/scan_state.h"
#include "views/keys/key_filter_bar.h"
#include "views/keys/key_list_view.h"

#include <QDir>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QShortcut>

namespace views {

KeyListPanel::KeyListPanel(const PageContext& context)
    : m_workspace(context.workspace), m_navigator(context.navigator),
      m_model(new models::KeyListModel(m_workspace, this)), m_find(new QLineEdit), m_view(makeButton({}, "keyView")),
      m_table(new KeyListView(*m_model)), m_placeholder(new Placeholder("noListedKeys")),
      m_notice(new Notice("exportNotice")), m_status(new ElidedLabel(Tone::Muted)),
      m_actions(makeButton(Tr::tr("Actions"), "keyActions")), m_export(makeButton(Tr::tr("Export"), "exportKeys"))
{
    m_status->setObjectName(u"keyCount"_s);
    body()->setSpacing(6);
    body()->addLayout(makeRow({buildFindField(), m_view}));
    body()->addWidget(new KeyFilterBar(*m_model));
    body()->addWidget(m_table, 1);
    body()->addWidget(m_placeholder, 1);
    body()->addWidget(m_notice);
    QHBoxLayout* footer = makeRow({m_status, m_actions, m_export});
    footer->setStretch(0, 1);
    body()->addLayout(footer);
    addActions();

    QMenu* viewMenu = addMenu(m_view);
    connect(viewMenu, &QMenu::aboutToShow, this, [this, viewMenu] { fillViewMenu(*viewMenu); });
    connect(&context.desk, &models::ActionDesk::keyRenamed, this,
            [this](const std::string& /*from*/, const std::string& to) { m_table->reveal(to); });
    connect(m_table, &KeyListView::keyChosen, this, &KeyListPanel::keyChosen);
    connect(m_table, &KeyListView::marksChanged, this, &KeyListPanel::showRows);
    connect(m_model, &QAbstractItemModel::modelReset, this, &KeyListPanel::showRows);
    connect(m_model, &models::KeyListModel::queryChanged, this, &KeyListPanel::showQuery);
    // Queued, so that the window's masking has changed first.
    connect(&m_workspace, &models::Workspace::maskingChanged, m_model, &models::KeyListModel::queryChanged,
            Qt::QueuedConnection);
    connect(m_model, &models::KeyListModel::exportProgressed, this, [this](double share) {
        m_notice->say(Tr::tr("Exporting: %1").arg(models::format::percent(share)), Tone::Accent, Tr::tr("Stop"),
                      [this] { m_model->stopExport(); });
    });
    connect(
        m_model, &models::KeyListModel::exported, this,
        [this](const QString& path, const redis::Result<int64_t>& keys) {
            const bool isStopped = !keys && keys.failure().cause == redis::Cause::Stopped;
            const QString part = m_workspace.keyspace()->coverage().isWhole()
                                     ? QString()
                                     : u' ' + Tr::tr("The scan has not seen every key.");
            m_notice->say(
                keys ? Tr::tr("Exported %1 to %2.").arg(models::format::keys(*keys), QDir::toNativeSeparators(path)) +
                           part
                : isStopped ? Tr::tr("Stopped. No file was written.")
                            : keys.failure().text(),
                keys || isStopped ? Tone::Accent : Tone::Danger, Tr::tr("Close"), [this] { m_notice->clear(); });
        });
    showQuery();
    showRows();
}

QWidget* KeyListPanel::buildFindField()
{
    m_find->setObjectName(u"findKey"_s);
    m_find->setAccessibleName(Tr::tr("Filter keys by name"));
    m_find->setPlaceholderText(Tr::tr("Part of a name, or a pattern*   Ctrl+L"));
    m_find->setToolTip(Tr::tr("With * or ?, it is a pattern as in SCAN. Enter opens the key with exactly this name."));
    m_find->setClearButtonEnabled(true);
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(60ms);
    connect(m_find, &QLineEdit::textEdited, &m_typingPause, qOverload<>(&QTimer::start));
    connect(&m_typingPause, &QTimer::timeout, this, &KeyListPanel::filterByText);
    connect(m_find, &QLineEdit::returnPressed, this, &KeyListPanel::openTyped);
    new QShortcut(Qt::CTRL | Qt::Key_L, this, this, [this] {
        m_find->setFocus();
        m_find->selectAll();
    });
    const auto enterList = [this] {
        m_table->setFocus();
        m_table->selectRow(std::max(m_table->currentIndex().row(), 0));
    };
    new QShortcut(Qt::Key_Down, m_find, this, enterList, Qt::WidgetShortcut);
    return m_find;
}

void KeyListPanel::addActions()
{
    using Kind = models::ActionRequest::Kind;
    using Format = models::KeyExportFormat;
    QMenu* exports = addMenu(m_export);
    exports->addAction(Tr::tr("List as CSV…"), this, [this] { askWhereToExport(Format::Csv, false); });
    exports->addAction(Tr::tr("List as JSON…"), this, [this] { askWhereToExport(Format::Json, false); });
    const std::array ofSelection{
        exports->addAction(Tr::tr("Selection as CSV…"), this, [this] { askWhereToExport(Format::Csv, true); }),
        exports->addAction(Tr::tr("Selection as JSON…"), this, [this] { askWhereToExport(Format::Json, true); })};
    QAction* onMap = m_table->addAction(Tr::tr("Show on the Memory page"), this, [this] {
        if (const std::optional<models::Scope> scope = m_table->currentScope())
            emit m_navigator.memoryChosen(*scope);
    });
    connect(m_table, &KeyListView::marksChanged, onMap,
            [this, onMap] { onMap->setEnabled(m_table->selectionModel()->hasSelection()); });
    connect(exports, &QMenu::aboutToShow, this, [this, ofSelection] {
        for (QAction* action : ofSelection)
            action->setEnabled(m_table->selectionModel()->hasSelection());
    });
    if (m_workspace.profile().supportOnly)
        return m_actions->hide();

    QMenu* menu = addMenu(m_actions);
    constexpr std::array kinds{Kind::SetExpiry, Kind::ChangeExpiry, Kind::RemoveExpiry, Kind::Trim, Kind::Unlink};
    for (const Kind kind : kinds) {
        QAction* action = menu->addAction(models::kindTitle(kind) + u'…', this, [this, kind] {
            if (const std::vector<models::RowRange> rows = m_table->selectedRanges(); !rows.empty())
                emit m_navigator.actionChosen(m_model->request(kind, rows));
        });
        if (kind == Kind::Unlink)
            action->setShortcut(QKeySequence::Delete);
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setEnabled(false);
        m_table->addAction(action);
        connect(m_table, &KeyListView::marksChanged, action,
                [this, action] { action->setEnabled(m_table->selectionModel()->hasSelection()); });
    }
    menu->addSeparator();
    QMenu* forAll = menu->addMenu(Tr::tr("For all keys in the list"));
    for (const Kind kind : kinds) {
        forAll->addAction(models::kindTitle(kind) + u'…', this, [this, kind] {
            if (m_model->rowCount() > 0)
                emit m_navigator.actionChosen(m_model->request(kind, {}));
        });
    }
}

void KeyListPanel::fillViewMenu(QMenu& menu)
{
    menu.clear();
    const auto offer = [&](const QString& title, bool isChosen, const std::function<void()>& choose) {
        QAction* action = menu.addAction(literalCaption(title), this, choose);
        action->setCheckable(true);
        action->setChecked(isChosen);
    };
    const auto split = [this](const QString& separator) {
        if (separator.isEmpty())
            return;
        if (separator != m_workspace.profile().separator)
            m_workspace.setSeparator(separator);
        m_model->setTree(true);
    };
    const models::KeyQuery& query = m_model->query();
    offer(Tr::tr("Flat list"), query.separator.empty(), [this] { m_model->setTree(false); });
    QStringList separators{m_workspace.profile().separator, u":"_s, u"/"_s, u"."_s, u"_"_s};
    separators.removeDuplicates();
    for (const QString& separator : std::as_const(separators))
        offer(Tr::tr("Tree, split at  %1").arg(separator), toText(query.separator) == separator,
              [=] { split(separator); });
    menu.addAction(Tr::tr("Another separator…"), this, [this, split] {
        auto* dialog = new QInputDialog(this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(Tr::tr("Separator"));
        dialog->setLabelText(Tr::tr("What stands between the folders of a name?"));
        connect(dialog, &QInputDialog::textValueSelected, this, split);
        dialog->open();
    });
    menu.addSeparator();
    const std::array sorts{Tr::tr("Sort by name"), Tr::tr("Sort by type"), Tr::tr("Sort by encoding"),
                           Tr::tr("Sort by size"), Tr::tr("Sort by expiry")};
    for (size_t column = 0; column < sorts.size(); ++column)
        offer(sorts[column], size_t(query.column) == column,
              [this, column] { m_table->sortBy(models::KeyColumn(column)); });
}

void KeyListPanel::filterByText()
{
    m_typingPause.stop();
    models::KeyFilter filter = m_model->query().filter;
    filter.text = m_find->text();
    m_model->setFilter(filter);
    m_table->scrollToTop();
}

void KeyListPanel::openTyped()
{
    filterByText();
    if (m_find->text().isEmpty())
        return;
    const std::string key = unescaped(m_find->text());
    // Enter after a pattern is a habit, and no claim that a key has that name.
    if (m_find->text().contains(u'*') && m_model->listing() && m_model->listing()->keyspace().coverage().isWhole() &&
        !m_model->listing()->catalog()->find(key))
        return;
    m_table->reveal(key);
    emit keyChosen(key);
}

void KeyListPanel::reveal(const std::string& key)
{
    m_model->setFilter({});
    m_table->reveal(key);
}

void KeyListPanel::list(const models::Scope& scope)
{
    using Kind = models::Scope::Kind;
    const bool isAll = scope.kind == Kind::Families || scope.kind == Kind::BiggestKeys ||
                       (scope.kind == Kind::Prefix && scope.name.empty());
    m_model->setFilter({.scope = isAll ? models::Scope() : scope});
    // Whoever asks for these wants to see keys, not folders.
    if (scope.kind == Kind::BiggestKeys || scope.kind == Kind::Session || scope.kind == Kind::Family)
        m_model->setTree(false);
    if (scope.kind == Kind::BiggestKeys)
        m_model->sort(int(models::KeyColumn::Size), Qt::DescendingOrder);
    m_table->scrollToTop();
}

void KeyListPanel::askWhereToExport(models::KeyExportFormat format, bool onlySelected)
{
    const QString name = format == models::KeyExportFormat::Csv ? u"keys.csv"_s : u"keys.json"_s;
    askWhereToSave(this, Tr::tr("Export keys"), name, [this, format, onlySelected](const QString& path) {
        const std::vector<models::RowRange> rows = m_table->selectedRanges();
        if (onlySelected && rows.empty())
            return m_notice->say(Tr::tr("Nothing is selected any more, so nothing was exported."), Tone::Warning);
        m_model->exportTo(path, format, onlySelected ? rows : std::vector<models::RowRange>());
    });
}

void KeyListPanel::showQuery()
{
    const models::KeyQuery& query = m_model->query();
    m_view->setText(query.separator.empty() ? Tr::tr("Flat list") : Tr::tr("Tree"));
    if (!m_typingPause.isActive() && m_find->text() != query.filter.text)
        m_find->setText(query.filter.text);
}

void KeyListPanel::showRows()
{
    const bool hasRows = m_model->rowCount() > 0;
    m_table->setVisible(hasRows);
    m_placeholder->setVisible(!hasRows);
    m_actions->setEnabled(hasRows);
    m_export->setEnabled(hasRows);
    m_status->clear();
    if (!m_model->listing())
        return m_placeholder->say(Tr::tr("Listing the keys…"));

    const models::Keyspace& keyspace = m_model->listing()->keyspace();
    if (!hasRows && keyspace.keyCount() == 0) {
        explainNothingFound(*m_placeholder, m_workspace, Tr::tr("This database is empty"),
                            Tr::tr("The connection's menu, at the top, shows how many keys each database has."));
    } else if (!hasRows && keyspace.coverage().isWhole()) {
        m_placeholder->say(Tr::tr("No key matches"),
                           Tr::tr("For a key made since the scan, type its exact name and press Enter."),
                           Tr::tr("Clear the filters"), [this] { m_model->setFilter({}); });
    } else if (!hasRows) {
        explainNothingFound(*m_placeholder, m_workspace, {}, {});
    }

    const models::Totals& totals = m_model->listing()->totals();
    const QString keys =
        totals.keys == keyspace.keyCount()
            ? models::format::keys(totals.keys)
            : Tr::tr("%1 of %2").arg(models::format::count(totals.keys), models::format::keys(keyspace.keyCount()));
    QStringList parts{keyspace.coverage().isWhole() ? keys : Tr::tr("%1 scanned so far").arg(keys)};
    int64_t selected = 0;
    for (const models::RowRange& range : m_table->selectedRanges())
        selected += range.last - range.first + 1;
    if (selected > 1)
        parts += Tr::tr("%1 rows selected").arg(models::format::count(selected));
    else if (hasRows && keyspace.coverage().hasSizes())
        parts += totals.bytesText();
    m_status->setText(parts.join(u" · "_s));
}

void KeyListPanel::showEvent(QShowEvent* /*event*/)
{
    m_model->setActive(true);
}

void KeyListPanel::hideEvent(QHideEvent* /*event*/)
{
    m_model->setActive(false);
}

} // namespace views
