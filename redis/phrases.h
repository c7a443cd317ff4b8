#pragma once

#include "redis/text.h"

#include <QStringList>

// Punctuation belongs to a language too, so text for people is joined with these.

/// Names in a row: "GET, SET".
inline QString commaList(const QStringList& names)
{
    return names.join(Tr::tr(", ", "between names"));
}

/// Short statements in a row: "2 differ, 1 is missing".
inline QString clauseList(const QStringList& clauses)
{
    return clauses.join(Tr::tr(", ", "between clauses"));
}

/// "Type: hash"
inline QString captioned(const QString& caption, const QString& text)
{
    return Tr::tr("%1: %2").arg(caption, text);
}

/// The text with a full stop, unless it is empty or has one.
inline QString withFullStop(const QString& text)
{
    const QString stop = Tr::tr(".", "ends a sentence");
    return text.isEmpty() || text.endsWith(stop) ? text : text + stop;
}

/// The language that people are reading, such as "zh_CN". It need not be the locale's.
inline QString languageInUse()
{
    return Tr::tr("en", "the language's code, as in the name of this file");
}
