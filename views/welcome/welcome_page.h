#pragma once

#include "models/profiles/connector.h"
#include "views/common/widgets.h"

namespace views {

class ConnectionForm;
class ItemList;

/// The way in: a saved connection, a new one, or the demo.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(models::Connector& connector);

    void showWaiting(const QString& text);
    void showFailure(const redis::Failure& failure);
    void showRemark(const QString& text);
    void clearNotice();

    /// Fills the form from the saved connection of that name, once those are read.
    void suggest(const QString& name);

    void askToImport();
    void askToExport();

signals:
    void wantsDemo();
    void cancelled();

private:
    QWidget* buildSaved();
    QWidget* buildForm();
    void askToForget();
    void showSaved();
    void edit(const models::Profile& profile);
    void submit();

    /// What is in the form, or nothing once it has said what is wrong with that.
    std::optional<models::Profile> filledIn();

    models::Connector& m_connector;
    QString m_editing; // the name of the saved connection that the form was filled from
    QString m_suggested;
    ItemList* m_saved;
    QLabel* m_noneSaved;
    QLabel* m_formTitle;
    QPushButton* m_new;
    QPushButton* m_save;
    QPushButton* m_remove;
    QPushButton* m_export;
    ConnectionForm* m_form;
    Notice* m_notice;
};

} // namespace views
