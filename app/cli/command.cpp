#include "app/cli/command.h"

namespace app {

namespace {

redis::Failure withPasswordAdvice(redis::Failure failure)
{
    if (failure.cause == redis::Cause::Login)
        failure.advice = Tr::tr("The password comes from the keychain, from %1, or from a terminal.")
                             .arg(models::isSentinelLogin(failure) ? u"AGENTLENS_SENTINEL_AUTH" : u"REDISCLI_AUTH");
    return failure;
}

} // namespace

models::WayValues wayValuesIn(const QCommandLineParser& parser)
{
    models::WayValues values;
    for (const models::WayOption& option : models::wayOptions()) {
        if (parser.optionNames().contains(option.name))
            values[option.name] = parser.values(option.name).value(0);
    }
    return values;
}

Call::Call(const QCommandLineParser& parser, std::stop_token stop) : m_parser(parser), m_stop(std::move(stop))
{
    console.setMask(maskingFor(false).text);
}

models::Profile Call::namedProfile() const
{
    return models::profileOfTarget(argument(0), wayValuesIn(m_parser));
}

const models::Profile& Call::profile()
{
    if (!m_profile)
        reach();
    return *m_profile;
}

void Call::reach()
{
    const models::Profile named = namedProfile();
    models::Login login = models::findPasswords(named, models::PasswordVariables::Use, m_stop);
    while (!m_server) {
        m_connection.emplace(login.endpoint).setStop(m_stop);
        redis::Result<redis::ServerInfo> server = redis::attempt([&] { return redis::readServerInfo(*m_connection); });
        if (server)
            m_server = std::make_shared<const redis::ServerInfo>(std::move(*server));
        else if (!askForPassword(login, server.failure()))
            throw withPasswordAdvice(login.explained(server.failure()));
    }
    m_profile = models::withMarks(named, named.name, *m_connection, *m_server);
    m_profile->endpoint = login.endpoint;
    console.setMask(masking().text);
}

bool Call::askForPassword(models::Login& login, const redis::Failure& failure)
{
    constexpr int mostTries = 4;
    const bool isSentinels = models::isSentinelLogin(failure) && login.endpoint.sentinel;
    if (failure.cause != redis::Cause::Login || ++m_passwordsAsked > mostTries)
        return false;
    const QString typed =
        console.askSecretly(login.explained(failure).message + u'\n' +
                                (isSentinels ? Tr::tr("The sentinels' password:") : Tr::tr("Password:")),
                            m_stop);
    if (!typed.isEmpty())
        (isSentinels ? login.endpoint.sentinel->password : login.endpoint.password) = typed;
    return !typed.isEmpty();
}

models::Masking Call::masking()
{
    return maskingFor(!argument(0).isEmpty() && profile().supportOnly);
}

models::Masking Call::maskingFor(bool isSupportOnly) const
{
    if (has("reveal"))
        return {};
    return has("mask") || isSupportOnly ? models::Masking::personal() : models::Masking::secrets();
}

redis::Connection& Call::connection()
{
    profile();
    return *m_connection;
}

models::Source& Call::source()
{
    if (!m_source) {
        profile();
        m_source = {models::Layouts::load(), m_server};
        for (const redis::Failure& problem : m_source->layouts->problems())
            console.warn(problem.text());
    }
    return *m_source;
}

const models::Keyspace& Call::census(const std::string& pattern, bool recognises, bool mayResetClocks)
{
    return census({.pattern = pattern,
                   .recognises = recognises,
                   .mayResetClocks = mayResetClocks,
                   .mayReadLengths = mayResetClocks});
}

const models::Keyspace& Call::census(models::CensusOptions options)
{
    options.progress = [this](double share) { console.showProgress(Tr::tr("Scanning"), share); };
    options.clocks = source().clocks;
    const models::KeyspacePtr& keyspace = source().keyspace =
        models::takeCensus(connection(), source().layouts, options);
    const models::Coverage& coverage = keyspace->coverage();
    if (coverage.failure && keyspace->keyCount() == 0)
        throw redis::Failure(*coverage.failure);
    if (coverage.failure)
        console.warn(coverage.failure->text());
    if (!coverage.isComplete())
        console.warn(models::describeCoverage(*keyspace));
    return *keyspace;
}

} // namespace app
