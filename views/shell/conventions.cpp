#include "views/shell/conventions.h"

#include "views/common/copying.h"
#include "views/common/remembered.h"
#include "views/common/theme.h"

#include <QApplication>
#include <QFocusFrame>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QScreen>
#include <QSplitter>

namespace views {

namespace {

class FocusRing : public QFocusFrame {
protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme().accent, 2));
        // Where the widget touches the edge of what clips it, the ring moves in.
        const QRect room = rect() & parentWidget()->rect().translated(-pos());
        painter.drawRoundedRect(room.adjusted(1, 1, -1, -1), 7, 7);
    }
};

void arrangeOnce(QWidget& widget)
{
    auto* splitter = qobject_cast<QSplitter*>(&widget);
    auto* header = qobject_cast<QHeaderView*>(&widget);
    if ((!splitter && !header) || widget.property("arranged").toBool())
        return;
    widget.setProperty("arranged", true);
    splitter ? keepArranged(*splitter) : keepArranged(*header);
}

/// A menu gains entries while it is open, when what was clicked takes a moment to read.
void keepOnScreen(QWidget& menu)
{
    const int overhang = menu.geometry().bottom() - menu.screen()->availableGeometry().bottom();
    if (overhang > 0)
        menu.move(menu.x(), menu.y() - overhang);
}

} // namespace

Conventions::Conventions(QWidget* window) : QObject(window), m_window(window)
{
    qApp->installEventFilter(this);
    // Queued, since the focus also moves while widgets are being destroyed.
    connect(qApp, &QApplication::focusChanged, this, &Conventions::ringFocus, Qt::QueuedConnection);
}

bool Conventions::isOurs(const QObject* object) const
{
    while (object && object != m_window)
        object = object->parent();
    return object != nullptr;
}

bool Conventions::eventFilter(QObject* watched, QEvent* event)
{
    const auto ours = [this, watched] { return watched->isWidgetType() && isOurs(watched); };
    auto* widget = static_cast<QWidget*>(watched->isWidgetType() ? watched : nullptr);
    switch (event->type()) {
    case QEvent::Show:
        if (ours())
            arrangeOnce(*widget);
        return false;
    case QEvent::Resize:
        if (qobject_cast<QMenu*>(watched) && widget->isVisible())
            keepOnScreen(*widget);
        return false;
    case QEvent::ShortcutOverride: // comes before every key, also one that a shortcut takes
        m_usesKeyboard = true;
        return false;
    case QEvent::KeyPress:
        return ours() && takeKey(*widget, *static_cast<QKeyEvent*>(event));
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: {
        if (!ours())
            return false;
        m_usesKeyboard = false;
        ringFocus();
        const Qt::MouseButton button = static_cast<QMouseEvent*>(event)->button();
        if (widget->window() != m_window || (button != Qt::BackButton && button != Qt::ForwardButton))
            return false;
        emit button == Qt::BackButton ? backChosen() : forwardChosen();
        return true;
    }
    case QEvent::ContextMenu: {
        auto* label = qobject_cast<QLabel*>(watched);
        if (!label || !ours() || label->text().isEmpty() || label->contextMenuPolicy() != Qt::DefaultContextMenu)
            return false;
        showCopyMenu(*label, *static_cast<QContextMenuEvent*>(event));
        return true;
    }
    default:
        return false;
    }
}

bool Conventions::takeKey(QWidget& widget, const QKeyEvent& key)
{
    if (key.keyCombination() == (Qt::SHIFT | Qt::Key_F10)) {
        const QPoint cursor = widget.inputMethodQuery(Qt::ImCursorRectangle).toRect().center();
        const QPoint at = widget.rect().contains(cursor) ? cursor : widget.rect().center();
        QCoreApplication::postEvent(&widget,
                                    new QContextMenuEvent(QContextMenuEvent::Keyboard, at, widget.mapToGlobal(at)));
        return true;
    }
    // Outside dialogs, Qt presses a button only for the space bar. So it stays for a primary button, which may apply a
    // change: the focus can land on one just as Enter is pressed once too often.
    auto* button = qobject_cast<QPushButton*>(&widget);
    if (button && !button->property("primary").toBool() && widget.window() == m_window && !key.isAutoRepeat() &&
        (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter)) {
        button->click();
        return true;
    }
    return false;
}

void Conventions::ringFocus()
{
    QWidget* focus = QApplication::focusWidget();
    if (!m_usesKeyboard || !isOurs(focus) || focus->isWindow() || focus->inherits("QMenuBar") ||
        focus->window()->windowType() == Qt::Popup)
        focus = nullptr;
    if (m_ring && m_ring->widget() == focus)
        return;
    delete m_ring;
    if (focus) {
        m_ring = new FocusRing;
        m_ring->setWidget(focus);
    }
}

} // namespace views
