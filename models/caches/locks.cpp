#include "models/caches/locks.h"

#include "models/actions/reason.h"
#include "models/common/format.h"
#include "models/sessions/message.h"
#include "redis/phrases.h"

#include <QRegularExpression>

namespace models {

namespace {

/// A re-entrant lock is a hash of `client:thread` and how often each holds it.
QString describeHolders(const std::string& fields)
{
    static const QRegularExpression holder(u"([^ =]+):(\\d+)(:write)?=(\\d+)"_s);
    const QString text = escaped(fields);
    QStringList holders;
    for (const QRegularExpressionMatch& found : holder.globalMatch(text)) {
        QStringList parts{Tr::tr("Thread %1 of client %2").arg(found.captured(2), found.captured(1))};
        if (found.hasCaptured(3))
            parts += Tr::tr("writing");
        else if (text.contains(u"mode="))
            parts += Tr::tr("reading");
        if (found.captured(4) != u"1")
            parts += Tr::tr("taken %1 times").arg(found.captured(4));
        holders += clauseList(parts);
    }
    return holders.isEmpty() ? text : holders.join(u"; "_s);
}

} // namespace

std::vector<LockState> readLocks(redis::Connection& connection, const Source& source, std::span<const SessionKey> keys)
{
    const std::vector<std::string> names = namesOf(keys);
    const auto facts = redis::KeyProbe(*source.server).run(connection, names);
    source.clocks->read(connection, names, {});
    std::vector<LockState> locks;
    for (size_t i = 0; i < names.size(); ++i) {
        LockState& lock = locks.emplace_back(LockState{facts[i]});
        if (!lock.facts)
            continue;
        lock.token = readLockOwner(connection, names[i], lock.facts->type);
        lock.owner = !lock.token                              ? Tr::tr("cannot be read")
                     : lock.facts->type == redis::types::hash ? describeHolders(*lock.token)
                                                              : storedText(*lock.token);
    }
    return locks;
}

} // namespace models
