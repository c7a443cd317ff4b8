#include "redis/reply.h"

namespace redis {

const Reply& Reply::operator[](size_t index) const
{
    static const Reply nil;
    return index < items.size() ? items[index] : nil;
}

const Reply& Reply::field(std::string_view name) const
{
    size_t at = 0;
    while (at < items.size() && items[at].string != name)
        at += 2;
    return (*this)[at + 1];
}

const Reply& Reply::checked() const&
{
    if (isError("NOPERM"))
        throw Failure(Cause::Denied, Tr::tr("The server refused: %1.").arg(toText(string)),
                      Tr::tr("Log in as a user with that right."));
    if (isError("MOVED") || isError("ASK"))
        throw Failure(Cause::Server, Tr::tr("That key is on another node of this cluster (%1).").arg(toText(string)),
                      Tr::tr("Connect to that node."));
    if (constexpr std::string_view code = "CLUSTERDOWN "; isError(code))
        throw Failure(Cause::Unreachable, toText(string.substr(code.size())),
                      Tr::tr("It answers again once every slot has a primary. A failover takes some seconds."));
    if (isError("TRYAGAIN"))
        throw Failure(Cause::Server, Tr::tr("That key is on its way to another node of this cluster."),
                      Tr::tr("Try again when the resharding is done."));
    if (isError("CROSSSLOT"))
        throw Failure(Cause::Server, Tr::tr("A cluster cannot handle these keys together: their slots differ."),
                      Tr::tr("Names that hold the same {tag} share a slot."));
    if (isError("READONLY"))
        throw Failure(Cause::Server, Tr::tr("The server is a replica now, and takes no changes (READONLY)."),
                      Tr::tr("Connect to its primary."));
    if (isError("OOM"))
        throw Failure(Cause::Server, Tr::tr("The server is out of memory (OOM)."), Tr::tr("Make room and try again."));
    if (isError())
        throw Failure(Cause::Server, Tr::tr("The server answered: %1").arg(toText(string)));
    return *this;
}

Reply Reply::checked() &&
{
    std::as_const(*this).checked();
    return std::move(*this);
}

} // namespace redis
