#include "views/sessions/session_list.h"

#include "models/common/format.h"
#include "models/sessions/pasted.h"
#include "views/common/painting.h"
#include "views/common/privacy.h"
#include "views/common/remembered.h"
#include "views/common/row_table.h"
#include "views/common/scan_state.h"
#include "views/common/severity.h"
#include "views/sessions/session_items.h"

#include <QActionGroup>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace views {

using models::SessionSort;
namespace format = models::format;

namespace {

class SessionDelegate : public QStyledItemDelegate {
public:
    SessionDelegate(const models::SessionListModel& model, const models::Auditor& auditor, QObject* parent)
        : QStyledItemDelegate(parent), m_model(model), m_auditor(auditor)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const models::SessionListModel::Row row = m_model.row(index.row());
        const models::Preview preview = row.preview.value_or(models::Preview());
        const Theme& colors = theme();
        drawRowBackground(*painter, option);

        QRect line = RowTable::lineOf(option, 0);
        takeRightText(*painter, line, activityText(preview.lastActive), smallFont(), colors.muted);
        if (row.session.layout->name != "core")
            takeRightPill(*painter, line, format::oneLine(row.session.layout->title, 16), Tone::Muted);
        if (!row.session.environment.empty())
            takeRightPill(*painter, line, format::oneLine(format::name(row.session.environment), 14), Tone::Muted);
        drawLine(*painter, line, masked(format::name(row.session.id)), monoFont(), colors.text, Qt::ElideMiddle);

        line = RowTable::lineOf(option, 1);
        const models::Findings* findings = m_auditor.findingsOf(m_model.keyspace());
        if (const models::Finding* worst = findings ? findings->worstOf(row.index) : nullptr)
            takeRightPill(*painter, line, worst->rule->title.toLower(), toneOf(worst->severity));
        const models::Keyspace& keyspace = m_model.keyspace();
        const bool isDenied = std::ranges::any_of(keyspace.sessionKeys(row.index), [&](models::KeyIndex key) {
            return !keyspace.facts(key).type.isKnown() && keyspace.rule(key)->role == models::KeyRole::Dialogue;
        });
        const bool isSilent = preview.lastMessage.empty();
        drawLine(*painter, line,
                 !isSilent     ? masked(toText(preview.lastMessage))
                 : isDenied    ? Tr::tr("Not allowed to read")
                 : row.preview ? Tr::tr("No dialogue")
                               : u"…"_s,
                 option.font, isSilent ? colors.muted : colors.text);

        line = RowTable::lineOf(option, 2);
        takeRightText(*painter, line, format::lifeLeft(row.deadline), smallFont(), colors.muted);
        QStringList facts{masked(toText(preview.user)),
                          row.preview && !isDenied ? shortLength(preview.messages) : QString(),
                          row.totals.unsized < row.totals.keys ? row.totals.bytesText() : QString()};
        facts.removeAll(QString());
        drawLine(*painter, line, facts.join(u" · "_s), smallFont(), colors.muted, Qt::ElideMiddle);
    }

private:
    static QString shortLength(int64_t messages)
    {
        return format::counted(messages, Tr::tr("%1 msg"), Tr::tr("%1 msgs"));
    }

    const models::SessionListModel& m_model;
    const models::Auditor& m_auditor;
};

} // namespace

