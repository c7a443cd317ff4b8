#pragma once

#include "views/common/navigator.h"

#include <QWidget>

namespace views {

class CachesPage : public QWidget {
public:
    explicit CachesPage(const PageContext& context);
};

} // namespace views
