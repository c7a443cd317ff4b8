#include "views/sessions/chat_view.h"

#include "models/common/format.h"
#include "views/common/widgets.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QClipboard>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextFrame>

namespace views {

namespace {

constexpr int chatMargin = 6;

} // namespace

ChatView::ChatView() : m_newest(makeButton({}, "newest", ButtonLook::Primary))
{
    setObjectName(u"chat"_s);
    setAccessibleName(Tr::tr("Dialogue"));
    setOpenLinks(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A bar that came and went would change the width, and with it every bubble.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    document()->setDocumentMargin(chatMargin);
    m_newest->setParent(this);
    m_newest->hide();

    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int /*least*/, int most) { verticalScrollBar()->setEnabled(most > 0); });
    verticalScrollBar()->setEnabled(false);
    m_slideSoon.setSingleShot(true);
    connect(&m_slideSoon, &QTimer::timeout, this, &ChatView::slide);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, [this] {
        if (!m_isRewriting) {
            updateNewestButton();
            m_slideSoon.start();
        }
    });
    connect(verticalScrollBar(), &QScrollBar::sliderReleased, &m_slideSoon, qOverload<>(&QTimer::start));
    connect(m_newest, &QPushButton::clicked, this, &ChatView::showNewest);
    connect(this, &QTextBrowser::anchorClicked, this, &ChatView::followLink, Qt::QueuedConnection);
}

QVariant ChatView::loadResource(int /*type*/, const QUrl& /*name*/)
{
    return {};
}

void ChatView::open(models::Transcript transcript)
{
    m_transcript = std::move(transcript);
    m_expanded.clear();
    m_words.clear();
    moveCursor(QTextCursor::End);
    showNewest();
}

void ChatView::extend(models::Transcript transcript)
{
    if (transcript == m_transcript)
        return;
    const bool follows = isAtNewest() && !textCursor().hasSelection();
    const bool reachedEnd = m_to == endSerial();
    m_transcript = std::move(transcript);
    if (follows || m_to <= m_transcript.firstSerial)
        return showNewest();
    m_from = std::max(m_from, m_transcript.firstSerial);
    if (reachedEnd)
        m_to = std::min(endSerial(), step(step(step(m_from, 1), 1), 1));
    rewrite(false);
}

void ChatView::point(int64_t fromNewest, const QString& words)
{
    const int64_t serial = std::max(endSerial() - 1 - fromNewest, m_transcript.firstSerial);
    m_words = words.split(u' ', Qt::SkipEmptyParts);
    m_from = step(serial, -1);
    m_to = step(serial, 1);
    for (const models::ChatItem& item : models::chatItems(m_transcript, serial, serial + 1))
        m_expanded.insert(item.place);
    rewrite(false);
    // A tool's result has no bubble of its own: it is in its call's, just before.
    const auto after =
        std::ranges::find_if(m_bubbles, [&](const ChatWriter::Bubble& bubble) { return bubble.place.serial > serial; });
    if (after != m_bubbles.begin())
        verticalScrollBar()->setValue(int(rectOf(*(after - 1)).top()) - viewport()->height() / 3);
}

void ChatView::markWords()
{
    constexpr qsizetype mostMarks = 300;
    QTextCharFormat marked;
    marked.setBackground(theme().highlight);
    QList<ExtraSelection> marks;
    for (const QString& word : std::as_const(m_words)) {
        for (QTextCursor found = document()->find(word); !found.isNull() && marks.size() < mostMarks;
             found = document()->find(word, found))
            marks.append({found, marked});
    }
    setExtraSelections(marks);
}

bool ChatView::isAtNewest() const
{
    return m_to == endSerial() && verticalScrollBar()->value() >= verticalScrollBar()->maximum() - 4;
}

/// The serial number about two screens on from `from`, in either direction.
int64_t ChatView::step(int64_t from, int direction) const
{
    constexpr int64_t stepEntries = 24;
    constexpr qsizetype stepCharacters = 9000;
    qsizetype characters = 0;
    int64_t serial = from;
    while (std::abs(serial - from) < stepEntries && characters < stepCharacters &&
           serial != (direction > 0 ? endSerial() : m_transcript.firstSerial)) {
        const int64_t passed = direction > 0 ? serial++ : --serial;
        for (const models::Message& message : m_transcript.entries[passed - m_transcript.firstSerial]->messages)
            characters += std::min<qsizetype>(message.text.size(), 1500);
    }
    return serial;
}

void ChatView::showNewest()
{
    m_to = endSerial();
    m_from = step(m_to, -1);
    rewrite(true);
}

void ChatView::slide()
{
    constexpr int nearEdge = 120;
    const QScrollBar& bar = *verticalScrollBar();
    if (bar.isSliderDown() || !isVisible())
        return;
    if (bar.value() < nearEdge && m_from > m_transcript.firstSerial) {
        const bool follows = isAtNewest();
        if (bar.maximum() > height())
            m_to = std::min(m_to, step(m_from, 1));
        m_from = step(m_from, -1);
        rewrite(follows);
    } else if (bar.value() < nearEdge && m_transcript.older() > 0) {
        emit wantsOlder();
    } else if (bar.value() > bar.maximum() - nearEdge && m_to < endSerial()) {
        if (bar.maximum() > height())
            m_from = std::max(m_from, step(m_to, -1));
        m_to = step(m_to, 1);
        rewrite(false);
    }
}

QRectF ChatView::rectOf(const ChatWriter::Bubble& bubble) const
{
    const QTextFrameFormat format = bubble.frame->frameFormat();
    return document()
        ->documentLayout()
        ->frameBoundingRect(bubble.frame)
        .adjusted(format.leftMargin(), 0, -format.rightMargin(), 0);
}

