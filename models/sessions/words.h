#pragma once

#include "redis/text.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace models {

/// Whatever the case of its Latin letters.
bool containsAnyCase(std::string_view whole, std::string_view part);

/// Words that must all be in a text, in any order and any case. For one thread.
class Words {
public:
    explicit Words(const QString& text);

    struct Place {
        qsizetype start = 0;
        qsizetype length = 0;
    };

    /// Where the words stand together, or else where the longest does.
    std::optional<Place> findIn(const QString& text) const;

    /// False only if these bytes cannot decode to anything that has the words. Far quicker than decoding them.
    bool mayBeIn(std::string_view stored) const;

private:
    QString m_phrase;
    QStringList m_words; // the longest first
    std::vector<std::string> m_traces;
    mutable std::string m_scratch;
};

} // namespace models
