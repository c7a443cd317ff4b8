#pragma once

#include "views/common/navigator.h"

#include <array>
#include <optional>
#include <vector>

namespace app {

/// A page, and what was open on it.
struct Place {
    views::Page page = views::Page::Overview;
    int tab = 0;

    /// The key, the session's id or the words searched for.
    std::optional<std::string> subject;

    // Of the session. By name, since a rescan replaces the layouts.
    std::string environment;
    std::string layout;

    bool operator==(const Place&) const = default;
};

/// The places behind and ahead, as in a web browser.
class History {
public:
    enum class Way : uint8_t { Back, Forward };

    bool leads(Way way) const { return !m_places[size_t(way)].empty(); }

    void leave(const Place& place)
    {
        constexpr size_t mostPlaces = 100;
        auto& [behind, ahead] = m_places;
        ahead.clear();
        behind.push_back(place);
        if (behind.size() > mostPlaces)
            behind.erase(behind.begin());
    }

    /// Needs a way that `leads` somewhere.
    Place step(Way way, const Place& from)
    {
        Place next = std::move(m_places[size_t(way)].back());
        m_places[size_t(way)].pop_back();
        m_places[1 - size_t(way)].push_back(from);
        return next;
    }

private:
    std::array<std::vector<Place>, 2> m_places;
};

} // namespace app
