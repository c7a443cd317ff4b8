#include "models/overview/discretion.h"

#include "models/common/format.h"
#include "models/values/names.h"

#include <QRegularExpression>

namespace models {

namespace {

/// A name of a letter or two would be found in a sentence's own words.
constexpr qsizetype shortestQuotedName = 3;

/// Cuts a name off at the first of its parts that has spaces, or a run of a script which is written without them.
QString withoutProse(const QString& name)
{
    static const QRegularExpression prose(
        uR"([\s\p{Z}]|%20|\p{L}\+\p{L}++\+\p{L}|[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]{5}|[，。？！])"_s);
    const qsizetype at = name.indexOf(prose);
    return at < 0 ? name : name.left(name.lastIndexOf(u':', at) + 1) + Tr::tr("[text]");
}

} // namespace

Discretion::Discretion(const Keyspace& keyspace, const Masking& masking) : m_keyspace(keyspace), m_masking(masking)
{
    for (const Family& family : keyspace.families()) {
        const QString stored = format::name(family.pattern);
        const QString safe = name(family.pattern);
        if (safe == stored)
            continue;
        m_replacements.emplace_back(stored, safe);
        if (family.rule && family.title != family.rule->title)
            m_replacements.emplace_back(family.title, family.rule->title);
        if (family.rule && family.rule->layout->isRecognised)
            m_replacements.emplace_back(family.rule->layout->title, safe);
    }
    std::ranges::sort(m_replacements, std::greater(), [](const auto& pair) { return pair.first.size(); });
}

QString Discretion::name(std::string_view bytes) const
{
    constexpr size_t longestLookedAt = 4096;
    // Masks go by the text itself: escaping or cutting it first could hide a secret from them.
    std::string scratch;
    const QString text = toText(plainName(bytes, scratch).substr(0, longestLookedAt));
    const QString safe = m_masking.text ? m_masking.text(withoutProse(text)) : withoutProse(text);
    return format::name(safe == text ? std::string(bytes) : safe.toStdString());
}

QString Discretion::sentence(QString text) const
{
    for (const auto& [stored, safe] : m_replacements) {
        if (stored.size() >= shortestQuotedName)
            text.replace(stored, safe);
    }
    return m_masking.text ? m_masking.text(text) : text;
}

QString Discretion::sentence(QString text, const Finding& finding) const
{
    constexpr size_t mostQuoted = 100;
    for (const std::string& key : finding.keyNames(m_keyspace, mostQuoted)) {
        if (const QString stored = format::name(key); stored.size() >= shortestQuotedName && text.contains(stored))
            text.replace(stored, name(key));
    }
    return sentence(text);
}

QString Discretion::subject(const Finding& finding) const
{
    QString text = finding.subject;
    if (!finding.nameInSubject.empty())
        text.replace(format::name(finding.nameInSubject), name(finding.nameInSubject));
    return sentence(text, finding);
}

} // namespace models
