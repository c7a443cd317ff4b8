#include "views/sessions/chat_writer.h"

#include "models/common/format.h"
#include "views/common/theme.h"

#include <QApplication>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocumentFragment>
#include <QTextFrame>

#include <cmath>

namespace views {

using models::Role;

namespace {

constexpr int bubblePadding = 9;

// Laying text out is slow, so only this much shows until the reader asks, and never more than the last.
constexpr qsizetype asideLength = 110;
constexpr qsizetype toolLength = 300;
constexpr qsizetype speechLength = 1500;
constexpr qsizetype expandedLength = 30'000;

QTextCharFormat styled(const QFont& font, const QColor& color)
{
    QTextCharFormat format;
    format.setFont(font);
    format.setForeground(color);
    return format;
}

QString startOf(const QString& text, qsizetype length)
{
    if (text.size() <= length)
        return text;
    return text.left(length - (text[length - 1].isHighSurrogate() ? 1 : 0)) + u'…';
}

void writeLink(QTextCursor& cursor, const QString& text, const char16_t* verb, models::ChatPlace place)
{
    QTextCharFormat format = styled(smallFont(), theme().accent);
    cursor.insertText(u"  "_s, format);
    format.setAnchor(true);
    format.setAnchorHref(u"%1:%2:%3"_s.arg(QStringView(verb)).arg(place.serial).arg(place.part));
    cursor.insertText(QString(text).replace(u' ', QChar::Nbsp), format);
}

void writeLengthLinks(QTextCursor& cursor, models::ChatPlace place, qsizetype length, qsizetype shortLength,
                      bool isExpanded)
{
    if (length > shortLength)
        writeLink(cursor, isExpanded ? Tr::tr("Show less") : Tr::tr("Show more"), ChatWriter::expandLink, place);
    if (isExpanded && length > expandedLength)
        writeLink(cursor, Tr::tr("Copy all %1 characters").arg(models::format::count(length)), ChatWriter::copyLink,
                  place);
}

/// Markdown with nothing that loads, opens or hides: no HTML, and images and links spelled out.
void readMarkdown(QTextDocument& document, QString text)
{
    // People who read a chat expect a line break to be one.
    document.setMarkdown(text.replace(u'\n', u"  \n"_s),
                         QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                             QTextDocument::MarkdownNoHTML);
    QList<QTextFragment> fragments;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (auto part = block.begin(); !part.atEnd(); ++part)
            fragments.prepend(part.fragment());
        QTextBlockFormat format = block.blockFormat();
        format.setTopMargin(block == document.begin() || block.textList() ? 0 : 5);
        format.setBottomMargin(0);
        format.setNonBreakableLines(false);
        QTextCursor(block).setBlockFormat(format);
    }
    struct Edit {
        int position;
        int length;
        QString text;
    };
    std::vector<Edit> edits;
    for (const QTextFragment& fragment : fragments) {
        const QTextCharFormat format = fragment.charFormat();
        if (format.isImageFormat())
            edits.push_back({fragment.position(), fragment.length(),
                             Tr::tr("[image: %1]").arg(startOf(format.toImageFormat().name(), 200))});
        else if (const QString target = format.anchorHref(); !target.isEmpty())
            edits.push_back(
                {fragment.position(), fragment.length(),
                 target.endsWith(fragment.text()) ? fragment.text() : u"%1 (%2)"_s.arg(fragment.text(), target)});
    }
    for (const Edit& edit : edits) {
        QTextCursor cursor(&document);
        cursor.setPosition(edit.position);
        cursor.setPosition(edit.position + edit.length, QTextCursor::KeepAnchor);
        cursor.insertText(edit.text, QTextCharFormat());
    }
}

bool mayBeMarkdown(const QString& text)
{
    static const QRegularExpression marks(uR"([*_`#\[|~]|^\s*([->]|\d+\.) )"_s, QRegularExpression::MultilineOption);
    return text.contains(marks);
}

void startParagraph(QTextCursor& cursor)
{
    if (!cursor.atBlockStart()) {
        QTextBlockFormat format;
        format.setTopMargin(4);
        cursor.insertBlock(format, {});
    }
}

} // namespace

