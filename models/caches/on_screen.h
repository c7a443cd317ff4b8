#pragma once

#include "models/workspace.h"

namespace models {

/// What has been read about the rows of a list, which is only ever what was on screen. An `Item` has a `name`.
template <class Item, class Reading>
class OnScreen {
public:
    /// Gives one reading for each item.
    using Reader = std::vector<Reading> (*)(redis::Connection&, const Source&, std::span<const Item>, const Masking&);

    OnScreen(Workspace& workspace, Reader reader, std::function<void()> changed)
        : m_workspace(workspace), m_reader(reader), m_changed(std::move(changed)), m_worker(workspace.endpoint())
    {
        // Rows that only scroll past are not read.
        m_settled.setSingleShot(true);
        m_settled.setInterval(60ms);
        QObject::connect(&m_settled, &QTimer::timeout, &m_worker, [this] { read(); });
        QObject::connect(&workspace, &Workspace::linkRestored, &m_worker, [this] { expire(); });
        QObject::connect(&workspace, &Workspace::maskingChanged, &m_worker, [this] {
            m_worker.cancel();
            m_readings.clear();
            expire();
        });
    }

    /// Null until it has been read.
    const Reading* find(std::string_view name) const
    {
        const auto found = m_readings.find(name);
        return found == m_readings.end() ? nullptr : &found->second;
    }

    const std::optional<redis::Failure>& failure() const { return m_failure; }

    /// These are on screen now.
    void want(std::vector<Item> items)
    {
        m_wanted = std::move(items);
        if (!m_failure && !std::ranges::all_of(m_wanted, [this](const Item& item) { return isFresh(item); }))
            m_settled.start();
    }

    /// What was read stays, until it is wanted and has been read again.
    void expire()
    {
        m_fresh.clear();
        m_failure.reset();
        m_changed();
    }

private:
    bool isFresh(const Item& item) const { return m_fresh.contains(item.name); }

    void read()
    {
        std::vector<Item> items;
        std::ranges::remove_copy_if(m_wanted, std::back_inserter(items),
                                    [this](const Item& item) { return isFresh(item); });
        if (items.empty() || m_worker.isBusy())
            return;
        m_worker.run(
            [items, reader = m_reader, source = m_workspace.source(), masking = m_workspace.masking()](
                const Worker::Context& context) { return reader(context.connection(), source, items, masking); },
            [this, items](redis::Result<std::vector<Reading>> readings) {
                if (readings)
                    keep(items, std::move(*readings));
                else
                    m_failure = readings.failure();
                m_changed();
            });
    }

    void keep(const std::vector<Item>& items, std::vector<Reading> readings)
    {
        constexpr size_t mostKept = 500;
        if (m_readings.size() > mostKept) {
            m_readings.clear();
            m_fresh.clear();
        }
        for (size_t i = 0; i < items.size(); ++i) {
            m_readings[items[i].name] = std::move(readings[i]);
            m_fresh.insert(items[i].name);
        }
    }

    Workspace& m_workspace;
    Reader m_reader;
    std::function<void()> m_changed;
    std::vector<Item> m_wanted;
    std::map<std::string, Reading, std::less<>> m_readings;
    std::set<std::string> m_fresh;
    std::optional<redis::Failure> m_failure;
    QTimer m_settled;
    Worker m_worker;
};

} // namespace models
