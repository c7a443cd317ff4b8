#include "models/privacy/mask.h"

#include "models/privacy/rules.h"
#include "models/values/json.h"

namespace models {

namespace {

enum class MaskScope { Secrets, Personal };

bool isInScope(Sensitive kind, MaskScope scope)
{
    return kind == Sensitive::Secret || scope == MaskScope::Personal;
}

QString maskLabel(Sensitive kind)
{
    switch (kind) {
    case Sensitive::Secret:
        return Tr::tr("[secret]");
    case Sensitive::Email:
        return Tr::tr("[e-mail]");
    case Sensitive::Phone:
        return Tr::tr("[phone]");
    case Sensitive::Card:
        return Tr::tr("[card]");
    case Sensitive::IdNumber:
        return Tr::tr("[ID number]");
    case Sensitive::Other:
        break;
    }
    return Tr::tr("[personal]");
}

/// A copy for the patterns, of the same length. Full-width forms are ASCII in it, and JSON's escapes do not join the
/// word that follows. It has no surrogates, since one that is alone would stop every pattern from matching.
QString foldedForMasking(QString text)
{
    for (qsizetype at = 0; at < text.size(); ++at) {
        const char16_t unit = text.at(at).unicode();
        const QChar next = at + 1 < text.size() ? text.at(at + 1) : QChar();
        const qsizetype escape = unit != u'\\' ? 0 : next == u'u' ? 6 : next == u'n' || next == u't' ? 2 : 0;
        if (escape == 2 || (escape == 6 && at + 6 <= text.size() && text.sliced(at + 2, 4).toUShort(nullptr, 16) != 0))
            std::fill_n(text.begin() + at, escape, QChar(u' '));
        else if (QChar::isSurrogate(unit))
            text[at] = QChar::ReplacementCharacter;
        else if (unit >= u'！' && unit <= u'～')
            text[at] = QChar(unit - u'！' + u'!');
        else if (unit >= 0x80 && QChar::isSpace(unit))
            text[at] = u' ';
        else if (unit >= u'‐' && unit <= u'–')
            text[at] = u'-';
    }
    return text;
}

/// How much of a match passes the rule's check. Its last groups may belong to what follows, such as a card's CVV.
qsizetype checkedLength(const MaskRule& rule, QStringView match)
{
    while (rule.check && !match.isEmpty() && !rule.check(match.toString().remove(u' ').remove(u'-').toUpper()))
        match.truncate(std::max<qsizetype>(match.lastIndexOf(u' '), 0));
    return match.size();
}

QString maskedText(const QString& text, MaskScope scope)
{
    struct Found {
        qsizetype start;
        qsizetype end;
        Sensitive kind;
    };
    std::vector<Found> found;
    const QString folded = foldedForMasking(text);
    for (const MaskRule& rule : maskRules()) {
        for (qsizetype from = 0; isInScope(rule.kind, scope);) {
            // Checking the whole text again for each match would be quadratic.
            const QRegularExpressionMatch match = rule.pattern.match(
                folded, from, QRegularExpression::NormalMatch, QRegularExpression::DontCheckSubjectStringMatchOption);
            if (!match.hasMatch())
                break;
            const qsizetype length = checkedLength(rule, match.capturedView());
            if (length > 0)
                found.push_back({match.capturedStart(), match.capturedStart() + length, rule.kind});
            from = match.capturedStart() + std::max<qsizetype>(length, 1);
        }
    }
    std::ranges::stable_sort(found, {}, &Found::start);
    QString masked;
    qsizetype done = 0;
    for (const Found& part : found) {
        if (part.start >= done)
            masked.append(QStringView(text).sliced(done, part.start - done)).append(maskLabel(part.kind));
        done = std::max(done, part.end);
    }
    return masked.append(QStringView(text).sliced(done));
}

std::string maskedBytes(const std::string& bytes, MaskScope scope)
{
    if (isUtf8(bytes))
        return maskedText(toText(bytes), scope).toStdString();
    return maskedText(QString::fromLatin1(QByteArrayView(bytes)), scope).toLatin1().toStdString();
}

/// `holder` is set inside a field whose name says what it holds. `layer` counts the JSON texts around `value`.
Value maskedTree(const Value& value, MaskScope scope, std::optional<Sensitive> holder = {}, qsizetype layer = 0)
{
    if (value.isArray() || value.isObject()) {
        Value masked = value.isArray() ? Value::array() : Value::object();
        for (size_t i = 0; i < value.items().size(); ++i) {
            const Value& item = value.items()[i];
            if (value.isArray()) {
                masked.append(maskedTree(item, scope, holder, layer));
                continue;
            }
            const std::optional<Sensitive> named = sensitiveField(value.names()[i], item);
            masked.add(maskedBytes(value.names()[i], scope),
                       maskedTree(item, scope, named && isInScope(*named, scope) ? named : holder, layer));
        }
        return masked;
    }
    if (value.scalar().empty() || value.kind() == Value::Kind::Boolean)
        return value;
    if (holder)
        return Value::text(maskLabel(*holder).toStdString());
    if (value.isNumber())
        return value;
    // A tool's arguments and results are often JSON inside a text.
    if (layer < maxValueLayers && (value.scalar().starts_with('{') || value.scalar().starts_with('['))) {
        if (const redis::Result<Value> inner = parseJson(value.scalar())) {
            const Value masked = maskedTree(*inner, scope, std::nullopt, layer + 1);
            return masked == *inner ? value : Value::text(toJson(masked));
        }
    }
    std::string masked = maskedBytes(value.scalar(), scope);
    return value.isText() ? Value::text(std::move(masked)) : Value::binary(std::move(masked));
}

} // namespace

QString maskSecrets(const QString& text)
{
    return maskedText(text, MaskScope::Secrets);
}

QString maskPersonal(const QString& text)
{
    return maskedText(text, MaskScope::Personal);
}

Value maskSecrets(const Value& value)
{
    return maskedTree(value, MaskScope::Secrets);
}

Value maskPersonal(const Value& value)
{
    return maskedTree(value, MaskScope::Personal);
}

} // namespace models
