#include "language/Literals.h"

#include "base/Text.h"
#include "language/CodeText.h"

#include <fmt/format.h>

#include <cmath>

namespace penumbra::language {
namespace {

constexpr std::size_t none = std::string_view::npos;
constexpr int mostDecimals = 9;
constexpr auto colorWords = std::to_array<std::string_view>(
    {"col", "tint", "albedo", "emissi", "diffuse", "specular", "ambient", "rgb", "glow", "sky", "return"});

std::string_view withoutSuffix(std::string_view number) {
    return number.substr(0, number.find_last_not_of("fFhHuU") + 1);
}

std::string_view wordEndingAt(std::string_view line, std::size_t end) {
    std::size_t begin = end = line.substr(0, end).find_last_not_of(" \t") + 1;
    while (begin > 0 && isNameCharacter(line[begin - 1])) {
        --begin;
    }
    return line.substr(begin, end - begin);
}

std::optional<ColorLiteral> colorBetween(std::string_view line, std::size_t open, std::size_t close) {
    const std::string_view inside = line.substr(open + 1, close - open - 1);
    const std::vector<std::string_view> parts = split(inside, ',');
    if (parts.size() != 3 && parts.size() != 4) {
        return std::nullopt;
    }
    ColorLiteral color{.begin = open + 1, .end = close, .hasAlpha = parts.size() == 4};
    color.hasSpaces = inside.find(", ") != none;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const std::optional<double> value = parseNumber(withoutSuffix(trimmed(parts[index])));
        if (!value || *value < 0) {
            return std::nullopt;
        }
        color.rgba[index] = static_cast<float>(*value);
        color.isHdr = color.isHdr || *value > 1;
    }
    const std::string before = toLower(line.substr(0, open));
    const std::string_view type = wordEndingAt(before, open);
    std::string packed = before;
    std::erase_if(packed, [](char c) { return c == ' ' || c == '\t'; });
    if (packed.ends_with(",color)=") || type == "color" || type == "constantcolor") {
        color.isHdr = color.isHdr || packed.find("[hdr]") != none;
        return color;
    }
    const bool isConstructor = type.starts_with("float") || type.starts_with("half") || type.starts_with("fixed");
    const bool isCalledColor =
        std::ranges::any_of(colorWords, [&](std::string_view w) { return before.find(w) != none; });
    const bool fits = isConstructor && type.ends_with(color.hasAlpha ? '4' : '3') && !color.isHdr;
    return fits && (isCalledColor || type.starts_with("fixed")) ? std::optional(color) : std::nullopt;
}

} // namespace

std::string NumberLiteral::stepped(int steps, bool isFine) const {
    // A step of a tenth is too coarse to tune a number such as 0.5 by.
    const int places = decimals == 0 ? 0 : std::max(decimals, std::abs(value) < 10 ? 2 : 1) + (isFine ? 1 : 0);
    const double scale = std::pow(10.0, places);
    const double units = std::round(value * scale) + steps;
    return fmt::format("{}{:.{}f}", followsMinus && units < 0 ? " " : "", units == 0 ? 0.0 : units / scale, places);
}

std::optional<NumberLiteral> numberAt(std::string_view line, std::size_t offset) {
    const auto isPart = [&](std::size_t at) {
        return at < line.size() && (isNameCharacter(line[at]) || line[at] == '.');
    };
    std::size_t begin = std::min(offset, line.size());
    begin += line.substr(begin).starts_with('-') && !(begin > 0 && isPart(begin - 1)) ? 1 : 0;
    std::size_t end = begin;
    while (begin > 0 && isPart(begin - 1)) {
        --begin;
    }
    while (isPart(end)) {
        ++end;
    }
    const std::string_view digits = withoutSuffix(line.substr(begin, end - begin));
    const std::optional<double> value = parseNumber(digits);
    const bool isExponent = begin > 2 && (line[begin - 1] == '-' || line[begin - 1] == '+') &&
                            (line[begin - 2] == 'e' || line[begin - 2] == 'E') && line[begin - 3] <= '9' &&
                            isPart(begin - 3);
    if (!value || isExponent || digits.find_first_not_of("0123456789.") != none) {
        return std::nullopt;
    }
    const std::size_t point = digits.find('.');
    NumberLiteral number{begin, begin + digits.size(), *value,
                         point == none ? 0 : std::clamp(static_cast<int>(digits.size() - point - 1), 1, mostDecimals)};
    if (begin > 0 && line[begin - 1] == '-') {
        const std::string_view before = trimmed(line.substr(0, begin - 1));
        const bool isSign = before.empty() || std::string_view("(,=*/+<>?:[{").find(before.back()) != none ||
                            before.ends_with("return") || equalsIgnoringCase(before, "Offset");
        number.followsMinus = !isSign;
        number.begin -= isSign ? 1 : 0;
        number.value *= isSign ? -1 : 1;
    }
    return number;
}

std::string ColorLiteral::textFor(const std::array<float, 4>& color) const {
    std::string text;
    for (std::size_t index = 0; index < (hasAlpha ? 4U : 3U); ++index) {
        const double rounded = std::round(double{color[index]} * 1000) / 1000;
        text += fmt::format("{}{}", index == 0 ? "" : hasSpaces ? ", " : ",", rounded);
    }
    return text;
}

std::vector<ColorLiteral> colorsIn(std::string_view line) {
    constexpr std::size_t longestLine = 1'000;
    line = line.substr(0, std::min(line.find("//"), longestLine));
    std::vector<ColorLiteral> colors;
    for (std::size_t open = line.find('('); open != none; open = line.find('(', open + 1)) {
        const std::size_t close = line.find_first_of("()", open + 1);
        if (const auto color = close != none && line[close] == ')' ? colorBetween(line, open, close) : std::nullopt) {
            colors.push_back(*color);
        }
    }
    return colors;
}

} // namespace penumbra::language
