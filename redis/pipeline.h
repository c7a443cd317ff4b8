#pragma once

#include <array>
#include <concepts>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace redis {

/// A command whose number of words is not known until it runs.
using Command = std::vector<std::string>;

/// Whether a command, spelled in upper case, is on the list of those known to change nothing.
bool isKnownRead(std::span<const std::string_view> words);

/// Commands, encoded and ready to send in one write.
class Pipeline {
public:
    /// `add("LRANGE", key, 0, 99)`: each word is bytes or an integer.
    template <class... Words>
    Pipeline& add(std::string_view name, const Words&... words)
    {
        return append(std::array<std::string_view, 1 + sizeof...(Words)>{name, word(words)...});
    }

    Pipeline& add(const Command& command);

    size_t size() const { return m_count; }
    bool empty() const { return m_count == 0; }
    const std::string& bytes() const { return m_bytes; }

    /// Shows each command in turn, as it is sent and as words.
    void forEach(const std::function<void(std::string_view bytes, std::span<const std::string_view>)>& visit) const;

    /// The name of the first command that is not a known read, or nothing.
    const std::string& firstWrite() const { return m_firstWrite; }

    /// Whether any command may count among the server's hits and misses.
    bool looksUpKeys() const { return m_looksUpKeys; }

private:
    static std::string_view word(std::string_view bytes) { return bytes; }
    static std::string word(std::integral auto number) { return std::to_string(number); }

    Pipeline& append(std::span<const std::string_view> words);

    std::string m_bytes;
    std::string m_firstWrite;
    size_t m_count = 0;
    bool m_looksUpKeys = false;
};

} // namespace redis
