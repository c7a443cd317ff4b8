#pragma once

#include "models/findings/finding.h"
#include "models/sessions/export.h"

namespace models {

/// Makes stored names fit to hand over. Besides masking them, it hides what reads like something that a person said:
/// some caches use the question itself as the key.
class Discretion {
public:
    Discretion(const Keyspace& keyspace, const Masking& masking);

    QString name(std::string_view bytes) const;

    /// For a sentence that may quote a family's pattern or title.
    QString sentence(QString text) const;

    /// For a sentence of this finding, which may also quote its keys.
    QString sentence(QString text, const Finding& finding) const;
    QString subject(const Finding& finding) const;

private:
    const Keyspace& m_keyspace;
    Masking m_masking;
    std::vector<std::pair<QString, QString>> m_replacements; // longest first
};

} // namespace models
