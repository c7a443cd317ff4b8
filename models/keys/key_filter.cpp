#include "models/keys/key_filter.h"

#include "models/keys/key_order.h"
#include "models/sessions/words.h"
#include "redis/scan.h"

namespace models {

namespace {

/// Whether the `[…]` that starts at `at` has `byte`. Moves `at` past it.
bool isInGlobClass(std::string_view glob, size_t& at, char byte)
{
    const bool isNegated = ++at < glob.size() && glob[at] == '^';
    at += size_t(isNegated);
    bool isIn = false;
    for (; at < glob.size() && glob[at] != ']'; ++at) {
        if (glob[at] == '\\' && at + 1 < glob.size()) {
            isIn |= glob[++at] == byte;
        } else if (at + 2 < glob.size() && glob[at + 1] == '-') {
            isIn |= byte >= std::min(glob[at], glob[at + 2]) && byte <= std::max(glob[at], glob[at + 2]);
            at += 2;
        } else {
            isIn |= glob[at] == byte;
        }
    }
    at = std::min(at + 1, glob.size());
    return isIn != isNegated;
}

/// Whether the part of a pattern at `at`, which is no star, takes `byte`. Moves `at` past it.
bool globTakes(std::string_view glob, size_t& at, char byte)
{
    if (glob[at] == '[')
        return isInGlobClass(glob, at, byte);
    const bool isEscaped = glob[at] == '\\' && at + 1 < glob.size();
    at += isEscaped ? 2 : 1;
    return glob[at - 1] == byte || (!isEscaped && glob[at - 1] == '?');
}

bool factsPass(const redis::KeyFacts& facts, const KeyFilter& filter, redis::Instant now)
{
    if ((filter.type.isKnown() && facts.type != filter.type) ||
        (filter.encoding.isKnown() && facts.encoding != filter.encoding))
        return false;
    if ((filter.leastBytes > 0 || filter.mostBytes) &&
        (facts.sizing == redis::Sizing::Unavailable || facts.bytes < filter.leastBytes ||
         facts.bytes > filter.mostBytes.value_or(UINT64_MAX)))
        return false;
    if (filter.expiry != KeyFilter::Expiry::Expires)
        return filter.expiry == KeyFilter::Expiry::Any || facts.lacksExpiry();
    const std::chrono::milliseconds left(std::max<int64_t>(facts.deadline - now, 0));
    return facts.deadline != redis::never && left >= filter.leastLeft && (!filter.mostLeft || left <= *filter.mostLeft);
}

} // namespace

bool matchesGlob(std::string_view glob, std::string_view name)
{
    size_t at = 0;
    size_t afterStar = 0; // only the last star ever needs to take more
    size_t starEnd = 0;
    for (size_t read = 0; read < name.size();) {
        if (at < glob.size() && glob[at] == '*') {
            afterStar = ++at;
            starEnd = read;
            if (at == glob.size())
                return true;
        } else if (at < glob.size() && globTakes(glob, at, name[read])) {
            ++read;
        } else if (afterStar > 0) {
            at = afterStar;
            const bool isLiteral = glob[at] != '?' && glob[at] != '[' && glob[at] != '\\';
            read = starEnd = isLiteral ? name.find(glob[at], starEnd + 1) : starEnd + 1;
        } else {
            return false;
        }
    }
    return glob.find_first_not_of('*', at) == std::string_view::npos;
}

std::vector<bool> matchingKeys(const Keyspace& keyspace, const KeyFilter& filter, const std::stop_token& stop)
{
    const bool isScoped = filter.scope != Scope();
    std::vector<bool> matches(keyspace.keyCount(), !isScoped);
    if (isScoped) {
        for (const KeyIndex key : keysIn(keyspace, filter.scope))
            matches[key] = true;
    }
    const bool isGlob = filter.isGlob();
    const std::string wanted = isGlob ? redis::typedGlob(filter.text) : unescaped(filter.text);
    const auto namePasses = [&](std::string_view name) {
        return isGlob ? matchesGlob(wanted, name) : containsAnyCase(name, wanted);
    };
    const redis::Instant now = redis::now();
    for (KeyIndex key = 0; key < keyspace.keyCount(); ++key) {
        if (key % 65'536 == 0)
            redis::throwIfStopped(stop);
        if (matches[key])
            matches[key] = factsPass(keyspace.facts(key), filter, now) &&
                           (wanted.empty() || namePasses(listedName(keyspace.name(key))));
    }
    return matches;
}

} // namespace models
