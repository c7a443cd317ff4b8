#include "models/sessions/export.h"

#include "models/privacy/mask.h"

namespace models {

namespace {

/// Anywhere else a bare "name" is as likely a tool's or a product's, but at the top of a state it is the user's.
Value maskedState(const Value& state, const Masking& masking)
{
    const Value masked = masking.tree(state);
    Value shown = Value::object();
    for (size_t i = 0; i < masked.names().size(); ++i) {
        const std::string& field = masked.names()[i];
        const Value& item = masked.items()[i];
        const bool isName = field == "name" || field == "user_name" || field == "username";
        shown.add(field, isName ? masking.tree(Value::object({{"full_name", item}}))["full_name"] : item);
    }
    return shown;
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
    session.state = maskedState(session.state, masking);
    return session;
}

} // namespace models
