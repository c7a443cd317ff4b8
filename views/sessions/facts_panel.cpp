#include "views/sessions/facts_panel.h"

#include "models/common/format.h"
#include "models/values/names.h"
#include "views/common/item_list.h"
#include "views/common/value_tree.h"
#include "views/sessions/session_items.h"

#include <cmath>

namespace views {

namespace format = models::format;

FactsPanel::FactsPanel(models::SessionReader& reader)
    : m_reader(reader), m_user(makeButton({}, "user", ButtonLook::Link)),
      m_state(new ValueTree("state", Tr::tr("State"))), m_stateNote(makeParagraph({}, Tone::Muted)),
      m_tokens(makeParagraph()), m_memoryCount(makeLabel({}, Tone::Muted)),
      m_memories(new ItemList("memories", Tr::tr("Memories"))), m_noMemories(makeParagraph({}, Tone::Muted)),
      m_moreMemories(makeButton(Tr::tr("Show more"), "moreMemories", ButtonLook::Link)),
      m_longTermCard(new Card(Tr::tr("Remembered"))), m_summary(makeParagraph()),
      m_longTerm(new ItemList("longTerm", Tr::tr("Long-term memories"))), m_keysSize(makeLabel({}, Tone::Muted)),
      m_keys(new ItemList("sessionKeys", Tr::tr("Keys")))
{
    m_tokens->setObjectName(u"tokensUsed"_s);
    m_user->setToolTip(Tr::tr("This user's sessions, memories and tokens"));
    auto* state = new Card(Tr::tr("State"));
    state->titleRow()->addWidget(m_user);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_state, m_stateNote, m_tokens})
        state->body()->addWidget(widget);
    m_summary->setObjectName(u"summary"_s);
    m_longTermCard->body()->addWidget(m_summary);
    m_longTermCard->body()->addWidget(m_longTerm);
    Card* memories = m_rankingCard = new Card(Tr::tr("Memories"));
    memories->titleRow()->addWidget(m_memoryCount);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_memories, m_noMemories, m_moreMemories})
        memories->body()->addWidget(widget);
    auto* keys = new Card(Tr::tr("Keys"));
    keys->titleRow()->addWidget(m_keysSize);
    keys->body()->addWidget(m_keys, 1);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(12);
    for (QWidget* list : std::initializer_list<QWidget*>{m_state, m_memories, m_longTerm})
        list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
    for (Card* card : {state, memories, m_longTermCard}) {
        card->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
        column->addWidget(card);
    }
    column->addWidget(keys);

    connect(&reader, &models::SessionReader::opened, this, [this] {
        showSession();
        m_memories->scrollToTop();
        m_keys->setCurrentRow(-1);
    });
    connect(&reader, &models::SessionReader::updated, this, &FactsPanel::showSession);
    connect(m_moreMemories, &QPushButton::clicked, &reader, &models::SessionReader::readMoreMemories);
    connect(m_user, &QPushButton::clicked, this, [this] { emit userChosen(m_reader.session().user); });
    connect(m_keys, &ItemList::chosen, this, [this](int row) { emit keyChosen(m_reader.session().keys[row].name); });
    m_keys->addAction(Tr::tr("Show the key in Memory"), this, [this] {
        if (m_keys->currentRow() >= 0)
            emit m_keys->chosen(m_keys->currentRow());
    });
    connect(&m_tick, &QTimer::timeout, this, &FactsPanel::showKeys);
    m_tick.start(1s);
    hide();
}

void FactsPanel::showSession()
{
    using State = models::SessionReader::State;
    if (m_reader.state() != State::Loading)
        setVisible(m_reader.state() == State::Open);
    if (m_reader.state() != State::Open)
        return;
    showState(m_reader.shown());
    showMemories(m_reader.shown().ranking);
    showLongTerm(m_reader.shown());
    showKeys();
}

void FactsPanel::showState(const models::Session& session)
{
    m_user->setText(literalCaption(format::oneLine(session.user, 24)) + u" ›"_s);
    m_user->setVisible(!session.user.isEmpty());
    m_state->setValue(session.state);
    const bool isEmpty = session.state.items().empty();
    m_state->setVisible(!isEmpty);
    m_stateNote->setText(isEmpty ? Tr::tr("No state is stored.")
                                 : Tr::tr("This is only the first part of a large state."));
    m_stateNote->setVisible(isEmpty || !session.isStateWhole);

    m_tokens->setVisible(session.quota.has_value());
    if (session.quota) {
        setTone(m_tokens, session.quota->facts.lacksExpiry() ? Tone::Warning : Tone::Plain);
        m_tokens->setText(tokenCountText(session.tokensUsed, session.quota->facts));
    }
}

