#pragma once

#include <QPointer>
#include <QWidget>

class QFocusFrame;
class QKeyEvent;

namespace views {

/// What holds for every widget of a window and of its dialogs, without a page asking for it: a ring around the
/// keyboard's focus, Shift+F10, Enter on a button, a menu on each label, the mouse's side buttons, and remembered
/// columns and panes.
class Conventions : public QObject {
    Q_OBJECT

public:
    explicit Conventions(QWidget* window);

signals:
    void backChosen();
    void forwardChosen();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isOurs(const QObject* object) const;
    bool takeKey(QWidget& widget, const QKeyEvent& key);
    void ringFocus();

    QWidget* m_window;
    bool m_usesKeyboard = false;
    QPointer<QFocusFrame> m_ring;
};

} // namespace views
