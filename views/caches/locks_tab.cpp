#include "views/caches/locks_tab.h"

#include "models/caches/cache_requests.h"
#include "views/common/privacy.h"

#include <QDateTime>

namespace views {

LocksTab::LocksTab(const PageContext& context, models::CacheWatch& watch)
    : CacheTab(context, watch),
      m_locks(
          context.workspace,
          [](redis::Connection& connection, const models::Source& source, std::span<const models::SessionKey> keys,
             const models::Masking&) { return models::readLocks(connection, source, keys); },
          [this] { showState(); }),
      m_total(new ElidedLabel(Tone::Muted)), m_failure(new Notice("locksFailure")),
      m_table(new CellTable(
          "locks", Tr::tr("Locks"),
          {{Tr::tr("Lock"), 34}, {Tr::tr("Family"), 15}, {Tr::tr("Owner")}, {Tr::tr("Time left"), 15, true}},
          [this](int row, int column) { return cell(row, column); })),
      m_open(makeButton(Tr::tr("Open key"), "openLock")), m_release(makeActionButton(Tr::tr("Release…"), "releaseLock"))
{
    m_total->setObjectName(u"lockTotal"_s);
    auto* card = new Card(Tr::tr("Locks"));
    card->titleRow()->addWidget(m_total);
    card->body()->addWidget(m_failure);
    card->body()->addWidget(m_table, 1);
    QHBoxLayout* buttons =
        makeRow({makeParagraph(Tr::tr("Owners and times are live. Rescan to see locks that were taken "
                                      "after the scan."),
                               Tone::Muted),
                 m_open, m_release});
    buttons->setStretch(0, 1);
    card->body()->addLayout(buttons);
    setContent(card);

    m_tick.setSingleShot(true);
    m_tick.setInterval(1s);
    connect(&m_tick, &QTimer::timeout, this, &LocksTab::refresh);
    connect(m_table, &CellTable::rowsShown, this, &LocksTab::want);
    connect(m_table, &CellTable::rowChosen, this, [this] {
        const std::optional<size_t> row = m_table->currentRow();
        m_chosen = row ? keyspace().name(inventory()->locks[*row]) : "";
        showState();
    });
    connect(m_open, &QPushButton::clicked, this, [this] { emit this->context().navigator.keyChosen(m_chosen); });
    m_table->offer({m_open, m_release});
    connect(m_release, &QPushButton::clicked, this, [this] {
        emit this->context().navigator.actionChosen(
            models::releaseLockRequest(m_chosen, *m_locks.find(m_chosen)->token));
    });
}

void LocksTab::present()
{
    const std::span<const models::KeyIndex> locks =
        inventory() ? inventory()->locks : std::span<const models::KeyIndex>();
    const auto same =
        std::ranges::find_if(locks, [this](models::KeyIndex key) { return keyspace().name(key) == m_chosen; });
    const size_t row = same == locks.end() ? 0 : size_t(same - locks.begin());
    m_table->setRows(locks.size(), row);
    if (!showContentIf(
            !locks.empty(), Tr::tr("No lock was held during the scan"),
            Tr::tr(
                "A lock guards the rebuilding of a cache entry, and usually lasts for seconds. Rescan to look again.")))
        return;
    m_chosen = keyspace().name(locks[row]);
    const auto countOf = [&](auto isCounted) {
        return std::ranges::count_if(locks, [&](models::KeyIndex key) { return isCounted(keyspace().facts(key)); });
    };
    const int64_t stuck = countOf([](const redis::KeyFacts& facts) { return facts.lacksExpiry(); });
    const int64_t denied = countOf([](const redis::KeyFacts& facts) { return !facts.type.isKnown(); });
    const QString total = denied > 0 ? Tr::tr("%1 held at %2, %3 that this user may not look at")
                                     : Tr::tr("%1 held at %2, %3 with no expiry");
    m_total->setText(
        withCoverage(total.arg(models::format::count(std::ssize(locks)),
                               QDateTime::fromMSecsSinceEpoch(keyspace().coverage().taken).toString(u"HH:mm:ss"),
                               models::format::count(denied > 0 ? denied : stuck))));
    showState();
}

void LocksTab::want(size_t first, size_t end)
{
    std::vector<models::SessionKey> keys;
    bool isAnyRunning = false;
    for (size_t row = first; row < end; ++row) {
        const models::LockState* lock =
            m_locks.find(keys.emplace_back(models::countedKey(keyspace(), inventory()->locks[row])).name);
        isAnyRunning |= lock && lock->facts && !lock->isStuck();
    }
    m_locks.want(std::move(keys));
    // Only a lock that is running out needs watching: its owner may renew or release it.
    if (isAnyRunning && !m_tick.isActive() && !m_locks.failure())
        m_tick.start();
}

TableCell LocksTab::cell(int row, int column) const
{
    const models::KeyIndex key = inventory()->locks[row];
    const models::LockState* lock = m_locks.find(keyspace().name(key));
    const Tone tone = lock && !lock->facts ? Tone::Muted : Tone::Plain;
    if (column == 0)
        return {nameCell(keyspace().name(key)).text, tone, true};
    if (column == 1)
        return {keyspace().rule(key)->title, Tone::Muted};
    if (!lock)
        return pendingCell();
    if (column == 2)
        return {lock->facts ? masked(models::format::oneLine(lock->owner, 400)) : u"–"_s, tone};
    if (!lock->facts)
        return {Tr::tr("released"), tone};
    return lock->isStuck() ? TableCell{Tr::tr("stuck: no expiry"), Tone::Danger} : deadlineCell(*lock->facts);
}

void LocksTab::showState()
{
    const models::LockState* lock = m_locks.find(m_chosen);
    m_open->setEnabled(lock && lock->facts);
    m_release->setEnabled(lock && lock->token);
    showFailure(*m_failure, m_locks.failure());
    m_table->refresh();
}

} // namespace views
