#include "views/health/capacity_panels.h"

#include "models/health/eviction.h"
#include "models/health/plots.h"
#include "views/common/scan_state.h"

namespace views {

EvictionPanel::EvictionPanel(const PageContext& context, models::Examiner& examiner)
    : HealthPanel(context, examiner), m_headline(makeHeading({}, 1.15)), m_explanation(makeParagraph()),
      m_finding(new Notice("memoryFinding")), m_advice(makeParagraph()), m_setting(new SettingLine),
      m_table(new FactTable("evictable", Tr::tr("Families that can be evicted"),
                            {{Tr::tr("Family"), FactColumn::Kind::Name},
                             {Tr::tr("Memory"), FactColumn::Kind::Figure, 11},
                             {Tr::tr("Can be evicted"), FactColumn::Kind::Figure, 20},
                             {Tr::tr("What the application would see"), FactColumn::Kind::Words, 58}},
                            context.navigator))
{
    setObjectName(u"eviction"_s);
    QVBoxLayout* body = makeBody();
    for (QWidget* widget : std::initializer_list<QWidget*>{m_finding, m_headline, m_explanation, m_advice, m_setting})
        body->addWidget(widget);
    body->addWidget(m_table, 1);
}

void EvictionPanel::refresh()
{
    namespace format = models::format;
    const models::EvictionOutlook outlook =
        models::explainEviction(context().monitor.memory(), *context().workspace.keyspace());
    const models::Finding* saving =
        context().workspace.profile().supportOnly ? nullptr : models::largestSaving(*context().auditor.findings());
    sayFinding(*m_finding, "memory-pressure",
               saving ? Tr::tr("Free about %1…").arg(format::bytes(saving->bytesFreed)) : QString(), [this] {
                   if (const models::Finding* finding = models::largestSaving(*context().auditor.findings()))
                       emit context().navigator.findingChosen(*finding);
               });
    m_headline->setText(outlook.headline);
    m_explanation->setText(outlook.explanation);
    m_advice->setText(outlook.advice);
    m_advice->setVisible(!outlook.advice.isEmpty());
    m_setting->setSetting(outlook.setting);
    std::vector<FactRow> rows;
    for (const models::FamilyAtRisk& risk : outlook.families) {
        const QString count = risk.isUnknown ? Tr::tr("unknown")
                              : risk.evictable == 0
                                  ? Tr::tr("none")

                                  : Tr::tr("%1 of %2").arg(format::count(risk.evictable), risk.totals.keysText());
        rows.push_back({.id = escaped(risk.family.name + ' ' + risk.family.detail),
                        .cells = {format::name(risk.family.name), risk.totals.bytesText(), count, risk.consequence},
                        .tone = risk.evictable == 0 ? Tone::Muted : Tone::Plain,
                        .lead = {.family = risk.family}});
    }
    m_table->setRows(std::move(rows));
    if (context().workspace.keyspace()->keyCount() == 0)
        explainNothingFound(m_table->placeholder(), context().workspace, Tr::tr("No keys"),
                            Tr::tr("This database is empty."));
    else
        m_table->placeholder().say({});
}

NodesPanel::NodesPanel(const PageContext& context, models::Examiner& examiner)
    : HealthPanel(context, examiner), m_balance(new Notice("balance")),
      m_table(new FactTable("nodes", Tr::tr("Nodes"),
                            {{Tr::tr("Primary"), FactColumn::Kind::Name},
                             {Tr::tr("Memory"), FactColumn::Kind::Figure, 26},
                             {Tr::tr("Keys"), FactColumn::Kind::Figure, 12},
                             {Tr::tr("Commands"), FactColumn::Kind::Figure, 12},
                             {Tr::tr("Hit rate"), FactColumn::Kind::Figure, 10},
                             {Tr::tr("Evicted"), FactColumn::Kind::Figure, 10},
                             {Tr::tr("Connections"), FactColumn::Kind::Figure, 13}},
                            context.navigator))
{
    QVBoxLayout* body = makeBody();
    body->addWidget(m_balance);
    body->addWidget(m_table, 1);
}

void NodesPanel::refresh()
{
    using enum models::Measure;
    using models::ChartUnit;
    const std::map<QString, models::HealthHistory>& nodes = context().monitor.nodes();
    const QStringList imbalance = models::describeImbalance(nodes);
    m_balance->say(imbalance.isEmpty() ? Tr::tr("No node has much more memory or traffic than the others.")
                                       : imbalance.join(u'\n'),
                   imbalance.isEmpty() ? Tone::Accent : Tone::Warning);
    std::vector<FactRow> rows;
    for (const models::NodeState& node : context().monitor.observations().nodes) {
        if (!nodes.contains(node.address))
            continue;
        const models::HealthHistory& history = nodes.at(node.address);
        const auto figure = [](std::optional<double> value, ChartUnit unit) {
            return value ? models::chartFigure(*value, unit) : u"–"_s;
        };
        rows.push_back(
            {.id = node.address,
             .cells = {node.address, models::MemoryUse(node.info).text(), figure(node.keyCount(), ChartUnit::Count),
                       figure(history.latest(Commands), ChartUnit::PerSecond),
                       figure(history.hitRate().share(), ChartUnit::Share),
                       figure(history.latest(Evictions), ChartUnit::PerSecond),
                       figure(history.latest(Clients), ChartUnit::Count)}});
    }
    m_table->setRows(std::move(rows));
}

} // namespace views
