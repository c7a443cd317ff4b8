#include "models/sessions/pasted.h"

#include "redis/text.h"

#include <QRegularExpression>

namespace models {

QString unwrapped(QString pasted)
{
    static const QRegularExpression padding(uR"(^[\s\p{Z}\p{Cf}]+|[\s\p{Z}\p{Cf}]+$)"_s);
    static const QRegularExpression quoted(u"^[\"'`“‘「『«<](.+)[\"'`”’」』»>][,;.，；。]?$"_s);
    pasted.remove(padding);
    const QRegularExpressionMatch match = quoted.match(pasted);
    return match.hasMatch() ? match.captured(1).remove(padding) : pasted;
}

} // namespace models
