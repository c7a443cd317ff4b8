#pragma once

#include "views/common/navigator.h"

#include <QWidget>

namespace views {

class KeysPage : public QWidget {
public:
    explicit KeysPage(const PageContext& context);

    void open(const std::string& key);
    void list(const models::Scope& scope);
};

} // namespace views
