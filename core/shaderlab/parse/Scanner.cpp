#include "shaderlab/parse/Scanner.h"

#include <fmt/format.h>

#include <algorithm>

namespace penumbra::shaderlab {
namespace {

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

bool isWordCharacter(char c) {
    static constexpr auto table = [] {
        std::array<bool, 256> isInWord{};
        for (const char each : std::string_view("0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ")) {
            isInWord[static_cast<unsigned char>(each)] = true;
        }
        return isInWord;
    }();
    return table[static_cast<unsigned char>(c)];
}

std::uint32_t offsetOf(std::size_t found, std::string_view text) {
    return static_cast<std::uint32_t>(std::min(found, text.size()));
}

std::uint32_t lineEnd(std::string_view text, std::uint32_t at) {
    while (at < text.size() && text[at] != '\n' && text[at] != '\r') {
        ++at;
    }
    return at;
}

bool isEndMarker(std::string_view word) {
    return (word.front() == 'E' || word.front() == 'e') && std::ranges::any_of(codeMarkers, [&](const auto& marker) {
               return equalsIgnoringCase(marker.value.end, word);
           });
}

bool isStartMarker(std::string_view word) {
    return std::ranges::find(codeMarkers, word, &Named<CodeMarker>::name) != codeMarkers.end();
}

} // namespace

std::uint32_t afterComment(std::string_view text, std::uint32_t at) {
    if (text[at] != '/' || at + 1 >= text.size()) {
        return at;
    }
    if (text[at + 1] == '*') {
        const std::size_t close = text.find("*/", at + 2);
        return offsetOf(close == std::string_view::npos ? close : close + 2, text);
    }
    return text[at + 1] == '/' ? lineEnd(text, at) : at;
}

std::string withCommentsBlanked(std::string_view text) {
    std::string result(text);
    for (std::uint32_t at = 0; at < text.size();) {
        if (text[at] == '"') {
            at = offsetOf(text.find_first_of("\"\r\n", at + 1), text) + 1;
            continue;
        }
        const std::uint32_t end = afterComment(text, at);
        std::replace_if(result.begin() + at, result.begin() + end, [](char c) { return c != '\n' && c != '\r'; }, ' ');
        at = std::max(end, at + 1);
    }
    return result;
}

std::optional<Span> IdentifierScanner::next() {
    const std::string_view text = m_rest.file->text().substr(0, m_rest.end);
    std::uint32_t at = m_rest.begin;
    while (at < text.size() && !isWordCharacter(text[at])) {
        if (text[at] == '"') {
            at = offsetOf(text.find_first_of("\"\r\n", at + 1), text);
            ++at;
        } else {
            at = text[at] == '/' ? std::max(afterComment(text, at), at + 1) : at + 1;
        }
    }
    const std::uint32_t begin = at;
    while (at < text.size() && isWordCharacter(text[at])) {
        ++at;
    }
    m_rest.begin = at;
    return at > begin ? std::optional(Span{m_rest.file, begin, at}) : std::nullopt;
}

Scanner::Scanner(const SourceFile& file, Diagnostics& diagnostics)
    : m_file(file), m_text(file.text()), m_diagnostics(diagnostics), m_at(file.contentStart()) {}

/// Returns whether it passed a line end.
bool Scanner::skipBlanks() {
    bool passedLineEnd = false;
    while (m_at < m_text.size()) {
        const char c = m_text[m_at];
        const std::uint32_t begin = m_at;
        if (c == ' ' || (c >= '\t' && c <= '\r')) {
            passedLineEnd |= c == '\n' || c == '\r';
            ++m_at;
        } else if (c == '#') {
            m_at = lineEnd(m_text, m_at);
            const std::string_view line = spanFrom(begin).text();
            const bool isDirective =
                line.starts_with("#pragma") || line.starts_with("#include") || line.starts_with("#define");
            if (isDirective && m_diagnostics.size() < mostWarnings) {
                m_diagnostics.push_back(warningAt(spanFrom(begin), "directive-outside-program",
                                                  "this line has no effect outside CGPROGRAM and ENDCG"));
            }
        } else if (static_cast<unsigned char>(c) >= 0x7F || c < ' ') {
            skipStrayCharacter();
        } else if (m_at = afterComment(m_text, begin); m_at == begin) {
            break;
        } else if (m_text[begin + 1] == '*' && !spanFrom(begin + 2).text().ends_with("*/")) {
            m_diagnostics.push_back(
                errorAt({&m_file, begin, begin + 2}, "unclosed-comment", "this comment has no '*/'"));
            m_lostTheEnd = true;
        }
    }
    return passedLineEnd;
}

void Scanner::skipStrayCharacter() {
    constexpr std::size_t mostReported = 3;
    const std::uint32_t begin = m_at++;
    const std::size_t longest = std::min<std::size_t>(m_text.size(), begin + 4);
    while (m_at < longest && characterCount(m_text.substr(m_at, 1)) == 0) {
        ++m_at;
    }
    const Span character = spanFrom(begin);
    if (m_reportedCharacters.size() < mostReported && std::ranges::count(m_reportedCharacters, character.text()) == 0) {
        m_reportedCharacters.push_back(character.text());
        m_diagnostics.push_back(errorAt(character, "stray-character", strayCharacterMessage(character.text())));
    }
}

/// `2D` is a word, and so is `1.0f`, which the parser then refuses as a whole.
Token::Kind Scanner::scanWordOrNumber() {
    const std::uint32_t begin = m_at;
    const bool startsAsNumber = isDigit(peek()) || peek() == '.';
    const auto continuesExponent = [&] {
        return (peek() == '-' || peek() == '+') && (m_text[m_at - 1] == 'e' || m_text[m_at - 1] == 'E');
    };
    while (isWordCharacter(peek()) || peek() == '.' || (startsAsNumber && continuesExponent())) {
        ++m_at;
    }
    return startsAsNumber && parseNumber(spanFrom(begin).text()) ? Token::Kind::Number : Token::Kind::Word;
}

void Scanner::scanString() {
    const std::uint32_t begin = m_at;
    m_at = offsetOf(m_text.find_first_of("\"\r\n", begin + 1), m_text);
    if (peek() == '"') {
        ++m_at;
    } else {
        m_diagnostics.push_back(errorAt(spanFrom(begin), "unclosed-string", "this text has no closing '\"'"));
    }
}

CodeBlock Scanner::scanCode(Span marker, const CodeMarker& kind) {
    const auto requireCapitals = [this](Span word) {
        if (const std::string capitals = toUpper(word.text()); word.text() != capitals) {
            m_diagnostics.push_back(errorAt(word, "marker-case", fmt::format("write '{}' in capitals", capitals)));
        }
    };
    requireCapitals(marker);
    CodeBlock block{kind.language, kind.isShared, marker, {&m_file, m_at, static_cast<std::uint32_t>(m_text.size())}};
    IdentifierScanner words(block.body);
    while (const std::optional<Span> word = words.next()) {
        if (isEndMarker(word->text())) {
            if (equalsIgnoringCase(word->text(), kind.end)) {
                requireCapitals(*word);
            } else {
                m_diagnostics.push_back(
                    errorAt(*word, "wrong-end-marker",
                            fmt::format("{} ends with {}, not {}", marker.text(), kind.end, word->text())));
            }
            block.body.end = word->begin;
            m_at = word->end;
            return block;
        }
        if (isStartMarker(word->text())) {
            break;
        }
    }
    m_diagnostics.push_back(
        errorAt(marker, "unclosed-program", fmt::format("this {} has no {}", marker.text(), kind.end)));
    m_lostTheEnd = true;
    m_at = block.body.end;
    return block;
}

Token Scanner::next() {
    Token token;
    token.startsLine = skipBlanks();
    const std::uint32_t begin = m_at;
    if (m_at >= m_text.size()) {
        token.kind = Token::Kind::End;
    } else if (isWordCharacter(peek()) || (peek() == '.' && isDigit(peek(1)))) {
        token.kind = scanWordOrNumber();
        if (const auto marker = valueNamed(codeMarkers, spanFrom(begin).text())) {
            token.kind = Token::Kind::Code;
            token.code = scanCode(spanFrom(begin), *marker);
        }
    } else if (peek() == '"') {
        token.kind = Token::Kind::String;
        scanString();
    } else {
        token.kind = Token::Kind::Symbol;
        ++m_at;
    }
    token.span = spanFrom(begin);
    return token;
}

} // namespace penumbra::shaderlab
