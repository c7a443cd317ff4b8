#pragma once

#include "models/layouts/layouts.h"

#include <map>
#include <unordered_map>

namespace models {

/// What the keys of one family have in common.
struct FamilyName {
    std::string pattern; ///< with its environment and labels spelled out: `prod:agent:llm:v1:{hash}`
    redis::Term type;
    const KeyRule* rule = nullptr; ///< null for keys of no known layout
    QString title;                 ///< "Model cache v1 (prod)"; empty without a rule
};

/// Sorts keys into families as they arrive. A key first gets a form, by its name alone. Forms become families only
/// later, because it takes many keys to see that `user:alice` and `user:bob` differ in an id.
class FamilyFinder {
public:
    using Form = uint32_t;

    Form formOf(const KeyMatch& match, redis::Term type);
    Form formOf(std::string_view name, redis::Term type);

    /// For keys that turn out to follow a rule which says nothing of their names.
    Form formOf(const FamilyName& unknown, const KeyRule& rule);

    struct Families {
        std::vector<FamilyName> names;
        std::vector<uint32_t> ofForm; ///< an index into `names` for each form
    };
    Families families() const;

private:
    /// A node of the tree of unknown names. A child goes by its segment, with the separator that follows it.
    struct Node {
        uint64_t keys = 0;
        std::array<uint32_t, 2> childCounts{}; ///< inner ones, and last ones
        std::unordered_map<std::string, uint32_t> children;
        std::vector<std::pair<redis::Term, Form>> forms;
    };
    struct FormFacts {
        FamilyName name;
        uint32_t node = 0; ///< the root for a known family
    };

    uint32_t childOf(uint32_t parent, std::string_view word, std::string_view separator);
    void foldPatterns(const std::vector<uint32_t>& nodes, const std::string& pattern,
                      std::vector<std::string>& patterns) const;

    std::vector<Node> m_nodes{1};
    std::vector<FormFacts> m_forms;
    std::unordered_map<std::string, Form> m_knownForms;
    std::string m_scratch;
};

} // namespace models
