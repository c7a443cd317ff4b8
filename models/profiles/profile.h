#pragma once

#include "redis/endpoint.h"

#include <functional>
#include <span>
#include <vector>

namespace models {

enum class Passwords : uint8_t {
    ToKeep, ///< in the system keychain, once there is one
    Kept,
    AskedFor,
};

/// A connection as the user knows it. No file holds its passwords.
struct Profile {
    QString name; ///< empty for a connection that is not saved
    redis::Endpoint endpoint;
    bool production = false;
    bool supportOnly = false;
    QString separator = u":"_s; ///< between the folders of the prefix tree
    QString temporaryFolder;    ///< for a server that ends with the program: its journal goes here, and ends with it
    Passwords passwords = Passwords::ToKeep;
    bool isUntried = false; ///< saved but never opened, so it may yet turn out to lead to a marked server

    bool isMarked() const { return production || supportOnly; }
    bool isTemporary() const { return !temporaryFolder.isEmpty(); }
    QString displayName() const { return name.isEmpty() ? endpoint.address() : name; }
    bool operator==(const Profile&) const = default;
};

redis::Endpoint withoutPasswords(redis::Endpoint endpoint);

/// A profile for `endpoint` with the marks of every saved connection to the same server, so that typing a URL is no
/// way round them. It is named after the first that carries a mark.
Profile marksFor(const redis::Endpoint& endpoint, std::span<const Profile> saved);

/// A saved connection's name, or else a URL.
Profile resolveTarget(const QString& target, std::span<const Profile> saved);

/// The file of saved connections. Each function blocks, and may throw a `Failure`; a file that cannot be read is
/// never written over.
class ProfileStore {
public:
    ProfileStore();
    explicit ProfileStore(QString path) : m_path(std::move(path)) {}

    const QString& path() const { return m_path; }
    std::vector<Profile> load() const;

    /// Saves `profile` in place of the one named `replacing`, or as a new one. Returns them all.
    std::vector<Profile> save(const Profile& profile, const QString& replacing = {}) const;
    std::vector<Profile> remove(const QString& name) const;

    std::vector<Profile> update(const std::function<void(std::vector<Profile>&)>& change) const;

private:
    QString m_path;
};

} // namespace models
