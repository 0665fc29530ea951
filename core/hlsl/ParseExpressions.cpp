#include "hlsl/Lexer.h"
#include "hlsl/Parser.h"

#include <fmt/format.h>

#include <algorithm>

namespace penumbra::hlsl {

using enum TokenKind;

Expr* Parser::node(ExprKind kind, const Token* token, const Token* first, std::initializer_list<Expr*> operands) {
    Expr* expr = m_arena.make<Expr>();
    expr->kind = kind;
    expr->op = token->kind;
    expr->at = token;
    expr->range = {first, m_at > first ? previous() : first};
    expr->operands = m_arena.list(operands);
    return expr;
}

Expr* Parser::parseExpression() {
    const Token* first = m_at;
    Expr* left = parseAssignment();
    for (Depth depth(*this); at(Comma) && depth.lengthen();) {
        const Token* comma = m_at++;
        left = node(ExprKind::Comma, comma, first, {left, parseAssignment()});
    }
    return left;
}

Expr* Parser::parseInitializer() {
    const Token* first = m_at;
    Depth depth(*this);
    if (!at(LeftBrace) || !depth.nest()) {
        return parseAssignment();
    }
    ++m_at;
    const std::size_t start = m_expressions.size();
    for (bool hasMore = true; hasMore && !at(RightBrace); hasMore = accept(Comma)) {
        Expr* item = parseInitializer();
        m_expressions.push_back(item);
    }
    expect(RightBrace);
    Expr* list = node(ExprKind::List, first, first);
    list->operands = takeFrom(m_expressions, start);
    return list;
}

Expr* Parser::parseAssignment() {
    const Token* first = m_at;
    Expr* left = parseBinary(1);
    const Token* op = m_at;
    Depth depth(*this);
    if ((op->kind != Question && !isAssignment(op->kind)) || !depth.lengthen(2)) {
        return left;
    }
    ++m_at;
    if (op->kind != Question) {
        return node(ExprKind::Assign, op, first, {left, parseAssignment()});
    }
    Expr* whenTrue = parseExpression();
    expect(Colon);
    return node(ExprKind::Conditional, op, first, {left, whenTrue, parseAssignment()});
}

Expr* Parser::parseBinary(int lowestPrecedence) {
    const Token* first = m_at;
    Expr* left = parseUnary();
    for (Depth depth(*this); punctuator(m_at->kind).precedence >= lowestPrecedence && depth.lengthen();) {
        const Token* op = m_at++;
        left = node(ExprKind::Binary, op, first, {left, parseBinary(punctuator(op->kind).precedence + 1)});
    }
    return left;
}

bool Parser::atCast() const {
    if (!at(LeftParen) || peek().kind != Identifier) {
        return false;
    }
    const Word* word = peek().word;
    const TokenKind next = peek(2).kind;
    if (word->keyword != Keyword::None) {
        return next == Identifier;
    }
    if (word->builtInType) {
        return next != LeftParen;
    }
    if (next != RightParen && next != LeftBracket) {
        return false;
    }
    const TokenKind after = peek(3).kind;
    if (next == RightParen && (after == Number || (after == Identifier && !peek(3).startsLine))) {
        // Nothing else could be meant, and the resolver explains an unknown type better.
        return after == Number || peek(3).word->keyword == Keyword::None;
    }
    const bool canStartOperand = next == LeftBracket || after == Identifier || after == LeftParen || after == Plus ||
                                 after == Minus || (after >= Not && after <= Decrement);
    return canStartOperand && (std::ranges::find(m_localTypes, word) != m_localTypes.end() || m_isTypeName(word));
}

Expr* Parser::parseUnary() {
    const Token* first = m_at;
    Depth depth(*this);
    if (!depth.nest()) {
        return node(ExprKind::Error, first, first);
    }
    if (at(Plus) || at(Minus) || at(Not) || at(Tilde) || at(Increment) || at(Decrement)) {
        ++m_at;
        return node(ExprKind::Unary, first, first, {parseUnary()});
    }
    if (!atCast()) {
        return parsePostfix();
    }
    ++m_at;
    parseModifiers();
    TypeSyntax* syntax = parseType();
    syntax->lengths = parseLengths();
    expect(RightParen);
    Expr* cast = node(ExprKind::Convert, syntax->name, first, {parseUnary()});
    cast->syntax = syntax;
    return cast;
}

Expr* Parser::parsePostfix() {
    const Token* first = m_at;
    Expr* expr = parsePrimary();
    for (Depth depth(*this); (at(Dot) || at(LeftBracket) || at(Increment) || at(Decrement)) && depth.lengthen();) {
        const Token* op = m_at++;
        if (op->kind == LeftBracket) {
            Expr* index = parseExpression();
            expect(RightBracket);
            expr = node(ExprKind::Index, op, first, {expr, index});
        } else if (op->kind != Dot) {
            expr = node(ExprKind::Unary, op, first, {expr});
            expr->isPostfix = true;
        } else if (const Token* name = m_at; accept(Identifier)) {
            expr = at(LeftParen) ? parseCall(name, first, expr) : node(ExprKind::Member, name, first, {expr});
        } else {
            failExpecting("a member's name after '.'");
            expr = node(ExprKind::Error, op, first, {expr});
        }
    }
    return expr;
}

Expr* Parser::parseLiteral() {
    const Token* token = m_at;
    const bool isBool = token->kind == Identifier;
    const std::optional<NumberValue> number =
        isBool ? NumberValue{at(Keyword::True) ? 1.0 : 0.0, Scalar::Bool, true} : readNumber(token->text());
    if (!number) {
        fail(fmt::format("'{}' is neither a number nor a name", token->text()));
        return node(ExprKind::Error, token, token);
    }
    ++m_at;
    Expr* literal = node(ExprKind::Literal, token, token);
    literal->value = number->value;
    literal->type = scalarType(number->scalar);
    literal->isUntyped = !number->hasSuffix;
    return literal;
}

Expr* Parser::parsePrimary() {
    const Token* first = m_at;
    if (at(Number) || at(Keyword::True) || at(Keyword::False)) {
        return parseLiteral();
    }
    if (accept(LeftParen)) {
        Expr* inner = parseExpression();
        expect(RightParen);
        return inner;
    }
    if (accept(String)) {
        // Only attributes take strings; the resolver refuses one anywhere else.
        return node(ExprKind::Name, first, first);
    }
    if (!at(Identifier) || !(m_at->word->canBeName() || at(Keyword::Unsigned))) {
        failExpecting("an expression");
        return node(ExprKind::Error, first, first);
    }
    if (first->word->builtInType || at(Keyword::Unsigned)) {
        TypeSyntax* syntax = parseType();
        if (!at(LeftParen)) {
            fail(fmt::format("expected a value, but found the type '{}'", first->text()), first);
        }
        Expr* construction = parseCall(syntax->name, first, nullptr);
        construction->kind = ExprKind::Construct;
        construction->syntax = syntax;
        return construction;
    }
    const Token* qualifier = nullptr;
    for (; peek().kind == Scope && peek(2).kind == Identifier; m_at += 2) {
        qualifier = m_at;
    }
    const Token* name = m_at++;
    if (!at(LeftParen)) {
        return node(ExprKind::Name, name, first);
    }
    Expr* call = parseCall(name, first, nullptr);
    call->syntax = qualifier ? m_arena.make(TypeSyntax{qualifier}) : nullptr;
    return call;
}

Expr* Parser::parseCall(const Token* name, const Token* first, Expr* object) {
    const std::size_t start = m_expressions.size();
    if (object) {
        m_expressions.push_back(object);
    }
    if (expect(LeftParen) && !accept(RightParen)) {
        do {
            Expr* argument = parseAssignment();
            m_expressions.push_back(argument);
        } while (accept(Comma));
        if (!accept(RightParen)) {
            failExpecting("',' or ')'");
        }
    }
    Expr* call = node(ExprKind::Call, name, first);
    call->isMethod = object != nullptr;
    call->operands = takeFrom(m_expressions, start);
    return call;
}

} // namespace penumbra::hlsl
