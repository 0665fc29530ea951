#include "base/Text.h"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace penumbra {
namespace {

char lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

char upper(char c) {
    return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
}

/// Edit distance that ignores case and counts two swapped neighbours as one slip.
std::size_t slipsBetween(std::string_view a, std::string_view b) {
    std::vector<std::size_t> twoAbove(b.size() + 1);
    std::vector<std::size_t> above(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        twoAbove.swap(above);
        above.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t substitution = lower(a[i - 1]) == lower(b[j - 1]) ? 0 : 1;
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + substitution});
            if (i > 1 && j > 1 && lower(a[i - 1]) == lower(b[j - 2]) && lower(a[i - 2]) == lower(b[j - 1])) {
                row[j] = std::min(row[j], twoAbove[j - 2] + 1);
            }
        }
    }
    return row.back();
}

} // namespace

bool equalsIgnoringCase(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lower, lower);
}

bool endsWithIgnoringCase(std::string_view text, std::string_view suffix) {
    return text.size() >= suffix.size() && equalsIgnoringCase(text.substr(text.size() - suffix.size()), suffix);
}

std::string toLower(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), lower);
    return result;
}

std::string toUpper(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), upper);
    return result;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    const std::size_t first = text.find_first_not_of(spaces);
    return first == std::string_view::npos ? std::string_view{}
                                           : text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

std::string_view withoutByteOrderMark(std::string_view text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    while (text.starts_with(mark)) {
        text.remove_prefix(mark.size());
    }
    return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t at = text.find(separator); at != std::string_view::npos; at = text.find(separator)) {
        parts.push_back(text.substr(0, at));
        text.remove_prefix(at + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string listed(std::span<const std::string_view> items, std::string_view conjunction) {
    std::string list;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i > 0) {
            list += i + 1 == items.size() ? fmt::format(" {} ", conjunction) : ", ";
        }
        list += items[i];
    }
    return list;
}

int characterCount(std::string_view text) {
    return static_cast<int>(std::ranges::count_if(text, [](char c) { return (c & 0xC0) != 0x80; }));
}

std::string strayCharacterMessage(std::string_view character) {
    struct LookAlike {
        std::string_view bytes;
        std::string_view name;
        std::string_view cure;
    };
    static constexpr auto lookAlikes = std::to_array<LookAlike>({
        {"\u00A0", "non-breaking space (U+00A0)", "replace it with a plain space"},
        {"\u3000", "ideographic space (U+3000)", "replace it with a plain space"},
        {"\u2002", "en space (U+2002)", "replace it with a plain space"},
        {"\u2003", "em space (U+2003)", "replace it with a plain space"},
        {"\u2009", "thin space (U+2009)", "replace it with a plain space"},
        {"\u202F", "narrow non-breaking space (U+202F)", "replace it with a plain space"},
        {"\u00AD", "soft hyphen (U+00AD)", "delete it"},
        {"\u200C", "zero-width non-joiner (U+200C)", "delete it"},
        {"\u200D", "zero-width joiner (U+200D)", "delete it"},
        {"\u2060", "word joiner (U+2060)", "delete it"},
        {"\u200B", "zero-width space (U+200B)", "delete it"},
        {"\uFEFF", "byte order mark (U+FEFF)", "delete it"},
        {"\u201C", "curly quote", "replace it with \""},
        {"\u201D", "curly quote", "replace it with \""},
        {"\u2013", "dash", "replace it with -"},
        {"\u2212", "typeset minus sign", "replace it with -"},
        {"\u2026", "ellipsis", "some code was left out here"},
        {"\uFF08", "full-width parenthesis", "replace it with ("},
        {"\uFF09", "full-width parenthesis", "replace it with )"},
        {"\uFF0C", "full-width comma", "replace it with ,"},
        {"\uFF1A", "full-width colon", "replace it with :"},
        {"\uFF1B", "full-width semicolon", "replace it with ;"},
    });
    if (const auto known = std::ranges::find(lookAlikes, character, &LookAlike::bytes); known != lookAlikes.end()) {
        return fmt::format("unexpected {}; {}", known->name, known->cure);
    }
    if (character.size() == 1 && (character[0] <= ' ' || character[0] > '~')) {
        return fmt::format("unexpected byte 0x{:02X}", static_cast<unsigned char>(character[0]));
    }
    return fmt::format("unexpected character '{}'", character);
}

std::optional<double> parseNumber(std::string_view text) {
    if (text.starts_with('+')) {
        text.remove_prefix(1);
    }
    double value = 0;
    const char* const end = text.data() + text.size();
    // Apple's standard library has no from_chars for floating point.
    const auto [stop, error] = fast_float::from_chars(std::to_address(text.begin()), end, value);
    return error == std::errc{} && stop == end && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<std::string> closestName(std::string_view name, std::span<const std::string_view> candidates) {
    constexpr std::size_t longestCompared = 200;
    if (name.size() > longestCompared) {
        return std::nullopt;
    }
    std::optional<std::string> best;
    std::size_t tooMany = std::min<std::size_t>(name.size() / 3, 3) + 1;
    for (const std::string_view candidate : candidates) {
        const std::size_t lengthGap = std::max(name.size(), candidate.size()) - std::min(name.size(), candidate.size());
        if (lengthGap >= tooMany || candidate == name) {
            continue;
        }
        if (const std::size_t slips = slipsBetween(name, candidate); slips < tooMany) {
            tooMany = slips;
            best = candidate;
        }
    }
    return best;
}

std::string didYouMean(std::string_view name, std::span<const std::string_view> candidates) {
    const auto closest = closestName(name, candidates);
    return closest ? "; did you mean '" + *closest + "'?" : std::string{};
}

} // namespace penumbra
