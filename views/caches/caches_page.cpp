#include "views/caches/caches_page.h"

#include "models/caches/cache_requests.h"
#include "views/caches/counters_tab.h"
#include "views/caches/entries_tab.h"
#include "views/caches/hot_keys_tab.h"
#include "views/caches/locks_tab.h"
#include "views/caches/lookup_tab.h"
#include "views/common/deck.h"

#include <QTabBar>

namespace views {

CachesPage::CachesPage(const PageContext& context) : m_watch(context.workspace)
{
    QTabBar* titles = makeTabBar("cacheTabs", Tr::tr("Parts of the Caches page"));
    auto* tabs = new Deck;
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    QPushButton* warm = makeButton(Tr::tr("Warm up from a file…"), "warmFromFile");
    column->addLayout(makeRow({titles, nullptr, warm}));
    warm->setHidden(context.workspace.profile().supportOnly);
    auto* entries = new EntriesTab(context, m_watch);
    connect(warm, &QPushButton::clicked, this, [entries, &navigator = context.navigator] {
        emit navigator.actionChosen(models::warmUpRequest(entries->chosenPrefix()));
    });
    column->addWidget(tabs, 1);
    for (const auto& [title, tab] : {std::pair<QString, QWidget*>(Tr::tr("Entries"), entries),
                                     {Tr::tr("Is this cached?"), new LookupTab(context, m_watch)},
                                     {Tr::tr("Locks"), new LocksTab(context, m_watch)},
                                     {Tr::tr("Hot keys"), new HotKeysTab(context, m_watch)},
                                     {Tr::tr("Token counters"), new CountersTab(context, m_watch)}}) {
        titles->addTab(title);
        tabs->addWidget(tab);
    }
    connect(titles, &QTabBar::currentChanged, tabs, &Deck::setCurrentIndex);
}

CachesPage::~CachesPage()
{
    // The tabs point at the watch, so they go first.
    delete findChild<Deck*>(QString(), Qt::FindDirectChildrenOnly);
}

} // namespace views
