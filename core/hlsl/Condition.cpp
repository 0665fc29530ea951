#include "base/Limits.h"
#include "hlsl/Constants.h"
#include "hlsl/Lexer.h"
#include "hlsl/Macros.h"

#include <fmt/format.h>

namespace penumbra::hlsl {
namespace {

/// Reads and evaluates at once, in the language's own 32-bit arithmetic.
class Condition {
public:
    Condition(std::span<const Token> tokens, const Token& directive, Reporter& reporter)
        : m_tokens(tokens), m_directive(directive), m_reporter(reporter) {}

    /// Like FXC, it ignores what follows a complete expression.
    bool evaluate() { return conditional() != 0 && !m_failed; }

private:
    TokenKind peek() const { return m_next < m_tokens.size() && !m_failed ? m_tokens[m_next].kind : TokenKind::End; }

    bool accept(TokenKind kind) {
        const bool matches = peek() == kind;
        m_next += matches ? 1 : 0;
        return matches;
    }

    double fail(std::string_view wanted) {
        if (!std::exchange(m_failed, true)) {
            const bool hasToken = m_next < m_tokens.size();
            m_reporter.error(hasToken ? &m_tokens[m_next] : &m_directive, "bad-condition",
                             fmt::format("expected {} in the condition of #{}", wanted, m_directive.text()));
        }
        return 0;
    }

    double nested(double (Condition::*read)()) {
        const double value = ++m_depth > limits::nestingDepth ? fail("less nesting") : (this->*read)();
        --m_depth;
        return value;
    }

    double conditional() {
        const double condition = binary(1);
        if (!accept(TokenKind::Question)) {
            return condition;
        }
        const double whenTrue = nested(&Condition::conditional);
        const double whenFalse = accept(TokenKind::Colon) ? nested(&Condition::conditional) : fail("':'");
        return condition != 0 ? whenTrue : whenFalse;
    }

    double binary(int lowest) {
        double left = unary();
        for (TokenKind op = peek(); punctuator(op).precedence >= lowest; op = peek()) {
            ++m_next;
            left = foldBinary(op, Scalar::Int, left, binary(punctuator(op).precedence + 1)).value_or(0);
        }
        return left;
    }

    double unary() {
        const TokenKind kind = peek();
        if (accept(TokenKind::Not) || accept(TokenKind::Minus) || accept(TokenKind::Plus) || accept(TokenKind::Tilde)) {
            return foldUnary(kind, Scalar::Int, nested(&Condition::unary)).value_or(0);
        }
        if (accept(TokenKind::LeftParen)) {
            const double value = nested(&Condition::conditional);
            return accept(TokenKind::RightParen) ? value : fail("')'");
        }
        if (accept(TokenKind::Identifier)) {
            return m_tokens[m_next - 1].word->keyword == Keyword::True ? 1 : 0;
        }
        const std::optional<NumberValue> number =
            kind == TokenKind::Number ? readNumber(m_tokens[m_next].text()) : std::nullopt;
        if (!number) {
            return fail("a number or a name");
        }
        ++m_next;
        return number->value;
    }

    std::span<const Token> m_tokens;
    const Token& m_directive;
    Reporter& m_reporter;
    std::size_t m_next = 0;
    int m_depth = 0;
    bool m_failed = false;
};

} // namespace

bool evaluateCondition(std::span<const Token> tokens, const Token& directive, Reporter& reporter) {
    return Condition(tokens, directive, reporter).evaluate();
}

} // namespace penumbra::hlsl
