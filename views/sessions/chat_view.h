#pragma once

#include "views/sessions/chat_writer.h"

#include <QTextBrowser>
#include <QTimer>

#include <set>

class QPushButton;

namespace views {

/// A transcript as a chat. Only a short run of it is ever laid out, and that run slides as the reader scrolls.
class ChatView : public QTextBrowser {
    Q_OBJECT

public:
    ChatView();

    /// Shows the newest end.
    void open(models::Transcript transcript);

    /// More of the same transcript. A reader at the newest end follows it; any other keeps their place.
    void extend(models::Transcript transcript);

    /// Goes to the entry that has `fromNewest` after it, and marks these words wherever they show.
    void point(int64_t fromNewest, const QString& words);

    /// All that the bubble at this point of the viewport says; nothing beside the bubbles.
    QString messageAt(QPoint point) const;

    QVariant loadResource(int type, const QUrl& name) override;

signals:
    /// The reader has reached the oldest entry that has been read, and the server has older ones.
    void wantsOlder();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    /// A position in the document that outlives its rewriting.
    struct Mark {
        models::ChatPlace place;
        int offset = 0;
    };

    int64_t endSerial() const { return m_transcript.firstSerial + std::ssize(m_transcript.entries); }
    bool isAtNewest() const;
    int64_t step(int64_t from, int direction) const;
    void showNewest();
    void slide();
    void rewrite(bool toNewest);
    QString textAt(models::ChatPlace place) const;
    void markWords();
    void followLink(const QUrl& link);
    void updateNewestButton();
    QRectF rectOf(const ChatWriter::Bubble& bubble) const;
    const ChatWriter::Bubble* bubbleAt(models::ChatPlace place) const;
    Mark markOf(int position) const;

    models::Transcript m_transcript;
    int64_t m_from = 0;
    int64_t m_to = 0;
    int64_t m_seenUpTo = 0;
    int m_writtenWidth = 0;
    bool m_isRewriting = false;
    QStringList m_words;
    std::set<models::ChatPlace> m_expanded;
    std::vector<ChatWriter::Bubble> m_bubbles;
    QPushButton* m_newest;
    QTimer m_slideSoon;
};

} // namespace views