ChatWriter::ChatWriter(QTextDocument& document, int width)
    : m_cursor(&document), m_width(width), m_textWidth(std::clamp(width * 4 / 5, 120, 680) - 2 * bubblePadding)
{
}

void ChatWriter::startLine(const QTextBlockFormat& format)
{
    m_cursor.movePosition(QTextCursor::End);
    if (m_cursor.atBlockStart())
        m_cursor.setBlockFormat(format);
    else
        m_cursor.insertBlock(format);
}

void ChatWriter::remark(const QString& text)
{
    QTextBlockFormat format;
    format.setAlignment(Qt::AlignHCenter);
    format.setTopMargin(8);
    format.setBottomMargin(4);
    startLine(format);
    m_cursor.insertText(text, styled(smallFont(), theme().muted));
}

void ChatWriter::writeCaption(const models::ChatItem& item, bool atRight)
{
    const models::Message& message = *item.message;
    QStringList words{models::roleTitle(message.role)};
    if (message.time)
        words += models::format::dateTime(*message.time);
    if (message.usage)
        words += Tr::tr("%1 tokens in, %2 out")
                     .arg(models::format::count(message.usage->input), models::format::count(message.usage->output));
    if (item.isDropped)
        words += Tr::tr("no longer in the window");
    const QString caption = words.join(u" · "_s);

    QTextBlockFormat format;
    format.setAlignment(atRight ? Qt::AlignRight : Qt::AlignLeft);
    const bool isRepeat = std::exchange(m_lastCaption, caption) == caption;
    if (isRepeat) {
        format.setLineHeight(6, QTextBlockFormat::FixedHeight);
    } else {
        // Qt ignores the margins of a line between two frames.
        format.setLineHeight(QFontMetrics(smallFont()).height() + 9, QTextBlockFormat::MinimumHeight);
        format.setBottomMargin(3);
    }
    startLine(format);
    // An empty line between two frames would take no height at all.
    m_cursor.insertText(isRepeat ? u" "_s : caption, styled(smallFont(), theme().muted));
}

void ChatWriter::writeSpeech(QTextCursor& cursor, const models::ChatItem& item, bool isExpanded) const
{
    const models::Message& message = *item.message;
    const Theme& colors = theme();
    const qsizetype shortLength = message.role == Role::System ? asideLength : speechLength;
    const QString text = startOf(message.text, isExpanded ? expandedLength : shortLength);
    if (!message.reasoning.isEmpty()) {
        QTextCharFormat thought = styled(smallFont(), colors.muted);
        thought.setFontItalic(true);
        cursor.insertText(
            Tr::tr("Reasoning: %1").arg(startOf(message.reasoning, isExpanded ? expandedLength : asideLength)),
            thought);
        writeLengthLinks(cursor, item.place, message.reasoning.size(), asideLength, isExpanded);
    }
    if (!text.isEmpty())
        startParagraph(cursor);
    if (message.role == Role::Assistant && mayBeMarkdown(text)) {
        QTextDocument rendered;
        readMarkdown(rendered, text);
        cursor.insertFragment(QTextDocumentFragment(&rendered));
    } else {
        const bool isQuiet = message.role == Role::System || item.isDropped;
        cursor.insertText(text, styled(message.role == Role::Unknown ? monoFont() : QApplication::font(),
                                       isQuiet ? colors.muted : colors.text));
    }
    writeLengthLinks(cursor, item.place, message.text.size(), shortLength, isExpanded);
    for (const QString& attachment : message.attachments.mid(0, 20)) {
        startParagraph(cursor);
        cursor.insertText(Tr::tr("[attachment: %1]").arg(startOf(attachment, asideLength)),
                          styled(smallFont(), colors.muted));
    }
    if (cursor.document()->isEmpty())
        cursor.insertText(Tr::tr("(empty)"), styled(smallFont(), colors.muted));
}

