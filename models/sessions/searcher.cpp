#include "models/sessions/searcher.h"

#include "models/common/format.h"
#include "models/sessions/memories.h"
#include "models/sessions/session_keys.h"

namespace models {

namespace {

/// What the user's latest sessions rank best is remembered about them too.
User withRankedMemories(redis::Connection& connection, const Source& source, User user)
{
    constexpr size_t mostSessions = 30;
    constexpr int64_t mostOfEach = 10;
    std::vector<LongTermMemory> ranked;
    for (const UserSession& session : std::span(user.sessions).first(std::min(user.sessions.size(), mostSessions))) {
        std::vector<SessionKey> keys = countedKeys(*source.keyspace, session.index);
        std::erase_if(keys, [](const SessionKey& key) {
            return key.rule->role != KeyRole::Ranking && key.rule->role != KeyRole::MemoryText;
        });
        source.clocks->read(connection, namesOf(keys), {});
        const Ranking ranking = readRanking(connection, keys, mostOfEach);
        for (size_t place = 0; place < ranking.best.size(); ++place) {
            if (const Memory& memory = ranking.best[place]; memory.text)
                ranked.push_back(
                    {memory.id,
                     *memory.text,
                     {Tr::tr("%1 of %2 in session %3")
                          .arg(QString::number(place + 1), format::count(ranking.total), session.ref.displayName())}});
        }
    }
    // The list runs from the least to the most recent.
    user.memories.all.insert(user.memories.all.begin(), ranked.rbegin(), ranked.rend());
    return user;
}

} // namespace

Searcher::Searcher(Workspace& workspace, QObject* parent)
    : QAbstractListModel(parent), m_workspace(workspace), m_worker(workspace.endpoint())
{
    connect(&workspace, &Workspace::contentAllowed, this, &Searcher::run);
    connect(&workspace, &Workspace::maskingChanged, this, &Searcher::run);
}

int Searcher::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_hits.size());
}

QVariant Searcher::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != format::copyRole))
        return {};
    const SearchHit& found = hit(index.row());
    return role == format::copyRole ? escaped(found.session.id) : found.session.displayName() + u' ' + found.snippet;
}

void Searcher::search(const QString& text)
{
    m_text = text.trimmed();
    run();
}

void Searcher::catchUp()
{
    if (!m_workspace.isScanning() && m_searched.taken != m_workspace.keyspace()->coverage().taken)
        run();
}

void Searcher::run()
{
    m_worker.cancel();
    beginResetModel();
    m_hits.clear();
    endResetModel();
    m_user = {};
    m_namesKey = false;
    m_share = 0;
    m_failure.reset();
    m_searched = m_workspace.keyspace()->coverage();
    m_sessionCount = m_workspace.keyspace()->sessionCount();
    emit userChanged();
    if (!m_text.isEmpty()) {
        const SearchOptions asked{
            .text = m_text, .mayReadContent = m_workspace.mayReadContent(), .mask = m_workspace.masking().text};
        m_worker.run(
            [this, source = m_workspace.source(), options = asked,
             columns = m_columns](const Worker::Context& context) mutable {
                if (context.connection().call("EXISTS", unescaped(options.text)).number() == 1)
                    context.post([this] { m_namesKey = true; });
                // Users are read before words are, so the user's view need not wait for the whole search.
                bool knowsUser = !options.mayReadContent;
                const auto showUser = [&] {
                    knowsUser = true;
                    context.post([this, user = withRankedMemories(context.connection(), source,
                                                                  readUser(context.connection(), source,
                                                                           unescaped(options.text), *columns))] {
                        m_user = user;
                        emit userChanged();
                    });
                };
                options.publish = [&](std::span<const SearchHit> hits, double share) {
                    context.post([this, share, found = std::vector(hits.begin(), hits.end())] {
                        m_share = share;
                        add(found);
                    });
                    if (!knowsUser && std::ranges::count(hits, SearchHit::Match::User, &SearchHit::match) > 0)
                        showUser();
                };
                const double share = searchSessions(context.connection(), source, options, *columns).share;
                if (!knowsUser)
                    showUser();
                return share;
            },
            [this](const redis::Result<double>& share) {
                if (share)
                    m_share = *share;
                else if (share.failure().cause != redis::Cause::Stopped)
                    m_failure = share.failure();
                emit statusChanged();
            });
    }
    emit statusChanged();
}

void Searcher::add(const std::vector<SearchHit>& hits)
{
    if (!hits.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + int(hits.size()) - 1);
        m_hits.insert(m_hits.end(), hits.begin(), hits.end());
        endInsertRows();
    }
    emit statusChanged();
}

QString Searcher::status() const
{
    const QString all = format::sessions(m_sessionCount);
    QStringList parts{format::counted(rowCount(), Tr::tr("%1 result"), Tr::tr("%1 results"))};
    if (isWorking())
        parts += Tr::tr("searching, %1 of %2").arg(format::percent(m_share), all);
    else if (awaitsConsent())
        parts += Tr::tr("searched only the ids of %1").arg(all);
    else if (m_share < 1)
        parts += Tr::tr("stopped at %1 of %2").arg(format::percent(m_share), all);
    else
        parts += Tr::tr("searched all of %1").arg(all);
    if (!m_searched.isWhole())
        parts += Tr::tr("the scan had not seen every key");
    if (const int64_t denied = deniedKeyCount(*m_workspace.keyspace()); denied > 0)
        parts += Tr::tr("this login may not read %1 of theirs").arg(format::keys(denied));
    return parts.join(u" · "_s);
}

} // namespace models
