#include "glsl/Pixel.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <random>

namespace penumbra::test {
namespace {

enum class Kind { Bool, Int, Uint, Float };

/// HLSL text with the value that it must have, worked out here by HLSL's rules and without the compiler's help.
struct Sample {
    std::string text;
    Kind kind = Kind::Float;
    std::vector<double> values;

    double at(std::size_t index) const { return values[values.size() == 1 ? 0 : index]; }
    /// Small multiples of 1/16 are exact on every GPU. A NaN marks an operation whose result is not to be relied on.
    bool isExact() const {
        return std::ranges::all_of(values, [&](double v) {
            return std::abs(v) < 256 && v * 16 == std::trunc(v * 16) && (kind != Kind::Uint || v >= 0);
        });
    }
};

double as(Kind kind, double value) {
    return kind == Kind::Bool                ? value != 0
           : kind == Kind::Float             ? value
           : kind == Kind::Uint && value < 0 ? NAN
                                             : std::trunc(value);
}

std::string typeName(Kind kind, std::size_t size) {
    constexpr std::array names{"bool", "int", "uint", "float"};
    return names[static_cast<std::size_t>(kind)] + (size == 1 ? "" : std::to_string(size));
}

struct Operation {
    std::string_view format;
    /// Operands are promoted to at least this.
    Kind least;
    bool givesBool;
    bool needsIntegers;
    double (*apply)(double, double);
};

double quotient(double a, double b) {
    // GPUs divide by multiplying with a reciprocal, which is only exact for a power of two.
    int exponent = 0;
    return std::abs(std::frexp(b, &exponent)) == 0.5 ? a / b : NAN;
}

// clang-format off
constexpr auto operations = std::to_array<Operation>({
    {"({} + {})", Kind::Int, false, false, [](double a, double b) { return a + b; }},
    {"({} - {})", Kind::Int, false, false, [](double a, double b) { return a - b; }},
    {"({} * {})", Kind::Int, false, false, [](double a, double b) { return a * b; }},
    {"({} / {})", Kind::Int, false, false, quotient},
    {"({} % {})", Kind::Int, false, false, [](double a, double b) { return a - b * std::trunc(quotient(a, b)); }},
    {"({} & {})", Kind::Int, false, true, [](double a, double b) -> double { return static_cast<int>(a) & static_cast<int>(b); }},
    {"({} ^ {})", Kind::Int, false, true, [](double a, double b) -> double { return static_cast<int>(a) ^ static_cast<int>(b); }},
    {"({} < {})", Kind::Int, true, false, [](double a, double b) -> double { return a < b; }},
    {"({} >= {})", Kind::Int, true, false, [](double a, double b) -> double { return a >= b; }},
    {"({} == {})", Kind::Bool, true, false, [](double a, double b) -> double { return a == b; }},
    {"({} && {})", Kind::Bool, true, false, [](double a, double b) -> double { return a != 0 && b != 0; }},
    {"({} || {})", Kind::Bool, true, false, [](double a, double b) -> double { return a != 0 || b != 0; }},
    {"min({}, {})", Kind::Int, false, false, [](double a, double b) { return std::min(a, b); }},
    {"step({}, {})", Kind::Float, false, false, [](double a, double b) -> double { return b >= a; }},
    {"lerp({}, {}, 0.5)", Kind::Float, false, false, [](double a, double b) { return (a + b) / 2; }},
});
// clang-format on

class Generator {
public:
    explicit Generator(unsigned seed) : m_random(seed) {}

    Sample sample(int depth) {
        for (;;) {
            if (Sample result = depth == 0 ? leaf() : compound(depth - 1); result.isExact()) {
                return result;
            }
        }
    }

private:
    std::size_t below(std::size_t count) { return m_random() % count; }

    static std::size_t commonSize(std::size_t a, std::size_t b) {
        return a == 1 || b == 1 ? std::max(a, b) : std::min(a, b);
    }

