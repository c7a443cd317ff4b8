#include "models/health/nodes.h"

namespace models {

NodeReplies askEachNode(redis::Connection& connection, const redis::Pipeline& pipeline, const QString& name)
{
    const redis::Topology topology = connection.topology();
    std::vector<redis::Result<redis::Replies>> results = connection.runOnEachNode(pipeline);
    NodeReplies all;
    for (size_t i = 0; i < results.size(); ++i) {
        if (!results[i] && results.size() == 1)
            throw redis::Failure(results[i].failure());
        if (!results[i])
            all.whyMissing = results[i].failure().message;
        else if (results[i]->front().isError())
            all.whyMissing = refusalText(results[i]->front(), name);
        else
            all.answers.push_back(
                {results.size() > 1 && i < topology.nodes.size() ? topology.nodes[i].address : QString(),
                 std::move(*results[i])});
    }
    return all;
}

QString refusalText(const redis::Reply& error, const QString& command)
{
    return (error.isError("NOPERM") ? Tr::tr("This user may not run %1.") : Tr::tr("This server does not offer %1."))
        .arg(command);
}

} // namespace models
