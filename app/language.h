#pragma once

#include <QLocale>

namespace app {

/// The translation, such as "zh_CN", for the first of these languages that the program speaks. Empty for English.
QString translationFor(const QStringList& languages);

/// Translates the program, and Qt's own dialogs, for as long as the application lives. Layouts and rules keep the text
/// that they were made with, so this comes first.
void followLanguages(const QStringList& languages = QLocale::system().uiLanguages());

} // namespace app
