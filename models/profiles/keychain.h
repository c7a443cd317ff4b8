#pragma once

#include "models/profiles/profile.h"

/// Passwords in the system keychain. Each function blocks, and may throw a `Failure`.
/// `AGENTLENS_KEYCHAIN=off` makes them all fail without touching it.
namespace models::keychain {

/// The name of the entry for `endpoint`. It holds all that decides who receives the passwords, so that they can never
/// be found for any other address, user, tunnel or trust.
QString entryOf(const redis::Endpoint& endpoint);

/// Whether one of `saved` has passwords in the entry for `endpoint`. Does not ask the keychain.
bool holds(const redis::Endpoint& endpoint, std::span<const Profile> saved);

/// Fills in the passwords that `endpoint` lacks.
redis::Endpoint fill(redis::Endpoint endpoint, const std::stop_token& stop);

void keep(const redis::Endpoint& endpoint, const std::stop_token& stop);
void forget(const redis::Endpoint& endpoint, const std::stop_token& stop);

} // namespace models::keychain
