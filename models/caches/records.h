#pragma once

#include "models/values/value.h"
#include "redis/failure.h"

#include <functional>

// The file formats of a warm-up, each cut into records. Their text is UTF-8, and its lines end in LF alone.

namespace models {

/// Takes the line that a record starts on, and the record or why it cannot be read.
using RecordSink = std::function<void(size_t line, const redis::Result<Value>& record)>;

void readJsonLines(std::string_view text, const RecordSink& sink);

/// Reads each item by itself, so that a broken one does not hide the others.
void readJsonArray(std::string_view text, const RecordSink& sink);

/// Each record is an object of the cells that are not empty, under their columns' names. The header, and with it the
/// delimiter, is found by `columns`. Throws where there is none.
void readCsv(std::string_view text, std::span<const std::string_view> columns, const RecordSink& sink);

/// A column's or field's name as it is compared: in lower case, with no space around it.
std::string columnName(std::string_view written);

} // namespace models
