#pragma once

#include "redis/link.h"
#include "redis/own_link.h"

namespace redis {

/// What all the channels of one `Connection` have in common.
struct Terms {
    Access access;
    Timeouts timeouts;
    const std::stop_token* stop; ///< the connection's, which changes from job to job
    std::string pose;            ///< the name of the application that it stands for, if any

    bool mayUseReplicas(const Endpoint& endpoint) const
    {
        return endpoint.readsFromReplicas && access == Access::ReadOnly;
    }
};

/// A link to one server that is logged in and has its database selected.
class Channel {
public:
    Channel(Endpoint endpoint, const Terms& terms);

    const Endpoint& endpoint() const { return m_endpoint; }
    Access access() const { return m_terms.access; }
    bool keepsIdleClocks() const { return m_keepsIdleClocks; }

    /// "standalone", "cluster" or "sentinel"; empty if the server does not say.
    const std::string& mode() const { return m_mode; }
    bool isReplica() const { return m_isReplica; }

    /// Whether, as a cluster's replica, it answers for its primary's keys.
    bool servesCopies() const { return m_servesCopies; }

    void write(std::string_view bytes) { m_link.write(bytes); }

    /// Throws for silence, and for an error that is about the server as a whole.
    Reply read() { return read(m_terms.timeouts.reply); }
    std::optional<Reply> listen(std::chrono::milliseconds patience) { return m_link.read(patience, *m_terms.stop); }

    /// For questions that a server answers at once, while no other reply is due.
    Replies exchange(const Pipeline& pipeline);

    Replies readPromptly(size_t count);

    template <class... Words>
    Reply ask(const Words&... words)
    {
        return std::move(exchange(Pipeline().add(words...)).front());
    }

private:
    void logIn(const Reply& greeting);
    void setUp();
    Reply read(std::chrono::milliseconds timeout);

    Endpoint m_endpoint;
    Terms m_terms;
    Link m_link;
    std::optional<OwnLink> m_ownLink; // unless it poses as an application
    std::string m_mode;
    bool m_isReplica = false;
    bool m_servesCopies = false;
    bool m_keepsIdleClocks = false;
};

} // namespace redis
