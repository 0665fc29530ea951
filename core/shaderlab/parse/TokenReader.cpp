#include "shaderlab/parse/TokenReader.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace penumbra::shaderlab {
namespace {

/// Past this many, the text is not ShaderLab, and reading on would only take time.
constexpr int mostFaults = 50;

std::string describe(const Token& token) {
    constexpr std::size_t longestQuoted = 60;
    if (token.kind == Token::Kind::End) {
        return "the end of the file";
    }
    const std::string_view text = token.kind == Token::Kind::Code ? token.code.marker.text() : token.text();
    return text.size() > longestQuoted ? "a long text" : fmt::format("'{}'", text);
}

} // namespace

TokenReader::TokenReader(const SourceFile& file, Diagnostics& diagnostics)
    : m_diagnostics(diagnostics), m_scanner(file, diagnostics) {
    advance();
}

void TokenReader::advance() {
    if (m_faultCount >= mostFaults || m_diagnostics.size() >= mostWarnings + mostFaults) {
        m_token.kind = Token::Kind::End;
        m_reportedOpenBlock = true;
        return;
    }
    m_token = m_scanner.next();
    while (m_token.kind == Token::Kind::Code && m_token.code.isShared) {
        m_sharedCode.push_back(m_token.code);
        m_token = m_scanner.next();
    }
}

Token TokenReader::take() {
    const Token taken = m_token;
    m_previous = taken.span;
    m_braceDepth += static_cast<int>(taken.is('{')) - static_cast<int>(taken.is('}'));
    advance();
    return taken;
}

bool TokenReader::accept(char symbol) {
    return m_token.is(symbol) && take().is(symbol);
}

bool TokenReader::accept(std::string_view word) {
    return m_token.is(word) && take().is(word);
}

void TokenReader::expect(char symbol, std::string_view purpose) {
    if (!accept(symbol)) {
        failExpecting(fmt::format("'{}' {}", symbol, purpose));
    }
}

std::string_view TokenReader::readWord(std::string_view what) {
    if (m_token.kind != Token::Kind::Word) {
        failExpecting(what);
    }
    return take().text();
}

std::string TokenReader::readString(std::string_view what) {
    if (m_token.kind != Token::Kind::String) {
        failExpecting(fmt::format("{} in double quotes", what));
    }
    std::string_view text = take().text().substr(1);
    text.remove_suffix(text.ends_with('"') ? 1 : 0);
    return std::string(text);
}

float TokenReader::readNumber(std::string_view what) {
    const bool isNegative = accept('-');
    if (!isNegative) {
        accept('+');
    }
    const std::string_view text = m_token.text();
    if (m_token.kind != Token::Kind::Number) {
        if (const std::string_view digits = text.substr(0, text.size() - 1);
            endsWithIgnoringCase(text, "f") && parseNumber(digits)) {
            fail(m_token.span, "number-suffix", fmt::format("numbers in ShaderLab take no suffix; write {}", digits));
        }
        failExpecting(fmt::format("a number for {}", what));
    }
    take();
    constexpr double largest = std::numeric_limits<float>::max();
    const auto number = static_cast<float>(std::min(parseNumber(text).value_or(0), largest));
    return isNegative ? -number : number;
}

void TokenReader::readVector(std::string_view what, const std::function<void(std::size_t index)>& readComponent) {
    if (!accept('(')) {
        failExpecting(fmt::format("four numbers in parentheses for {}", what));
    }
    for (std::size_t i = 0;; ++i) {
        readComponent(i);
        if (i < 2) {
            expect(',', "between the four numbers");
        } else if (i == 3 || !accept(',')) {
            break;
        }
    }
    expect(')', "after the four numbers");
}

int TokenReader::readChoice(std::span<const Word> words, std::string_view command) {
    if (const auto value = valueNamed(words, m_token.text())) {
        take();
        return *value;
    }
    std::vector<std::string_view> usual;
    for (const Word& each : words) {
        if (nameIn(words, each.value) == each.name) {
            usual.push_back(each.name);
        }
    }
    const std::string hint = m_token.startsLine ? std::string() : didYouMean(m_token.text(), usual);
    if (!hint.empty()) {
        fail(m_token.span, "unknown-value", fmt::format("{} does not take {}{}", command, describe(m_token), hint));
    }
    failExpecting(fmt::format("{} after {}", listed(usual, "or"), command));
}

