#pragma once

#include "models/sessions/chat.h"

#include <QTextCursor>

class QTextFrame;

namespace views {

/// Lays chat items out in a document, each as a frame behind which the view paints a bubble.
class ChatWriter {
public:
    struct Bubble {
        models::ChatPlace place;
        QTextFrame* frame = nullptr;
        QColor fill;
        QColor outline;
    };

    /// A link in the document is one of these words, then `:serial:part`.
    static constexpr auto expandLink = u"expand";
    static constexpr auto copyLink = u"copy";

    ChatWriter(QTextDocument& document, int width);

    /// A centred remark between bubbles.
    void remark(const QString& text);
    Bubble write(const models::ChatItem& item, bool isExpanded);

private:
    void writeCaption(const models::ChatItem& item, bool atRight);
    void writeSpeech(QTextCursor& cursor, const models::ChatItem& item, bool isExpanded) const;
    void writeTool(QTextCursor& cursor, const models::ChatItem& item, bool isExpanded) const;
    void startLine(const QTextBlockFormat& format);

    QTextCursor m_cursor;
    int m_width;
    int m_textWidth;
    QString m_lastCaption;
};

/// All that an item says, however long.
QString fullText(const models::ChatItem& item);

} // namespace views
