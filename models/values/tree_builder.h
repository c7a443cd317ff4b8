#pragma once

#include "models/values/limits.h"
#include "models/values/numbers.h"
#include "models/values/value.h"

#include <nlohmann/json.hpp>

namespace models {

/// nlohmann's own tree would sort fields and round numbers, so its parsers feed ours.
class TreeBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    Value root;
    QString problem;
    size_t problemOffset = 0;
    bool pastLimit = false;

    bool null() override { return put({}); }
    bool boolean(bool truth) override { return put(Value::boolean(truth)); }
    bool number_integer(number_integer_t number) override { return put(Value::integer(number)); }
    bool number_unsigned(number_unsigned_t number) override { return put(Value::number(std::to_string(number))); }
    bool string(string_t& text) override { return put(Value::bytes(std::move(text))); }
    bool binary(binary_t& bytes) override { return put(Value::binary({bytes.begin(), bytes.end()})); }
    bool start_object(size_t /*size*/) override { return open(Value::object()); }
    bool start_array(size_t /*size*/) override { return open(Value::array()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool number_float(number_float_t number, const string_t& digits) override
    {
        if (digits.empty())
            return put(Value::number(floatDigits(number)));
        // The parser hands the digits over with the locale's decimal mark.
        std::string stored = digits;
        std::ranges::replace(stored, ',', '.');
        return put(Value::number(std::move(stored)));
    }

    bool key(string_t& name) override
    {
        m_open.back().nextName = std::move(name);
        return true;
    }

    bool parse_error(size_t offset, const std::string& /*token*/, const nlohmann::json::exception& error) override
    {
        const QString described = toText(error.what()).section(u"] "_s, 1);
        problem = described.contains(u" - ") ? described.section(u" - "_s, 1).section(u"; last read"_s, 0, 0)
                                             : described.left(80);
        if (problem.startsWith(u"number overflow"))
            problem = Tr::tr("a number that overflows a double");
        else if (problem.startsWith(u"invalid string: surrogate"))
            problem = Tr::tr("a lone surrogate (half of a \\u pair)");
        problemOffset = offset;
        return false;
    }

private:
    struct Container {
        Value value;
        std::string nextName;
    };

    bool refuse(const QString& limit)
    {
        problem = limit;
        pastLimit = true;
        return false;
    }

    bool put(Value value)
    {
        if (++m_count > maxValueItems)
            return refuse(tooManyItems());
        if (m_open.empty())
            root = std::move(value);
        else if (Container& parent = m_open.back(); parent.value.isObject())
            parent.value.add(std::move(parent.nextName), std::move(value));
        else
            parent.value.append(std::move(value));
        return true;
    }

    bool open(Value container)
    {
        m_open.push_back({std::move(container), {}});
        return m_open.size() <= maxValueDepth || refuse(tooDeep());
    }

    bool close()
    {
        Value container = std::move(m_open.back().value);
        m_open.pop_back();
        return put(std::move(container));
    }

    std::vector<Container> m_open;
    size_t m_count = 0;
};

} // namespace models
