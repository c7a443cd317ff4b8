#pragma once

#include <QCoreApplication>
#include <QString>

#include <chrono>
#include <string>
#include <string_view>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

/// The one translation context, for free functions and classes alike.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(AgentLens)
};

// Throughout the project, std::string holds a server's bytes and QString holds text for people.

inline QString toText(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), qsizetype(utf8.size()));
}

inline bool isUtf8(std::string_view bytes)
{
    return QByteArrayView(bytes.data(), qsizetype(bytes.size())).isValidUtf8();
}

/// A name on one line, with whatever is not printable text escaped (`\n`, `\x92`). No two names look the same.
QString escaped(std::string_view bytes);

/// The bytes that `escaped` shows as `text`. A backslash that starts no escape stands for itself.
std::string unescaped(const QString& text);