void FactsPanel::showLongTerm(const models::Session& session)
{
    QStringList notes;
    if (!session.summary.isEmpty())
        notes += Tr::tr("Summary: %1").arg(format::oneLine(session.summary, 320));
    if (!session.longTerm.isWhole)
        notes += Tr::tr("There may be more: the user's view looks through all memories.");
    m_summary->setText(notes.join(u'\n'));
    m_summary->setToolTip(literalTip(session.summary));
    m_summary->setVisible(!notes.isEmpty());
    m_longTerm->setItems(memoryItems(session.longTerm));
    m_longTerm->setVisible(!session.longTerm.all.empty());
    m_longTermCard->setVisible(!notes.isEmpty() || !session.longTerm.all.empty());
    m_rankingCard->setVisible(
        std::ranges::count(session.ref.layout->rules, models::KeyRole::Ranking, &models::KeyRule::role) > 0);
}

void FactsPanel::showMemories(const models::Ranking& ranking)
{
    // Bars run from zero, or from the lowest score where that is negative.
    double low = 0;
    double high = 0;
    for (const models::Memory& memory : ranking.best) {
        if (std::isfinite(memory.score)) {
            low = std::min(low, memory.score);
            high = std::max(high, memory.score);
        }
    }
    std::vector<ListItem> items;
    for (const models::Memory& memory : ranking.best) {
        const QString text =
            memory.text.value_or(Tr::tr("%1 is ranked, but its text is gone").arg(format::oneLine(memory.id, 40)));
        const QString score = toText(models::scoreDigits(memory.score));
        items.push_back({.title = u"%1. %2"_s.arg(QString::number(items.size() + 1), format::oneLine(text)),
                         .detailTrailing = score,
                         .bar = high > low ? std::clamp((memory.score - low) / (high - low), 0.0, 1.0) : 0,
                         .titleTone = memory.text ? Tone::Plain : Tone::Warning,
                         .tip = Tr::tr("%1\nid %2, score %3").arg(text.left(1000), format::oneLine(memory.id), score),
                         .copied = text});
    }
    const auto shown = std::ssize(items);
    m_memories->setItems(std::move(items));
    m_memories->setVisible(shown > 0);
    m_noMemories->setText(m_reader.session().mayHide(models::KeyRole::Ranking)
                              ? Tr::tr("This login may not read the session's memories, if it has any.")
                              : Tr::tr("Nothing is remembered for this session."));
    m_noMemories->setVisible(shown == 0);
    m_moreMemories->setVisible(shown < ranking.total);
    m_memoryCount->setText(shown < ranking.total
                               ? Tr::tr("best %1 of %2").arg(format::count(shown), format::count(ranking.total))
                           : shown > 0 ? Tr::tr("best first")
                                       : QString());
}

void FactsPanel::showKeys()
{
    constexpr size_t mostKeysListed = 200;
    if (m_reader.state() != models::SessionReader::State::Open || !isVisible())
        return;
    models::Totals totals;
    std::vector<ListItem> items;
    std::string scratch;
    for (const models::SessionKey& key : m_reader.shown().keys) {
        const redis::KeyFacts& facts = key.facts;
        totals.add(facts);
        if (items.size() == mostKeysListed)
            continue;
        const QString encoding =
            facts.encoding.isKnown() ? escaped(facts.encoding.name()) : Tr::tr("encoding unavailable");
        items.push_back({.title = format::name(models::plainName(key.name, scratch)),
                         .trailing = format::size(facts),
                         .detail = u"%1 · %2"_s.arg(escaped(facts.type.name()), encoding),
                         .detailTrailing = format::lifeLeft(facts.deadline),
                         .titleTone = Tone::Accent,
                         .detailTrailingTone = facts.lacksExpiry() && key.rule->usualTtl ? Tone::Warning : Tone::Muted,
                         .isCode = true,
                         .tip = format::name(key.name) + u'\n' +
                                (facts.lacksExpiry() ? format::expiry(facts.deadline)
                                                     : Tr::tr("expires on %1").arg(format::dateTime(facts.deadline))),
                         .copied = escaped(key.name)});
    }
    m_keysSize->setText(totals.keys > std::ssize(items)
                            ? Tr::tr("first %1 of %2 · %3")
                                  .arg(format::count(std::ssize(items)), format::count(totals.keys), totals.bytesText())
                            : totals.bytesText());
    m_keys->setItems(std::move(items));
}

} // namespace views
