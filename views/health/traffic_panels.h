#pragma once

#include "views/health/fact_table.h"
#include "views/health/health_panel.h"

/// The tabs of the Health page on what clients are doing.
namespace views {

class SlowLogPanel : public HealthPanel {
public:
    SlowLogPanel(const PageContext& context, models::Examiner& examiner);

private:
    void poll() override;
    void refresh() override;

    QLabel* m_summary;
    Notice* m_finding;
    SettingLine* m_setting;
    FactTable* m_table;
};

class ClientsPanel : public HealthPanel {
public:
    ClientsPanel(const PageContext& context, models::Examiner& examiner);

private:
    void poll() override;
    void refresh() override;

    QLabel* m_summary;
    Notice* m_finding;
    FactTable* m_table;
};

class HotKeysPanel : public HealthPanel {
public:
    HotKeysPanel(const PageContext& context, models::Examiner& examiner);

private:
    void poll() override;
    void refresh() override;
    void measure();
    bool needsMonitor() const;

    QLabel* m_summary;
    QPushButton* m_measure;
    Notice* m_finding;
    FactTable* m_keys;
    FactTable* m_families;
    bool m_hasAsked = false;
};

} // namespace views
