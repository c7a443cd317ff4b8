#include "models/keys/value_reader.h"

#include "models/common/format.h"
#include "models/values/limits.h"

#include <atomic>

namespace models {

ValueReader::ValueReader(const redis::Endpoint& endpoint, QObject* parent) : QObject(parent), m_worker(endpoint) {}

void ValueReader::open(const OpenKey& key, const std::optional<Element>& element)
{
    const bool isSameKey = key.name == m_key.name;
    const uint64_t offset = isSameKey && !element ? m_shown.page.offset : 0;
    if (!isSameKey) {
        m_chosenView.reset();
        m_asProtobuf = false;
    }
    m_key = key;
    m_element = element;
    m_shown = {};
    present(readWholeUpTo, offset);
}

void ValueReader::close()
{
    m_worker.cancel();
    take(Shown());
}

void ValueReader::setProtobuf(bool asProtobuf)
{
    m_asProtobuf = asProtobuf;
    m_chosenView.reset();
    present(std::max(readWholeUpTo, value() ? value()->stored.size : 0), 0);
}

bool ValueReader::canReadWhole() const
{
    return value() && !m_element && !value()->stored.bytes && value()->stored.size <= maxValueBytes;
}

void ValueReader::readWhole()
{
    m_chosenView.reset();
    present(maxValueBytes, 0);
    tell(Tr::tr("Reading and decoding…"));
}

void ValueReader::present(uint64_t wholeUpTo, uint64_t offset)
{
    m_worker.run(
        [key = m_key, element = m_element, asProtobuf = m_asProtobuf, chosen = m_chosenView, wholeUpTo,
         offset](const Worker::Context& context) {
            redis::Connection& connection = context.connection();
            const auto read =
                std::make_shared<const Presentation>(element ? presentElement(connection, key, *element, asProtobuf)
                                                             : presentKey(connection, key, wholeUpTo, asProtobuf));
            redis::throwIfStopped(context.stop());
            const ValueView view =
                chosen && std::ranges::count(read->views, *chosen) > 0 ? *chosen : read->views.front();
            const ValuePager pager{connection, key, *read};
            return Shown{read, pager.page(view, offset),
                         view == ValueView::Bits ? std::optional(pager.countBits()) : std::nullopt};
        },
        [this](redis::Result<Shown> shown) {
            if (!shown && shown.failure().cause != redis::Cause::Stopped)
                m_shown = {};
            take(std::move(shown));
        });
}

void ValueReader::setView(ValueView view)
{
    m_chosenView = view;
    turn(view, 0);
}

void ValueReader::turnTo(uint64_t offset)
{
    turn(page().view, offset);
}

void ValueReader::turn(ValueView view, uint64_t offset)
{
    if (!value())
        return;
    m_worker.run(
        [key = m_key, shown = m_shown, view, offset](const Worker::Context& context) mutable {
            const ValuePager pager{context.connection(), key, *shown.value};
            shown.page = pager.page(view, offset);
            if (view == ValueView::Bits && !shown.setBits)
                shown.setBits = pager.countBits();
            return std::move(shown);
        },
        [this](redis::Result<Shown> shown) { take(std::move(shown)); });
}

void ValueReader::find(const QString& text)
{
    if (!value() || (text.isEmpty() && page().view != ValueView::Bits))
        return;
    const ValueView view = pageBytes(*value(), page().view) > 0 ? page().view
                           : value()->tree                      ? ValueView::Decoded
                                                                : ValueView::Text;
    const bool goesOn = std::exchange(m_sought, text) == text && page().hit;
    bool isNumber = true;
    uint64_t from = goesOn ? *page().hit + 1 : 0;
    if (view == ValueView::Bits && !goesOn && !text.isEmpty())
        from = QString(text).remove(u',').toULongLong(&isNumber);
    if (!isNumber)
        return tell(Tr::tr("Type the number of a bit, from 0."));

    const uint64_t total = value()->sourceOf(view).size;
    const auto reached = std::make_shared<std::atomic<uint64_t>>(0);
    const auto part = [reached, total] {
        return Tr::tr("%1 of %2").arg(format::bytes(*reached), format::bytes(total));
    };
    m_worker.run(
        [this, key = m_key, searched = m_shown.value, view, needle = unescaped(text), from, reached,
         part](const Worker::Context& context) {
            const ValuePager pager{context.connection(), key, *searched};
            const auto report = [&](uint64_t offset) {
                if (reached->exchange(offset) > 0)
                    context.post([this, part] { tell(Tr::tr("Searching: %1").arg(part())); });
            };
            return view == ValueView::Bits ? pager.findBit(from, report) : pager.find(view, needle, from, report);
        },
        [this, from, total, part](redis::Result<std::optional<ValuePage>> found) {
            if (found && *found)
                return take(Shown{m_shown.value, std::move(**found), m_shown.setBits});
            if (!found && found.failure().cause != redis::Cause::Stopped)
                return take(found.failure());
            m_shown.page.hit.reset();
            tell(!found     ? Tr::tr("Partial: no match in the first %1").arg(part())
                 : from > 0 ? Tr::tr("No more, up to the end")
                            : Tr::tr("No match in all %1").arg(format::bytes(total)));
        });
}

void ValueReader::copy(const std::function<void(const QString&)>& deliver)
{
    if (!value() || page().isWithheld)
        return;
    const ValueView view = page().view;
    const ByteSource& source = value()->sourceOf(view);
    const bool isWords = view == ValueView::Tree || view == ValueView::Decoded || view == ValueView::Text;
    if (!isWords || !source.isSafe || source.size > 4 * readWholeUpTo) {
        deliver(page().text);
        return tell(page().end - page().offset < page().total && view != ValueView::Vector ? Tr::tr("Copied this page")
                                                                                           : Tr::tr("Copied"));
    }
    m_worker.run(
        [bytes = source.bytes](const Worker::Context&) { return isUtf8(*bytes) ? toText(*bytes) : escaped(*bytes); },
        [this, deliver](const redis::Result<QString>& text) {
            deliver(*text);
            tell(Tr::tr("Copied"));
        });
}

void ValueReader::take(redis::Result<Shown> shown)
{
    const bool isStopped = !shown && shown.failure().cause == redis::Cause::Stopped;
    m_failure = shown || isStopped ? std::nullopt : std::optional(shown.failure());
    if (shown)
        m_shown = std::move(*shown);
    emit changed();
    tell(isStopped ? shown.failure().message : QString());
}

void ValueReader::tell(const QString& news)
{
    m_news = news;
    emit newsChanged();
}

std::optional<Edit> ValueReader::textEdit() const
{
    constexpr size_t mostEdited = 64 << 10;
    if (!value() || m_element || m_key.facts.type != redis::types::string || !value()->isText ||
        !value()->stored.bytes || value()->views.front() == ValueView::Calendar)
        return std::nullopt;
    return Edit{.key = m_key.name,
                .type = m_key.facts.type,
                .deadline = m_key.facts.deadline,
                .value = {value()->stored.bytes->substr(0, mostEdited), value()->stored.size}};
}

} // namespace models
