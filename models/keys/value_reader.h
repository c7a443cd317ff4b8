#pragma once

#include "models/common/worker.h"
#include "models/keys/value_page.h"

namespace models {

/// One value on the screen, a key's own or an element's: its views, the page that shows, and the search in it.
class ValueReader : public QObject {
    Q_OBJECT

public:
    explicit ValueReader(const redis::Endpoint& endpoint, QObject* parent = nullptr);

    /// Keeps the view that the user chose, where the new value has it too.
    void open(const OpenKey& key, const std::optional<Element>& element = {});
    void close();

    void setView(ValueView view);
    void turnTo(uint64_t offset);
    void setProtobuf(bool asProtobuf);

    /// Reads and decodes a string that is too large for that to happen unasked.
    void readWhole();
    bool canReadWhole() const;

    /// Goes on from the last find. In the bits view, `text` is the bit to start from.
    void find(const QString& text);

    /// Hands over all that the view shows, beyond its page, up to a few megabytes.
    void copy(const std::function<void(const QString&)>& deliver);

    void stop() { m_worker.requestStop(); }
    bool isWorking() const { return m_worker.isBusy(); }

    /// Null while there is none to show.
    const Presentation* value() const { return m_shown.value.get(); }
    const ValuePage& page() const { return m_shown.page; }
    const std::optional<int64_t>& setBits() const { return m_shown.setBits; }
    const std::optional<redis::Failure>& failure() const { return m_failure; }

    /// How a search or a long read is going, or how it ended.
    const QString& news() const { return m_news; }

    /// Of a string's text. Nothing for a value that is decoded, or no text: those are read-only.
    std::optional<Edit> textEdit() const;

signals:
    void changed();
    void newsChanged();

private:
    struct Shown {
        std::shared_ptr<const Presentation> value;
        ValuePage page;
        std::optional<int64_t> setBits;
    };

    void present(uint64_t wholeUpTo, uint64_t offset);
    void turn(ValueView view, uint64_t offset);
    void take(redis::Result<Shown> shown);
    void tell(const QString& news);

    OpenKey m_key;
    std::optional<Element> m_element;
    Shown m_shown;
    std::optional<ValueView> m_chosenView;
    bool m_asProtobuf = false;
    QString m_sought;
    QString m_news;
    std::optional<redis::Failure> m_failure;
    Worker m_worker;
};

} // namespace models
