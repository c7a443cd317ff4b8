#pragma once

#include "models/profiles/way_in.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;
class QStackedWidget;
class QTabBar;

namespace views {

class FieldGrid;

/// The server's own fields on a first tab, and behind it a tab for each further way in.
class WayInTabs : public QWidget {
    Q_OBJECT

public:
    explicit WayInTabs(QWidget* serverPage);

    void setEndpoint(const redis::Endpoint& endpoint);
    void setUsesTls(bool uses);

    /// `endpoint` with what is filled in here, or what is wrong with that.
    redis::Result<redis::Endpoint> addedTo(redis::Endpoint endpoint) const;

    QLineEdit& sentinelPassword() const { return *m_sentinelPassword; }

    /// Turns to the tab that holds `field`.
    void reveal(QWidget* field);

signals:
    void changed();
    void submitted();

private:
    struct Tab {
        QString title;
        QCheckBox* use;
        QWidget* fields;
    };

    FieldGrid* addTab(models::Way way, const QString& title, const char* useName, const QString& use,
                      const QString& note);
    void addField(FieldGrid* grid, const QString& option, const QString& caption, const QString& example, int span);
    models::WayValues values() const;
    void showUse();

    QTabBar* m_bar;
    QStackedWidget* m_pages;
    QLineEdit* m_sentinelPassword;
    std::map<models::Way, Tab> m_tabs;
    std::map<QString, QLineEdit*> m_fields;
};

} // namespace views
