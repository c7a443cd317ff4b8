#pragma once

#include "views/health/fact_table.h"
#include "views/health/health_panel.h"

/// The tabs of the Health page on what the server and its nodes can hold.
namespace views {

class EvictionPanel : public HealthPanel {
public:
    EvictionPanel(const PageContext& context, models::Examiner& examiner);

private:
    void refresh() override;

    QLabel* m_headline;
    QLabel* m_explanation;
    Notice* m_finding;
    QLabel* m_advice;
    SettingLine* m_setting;
    FactTable* m_table;
};

class NodesPanel : public HealthPanel {
public:
    NodesPanel(const PageContext& context, models::Examiner& examiner);

private:
    void refresh() override;

    Notice* m_balance;
    FactTable* m_table;
};

} // namespace views
