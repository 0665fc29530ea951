#include "hlsl/Macros.h"

#include "base/Limits.h"
#include "hlsl/Lexer.h"

#include <fmt/format.h>

#include <algorithm>

namespace penumbra::hlsl {

void Macro::takeFingerprint() {
    std::uint64_t hash = (takesArguments ? 1 : 0) + (isVariadic ? 2 : 0) + parameters.size() * 4;
    const auto mix = [&](const Word* word) {
        hash = (hash ^ reinterpret_cast<std::uintptr_t>(word)) * 0x9E3779B97F4A7C15;
        hash ^= hash >> 29;
    };
    std::ranges::for_each(parameters, mix);
    std::ranges::for_each(body, mix, &Token::word);
    fingerprint = hash << 1 | 1;
}

void MacroTable::clear() {
    for (const Word* name : m_changed) {
        name->macro = nullptr;
    }
    m_changed.clear();
    m_log = nullptr;
    m_firstPeriod = ++m_period;
}

void MacroTable::set(const Word* name, const Macro* macro) {
    if (!name->macro) {
        m_changed.push_back(name);
    }
    name->macro = macro;
    if (m_log) {
        // From here on, what the name meant before the include no longer matters.
        name->lastTested = m_period;
        m_log->changed.emplace_back(name, macro);
    }
}

std::vector<const Macro*> MacroTable::defined() const {
    std::vector<const Macro*> macros;
    macros.reserve(m_changed.size());
    for (const Word* name : m_changed) {
        if (name->macro) {
            macros.push_back(name->macro);
        }
    }
    return macros;
}

void MacroTable::logTo(MacroLog* log) {
    m_log = log;
    ++m_period;
}

bool MacroTable::replay(const MacroLog& log) {
    for (const auto& [name, fingerprint] : log.tested) {
        name->lastTested = m_period;
        if ((name->macro ? name->macro->fingerprint : 0) != fingerprint) {
            return false;
        }
    }
    for (const auto& [name, macro] : log.changed) {
        set(name, macro);
    }
    return true;
}

void MacroTable::noteTest(const Word* name) {
    name->lastTested = m_period;
    if (m_log) {
        m_log->tested.emplace_back(name, name->macro ? name->macro->fingerprint : 0);
    }
}

/// Tokens still to be scanned: the results of open expansions, innermost first, then the text.
class Expander::Input {
public:
    explicit Input(std::span<const Token> text) : m_text(text) {}
    Input(const Input&) = delete;
    Input& operator=(const Input&) = delete;
    ~Input() {
        for (const Expansion& open : m_open) {
            open.macro->isExpanding = false;
        }
    }

    /// Null at the end.
    const Token* peek() {
        for (; !m_open.empty(); m_open.pop_back()) {
            if (const Expansion& top = m_open.back(); top.next < top.tokens.size()) {
                return &top.tokens[top.next];
            }
            m_open.back().macro->isExpanding = false;
        }
        return m_next < m_text.size() ? &m_text[m_next] : nullptr;
    }

    /// Only after peek() gave a token.
    Token take() { return m_open.empty() ? m_text[m_next++] : m_open.back().tokens[m_open.back().next++]; }

    bool accept(TokenKind kind) {
        const Token* next = peek();
        if (!next || next->kind != kind) {
            return false;
        }
        take();
        return true;
    }

    void push(const Macro& macro, std::vector<Token> tokens) {
        macro.isExpanding = true;
        m_open.push_back({&macro, std::move(tokens)});
    }

private:
    struct Expansion {
        const Macro* macro = nullptr;
        std::vector<Token> tokens;
        std::size_t next = 0;
    };

