#include "models/health/clients.h"

#include "models/health/nodes.h"
#include "redis/phrases.h"

#include <QHash>

namespace models {

QString ClientGroup::title() const
{
    return name.empty() ? Tr::tr("unnamed clients at %1").arg(escaped(host))
                        : Tr::tr("%1 at %2").arg(escaped(name), escaped(host));
}

QString ClientGroup::commandsText() const
{
    std::vector<std::pair<std::string, int64_t>> ranked(lastCommands.begin(), lastCommands.end());
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& entry) { return entry.second; });
    QStringList names;
    for (const auto& [command, count] : std::span(ranked).first(std::min<size_t>(ranked.size(), 3)))
        names += escaped(command).toUpper().replace(u'|', u' ');
    return commaList(names);
}

Clients readClients(redis::Connection& connection)
{
    const NodeReplies asked = askEachNode(connection, redis::Pipeline().add("CLIENT", "LIST"), u"CLIENT LIST"_s);
    std::map<std::pair<std::string, std::string>, ClientGroup> groups;
    for (const NodeReplies::Answer& answer : asked.answers) {
        for (const QByteArray& line : QByteArray::fromStdString(answer.replies.front().string).split('\n')) {
            QHash<QByteArray, QByteArray> fields;
            for (const QByteArray& field : line.trimmed().split(' '))
                fields.insert(field.left(field.indexOf('=')), field.mid(field.indexOf('=') + 1));
            if (!fields.contains("addr"))
                continue;
            const std::string name = fields["name"].toStdString();
            const std::string host = fields["addr"].left(fields["addr"].lastIndexOf(':')).toStdString();
            ClientGroup& group = groups.try_emplace({name, host}, ClientGroup{name, host}).first->second;
            const QByteArray flags = fields["flags"];
            const bool isWaiting = flags.contains('b') || flags.contains('P') || flags.contains('S');
            group.connections += 1;
            group.blocked += flags.contains('b') ? 1 : 0;
            group.idle += !isWaiting && std::chrono::seconds(fields["idle"].toInt()) >= Clients::idleAfter ? 1 : 0;
            group.bytes += fields["tot-mem"].toULongLong();
            group.oldest = std::max(group.oldest, std::chrono::seconds(fields["age"].toInt()));
            if (const QByteArray library = fields["lib-name"]; !library.isEmpty())
                group.library = library.toStdString();
            if (const QByteArray command = fields["cmd"]; !command.isEmpty() && command != "NULL")
                ++group.lastCommands[command.toStdString()];
        }
    }
    Clients clients{.whyMissing = asked.whyMissing};
    for (auto& [id, group] : groups)
        clients.groups.push_back(std::move(group));
    std::ranges::stable_sort(clients.groups, std::greater(),
                             [](const ClientGroup& group) { return std::pair(!group.isOwn(), group.connections); });
    return clients;
}

} // namespace models
