#pragma once

#include "views/common/navigator.h"

#include <QWidget>

namespace views {

class OverviewPage : public QWidget {
public:
    explicit OverviewPage(const PageContext& context);
};

} // namespace views
