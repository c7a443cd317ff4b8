#include "views/sessions/session_menu.h"

#include "models/actions/session_requests.h"

namespace views {

SessionMenu::SessionMenu(models::Workspace& workspace, models::SessionReader& reader, QWidget* parent)
    : QMenu(parent), m_workspace(workspace), m_reader(reader)
{
    connect(this, &QMenu::aboutToShow, this, &SessionMenu::fill);
}

void SessionMenu::fill()
{
    clear();
    addAction(Tr::tr("Copy a command that opens it"), this, &SessionMenu::commandChosen);
    addSeparator();
    QAction* reveal = addAction(Tr::tr("Reveal credentials"), &m_reader, &models::SessionReader::setRevealed);
    reveal->setCheckable(true);
    reveal->setChecked(m_reader.isRevealed());
    reveal->setEnabled(!m_workspace.masksPersonalData());
    if (const models::SessionKey* key = m_reader.session().dialogueKey(); key && key->rule->isOrderGuessed)
        addAction(Tr::tr("Flip the order"), &m_reader, &models::SessionReader::flip);
    if (m_workspace.profile().supportOnly)
        return;
    addSeparator();
    for (const auto& offer : models::requestsFor(m_reader.session()))
        addAction(offer.first, this, [this, request = offer.second] { emit actionChosen(request); });
}

} // namespace views
