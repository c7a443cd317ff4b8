#include "views/search/hit_delegate.h"

#include "models/common/format.h"
#include "views/common/painting.h"
#include "views/common/privacy.h"
#include "views/common/row_table.h"
#include "views/sessions/session_items.h"

namespace views {

namespace {

void drawSnippet(QPainter& painter, QRect line, const models::SearchHit& hit, const QFont& font, const QColor& color)
{
    const QFontMetrics metrics(font);
    const QString before = metrics.elidedText(hit.snippet.left(hit.matchStart), Qt::ElideLeft, line.width() / 2);
    const QRect match(line.left() + metrics.horizontalAdvance(before) - 1, line.top() + 1,
                      metrics.horizontalAdvance(hit.snippet.mid(hit.matchStart, hit.matchLength)) + 2,
                      line.height() - 2);
    if (hit.matchLength > 0)
        fillRounded(painter, match.intersected(line.adjusted(-1, 0, 0, 0)), theme().highlight, 3);
    drawLine(painter, line, before + hit.snippet.mid(hit.matchStart), font, color);
}

} // namespace

HitDelegate::HitDelegate(models::Workspace& workspace, const models::Searcher& searcher, QAbstractItemView* view)
    : QStyledItemDelegate(view), m_searcher(searcher), m_previewer(workspace)
{
    connect(&workspace, &models::Workspace::keyspaceChanged, this,
            [this, &workspace] { m_previewer.follow(workspace.keyspace()); });
    connect(&m_previewer, &models::Previewer::arrived, view->viewport(), qOverload<>(&QWidget::update));
}

void HitDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    using Match = models::SearchHit::Match;
    const models::SearchHit& hit = m_searcher.hit(index.row());
    const std::optional<models::SessionIndex> counted = m_previewer.keyspace().find(hit.session);
    const std::optional<models::Preview> preview = counted ? m_previewer.of(*counted) : std::nullopt;
    const bool isInId = hit.match == Match::Id || hit.match == Match::PartOfId;
    const Theme& colors = theme();
    const std::array matches{Tr::tr("session id"),     Tr::tr("key"), Tr::tr("part of an id"), Tr::tr("user"),
                             Tr::tr("part of a user"), Tr::tr("said")};
    drawRowBackground(*painter, option);

    QRect line = RowTable::lineOf(option, 0);
    takeRightPill(*painter, line, matches[size_t(hit.match)], Tone::Muted);
    takeRightText(*painter, line, hit.session.layout->title, smallFont(), colors.muted);
    if (isInId && hit.session.environment.empty())
        drawSnippet(*painter, line, hit, monoFont(), colors.text);
    else
        drawLine(*painter, line, masked(hit.session.displayName()), monoFont(), colors.text, Qt::ElideMiddle);

    line = RowTable::lineOf(option, 1);
    if (preview) {
        QStringList facts{models::format::messages(preview->messages), activityText(preview->lastActive)};
        facts.removeAll(QString());
        takeRightText(*painter, line, facts.join(u" · "_s), smallFont(), colors.muted);
    }
    if (!isInId)
        drawSnippet(*painter, line, hit, option.font, colors.text);
    else if (preview)
        drawLine(*painter, line, masked(toText(preview->lastMessage)), option.font, colors.text);
}

} // namespace views
