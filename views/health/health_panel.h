#pragma once

#include "models/findings/auditor.h"
#include "models/health/examiner.h"
#include "models/health/monitor.h"
#include "views/common/navigator.h"
#include "views/common/widgets.h"

namespace views {

/// One tab of the Health page. It does nothing while it is hidden.
class HealthPanel : public QWidget {
public:
    HealthPanel(const PageContext& context, models::Examiner& examiner);

protected:
    /// Shows what is known now.
    virtual void refresh() = 0;

    /// Asks for what it needs: on being shown, and then with every few samples.
    virtual void poll() {}

    void showEvent(QShowEvent* event) override;

    const PageContext& context() const { return m_context; }
    models::Examiner& examiner() const { return m_examiner; }

    /// Fills the panel with one card, and returns its body.
    QVBoxLayout* makeBody();

    /// Says what the worst finding of a rule has seen and how to mend it, or clears the notice.
    void sayFinding(Notice& notice, std::string_view rule, const QString& action = {}, std::function<void()> act = {});

    /// States the cost of `MONITOR`, and calls `start` if that is accepted.
    void askToMonitor(const std::function<void()>& start);

private:
    PageContext m_context;
    models::Examiner& m_examiner;
    int m_samples = 0;
};

/// A line for the server's configuration, to copy. Hidden while it has none.
class SettingLine : public QFrame {
public:
    SettingLine();
    void setSetting(const QString& setting);

private:
    QLabel* m_text;
};

} // namespace views
