#pragma once

#include "views/common/remembered.h"
#include "views/common/theme.h"

namespace app {

/// How the window was last left. Reading and writing block.
struct Habits {
    views::Appearance appearance = views::Appearance::System;
    QByteArray geometry;
    QString connection;
    views::Arrangement arrangement;

    /// Settings that cannot be read give the defaults.
    static Habits read();

    /// May throw a `Failure`.
    void write() const;
};

} // namespace app
