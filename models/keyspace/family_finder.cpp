#include "models/keyspace/family_finder.h"

#include "models/keyspace/segments.h"

namespace models {

namespace {

// Past these, a new word is taken for an id, so that no naming scheme makes the tree grow with the keys.
constexpr uint32_t maxChildren = 200;
constexpr size_t maxNodes = 20'000;
constexpr size_t maxKnownForms = 2000;
constexpr int maxDepth = 12;

// This many sibling words, with few keys under each, are ids. At the start of a name, words are likelier.
constexpr size_t siblingsOfAnId = 12;
constexpr size_t siblingsOfALeadingId = 50;
constexpr uint64_t fewKeys = 10;

constexpr std::string_view otherSeparators = "/|._";

std::string_view separatorOf(std::string_view name)
{
    if (name.find(':') != std::string_view::npos)
        return ":";
    const auto used = std::ranges::find_if(otherSeparators, [&](char byte) { return name.find(byte) != name.npos; });
    return otherSeparators.substr(used - otherSeparators.begin(), 1);
}

QString familyTitle(const KeyMatch& match, const KeyPattern::Captures& labels, std::string_view environment)
{
    QString title = match.rule->title;
    for (size_t i = 0; i < match.rule->pattern.placeholderCount(); ++i) {
        if (match.rule->pattern.isLabel(i))
            title += u' ' + escaped(labels[i]);
    }
    return environment.empty() ? title : u"%1 (%2)"_s.arg(title, escaped(environment));
}

} // namespace

FamilyFinder::Form FamilyFinder::formOf(const KeyMatch& match, redis::Term type)
{
    const KeyPattern& pattern = match.rule->pattern;
    const auto identify = [&](std::string_view environment, const KeyPattern::Captures& captures) {
        m_scratch.assign(reinterpret_cast<const char*>(&match.rule), sizeof(void*)).append(1, char(type.code()));
        m_scratch += environment;
        for (size_t i = 0; i < pattern.placeholderCount(); ++i) {
            if (pattern.isLabel(i))
                m_scratch.append(1, '\0').append(captures[i]);
        }
        return m_knownForms.find(m_scratch);
    };

    std::string environment;
    for (std::string_view rest = match.environment; !rest.empty();) {
        const size_t end = std::min(rest.find(':'), rest.size());
        appendFolded(environment, rest.substr(0, end));
        environment += rest.substr(end, 1);
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    KeyPattern::Captures labels = match.captures;
    auto known = identify(environment, labels);
    if (known == m_knownForms.end() && m_knownForms.size() >= maxKnownForms) {
        environment = environment.empty() ? "" : idPlaceholder;
        labels = {};
        known = identify(environment, labels);
    }
    if (known != m_knownForms.end())
        return known->second;

    labels = pattern.labelsOnly(labels);
    m_forms.push_back({{environment + (environment.empty() ? "" : ":") + pattern.fill(labels), type, match.rule,
                        familyTitle(match, labels, environment)}});
    return m_knownForms[m_scratch] = Form(m_forms.size() - 1);
}

FamilyFinder::Form FamilyFinder::formOf(std::string_view name, redis::Term type)
{
    const std::string_view separator = separatorOf(name);
    uint32_t node = 0;
    ++m_nodes[node].keys;
    for (int depth = 1;; ++depth) {
        const size_t end = depth < maxDepth ? endOfSegment(name, separator) : std::string_view::npos;
        if (end == std::string_view::npos)
            break;
        node = childOf(node, name.substr(0, end - separator.size()), separator);
        name.remove_prefix(end);
    }
    node = childOf(node, name, {});

    for (const auto& [formType, form] : m_nodes[node].forms) {
        if (formType == type)
            return form;
    }
    m_forms.push_back({{.type = type}, node});
    return m_nodes[node].forms.emplace_back(type, Form(m_forms.size() - 1)).second;
}

FamilyFinder::Form FamilyFinder::formOf(const FamilyName& unknown, const KeyRule& rule)
{
    m_scratch.assign(1, '\0').append(rule.layout->name).append(1, char(rule.type.code())).append(unknown.pattern);
    const auto [entry, isNew] = m_knownForms.emplace(m_scratch, Form(m_forms.size()));
    if (isNew)
        m_forms.push_back({{unknown.pattern, rule.type, &rule, rule.title}});
    return entry->second;
}

uint32_t FamilyFinder::childOf(uint32_t parent, std::string_view word, std::string_view separator)
{
    // The first byte tells an inner segment from a last one that happens to end like it.
    m_scratch.assign(1, char(separator.size()));
    appendFolded(m_scratch, word);
    m_scratch += separator;
    auto child = m_nodes[parent].children.find(m_scratch);
    if (child == m_nodes[parent].children.end()) {
        uint32_t& siblings = m_nodes[parent].childCounts[separator.empty() ? 1 : 0];
        if (siblings >= maxChildren || m_nodes.size() >= maxNodes)
            m_scratch.erase(1).append(idPlaceholder).append(separator);
        else
            ++siblings;
        const auto [entry, isNew] = m_nodes[parent].children.emplace(m_scratch, uint32_t(m_nodes.size()));
        const uint32_t index = entry->second;
        if (isNew)
            m_nodes.emplace_back();
        ++m_nodes[index].keys;
        return index;
    }
    ++m_nodes[child->second].keys;
    return child->second;
}

/// `nodes` have all folded to `pattern`, so their children are one another's siblings.
void FamilyFinder::foldPatterns(const std::vector<uint32_t>& nodes, const std::string& pattern,
                                std::vector<std::string>& patterns) const
{
    struct Word {
        std::vector<uint32_t> nodes;
        uint64_t keys = 0;
    };
    std::map<std::string, Word> words;
    uint64_t allKeys = 0;
    std::array<bool, 2> overflowed{};
    for (const uint32_t node : nodes) {
        patterns[node] = pattern;
        allKeys += m_nodes[node].keys;
        for (size_t isLast = 0; isLast < 2; ++isLast)
            overflowed[isLast] |= m_nodes[node].childCounts[isLast] >= maxChildren;
        for (const auto& [segment, child] : m_nodes[node].children) {
            words[segment].nodes.push_back(child);
            words[segment].keys += m_nodes[child].keys;
        }
    }

    std::array<size_t, 2> rareWords{};
    for (const auto& [segment, word] : words)
        rareWords[segment.front() == 0 ? 1 : 0] += word.keys < fewKeys ? 1 : 0;
    const size_t enough = pattern.empty() ? siblingsOfALeadingId : siblingsOfAnId;

    // Alone, u1 could be a word like v1. Beside u10 and u11, which have been folded, it is an id.
    const auto isShortId = [&](const std::string& segment) {
        const size_t end = segment.size() - uint8_t(segment.front());
        return segment[end - 1] >= '0' && segment[end - 1] <= '9' &&
               words.contains(segment.front() + std::string(idPlaceholder) + segment.substr(end));
    };

    std::map<std::string, std::vector<uint32_t>> folded;
    for (const auto& [segment, word] : words) {
        const auto separatorSize = size_t(uint8_t(segment.front()));
        const size_t isLast = separatorSize == 0 ? 1 : 0;
        const bool isId = (overflowed[isLast] && word.keys * 100 < allKeys) ||
                          (word.keys < fewKeys && (rareWords[isLast] >= enough || isShortId(segment)));
        std::vector<uint32_t>& alike =
            folded[isId ? std::string(idPlaceholder) + segment.substr(segment.size() - separatorSize)
                        : segment.substr(1)];
        alike.insert(alike.end(), word.nodes.begin(), word.nodes.end());
    }
    for (const auto& [segment, alike] : folded)
        foldPatterns(alike, pattern + segment, patterns);
}

FamilyFinder::Families FamilyFinder::families() const
{
    std::vector<std::string> patterns(m_nodes.size());
    foldPatterns({0}, {}, patterns);

    Families found;
    std::map<std::tuple<std::string, redis::Term, const KeyRule*>, uint32_t> indexes;
    for (const FormFacts& form : m_forms) {
        FamilyName name = form.name;
        if (!name.rule)
            name.pattern = patterns[form.node];
        const auto [entry, isNew] =
            indexes.emplace(std::tuple(name.pattern, name.type, name.rule), uint32_t(found.names.size()));
        if (isNew)
            found.names.push_back(std::move(name));
        found.ofForm.push_back(entry->second);
    }
    return found;
}

} // namespace models
