#include "hlsl/Constants.h"
#include "hlsl/Conversions.h"
#include "hlsl/Resolver.h"

#include <fmt/format.h>

#include <algorithm>

namespace penumbra::hlsl {
namespace {

using enum TokenKind;

Expr* typed(Expr* expr, const Type* type) {
    expr->type = type;
    return expr;
}

bool isBitwise(TokenKind op) {
    return op == ShiftLeft || op == ShiftRight || op == Tilde || (op >= BitAnd && op <= BitOr);
}

std::string cureFor(const Type* from, const Type* to) {
    if (from->kind == TypeKind::Vector && to->kind == TypeKind::Vector) {
        const int missing = to->components - from->components;
        return fmt::format("; add the missing component{}, as in {}(value, {})", missing == 1 ? "" : "s", nameOf(to),
                           missing == 1 ? "1" : "0, 1");
    }
    if (from->is(ObjectKind::Sampler) && to->isNumeric()) {
        return "; read a colour from it, as in tex2D(texture, uv)";
    }
    return from->isSingle() && to->definition ? fmt::format("; cast it, as in ({})0", nameOf(to)) : "";
}

} // namespace

Expr* Resolver::resolve(Expr* expr) {
    // A function is looked up even when its arguments are faulty: that it is unknown is often why they are.
    if (expr->kind == ExprKind::Call) {
        return typeCall(expr);
    }
    if (!resolveOperands(expr)) {
        return typed(expr, errorType());
    }
    switch (expr->kind) {
    case ExprKind::Literal: return expr;
    case ExprKind::Name: return resolveName(expr);
    case ExprKind::Unary: return resolveUnary(expr);
    case ExprKind::Binary: return typeBinary(expr);
    case ExprKind::Assign: return typeAssignment(expr);
    case ExprKind::Conditional: return typeConditional(expr);
    case ExprKind::Comma: return typed(expr, expr->operand(1).type);
    case ExprKind::Construct: return typeConstruction(expr, resolveType(*expr->syntax));
    case ExprKind::Convert: return typeCast(expr);
    case ExprKind::Member: return typeMember(expr);
    case ExprKind::Index: return typeIndex(expr);
    default: return typed(expr, errorType());
    }
}

bool Resolver::resolveOperands(Expr* expr) {
    bool areSound = true;
    for (Expr*& operand : expr->operands) {
        operand = resolve(operand);
        areSound = areSound && !operand->type->isError();
    }
    if (!areSound) {
        expr->kind = ExprKind::Error;
    }
    return areSound;
}

Expr* Resolver::failed(Expr* expr, TokenRange range, std::string_view code, std::string message) {
    m_reporter.error(range, code, std::move(message));
    expr->kind = ExprKind::Error;
    return typed(expr, errorType());
}

Expr* Resolver::derive(ExprKind kind, const Type* type, const Expr& source, std::initializer_list<Expr*> operands) {
    return m_arena.make(
        Expr{.kind = kind, .type = type, .at = source.at, .range = source.range, .operands = m_arena.list(operands)});
}

Expr* Resolver::literal(double value, Scalar scalar, const Expr& source) {
    Expr* expr = derive(ExprKind::Literal, scalarType(scalar), source);
    expr->value = value;
    return expr;
}

Expr* Resolver::reference(Variable& variable, const Expr& source) {
    Expr* expr = derive(ExprKind::Name, variable.type, source);
    expr->variable = &variable;
    variable.isUsed = true;
    return expr;
}

Expr* Resolver::converted(Expr* expr, const Type* to) {
    if (expr->type == to || sameType(expr->type, to)) {
        return expr;
    }
    // A number takes its new type in place, so that `x * 2` reads `x * 2.0` and not `x * float(2)`.
    const bool isNegation = expr->kind == ExprKind::Unary && expr->op == Minus && expr->type->scalar != Scalar::Uint &&
                            expr->operand().value >= 0;
    Expr* number = isNegation ? expr->operands[0] : expr;
    if (number->kind == ExprKind::Literal && to->isNumeric() && (!isNegation || isFloating(to->scalar))) {
        number->value = convertValue(number->value, to->scalar);
        number->type = expr->type = scalarType(to->scalar);
    }
    return expr->type == to ? expr : derive(ExprKind::Convert, to, *expr, {expr});
}

Expr* Resolver::convert(Expr* expr, const Type* to, std::string_view purpose, std::string_view subject) {
    const Type* from = expr->type;
    if (from == to || from->isError()) {
        return expr;
    }
    if (to->isError() || !convertsImplicitly(from, to)) {
        if (!to->isError()) {
            m_reporter.error(expr->range, "cannot-convert",
                             fmt::format("cannot convert {} to {}{}{}{}", nameOf(from), nameOf(to),
                                         purpose.empty() ? "" : " ", fmt::format(fmt::runtime(purpose), subject),
                                         cureFor(from, to)));
        }
        return derive(ExprKind::Error, errorType(), *expr, {expr});
    }
    if (from->isNumeric() && from->components > to->components && !m_context.isBuiltIn) {
        m_reporter.warning(
            expr->range, "truncation",
            fmt::format("this {} is cut down to {}", nameOf(from), withArticle(withScalar(to, from->scalar))));
    }
    return converted(expr, to);
}

Expr* Resolver::resolveName(Expr* expr) {
    const Word* word = expr->at->word;
    if (word->kind == String) {
        return failed(expr, expr->at, "bad-operand", "a shader has no use for a string here");
    }
    Variable* variable = nullptr;
    if (const Scopes::Local* local = m_scopes.local(word)) {
        variable = local->variable;
        variable->outlivesLoop = variable->outlivesLoop || local->loopHasEnded;
    } else if (Variable* self = m_context.function ? m_context.function->self : nullptr) {
        const auto fields = self->type->definition->fields;
        if (std::ranges::any_of(fields, [&](const Variable* field) { return field->name->word == word; })) {
            return typeMember(derive(ExprKind::Member, nullptr, *expr, {reference(*self, *expr)}));
        }
        variable = word->text == "this" ? self : nullptr;
    }
    variable = variable ? variable : findGlobal(word);
    if (!variable || variable->storage == Storage::TypeName) {
        reportUnknown(*expr->at, NameKind::Variable);
        expr->kind = ExprKind::Error;
        return typed(expr, errorType());
    }
    variable->isUsed = true;
    expr->variable = variable;
    return typed(expr, variable->type);
}

Expr* Resolver::resolveUnary(Expr* expr) {
    Expr*& operand = expr->operands[0];
    const Type* type = operand->type;
    if (!type->isNumeric() || (expr->op == Tilde && isFloating(type->scalar))) {
        return failed(expr, expr->at, "bad-operand",
                      fmt::format("'{}' cannot take {}", expr->at->text(), withArticle(type)));
    }
    if (expr->op == Increment || expr->op == Decrement) {
        if (!isScattered(*operand) && type->scalar != Scalar::Bool && (!type->isGrid() || isFloating(type->scalar))) {
            return typed(expr, markWritten(operand) ? type : errorType());
        }
        // GLSL cannot step these, so they become `a += 1`, less 1 again for the old value.
        const bool adds = expr->op == Increment;
        Expr* step = derive(ExprKind::Assign, nullptr, *expr, {operand, literal(1, Scalar::Int, *expr)});
        step->op = adds ? PlusAssign : MinusAssign;
        step = typeAssignment(step);
        if (!expr->isPostfix || step->type->isError()) {
            return step;
        }
        Expr* before = derive(ExprKind::Binary, nullptr, *expr, {step, literal(1, Scalar::Int, *expr)});
        before->op = adds ? Minus : Plus;
        return typeBinary(before);
    }
    expr->isUntyped = operand->isUntyped && expr->op != Not;
    Scalar scalar = expr->op == Not ? Scalar::Bool : std::max(type->scalar, Scalar::Int);
    if (expr->op == Minus && operand->isUntyped && scalar == Scalar::Uint) {
        scalar = Scalar::Int;
    }
    operand = converted(operand, withScalar(type, scalar));
    return typed(expr, operand->type);
}

Scalar Resolver::commonScalar(const Expr& a, const Expr& b) {
    if (a.isUntyped != b.isUntyped) {
        if (const Scalar other = (a.isUntyped ? b : a).type->scalar; isFloating(other)) {
            return other;
        }
    }
    return std::max(a.type->scalar, b.type->scalar);
}

Expr* Resolver::typeBinary(Expr* expr) {
    Expr*& left = expr->operands[0];
    Expr*& right = expr->operands[1];
    const TokenKind op = expr->op;
    const bool areNumeric = left->type->isNumeric() && right->type->isNumeric();
    const Type* shape = areNumeric ? commonShape(left->type, right->type) : nullptr;
    const bool needsIntegers = isBitwise(op) && (isFloating(left->type->scalar) || isFloating(right->type->scalar));
    if (!shape || needsIntegers) {
        const std::string_view cure = shape ? (op == BitXor ? "; for a power, use pow()" : "; it needs integers")
                                      : areNumeric && op == Star ? "; to transform by a matrix, use mul()"
                                                                 : "";
        return failed(expr, expr->at, "bad-operand",
                      fmt::format("'{}' cannot take {} and {}{}", punctuator(op).text, withArticle(left->type),
                                  withArticle(right->type), cure));
    }
    const bool isLogical = op == And || op == Or;
    Scalar scalar = op == ShiftLeft || op == ShiftRight ? left->type->scalar : commonScalar(*left, *right);
    scalar = isLogical ? Scalar::Bool : op == Equal || op == NotEqual ? scalar : std::max(scalar, Scalar::Int);
    if ((op == Slash || op == Percent) && !isFloating(scalar) && right->type->isSingle() &&
        constantValue(*right) == 0) {
        return failed(expr, right->range, "division-by-zero", "this divides an integer by zero");
    }
    expr->isUntyped = left->isUntyped && right->isUntyped && !isLogical && !isComparison(op);
    const Type* type = withScalar(shape, scalar);
    left = convert(left, type);
    right = convert(right, type);
    return typed(expr, isComparison(op) ? withScalar(type, Scalar::Bool) : type);
}

Expr* Resolver::typeAssignment(Expr* expr) {
    Expr*& place = expr->operands[0];
    Expr*& value = expr->operands[1];
    if (!markWritten(place)) {
        return typed(expr, errorType());
    }
    Expr* preparation = expr->op != Assign || isScattered(*place) ? saveIndices(place) : nullptr;
    if (expr->op != Assign) {
        Expr* current = derive(ExprKind::Current, place->type, *place);
        current->target = place;
        value = derive(ExprKind::Binary, nullptr, *expr, {current, value});
        value->op = punctuator(expr->op).applies;
        value = typeBinary(value);
    }
    value = convert(value, place->type, "in this assignment");
    return after(preparation, typed(expr, value->type));
}

Expr* Resolver::typeConditional(Expr* expr) {
    Expr*& condition = expr->operands[0];
    Expr*& whenTrue = expr->operands[1];
    Expr*& whenFalse = expr->operands[2];
    const Type* type = nullptr;
    if (!whenTrue->type->isNumeric() || !whenFalse->type->isNumeric()) {
        const bool agree = sameType(whenTrue->type, whenFalse->type) && whenTrue->type->kind != TypeKind::Void;
        type = agree && condition->type->isSingle() ? whenTrue->type : nullptr;
    } else if (const Type* shape = commonShape(whenTrue->type, whenFalse->type);
               shape && condition->type->isNumeric()) {
        shape = commonShape(shape, condition->type);
        type = shape ? withScalar(shape, commonScalar(*whenTrue, *whenFalse)) : nullptr;
    }
    if (!type) {
        return failed(expr, expr->at, "bad-operand",
                      fmt::format("'?' cannot choose between {} and {} by {}", withArticle(whenTrue->type),
                                  withArticle(whenFalse->type), withArticle(condition->type)));
    }
    expr->isUntyped = whenTrue->isUntyped && whenFalse->isUntyped;
    condition =
        convert(condition, condition->type->isSingle() ? scalarType(Scalar::Bool) : withScalar(type, Scalar::Bool));
    whenTrue = convert(whenTrue, type);
    whenFalse = convert(whenFalse, type);
    return typed(expr, type);
}

Expr* Resolver::typeCast(Expr* expr) {
    const Type* from = expr->operand().type;
    const Type* to = resolveType(*expr->syntax);
    if (!to->isError() && !convertsByCast(from, to)) {
        return failed(expr, expr->range, "cannot-convert",
                      fmt::format("cannot cast {} to {}{}", nameOf(from), nameOf(to), cureFor(from, to)));
    }
    return typed(expr, to);
}

Expr* Resolver::typeConstruction(Expr* expr, const Type* type) {
    expr->kind = ExprKind::Construct;
    if (type->isError()) {
        return typed(expr, type);
    }
    if (type->is(ObjectKind::Texture)) {
        return failed(expr, expr->at, "bad-constructor",
                      fmt::format("'{}' is a type in HLSL; to read a texture, use tex2D()", expr->at->text()));
    }
    if (!type->isNumeric()) {
        return failed(
            expr, expr->at, "bad-constructor",
            fmt::format("only numbers, vectors and matrices have constructors; fill {} with braces or member by member",
                        withArticle(type)));
    }
    std::int64_t given = 0;
    for (Expr*& operand : expr->operands) {
        if (operand->type->objects > 0 || operand->type->components == 0) {
            return failed(expr, operand->range, "cannot-convert",
                          fmt::format("cannot make {} from {}", withArticle(type), withArticle(operand->type)));
        }
        given += operand->type->components;
        expr->isFlat = expr->isFlat || !operand->type->isNumeric();
        operand = operand->type->isNumeric() ? converted(operand, withScalar(operand->type, type->scalar)) : operand;
    }
    if (given != type->components) {
        return failed(
            expr, expr->range, "component-count",
            fmt::format("{} needs {} component{}, but gets {}{}", expr->at->text(), type->components,
                        type->isSingle() ? "" : "s", given,
                        given == 1 ? fmt::format("; to fill them all, write ({})value", expr->at->text()) : ""));
    }
    return typed(expr, type);
}

} // namespace penumbra::hlsl
