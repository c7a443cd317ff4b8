#pragma once

#include "views/health/health_panel.h"

class QGridLayout;

namespace views {

class LeadLinks;

/// "Why are my commands timing out?": each check with its figure and verdict, and the likely cause with its action.
class GuidePanel : public HealthPanel {
public:
    /// `showDetails` leads from a check to the figures behind it.
    GuidePanel(const PageContext& context, models::Examiner& examiner,
               std::function<void(models::TimeoutCause)> showDetails);

private:
    void poll() override;
    void refresh() override;
    void showChecks(const models::TimeoutGuide& guide);
    QPushButton* makeLink(const models::TimeoutCheck& check);
    void showConclusion(const models::TimeoutCheck& cause);

    std::function<void(models::TimeoutCause)> m_showDetails;
    Placeholder* m_placeholder;
    Notice* m_relief;
    QWidget* m_results;
    QLabel* m_state;
    QPushButton* m_copy;
    QPushButton* m_again;
    QFrame* m_conclusion;
    QLabel* m_headline;
    QLabel* m_figure;
    QLabel* m_advice;
    SettingLine* m_setting;
    QPushButton* m_mend;
    LeadLinks* m_links;
    QGridLayout* m_checks;
    std::shared_ptr<const models::TimeoutGuide> m_shown;
    bool m_wasMasked = false;
};

} // namespace views
