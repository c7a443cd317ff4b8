#include "models/sessions/ticket.h"

#include "models/common/format.h"
#include "models/sessions/explain.h"
#include "models/values/decode.h"
#include "models/values/json.h"
#include "redis/phrases.h"

#include <QHash>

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

std::vector<ExportBlock> exportBlocks(const Session& session, const QStringList& remarks, bool isMasked)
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
    lines += Tr::tr("Exported: %1").arg(format::dateTime(redis::now()));
    lines += isMasked ? Tr::tr("Personal data that was recognised is masked.")
                      : Tr::tr("Personal data in it is not masked.");
    addLines(Tr::tr("Session"));
    lines = textsOf(explain(session)) + remarks;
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

QString asText(const std::vector<ExportBlock>& blocks)
{
    // Stored text is indented, so that none of it can pass for a heading.
    QStringList parts;
    for (const ExportBlock& block : blocks)
        parts += u"%1\n  %2\n"_s.arg(block.heading, QString(block.text).replace(u'\n', u"\n  "_s));
    return parts.join(u'\n');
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
<html lang="%2"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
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
)"_s.arg(Tr::tr("Conversation"), languageInUse().replace(u'_', u'-'));
    for (const ExportBlock& block : blocks)
        page += u"<section class=\"%1\"><h2>%2</h2><p dir=\"auto\">%3</p></section>\n"_s.arg(
            toText(block.kind), block.heading.toHtmlEscaped(), block.text.toHtmlEscaped());
    return page + u"</body></html>\n"_s;
}

} // namespace

TicketFormat ticketFormatOf(const QString& path)
{
    static const QHash<QString, TicketFormat> formats{{u"html"_s, TicketFormat::Html},
                                                      {u"htm"_s, TicketFormat::Html},
                                                      {u"md"_s, TicketFormat::Markdown},
                                                      {u"json"_s, TicketFormat::Json}};
    return formats.value(path.section(u'.', -1).toLower(), TicketFormat::Text);
}

std::string forTicket(const Session& session, TicketFormat format, const Masking& masking, QStringList remarks)
{
    const Session shown = masked(session, masking);
    if (masking.text)
        std::ranges::transform(remarks, remarks.begin(), masking.text);
    if (format == TicketFormat::Json) {
        Value added = Value::array();
        for (const QString& remark : std::as_const(remarks))
            added.append(Value::text(remark.toStdString()));
        return toJson(sessionJson(shown).add("remarks", added), JsonStyle::Indented) + '\n';
    }
    const auto write = format == TicketFormat::Html ? asHtml : format == TicketFormat::Markdown ? asMarkdown : asText;
    return write(exportBlocks(shown, remarks, masking.text == Masking::personal().text)).toStdString();
}

} // namespace models
