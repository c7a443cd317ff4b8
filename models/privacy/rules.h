#pragma once

#include "models/values/value.h"

#include <QRegularExpression>

// What is masked: the patterns that find it in text, and the names of the fields that hold it.

namespace models {

enum class Sensitive { Secret, Email, Phone, Card, IdNumber, Other };

struct MaskRule {
    Sensitive kind;
    QRegularExpression pattern;
    /// Gets the digits and letters of a match, in upper case. Only for patterns whose matches are short.
    bool (*check)(const QString&) = nullptr;
};

/// Where two find the same text, the earlier one names it.
std::span<const MaskRule> maskRules();

/// What a field holds, going by its name.
std::optional<Sensitive> sensitiveField(std::string_view name, const Value& value);

} // namespace models
