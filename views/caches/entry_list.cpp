#include "views/caches/entry_list.h"

#include "models/caches/cache_requests.h"
#include "views/caches/cache_tab.h"
#include "views/caches/entry_text.h"
#include "views/common/privacy.h"

namespace views {

EntryList::EntryList(const PageContext& context)
    : m_context(context), m_entries(context.workspace, models::readEntries,
                                    [this] {
                                        m_table->refresh();
                                        showEntry();
                                    }),
      m_titleRow(makeRow({})), m_failure(new Notice("entriesFailure")),
      m_table(new CellTable(
          "cacheEntries", Tr::tr("Entries"),
          {{Tr::tr("Content")}, {Tr::tr("Key"), 15}, {Tr::tr("Size"), 12, true}, {Tr::tr("Expires in"), 10, true}},
          [this](int row, int column) { return cell(row, column); })),
      m_name(new ElidedLabel(Tone::Plain, Qt::ElideMiddle)), m_facts(makeParagraph({}, Tone::Muted)),
      m_text(new EntryText("entryText")), m_open(makeButton(Tr::tr("Open key"), "openEntry")),
      m_remove(makeButton(Tr::tr("Remove…"), "removeEntry"))
{
    auto* listCard = new Card;
    listCard->body()->setSpacing(4);
    listCard->body()->addLayout(m_titleRow);
    listCard->body()->addWidget(m_failure);
    listCard->body()->addWidget(m_table, 1);
    setLayout(makeWideAndNarrow(listCard, buildEntry()));

    connect(m_table, &CellTable::rowsShown, this, &EntryList::want);
    connect(m_table, &CellTable::rowChosen, this, [this] {
        if (const std::optional<size_t> row = m_table->currentRow())
            m_picked = m_chosen = m_keyspace->name(keyAt(*row));
        showEntry();
    });
    m_table->offer({m_open, m_remove});
    connect(m_open, &QPushButton::clicked, this, [this] { emit m_context.navigator.keyChosen(*m_chosen); });
    connect(m_remove, &QPushButton::clicked, this, [this] {
        emit m_context.navigator.actionChosen(
            models::removeEntriesRequest(models::format::name(*m_chosen), models::listOf(std::vector{*m_chosen})));
    });
}

Card* EntryList::buildEntry()
{
    m_name->setObjectName(u"entryName"_s);
    m_name->setFont(monoFont());
    m_facts->setObjectName(u"entryFacts"_s);
    m_facts->setFont(smallFont());
    auto* card = new Card;
    card->body()->addWidget(m_name);
    card->body()->addWidget(m_facts);
    card->body()->addWidget(makeRule());
    card->body()->addWidget(m_text, 1);
    card->body()->addLayout(makeRow({nullptr, m_open, m_remove}));
    m_remove->setVisible(!m_context.workspace.profile().supportOnly);
    return card;
}

void EntryList::list(models::KeyspacePtr keyspace, std::span<const models::KeyIndex> keys, const QString& emptyText)
{
    constexpr size_t mostSearched = 20'000;
    m_keyspace = std::move(keyspace);
    m_keys = keys;
    const size_t searched = m_picked ? std::min(keys.size(), mostSearched) : 0;
    size_t row = 0;
    while (row < searched && m_keyspace->name(keyAt(row)) != m_picked)
        ++row;
    row = row < searched ? row : 0;
    m_chosen = keys.empty() ? std::nullopt : std::optional(std::string(m_keyspace->name(keyAt(row))));
    m_table->setRows(keys.size(), row);
    m_table->setEmptyText(emptyText);
    showEntry();
}

void EntryList::want(size_t first, size_t end)
{
    // The rows change several times a second while a census runs, and each would be read for nothing.
    if (m_keyspace->coverage().state == models::Coverage::State::Running)
        first = end;
    std::vector<models::SessionKey> keys;
    for (size_t row = first; row < end; ++row)
        keys.push_back(models::countedKey(*m_keyspace, keyAt(row)));
    if (const std::optional<size_t> row = m_table->currentRow(); row && (*row < first || *row >= end))
        keys.push_back(models::countedKey(*m_keyspace, keyAt(*row)));
    m_entries.want(std::move(keys));
}

TableCell EntryList::cell(int row, int column) const
{
    const std::string_view name = m_keyspace->name(keyAt(row));
    const models::CacheEntry* entry = m_entries.find(name);
    const redis::KeyFacts& facts = entry && entry->facts ? *entry->facts : m_keyspace->facts(keyAt(row));
    const bool isGone = entry && !entry->facts;
    if (column == 1) {
        TableCell key = nameCell(name);
        return {.text = key.text.section(u':', -1), .tone = Tone::Muted, .isCode = true, .tip = key.text};
    }
    if (column == 2)
        return {models::format::size(facts)};
    if (column == 3)
        return isGone ? TableCell{Tr::tr("gone"), Tone::Muted} : deadlineCell(facts);
    if (!facts.type.isKnown())
        return {Tr::tr("This user may not look at it"), Tone::Muted};
    if (!entry)
        return pendingCell();
    if (isGone)
        return {Tr::tr("Expired or removed since the scan"), Tone::Muted};
    const QString answer = entry->answer.left(400).simplified();
    return {entry->prompt.isEmpty() ? answer : u"%1 → %2"_s.arg(models::format::oneLine(entry->prompt, 60), answer),
            entry->isNull ? Tone::Warning : Tone::Plain};
}

void EntryList::showEntry()
{
    const std::optional<redis::Failure>& failure = m_entries.failure();
    m_failure->say(failure ? masked(failure->text()) : QString(), Tone::Danger, Tr::tr("Try again"),
                   [this] { refresh(); });
    const models::CacheEntry* entry = m_chosen ? m_entries.find(*m_chosen) : nullptr;
    const bool isThere = entry && entry->facts && entry->facts->type.isKnown();
    m_name->setText(m_chosen ? nameCell(*m_chosen).text : QString());
    m_facts->setText(entry ? entryFactsText(*entry) : QString());
    m_open->setEnabled(isThere);
    m_remove->setEnabled(isThere);
    if (isThere)
        m_text->present(*entry, Tr::tr("Not stored: the key has only its hash."));
    else if (entry && entry->facts)
        m_text->say(Tr::tr("This user may not look at this entry."));
    else if (entry)
        m_text->say(Tr::tr("This entry has expired or been removed since the scan."));
    else
        m_text->say(!m_chosen ? Tr::tr("No entry is chosen.")
                    : failure ? Tr::tr("It could not be read.")
                              : Tr::tr("Reading…"));
}

} // namespace views
