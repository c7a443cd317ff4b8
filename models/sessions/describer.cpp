#include "models/sessions/describer.h"

#include "models/values/names.h"

namespace models {

Describer::Describer(Workspace& workspace, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_worker(workspace.endpoint())
{
}

template <class Job, class Done>
void Describer::work(Job job, Done done)
{
    m_worker.run(std::move(job), [this, done = std::move(done)](const auto& result) {
        if (result)
            done(*result);
        else
            emit failed(result.failure());
    });
}

void Describer::suggest(const FamilyName& family)
{
    work(
        [keyspace = m_workspace.keyspace(), family](const Worker::Context&) {
            const std::vector<Family>& families = keyspace->families();
            const auto found = std::ranges::find_if(families, [&](const Family& other) {
                return other.pattern == family.pattern && other.type == family.type;
            });
            if (found == families.end())
                throw redis::Failure(redis::Cause::NotFound, Tr::tr("This family is not in the latest scan."));
            std::string scratch;
            return std::pair(suggestDescription(*keyspace, uint32_t(found - families.begin())),
                             std::string(plainName(keyspace->name(found->biggest), scratch)));
        },
        [this](const auto& suggestion) { emit suggested(suggestion.first, suggestion.second); });
}

void Describer::tryOut(const Description& description)
{
    work(
        [source = m_workspace.source(), masking = m_workspace.masking(), description](const Worker::Context& context) {
            Trial trial{layoutOf(description)};
            trial.keys = describedKeys(*source.keyspace, *trial.layout);
            if (!trial.keys.sessions.empty())
                trial.sample =
                    masked(readSession(context.connection(), source, {trial.keys.sessions.front()}), masking);
            return trial;
        },
        [this](const Trial& trial) { emit tried(trial); });
}

void Describer::save(const Description& description)
{
    work([description](const Worker::Context&) { return saveLayout(description); },
         [this](const QString& path) {
             m_workspace.rescan();
             emit saved(path);
         });
}

} // namespace models
