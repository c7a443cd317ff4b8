#include "redis/scripts.h"

#include "redis/guarded_writes.h"

namespace redis {

namespace {

// No script has a "#!lua" line: with one, a server that is out of memory would refuse it outright. Without, it
// refuses only a first write that adds data, and a script that has written runs to its end.
//
// A write answers 0 for a mismatch, 1 when done and 2 when needless. A deadline is -1 for none and -2 for no key.

constexpr std::string_view luaOpening = R"(
local key, call = KEYS[1], redis.call
if not key then return 0 end
)";

// Before 7.0 there is no PEXPIRETIME, and PTTL gives it exactly only if the clock has not ticked meanwhile.
constexpr std::string_view luaDeadline = R"(
local function deadline()
  if redis.REDIS_VERSION_NUM then return math.min(call('PEXPIRETIME', key), 2^53) end
  local function now()
    local time = call('TIME')
    return time[1] * 1000 + math.floor(time[2] / 1000)
  end
  local at, left
  repeat at = now(); left = call('PTTL', key) until left < 0 or at == now()
  return left < 0 and left or math.min(at + left, 2^53)
end
)";

constexpr std::string_view luaExpire = R"(
local function expire(at)
  if tonumber(at) < 0 then call('PERSIST', key) else call('PEXPIREAT', key, at) end
end
)";

// ARGV: the deadline, and the checksum that ends the dump.
constexpr std::string_view luaUnchanged = R"(
if deadline() ~= tonumber(ARGV[1]) then return 0 end
local dump = call('DUMP', key)
if string.sub(dump, -8) ~= ARGV[2] then return 0 end
)";

constexpr std::string_view luaGroups = R"(
local function groupsDigest()
  if call('TYPE', key).ok ~= 'stream' then return '' end
  local groups = call('XINFO', 'GROUPS', key)
  for _, group in ipairs(groups) do table.insert(group, call('XPENDING', key, group[2])) end
  return redis.sha1hex(cjson.encode(groups))
end
)";

constexpr std::string_view luaElements = R"(
local kind = call('TYPE', key).ok
local function valueIn(holder, held, name)
  if held == 'hash' then return call('HGET', holder, name) end
  if held == 'zset' then return call('ZSCORE', holder, name) end
  if held == 'set' then return call('SISMEMBER', holder, name) == 1 and '' end
  if held ~= 'list' then return false end
  local positions = call('LPOS', holder, name, 'COUNT', 0)
  return #positions > 0 and table.concat(positions, ' ')
end
local function hasCounterpart(how, name, number)
  if how == 'key' then return call('EXISTS', KEYS[1 + number]) == 1 end
  return how == 'member' and valueIn(KEYS[2], call('TYPE', KEYS[2]).ok, name)
end
)";

constexpr std::string_view luaExcerpt = R"(
local counter = ({list = 'LLEN', hash = 'HLEN', set = 'SCARD', zset = 'ZCARD', stream = 'XLEN'})[kind]
if not counter then return false end
local length, found, timed = call(counter, key), {}, kind == 'hash'
local function take(name, value)
  local at = timed and redis.pcall('HPEXPIRETIME', key, 'FIELDS', 1, name)[1]
  timed = at
  table.insert(found, {name, value, at or -1})
end
)";

// A key's deadline shifts a little when a cluster moves it.
constexpr std::string_view luaWritten = R"(
local function isAsWritten(digest, at)
  return digest ~= '' and math.abs(deadline() - at) <= 1000 and call('TYPE', key).ok == 'string'
    and redis.sha1hex(call('GET', key)) == digest
end
)";

// LINSERT and LREM find their place by value, so the item at that place is swapped for a unique mark meanwhile.
constexpr std::string_view luaPlaces = R"(
local function mark(position)
  local item = call('LINDEX', key, position)
  local unique = 'agentlens:' .. redis.sha1hex(key .. item)
  call('LSET', key, position, unique)
  return unique, item
end
local function insert(position, item)
  if position >= call('LLEN', key) then return call('RPUSH', key, item) end
  local unique, displaced = mark(position)
  call('LINSERT', key, 'AFTER', unique, displaced)
  call('LSET', key, position, item)
end
)";

// A receipt of n says that a key's steps up to n have run; one of -n, that those from n on have been taken back.
constexpr std::string_view luaReceipt = R"(
local function isDue(serial, surelyRan)
  local receipt = tonumber(call('GET', KEYS[2]) or 0)
  return receipt == 0 and surelyRan or receipt >= serial or -receipt > serial
