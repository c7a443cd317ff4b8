#include "models/actions/edit_site.h"

namespace models {

using namespace redis;

namespace {

QString changedSinceSeen()
{
    return Tr::tr("It has changed since it was shown. Open the key again.");
}

void readStringSite(Connection& connection, const Edit& edit, EditSite& site)
{
    const size_t wanted = std::max(chunkBytes, edit.value.start.size());
    const std::string start = connection.call("GETRANGE", edit.key, 0, wanted - 1).checked().string;
    if (uint64_t(site.swap.length) != edit.value.wholeSize() || !start.starts_with(edit.value.start))
        site.objection = changedSinceSeen();
    site.isLongString = uint64_t(site.swap.length) > chunkBytes;
    site.swap.out = {{.value = site.isLongString ? std::string() : start}};
    site.swap.in = {{.value = edit.newValue.value_or("")}};
}

void readItemSite(Connection& connection, const Edit& edit, EditSite& site)
{
    Swap& swap = site.swap;
    const bool adds = edit.kind == Edit::Kind::Add;
    swap.position = !adds ? edit.position : edit.end == ListEnd::Head ? 0 : swap.length;
    const auto itemAt = [&](int64_t position) {
        return position < 0 ? Reply() : connection.call("LINDEX", edit.key, position).checked();
    };
    const Reply previous = itemAt(swap.position - 1);
    const Reply next = itemAt(swap.position + (adds ? 0 : 1));
    swap.previous = previous.isNil() ? std::string() : guarded::digestOf(previous.string);
    swap.next = next.isNil() ? std::string() : guarded::digestOf(next.string);
    if (edit.kind != Edit::Kind::Remove)
        swap.in = {{.value = edit.newValue.value_or("")}};
    if (adds)
        return;
    const Reply item = itemAt(swap.position);
    const auto isAsSeen = [](const Reply& now, const std::optional<SeenBytes>& seen) {
        return !seen || (now.isString() && seen->matches(now.string));
    };
    if (swap.length != edit.length || !isAsSeen(item, edit.value) || !isAsSeen(previous, edit.previous) ||
        !isAsSeen(next, edit.next))
        site.objection = Tr::tr("The list has changed or moved since it was shown. Open the key again.");
    swap.out = {{.value = item.string}};
}

std::optional<std::string> readNamedValue(Connection& connection, const Edit& edit, const std::string& name)
{
    const char* command = edit.type == types::hash ? "HGET" : edit.type == types::zset ? "ZSCORE" : "SISMEMBER";
    const Reply reply = connection.call(command, edit.key, name).checked();
    return reply.isString() || reply.integer == 1 ? std::optional(reply.string) : std::nullopt;
}

void readNamedSite(Connection& connection, const Edit& edit, EditSite& site)
{
    const bool adds = edit.kind == Edit::Kind::Add;
    Element element{edit.name.start};
    if (!adds) {
        const std::optional<std::string> value = readNamedValue(connection, edit, element.name);
        // Commands differ in how many of a score's digits they give.
        const auto isAsSeen = [&](const std::string& now) {
            return edit.type == types::zset ? toText(now).toDouble() == toText(edit.value.start).toDouble()
                                            : !edit.hasValue() || edit.value.matches(now);
        };
        if (!value || !isAsSeen(*value))
            site.objection = changedSinceSeen();
        element.value = value.value_or("");
        if (edit.type == types::hash) {
            const int64_t deadline = connection.call("HPEXPIRETIME", edit.key, "FIELDS", 1, element.name)[0].integer;
            element.deadline = deadline > 0 ? deadline : never;
        }
        site.swap.out = {element};
    }
    if (edit.kind == Edit::Kind::Remove)
        return;
    element.name = edit.newName.value_or(element.name);
    element.value = edit.hasValue() ? edit.newValue.value_or(element.value) : std::string();
    if ((adds || element.name != edit.name.start) && readNamedValue(connection, edit, element.name))
        site.objection = edit.type == types::hash ? Tr::tr("It already has a field of that name.")
                                                  : Tr::tr("It already has that member.");
    site.swap.in = {element};
}

} // namespace

EditSite readEditSite(Connection& connection, const Edit& edit)
{
    EditSite site;
    if (edit.kind == Edit::Kind::Rename) {
        if (connection.call("EXISTS", edit.newName.value_or("")).checked().integer > 0)
            site.objection = Tr::tr("A key of that name already exists.");
        return site;
    }
    site.swap.length = connection.call(lengthCommand(edit.type), edit.key).checked().integer;
    const auto read = edit.type == types::string ? readStringSite
                      : edit.type == types::list ? readItemSite
                                                 : readNamedSite;
    read(connection, edit, site);
    return site;
}

} // namespace models
