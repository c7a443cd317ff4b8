#pragma once

#include "models/profiles/profile.h"

/// The format of the saved connections, and of an export. Each function blocks, and throws a `Failure` that names the
/// file.
namespace models {

std::vector<Profile> readProfiles(const QString& path);

/// Writes no password.
void writeProfiles(const QString& path, std::span<const Profile> profiles);

} // namespace models
