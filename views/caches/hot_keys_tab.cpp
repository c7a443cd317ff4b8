#include "views/caches/hot_keys_tab.h"

#include "models/caches/cache_requests.h"
#include "views/common/privacy.h"

namespace views {

namespace {

std::vector<models::Agreement> compareEachHotKey(redis::Connection& connection, const models::Source& source,
                                                 std::span<const models::HotKey> hotKeys,
                                                 const models::Masking& masking)
{
    std::vector<models::Agreement> agreements;
    for (const models::HotKey& hotKey : hotKeys)
        agreements.push_back(models::compareCopies(connection, source, hotKey, masking));
    return agreements;
}

} // namespace

HotKeysTab::HotKeysTab(const PageContext& context, models::CacheWatch& watch)
    : CacheTab(context, watch), m_agreements(context.workspace, compareEachHotKey, [this] { showCopies(); }),
      m_total(new ElidedLabel(Tone::Muted)), m_failure(new Notice("hotKeysFailure")),
      m_hotKeys(new CellTable("shardedKeys", Tr::tr("Hot keys"),
                              {{Tr::tr("Key")},
                               {Tr::tr("Copies"), 9, true},
                               {Tr::tr("Memory"), 12, true},
                               {Tr::tr("Do they agree?"), 28, true}},
                              [this](int row, int column) { return hotKeyCell(row, column); })),
      m_name(new ElidedLabel(Tone::Muted, Qt::ElideMiddle)),
      m_copies(new CellTable("copies", Tr::tr("Copies"),
                             {{Tr::tr("Copy", "noun"), 9},
                              {Tr::tr("State"), 16},
                              {Tr::tr("Value")},
                              {Tr::tr("Length"), 10, true},
                              {Tr::tr("Expires in"), 10, true}},
                             [this](int row, int column) { return copyCell(row, column); })),
      m_advice(makeParagraph({}, Tone::Muted)), m_open(makeButton(Tr::tr("Open key"), "openCopy")),
      m_rewrite(makeActionButton(Tr::tr("Rewrite the others from this copy…"), "rewriteCopies"))
{
    auto* above = new Card(Tr::tr("Sharded hot keys"));
    above->titleRow()->addWidget(m_total);
    above->body()->addWidget(m_failure);
    above->body()->addWidget(m_hotKeys, 1);
    m_name->setFont(monoFont());
    auto* below = new Card(Tr::tr("Copies"));
    below->titleRow()->addWidget(m_name);
    below->body()->addWidget(m_copies, 1);
    QHBoxLayout* buttons = makeRow({m_advice, m_open, m_rewrite});
    buttons->setStretch(0, 1);
    below->body()->addLayout(buttons);
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(12);
    column->addWidget(above, 1);
    column->addWidget(below, 3);
    above->setMinimumHeight(150);
    above->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    setContent(content);

    connect(m_hotKeys, &CellTable::rowsShown, this, &HotKeysTab::want);
    connect(m_hotKeys, &CellTable::rowChosen, this, &HotKeysTab::showCopies);
    connect(m_copies, &CellTable::rowChosen, this, &HotKeysTab::enableButtons);
    m_copies->offer({m_open, m_rewrite});
    connect(m_open, &QPushButton::clicked, this,
            [this] { emit this->context().navigator.keyChosen(chosenCopy()->name); });
    connect(m_rewrite, &QPushButton::clicked, this, [this] {
        emit this->context().navigator.actionChosen(models::rewriteCopiesRequest(*chosenHotKey(), chosenCopy()->name));
    });
}

const models::HotKey* HotKeysTab::chosenHotKey() const
{
    const std::optional<size_t> row = m_hotKeys->currentRow();
    return inventory() && row ? &inventory()->hotKeys[*row] : nullptr;
}

const models::Copy* HotKeysTab::chosenCopy() const
{
    const std::optional<size_t> row = m_copies->currentRow();
    return row ? &m_shown.copies[*row] : nullptr;
}

void HotKeysTab::present()
{
    const std::span<const models::HotKey> hotKeys =
        inventory() ? inventory()->hotKeys : std::span<const models::HotKey>();
    const auto same = std::ranges::find(hotKeys, m_chosen, &models::HotKey::name);
    m_hotKeys->setRows(hotKeys.size(), same == hotKeys.end() ? 0 : size_t(same - hotKeys.begin()));
    showCopies();
    if (showContentIf(
            !hotKeys.empty(), Tr::tr("No key is sharded"),
            Tr::tr("A key that takes much of the traffic can be kept in copies, named key:shard:0, key:shard:1 "
                   "and so on. The Health page shows which keys are hot.")))
        m_total->setText(withCoverage(models::format::keys(std::ssize(hotKeys))));
}

void HotKeysTab::want(size_t first, size_t end)
{
    // Half-way through a census, most copies have not been met yet.
    if (keyspace().coverage().state == models::Coverage::State::Running)
        return;
    const std::vector<models::HotKey>& all = inventory()->hotKeys;
    std::vector<models::HotKey> shown(all.begin() + qsizetype(first), all.begin() + qsizetype(end));
    if (const std::optional<size_t> row = m_hotKeys->currentRow(); row && (*row < first || *row >= end))
        shown.push_back(all[*row]);
    m_agreements.want(std::move(shown));
}

TableCell HotKeysTab::hotKeyCell(int row, int column) const
{
    const models::HotKey& hotKey = inventory()->hotKeys[row];
    if (column == 0)
        return nameCell(hotKey.name);
    if (column == 1)
        return {models::format::count(std::ssize(hotKey.keys))};
    if (column == 2)
        return {hotKey.bytes > 0 ? models::format::bytes(hotKey.bytes) : Tr::tr("unavailable")};
    const models::Agreement* agreement = m_agreements.find(hotKey.name);
    if (!agreement)
        return pendingCell();
    return {agreement->text(), agreement->isMismatch() ? Tone::Warning
                               : agreement->areCopies  ? Tone::Good
                                                       : Tone::Muted};
}

TableCell HotKeysTab::copyCell(int row, int column) const
{
    const models::Copy& copy = m_shown.copies[row];
    const Tone alarm = m_shown.areCopies && copy.number ? Tone::Warning : Tone::Muted;
    if (column == 0)
        return {.text = copy.number ? QString::number(*copy.number) : Tr::tr("original"),
                .tip = nameCell(copy.name).text};
    if (column == 1)
        return std::array<TableCell, 4>{{{Tr::tr("agrees"), Tone::Muted},
                                         {Tr::tr("differs"), alarm},
                                         {Tr::tr("missing"), alarm},
                                         {Tr::tr("not compared"), Tone::Muted}}}[size_t(copy.state)];
    if (column == 2)
        return copy.hasValue() ? TableCell{copy.preview} : TableCell{masked(copy.preview), Tone::Muted};
    if (!copy.hasValue())
        return {};
    return column == 3 ? TableCell{models::format::bytes(copy.size)} : deadlineCell(copy.deadline);
}

void HotKeysTab::showCopies()
{
    const models::HotKey* hotKey = chosenHotKey();
    const models::Agreement* agreement = hotKey ? m_agreements.find(hotKey->name) : nullptr;
    const std::string copyBefore = chosenCopy() ? chosenCopy()->name : std::string();
    m_chosen = hotKey ? hotKey->name : m_chosen;
    m_shown = agreement ? *agreement : models::Agreement();
    const auto same = std::ranges::find(m_shown.copies, copyBefore, &models::Copy::name);
    m_copies->setRows(m_shown.copies.size(),
                      same == m_shown.copies.end() ? m_shown.commonest : size_t(same - m_shown.copies.begin()));
    m_copies->setEmptyText(m_agreements.failure() ? Tr::tr("The copies could not be read.")
                                                  : Tr::tr("Comparing the copies…"));
    m_name->setText(hotKey ? nameCell(hotKey->name).text : QString());
    m_advice->setText(
        !agreement || m_shown.count(models::Copy::State::Agrees) == 0 ? QString()
        : m_shown.isMismatch() ? Tr::tr("Each is compared with the commonest value. Choose the copy that is right.")
        : m_shown.areCopies    ? Tr::tr("Whichever copy a request reads, it gets the same value.")
                               : Tr::tr("These look like parts of one value, such as a counter, and may well differ."));
    showFailure(*m_failure, m_agreements.failure());
    m_hotKeys->refresh();
    enableButtons();
}

void HotKeysTab::enableButtons()
{
    const models::Copy* chosen = chosenCopy();
    m_open->setEnabled(chosen && chosen->state != models::Copy::State::Missing);
    m_rewrite->setEnabled(chosen && chosen->hasValue() &&
                          std::ranges::any_of(m_shown.copies, [&](const models::Copy& copy) {
                              return copy.number && copy.digest != chosen->digest;
                          }));
}

} // namespace views