SessionList::SessionList(models::Workspace& workspace, models::Auditor& auditor)
    : m_workspace(workspace), m_model(new models::SessionListModel(workspace, this)), m_find(new QLineEdit),
      m_count(new ElidedLabel(Tone::Muted)), m_sort(makeButton({}, "sort", ButtonLook::Link)),
      m_notice(new Notice("listNotice")), m_table(new RowTable("sessionList", Tr::tr("Sessions"), 3)),
      m_placeholder(new Placeholder("noSessions"))
{
    m_find->setObjectName(u"findSession"_s);
    m_find->setPlaceholderText(Tr::tr("Filter by session id or user id"));
    m_find->setAccessibleName(m_find->placeholderText());
    m_find->setClearButtonEnabled(true);
    m_count->setObjectName(u"sessionCount"_s);
    buildSortMenu();
    static_cast<QBoxLayout*>(m_notice->layout())->setDirection(QBoxLayout::TopToBottom);

    m_table->setModel(m_model);
    m_table->setItemDelegate(new SessionDelegate(*m_model, auditor, this));

    body()->setContentsMargins(8, 8, 6, 8);
    body()->addWidget(m_find);
    QHBoxLayout* status = makeRow({m_count, nullptr, m_sort}, 0);
    status->setContentsMargins(4, 0, 0, 0);
    body()->addLayout(status);
    body()->addWidget(m_notice);
    body()->addWidget(m_table, 1);
    body()->addWidget(m_placeholder, 1);

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(120ms);
    connect(m_find, &QLineEdit::textChanged, &m_typingPause, qOverload<>(&QTimer::start));
    connect(&m_typingPause, &QTimer::timeout, this, [this] {
        applyQuery();
        emit typed(m_query.text, false);
    });
    connect(m_find, &QLineEdit::returnPressed, this, [this] {
        if (m_model->rowCount() > 0 && !m_typingPause.isActive() && !m_model->isWorking())
            m_table->setCurrentIndex(m_model->index(0));
        else
            emit typed(models::unwrapped(m_find->text()), true);
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& rows) {
                if (!rows.isEmpty() && !m_isSyncing)
                    emit chosen(m_model->sessionAt(rows.first().top()));
            });
    // A reader who has scrolled to the open session stays with it when the order changes under them.
    connect(m_model, &QAbstractItemModel::modelAboutToBeReset, this, [this] {
        m_followsCurrent = m_table->verticalScrollBar()->value() > 0 &&
                           m_table->viewport()->rect().intersects(m_table->visualRect(m_table->currentIndex()));
    });
    connect(m_model, &models::SessionListModel::statusChanged, this, &SessionList::showStatus);
    connect(m_model, &models::SessionListModel::previewsArrived, m_table->viewport(), qOverload<>(&QWidget::update));
    connect(&workspace, &models::Workspace::linkRestored, m_table->viewport(), qOverload<>(&QWidget::update));
    connect(&auditor, &models::Auditor::changed, m_table->viewport(), qOverload<>(&QWidget::update));
    connect(&m_tick, &QTimer::timeout, m_table->viewport(), qOverload<>(&QWidget::update));
    m_tick.start(10s);
    showStatus();
}

void SessionList::buildSortMenu()
{
    const std::vector<std::pair<SessionSort, QString>> sorts{{SessionSort::LastActive, Tr::tr("Last active")},
                                                             {SessionSort::Id, Tr::tr("Session id")},
                                                             {SessionSort::User, Tr::tr("User")},
                                                             {SessionSort::LastMessage, Tr::tr("Last message")},
                                                             {SessionSort::Length, Tr::tr("Length")},
                                                             {SessionSort::Size, Tr::tr("Size")},
                                                             {SessionSort::Expiry, Tr::tr("Expiry")}};
    setTone(m_sort, Tone::Muted);
    m_query.sort = remembered(u"sessions.sort"_s, m_query.sort, SessionSort::Expiry);
    m_query.isReversed = remembered(u"sessions.reversed"_s, false, true);
    if (m_query.sort != m_model->query().sort || m_query.isReversed)
        m_model->setQuery(m_query);
    m_sort->setText(sorts[size_t(m_query.sort)].second);
    m_sort->setAccessibleName(Tr::tr("Sort by"));
    QMenu* menu = addMenu(m_sort);
    auto* group = new QActionGroup(menu);
    for (const auto& sort : sorts) {
        QAction* action = group->addAction(menu->addAction(sort.second, this, [this, sort] {
            m_query.sort = sort.first;
            m_sort->setText(sort.second);
            applyQuery();
        }));
        action->setCheckable(true);
        action->setChecked(sort.first == m_query.sort);
    }
    menu->addSeparator();
    QAction* reverse = menu->addAction(Tr::tr("Reverse order"));
    reverse->setCheckable(true);
    reverse->setChecked(m_query.isReversed);
    connect(reverse, &QAction::toggled, this, [this](bool isReversed) {
        m_query.isReversed = isReversed;
        applyQuery();
    });
}

