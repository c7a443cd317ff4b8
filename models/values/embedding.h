#pragma once

#include "models/values/value.h"

#include <QString>

namespace models {

/// A vector of numbers, as embedding models give.
struct Embedding {
    std::vector<double> numbers;
    QString format;    ///< "float32", "float64", or empty for a list of numbers
    std::string field; ///< where it is one field of the value

    double norm() const;

    /// "1,536 dimensions · float32"
    QString summary() const;

    /// The numbers as a JSON array, with the digits that were stored.
    std::string text() const;
};

/// The embedding that a decoded value is, or has as a field: packed little-endian floats, or a list of fractions.
std::optional<Embedding> embeddingIn(const Value& value);

} // namespace models
