#include "models/keys/presentation.h"

#include "models/common/hand_over.h"
#include "models/keys/key_order.h"
#include "models/privacy/rules.h"
#include "models/values/decode.h"
#include "models/values/json.h"
#include "models/values/protobuf.h"

#include <QRegularExpression>
#include <QThreadPool>

namespace models {

namespace {

ByteSource sourceHolding(std::string bytes, bool isSafe)
{
    const uint64_t size = bytes.size();
    return {size, std::make_shared<const std::string>(std::move(bytes)), isSafe};
}

/// Freeing a million items takes long enough to be felt, and the last to hold them is the window.
std::shared_ptr<const Value> freedInBackground(Value tree)
{
    return {new Value(std::move(tree)), [](const Value* done) {
                if (QThreadPool* pool = QThreadPool::globalInstance())
                    handOver([pool](auto task) { pool->start(std::move(task)); }, [done] { delete done; });
                else
                    delete done;
            }};
}

bool isReadableText(std::string_view bytes)
{
    const auto isControl = [](char byte) {
        return uint8_t(byte) < ' ' && byte != '\n' && byte != '\r' && byte != '\t';
    };
    // The end of a sample may be half of a character.
    for (size_t cut = 0; cut <= std::min<size_t>(3, bytes.size() / 1024); ++cut) {
        if (isUtf8(bytes.substr(0, bytes.size() - cut)))
            return std::ranges::none_of(bytes, isControl);
    }
    return false;
}

/// Nothing marks a string as a bitmap, but its name or its long runs of empty bytes often tell.
bool looksLikeBitmap(std::string_view key, std::string_view bytes)
{
    static const QRegularExpression named(uR"(bit|flag|bloom|active|online|sign|seen|\b[dwm]au\b)"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    return named.match(toText(key.substr(0, 1000))).hasMatch() ||
           std::ranges::count(bytes, '\0') * 2 > std::ssize(bytes);
}

/// Masks a part at a time, since a large tree takes seconds and must heed a stop. Tells whether anything was masked.
bool maskInSteps(Value& value, const Masking& masking, const std::stop_token& stop)
{
    redis::throwIfStopped(stop);
    bool isMasked = false;
    if (value.isArray()) {
        for (Value& item : value.mutableItems())
            isMasked |= maskInSteps(item, masking, stop);
        return isMasked;
    }
    // Its long fields are set aside while the rest is masked, unless their names decide what becomes of them.
    constexpr size_t manyItems = 100;
    std::map<size_t, Value> aside;
    for (size_t i = 0; i < value.items().size(); ++i) {
        if (value.items()[i].items().size() > manyItems && !sensitiveField(value.names()[i], value.items()[i]))
            isMasked |= maskInSteps(aside[i] = std::exchange(value.mutableItems()[i], {}), masking, stop);
    }
    Value masked = masking.tree(value);
    isMasked |= masked != value;
    value = std::move(masked);
    for (auto& field : aside)
        value.mutableItems()[field.first] = std::move(field.second);
    return isMasked;
}

void presentDecoded(Presentation& shown, const OpenKey& key, Value value, const std::stop_token& stop)
{
    const bool isTree = value.isArray() || value.isObject();
    // A long text is masked a page at a time, unless its field's name gives all of it away.
    const bool masksWhole = isTree || value.scalar().size() <= readWholeUpTo || key.masksAllOf(shown.field);
    if (isTree && key.masking.tree && shown.field.empty() && key.holder.empty()) {
        shown.isMasked = maskInSteps(value, key.masking, stop);
    } else if (masksWhole && key.masking.tree) {
        Value masked = key.masked(value, shown.field);
        shown.isMasked = masked != value;
        value = std::move(masked);
    }
    shown.embedding = embeddingIn(value);
    if (shown.embedding && !value.isObject())
        shown.views.push_back(ValueView::Vector);
    if (isTree)
        shown.views.push_back(ValueView::Tree);
    if (shown.embedding && value.isObject())
        shown.views.push_back(ValueView::Vector);

    shown.stored.isSafe = masksWhole && !shown.isMasked;
    shown.text = shown.stored;
    if (isTree || !shown.chain.isEmpty()) {
        shown.views.push_back(ValueView::Decoded);
        shown.decoded =
            sourceHolding(isTree || value.isNull() ? toJson(value, JsonStyle::Indented) : value.scalar(), masksWhole);
    } else if (shown.isMasked) {
        shown.text = sourceHolding(value.scalar(), true);
    }
    if (isTree)
        shown.tree = freedInBackground(std::move(value));
}

Presentation presentBytes(const OpenKey& key, std::string bytes, std::string field, bool asProtobuf,
                          const std::stop_token& stop)
{
    Presentation shown{.field = std::move(field), .stored = sourceHolding(std::move(bytes), false)};
    Decoded decoded = decode(*shown.stored.bytes);
    shown.isText = isReadableText(*shown.stored.bytes);
    shown.mayBeProtobuf = !decoded.value.scalar().empty() &&
                          (decoded.value.kind() == Value::Kind::Binary || !isReadableText(decoded.value.scalar()) ||
                           decoded.value.scalar().starts_with('\n'));
    // A message can pass for MessagePack, which has no signature either.
    const bool isGuess = decoded.chain == QStringList{u"MessagePack"_s};
    shown.mayBeProtobuf |= isGuess;
    if (asProtobuf) {
        redis::Result<Value> message = readProtobuf(isGuess ? *shown.stored.bytes : decoded.value.scalar());
        shown.isProtobuf = bool(message);
        if (message)
            decoded = {std::move(*message), (isGuess ? QStringList() : decoded.chain) << u"Protobuf"_s};
        else
            decoded.problem = message.failure().message;
    }
    shown.chain = decoded.chain;
    shown.problem = decoded.problem;
    presentDecoded(shown, key, std::move(decoded.value), stop);
    return shown;
}

/// A stream's entry often carries a message in one of its fields.
void offerProtobufIn(Presentation& shown, Value& fields, bool asProtobuf)
{
    for (Value& field : fields.mutableItems()) {
        if (isReadableText(field.scalar()) && !field.scalar().starts_with('\n'))
            continue;
        shown.mayBeProtobuf = true;
        if (!asProtobuf)
            continue;
        redis::Result<Value> message = readProtobuf(field.scalar());
        shown.isProtobuf |= bool(message);
        if (message)
            field = std::move(*message);
        else
            shown.problem = message.failure().message;
    }
    if (shown.isProtobuf) {
        shown.chain = {u"Protobuf"_s};
        shown.problem.clear();
    }
}

void addRawViews(Presentation& shown)
{
    const bool leadsWithText = shown.isText || shown.isMasked;
    shown.views.push_back(leadsWithText ? ValueView::Text : ValueView::Hex);
    shown.views.push_back(leadsWithText ? ValueView::Hex : ValueView::Text);
}

std::optional<HyperLogLog> hyperLogLogOf(redis::Connection& connection, const OpenKey& key, std::string_view start)
{
    if (start.size() < 16 || !start.starts_with("HYLL"))
        return std::nullopt;
    // Given one key, PFCOUNT would rewrite its header. Given two, it changes nothing.
    const auto count = key.read(connection, redis::Pipeline().add("PFCOUNT", key.name, key.name)).front().number();
    return count ? std::optional(HyperLogLog{*count, start[4] == 1}) : std::nullopt;
}

} // namespace

QString viewTitle(ValueView view)
{
    return std::array{Tr::tr("Count"),   Tr::tr("Calendar"), Tr::tr("Vector"), Tr::tr("Tree"),
                      Tr::tr("Decoded"), Tr::tr("Text"),     Tr::tr("Hex"),    Tr::tr("Bits")}[size_t(view)];
}

std::string ByteSource::read(redis::Connection& connection, const OpenKey& key, uint64_t offset, uint64_t count) const
{
    constexpr uint64_t largestRead = 1 << 20;
    const uint64_t end = std::min(offset + count, size);
    if (bytes)
        return offset < end ? bytes->substr(offset, end - offset) : "";
    std::string all;
    all.reserve(end - std::min(offset, end));
    for (; offset < end; offset += largestRead) {
        const uint64_t wanted = std::min(largestRead, end - offset);
        const std::string part = key.call(connection, "GETRANGE", offset, offset + wanted - 1).string;
        if (part.size() < wanted)
            key.checkIsStillThere(connection);
        all += part;
    }
    return all;
}

const ByteSource& Presentation::sourceOf(ValueView view) const
{
    return view == ValueView::Text ? text : view == ValueView::Decoded || view == ValueView::Tree ? decoded : stored;
}

Presentation presentKey(redis::Connection& connection, const OpenKey& key, uint64_t wholeUpTo, bool asProtobuf)
{
    constexpr uint64_t sampleBytes = 4096;
    if (key.facts.type == redis::types::json) {
        Presentation shown = presentBytes(key, key.call(connection, "JSON.GET").string, {}, false, connection.stop());
        shown.views.push_back(ValueView::Text);
        return shown;
    }
    const ByteSource onServer{.size = uint64_t(key.call(connection, "STRLEN").integer)};
    if (onServer.size == 0)
        key.checkIsStillThere(connection);
    const bool isWhole = onServer.size <= wholeUpTo || (key.masksAllOf() && onServer.size <= maxValueBytes);
    std::string bytes = onServer.read(connection, key, 0, isWhole ? onServer.size : sampleBytes);
    const std::string start = bytes.substr(0, sampleBytes);
    Presentation shown = isWhole ? presentBytes(key, std::move(bytes), {}, asProtobuf, connection.stop())
                                 : Presentation{.stored = onServer, .text = onServer, .isText = isReadableText(start)};
    const bool isPlain = shown.views.empty() && !shown.isMasked;
    shown.hyperLogLog = hyperLogLogOf(connection, key, start);
    // Any few days can spell a word, or pass for MessagePack.
    shown.signIns = isWhole && !shown.isMasked ? signInsOf(listedName(key.name), start) : std::nullopt;
    const bool isBitmap = isPlain && !shown.isText && !shown.hyperLogLog && looksLikeBitmap(key.name, start);
    if (isBitmap)
        shown.views.push_back(ValueView::Bits);
    addRawViews(shown);
    if (shown.hyperLogLog)
        shown.views.insert(shown.views.begin(), ValueView::Count);
    else if (!isBitmap && (shown.chain.isEmpty() || shown.signIns) && onServer.size > 0)
        shown.views.push_back(ValueView::Bits);
    if (shown.signIns)
        shown.views.insert(shown.isText && start.size() > 3 ? shown.views.end() : shown.views.begin(),
                           ValueView::Calendar);
    shown.mayBeProtobuf &= !shown.hyperLogLog && !shown.signIns;
    return shown;
}

Presentation presentElement(redis::Connection& connection, const OpenKey& key, const Element& element, bool asProtobuf)
{
    ElementContent content = readContent(connection, key, element);
    Presentation shown;
    if (Value* fields = std::get_if<Value>(&content)) {
        offerProtobufIn(shown, *fields, asProtobuf);
        presentDecoded(shown, key, std::move(*fields), connection.stop());
        return shown;
    }
    const bool isField = key.facts.type == redis::types::hash || key.facts.type == redis::types::json;
    shown = presentBytes(key, std::get<std::string>(std::move(content)), isField ? element.name : "", asProtobuf,
                         connection.stop());
    addRawViews(shown);
    return shown;
}

} // namespace models
