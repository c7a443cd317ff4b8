#pragma once

#include "views/common/navigator.h"

#include <QWidget>

namespace views {

class KeyListPanel;
class KeyPanel;

/// Every key, beside the one that is open.
class KeysPage : public QWidget {
public:
    explicit KeysPage(const PageContext& context);

    /// By its exact name, whether or not the census has met it.
    void open(const std::string& key);
    void list(const models::Scope& scope);

private:
    KeyListPanel* m_list;
    KeyPanel* m_key;
};

} // namespace views
