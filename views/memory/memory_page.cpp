#include "views/memory/memory_page.h"

#include "views/common/deck.h"
#include "views/memory/breakdown_view.h"
#include "views/memory/encodings_view.h"
#include "views/memory/growth_view.h"

#include <QTabBar>

namespace views {

namespace {

enum MemoryTab { BreakdownTab, EncodingsTab, GrowthTab };

} // namespace

MemoryPage::MemoryPage(const PageContext& context)
    : m_tabs(makeTabBar("memoryViews", Tr::tr("Views of memory"))), m_breakdown(new BreakdownView(context))
{
    auto* encodings = new EncodingsView(context);
    auto* growth = new GrowthView(context);
    auto* stack = new Deck;
    for (const auto& [title, view] : {std::pair<QString, QWidget*>(Tr::tr("Where it goes"), m_breakdown),
                                      {Tr::tr("Encodings"), encodings},
                                      {Tr::tr("Growth"), growth}}) {
        m_tabs->addTab(title);
        stack->addWidget(view);
    }
    m_tabs->setFocusPolicy(Qt::StrongFocus);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addLayout(makeRow({m_tabs, nullptr}));
    column->addWidget(stack, 1);

    connect(m_tabs, &QTabBar::currentChanged, stack, &Deck::setCurrentIndex);
    connect(m_breakdown, &BreakdownView::encodingsChosen, this, [this, encodings](const models::Scope& family) {
        encodings->choose(family);
        m_tabs->setCurrentIndex(EncodingsTab);
    });
    connect(m_breakdown, &BreakdownView::growthChosen, this, [this, growth](const models::Scope& family) {
        growth->choose(family);
        showGrowth();
    });
}

void MemoryPage::reveal(const models::Scope& scope)
{
    m_breakdown->reveal(scope);
    m_tabs->setCurrentIndex(BreakdownTab);
}

void MemoryPage::showGrowth()
{
    m_tabs->setCurrentIndex(GrowthTab);
}

} // namespace views
