#pragma once

#include "redis/server_info.h"

namespace models {

/// What each primary said to one command.
struct NodeReplies {
    struct Answer {
        QString node; ///< its address; empty where there is just one
        redis::Replies replies;
    };
    std::vector<Answer> answers; ///< without an error as their first reply
    QString whyMissing;          ///< a sentence, if any node refused or was out of reach
};

/// `name` is that of the pipeline's first command. Throws only if a lone server is out of reach.
NodeReplies askEachNode(redis::Connection& connection, const redis::Pipeline& pipeline, const QString& name);

/// "This user may not run INFO." Never quotes the server.
QString refusalText(const redis::Reply& error, const QString& command);

} // namespace models
