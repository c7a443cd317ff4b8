#include "views/sessions/session_items.h"
#include "redis/phrases.h"

#include "models/common/format.h"
#include "models/sessions/explain.h"
#include "views/common/privacy.h"
#include "views/common/widgets.h"

namespace views {

namespace format = models::format;

QString activityText(std::optional<redis::Instant> lastActive)
{
    if (!lastActive)
        return {};
    const std::chrono::milliseconds idle(redis::now() - *lastActive);
    return idle < 10s ? Tr::tr("just now") : Tr::tr("%1 ago").arg(format::roughDuration(idle));
}

QString tokenCountText(const QString& used, const redis::KeyFacts& counter)
{
    bool isNumber = false;
    const int64_t number = used.toLongLong(&isNumber);
    const QString tokens = isNumber ? format::count(number) : format::oneLine(used, 30);
    return counter.lacksExpiry()
               ? Tr::tr("User's tokens: %1 · never reset").arg(tokens)
               : Tr::tr("User's tokens: %1 · reset in %2").arg(tokens, format::timeLeft(counter.deadline));
}

void sayNotFound(Placeholder& placeholder, const models::Source& source, const QString& title, const QString& id)
{
    placeholder.say(title, models::explainNoSession(source), Tr::tr("Where was it looked for?"),
                    [&placeholder, title, keys = models::explainMissing(source, unescaped(id))] {
                        placeholder.say(title, masked(keys));
                    });
}

std::vector<ListItem> memoryItems(const models::LongTermMemories& memories)
{
    constexpr size_t mostListed = 300;
    std::vector<ListItem> items;
    for (auto memory = memories.all.rbegin(); memory != memories.all.rend() && items.size() < mostListed; ++memory) {
        const QString text = masked(memory->text.left(2000));
        items.push_back(
            {.title = format::oneLine(text),
             .detail = masked(memory->topics.isEmpty() ? format::oneLine(memory->id) : commaList(memory->topics)),
             .detailTrailing = memory->time ? format::dateTime(*memory->time) : QString(),
             .tip = text,
             .copied = text});
    }
    return items;
}

} // namespace views
