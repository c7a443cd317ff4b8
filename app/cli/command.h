#pragma once

#include "app/cli/console.h"
#include "models/keyspace/census.h"
#include "models/profiles/opening.h"
#include "models/sessions/export.h"

#include <QCommandLineParser>

namespace app {

enum class ExitStatus { Done = 0, Failed = 1, WrongCall = 2 };

/// One call of a command, with what commands have in common. A `Failure` that escapes ends the program with its text:
/// as a wrong call if its cause is `BadInput`.
class Call {
public:
    Call(const QCommandLineParser& parser, std::stop_token stop);

    Console console;

    QString argument(int position) const { return m_parser.positionalArguments().value(position); }
    bool has(const char* option) const { return m_parser.isSet(toText(option)); }
    QString value(const char* option) const { return m_parser.value(toText(option)); }

    /// Requested by Ctrl+C.
    const std::stop_token& stop() const { return m_stop; }

    /// What the first argument and the options name, before its server is asked anything.
    models::Profile namedProfile() const;

    /// The same with its passwords, and with all the marks that hold on its server. The first call connects.
    const models::Profile& profile();

    /// Asks on the terminal for the password that `failure` wants. False if it wants none, or nobody gives one.
    bool askForPassword(models::Login& login, const redis::Failure& failure);

    /// Credentials are masked until they are asked for, and on a support-only connection so is personal data.
    models::Masking masking();

    /// A read-only connection to it.
    redis::Connection& connection();
    models::Source& source();

    /// Takes a census with a progress bar, and leaves it in `source`. It warns if that is not complete.
    const models::Keyspace& census(models::CensusOptions options);
    const models::Keyspace& census(const std::string& pattern = "*", bool recognises = true,
                                   bool mayResetClocks = false);

private:
    void reach();
    models::Masking maskingFor(bool isSupportOnly) const;

    const QCommandLineParser& m_parser;
    std::stop_token m_stop;
    std::optional<models::Profile> m_profile;
    std::optional<redis::Connection> m_connection;
    std::shared_ptr<const redis::ServerInfo> m_server;
    std::optional<models::Source> m_source;
    int m_passwordsAsked = 0;
};

/// The options of the way in that were given.
models::WayValues wayValuesIn(const QCommandLineParser& parser);

struct Command {
    QString name;
    QStringList arguments; ///< all required
    QString summary;
    QList<QCommandLineOption> options; ///< besides --json and --help
    ExitStatus (*run)(Call&);
};

Command testCommand();
Command connectionsCommand();
Command reportCommand();
Command sessionsCommand();
Command sessionCommand();

} // namespace app
