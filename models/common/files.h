#pragma once

#include "models/values/value.h"
#include "redis/failure.h"

class QIODevice;

/// This program's own files. Each function blocks, and throws a `Failure` that names the file.
namespace models {

/// The path of `name` in the platform's folder for this program's settings.
QString configPath(const QString& name);

/// Reads a JSON object whose `format` is at most `newestFormat`.
Value readVersionedFile(const QString& path, int newestFormat);

/// Replaces the file whole or not at all, readable by its owner alone.
void writeFile(const QString& path, std::string_view bytes);

/// Likewise, for what is too large to hold at once. If `fill` throws, the file stays as it was.
void writeFile(const QString& path, const std::function<void(QIODevice&)>& fill);

/// Runs `change` while no other copy of the program changes the file.
void withFileLocked(const QString& path, const std::function<void()>& change);

} // namespace models
