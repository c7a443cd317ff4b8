#pragma once

#include <string>

namespace models {

/// The shortest digits that read back the same, as Python's `repr` writes them: `1.0`, `1e-05`, `inf`, `nan`.
std::string floatDigits(double number);

} // namespace models
