#pragma once

#include "models/sessions/previewer.h"
#include "models/sessions/searcher.h"

#include <QStyledItemDelegate>

class QAbstractItemView;

namespace views {

/// Paints a result: the session, what matched, and enough of the session to tell it from the others.
class HitDelegate : public QStyledItemDelegate {
public:
    HitDelegate(models::Workspace& workspace, const models::Searcher& searcher, QAbstractItemView* view);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    const models::Searcher& m_searcher;
    models::Previewer m_previewer;
};

} // namespace views
