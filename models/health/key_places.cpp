#include "models/health/key_places.h"

namespace models {

std::vector<KeyPlace> placeKeys(const Source& source, const std::vector<std::string>& names)
{
    std::unordered_map<std::string_view, std::optional<KeyPlace>> placed;
    for (const std::string& name : names)
        placed[name];
    const auto placeFrom = [&](const Keyspace& keyspace, bool isCounted) {
        for (KeyIndex key = 0; key < keyspace.keyCount() && !placed.empty(); ++key) {
            const auto wanted = placed.find(keyspace.name(key));
            if (wanted == placed.end())
                continue;
            wanted->second = KeyPlace{.key = std::string(wanted->first),
                                      .family = Scope::of(keyspace.families()[keyspace.familyIndex(key)]),
                                      .bytes = keyspace.facts(key).bytes,
                                      .isCounted = isCounted};
            if (keyspace.sessionOf(key) != noSession)
                wanted->second->session = keyspace.session(keyspace.sessionOf(key));
        }
    };
    if (source.keyspace)
        placeFrom(*source.keyspace, true);

    KeyspaceBuilder uncounted(source.layouts);
    for (const auto& [name, place] : placed) {
        if (!place)
            uncounted.add(name, {});
    }
    placeFrom(*uncounted.snapshot({}), false);

    std::vector<KeyPlace> places;
    places.reserve(names.size());
    for (const std::string& name : names)
        places.push_back(placed[name].value_or(KeyPlace{name}));
    return places;
}

void weighAgain(redis::Connection& connection, const Source& source, const std::vector<KeyPlace*>& places)
{
    if (places.empty() || !source.server->whyNoSizes.isEmpty())
        return;
    redis::Pipeline pipeline;
    std::unordered_map<std::string_view, size_t> replyOf;
    for (const KeyPlace* place : places) {
        if (replyOf.emplace(place->key, replyOf.size()).second)
            pipeline.add("MEMORY", "USAGE", place->key);
    }
    const auto replies = redis::attempt([&] { return connection.run(pipeline); });
    redis::throwIfStopped(connection.stop());
    if (!replies)
        return;
    // This figure is from a sample of the elements, which can miss what the census has counted.
    for (KeyPlace* place : places) {
        const int64_t bytes = (*replies)[replyOf.at(place->key)].number().value_or(0);
        place->bytes = std::max(place->bytes, uint64_t(std::max<int64_t>(bytes, 0)));
    }
}

} // namespace models