const ChatWriter::Bubble* ChatView::bubbleAt(models::ChatPlace place) const
{
    const auto found = std::ranges::find(m_bubbles, place, &ChatWriter::Bubble::place);
    return found == m_bubbles.end() ? nullptr : &*found;
}

ChatView::Mark ChatView::markOf(int position) const
{
    Mark mark;
    for (const ChatWriter::Bubble& bubble : m_bubbles) {
        mark = {bubble.place, position - bubble.frame->firstPosition()};
        if (bubble.frame->lastPosition() >= position)
            break;
    }
    return mark;
}

void ChatView::rewrite(bool toNewest)
{
    const QScopedValueRollback rewriting(m_isRewriting, true);
    QScrollBar& bar = *verticalScrollBar();

    // Where each bubble stands on the screen: the first in sight that is still there afterwards is put back.
    std::vector<Mark> onScreen;
    for (const ChatWriter::Bubble& bubble : m_bubbles) {
        if (const QRectF rect = rectOf(bubble); rect.bottom() > bar.value())
            onScreen.push_back({bubble.place, int(rect.top()) - bar.value()});
    }
    const bool hadSelection = textCursor().hasSelection();
    const std::array selection{markOf(textCursor().anchor()), markOf(textCursor().position())};

    m_bubbles.clear();
    clear();
    m_writtenWidth = viewport()->width();
    QTextCursor batch(document());
    batch.beginEditBlock();
    ChatWriter writer(*document(), m_writtenWidth - 2 * chatMargin);
    if (m_from > m_transcript.firstSerial || m_transcript.older() > 0)
        writer.remark(Tr::tr("Earlier messages load as you scroll up"));
    for (const models::ChatItem& item : models::chatItems(m_transcript, m_from, m_to))
        m_bubbles.push_back(writer.write(item, m_expanded.contains(item.place)));
    batch.endEditBlock();
    markWords();

    if (const auto* start = bubbleAt(selection[0].place), *end = bubbleAt(selection[1].place);
        hadSelection && start && end) {
        const int last = document()->characterCount() - 1;
        batch.setPosition(std::clamp(start->frame->firstPosition() + selection[0].offset, 0, last));
        batch.setPosition(std::clamp(end->frame->firstPosition() + selection[1].offset, 0, last),
                          QTextCursor::KeepAnchor);
        setTextCursor(batch);
    }
    // Asking for the size finishes the layout, which Qt would otherwise do later, moving the scroll range.
    bar.setMaximum(std::max(int(document()->size().height()) - viewport()->height(), 0));
    const auto kept = std::ranges::find_if(onScreen, [this](const Mark& mark) { return bubbleAt(mark.place); });
    bar.setValue(toNewest || kept == onScreen.end() ? bar.maximum()
                                                    : int(rectOf(*bubbleAt(kept->place)).top()) - kept->offset);
    updateNewestButton();
    m_slideSoon.start();
}

void ChatView::followLink(const QUrl& link)
{
    const models::ChatPlace place{link.path().section(u':', 0, 0).toLongLong(), link.path().section(u':', 1).toInt()};
    if (link.scheme() == ChatWriter::expandLink) {
        if (m_expanded.erase(place) == 0)
            m_expanded.insert(place);
        return rewrite(false);
    }
    QApplication::clipboard()->setText(textAt(place));
}

QString ChatView::textAt(models::ChatPlace place) const
{
    const std::vector<models::ChatItem> items = models::chatItems(m_transcript, m_from, m_to);
    const auto item = std::ranges::find(items, place, &models::ChatItem::place);
    return item == items.end() ? QString() : fullText(*item);
}

QString ChatView::messageAt(QPoint point) const
{
    const int y = point.y() + verticalScrollBar()->value();
    const auto bubble = std::ranges::find_if(m_bubbles, [&](const ChatWriter::Bubble& each) {
        return rectOf(each).top() <= y && y <= rectOf(each).bottom();
    });
    return bubble == m_bubbles.end() ? QString() : textAt(bubble->place);
}

void ChatView::updateNewestButton()
{
    if (isAtNewest())
        m_seenUpTo = endSerial();
    const int64_t unseen = endSerial() - m_seenUpTo;
    m_newest->setText(unseen > 0 ? Tr::tr("↓ %1 new").arg(models::format::count(unseen)) : Tr::tr("↓ Newest"));
    m_newest->adjustSize();
    m_newest->move((viewport()->width() - m_newest->width()) / 2, height() - m_newest->height() - 8);
    m_newest->setVisible(unseen > 0 || m_to < endSerial() ||
                         verticalScrollBar()->maximum() - verticalScrollBar()->value() > height());
}

void ChatView::paintEvent(QPaintEvent* event)
{
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    for (const ChatWriter::Bubble& bubble : m_bubbles) {
        const QRectF rect = QRectF(rectOf(bubble).toRect()).translated(0, -verticalScrollBar()->value());
        painter.setPen(bubble.outline);
        painter.setBrush(bubble.fill);
        if (rect.intersects(event->rect()))
            painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), 9, 9);
    }
    painter.end();
    QTextBrowser::paintEvent(event);
}

void ChatView::resizeEvent(QResizeEvent* event)
{
    const bool follows = isAtNewest();
    {
        const QScopedValueRollback rewriting(m_isRewriting, true);
        QTextBrowser::resizeEvent(event);
    }
    if (viewport()->width() != m_writtenWidth)
        rewrite(follows);
    else if (follows)
        verticalScrollBar()->setValue(verticalScrollBar()->maximum());
    updateNewestButton();
}

void ChatView::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::StyleChange && !m_bubbles.empty())
        rewrite(isAtNewest());
}

} // namespace views
