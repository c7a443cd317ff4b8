#include "models/values/embedding.h"

#include "models/common/format.h"
#include "models/values/numbers.h"

#include <QtEndian>

#include <cmath>
#include <numeric>

namespace models {

namespace {

constexpr size_t fewestDimensions = 8;
constexpr size_t mostDimensions = 32'768;

/// Other bytes, read as floats, soon give one that is absurdly large or small.
bool looksLikeEmbedding(const std::vector<double>& numbers)
{
    const auto isPlausible = [](double number) {
        return number == 0 || (std::abs(number) > 1e-12 && std::abs(number) < 1000);
    };
    const auto isFraction = [](double number) { return number != std::floor(number); };
    return numbers.size() >= fewestDimensions && std::ranges::all_of(numbers, isPlausible) &&
           std::ranges::count_if(numbers, isFraction) * 2 >= std::ssize(numbers);
}

template <class Float>
std::optional<Embedding> packedEmbedding(std::string_view bytes)
{
    if (bytes.size() % sizeof(Float) != 0 || bytes.size() / sizeof(Float) > mostDimensions)
        return std::nullopt;
    Embedding read{.format = u"float%1"_s.arg(sizeof(Float) * 8)};
    for (size_t at = 0; at < bytes.size(); at += sizeof(Float))
        read.numbers.push_back(qFromLittleEndian<Float>(bytes.data() + at));
    return looksLikeEmbedding(read.numbers) ? std::optional(std::move(read)) : std::nullopt;
}

std::optional<Embedding> asEmbedding(const Value& value)
{
    if (value.kind() == Value::Kind::Binary) {
        const std::optional<Embedding> single = packedEmbedding<float>(value.scalar());
        return single ? single : packedEmbedding<double>(value.scalar());
    }
    if (!value.isArray() || value.items().size() > mostDimensions ||
        !std::ranges::all_of(value.items(), &Value::isNumber))
        return std::nullopt;
    Embedding read;
    for (const Value& item : value.items())
        read.numbers.push_back(item.toDouble().value_or(NAN));
    // Prices and timings come in lists too, but an embedding's numbers are small.
    const bool isSmall = std::ranges::all_of(read.numbers, [](double number) { return std::abs(number) <= 1; });
    return looksLikeEmbedding(read.numbers) && (isSmall || read.numbers.size() >= 64) ? std::optional(std::move(read))
                                                                                      : std::nullopt;
}

} // namespace

double Embedding::norm() const
{
    return std::sqrt(std::inner_product(numbers.begin(), numbers.end(), numbers.begin(), 0.0));
}

QString Embedding::summary() const
{
    const QString dimensions = Tr::tr("Vector of %1 dimensions").arg(format::count(std::ssize(numbers)));
    return format.isEmpty() ? dimensions : dimensions + u" · "_s + format;
}

std::string Embedding::text() const
{
    std::string list;
    for (const double number : numbers)
        list.append(list.empty() ? "[" : ", ")
            .append(format == u"float32" ? floatDigits(float(number)) : floatDigits(number));
    return list + ']';
}

std::optional<Embedding> embeddingIn(const Value& value)
{
    if (!value.isObject())
        return asEmbedding(value);
    for (size_t i = 0; i < value.items().size(); ++i) {
        if (std::optional<Embedding> found = asEmbedding(value.items()[i])) {
            found->field = value.names()[i];
            return found;
        }
    }
    return std::nullopt;
}

} // namespace models
