#pragma once

#include "models/sessions/source.h"

namespace models {

/// The newest message of a session that has all the words.
struct Saying {
    SessionIndex session = 0;
    QString text;
    std::string dialogueKey;
    int64_t fromNewest = 0; ///< how many entries come after it
};

/// Reads the dialogues of these sessions of the source's keyspace, each as far back as it takes.
std::vector<Saying> findSayings(redis::Connection& connection, const Source& source,
                                std::span<const SessionIndex> sessions, const QString& words);

} // namespace models
