#include "views/health/health_page.h"

#include "views/common/deck.h"
#include "views/health/capacity_panels.h"
#include "views/health/guide_panel.h"
#include "views/health/live_panel.h"
#include "views/health/traffic_panels.h"

#include <QTabBar>

namespace views {

HealthPage::HealthPage(const PageContext& context)
    : m_examiner(std::make_unique<models::Examiner>(context.workspace, context.auditor, context.monitor)),
      m_tabs(makeTabBar("healthTabs", Tr::tr("Health")))
{
    auto* live = new LivePanel(context, *m_examiner);
    const auto showDetails = [this](models::TimeoutCause cause) {
        using enum Tab;
        showTab(std::array{Live, SlowLog, Clients, Eviction, Live, HotKeys}.at(size_t(cause)));
    };
    auto* panels = new Deck;
    for (const auto& [title, panel] : {std::pair<QString, QWidget*>(Tr::tr("Live"), live),
                                       {Tr::tr("Timeouts"), new GuidePanel(context, *m_examiner, showDetails)},
                                       {Tr::tr("Slow log"), new SlowLogPanel(context, *m_examiner)},
                                       {Tr::tr("Clients"), new ClientsPanel(context, *m_examiner)},
                                       {Tr::tr("Hot keys"), new HotKeysPanel(context, *m_examiner)},
                                       {Tr::tr("Eviction"), new EvictionPanel(context, *m_examiner)},
                                       {Tr::tr("Nodes"), new NodesPanel(context, *m_examiner)}}) {
        m_tabs->addTab(title);
        panels->addWidget(panel);
    }
    QPushButton* why = makeButton(Tr::tr("Why are my commands timing out?"), "whyTimeouts", ButtonLook::Primary);
    QSizePolicy steady = why->sizePolicy();
    steady.setRetainSizeWhenHidden(true);
    why->setSizePolicy(steady);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(10);
    QHBoxLayout* top = makeRow({m_tabs, nullptr, live->choices(), why});
    top->setContentsMargins(4, 0, 0, 0);
    column->addLayout(top);
    column->addWidget(panels, 1);

    connect(m_tabs, &QTabBar::currentChanged, this, [panels, live, why](int tab) {
        panels->setCurrentIndex(tab);
        live->choices()->setVisible(Tab(tab) == Tab::Live);
        why->setVisible(Tab(tab) != Tab::Timeouts);
    });
    connect(why, &QPushButton::clicked, this, &HealthPage::explainTimeouts);
    const auto offerNodes = [this, &monitor = context.monitor] {
        if (m_tabs->isTabVisible(int(Tab::Nodes)) == monitor.nodes().empty())
            m_tabs->setTabVisible(int(Tab::Nodes), !monitor.nodes().empty());
    };
    connect(&context.monitor, &models::Monitor::sampled, this, offerNodes);
    offerNodes();
}

HealthPage::~HealthPage() = default;

void HealthPage::showTab(Tab tab)
{
    m_tabs->setCurrentIndex(int(tab));
}

void HealthPage::explainTimeouts()
{
    m_examiner->explainTimeouts();
    showTab(Tab::Timeouts);
}

bool HealthPage::reveal(const models::Finding& finding)
{
    static const std::map<std::string, Tab> tabs{{"slow-commands", Tab::SlowLog},
                                                 {"client-limit", Tab::Clients},
                                                 {"hot-key", Tab::HotKeys},
                                                 {"memory-pressure", Tab::Eviction},
                                                 {"eviction-risk", Tab::Eviction}};
    const auto tab = tabs.find(finding.rule->id);
    if (tab != tabs.end())
        showTab(tab->second);
    return tab != tabs.end();
}

} // namespace views
