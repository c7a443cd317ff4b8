#pragma once

#include "models/sessions/session_reader.h"
#include "views/common/widgets.h"

namespace views {

/// Below the chat: what it takes to put the open session into a ticket, and what has come of that. Its
/// `actions()` are for context menus.
class TicketBar : public QWidget {
    Q_OBJECT

public:
    TicketBar(models::Workspace& workspace, models::SessionReader& reader);

    void copyCommand();

private:
    void askWhereToExport();
    void tell(const QString& news, Tone tone);

    /// Says besides what was masked, and what was not.
    void tellOfTranscript(const QString& news, const QString& action, std::function<void()> act);

    models::Workspace& m_workspace;
    models::SessionReader& m_reader;
    Notice* m_done;
};

} // namespace views
