#include "models/layouts/name_guess.h"

#include "models/keyspace/segments.h"

#include <set>

#include <algorithm>
#include <map>

namespace models {

namespace {

constexpr size_t nowhere = std::string::npos;

/// The whole parts before `first` and after `last`.
Affixes affixesAround(const std::string& pattern, size_t first, size_t last)
{
    return {pattern.substr(0, pattern.rfind(':', first) + 1),
            pattern.substr(std::min(pattern.find(':', last), pattern.size()))};
}

/// With nothing that looks like an id, it is the last part, or the one before a word for what the key holds.
Affixes affixesOfWords(const std::string& name)
{
    static const std::set<std::string> containers{"chat",    "context",  "conversation", "dialogue", "history", "log",
                                                  "message", "messages", "memory",       "msgs",     "turns"};
    const size_t colon = name.rfind(':');
    const bool endsInContainer = colon != nowhere && colon > 0 && containers.contains(name.substr(colon + 1));
    const size_t at = endsInContainer ? colon - 1 : name.size();
    return affixesAround(name, at, at);
}

bool surrounds(const Affixes& affixes, const std::string& name)
{
    return name.size() > affixes.prefix.size() + affixes.suffix.size() && name.starts_with(affixes.prefix) &&
           name.ends_with(affixes.suffix);
}

} // namespace

std::vector<Affixes> guessAffixes(std::span<const std::string> patterns)
{
    std::vector<Affixes> guesses;
    std::set<Affixes> marked;
    std::map<std::string, std::set<std::string>> suffixes;
    for (const std::string& pattern : patterns) {
        const size_t first = pattern.find(idPlaceholder);
        guesses.push_back(first == nowhere ? affixesOfWords(pattern)
                                           : affixesAround(pattern, first, pattern.rfind(idPlaceholder)));
        if (first != nowhere && guesses.back() != Affixes())
            marked.insert(guesses.back());
        else if (first == nowhere)
            suffixes[pattern.substr(0, pattern.find(':'))].insert(guesses.back().suffix);
    }
    for (size_t i = 0; i < patterns.size(); ++i) {
        if (patterns[i].find(idPlaceholder) != nowhere)
            continue;
        const auto alike = std::find_if(marked.rbegin(), marked.rend(),
                                        [&](const Affixes& affixes) { return surrounds(affixes, patterns[i]); });
        // Where the names differ in several places, nothing marks the id, and the whole name serves as one.
        if (alike != marked.rend())
            guesses[i] = *alike;
        else if (suffixes[patterns[i].substr(0, patterns[i].find(':'))].size() > 1)
            guesses[i] = {};
    }
    return guesses;
}

} // namespace models
