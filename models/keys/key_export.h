#pragma once

#include "models/sessions/export.h"

namespace models {

enum class KeyExportFormat : uint8_t { Csv, Json };

/// Writes the names and facts of keys, and no values, as it goes. The file appears whole or not at all.
void exportKeys(const QString& path, KeyExportFormat format, const Keyspace& keyspace, std::span<const KeyIndex> keys,
                const Masking& masking, const std::stop_token& stop = {},
                const std::function<void(double)>& progress = {});

} // namespace models
