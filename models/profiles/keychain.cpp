#include "models/profiles/keychain.h"

#include "models/common/hand_over.h"
#include "models/profiles/way_in.h"
#include "models/values/json.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QThread>

#include <qt6keychain/keychain.h>

#include <future>

namespace models::keychain {

namespace {

constexpr int entryFormat = 1;

/// Long enough for a person to unlock the keychain.
constexpr auto keychainPatience = 2min;

/// QtKeychain needs one event loop for all its jobs, and some of its backends block that loop.
class KeychainThread {
public:
    KeychainThread()
    {
        m_resident.moveToThread(&m_thread);
        m_thread.start();
    }

    ~KeychainThread()
    {
        m_thread.quit();
        m_thread.wait();
    }

    static QObject& resident()
    {
        static KeychainThread thread;
        return thread.m_resident;
    }

private:
    QThread m_thread;
    QObject m_resident;
};

redis::Failure keychainFailure(const QString& cause)
{
    return {redis::Cause::Storage, Tr::tr("The system keychain cannot be used (%1).").arg(cause)};
}

/// Returns the text that was read, if any. An entry that is not there is no failure.
template <class Job>
QString runKeychainJob(const redis::Endpoint& endpoint, const std::stop_token& stop, const QString& written = {})
{
    if (qEnvironmentVariable("AGENTLENS_KEYCHAIN") == u"off")
        throw keychainFailure(Tr::tr("AGENTLENS_KEYCHAIN turns it off"));
    const auto answer = std::make_shared<std::promise<redis::Result<QString>>>();
    std::future<redis::Result<QString>> answered = answer->get_future();
    const auto queue = [](auto task) { QMetaObject::invokeMethod(&KeychainThread::resident(), std::move(task)); };
    handOver(queue, [answer, written, entry = entryOf(endpoint)] {
        // It deletes itself, and must outlive a caller that stops waiting: the backend still points at it.
        auto* job = new Job(u"Agent Lens"_s);
        job->setInsecureFallback(false);
        job->setKey(entry);
        if constexpr (std::is_same_v<Job, QKeychain::WritePasswordJob>)
            job->setTextData(written);
        QObject::connect(job, &QKeychain::Job::finished, [answer, job] {
            const bool isAbsent =
                job->error() == QKeychain::EntryNotFound && !std::is_same_v<Job, QKeychain::WritePasswordJob>;
            if (job->error() != QKeychain::NoError && !isAbsent)
                answer->set_value(keychainFailure(job->errorString()));
            else if constexpr (std::is_same_v<Job, QKeychain::ReadPasswordJob>)
                answer->set_value(job->textData());
            else
                answer->set_value(QString());
        });
        job->start();
    });
    for (const QDeadlineTimer deadline(keychainPatience); answered.wait_for(50ms) != std::future_status::ready;) {
        redis::throwIfStopped(stop);
        if (deadline.hasExpired())
            throw keychainFailure(Tr::tr("it does not answer"));
    }
    const redis::Result<QString> result = answered.get();
    if (!result)
        throw redis::Failure(result.failure());
    return *result;
}

/// Null where there is none.
Value readKeychainEntry(const redis::Endpoint& endpoint, const std::stop_token& stop)
{
    const redis::Result<Value> entry =
        parseJson(runKeychainJob<QKeychain::ReadPasswordJob>(endpoint, stop).toStdString());
    if (entry && (*entry)["format"].toDouble() > entryFormat)
        throw keychainFailure(Tr::tr("its entry was written by a newer Agent Lens"));
    return entry ? *entry : Value();
}

} // namespace

QString entryOf(const redis::Endpoint& endpoint)
{
    redis::Endpoint server = endpoint;
    server.database = 0;
    WayValues route = wayValuesOf(server);
    for (const QString& harmless : {u"tls"_s, u"cert"_s, u"key"_s, u"ssh-key"_s, u"replicas"_s})
        route.erase(harmless);
    QString described;
    for (const auto& [name, value] : route)
        described += name + u'=' + shellWord(value) + u' ';
    const QByteArray digest = QCryptographicHash::hash(described.toUtf8(), QCryptographicHash::Sha256);
    return route.empty() ? plainUrl(server) : plainUrl(server) + u' ' + QString::fromLatin1(digest.toHex());
}

bool holds(const redis::Endpoint& endpoint, std::span<const Profile> saved)
{
    const QString entry = entryOf(endpoint);
    return std::ranges::any_of(saved, [&](const Profile& profile) {
        return profile.passwords == Passwords::Kept && entryOf(profile.endpoint) == entry;
    });
}

redis::Endpoint fill(redis::Endpoint endpoint, const std::stop_token& stop)
{
    const bool lacksSentinels = endpoint.sentinel && endpoint.sentinel->password.isEmpty();
    if (!endpoint.password.isEmpty() && !lacksSentinels)
        return endpoint;
    const Value kept = readKeychainEntry(endpoint, stop);
    if (endpoint.password.isEmpty())
        endpoint.password = toText(kept["server"].scalar());
    if (lacksSentinels)
        endpoint.sentinel->password = toText(kept["sentinels"].scalar());
    return endpoint;
}

void keep(const redis::Endpoint& endpoint, const std::stop_token& stop)
{
    readKeychainEntry(endpoint, stop); // so that a newer one is not written over
    const Value entry = Value::object(
        {{"format", Value::integer(entryFormat)},
         {"server", Value::text(endpoint.password.toStdString())},
         {"sentinels", Value::text(endpoint.sentinel.value_or(redis::Sentinel()).password.toStdString())}});
    runKeychainJob<QKeychain::WritePasswordJob>(endpoint, stop, toText(toJson(entry, JsonStyle::Indented)));
}

void forget(const redis::Endpoint& endpoint, const std::stop_token& stop)
{
    runKeychainJob<QKeychain::DeletePasswordJob>(endpoint, stop);
}

} // namespace models::keychain
