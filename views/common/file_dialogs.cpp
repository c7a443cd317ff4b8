#include "views/common/file_dialogs.h"

#include "redis/text.h"

#include <QFileDialog>
#include <QStandardPaths>

namespace views {

namespace {

QFileDialog* makeFileDialog(QWidget* parent, const QString& title, const QString& filter, const PathChosen& chosen)
{
    static QString lastFolder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    auto* dialog = new QFileDialog(parent, title, lastFolder, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [chosen](const QString& path) {
        lastFolder = QFileInfo(path).path();
        chosen(path);
    });
    return dialog;
}

} // namespace

void askForFile(QWidget* parent, const QString& title, const QString& filter, const PathChosen& chosen)
{
    QFileDialog* dialog = makeFileDialog(parent, title, filter, chosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    if (filter.isEmpty())
        dialog->setFilter(dialog->filter() | QDir::Hidden);
    dialog->open();
}

void askWhereToSave(QWidget* parent, const QString& title, const QString& suggestedName, const PathChosen& chosen,
                    const QStringList& types)
{
    const QString suffix = QFileInfo(suggestedName).suffix();
    QFileDialog* dialog =
        makeFileDialog(parent, title, types.isEmpty() ? u"*."_s + suffix : types.join(u";;"_s), chosen);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                     [dialog](const QString& type) { dialog->setDefaultSuffix(type.section(u'.', -1).remove(u')')); });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(suggestedName);
    dialog->open();
}

} // namespace views
