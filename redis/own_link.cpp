#include "redis/own_link.h"

#include <mutex>
#include <set>

namespace redis {

namespace {

std::mutex ownLinksMutex;
std::multiset<QString> ownLinks;

} // namespace

OwnLink::OwnLink(QString address) : m_address(std::move(address))
{
    const std::scoped_lock lock(ownLinksMutex);
    ownLinks.insert(m_address);
}

OwnLink::~OwnLink()
{
    const std::scoped_lock lock(ownLinksMutex);
    ownLinks.erase(ownLinks.find(m_address));
}

int OwnLink::countTo(const QString& address)
{
    const std::scoped_lock lock(ownLinksMutex);
    return int(ownLinks.count(address));
}

} // namespace redis
