#include "models/keyspace/recognition.h"

#include "models/layouts/judge.h"
#include "models/layouts/value_path.h"
#include "models/sessions/records.h"
#include "models/values/names.h"

#include <set>

namespace models {

namespace {

constexpr size_t samplesPerFamily = 16;
constexpr size_t mostKeysReadUnnoticed = 200'000;
constexpr uint64_t largeSample = 256 << 10;
constexpr uint64_t largestSample = 8 << 20;

class Recogniser {
public:
    Recogniser(redis::Connection& connection, redis::IdleClocks& clocks, const Keyspace& counted, size_t mostKeys)
        : m_connection(connection), m_clocks(clocks), m_counted(counted), m_judge(*counted.layouts()),
          m_budget(mostKeys), m_families(counted.families().size())
    {
    }

    bool run(KeyspaceBuilder& builder)
    {
        sampleFamilies();
        settleVerdicts();
        readIds();
        if (m_verdicts.empty() && m_ids.empty())
            return false;
        builder.revise(m_counted, [this](KeyIndex key) {
            const auto id = m_ids.find(key);
            return KeyspaceBuilder::Revision{ruleOf(key), id == m_ids.end() ? std::nullopt : std::optional(id->second)};
        });
        addCompanions(builder);
        return true;
    }

private:
    struct FamilyNotes {
        std::vector<KeyIndex> sample;
        bool isMixed = false;
        std::optional<KeyIndex> typical; ///< the key whose verdict holds for those that were not read
    };

    bool isWorthReading(KeyIndex key) const
    {
        const redis::KeyFacts& facts = m_counted.facts(key);
        const bool isSeveral = facts.type == redis::types::list || facts.type == redis::types::stream;
        return facts.encoding != m_integer && (isSeveral || facts.bytes <= largestSample);
    }

    std::vector<SessionKey> spend(std::vector<KeyIndex>& keys)
    {
        keys.resize(std::min(keys.size(), m_budget));
        m_budget -= keys.size();
        std::vector<SessionKey> named;
        named.reserve(keys.size());
        for (const KeyIndex key : keys)
            named.push_back({std::string(m_counted.name(key)), nullptr, m_counted.facts(key)});
        return named;
    }

    void judge(std::vector<KeyIndex> keys)
    {
        const std::vector<SessionKey> named = spend(keys);
        readRecords(
            m_connection, m_clocks, named,
            [&](size_t i, const Value& sample) {
                const Judgement verdict = m_judge(plainName(named[i].name, m_scratch), named[i].facts.type, sample);
                if (verdict.rule)
                    m_verdicts[keys[i]] = verdict;
                else if (!verdict.isUnclear)
                    m_refuted.insert(keys[i]);
            },
            {}, largestSample);
    }

    /// Scan order is as good as random, so a family's first keys are a fair sample. Its biggest joins them, as
    /// the likeliest to be a conversation among keys that mostly are not.
    void sampleFamilies()
    {
        std::vector<size_t> wanted(m_families.size());
        for (size_t i = 0; i < wanted.size() && m_budget > 0; ++i) {
            const Family& family = m_counted.families()[i];
            const bool isLarge = family.seen.bytes > largeSample * uint64_t(family.seen.keys);
            wanted[i] = family.rule || !m_judge.cares(family.type) ? 0 : isLarge ? 2 : samplesPerFamily;
            if (wanted[i] > 0 && isWorthReading(family.biggest))
                m_families[i].sample.push_back(family.biggest);
        }
        for (KeyIndex key = 0; key < m_counted.keyCount(); ++key) {
            const uint32_t family = m_counted.familyIndex(key);
            if (m_families[family].sample.size() < wanted[family] && key != m_counted.families()[family].biggest &&
                isWorthReading(key))
                m_families[family].sample.push_back(key);
        }
        // Every family has its turn before any has a second, and later turns leave some for mixed families.
        std::vector<KeyIndex> keys;
        for (size_t turn = 0; turn < samplesPerFamily; ++turn) {
            for (FamilyNotes& family : m_families) {
                if (turn > 1 && keys.size() > m_budget / 2)
                    family.sample.resize(std::min(family.sample.size(), turn));
                if (turn < family.sample.size())
                    keys.push_back(family.sample[turn]);
            }
        }
        judge(keys);
        std::ranges::for_each(m_families, [this](FamilyNotes& family) { compareSample(family); });

        const std::set<KeyIndex> read(keys.begin(), keys.end());
        keys.clear();
        for (KeyIndex key = 0; key < m_counted.keyCount() && !m_verdicts.empty(); ++key) {
            if (m_families[m_counted.familyIndex(key)].isMixed && !read.contains(key) && isWorthReading(key))
                keys.push_back(key);
        }
        judge(keys);
    }

