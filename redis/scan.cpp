#include "redis/scan.h"

#include "redis/page_reader.h"

#include <charconv>
#include <thread>

namespace redis {

std::string globEscaped(std::string_view literal)
{
    std::string pattern;
    for (const char byte : literal) {
        if (std::string_view("*?[]\\").find(byte) != std::string_view::npos)
            pattern += '\\';
        pattern += byte;
    }
    return pattern;
}

std::string typedGlob(const QString& text)
{
    const std::string typed = text.toStdString();
    std::string pattern;
    for (size_t at = 0; at < typed.size();) {
        const std::string byte = typed.compare(at, 2, "\\x") == 0 ? unescaped(toText(typed.substr(at, 4))) : "";
        const size_t length = byte.size() == 1 ? 4 : typed[at] == '\\' ? 2 : 1;
        pattern += byte.size() == 1 ? globEscaped(byte) : typed.substr(at, length);
        at += length;
    }
    return pattern;
}

void Scan::onEachNode(Connection& connection, const std::function<void(Connection&, Cursor&, std::mutex&)>& pass)
{
    if (m_cursors.empty()) {
        m_topology = connection.topology();
        m_cursors.resize(m_topology.nodes.size());
    }
    std::mutex turn;
    if (!m_topology.isCluster) {
        if (!m_cursors.front().isFinished)
            pass(connection, m_cursors.front(), turn);
        return;
    }

    std::vector<std::exception_ptr> errors(m_cursors.size());
    const auto scanNode = [&](size_t index) {
        try {
            Connection node(m_topology.nodes[index].endpoint);
            node.setStop(connection.stop());
            pass(node, m_cursors[index], turn);
        } catch (...) {
            errors[index] = std::current_exception();
        }
    };
    std::vector<std::jthread> threads;
    for (size_t index = 0; index < m_cursors.size(); ++index) {
        if (!m_cursors[index].isFinished)
            threads.emplace_back(scanNode, index);
    }
    threads.clear();
    throwIfStopped(connection.stop());
    for (const std::exception_ptr& error : errors) {
        if (error)
            std::rethrow_exception(error);
    }
}

bool Scan::hasClusterChanged(Connection& connection) const
{
    if (!m_topology.isCluster)
        return false;
    const Topology after = connection.topology();
    return m_topology.isResharding || after.isResharding || after.slotOwners != m_topology.slotOwners;
}

void Scan::withFacts(Connection& connection, const ServerInfo& server,
                     const std::function<void(std::span<ScannedKey>)>& take, const ScanOptions& options)
{
    onEachNode(connection, [&](Connection& node, Cursor& cursor, std::mutex& turn) {
        const auto sift = [&](std::span<const std::string> names) {
            std::vector<Interest> interests(names.size());
            const std::scoped_lock lock(turn);
            if (options.interestIn)
                std::ranges::transform(names, interests.begin(), std::cref(options.interestIn));
            return interests;
        };
        const auto handOver = [&](std::span<ScannedKey> keys, const std::string& next) {
            const std::scoped_lock lock(turn);
            cursor = {next, next == "0"};
            take(keys);
        };
        readPages(node, server, m_pattern, cursor.text, options.lengthsWith, sift, handOver);
    });
    m_whyIncomplete = m_topology.whyIncomplete;
    if (m_whyIncomplete.isEmpty() && hasClusterChanged(connection))
        m_whyIncomplete = Tr::tr("keys were moving between the cluster's nodes");
}

void Scan::names(Connection& connection, const std::function<void(std::span<std::string>)>& take)
{
    const auto pass = [&](Connection& node, Cursor& cursor, std::mutex& turn) {
        if (!m_topology.whyIncomplete.isEmpty())
            throw Failure(Cause::Denied, Tr::tr("Not every key can be listed: %1.").arg(m_topology.whyIncomplete));
        while (!cursor.isFinished) {
            NamePage page = toNamePage(node.call("SCAN", cursor.text, "MATCH", m_pattern, "COUNT", 1500));
            const std::scoped_lock lock(turn);
            cursor = {page.cursor, page.cursor == "0"};
            take(page.names);
        }
    };
    onEachNode(connection, pass);
    if (!hasClusterChanged(connection))
        return;
    // A key that slipped by has moved to a part that was already scanned. A pass over a cluster at rest finds it.
    m_cursors.clear();
    onEachNode(connection, pass);
    if (hasClusterChanged(connection))
        throw Failure(Cause::Denied, Tr::tr("Not every key can be listed while keys move between the cluster's nodes."),
                      Tr::tr("Try again when the resharding has ended."));
}

double Scan::progress() const
{
    double sum = 0;
    for (const Cursor& cursor : m_cursors) {
        // A cursor counts upwards with its bits reversed, whatever the size of the server's table.
        uint64_t bits = 0;
        std::from_chars(cursor.text.data(), cursor.text.data() + cursor.text.size(), bits);
        for (double weight = 0.5; bits != 0; bits >>= 1, weight /= 2)
            sum += double(bits & 1) * weight;
        sum += cursor.isFinished ? 1 : 0;
    }
    return m_cursors.empty() ? 0 : sum / double(m_cursors.size());
}

} // namespace redis