end
)";

// ARGV: the type, the deadline if the key may be made, then the element that goes and the one that comes.
constexpr std::string_view luaSwap = R"(
local function side(at) return ARGV[at] == '1' and {name = ARGV[at + 1], value = ARGV[at + 2], at = ARGV[at + 3]} end
local wanted, old, new = ARGV[1], side(3), side(7)
local mayWrite = kind == wanted or kind == 'none' and ARGV[2] ~= ''
)";

struct LuaScript {
    std::string text;
    std::string digest;
};

LuaScript joined(std::initializer_list<std::string_view> parts)
{
    std::string text(luaOpening);
    for (const std::string_view part : parts)
        text += part;
    return {text, guarded::digestOf(text)};
}

const std::map<Script, LuaScript>& luaScripts()
{
    static const std::map<Script, LuaScript> scripts{
        {Script::Deadline, joined({luaDeadline, "return deadline()"})},
        {Script::Unlink, joined({luaDeadline, luaUnchanged, "return call('UNLINK', key)"})},
        // An error must not hide what was done to the keys before, so it costs only its own key.
        {Script::UnlinkEach, joined({luaDeadline, R"(
local function unlink(at, checksum)
  if deadline() ~= tonumber(at) or string.sub(call('DUMP', key), -8) ~= checksum then return 0 end
  return call('UNLINK', key)
end
local answers = {}
for i = 1, #KEYS do
  key = KEYS[i]
  local ran, answer = pcall(unlink, ARGV[2 * i - 1], ARGV[2 * i])
  answers[i] = ran and answer
end
return answers)"})},
        {Script::Overwrite, joined({luaDeadline, luaExpire, luaUnchanged, R"(
call('SET', key, ARGV[3])
expire(ARGV[4])
return 1)"})},
        {Script::Compact, joined({luaDeadline, luaUnchanged, R"(
call('RESTORE', key, ARGV[1] == '-1' and 0 or ARGV[1], dump, 'REPLACE', 'ABSTTL')
return 1)"})},
        {Script::ChangeDeadline, joined({luaDeadline, luaExpire, R"(
local at = deadline()
if math.abs(at - ARGV[1]) > tonumber(ARGV[3]) then return at == tonumber(ARGV[2]) and 2 or 0 end
expire(ARGV[2])
return 1)"})},
        {Script::Rename, joined({"return call('EXISTS', key) == 0 and 2 or call('RENAMENX', key, KEYS[2])"})},
        {Script::GroupsDigest, joined({luaGroups, "return groupsDigest()"})},
        {Script::UnlinkWatched, joined({luaGroups, "return groupsDigest() == ARGV[1] and call('UNLINK', key) or 0"})},
        {Script::Restore, joined({luaDeadline, luaWritten, R"(
local dump, at, digest, writtenAt = unpack(ARGV)
if deadline() ~= -2 and not isAsWritten(digest, writtenAt) then return 0 end
if dump == '' then return call('UNLINK', key) == 1 and 1 or 2 end
call('RESTORE', key, at == '-1' and 0 or at, dump, 'REPLACE', 'ABSTTL')
return 1)"})},
        {Script::Install, joined({luaDeadline, luaExpire, luaWritten, R"(
if call(ARGV[1], KEYS[2]) < tonumber(ARGV[2]) then return redis.error_reply('ERR the rebuilt key is incomplete') end
if call('EXISTS', KEYS[2]) == 0 then return 2 end
if isAsWritten(ARGV[4], ARGV[5]) then call('UNLINK', key) end
if call('RENAMENX', KEYS[2], key) == 0 then return 0 end
expire(ARGV[3])
return 1)"})},
        {Script::SwapStream, joined({luaDeadline, luaExpire, R"(
local draft, info, at = KEYS[2], {}, deadline()
if call('TYPE', key).ok ~= 'stream' then return 0 end
local flat = call('XINFO', 'STREAM', key)
for i = 1, #flat, 2 do info[flat[i]] = flat[i + 1] end
if info.groups > 0 then return 0 end
for _, entry in ipairs(call('XRANGE', key, '(' .. ARGV[2], '+', 'COUNT', 1000)) do
  call('XADD', draft, entry[1], unpack(entry[2]))
end
local length = call('XLEN', draft)
if length ~= ARGV[1] + info.length then return 0 end
local added = info['entries-added']
call('XSETID', draft, info['last-generated-id'], unpack(added and {'ENTRIESADDED', math.max(added, length)} or {}))
call('UNLINK', key)
call('RENAMENX', draft, key)
expire(at)
return 1)"})},
        {Script::ReadSurplus, joined({luaDeadline, luaElements, luaExcerpt, R"(
if kind ~= ARGV[1] then return false end
local count = math.min(tonumber(ARGV[4]), length - ARGV[3])
if count > 0 and kind == 'stream' then
  found = call('XRANGE', key, '-', '+', 'COUNT', count + 1)
elseif count > 0 and kind == 'list' then
  local first = ARGV[2] == 'head' and 0 or length - count
  for _, item in ipairs(call('LRANGE', key, first, first + count - 1)) do take(item, '') end
elseif count > 0 then
  local names = kind == 'zset' and call('ZRANGE', key, 0, count - 1)
    or call(kind == 'hash' and 'HRANDFIELD' or 'SRANDMEMBER', key, count)
  for _, name in ipairs(names) do take(name, valueIn(key, kind, name)) end
end
return {kind, deadline(), length, found})"})},
        {Script::ReadNamed, joined({luaDeadline, luaElements, luaExcerpt, R"(
for i = 2, #ARGV do
  local value = valueIn(key, kind, ARGV[i])
  if value and not hasCounterpart(ARGV[1], ARGV[i], i - 1) then take(ARGV[i], value) end
end
return {kind, deadline(), length, found})"})},
        {Script::RemoveElements, joined({luaElements, R"(
if kind ~= ARGV[1] then return 0 end
local keep = tonumber(ARGV[3])
for i = 4, #ARGV, 2 do
  local name = ARGV[i]
  if valueIn(key, kind, name) ~= ARGV[i + 1] or hasCounterpart(ARGV[2], name, i / 2 - 1) then return 0 end
  if keep > 0 and call('ZREVRANK', key, name) < keep then return 0 end
end
local remover = ({hash = 'HDEL', set = 'SREM', zset = 'ZREM'})[kind]
for i = 4, #ARGV, 2 do
  if remover then call(remover, key, ARGV[i]) else call('LREM', key, 0, ARGV[i]) end
end
return 1)"})},
        {Script::AddElements, joined({luaExpire, luaElements, luaPlaces, R"(
local wanted, items, answer = ARGV[1], {}, 2
if kind ~= wanted and kind ~= 'none' then return 0 end
for i = 3, #ARGV, 3 do
  local name, value, at = ARGV[i], ARGV[i + 1], ARGV[i + 2]
  if not valueIn(key, wanted, name) then
    answer = 1
    if wanted == 'hash' then call('HSET', key, name, value)
    elseif wanted == 'zset' then call('ZADD', key, value, name)
    elseif wanted == 'set' then call('SADD', key, name)
    else for position in string.gmatch(value, '%d+') do table.insert(items, {tonumber(position), name}) end end
    if at ~= '-1' then call('HPEXPIREAT', key, at, 'FIELDS', 1, name) end
  end
end
table.sort(items, function(a, b) return a[1] < b[1] end)
for _, item in ipairs(items) do insert(item[1], item[2]) end
if kind == 'none' then expire(ARGV[2]) end
return answer)"})},
        // The receipt lasts as long as the backup. It comes second, when lack of memory no longer refuses it.
        {Script::PopItems, joined({R"(
local atHead, count = ARGV[1] == 'head', #ARGV - 3
if call('TYPE', key).ok ~= 'list' or call('LLEN', key) < count + ARGV[2] then return 0 end
for i, item in ipairs(call('LRANGE', key, atHead and 0 or -count, atHead and count - 1 or -1)) do
  if item ~= ARGV[3 + i] then return 0 end
end
call('LTRIM', key, atHead and count or 0, atHead and -1 or -count - 1)
redis.pcall('SET', KEYS[2], ARGV[3], 'EX', 7 * 86400)
return 1)"})},
        {Script::PushItems, joined({luaExpire, luaReceipt, R"(
local kind, serial = call('TYPE', key).ok, tonumber(ARGV[3])
if not isDue(serial, ARGV[4] == '1') then return 2 end
if kind ~= 'list' and kind ~= 'none' then return 0 end
if ARGV[1] == 'head' then
  for i = #ARGV, 5, -1 do call('LPUSH', key, ARGV[i]) end
else
  call('RPUSH', key, unpack(ARGV, 5))
end
redis.pcall('SET', KEYS[2], -serial, 'EX', 7 * 86400)
if kind == 'none' then expire(ARGV[2]) end
return 1)"})},
        {Script::TrimStream, joined({R"(
if call('TYPE', key).ok ~= 'stream' or call('XLEN', key) < tonumber(ARGV[3]) then return 0 end
if call('XRANGE', key, '-', '+', 'COUNT', 1)[1][1] ~= ARGV[1] then return 0 end
call('XTRIM', key, 'MINID', ARGV[2])
return 1)"})},
        // The new element comes before the old one goes, so that the key and its deadline last.
        {Script::SwapElement, joined({luaExpire, luaElements, luaSwap, R"(
if not mayWrite then return 0 end
local function valueOf(name) return kind == 'string' and call('GET', key) or valueIn(key, kind, name) end
local function holds(element)
  local value = valueOf(element.name)
  return value == element.value or kind == 'zset' and value and tonumber(value) == tonumber(element.value)
end
local inPlace = old and new and old.name == new.name
local function isAs(present, absent)
  return (not present or holds(present)) and (not absent or inPlace or not valueOf(absent.name))
end
if not isAs(old, new) then return isAs(new, old) and 2 or 0 end
if new and wanted == 'hash' then
  local at = old and redis.pcall('HPEXPIRETIME', key, 'FIELDS', 1, old.name)[1] or tonumber(new.at)
  call('HSET', key, new.name, new.value)
  if at > 0 then call('HPEXPIREAT', key, at, 'FIELDS', 1, new.name) end
elseif new and wanted == 'zset' then call('ZADD', key, new.value, new.name)
elseif new and wanted == 'set' then call('SADD', key, new.name)
elseif new then call('SET', key, new.value, 'KEEPTTL') end
if old and not inPlace then call(({hash = 'HDEL', set = 'SREM', zset = 'ZREM'})[kind], key, old.name) end
if kind == 'none' then expire(ARGV[2]) end
return 1)"})},
        {Script::SwapItem, joined({luaExpire, luaElements, luaPlaces, luaReceipt, luaSwap, R"(
local position, length, serial, goesBack = tonumber(ARGV[11]), tonumber(ARGV[12]), tonumber(ARGV[15]), ARGV[16] ~= 'forth'
if goesBack and not isDue(serial, ARGV[16] == 'back') then return 2 end
if not mayWrite then return 0 end
local present = call('LLEN', key)
local function borders(at, digest)
  return digest == '' or at >= 0 and at < present and redis.sha1hex(call('LINDEX', key, at)) == digest
end
local function fits(at)
  return at >= 0 and at <= present and (not old or call('LINDEX', key, at) == old.value)
    and borders(at - 1, ARGV[13]) and borders(old and at + 1 or at, ARGV[14])
end
if present ~= length or not fits(position) then
  if not goesBack then return 0 end
  local places, found = {[position + present - length] = true}, {}
  for at = position - 16, position + 16 do places[at] = true end
  for at in pairs(places) do if fits(at) then table.insert(found, at) end end
  if #found ~= 1 then return 0 end
  position = found[1]
end
if old and new then call('LSET', key, position, new.value)
elseif new then insert(position, new.value)
else call('LREM', key, position * 2 < present and 1 or -1, (mark(position))) end
redis.pcall('SET', KEYS[2], goesBack and -serial or serial, 'EX', 7 * 86400)
if kind == 'none' then expire(ARGV[2]) end
return 1)"})},
    };
    return scripts;
}

} // namespace

std::string deadlineWord(Instant deadline)
{
    return deadline == never ? "-1" : std::to_string(deadline);
}

Pipeline scriptLoader()
{
    Pipeline pipeline;
    for (const auto& script : luaScripts())
        pipeline.add("EVAL", script.second.text, 0);
    return pipeline;
}

const std::string& scriptText(std::string_view digest)
{
    return std::ranges::find(luaScripts(), digest, [](const auto& script) { return script.second.digest; })
        ->second.text;
}

Command invocation(Script script, const std::vector<std::string>& keys, std::initializer_list<std::string> arguments)
{
    Command command;
    command.reserve(3 + keys.size() + arguments.size());
    command.emplace_back("EVALSHA");
    command.push_back(luaScripts().at(script).digest);
    command.push_back(std::to_string(keys.size()));
    command.insert(command.end(), keys.begin(), keys.end());
    command.insert(command.end(), arguments);
    return command;
}

} // namespace redis