    void compareSample(FamilyNotes& family) const
    {
        bool isRefuted = false;
        for (const KeyIndex key : family.sample) {
            isRefuted |= m_refuted.contains(key);
            const auto verdict = m_verdicts.find(key);
            if (verdict == m_verdicts.end())
                continue;
            const Judgement& typical = m_verdicts.at(family.typical.value_or(key));
            family.isMixed |= typical.rule != verdict->second.rule || typical.prefix != verdict->second.prefix;
            family.typical = family.typical.value_or(key);
        }
        family.isMixed |= isRefuted && family.typical;
    }

    /// Gives each verdict its rule under the right prefix, with the order that all keys of that pattern suggest.
    void settleVerdicts()
    {
        std::vector<std::string> patterns;
        std::map<uint32_t, size_t> places;
        for (const auto& [key, verdict] : m_verdicts) {
            const uint32_t family = m_counted.familyIndex(key);
            if (verdict.isMoved && !verdict.prefix && places.emplace(family, patterns.size()).second)
                patterns.push_back(m_counted.families()[family].pattern);
        }
        const std::vector<Affixes> guesses = guessAffixes(patterns);

        using Kind = std::pair<const KeyRule*, Affixes>;
        std::map<Kind, std::vector<KeyIndex>> kinds;
        for (const auto& [key, verdict] : m_verdicts) {
            Affixes affixes{verdict.prefix.value_or("")};
            if (verdict.isMoved && !verdict.prefix)
                affixes = guesses[places[m_counted.familyIndex(key)]];
            if (!verdict.rule->pattern.text().ends_with("{session}"))
                affixes.suffix.clear();
            kinds[{verdict.rule, affixes}].push_back(key);
        }
        for (const auto& kind : kinds) {
            Judgement sum = m_verdicts[kind.second.front()];
            sum.oldestFirst = 0;
            for (const KeyIndex key : kind.second) {
                sum.oldestFirst += m_verdicts[key].oldestFirst;
                sum.isTimed |= m_verdicts[key].isTimed;
            }
            // A prefix that has braces of its own may make no pattern.
            const auto adapted = redis::attempt([&] { return adapt(sum, kind.first.second); });
            if (adapted && adapted->first && std::ranges::count(m_found, adapted->first) == 0)
                m_found.push_back(adapted->first);
            for (const KeyIndex key : kind.second)
                m_verdicts[key].rule = adapted ? adapted->second : nullptr;
        }
        std::ranges::sort(m_found, {}, &Layout::name);
        std::ranges::for_each(m_verdicts, [this](auto& entry) { preferLibrary(entry.first, entry.second); });
    }

    /// A dialogue that has barely begun lacks the marks that its neighbours have.
    void preferLibrary(KeyIndex key, Judgement& verdict)
    {
        if (!verdict.rule || !verdict.rule->marks.empty())
            return;
        for (const LayoutPtr& layout : m_found) {
            const auto match = layout->match(plainName(m_counted.name(key), m_scratch), verdict.rule->type);
            if (match && !match->rule->marks.empty() && match->rule->pattern.text() == verdict.rule->pattern.text() &&
                match->rule->shape == verdict.rule->shape && !match->rule->pattern.head().empty())
                verdict.rule = match->rule;
        }
    }

