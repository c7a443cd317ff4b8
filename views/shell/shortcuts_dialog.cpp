#include "views/shell/shortcuts_dialog.h"

#include "views/common/widgets.h"

#include <QDialog>
#include <QMenuBar>
#include <QRegularExpression>

namespace views {

namespace {

struct ShortcutGroup {
    QString title;
    QList<std::pair<QString, QString>> keysByPurpose;
};

QString keysText(const QKeySequence& keys)
{
    return keys.toString(QKeySequence::NativeText);
}

/// Without the mark of its access key, which Chinese puts behind it as "(&F)".
QString plainCaption(QString caption)
{
    return caption.remove(QRegularExpression(u"\\(&.\\)|&|…"_s));
}

ShortcutGroup groupOf(const QMenu& menu)
{
    ShortcutGroup group{plainCaption(menu.title()), {}};
    for (const QAction* action : menu.actions()) {
        const QStringList parts = action->text().split(u'\t');
        if (const QString keys = parts.value(1, keysText(action->shortcut())); !keys.isEmpty())
            group.keysByPurpose.emplace_back(plainCaption(parts.front()), keys);
    }
    return group;
}

void addGroup(QGridLayout& grid, const ShortcutGroup& group)
{
    if (grid.count() > 0)
        grid.addItem(new QSpacerItem(0, 10), grid.rowCount(), 0);
    grid.addWidget(makeHeading(group.title), grid.rowCount(), 0, 1, 2);
    for (const auto& [purpose, keys] : group.keysByPurpose) {
        const int row = grid.rowCount();
        grid.addWidget(makeLabel(purpose), row, 0);
        grid.addWidget(makeLabel(keys, Tone::Muted), row, 1, Qt::AlignRight);
    }
}

} // namespace

void showShortcuts(QMenuBar& menus)
{
    QList<ShortcutGroup> groups;
    for (const QAction* title : menus.actions())
        groups += groupOf(*title->menu());
    groups += ShortcutGroup{Tr::tr("On a page"),
                            {{Tr::tr("Next control"), keysText(Qt::Key_Tab)},
                             {Tr::tr("Previous control"), keysText(Qt::SHIFT | Qt::Key_Tab)},
                             {Tr::tr("Open a row"), keysText(Qt::Key_Enter)},
                             {Tr::tr("Press a button"), keysText(Qt::Key_Space)},
                             {Tr::tr("Context menu"), keysText(Qt::SHIFT | Qt::Key_F10)},
                             {Tr::tr("Filter keys by name"), keysText(Qt::CTRL | Qt::Key_L)}}};

    auto* dialog = new QDialog(menus.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setObjectName(u"shortcuts"_s);
    dialog->setWindowTitle(Tr::tr("Keyboard shortcuts"));
    auto* columns = new QHBoxLayout;
    columns->setSpacing(40);
    for (const QList<ShortcutGroup>& half : {groups.mid(0, groups.size() / 2), groups.mid(groups.size() / 2)}) {
        auto* grid = new QGridLayout;
        grid->setHorizontalSpacing(24);
        grid->setVerticalSpacing(5);
        for (const ShortcutGroup& group : half)
            addGroup(*grid, group);
        grid->setRowStretch(grid->rowCount(), 1);
        columns->addLayout(grid, 1);
    }
    QPushButton* close = makeButton(Tr::tr("Close"), "close");
    QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    column->setContentsMargins(18, 16, 18, 16);
    column->setSpacing(14);
    column->addLayout(columns);
    column->addLayout(makeRow({nullptr, close}));
    dialog->open();
}

} // namespace views