    Sample swizzled(const Sample& source) {
        Sample result{'(' + source.text + ").", source.kind};
        for (std::size_t count = 1 + below(4); count > 0; --count) {
            const std::size_t index = below(source.values.size());
            result.text += "xyzw"[index];
            result.values.push_back(source.values[index]);
        }
        return result;
    }

    Sample leaf() {
        const auto number = static_cast<double>(below(6));
        switch (below(5)) {
        case 0: return {fmt::format("{}", number), Kind::Int, {number}};
        case 1: return {fmt::format("{}u", number), Kind::Uint, {number}};
        case 2: return {fmt::format("{}.5", number), Kind::Float, {number + 0.5}};
        case 3: return swizzled({"(int4)(_V * 4 - 4)", Kind::Int, {-6, 4, 8, -3}});
        default: return swizzled({"_V", Kind::Float, {-0.5, 2, 3, 0.25}});
        }
    }

    Sample binary(const Sample& a, const Sample& b) {
        const Operation& operation = operations[below(operations.size())];
        const Kind kind = std::max({a.kind, b.kind, operation.least});
        Sample result{fmt::format(fmt::runtime(operation.format), a.text, b.text),
                      operation.givesBool ? Kind::Bool : kind};
        for (std::size_t index = 0; index < commonSize(a.values.size(), b.values.size()); ++index) {
            const double left = as(kind, a.at(index));
            const double right = as(kind, b.at(index));
            const bool isSound = !std::isnan(left + right) && !(operation.needsIntegers && kind == Kind::Float);
            result.values.push_back(isSound ? as(result.kind, operation.apply(left, right)) : NAN);
        }
        return result;
    }

    Sample compound(int depth) {
        const Sample a = sample(depth);
        const Sample b = sample(static_cast<int>(below(depth + 1)));
        const auto kind = static_cast<Kind>(below(4));
        Sample result;
        switch (below(9)) {
        case 0: return swizzled(a);
        case 1:
            result = {fmt::format("(-{})", a.text), std::max(a.kind, Kind::Int)};
            std::ranges::transform(a.values, std::back_inserter(result.values), std::negate{});
            return result;
        case 2:
            result = {fmt::format("{}({}, {})", typeName(kind, a.values.size() + b.values.size()), a.text, b.text),
                      kind, a.values};
            result.values.insert(result.values.end(), b.values.begin(), b.values.end());
            std::ranges::transform(result.values, result.values.begin(),
                                   [&](double v) { return result.values.size() > 4 ? NAN : as(kind, v); });
            return result;
        case 3: {
            const Sample test = sample(depth);
            result = {fmt::format("({} ? {} : {})", test.text, a.text, b.text), std::max(a.kind, b.kind)};
            for (std::size_t index = 0;
                 index < commonSize(commonSize(a.values.size(), b.values.size()), test.values.size()); ++index) {
                result.values.push_back(as(result.kind, (test.at(index) != 0 ? a : b).at(index)));
            }
            return result;
        }
        default: return binary(a, b);
        }
    }

    std::mt19937 m_random;
};

TEST(RandomExpressions, GiveWhatTheCpuWorksOut) {
    constexpr std::array weights{1.0, 3.0, 7.0, 13.0};
    for (unsigned seed = 1; seed <= 60; ++seed) {
        Generator generator(seed);
        std::string body = "float4 sums = 0;\n";
        glm::vec4 expected(0);
        for (int line = 0; line < 12; ++line) {
            const Sample sample = generator.sample(4);
            const std::size_t size = sample.values.size();
            body += fmt::format("sums[{}] += dot(({}){}, float4(1, 3, 7, 13).{});\n", line % 4,
                                typeName(Kind::Float, size), sample.text, std::string_view("xyzw").substr(0, size));
            for (std::size_t index = 0; index < size; ++index) {
                expected[line % 4] += static_cast<float>(sample.values[index] * weights[index]);
            }
        }
        EXPECT_TRUE(isNear(colorOf("", body + "return sums;"), expected)) << "seed " << seed << '\n' << body;
    }
}

} // namespace
} // namespace penumbra::test
