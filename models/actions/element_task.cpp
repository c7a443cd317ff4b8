#include "models/actions/task.h"

namespace models {

using namespace redis;

namespace {

/// Each round removes one chunk, all of it or nothing, so that the journal holds exactly what went.
class ElementTask : public Task {
public:
    ElementTask(Workbench& bench, const PlanRow& row, KeyOutcome& outcome, int64_t index)
        : Task(bench, row, outcome), m_index(index), m_trim(std::get_if<change::Trim>(&row.change))
    {
        if (const auto* remove = std::get_if<change::Remove>(&row.change))
            m_named = {row.key, remove->names, remove->counterpart};
    }

    bool needsLook() const override { return !m_started; }

    std::vector<Command> read() override
    {
        m_started = true;
        if (hasNames()) {
            // Finding an item by name means going through the whole list.
            m_asked = std::min(m_named.names.size(), size_t(facts().type == types::list ? 4 : stride()));
            return {guarded::readNamed(m_named.key, std::span(m_named.names).last(m_asked), counterpartInReach())};
        }
        return {guarded::readSurplus(row().key, facts().type, oldEnd(), m_trim->keep, std::min(stride(), m_surplus))};
    }

    std::optional<GuardedWrite> prepare(std::span<Reply> replies) override
    {
        Step step{.kind = Step::Kind::Elements,
                  .serial = bench().ledger.nextSerial(),
                  .row = m_index,
                  .key = hasNames() ? m_named.key : row().key};
        guarded::Excerpt excerpt =
            guarded::toExcerpt(std::move(replies.front()), step.type).value_or(guarded::Excerpt());
        if (hasNames() && isCounterpartApart())
            spareThoseWithCounterparts(excerpt.elements);
        // Measured once, or a list that grows as fast as it is trimmed would never be done.
        if (!hasNames() && m_surplus == unmeasured)
            m_surplus = excerpt.length - m_trim->keep;
        m_taken = std::ssize(excerpt.elements) + std::max<int64_t>(std::ssize(excerpt.entries) - 1, 0);
        if (m_taken == 0) {
            advance(m_surplus);
            finishIfSpent();
            return std::nullopt;
        }
        step.deadline = excerpt.deadline;
        if (m_trim && m_trim->keep > 0)
            step.length = excerpt.length - m_taken;
        step.elements = std::move(excerpt.elements);
        Command command = removal(step, excerpt.entries);
        return GuardedWrite{std::move(step), std::move(command)};
    }

private:
    static constexpr int64_t unmeasured = std::numeric_limits<int64_t>::max();

    struct Named {
        std::string key;
        std::vector<std::string> names;
        Counterpart counterpart;
    };

    bool hasNames() const { return !m_named.names.empty(); }
    ListEnd oldEnd() const { return m_trim->newest == ListEnd::Head ? ListEnd::Tail : ListEnd::Head; }

    bool isCounterpartApart() const
    {
        const Counterpart& other = m_named.counterpart;
        if (other.kind == Counterpart::Kind::Member)
            return bench().areApart(m_named.key, other.key);
        return other.kind == Counterpart::Kind::Key && bench().keySlots() == Slots::Matter;
    }

    Counterpart counterpartInReach() const { return isCounterpartApart() ? Counterpart() : m_named.counterpart; }

    /// No script can look into another slot, so there the check comes just before the write and not with it.
    void spareThoseWithCounterparts(std::vector<Element>& elements) const
    {
        const Counterpart& other = m_named.counterpart;
        Connection& connection = bench().connection;
        std::vector<std::string> names;
        Pipeline lookups;
        for (const Element& element : elements) {
            names.push_back(element.name);
            lookups.add("EXISTS", other.key + element.name + other.suffix);
        }
        std::set<std::string> spared;
        if (other.kind == Counterpart::Kind::Key) {
            const Replies found = connection.run(lookups);
            for (size_t i = 0; i < names.size(); ++i) {
                if (found[i].checked().integer > 0)
                    spared.insert(names[i]);
            }
        } else if (Term type; const std::optional<guarded::Excerpt> found = guarded::toExcerpt(
                                  guarded::call(connection, guarded::readNamed(other.key, names, {})), type)) {
            for (const Element& element : found->elements)
                spared.insert(element.name);
        }
        std::erase_if(elements, [&](const Element& element) { return spared.contains(element.name); });
    }

    /// About a chunk's worth of elements, and far fewer after a mismatch.
    int64_t stride() const
    {
        const uint64_t each = facts().bytes / uint64_t(std::max<int64_t>(row().length, 1)) + 1;
        const int64_t fitting = facts().sizing == Sizing::Unavailable ? 50 : int64_t(chunkBytes / each);
        return std::max<int64_t>(std::min<int64_t>(fitting, 500) >> (3 * mismatches()), 1);
    }

    Command removal(Step& step, std::span<const Reply> entries)
    {
        if (hasNames())
            return guarded::removeElements(step.key, step.type, step.elements, 0, counterpartInReach());
        if (step.type == types::stream) {
            // A stream takes its entries back all at once, so its steps share one copy.
            step.copy = m_copy = m_copy == 0 ? step.serial : m_copy;
            bench().ledger.noteChunk(m_copy, entriesChunk(entries.first(entries.size() - 1)));
            return guarded::trimStream(step.key, entries, m_trim->keep);
        }
        if (step.type != types::list)
            return guarded::removeElements(step.key, step.type, step.elements, m_trim->keep, {});
        step.end = oldEnd();
        step.receipt = bench().helperKey(step.key, "receipt");
        return guarded::popItems(step.key, step.end, step.elements, m_trim->keep, {step.receipt, step.serial});
    }

    void advance(int64_t surplusGone)
    {
        if (hasNames())
            m_named.names.resize(m_named.names.size() - m_asked);
        else
            m_surplus -= surplusGone;
    }

    void finishIfSpent()
    {
        if (hasNames() || (m_trim && m_surplus > 0))
            return;
        if (outcome().verdict == Verdict::Changed)
            finish(Verdict::Changed);
        else
            finish(Verdict::Skipped, Tr::tr("It has nothing to remove any more."));
    }

    void onDone(const Step& step) override
    {
        const bool lostRanks = !hasNames() && m_trim->companion;
        advance(m_taken);
        if (lostRanks) {
            m_named = {*m_trim->companion, {}, {Counterpart::Kind::Member, row().key}};
            for (const Element& member : step.elements)
                m_named.names.push_back(member.name);
        }
        finishIfSpent();
    }

    void onMismatch() override
    {
        if (mismatches() > 5)
            finishAsRestless();
    }

    int64_t m_index;
    const change::Trim* m_trim;
    Named m_named; // to remove before trimming on
    size_t m_asked = 0;
    int64_t m_taken = 0;
    int64_t m_surplus = unmeasured;
    int64_t m_copy = 0;
    bool m_started = false;
};

} // namespace

std::unique_ptr<Task> makeElementTask(Workbench& bench, const PlanRow& row, KeyOutcome& outcome, int64_t index)
{
    return std::make_unique<ElementTask>(bench, row, outcome, index);
}

} // namespace models
