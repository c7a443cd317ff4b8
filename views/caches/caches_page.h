#pragma once

#include "models/caches/cache_watch.h"
#include "views/common/navigator.h"

#include <QWidget>

namespace views {

class CachesPage : public QWidget {
public:
    explicit CachesPage(const PageContext& context);
    ~CachesPage() override;

protected:
    void showEvent(QShowEvent* /*event*/) override { m_watch.setActive(true); }
    void hideEvent(QHideEvent* /*event*/) override { m_watch.setActive(false); }

private:
    models::CacheWatch m_watch;
};

} // namespace views
