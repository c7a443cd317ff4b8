#pragma once

#include <QByteArrayList>

#include <map>

namespace tests {

/// For a `Proxy` that plays a server: answers each command by its name and last word, and any other with OK.
inline QByteArray scriptedReplies(const std::map<QByteArray, QByteArray>& answers, const QByteArray& sent)
{
    QByteArray replies;
    for (const QByteArray& command : sent.mid(1).split('*')) {
        const QByteArrayList lines = command.trimmed().split('\n');
        const auto answer = answers.find(lines.value(2).trimmed() + ' ' + lines.back());
        replies += answer == answers.end() ? "+OK\r\n" : answer->second;
    }
    return replies;
}

} // namespace tests
