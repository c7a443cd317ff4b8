#pragma once

#include "redis/failure.h"

#include <QTest>

#include <functional>
#include <map>

namespace tests {

using SuiteMaker = std::function<std::unique_ptr<QObject>()>;

/// The suites linked into this program, by the stem of their file.
std::map<QString, SuiteMaker>& suites();

bool registerSuite(const char* file, SuiteMaker make) noexcept;

/// What `job` throws, if anything.
template <class Job>
std::optional<redis::Failure> failureOf(Job job)
{
    const auto result = redis::attempt(job);
    return result ? std::nullopt : std::optional(result.failure());
}

inline QByteArray unlessContained(const QString& whole, QAnyStringView part)
{
    return whole.contains(part.toString()) ? QByteArray()
                                           : u"\"%1\" is not in: %2"_s.arg(part.toString(), whole).toUtf8();
}

} // namespace tests

/// Makes a Qt Test class runnable by the name of its file: `models_tests json_test [Qt Test's arguments]`.
#define TEST_SUITE(Class)                                                                                              \
    const bool registered##Class = tests::registerSuite(__FILE__, [] { return std::make_unique<Class>(); });

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QByteArray mismatch = tests::unlessContained(text, part);                                                \
        QVERIFY2(mismatch.isEmpty(), mismatch.constData());                                                            \
    } while (false)

template <>
inline char* QTest::toString(const std::string& bytes)
{
    return QTest::toString(escaped(bytes));
}
