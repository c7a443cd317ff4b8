#include "views/keys/element_panel.h"

#include "views/keys/collection_panels.h"
#include "views/keys/element_table.h"
#include "views/keys/value_panel.h"

#include <QLineEdit>
#include <QTabBar>

namespace views {

namespace {

QString orderTitle(redis::Term type, bool isReversed)
{
    if (type == redis::types::zset)
        return isReversed ? Tr::tr("Highest first") : Tr::tr("Lowest first");
    if (type == redis::types::stream)
        return isReversed ? Tr::tr("Newest first") : Tr::tr("Oldest first");
    return isReversed ? Tr::tr("Tail first") : Tr::tr("Head first");
}

/// How many to skip, for a list's index or a sorted set's rank.
redis::Result<int64_t> skippedFor(const QString& typed, const models::OpenKey& key, bool isReversed)
{
    if (typed.trimmed().isEmpty())
        return int64_t(0);
    const bool isList = key.facts.type == redis::types::list;
    const int64_t length = key.length.value_or(0);
    bool isNumber = false;
    const int64_t number = QString(typed).remove(u',').toLongLong(&isNumber);
    const int64_t first = isList ? 0 : 1;
    if (!isNumber || number < first || number - first >= length)
        return redis::Failure(
            redis::Cause::BadInput,
            Tr::tr("Type a number from %1 to %2.").arg(first).arg(models::format::count(length - 1 + first)));
    return isList && isReversed ? length - 1 - number : number - first;
}

} // namespace

ElementPanel::ElementPanel(const redis::Endpoint& endpoint, ValuePanel& value, bool mayEdit)
    : m_model(new models::ElementModel(endpoint, this)), m_value(value),
      m_tabs(makeTabBar("streamTabs", Tr::tr("Parts of the stream"))), m_groups(new GroupTree(endpoint)),
      m_chart(new ScoreChart(endpoint)), m_find(new QLineEdit), m_lowest(new QLineEdit), m_highest(new QLineEdit),
      m_start(new QLineEdit), m_order(makeButton({}, "elementOrder", ButtonLook::Link)),
      m_up(makeButton({}, "elementsUp", ButtonLook::Link)), m_problem(new Notice("elementProblem")),
      m_table(new ElementTable(*m_model)), m_placeholder(new Placeholder("noElements")),
      m_status(new ElidedLabel(Tone::Muted)), m_stop(makeButton({}, "stopElements", ButtonLook::Link))
{
    m_tabs->addTab(Tr::tr("Entries"));
    m_tabs->addTab(Tr::tr("Consumer groups"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addWidget(m_tabs);
    column->addWidget(m_chart);
    column->addWidget(m_groups);
    column->addLayout(buildControls());
    column->addWidget(m_problem);
    column->addWidget(m_table, 1);
    column->addWidget(m_placeholder, 1);
    column->addLayout(buildFooter(mayEdit));

    connect(m_tabs, &QTabBar::currentChanged, this, [this] {
        m_wantedRow = 0;
        showControls();
    });
    connect(m_groups, &GroupTree::groupChosen, this, [this](const std::string& group) {
        if (m_tabs->currentIndex() == 1) {
            m_query.group = group;
            m_groups->show();
            requery();
        }
    });
    connect(m_groups, &GroupTree::emptied, this, [this](const QString& title, const QString& text) {
        if (m_tabs->currentIndex() == 1)
            m_placeholder->say(title, text);
    });
    connect(m_chart, &ScoreChart::rangeChosen, this, [this](const std::string& lowest, const std::string& highest) {
        m_lowest->setText(toText(lowest));
        m_highest->setText(toText(highest));
        m_start->clear();
        readFields();
    });
    connect(m_model, &models::ElementModel::statusChanged, this, &ElementPanel::showStatus);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ElementPanel::showChosen);
    connect(m_table, &QTableView::activated, this, [this](const QModelIndex& index) { descend(index.row()); });
}

QLayout* ElementPanel::buildControls()
{
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(200ms);
    connect(&m_typingPause, &QTimer::timeout, this, &ElementPanel::readFields);
    connect(m_find, &QLineEdit::textEdited, &m_typingPause, qOverload<>(&QTimer::start));
    for (const auto& named :
         {std::pair(m_find, "findElement"), {m_lowest, "lowest"}, {m_highest, "highest"}, {m_start, "startAt"}}) {
        named.first->setObjectName(toText(named.second));
        connect(named.first, &QLineEdit::returnPressed, this, &ElementPanel::readFields);
        connect(named.first, &QLineEdit::editingFinished, this, [this, field = named.first] {
            if (field->isModified())
                readFields();
        });
    }
    m_find->setClearButtonEnabled(true);
    connect(m_order, &QPushButton::clicked, this, [this] {
        m_query.isReversed = !m_query.isReversed;
        m_order->setText(orderTitle(m_key.facts.type, m_query.isReversed));
        readFields();
    });
    m_order->setToolTip(Tr::tr("Reverses the order"));
    connect(m_up, &QPushButton::clicked, this, [this] {
        m_query.path = m_paths.back();
        m_paths.pop_back();
        showControls();
    });
    QHBoxLayout* row = makeRow({m_up, m_find, m_lowest, m_highest, m_start, m_order}, 6);
    for (const auto& [index, stretch] : {std::pair(1, 5), {2, 4}, {3, 4}, {4, 3}})
        row->setStretch(index, stretch);
    return row;
}

QLayout* ElementPanel::buildFooter(bool mayEdit)
{
    m_status->setObjectName(u"elementStatus"_s);
    connect(m_stop, &QPushButton::clicked, this, [this] { m_model->isReading() ? m_model->stop() : m_model->goOn(); });
    QHBoxLayout* row = makeRow({m_status, m_stop}, 6);
    row->setStretch(0, 1);
    if (!mayEdit)
        return row;
    using Kind = models::Edit::Kind;
    addEdit(makeButton(Tr::tr("Add…"), "addElement", ButtonLook::Link), Kind::Add, Qt::Key_Insert);
    addEdit(makeButton(Tr::tr("Change…"), "changeElement", ButtonLook::Link), Kind::Change, Qt::Key_F2);
    addEdit(makeButton(Tr::tr("Remove…"), "removeElement", ButtonLook::Link), Kind::Remove, QKeySequence::Delete);
    for (const auto& offer : m_edits)
        row->addWidget(std::get<QPushButton*>(offer));
    return row;
}

void ElementPanel::addEdit(QPushButton* button, models::Edit::Kind kind, const QKeySequence& shortcut)
{
    auto* action = new QAction(this);
    action->setShortcut(shortcut);
    action->setShortcutContext(Qt::WidgetShortcut);
    m_table->addAction(action);
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    connect(action, &QAction::triggered, this, [this, kind] {
        emit editChosen(m_model->edit(kind, kind == models::Edit::Kind::Add ? std::nullopt : m_table->chosenRow()));
    });
    m_edits.emplace_back(button, action, kind);
}

void ElementPanel::open(const models::OpenKey& key)
{
    const bool isSame = key.name == m_key.name && key.facts.type == m_key.facts.type;
    m_wantedRow = isSame ? m_table->chosenRow().value_or(m_wantedRow) : 0;
    m_key = key;
    if (!isSame) {
        const QSignalBlocker quiet(m_tabs);
        m_tabs->setCurrentIndex(0);
        m_query = {.isReversed = key.facts.type == redis::types::zset || key.facts.type == redis::types::stream};
        m_paths.clear();
        m_typingPause.stop();
        for (QLineEdit* field : {m_find, m_lowest, m_highest, m_start})
            field->setText({});
    }
    m_chart->open(key);
    showControls();
}

void ElementPanel::close()
{
    m_typingPause.stop();
    m_key = {};
    m_tabs->blockSignals(true);
    m_tabs->setCurrentIndex(0);
    m_tabs->blockSignals(false);
    m_model->close();
}

void ElementPanel::showControls()
{
    const redis::Term type = m_key.facts.type;
    const bool isScored = type == redis::types::zset;
    const bool isGroups = m_tabs->currentIndex() == 1;
    const bool isEntries = type == redis::types::stream && !isGroups;
    const auto offer = [](QLineEdit* field, bool isOffered, const QString& caption) {
        field->setVisible(isOffered);
        field->setPlaceholderText(caption);
        field->setAccessibleName(caption);
    };
    offer(m_find, true, isGroups ? Tr::tr("Find a pending entry or its consumer") : Tr::tr("Find   Ctrl+F"));
    offer(m_lowest, isScored || isEntries, isScored ? Tr::tr("Lowest score") : Tr::tr("From id or time"));
    offer(m_highest, isScored || isEntries, isScored ? Tr::tr("Highest score") : Tr::tr("To id or time"));
    offer(m_start, isScored || type == redis::types::list, isScored ? Tr::tr("From rank") : Tr::tr("From index"));
    m_tabs->setVisible(type == redis::types::stream);
    m_order->setVisible(isScored || isEntries || type == redis::types::list);
    m_order->setText(orderTitle(type, m_query.isReversed));
    m_up->setVisible(!m_paths.empty());
    m_up->setText(
        literalCaption(Tr::tr("Up from %1").arg(models::format::oneLine(m_key.maskedName(m_query.path), 30))));
    m_groups->hide();
    m_query.group.reset();
    if (!isGroups)
        return requery();
    m_model->close();
    showStatus();
    m_placeholder->say({}, Tr::tr("Reading…"));
    m_groups->open(m_key);
}

void ElementPanel::readFields()
{
    m_typingPause.stop();
    for (QLineEdit* field : {m_find, m_lowest, m_highest, m_start})
        field->setModified(false);
    m_wantedRow = 0;
    if (m_key.facts.type.isKnown() && (m_tabs->currentIndex() == 0 || m_query.group))
        requery();
}

void ElementPanel::requery()
{
    const auto lowest = models::parseLimit(m_key.facts.type, m_query.group ? QString() : m_lowest->text());
    const auto highest = models::parseLimit(m_key.facts.type, m_query.group ? QString() : m_highest->text());
    const auto skipped = skippedFor(m_start->text(), m_key, m_query.isReversed);
    m_problem->say(!lowest    ? lowest.failure().text()
                   : !highest ? highest.failure().text()
                   : !skipped ? skipped.failure().text()
                              : QString(),
                   Tone::Danger);
    m_query.text = m_find->text().trimmed();
    m_query.lowest = lowest ? *lowest : "";
    m_query.highest = highest ? *highest : "";
    m_query.skipped = skipped ? *skipped : 0;
    m_model->open(m_key, m_query);
}

void ElementPanel::descend(int row)
{
    // Its own parts would no longer be under the name that masks them.
    if (!m_model->element(row).hasParts || m_key.masksAllOf(m_model->element(row).name))
        return;
    m_paths.push_back(std::exchange(m_query.path, m_model->element(row).path));
    m_wantedRow = 0;
    showControls();
}

void ElementPanel::showChosen()
{
    const std::optional<int> row = m_table->chosenRow();
    for (const auto& [button, action, kind] : m_edits) {
        const models::Edit edit = m_model->edit(kind, {});
        const bool isOffered = edit.isPossible() && (row || kind == models::Edit::Kind::Add);
        action->setText(edit.title() + u'…');
        action->setVisible(isOffered);
        button->setVisible(isOffered);
    }
    if (!row)
        m_value.say({});
    else if (m_model->element(*row).hasParts && m_key.masksAllOf(m_model->element(*row).name))
        m_value.say({}, m_model->element(*row).cells.value(1));
    else if (m_model->element(*row).hasParts)
        m_value.say(
            {}, Tr::tr("This part is too large to read at once. Press Enter or double-click to list what is in it."));
    else
        m_value.open(m_key, m_model->element(*row));
}

void ElementPanel::showStatus()
{
    const bool hasRows = m_model->rowCount() > 0;
    const bool isSearch = !m_query.text.isEmpty();
    const bool isAboutToShow = m_model->isReading() && !isSearch;
    m_table->setVisible(hasRows || isAboutToShow);
    m_placeholder->setVisible(!hasRows && !isAboutToShow);
    m_status->setText(m_model->status());
    const bool isGone = m_model->failure() && m_model->failure()->cause == redis::Cause::NotFound;
    m_stop->setVisible(!m_model->isDone() && !isGone && (isSearch || m_model->failure()));
    m_stop->setText(m_model->isReading() ? Tr::tr("Stop") : m_model->failure() ? Tr::tr("Try again") : Tr::tr("Go on"));
    if (m_model->failure() && hasRows)
        m_status->setText(m_model->failure()->text());
    else if (m_model->failure())
        m_placeholder->say(Tr::tr("It cannot be read"), m_model->failure()->text());
    else if (!m_model->isDone())
        m_placeholder->say({}, Tr::tr("No match so far."));
    else
        m_placeholder->say({}, isSearch || !m_query.lowest.empty() || !m_query.highest.empty()
                                   ? Tr::tr("Nothing matches.")
                               : m_query.group ? Tr::tr("Nothing is pending in this group.")
                                               : Tr::tr("There is nothing in it."));
    if (!hasRows)
        return showChosen();
    if (m_table->currentIndex().isValid())
        return;
    // After an edit or a refresh, the user goes on where they were.
    if (m_wantedRow >= m_model->rowCount() && (m_model->isReading() || m_model->canFetchMore({})))
        return m_model->fetchMore({});
    m_table->setCurrentIndex(m_model->index(std::min(m_wantedRow, m_model->rowCount() - 1), m_model->contentColumn()));
}

} // namespace views
