#pragma once

#include "redis/text.h"

// What any one value may decode to. A back-reference counts in full each time that it is used.

namespace models {

constexpr size_t maxValueDepth = 128;
constexpr size_t maxValueItems = 2'000'000;
constexpr size_t maxValueBytes = 64 << 20;
constexpr qsizetype maxValueLayers = 8;

inline QString tooDeep()
{
    return Tr::tr("nesting more than %1 deep").arg(maxValueDepth);
}

inline QString tooManyItems()
{
    return Tr::tr("more than %1 million items").arg(maxValueItems / 1'000'000);
}

inline QString tooManyBytes()
{
    return Tr::tr("more than %1 MB when decoded").arg(maxValueBytes >> 20);
}

} // namespace models
