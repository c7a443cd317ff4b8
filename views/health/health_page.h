#pragma once

#include "views/common/navigator.h"

#include <QWidget>

namespace views {

class HealthPage : public QWidget {
public:
    explicit HealthPage(const PageContext& context);
};

} // namespace views
