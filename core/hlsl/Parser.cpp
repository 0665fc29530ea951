#include "hlsl/Parser.h"

#include "base/Limits.h"

#include <fmt/format.h>

namespace penumbra::hlsl {
namespace {

constexpr int nestingWeight = 4;

} // namespace

bool Parser::Depth::nest() {
    return lengthen(nestingWeight);
}

bool Parser::Depth::lengthen(int weight) {
    m_parser.m_depth += weight;
    if (m_parser.m_depth > limits::nestingDepth * nestingWeight) {
        m_parser.fail(fmt::format("this is nested deeper than the limit of {}, or chains more than {} operations",
                                  limits::nestingDepth, limits::nestingDepth * nestingWeight));
    }
    return !m_parser.m_isLost;
}

void Parser::moveTo(const Token* token) {
    m_at = token;
    m_isLost = false;
    m_groups.clear();
}

const Token& Parser::peek(int ahead) const {
    const Token* token = m_at;
    for (; ahead > 0 && token->kind != TokenKind::End; --ahead) {
        ++token;
    }
    return *token;
}

bool Parser::expect(TokenKind kind) {
    const bool matches = accept(kind);
    if (!matches) {
        failExpecting(fmt::format("'{}'", punctuator(kind).text));
    }
    return matches;
}

void Parser::expectSemicolon() {
    if (accept(TokenKind::Semicolon) || m_isLost) {
        return;
    }
    if (!m_at->startsLine && !at(TokenKind::RightBrace)) {
        failExpecting("';'");
    } else if (!m_isDoubtful) {
        // What follows is most likely sound, so there is nothing to skip.
        m_reporter.errorAfter(*previous(), "missing-semicolon",
                              fmt::format("expected ';' after '{}'", spanOf(previous()).text()));
    }
}

const Token* Parser::expectName(std::string_view what) {
    if (!at(TokenKind::Identifier)) {
        failExpecting(what);
        return nullptr;
    }
    const Word& word = *m_at->word;
    const bool isKeyword = !word.canBeName();
    if (isKeyword || word.builtInType) {
        fail(fmt::format("'{}' is a {} of HLSL, so it cannot be {}", word.text, isKeyword ? "keyword" : "type", what));
        return nullptr;
    }
    return m_at++;
}

void Parser::fail(std::string message, const Token* token) {
    if (!m_isLost && !m_isDoubtful) {
        m_reporter.error(token ? token : m_at, "syntax", std::move(message));
    }
    m_isLost = m_isDoubtful = true;
    ++m_failures;
}

void Parser::failExpecting(std::string_view what) {
    fail(m_at->kind == TokenKind::End ? fmt::format("expected {} before the end of the program", what)
                                      : fmt::format("expected {}, but found '{}'", what, m_at->text()));
}

void Parser::skipBracketed(TokenKind open, TokenKind close) {
    const Token* opener = m_at;
    int depth = 0;
    do {
        if (m_at->kind == TokenKind::End) {
            fail(fmt::format("this '{}' has no closing '{}'", opener->text(), punctuator(close).text), opener);
            return;
        }
        depth += m_at->kind == open ? 1 : m_at->kind == close ? -1 : 0;
        ++m_at;
    } while (depth > 0);
}

/// Goes past the next semicolon or block, but not out of the block around.
void Parser::recover() {
    while (m_at->kind != TokenKind::End && m_at->kind != TokenKind::RightBrace) {
        if (m_at->kind == TokenKind::LeftBrace) {
            skipBracketed(TokenKind::LeftBrace, TokenKind::RightBrace);
            break;
        }
        if ((m_at++)->kind == TokenKind::Semicolon) {
            break;
        }
    }
    m_isLost = false;
}

void Parser::parseBraced(const std::function<void()>& parseItem) {
    const Token* opener = m_at;
    if (!expect(TokenKind::LeftBrace)) {
        return;
    }
    while (!accept(TokenKind::RightBrace)) {
        if (at(TokenKind::End)) {
            fail("this '{' has no closing '}'", opener);
            return;
        }
        if (!accept(TokenKind::Semicolon)) {
            parseItem();
        }
        if (m_isLost) {
            recover();
        }
    }
}

const Token* Parser::nextDeclaration() {
    for (;;) {
        if (m_isLost) {
            recover();
        }
        if (at(TokenKind::End)) {
            if (!m_groups.empty()) {
                fail("this '{' has no closing '}'", m_groups.back());
            }
            return nullptr;
        }
        if (at(TokenKind::Identifier) && peek().word->keyword == Keyword::ConstantBuffer && !peek().startsLine) {
            // Such as `shared cbuffer`.
            ++m_at;
        } else if (at(TokenKind::RightBrace)) {
            if (m_groups.empty()) {
                fail("this '}' closes nothing");
                m_isLost = false;
            } else {
                m_groups.pop_back();
            }
            ++m_at;
        } else if (accept(Keyword::ConstantBuffer) || accept(Keyword::Namespace)) {
            Variable group{.name = expectName("a name")};
            parseSemantics(group);
            if (expect(TokenKind::LeftBrace)) {
                m_groups.push_back(previous());
            }
        } else if (!accept(TokenKind::Semicolon)) {
            return m_at;
        }
    }
}

Declaration* Parser::parseTopLevel(Bodies bodies) {
    const int failuresBefore = m_failures;
    m_localTypes.clear();
    const Token* first = m_at;
    Declaration* declaration = parseDeclaration(Storage::Uniform, bodies);
    declaration->range = {first, m_at > first ? previous() : first};
    if (m_failures == failuresBefore && (declaration->function || declaration->syntax->definition)) {
        m_isDoubtful = false;
    }
    return declaration;
}

} // namespace penumbra::hlsl
