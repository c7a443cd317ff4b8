#include "views/caches/counters_tab.h"

#include "models/caches/cache_requests.h"
#include "views/actions/figure_row.h"
#include "views/common/privacy.h"

#include <QLineEdit>

#include <cmath>

namespace views {

namespace {

enum class CounterColumn : uint8_t { Rank, User, Environment, Used, Share, Left, Restart };

constexpr double nearTheLimit = 0.8;

} // namespace

CountersTab::CountersTab(const PageContext& context, models::CacheWatch& watch)
    : CacheTab(context, watch), m_board(context.workspace), m_figures(new FigureRow("counterFigures")),
      m_limit(new QLineEdit), m_filter(new QLineEdit), m_notice(new Notice("countersNotice")),
      m_table(new CellTable("counters", Tr::tr("Token counters"),
                            {{u"#"_s, 8, true},
                             {Tr::tr("User")},
                             {Tr::tr("Environment"), 14},
                             {Tr::tr("Tokens used"), 14, true},
                             {Tr::tr("Share"), 32},
                             {Tr::tr("Left"), 12, true},
                             {Tr::tr("Starts again in"), 14, true}},
                            [this](int row, int column) { return cell(row, column); })),
      m_open(makeButton(Tr::tr("Open key"), "openCounter")),
      m_reset(makeActionButton(Tr::tr("Reset…"), "resetCounters"))
{
    m_limit->setObjectName(u"tokenLimit"_s);
    m_limit->setAccessibleName(Tr::tr("Limit for each user"));
    m_limit->setPlaceholderText(Tr::tr("such as 100,000"));
    m_limit->setToolTip(Tr::tr("The limit is in the application's code, and not stored in Redis."));
    m_limit->setFixedWidth(140);
    m_filter->setObjectName(u"counterFilter"_s);
    m_filter->setAccessibleName(Tr::tr("Find a user"));
    m_filter->setPlaceholderText(Tr::tr("Find a user"));
    m_filter->setClearButtonEnabled(true);
    m_filter->setFixedWidth(240);
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    QPushButton* again = makeButton(Tr::tr("Read again"), "readCounters");

    auto* card = new Card;
    card->body()->setSpacing(10);
    QHBoxLayout* top = makeRow({m_figures, makeLabel(Tr::tr("Limit for each user")), m_limit});
    top->setStretch(0, 1);
    card->body()->addLayout(top);
    card->body()->addWidget(m_notice);
    card->body()->addLayout(makeRow({m_filter, nullptr, again, m_open, m_reset}));
    card->body()->addWidget(m_table, 1);
    setContent(card);

    m_typed.setSingleShot(true);
    m_typed.setInterval(200ms);
    connect(m_filter, &QLineEdit::textChanged, &m_typed, qOverload<>(&QTimer::start));
    connect(&m_typed, &QTimer::timeout, this, [this] { m_board.setFilter(m_filter->text().trimmed()); });
    connect(m_limit, &QLineEdit::textEdited, this, &CountersTab::takeLimit);
    connect(&m_board, &models::CounterBoard::changed, this, &CountersTab::showRanking);
    connect(&m_board, &models::CounterBoard::limitLoaded, this, [this] {
        m_limit->setText(models::format::count(*m_board.limit()));
        showRanking();
    });
    connect(m_table, &CellTable::rowChosen, this, &CountersTab::enableButtons);
    m_table->offer({m_open, m_reset});
    connect(again, &QPushButton::clicked, &m_board, &models::CounterBoard::readAgain);
    connect(m_reset, &QPushButton::clicked, this, &CountersTab::reset);
    connect(m_open, &QPushButton::clicked, this, [this] {
        emit this->context().navigator.keyChosen(
            std::string(m_ranking->keyspace->name(counterAt(*m_table->currentRow()).key)));
    });
}

void CountersTab::present()
{
    m_board.follow(inventory());
    showRanking();
    const bool isRescanning = m_ranking && keyspace().coverage().state == models::Coverage::State::Running;
    showContentIf(inventory() && (isRescanning || !inventory()->counters.empty()),
                  Tr::tr("No token counters were found"),
                  Tr::tr("They are known by names such as token_limit:u-42. Describe any other in a layout, with the "
                         "role \"quota\"."));
}

void CountersTab::refresh()
{
    // Counters are many, so they are read again only when the user asks, or after a scan.
    if (m_board.failure())
        m_board.readAgain();
}

void CountersTab::showRanking()
{
    if (m_ranking != m_board.ranking()) {
        m_ranking = m_board.ranking();
        const size_t rows = m_ranking ? m_ranking->shown.size() : 0;
        m_table->setRows(rows, rows == 1 ? std::optional<size_t>(0) : std::nullopt);
    }
    m_table->setEmptyText(m_board.failure()        ? Tr::tr("The counters could not be read.")
                          : m_board.isReading()    ? Tr::tr("Reading the counters…")
                          : !m_ranking             ? Tr::tr("The counters are read once the scan has ended.")
                          : m_ranking->all.empty() ? Tr::tr("Every counter has expired since the scan.")
                                                   : Tr::tr("The scan found no counter with this in its name."));
    showFigures();
    showNotice();
    enableButtons();
}

void CountersTab::showFigures()
{
    if (!m_ranking)
        return m_figures->setFigures({{u"…"_s, Tr::tr("counters")}});
    const bool isWhole = m_ranking->keyspace->coverage().isWhole();
    const bool isAllRead = m_ranking->unread + m_ranking->unreadable == 0;
    const auto atLeast = [](int64_t count, bool isExact) {
        return (isExact ? QString() : u"≥ "_s) + models::format::count(count);
    };
    const auto ofValues = [&](int64_t count) {
        const bool isNoneRead = !isAllRead && m_ranking->unread + m_ranking->unreadable == std::ssize(m_ranking->all);
        return isNoneRead ? Tr::tr("unavailable") : atLeast(count, isWhole && isAllRead);
    };
    std::vector<models::Figure> figures{{atLeast(std::ssize(m_ranking->all), isWhole), Tr::tr("counters")},
                                        {ofValues(m_ranking->total), Tr::tr("tokens used")}};
    if (const std::optional<int64_t> limit = m_board.limit()) {
        const int64_t blocked = m_ranking->countFrom(*limit);
        const int64_t close = m_ranking->countFrom(int64_t(std::ceil(double(*limit) * nearTheLimit))) - blocked;
        figures.push_back({ofValues(blocked), Tr::tr("at the limit")});
        figures.push_back({ofValues(close), Tr::tr("near it (80%)")});
    }
    m_figures->setFigures(figures);
}

void CountersTab::showNotice()
{
    if (!m_limitProblem.isEmpty())
        m_notice->say(m_limitProblem, Tone::Warning);
    else if (m_board.failure() || !m_ranking || m_ranking->unread == 0)
        showFailure(*m_notice, m_board.failure());
    else
        m_notice->say(
            Tr::tr("%1 counters were not read, so the ranking is partial. On this server, reading resets their "
                   "idle clocks. A user whom you look for is read at once.")
                .arg(models::format::count(m_ranking->unread)),
            Tone::Warning, m_board.isReading() ? QString() : Tr::tr("Read all"), [this] { m_board.readAll(); });
}

void CountersTab::enableButtons()
{
    m_open->setEnabled(m_table->currentRow().has_value());
    m_reset->setEnabled(m_table->currentRow().has_value());
}

void CountersTab::takeLimit()
{
    const redis::Result<std::optional<int64_t>> limit = models::parseTokenLimit(m_limit->text());
    m_limitProblem = limit ? QString() : limit.failure().text();
    m_board.setLimit(limit ? *limit : std::nullopt);
    showRanking();
}

TableCell CountersTab::shareCell(const models::Counter& counter) const
{
    const std::optional<int64_t> limit = m_board.limit();
    if (!limit)
        return {.bar = double(counter.used) / double(std::max<int64_t>(m_ranking->most, 1)),
                .tip = Tr::tr("Against the largest counter. Enter the limit to see who is near it.")};
    const double share = double(counter.used) / double(*limit);
    if (counter.used >= *limit)
        return {.text = Tr::tr("at the limit"), .tone = Tone::Danger, .bar = 1};
    return {.text = models::format::percent(std::max(share, 0.0)),
            .tone = share >= nearTheLimit ? Tone::Warning : Tone::Plain,
            .bar = share};
}

TableCell CountersTab::cell(int row, int column) const
{
    using State = models::Counter::State;
    const models::Counter& counter = counterAt(size_t(row));
    const models::Keyspace& counted = *m_ranking->keyspace;
    const bool isCounted = counter.state == State::Counted;
    const std::optional<int64_t> limit = m_board.limit();
    switch (CounterColumn(column)) {
    case CounterColumn::Rank:
        return {isCounted ? models::format::count(m_ranking->shown[row] + 1 - m_ranking->broken) : QString(),
                Tone::Muted};
    case CounterColumn::User:
        return {.text = nameCell(models::userAndEnvironment(counted, counter.key).first).text,
                .isCode = true,
                .tip = nameCell(counted.name(counter.key)).text};
    case CounterColumn::Environment:
        return {masked(escaped(models::userAndEnvironment(counted, counter.key).second)), Tone::Muted};
    case CounterColumn::Used:
        if (counter.state == State::NoNumber)
            return {.text = Tr::tr("not a number"),
                    .tone = Tone::Danger,
                    .tip = Tr::tr("The limiter fails for this user until it is reset.")};
        return isCounted ? TableCell{models::format::count(counter.used)}
                         : TableCell{counter.state == State::Unread ? Tr::tr("not read") : Tr::tr("unavailable"),
                                     Tone::Muted};
    case CounterColumn::Share:
        return isCounted ? shareCell(counter) : TableCell();
    case CounterColumn::Left:
        return {isCounted && limit && counter.used >= 0
                    ? models::format::count(std::max<int64_t>(*limit - counter.used, 0))
                    : QString()};
    case CounterColumn::Restart:
        break;
    }
    return deadlineCell(counted.facts(counter.key));
}

void CountersTab::reset()
{
    std::vector<models::KeyIndex> keys;
    for (const size_t row : m_table->chosenRows())
        keys.push_back(counterAt(row).key);
    const QString subject = keys.size() == 1 ? models::format::name(m_ranking->keyspace->name(keys.front()))
                                             : Tr::tr("%1 users").arg(models::format::count(std::ssize(keys)));
    emit context().navigator.actionChosen(
        models::resetCountersRequest(subject, models::listOf(m_ranking->keyspace, std::move(keys))));
}

} // namespace views
