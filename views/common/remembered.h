#pragma once

#include <QMap>
#include <QString>

class QHeaderView;
class QSplitter;

/// How the user has arranged the window, as short lists of numbers by name. The window reads them from the settings as
/// it starts, and writes them back.
namespace views {

using Arrangement = QMap<QString, QList<int>>;

Arrangement& arrangement();

/// A choice that was noted with `remember`, as an enumerator up to `last`; otherwise `usual`.
template <class Choice>
Choice remembered(const QString& name, Choice usual, Choice last)
{
    const int number = arrangement().value(name).value(0, -1);
    return number >= 0 && number <= int(last) ? Choice(number) : usual;
}

template <class Choice>
void remember(const QString& name, Choice choice)
{
    arrangement()[name] = {int(choice)};
}

// These restore what was noted under the object name of the splitter or the table, and note what the user drags from
// then on. `Conventions` calls them for each one as it is first shown.
void keepArranged(QSplitter& splitter);
void keepArranged(QHeaderView& header);

} // namespace views
