#include "models/sessions/export.h"

#include "models/common/format.h"
#include "models/privacy/mask.h"
#include "models/sessions/explain.h"
#include "models/values/decode.h"
#include "models/values/json.h"

namespace models {

namespace {

/// A heading of our own words over stored text.
struct ExportBlock {
    QString heading;
    QString text;
    std::string_view kind = "note";
};

void addMessageBlocks(const Message& message, std::vector<ExportBlock>& blocks)
{
    QStringList heading{roleTitle(message.role)};
    if (message.isError)
        heading += Tr::tr("failed");
    if (message.time)
        heading += format::dateTime(*message.time);
    if (message.usage)
        heading += Tr::tr("%1 tokens in, %2 out")
                       .arg(format::count(message.usage->input), format::count(message.usage->output));
    QStringList lines;
    if (!message.reasoning.isEmpty())
        lines += Tr::tr("(Reasoning: %1)").arg(message.reasoning);
    if (!message.text.isEmpty())
        lines += message.toolName.isEmpty() ? message.text : u"%1: %2"_s.arg(message.toolName, message.text);
    for (const QString& attachment : message.attachments)
        lines += u"[%1]"_s.arg(attachment);
    for (const ToolCall& call : message.calls)
        lines += u"→ %1 %2"_s.arg(call.name, call.arguments);
    blocks.push_back({heading.join(u" · "_s), lines.join(u'\n'), roleName(message.role)});
}

std::vector<ExportBlock> exportBlocks(const Session& session)
{
    std::vector<ExportBlock> blocks;
    QStringList lines{Tr::tr("Id: %1").arg(session.ref.displayName()),
                      Tr::tr("Layout: %1").arg(session.ref.layout->title),
                      Tr::tr("Expiry: %1").arg(format::expiry(session.deadline()))};
    const auto addLines = [&](const QString& heading) {
        if (!lines.isEmpty())
            blocks.push_back({heading, std::exchange(lines, {}).join(u'\n')});
    };
    if (!session.user.isEmpty())
        lines.insert(1, Tr::tr("User: %1").arg(session.user));
    if (session.quota)
        lines += Tr::tr("Tokens that the user has used: %1").arg(session.tokensUsed);
    addLines(Tr::tr("Session"));
    for (const Explanation& note : explain(session))
        lines += note.text;
    if (session.transcript.older() > 0)
        lines += Tr::tr("%1 older entries are not in this export.").arg(format::count(session.transcript.older()));
    addLines(Tr::tr("Notes"));
    if (!session.summary.isEmpty())
        blocks.push_back({Tr::tr("Summary"), session.summary});

    for (const auto& entry : session.transcript.entries) {
        for (const Message& message : entry->messages)
            addMessageBlocks(message, blocks);
    }

    for (const Memory& memory : session.ranking.best)
        lines += toText(scoreDigits(memory.score)) + u"  "_s +
                 memory.text.value_or(Tr::tr("%1 is ranked, but its text is gone").arg(memory.id));
    addLines(Tr::tr("Memories, best first"));
    for (const LongTermMemory& memory : session.longTerm.all)
        lines += memory.text;
    addLines(Tr::tr("Long-term memories"));
    for (size_t i = 0; i < session.state.names().size(); ++i)
        lines += u"%1: %2"_s.arg(format::name(session.state.names()[i]), displayText(session.state.items()[i]));
    addLines(Tr::tr("State"));
    return blocks;
}

QString asMarkdown(const std::vector<ExportBlock>& blocks)
{
    QString page = u"# %1\n"_s.arg(Tr::tr("Conversation"));
    for (const ExportBlock& block : blocks) {
        qsizetype longest = 2;
        qsizetype run = 0;
        for (const QChar unit : block.text) {
            run = unit == u'`' ? run + 1 : 0;
            longest = std::max(longest, run);
        }
        page += u"\n**%1**\n\n%2text\n%3\n%2\n"_s.arg(block.heading, QString(longest + 1, u'`'), block.text);
    }
    return page;
}

QString asHtml(const std::vector<ExportBlock>& blocks)
{
    QString page = uR"(<!DOCTYPE html>
<html><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>%1</title>
<style>
:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif }
body { max-width: 48em; margin: 2em auto; padding: 0 1em }
section { margin: .7em 15% .7em 0; padding: .6em 1em; border-radius: 10px; background: #8882 }
h2 { margin: 0; font-size: .8em; opacity: .7 }
p { margin: 0; white-space: pre-wrap; overflow-wrap: anywhere }
.user { margin: .7em 0 .7em 15%; background: #47f3 }
.tool p, .unknown p { font: .9em/1.5 monospace }
.note, .system { margin-right: 0; background: none; border: 1px solid #8885 }
</style></head><body><h1>%1</h1>
)"_s.arg(Tr::tr("Conversation"));
    for (const ExportBlock& block : blocks)
        page += u"<section class=\"%1\"><h2>%2</h2><p dir=\"auto\">%3</p></section>\n"_s.arg(
            toText(block.kind), block.heading.toHtmlEscaped(), block.text.toHtmlEscaped());
    return page + u"</body></html>\n"_s;
}

} // namespace

Masking Masking::secrets()
{
    return {maskSecrets, maskSecrets};
}

Masking Masking::personal()
{
    return {maskPersonal, maskPersonal};
}

Session masked(Session session, const Masking& masking)
{
    if (!masking.text)
        return session;
    const auto hide = [&](QString& text) { text = masking.text(text); };
    // What tools take and give is JSON, in which a field's name can give it away.
    const auto hideFields = [&](QString& text) {
        text = toText(masking.tree(Value::text(text.toStdString())).scalar());
    };
    const auto hideName = [&](std::string& name) {
        if (const QString text = toText(name); masking.text(text) != text)
            name = masking.text(text).toStdString();
    };
    for (std::shared_ptr<const Entry>& entry : session.transcript.entries) {
        Entry copy = *entry;
        for (Message& message : copy.messages) {
            message.role == Role::Tool ? hideFields(message.text) : hide(message.text);
            hide(message.reasoning);
            for (ToolCall& call : message.calls)
                hideFields(call.arguments);
        }
        entry = std::make_shared<const Entry>(std::move(copy));
    }
    for (Memory& memory : session.ranking.best) {
        hide(memory.id);
        if (memory.text)
            hide(*memory.text);
    }
    for (LongTermMemory& memory : session.longTerm.all) {
        hide(memory.id);
        hide(memory.text);
        std::ranges::for_each(memory.topics, hide);
    }
    for (SessionKey& key : session.keys)
        hideName(key.name);
    hideName(session.ref.id);
    hide(session.user);
    hide(session.summary);
    session.state = masking.tree(session.state);
    return session;
}

std::string exportSession(const Session& session, ExportFormat format, const Masking& masking)
{
    const Session shown = masked(session, masking);
    if (format == ExportFormat::Json)
        return toJson(sessionJson(shown), JsonStyle::Indented) + '\n';
    const std::vector<ExportBlock> blocks = exportBlocks(shown);
    return (format == ExportFormat::Html ? asHtml(blocks) : asMarkdown(blocks)).toStdString();
}

} // namespace models
