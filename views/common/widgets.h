#pragma once

#include "models/common/format.h"
#include "views/common/copying.h"
#include "views/common/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

class QMenu;
class QScrollArea;
class QSplitter;
class QTabBar;

/// Small widgets in the theme's look. None of them takes text for markup.
namespace views {

void setTone(QWidget* widget, Tone tone);

QLabel* makeLabel(const QString& text = {}, Tone tone = Tone::Plain);
QLabel* makeParagraph(const QString& text = {}, Tone tone = Tone::Plain);
QLabel* makeHeading(const QString& text = {}, double scale = 1);
QLabel* makePill(const QString& text, Tone tone);
QFrame* makeRule();

enum class ButtonLook : uint8_t { Plain, Primary, Link };

/// `name` is the object name by which tests find it.
QPushButton* makeButton(const QString& text, const char* name, ButtonLook look = ButtonLook::Plain);

/// Gives the button this menu, or a new one.
QMenu* addMenu(QPushButton* button, QMenu* menu = nullptr);

/// Widgets side by side, without margins. A null stands for stretch.
QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int spacing = 8);

/// For a button or a menu, where `&` would mark a shortcut.
QString literalCaption(QString text);

/// For a tooltip, which Qt would otherwise read as HTML if it looked like it.
QString literalTip(const QString& text);

using models::format::copyRole;

/// Scrolls `content` up and down, on the background of what holds it.
QScrollArea* makeScroller(QWidget* content);

/// Text tabs without a frame, for a `Deck`.
QTabBar* makeTabBar(const char* name, const QString& accessibleName);

/// Panes with a gap between them. Their sizes are remembered under `name`.
QSplitter* makePanes(const char* name, Qt::Orientation orientation, std::initializer_list<QWidget*> panes);

/// Asks a question without blocking, and runs `act` if the answer is `yes`.
void confirm(QWidget* parent, const QString& question, const QString& yes, const std::function<void()>& act);

/// A label that shortens its text to fit, and then shows it whole as a tooltip.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(Tone tone = Tone::Plain, Qt::TextElideMode mode = Qt::ElideRight);
    QSize minimumSizeHint() const override { return {20, QLabel::minimumSizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Qt::TextElideMode m_mode;
};

/// A rounded panel, with a title unless that is empty.
class Card : public QFrame {
public:
    explicit Card(const QString& title = {});

    QVBoxLayout* body() const { return m_body; }

    /// The title's row, for what goes at its right.
    QHBoxLayout* titleRow() const { return m_titleRow; }

private:
    QVBoxLayout* m_body;
    QHBoxLayout* m_titleRow = nullptr;
};

/// A tinted line of news, with at most one thing to do about it. Hidden while it has nothing to say.
class Notice : public QFrame {
public:
    explicit Notice(const char* name);

    void say(const QString& text, Tone tone = Tone::Accent, const QString& action = {}, std::function<void()> act = {});
    void clear() { say({}); }
    QString text() const { return m_text->text(); }

private:
    QLabel* m_text;
    QPushButton* m_button;
    std::function<void()> m_act;
};

/// What stands in a panel that has nothing to show: why, and what to do.
class Placeholder : public QWidget {
public:
    explicit Placeholder(const char* name);

    void say(const QString& title, const QString& text = {}, const QString& action = {},
             std::function<void()> act = {});

private:
    QLabel* m_title;
    QLabel* m_text;
    QPushButton* m_button;
    std::function<void()> m_act;
};

/// A thin bar, filled to a share.
class Meter : public QWidget {
public:
    explicit Meter(int width = 0);
    void setShare(double share, Tone tone = Tone::Accent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double m_share = 0;
    Tone m_tone = Tone::Accent;
};

} // namespace views
