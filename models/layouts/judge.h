#pragma once

#include "models/layouts/layouts.h"
#include "models/layouts/name_guess.h"

namespace models {

/// What one key's value looks like.
struct Judgement {
    const KeyRule* rule = nullptr; ///< null for a value of no known shape
    bool isUnclear = false;        ///< it holds messages, but too few to call it a conversation
    bool isMoved = false;          ///< the name is not the rule's own, or the rule has none

    /// Of a moved rule, where the name or the value shows it. Otherwise it has to be guessed.
    std::optional<std::string> prefix;

    int oldestFirst = 0;  ///< the evidence for that order; negative for the other
    bool isTimed = false; ///< the evidence comes from the messages' times
};

/// Tells from a value which rule a key follows.
class Judge {
public:
    explicit Judge(const Layouts& layouts);

    /// Whether any rule could take a key of this type.
    bool cares(redis::Term type) const;

    /// `sample` is the value; of a list or stream, an array of entries from both its ends, in stored order.
    Judgement operator()(std::string_view name, redis::Term type, const Value& sample) const;

private:
    std::vector<const KeyRule*> m_rules; // the most demanding first
};

/// The rule of `verdict` in a copy of its layout that has these affixes and the order of the evidence; its own layout
/// if that needs no change. Such copies last as long as the program, so a `SessionRef` outlives its census.
std::pair<LayoutPtr, const KeyRule*> adapt(const Judgement& verdict, const Affixes& affixes);

} // namespace models
