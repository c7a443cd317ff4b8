#include "views/common/plain_table.h"

#include "views/common/widgets.h"

#include <QAction>
#include <QEvent>
#include <QHeaderView>
#include <QTableView>

namespace views {

namespace {

class ButtonAction : public QAction {
public:
    explicit ButtonAction(QPushButton* button) : QAction(button->text(), button), m_button(button)
    {
        connect(this, &QAction::triggered, button, &QPushButton::click);
        button->installEventFilter(this);
        follow();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::EnabledChange || event->type() == QEvent::ShowToParent ||
            event->type() == QEvent::HideToParent)
            follow();
        return false;
    }

private:
    void follow()
    {
        // One that merely has not been shown yet counts as hidden too, but not explicitly so.
        setVisible(!m_button->isHidden() || !m_button->testAttribute(Qt::WA_WState_ExplicitShowHide));
        setEnabled(m_button->isEnabled());
    }

    QPushButton* m_button;
};

} // namespace

void makePlain(QTableView& table)
{
    table.verticalHeader()->hide();
    table.verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table.verticalHeader()->setDefaultSectionSize(table.fontMetrics().height() + 10);
    table.horizontalHeader()->setHighlightSections(false);
    table.horizontalHeader()->setSectionsClickable(false);
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.setTabKeyNavigation(false);
    table.setSelectionBehavior(QTableView::SelectRows);
    table.setSelectionMode(QTableView::SingleSelection);
    table.setVerticalScrollMode(QTableView::ScrollPerPixel);
    enableCopying(&table);
}

void offerInMenu(QAbstractItemView& view, QPushButton* button)
{
    view.addAction(new ButtonAction(button));
}

} // namespace views