std::optional<Span> TokenReader::acceptPropertyReference() {
    if (!accept('[')) {
        return std::nullopt;
    }
    const Span name = m_token.span;
    readWord("a property's name");
    expect(']', "after the property's name");
    return name;
}

Operand TokenReader::readOperand(std::span<const Word> words, std::string_view command) {
    if (const std::optional<Span> name = acceptPropertyReference()) {
        return {0, std::string(name->text())};
    }
    const bool isNumber = words.empty() || m_token.kind == Token::Kind::Number;
    return {isNumber ? readNumber(command) : static_cast<float>(readChoice(words, command))};
}

Span TokenReader::readBracketedText() {
    const Span bracket = m_token.span;
    const std::string_view text = bracket.file->text();
    const std::size_t close = text.find_first_of("]\r\n", bracket.end);
    if (close == std::string_view::npos || text[close] != ']') {
        fail(bracket, "syntax", "this '[' has no ']' on its line");
    }
    const auto end = static_cast<std::uint32_t>(close);
    m_scanner.resumeAt(end + 1);
    take();
    m_previous.end = end + 1;
    return {bracket.file, bracket.end, end};
}

void TokenReader::skipRestOfLine(std::uint32_t itemStart, int depth) {
    const auto isResumable = [&] {
        const bool opensBlock = m_token.is('{');
        return m_braceDepth <= depth &&
               (m_token.is('}') || (m_token.startsLine && !opensBlock && m_token.span.begin != itemStart));
    };
    while (m_token.kind != Token::Kind::End && !isResumable()) {
        take();
    }
}

void TokenReader::readBlock(std::string_view owner, const std::function<bool()>& readItem) {
    const Span brace = m_token.span;
    expect('{', fmt::format("after {}", owner));
    const int depth = m_braceDepth;
    while (!accept('}')) {
        const std::uint32_t itemStart = m_token.span.begin;
        try {
            if (m_token.kind != Token::Kind::End && readItem()) {
                continue;
            }
        } catch (const AbandonedCommand&) {
            skipRestOfLine(itemStart, depth);
            continue;
        }
        const bool isExplained = m_reportedOpenBlock || m_scanner.lostTheEnd() ||
                                 (m_token.kind == Token::Kind::End && hasErrors(m_diagnostics));
        if (!isExplained) {
            report(errorAt(brace, "unclosed-block",
                           fmt::format("this {} block needs a '}}' before {}", owner, describe(m_token))));
        }
        ++m_faultCount;
        m_reportedOpenBlock = true;
        m_braceDepth = depth - 1;
        return;
    }
}

void TokenReader::skipBlock(std::string_view owner) {
    readBlock(owner, [this] {
        take();
        return true;
    });
}

void TokenReader::report(Diagnostic error) {
    ++m_faultCount;
    const auto isEarlierOnLine = [&](const Diagnostic& known) {
        return known.severity == Severity::Error && known.location.line == error.location.line;
    };
    if (std::ranges::none_of(m_diagnostics, isEarlierOnLine)) {
        m_diagnostics.push_back(std::move(error));
    }
}

void TokenReader::warn(Span span, std::string code, std::string message) {
    if (m_diagnostics.size() < mostWarnings) {
        m_diagnostics.push_back(warningAt(span, std::move(code), std::move(message)));
    }
}

void TokenReader::fail(Span span, std::string code, std::string message) {
    report(errorAt(span, std::move(code), std::move(message)));
    throw AbandonedCommand{};
}

void TokenReader::stop(Span span, std::string message) {
    m_faultCount = mostFaults;
    advance();
    fail(span, "limit", std::move(message));
}

void TokenReader::failExpecting(std::string_view what) {
    const bool isOnLaterLine = m_token.startsLine || m_token.kind == Token::Kind::End;
    if (isOnLaterLine && m_previous.file) {
        fail(m_previous, "syntax", fmt::format("expected {}", what));
    }
    fail(m_token.span, "syntax", fmt::format("expected {}, but found {}", what, describe(m_token)));
}

void TokenReader::failUnknown(std::string_view kind, std::span<const std::string_view> known) {
    if (m_token.is(';')) {
        fail(m_token.span, "syntax", "ShaderLab takes no ';' outside a program");
    }
    if (m_token.kind != Token::Kind::Word) {
        fail(m_token.span, "syntax", fmt::format("expected a {}, but found {}", kind, describe(m_token)));
    }
    fail(m_token.span, "unknown-word",
         fmt::format("unknown {} {}{}", kind, describe(m_token), didYouMean(m_token.text(), known)));
}

} // namespace penumbra::shaderlab
