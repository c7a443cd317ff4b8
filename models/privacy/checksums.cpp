#include "models/privacy/checksums.h"

#include "redis/text.h"

#include <QRegularExpression>

namespace models {

bool isCardNumber(const QString& digits)
{
    // Visa; Mastercard and Mir; American Express; Diners Club; JCB; UnionPay, Discover and Maestro.
    static const QRegularExpression issued(
        uR"(^(?:4\d{15}(?:\d{3})?|(?:5\d|2[2-7])\d{14}|3[47]\d{13}|3[068]\d{12}|35\d{14}|6\d{15,18})$)"_s);
    int sum = 0;
    for (qsizetype i = 0; i < digits.size(); ++i) {
        const int weighted = digits[digits.size() - 1 - i].digitValue() * (i % 2 == 0 ? 1 : 2);
        sum += weighted / 10 + weighted % 10;
    }
    return sum % 10 == 0 && issued.match(digits).hasMatch();
}

bool isChineseResidentId(const QString& id)
{
    // ISO 7064 MOD 11-2.
    int rest = 0;
    for (const QChar digit : id)
        rest = (rest * 2 + (digit == u'X' ? 10 : digit.digitValue())) % 11;
    return id.size() == 18 && rest == 1;
}

bool isIban(const QString& account)
{
    // ISO 7064 MOD 97-10, with the country and check digits moved to the end.
    int rest = 0;
    for (const QChar sign : account.mid(4) + account.left(4))
        rest = (sign.isDigit() ? rest * 10 + sign.digitValue() : rest * 100 + sign.unicode() - u'A' + 10) % 97;
    return account.size() >= 15 && rest == 1;
}

} // namespace models
