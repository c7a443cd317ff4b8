#pragma once

#include "models/profiles/opening.h"

namespace models {

struct CheckStep {
    enum class Outcome : uint8_t { Passed, Limited, Failed, NotReached };

    std::string id; ///< `address`, `tunnel`, `tls`, `sentinel`, `login` or `rights`
    QString title;
    Outcome outcome = Outcome::NotReached;
    QString detail;

    QString outcomeText() const;
};

struct Unavailable {
    QString what;
    QString why;
};

/// What "Test connection" found.
struct Checkup {
    std::vector<CheckStep> steps;
    std::vector<Unavailable> unavailable;
    std::optional<redis::Failure> failure; ///< of the step that failed

    QString verdict() const;

    /// All of it, in lines for a terminal or a ticket.
    QString text() const;
};

/// Goes the way in step by step, and tries the user's rights. It changes nothing on the server. Blocks, and throws a
/// `Failure` only when stopped.
Checkup checkConnection(const Login& login, bool mayAct, const std::stop_token& stop);

} // namespace models
