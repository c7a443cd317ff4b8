#include "models/actions/edit.h"

#include "models/actions/quantities.h"

#include <QRegularExpression>

namespace models {

using namespace redis;

namespace {

bool readsAsScore(const std::string& text)
{
    static const QRegularExpression form(uR"(\A[+-]?(inf|(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?)\z)"_s);
    bool isInRange = false;
    toText(text).toDouble(&isInRange);
    return isInRange && form.match(toText(text)).hasMatch();
}

} // namespace

bool Edit::isPossible() const
{
    if (kind == Kind::Rename || kind == Kind::Expiry)
        return type.isKnown();
    return hasName() || type == types::list || (type == types::string && kind == Kind::Change);
}

bool Edit::hasName() const
{
    return type == types::hash || type == types::set || type == types::zset;
}

bool Edit::hasValue() const
{
    return type != types::set;
}

QString Edit::title() const
{
    if (kind == Kind::Rename || kind == Kind::Expiry)
        return kind == Kind::Rename ? Tr::tr("Rename key") : Tr::tr("Change expiry");
    if (type == types::hash)
        return std::array{Tr::tr("Change field"), Tr::tr("Add field"), Tr::tr("Remove field")}[size_t(kind)];
    if (type == types::list)
        return std::array{Tr::tr("Change item"), Tr::tr("Add item"), Tr::tr("Remove item")}[size_t(kind)];
    if (hasName())
        return std::array{Tr::tr("Change member"), Tr::tr("Add member"), Tr::tr("Remove member")}[size_t(kind)];
    return Tr::tr("Change value");
}

void Edit::check() const
{
    const auto require = [](bool holds, const QString& otherwise) {
        if (!holds)
            throw Failure(Cause::BadInput, otherwise);
    };
    require(isPossible(), Tr::tr("This cannot be done to a key of type %1.").arg(escaped(type.name())));
    if (kind == Kind::Expiry)
        return require(!ttl || (*ttl >= 1s && *ttl <= longestDuration),
                       Tr::tr("An expiry must be between one second and ten years."));
    if (kind == Kind::Rename)
        return require(newName && *newName != key, Tr::tr("Type a name that differs from the present one."));
    require(kind == Kind::Add || name.isWhole(), Tr::tr("Its name is too long to be edited here."));
    if (kind == Kind::Remove)
        return;
    if (kind == Kind::Add)
        require((newName || !hasName()) && (newValue || !hasValue()), Tr::tr("Type what is to be added."));
    else
        require((hasName() && newName && *newName != name.start) ||
                    (hasValue() && newValue && (!value.isWhole() || *newValue != value.start)),
                Tr::tr("Nothing has been changed yet."));
    require(type != types::zset || !newValue || readsAsScore(*newValue),
            Tr::tr("A score is a number, such as 12, -0.5 or inf."));
}

} // namespace models
