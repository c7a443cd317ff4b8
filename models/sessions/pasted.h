#pragma once

#include <QString>

namespace models {

/// An id or words as they were meant, without the spaces, quotes and invisible marks that come along from a ticket.
QString unwrapped(QString pasted);

} // namespace models
