#pragma once

#include "models/values/value.h"

#include <QString>

// Each function puts a label, such as "[phone]", in place of what it hides. All take linear time.

namespace models {

/// Hides API keys, bearer tokens, private keys, and passwords in URLs or after their name.
QString maskSecrets(const QString& text);

/// Hides secrets, e-mail addresses, and phone, card and ID numbers.
QString maskPersonal(const QString& text);

/// The same in every text of a tree, and besides whatever is in a field named like a credential.
Value maskSecrets(const Value& value);

/// The same in every text of a tree, and besides whatever is in a field named like a credential or personal data.
Value maskPersonal(const Value& value);

} // namespace models
