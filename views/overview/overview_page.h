#pragma once

#include "models/overview/overview_feed.h"
#include "views/common/navigator.h"
#include "views/common/widgets.h"

namespace views {

class BiggestKeysCard;
class CompositionCard;
class FigureTile;
class FrameworksCard;
class PrioritiesCard;

/// The first page: how the server is, what it holds, and what to do about it.
class OverviewPage : public QWidget {
public:
    explicit OverviewPage(const PageContext& context);

    void askWhereToExport();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* buildHeader();
    QWidget* buildFinder();
    QLayout* buildTiles();
    QLayout* buildCards();
    void fitBiggestKeys();
    void exportTo(const QString& path);
    void refresh();
    void showLiveFigures();
    void showVerdict();

    PageContext m_context;
    models::OverviewFeed m_feed;
    QLabel* m_verdict;
    ElidedLabel* m_server;
    QPushButton* m_export;
    Notice* m_exported;
    Notice* m_surge;
    std::vector<FigureTile*> m_tiles;
    PrioritiesCard* m_priorities;
    FrameworksCard* m_frameworks;
    BiggestKeysCard* m_biggest;
    CompositionCard* m_composition;
    bool m_wasShown = false;
};

} // namespace views
