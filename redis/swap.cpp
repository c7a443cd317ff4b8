#include "redis/swap.h"

#include "redis/scripts.h"

namespace redis {

namespace {

Command swapInvocation(const std::string& key, Term type, const Swap& swap, const guarded::Receipt& receipt,
                       const std::string& direction, std::optional<Instant> deadline)
{
    const bool isList = type == types::list;
    Command command = invocation(isList ? Script::SwapItem : Script::SwapElement,
                                 isList ? std::vector{key, receipt.key} : std::vector{key},
                                 {std::string(type.name()), deadline ? deadlineWord(*deadline) : std::string()});
    for (const std::vector<Element>* side : {&swap.out, &swap.in}) {
        const Element element = side->empty() ? Element() : side->front();
        command.insert(command.end(),
                       {side->empty() ? "0" : "1", element.name, element.value, deadlineWord(element.deadline)});
    }
    if (isList)
        command.insert(command.end(), {std::to_string(swap.position), std::to_string(swap.length), swap.previous,
                                       swap.next, std::to_string(receipt.serial), direction});
    return command;
}

} // namespace

Swap Swap::inverted() const
{
    return {in, out, length + std::ssize(in) - std::ssize(out), position, previous, next};
}

Command guarded::swap(const std::string& key, Term type, const Swap& swap, const Receipt& receipt)
{
    return swapInvocation(key, type, swap, receipt, "forth", std::nullopt);
}

Command guarded::swapBack(const std::string& key, Term type, const Swap& swap, const Receipt& receipt,
                          bool surelySwapped, std::optional<Instant> deadline)
{
    return swapInvocation(key, type, swap.inverted(), receipt, surelySwapped ? "back" : "unsure", deadline);
}

} // namespace redis