    /// The rule that reading has given a key, if any.
    const KeyRule* ruleOf(KeyIndex key) const
    {
        if (const KeyRule* known = m_counted.rule(key))
            return known->isNameAmbiguous ? known : nullptr;
        const FamilyNotes& family = m_families[m_counted.familyIndex(key)];
        if (!family.typical)
            return nullptr;
        const auto verdict = m_verdicts.find(family.isMixed || m_verdicts.contains(key) ? key : *family.typical);
        return verdict == m_verdicts.end() ? nullptr : verdict->second.rule;
    }

    void readIds()
    {
        std::vector<KeyIndex> keys;
        for (KeyIndex key = 0; key < m_counted.keyCount(); ++key) {
            const KeyRule* rule = ruleOf(key);
            const auto match =
                rule && rule->isNameAmbiguous ? rule->match(plainName(m_counted.name(key), m_scratch)) : std::nullopt;
            if (!match || !match->isAmbiguous())
                continue;
            keys.push_back(key);
            // Should its value stay unread, a dialogue is still a session.
            if (rule->role == KeyRole::Dialogue)
                m_ids[key] = match->sessionId();
        }
        readRecords(m_connection, m_clocks, spend(keys), [&](size_t i, const Value& record) {
            if (const Value id = valueAt(record, ruleOf(keys[i])->sessionField); !id.scalar().empty())
                m_ids[keys[i]] = id.scalar();
        });
    }

    /// The other keys of a layout under a changed prefix go by their names, but make no sessions of their own.
    void addCompanions(KeyspaceBuilder& builder)
    {
        const Layouts& known = *m_counted.layouts();
        std::vector<LayoutPtr> all(known.all().begin(), known.all().end());
        std::erase_if(all, [](const LayoutPtr& layout) { return layout->isRecognised; });
        all.insert(all.end(), m_found.begin(), m_found.end());
        builder.setLayouts(std::make_shared<const Layouts>(std::move(all), known.problems()));

        std::erase_if(m_found, [](const LayoutPtr& layout) { return layout->rules.size() == 1; });
        if (m_found.empty())
            return;
        builder.revise(m_counted, [this](KeyIndex key) -> KeyspaceBuilder::Revision {
            if (m_counted.rule(key) || ruleOf(key))
                return {};
            for (const LayoutPtr& layout : m_found) {
                const auto match = layout->match(plainName(m_counted.name(key), m_scratch), m_counted.facts(key).type);
                if (match && match->rule->role != KeyRole::Dialogue && (match->session() || !match->rule->needsProof))
                    return {.rule = match->rule, .onlyJoins = true};
            }
            return {};
        });
    }

    redis::Connection& m_connection;
    redis::IdleClocks& m_clocks;
    const Keyspace& m_counted;
    Judge m_judge;
    redis::Term m_integer{"int"};
    size_t m_budget;
    std::vector<FamilyNotes> m_families;
    std::map<KeyIndex, Judgement> m_verdicts;
    std::set<KeyIndex> m_refuted;
    std::map<KeyIndex, std::string> m_ids;
    std::vector<LayoutPtr> m_found;
    std::string m_scratch;
};

} // namespace

size_t recognitionBudget(redis::Connection& connection, bool mayResetClocks)
{
    return mayResetClocks || connection.keepsIdleClocks() ? mostKeysReadUnnoticed : mostKeysTouched;
}

bool recognise(redis::Connection& connection, redis::IdleClocks& clocks, KeyspaceBuilder& builder,
               const Keyspace& counted, size_t mostKeys)
{
    return Recogniser(connection, clocks, counted, mostKeys).run(builder);
}

} // namespace models