    std::span<const Token> m_text;
    std::size_t m_next = 0;
    std::vector<Expansion> m_open;
};

const Macro* Expander::readDefinition(std::span<const Token> line, std::span<const Token> spelled, Arena& arena) {
    Macro macro{.name = line[2], .file = line[2].origin->file, .isBuiltIn = m_macros.isLogging()};
    std::size_t at = 3;
    const auto accept = [&](TokenKind kind) {
        const bool matches = at < line.size() && line[at].kind == kind;
        at += matches ? 1 : 0;
        return matches;
    };
    macro.takesArguments = at < line.size() && !line[at].afterSpace && accept(TokenKind::LeftParen);
    if (macro.takesArguments && !accept(TokenKind::RightParen)) {
        std::vector<const Word*> parameters;
        bool isWellFormed = true;
        do {
            macro.isVariadic = accept(TokenKind::Ellipsis);
            isWellFormed = macro.isVariadic || accept(TokenKind::Identifier);
            parameters.push_back(macro.isVariadic ? m_words.intern("__VA_ARGS__") : line[at - 1].word);
        } while (isWellFormed && !macro.isVariadic && accept(TokenKind::Comma));
        if (!isWellFormed || !accept(TokenKind::RightParen)) {
            m_reporter.error(&line[std::min(at, line.size() - 1)], "syntax",
                             fmt::format("expected names and a ')' in the parameters of '{}'", line[2].text()));
            return nullptr;
        }
        macro.parameters = arena.copy<const Word*>(parameters);
    }
    macro.body = spelled.subspan(at);
    macro.takeFingerprint();
    return arena.make(macro);
}

void Expander::expand(std::span<const Token> input, std::vector<Token>& output, Arena& arena, bool isCondition) {
    m_arena = &arena;
    m_isCondition = isCondition;
    expandInto(input, output);
}

bool Expander::spend(std::size_t tokens, const Token& at) {
    const bool wasWithin = m_spent <= limits::expandedTokens;
    m_spent += tokens;
    if (wasWithin && m_spent > limits::expandedTokens) {
        m_reporter.error(
            &at, "too-large",
            fmt::format("macros and includes expand to more than the limit of {} tokens", limits::expandedTokens));
        m_reporter.muteAfterErrors();
    }
    return m_spent <= limits::expandedTokens;
}

void Expander::expandInto(std::span<const Token> tokens, std::vector<Token>& output) {
    Input input(tokens);
    while (input.peek()) {
        Token token = input.take();
        if (token.kind != TokenKind::Identifier || token.isSpent) {
            output.push_back(token);
            continue;
        }
        if (m_isCondition && token.text() == "defined") {
            output.push_back(readDefined(token, input));
            continue;
        }
        const Macro* macro = m_macros.find(token.word);
        if (!macro && (token.word == m_lineName || token.word == m_fileName)) {
            output.push_back(placeOf(token));
            continue;
        }
        token.isSpent = macro && macro->isExpanding;
        if (!macro || token.isSpent || (macro->takesArguments && !input.accept(TokenKind::LeftParen))) {
            output.push_back(token);
            continue;
        }
        Arguments arguments;
        Token last = token;
        if (macro->takesArguments && !readArguments(*macro, token, input, arguments, last)) {
            continue;
        }
        std::vector<Token> replacement = substitute(*macro, token, last, arguments);
        if (!spend(1, token)) {
            return;
        }
        input.push(*macro, std::move(replacement));
    }
}

Token Expander::readDefined(const Token& keyword, Input& input) {
    const bool hasParentheses = input.accept(TokenKind::LeftParen);
    const bool hasName = input.peek() && input.peek()->kind == TokenKind::Identifier;
    const bool isDefined = hasName && m_macros.find(input.take().word);
    if (!hasName || (hasParentheses && !input.accept(TokenKind::RightParen))) {
        m_reporter.error(&keyword, "bad-condition", "'defined' takes one name, as in defined(NAME)");
        m_reporter.muteAfterErrors();
    }
    Token result = keyword;
    result.kind = TokenKind::Number;
    result.word = m_words.intern(isDefined ? "1" : "0", TokenKind::Number);
    return result;
}

Token Expander::placeOf(Token name) {
    const Span span = spanOf(&name);
    const bool isLine = name.word == m_lineName;
    name.kind = isLine ? TokenKind::Number : TokenKind::String;
    name.word = m_words.intern(isLine ? std::to_string(span.file->lineAt(span.begin)) : '"' + span.file->path() + '"',
                               name.kind);
    return name;
}

bool Expander::readArguments(const Macro& macro, const Token& name, Input& input, Arguments& arguments, Token& close) {
    const std::size_t wanted = macro.parameters.size();
    arguments.emplace_back();
    for (int depth = 0;;) {
        if (!input.peek()) {
            m_reporter.error(&name, "syntax", fmt::format("the arguments of '{}' have no closing ')'", name.text()));
            return false;
        }
        close = input.take();
        depth += close.kind == TokenKind::LeftParen ? 1 : close.kind == TokenKind::RightParen ? -1 : 0;
        if (depth < 0) {
            break;
        }
        if (close.kind == TokenKind::Comma && depth == 0 && !(macro.isVariadic && arguments.size() == wanted)) {
            arguments.emplace_back();
        } else {
            arguments.back().push_back(close);
        }
    }
    if (wanted == 0 && arguments.size() == 1 && arguments.front().empty()) {
        arguments.clear();
    } else if (macro.isVariadic && arguments.size() + 1 == wanted) {
        arguments.emplace_back();
    }
    if (arguments.size() != wanted) {
        m_reporter.error(&name, "macro-arguments",
                         fmt::format("the macro '{}' takes {} argument{}, not {}", name.text(), wanted,
                                     wanted == 1 ? "" : "s", arguments.size()));
    }
    return arguments.size() == wanted;
}

std::vector<Token> Expander::substitute(const Macro& macro, const Token& name, const Token& last,
                                        const Arguments& arguments) {
    std::vector<Token> result;
    if (m_depth >= limits::nestingDepth) {
        m_reporter.error(&name, "too-deep",
                         fmt::format("macros are nested deeper than the limit of {}", limits::nestingDepth));
        m_reporter.muteAfterErrors();
        spend(limits::expandedTokens, name);
        return result;
    }
    // A logged include outlives the user's text, so its tokens must not point into that.
    const bool hasPlace = macro.file && (macro.isBuiltIn || !m_macros.isLogging());
    const std::uint32_t siteEnd = last.origin == name.origin ? std::max(last.end(), name.end()) : name.end();
    const Origin* origin =
        m_arena->make(Origin{Origin::Kind::Macro, macro.file, name.origin, name.begin, siteEnd, name.word});
    const auto placed = [&](Token token) {
        token.origin = hasPlace ? origin : name.origin;
        token.begin = hasPlace ? token.begin : name.begin;
        token.length = hasPlace ? token.length : name.length;
        return token;
    };
    const auto argumentAt = [&](std::size_t index) -> const std::vector<Token>* {
        const auto found = index < macro.body.size() ? std::ranges::find(macro.parameters, macro.body[index].word)
                                                     : macro.parameters.end();
        return found == macro.parameters.end() ? nullptr : &arguments[found - macro.parameters.begin()];
    };
    const auto isPasteAt = [&](std::size_t index) {
        return index < macro.body.size() && macro.body[index].kind == TokenKind::Paste;
    };

    result.reserve(macro.body.size() + 8);
    std::size_t operandStart = 0;
    for (std::size_t index = 0; index < macro.body.size(); ++index) {
        const Token& token = macro.body[index];
        if (token.kind == TokenKind::Paste) {
            continue;
        }
        const bool isPasted = index > 0 && isPasteAt(index - 1);
        const std::size_t start = result.size();
        const std::vector<Token>* argument = argumentAt(index);
        if (token.kind == TokenKind::Hash && argumentAt(index + 1)) {
            result.push_back(stringize(*argumentAt(++index), placed(token)));
        } else if (!argument) {
            result.push_back(placed(token));
        } else if (isPasted || isPasteAt(index + 1)) {
            result.insert(result.end(), argument->begin(), argument->end());
        } else if (spend(argument->size(), name)) {
            ++m_depth;
            expandInto(*argument, result);
            --m_depth;
        }
        if (!spend(result.size() - start, name)) {
            return {};
        }
        if (!isPasted) {
            operandStart = start;
        } else if (operandStart < start && start < result.size()) {
            paste(result, start, placed(token));
        } else if (macro.isVariadic && argument == &arguments.back() && operandStart < start &&
                   result.back().kind == TokenKind::Comma) {
            result.pop_back();
        }
    }
    if (!result.empty()) {
        result.front().startsLine = name.startsLine;
        result.front().afterSpace = name.afterSpace;
    }
    return result;
}

void Expander::paste(std::vector<Token>& tokens, std::size_t rightAt, const Token& place) {
    const std::string text = std::string(tokens[rightAt - 1].text()).append(tokens[rightAt].text());
    if (!spend(text.size(), place)) {
        return;
    }
    // Where the two make no single token, as in `v.##name`, FXC leaves them side by side.
    if (const std::vector<Token> joined = tokenize(text, 0, m_words); joined.size() == 1) {
        Token& left = tokens[rightAt - 1];
        left = {joined[0].word, place.origin, place.begin, place.length, joined[0].kind, false, left.afterSpace};
        tokens.erase(tokens.begin() + static_cast<std::ptrdiff_t>(rightAt));
    }
}

Token Expander::stringize(std::span<const Token> tokens, Token place) {
    std::string text = "\"";
    for (const Token& token : tokens) {
        text.append(token.afterSpace && text.size() > 1 ? " " : "").append(token.text());
    }
    spend(text.size(), place);
    place.kind = TokenKind::String;
    place.word = m_words.intern(text + '"', TokenKind::String);
    return place;
}

} // namespace penumbra::hlsl
