#pragma once

#include <QString>

// The check digits that tell a personal number from any other. Each takes ASCII digits and capitals alone.

namespace models {

/// Also wants a prefix and a length that a card network uses: one number in ten passes Luhn's check by chance.
bool isCardNumber(const QString& digits);

bool isChineseResidentId(const QString& id);
bool isIban(const QString& account);

} // namespace models
