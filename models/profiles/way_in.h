#pragma once

#include "redis/endpoint.h"

#include <vector>

class QDir;

/// How a server is reached, beyond its address. The command line, the form and the file of saved connections all go
/// by these options.
namespace models {

enum class Way : uint8_t { Tls, Ssh, Sentinel, Cluster };

struct WayOption {
    enum class Kind : uint8_t { Switch, Text, File };

    QString name;
    Way way;
    Kind kind;
    QString valueName;
    QString help;
};

std::vector<WayOption> wayOptions();

/// By their names. A switch that is on is there, with an empty value.
using WayValues = std::map<QString, QString>;

WayValues wayValuesOf(const redis::Endpoint& endpoint);

/// The address, user and database, and whether TLS is used: all that the options do not hold.
QString plainUrl(const redis::Endpoint& endpoint);

/// Adds the options to `endpoint` and checks them with its own, or throws a `Failure` that says which is wrong.
/// Files are relative to `folder`.
redis::Endpoint withWayValues(redis::Endpoint endpoint, const WayValues& values, const QDir& folder);

/// "TLS", "SSH", "Sentinel", "replicas": those that are used.
QStringList wayNames(const redis::Endpoint& endpoint);

/// A sentence for each of those.
QStringList describeWayIn(const redis::Endpoint& endpoint);

/// What idle times mean when keys are read from replicas.
QString replicaCaveat();

/// The URL and options that reach `endpoint`, quoted for a shell. Never holds a password.
QString shellTarget(const redis::Endpoint& endpoint);
QString shellWord(QString word);

} // namespace models
