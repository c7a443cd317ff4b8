#include "views/caches/entry_text.h"

#include "views/common/widgets.h"

namespace views {

EntryText::EntryText(const char* name)
{
    setObjectName(toText(name));
    setAccessibleName(Tr::tr("The entry's content"));
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    document()->setDocumentMargin(0);
    setMinimumHeight(40);
}

void EntryText::present(const models::CacheEntry& entry, const QString& lacksPrompt)
{
    std::vector<Block> blocks;
    if (!entry.prompt.isEmpty())
        blocks = {{.text = Tr::tr("Prompt"), .isCaption = true}, {entry.prompt}};
    blocks.push_back({.text = Tr::tr("Answer"), .isCaption = true});
    blocks.push_back({.text = entry.answer, .isCode = entry.isStructured || entry.isNull});
    if (entry.isNull)
        blocks.push_back(
            {.text = Tr::tr("The back end had nothing, and this marker saves asking it again."), .isAside = true});
    else if (entry.answer.isEmpty())
        blocks.back() = {.text = Tr::tr("It is empty."), .isAside = true};
    if (entry.isCut)
        blocks.push_back({.text = Tr::tr("This is only the start. Open the key to see all of it."), .isAside = true});
    if (entry.prompt.isEmpty() && !lacksPrompt.isEmpty())
        blocks.insert(blocks.end(),
                      {{.text = Tr::tr("Prompt"), .isCaption = true}, {.text = lacksPrompt, .isAside = true}});
    setBlocks(std::move(blocks));
}

void EntryText::say(const QString& text)
{
    setBlocks({{.text = text, .isAside = true}});
}

void EntryText::setBlocks(std::vector<Block> blocks)
{
    // The same text keeps its selection and its place.
    if (blocks != m_blocks) {
        m_blocks = std::move(blocks);
        write();
    }
}

void EntryText::write()
{
    clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (const Block& block : m_blocks) {
        QTextCharFormat letters;
        letters.setFont(block.isCaption ? boldFont(0.9) : block.isCode ? monoFont() : font());
        letters.setForeground(block.isCaption || block.isAside ? theme().muted : theme().text);
        QTextBlockFormat spacing;
        spacing.setTopMargin(block.isCaption ? 12 : 3);
        if (&block != &m_blocks.front())
            cursor.insertBlock(spacing);
        cursor.insertText(QString(block.text).replace(u'\n', QChar::LineSeparator), letters);
    }
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
}

void EntryText::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::StyleChange)
        write();
}

QString entryFactsText(const models::CacheEntry& entry)
{
    if (!entry.facts || !entry.facts->type.isKnown())
        return {};
    const bool isSized = entry.facts->sizing != redis::Sizing::Unavailable;
    QStringList parts{models::format::oneLine(entry.model, 60),
                      isSized ? models::format::size(*entry.facts) : QString(),
                      models::format::expiry(entry.facts->deadline)};
    parts.removeAll(QString());
    return parts.join(u" · "_s);
}

} // namespace views
