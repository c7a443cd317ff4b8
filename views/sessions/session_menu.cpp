#include "views/sessions/session_menu.h"

#include "models/actions/session_requests.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QRegularExpression>

namespace views {

SessionMenu::SessionMenu(models::Workspace& workspace, models::SessionReader& reader, QWidget* parent)
    : QMenu(parent), m_workspace(workspace), m_reader(reader)
{
    connect(this, &QMenu::aboutToShow, this, &SessionMenu::fill);
}

void SessionMenu::fill()
{
    using models::ExportFormat;
    clear();
    addAction(Tr::tr("Export as Markdown…"), this, [this] { askWhereToExport(ExportFormat::Markdown, u"md"_s); });
    addAction(Tr::tr("Export as HTML…"), this, [this] { askWhereToExport(ExportFormat::Html, u"html"_s); });
    addAction(Tr::tr("Export as JSON…"), this, [this] { askWhereToExport(ExportFormat::Json, u"json"_s); });
    addAction(Tr::tr("Copy a command that opens it"), this, [this] {
        const QString command = m_reader.commandToOpen();
        QApplication::clipboard()->setText(command);
        emit told(Tr::tr("Copied: %1").arg(command));
    });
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

void SessionMenu::askWhereToExport(models::ExportFormat format, const QString& suffix)
{
    static const QRegularExpression unsafe(uR"([^\w.-]+)"_s);
    auto* dialog = new QFileDialog(parentWidget(), Tr::tr("Export the session"), {}, u"*."_s + suffix);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(
        u"session-%1.%2"_s.arg(toText(m_reader.shown().ref.id).replace(unsafe, u"_"_s).left(60), suffix));
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, format](const QString& path) { m_reader.exportTo(path, format); });
    dialog->open();
}

} // namespace views