void SessionList::addRowActions(const QList<QAction*>& actions)
{
    m_table->addActions(actions);
}

void SessionList::applyQuery()
{
    m_query.text = models::unwrapped(m_find->text());
    remember(u"sessions.sort"_s, m_query.sort);
    remember(u"sessions.reversed"_s, m_query.isReversed);
    m_model->setQuery(m_query);
    m_table->scrollToTop();
}

void SessionList::setCurrent(const std::optional<models::SessionRef>& session)
{
    m_current = session;
    showCurrent();
    m_table->scrollTo(m_table->currentIndex());
}

void SessionList::showCurrent()
{
    const QScopedValueRollback syncing(m_isSyncing, true);
    const std::optional<int> row = m_current ? m_model->rowOf(*m_current) : std::nullopt;
    const int scrolled = m_table->verticalScrollBar()->value();
    m_table->selectionModel()->setCurrentIndex(row ? m_model->index(*row) : QModelIndex(),
                                               QItemSelectionModel::ClearAndSelect);
    m_table->verticalScrollBar()->setValue(scrolled);
    if (std::exchange(m_followsCurrent, false))
        m_table->scrollTo(m_table->currentIndex(), QAbstractItemView::PositionAtCenter);
}

void SessionList::showStatus()
{
    const models::Keyspace& keyspace = m_model->keyspace();
    const int listed = m_model->rowCount();
    QString count = format::sessions(keyspace.sessionCount());
    if (!m_model->query().text.isEmpty())
        count = Tr::tr("%1 of %2").arg(format::count(listed), count);
    if (const std::optional<double> share = m_model->progress())
        count = Tr::tr("%1 · read %2").arg(count, format::percent(*share));
    m_count->setText(keyspace.coverage().isWhole() ? count : Tr::tr("%1 so far").arg(count));

    if (m_model->failure() && !m_model->failure()->isTransient())
        m_notice->say(m_model->failure()->text(), Tone::Danger);
    else if (m_model->awaitsConsent())
        m_notice->say(
            (m_model->query().sortNeedsContent()
                 ? Tr::tr("This order takes a look into every session.")
                 : Tr::tr("Only session ids were searched. Finding a user takes a look into every session.")) +
                u' ' +
                Tr::tr("On %1 that resets their idle clocks, which eviction goes by.")
                    .arg(m_workspace.server().product()),
            Tone::Warning, Tr::tr("Read all sessions"), [this] { m_workspace.allowReadingContent(); });
    else
        m_notice->clear();

    m_table->setVisible(listed > 0);
    m_placeholder->setVisible(listed == 0);
    if (listed > 0 && !m_model->isWorking() && keyspace.coverage().state != models::Coverage::State::Running)
        emit filled(m_model->sessionAt(0));
    if (listed > 0)
        showCurrent();
    else if (m_model->isWorking() && !m_query.text.isEmpty())
        m_placeholder->say(Tr::tr("Searching…"));
    else if (m_query.text.isEmpty())
        explainNothingFound(*m_placeholder, m_workspace, Tr::tr("No sessions here"),
                            Tr::tr("No key in this database belongs to a known layout. Try another database, or see "
                                   "the Memory page for what it holds."));
    else
        explainNothingFound(
            *m_placeholder, m_workspace,
            m_model->awaitsConsent() ? Tr::tr("No session id matches") : Tr::tr("No session matches"),
            m_model->awaitsConsent() ? QString() : Tr::tr("It may have expired, or have begun since the last scan."));
}

} // namespace views
