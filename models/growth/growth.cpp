#include "models/growth/growth.h"

#include "models/actions/action_desk.h"

namespace models {

Growth::Growth(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace)
{
    connect(&workspace, &Workspace::keyspaceChanged, this, &Growth::record);
    record();
}

void Growth::setActive(bool active)
{
    m_isActive = active;
    refresh(true);
}

void Growth::compare(size_t first, size_t second)
{
    const std::vector<ScanSummary>& scans = m_view.timeline->scans();
    const size_t after = std::max(first, second);
    // Whoever compares with the latest scan wants the next one too.
    m_choice = {scans[std::min(first, second)].taken, after + 1 == scans.size() ? 0 : scans[after].taken};
    refresh(false);
}

void Growth::forget()
{
    m_choice = {};
    write(m_writer, [](const ScanHistory& history) { history.forget(); });
}

void Growth::followErasures(const ActionDesk& desk)
{
    connect(&desk, &ActionDesk::serverChanged, this, [this, &desk] {
        if (desk.undoing() || desk.request().kind != ActionRequest::Kind::Erase)
            return;
        std::vector<std::string> erased;
        for (const PlanRow& row : desk.proposal()->plan.rows) {
            if (row.isChosen())
                erased.push_back(row.key);
        }
        write(m_eraser, [erased, keyspace = m_workspace.keyspace()](const ScanHistory& history) {
            history.forgetKeys(erased, *keyspace);
        });
    });
}

void Growth::record()
{
    const KeyspacePtr& keyspace = m_workspace.keyspace();
    const Coverage& coverage = keyspace->coverage();
    if (coverage.isWhole() && std::exchange(m_recorded, coverage.started) != coverage.started)
        write(m_writer, [keyspace](const ScanHistory& history) { history.add(summarise(*keyspace)); });
}

void Growth::write(Worker& worker, std::function<void(const ScanHistory&)> change)
{
    worker.run([profile = m_workspace.profile(),
                change = std::move(change)](const Worker::Context&) { change(ScanHistory(profile)); },
               [this](const redis::Result<std::monostate>& written) {
                   m_storageFailure = written ? std::nullopt : std::optional(written.failure());
                   refresh(true);
               });
}

Growth::View Growth::compared(View view, Choice choice)
{
    const std::vector<ScanSummary>& scans = view.timeline->scans();
    if (scans.size() < 2)
        return view;
    const auto placeOf = [&](redis::Instant taken) {
        return size_t(std::ranges::find(scans, taken, &ScanSummary::taken) - scans.begin());
    };
    view.after = std::clamp<size_t>(placeOf(choice.second), 1, scans.size() - 1);
    view.before = placeOf(choice.first) < view.after ? placeOf(choice.first) : view.timeline->nearest(view.after, 24h);
    view.comparison = view.timeline->compare(view.before, view.after);
    return view;
}

void Growth::refresh(bool rereads)
{
    m_isStale |= rereads;
    if (!m_isActive)
        return m_reader.cancel();
    m_reader.run(
        [profile = m_workspace.profile(), choice = m_choice,
         known = m_isStale ? View() : View{m_view.timeline, m_view.unreadable}](const Worker::Context&) {
            if (known.timeline)
                return compared(known, choice);
            ScanHistory::Contents contents = ScanHistory(profile).load();
            return compared({std::make_shared<const Timeline>(std::move(contents.scans)), contents.unreadable}, choice);
        },
        [this](redis::Result<View> view) {
            m_isStale = false;
            m_view = std::move(*view);
            emit changed();
        });
}

} // namespace models
