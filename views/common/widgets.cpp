#include "views/common/widgets.h"

#include "views/common/painting.h"

#include <QDialog>
#include <QMenu>
#include <QScrollArea>
#include <QSplitter>
#include <QStyle>
#include <QTabBar>

namespace views {

void setTone(QWidget* widget, Tone tone)
{
    const QString name = toText(std::array{"plain", "muted", "accent", "good", "warning", "danger"}[size_t(tone)]);
    if (widget->property("tone") == name)
        return;
    widget->setProperty("tone", name);
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

QLabel* makeLabel(const QString& text, Tone tone)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setTone(label, tone);
    return label;
}

QLabel* makeParagraph(const QString& text, Tone tone)
{
    QLabel* label = makeLabel(text, tone);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long word, such as a key's name, must not widen the window.
    label->setMinimumWidth(40);
    return label;
}

QLabel* makeHeading(const QString& text, double scale)
{
    QLabel* label = makeLabel(text);
    label->setFont(boldFont(scale));
    return label;
}

QLabel* makePill(const QString& text, Tone tone)
{
    QLabel* label = makeLabel(text, tone);
    label->setProperty("pill", true);
    label->setFont(smallFont());
    label->setFixedHeight(22);
    return label;
}

QFrame* makeRule()
{
    auto* rule = new QFrame;
    rule->setProperty("rule", true);
    rule->setFixedHeight(1);
    return rule;
}

QPushButton* makeButton(const QString& text, const char* name, ButtonLook look)
{
    auto* button = new QPushButton(text);
    button->setObjectName(toText(name));
    button->setProperty("primary", look == ButtonLook::Primary);
    button->setFlat(look == ButtonLook::Link);
    button->setFocusPolicy(Qt::TabFocus);
    button->setCursor(Qt::PointingHandCursor);
    return button;
}

QMenu* addMenu(QPushButton* button, QMenu* menu)
{
    menu = menu ? menu : new QMenu(button);
    button->setMenu(menu);
    button->setProperty("hasMenu", true);
    return menu;
}

QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int spacing)
{
    auto* row = new QHBoxLayout;
    row->setContentsMargins({});
    row->setSpacing(spacing);
    for (QWidget* widget : widgets) {
        if (widget)
            row->addWidget(widget);
        else
            row->addStretch(1);
    }
    return row;
}

QString literalCaption(QString text)
{
    return text.replace(u'&', u"&&"_s);
}

QString literalTip(const QString& text)
{
    constexpr qsizetype longest = 1500;
    if (text.isEmpty())
        return {};
    const QString shown = text.size() > longest ? text.left(longest) + u'…' : text;
    return u"<p style='white-space:%1'>%2</p>"_s.arg(shown.size() > 120 ? u"pre-wrap" : u"pre", shown.toHtmlEscaped());
}

QScrollArea* makeScroller(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setProperty("bare", true);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(content);
    content->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
    return area;
}

QTabBar* makeTabBar(const char* name, const QString& accessibleName)
{
    auto* tabs = new QTabBar;
    tabs->setObjectName(toText(name));
    tabs->setAccessibleName(accessibleName);
    tabs->setDrawBase(false);
    tabs->setExpanding(false);
    tabs->setUsesScrollButtons(false);
    return tabs;
}

QSplitter* makePanes(const char* name, Qt::Orientation orientation, std::initializer_list<QWidget*> panes)
{
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(toText(name));
    splitter->setHandleWidth(12);
    splitter->setChildrenCollapsible(false);
    for (QWidget* pane : panes)
        splitter->addWidget(pane);
    return splitter;
}

void confirm(QWidget* parent, const QString& question, const QString& yes, const std::function<void()>& act)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(yes);
    dialog->setMinimumWidth(420);
    QPushButton* cancel = makeButton(Tr::tr("Cancel"), "no");
    QPushButton* agree = makeButton(yes, "yes", ButtonLook::Primary);
    cancel->setDefault(true);
    auto* column = new QVBoxLayout(dialog);
    column->setContentsMargins(18, 18, 18, 16);
    column->setSpacing(16);
    column->addWidget(makeParagraph(question));
    column->addLayout(makeRow({nullptr, cancel, agree}));
    QObject::connect(cancel, &QPushButton::clicked, dialog, &QDialog::reject);
    QObject::connect(agree, &QPushButton::clicked, dialog, &QDialog::accept);
    QObject::connect(dialog, &QDialog::accepted, parent, act, Qt::QueuedConnection);
    dialog->open();
}

ElidedLabel::ElidedLabel(Tone tone, Qt::TextElideMode mode) : m_mode(mode)
{
    setTextFormat(Qt::PlainText);
    setTone(this, tone);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/)
{
    const QString shown = fontMetrics().elidedText(text(), m_mode, width() + 1);
    setToolTip(shown == text() ? QString() : literalTip(text()));
    QPainter(this).drawText(rect(), int(alignment()), shown);
}

Card::Card(const QString& title) : m_body(new QVBoxLayout(this))
{
    setProperty("card", true);
    m_body->setContentsMargins(12, 11, 12, 11);
    m_body->setSpacing(8);
    if (!title.isEmpty()) {
        m_titleRow = makeRow({makeHeading(title), nullptr});
        m_body->addLayout(m_titleRow);
    }
}

Notice::Notice(const char* name) : m_text(makeParagraph()), m_button(makeButton({}, "act"))
{
    setObjectName(toText(name));
    setProperty("notice", true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 7, 8, 7);
    row->addWidget(m_text, 1);
    row->addWidget(m_button);
    // The action may well say something new, which replaces it while it runs.
    connect(m_button, &QPushButton::clicked, this, [this] { std::invoke(std::function(m_act)); });
    hide();
}

void Notice::say(const QString& text, Tone tone, const QString& action, std::function<void()> act)
{
    m_text->setText(text);
    m_button->setText(literalCaption(action));
    m_button->setVisible(!action.isEmpty());
    m_act = std::move(act);
    setTone(this, tone);
    setVisible(!text.isEmpty());
}

Placeholder::Placeholder(const char* name)
    : m_title(makeParagraph()), m_text(makeParagraph({}, Tone::Muted)), m_button(makeButton({}, "act"))
{
    setObjectName(toText(name));
    m_title->setFont(boldFont(1.1));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(24, 8, 24, 8);
    column->setSpacing(8);
    column->addStretch(2);
    for (QLabel* label : {m_title, m_text}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    column->addWidget(m_button, 0, Qt::AlignCenter);
    column->addStretch(3);
    m_button->hide();
    connect(m_button, &QPushButton::clicked, this, [this] { std::invoke(std::function(m_act)); });
}

void Placeholder::say(const QString& title, const QString& text, const QString& action, std::function<void()> act)
{
    m_title->setText(title);
    m_text->setText(text);
    m_button->setText(action);
    m_button->setVisible(!action.isEmpty());
    m_act = std::move(act);
}

Meter::Meter(int width)
{
    setFixedHeight(6);
    if (width > 0)
        setFixedWidth(width);
}

void Meter::setShare(double share, Tone tone)
{
    m_share = share;
    m_tone = tone;
    update();
}

void Meter::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    fillRounded(painter, rect(), theme().border, 3);
    drawBar(painter, rect(), m_share, theme().colorOf(m_tone));
}

} // namespace views
