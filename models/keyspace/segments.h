#pragma once

#include <string>
#include <string_view>

/// The parts of a key's name.
namespace models {

/// Where the first `separator` in `name` ends, or npos. One inside closed brackets, as in `c["a:b"]`, does not count.
size_t endOfSegment(std::string_view name, std::string_view separator);

/// Whether `folder` is some whole segments from the start of `name`.
bool isInFolder(std::string_view name, std::string_view folder, std::string_view separator);

/// Appends `segment` to `folded`, with `{id}` for whatever in it looks like an id: `sess_8f3a9c` gives `sess_{id}`.
void appendFolded(std::string& folded, std::string_view segment);

constexpr std::string_view idPlaceholder = "{id}";

} // namespace models