void ChatWriter::writeTool(QTextCursor& cursor, const models::ChatItem& item, bool isExpanded) const
{
    const Theme& colors = theme();
    QTextBlockFormat heading;
    heading.setTabPositions({{qreal(m_textWidth - 2), QTextOption::RightTab}});
    cursor.setBlockFormat(heading);
    const QString name = item.call ? item.call->name : item.result->toolName;
    cursor.insertText((name.isEmpty() ? Tr::tr("Tool result") : models::format::oneLine(name, 60)) + u'\t',
                      styled(boldFont(), colors.text));
    if (!item.result)
        cursor.insertText(Tr::tr("no result"), styled(smallFont(), colors.warning));
    else if (item.result->isError)
        cursor.insertText(Tr::tr("failed"), styled(smallFont(), colors.danger));
    else
        cursor.insertText(Tr::tr("returned"), styled(smallFont(), colors.good));

    const QString arguments = item.call ? item.call->arguments : QString();
    const QString result = item.result ? item.result->text : QString();
    const qsizetype length = isExpanded ? expandedLength : toolLength;
    if (!arguments.isEmpty()) {
        startParagraph(cursor);
        cursor.insertText(startOf(arguments, length), styled(monoFont(), colors.text));
    }
    if (!result.isEmpty()) {
        startParagraph(cursor);
        cursor.insertText(u"→ "_s + startOf(result, length),
                          styled(monoFont(), item.result->isError ? colors.danger : colors.muted));
    }
    writeLengthLinks(cursor, item.place, std::max(arguments.size(), result.size()), toolLength, isExpanded);
}

ChatWriter::Bubble ChatWriter::write(const models::ChatItem& item, bool isExpanded)
{
    constexpr int listIndent = 18;
    const Theme& colors = theme();
    const bool isUsers = item.message->role == Role::User && !item.isTool();
    writeCaption(item, isUsers);

    // Speech is written apart first, to find how wide a bubble it needs.
    QTextDocument speech;
    int textWidth = m_textWidth;
    if (!item.isTool()) {
        speech.setDocumentMargin(0);
        speech.setIndentWidth(listIndent);
        QTextCursor cursor(&speech);
        writeSpeech(cursor, item, isExpanded);
        if (speech.characterCount() < toolLength) {
            speech.setTextWidth(m_textWidth);
            textWidth = std::min(int(std::ceil(speech.idealWidth())) + 2, m_textWidth);
        }
    }
    QTextFrameFormat format;
    format.setPadding(bubblePadding);
    const int spare = std::max(m_width - textWidth - 2 * bubblePadding, 0);
    format.setLeftMargin(isUsers ? spare : 0);
    format.setRightMargin(isUsers ? 0 : spare);
    m_cursor.document()->setIndentWidth(listIndent);
    QTextFrame* frame = m_cursor.insertFrame(format);
    m_cursor.setBlockFormat({});
    if (item.isTool())
        writeTool(m_cursor, item, isExpanded);
    else
        m_cursor.insertFragment(QTextDocumentFragment(&speech));

    const bool isOutlined = item.isTool() || item.isDropped || item.message->role == Role::Unknown;
    const QColor fill = isOutlined ? colors.card : isUsers ? colors.accentTint : colors.subtle;
    return {item.place, frame, fill, isOutlined ? colors.control : fill};
}

QString fullText(const models::ChatItem& item)
{
    QStringList parts;
    if (item.isTool())
        parts << (item.call ? item.call->arguments : QString()) << (item.result ? item.result->text : QString());
    else
        parts << item.message->reasoning << item.message->text;
    parts.removeAll(QString());
    return parts.join(u'\n');
}

} // namespace views
