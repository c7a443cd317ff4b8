#pragma once

#include "models/caches/entries.h"

#include <QTextBrowser>

namespace views {

/// An entry's prompt and answer, as plain text under two captions.
class EntryText : public QTextBrowser {
public:
    explicit EntryText(const char* name);

    /// `lacksPrompt` stands where the prompt would, if that is not stored; empty leaves the caption out too.
    void present(const models::CacheEntry& entry, const QString& lacksPrompt = {});
    void say(const QString& text);

protected:
    void changeEvent(QEvent* event) override;

private:
    struct Block {
        QString text;
        bool isCaption = false;
        bool isAside = false;
        bool isCode = false;

        bool operator==(const Block&) const = default;
    };

    void setBlocks(std::vector<Block> blocks);
    void write();

    std::vector<Block> m_blocks;
};

/// "184 B · expires in 24 min, on … · gpt-4o"
QString entryFactsText(const models::CacheEntry& entry);

} // namespace views
