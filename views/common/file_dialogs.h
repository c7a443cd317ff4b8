#pragma once

#include <QStringList>

#include <functional>

class QWidget;

/// These ask without blocking, and start in the folder that was chosen last.
namespace views {

using PathChosen = std::function<void(const QString& path)>;

/// Without a filter, hidden files are listed too, as keys and certificates often are.
void askForFile(QWidget* parent, const QString& title, const QString& filter, const PathChosen& chosen);

/// Files with the suffix of `suggestedName` are listed, and a name without a suffix gets that one.
/// `types`, each like "Web page (*.html)", offer a choice of suffixes.
void askWhereToSave(QWidget* parent, const QString& title, const QString& suggestedName, const PathChosen& chosen,
                    const QStringList& types = {});

} // namespace views
