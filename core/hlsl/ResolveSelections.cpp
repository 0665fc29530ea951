#include "base/Text.h"
#include "hlsl/Constants.h"
#include "hlsl/Resolver.h"

#include <fmt/format.h>

#include <algorithm>

namespace penumbra::hlsl {
namespace {

struct Picks {
    std::array<std::uint8_t, 4> components{};
    int count = 0;
    /// It names a component that the type lacks.
    bool overshoots = false;

    bool add(int row, int column, const Type& type) {
        if (count == 4) {
            return false;
        }
        overshoots = overshoots || row >= type.rows || column >= type.columns;
        components[count++] = static_cast<std::uint8_t>(row * type.columns + column);
        return true;
    }
};

std::optional<Picks> readVectorSwizzle(std::string_view text, const Type& type) {
    const std::string_view letters =
        std::string_view("xyzw").find(text.front()) == std::string_view::npos ? "rgba" : "xyzw";
    Picks picks;
    for (const char letter : text) {
        const std::size_t column = letters.find(letter);
        if (column == std::string_view::npos || !picks.add(0, static_cast<int>(column), type)) {
            return std::nullopt;
        }
    }
    return picks;
}

/// `_m00_m11` counts from 0, and `_11_22` from 1.
std::optional<Picks> readMatrixSwizzle(std::string_view text, const Type& type) {
    const std::string_view prefix = text.starts_with("_m") ? "_m" : "_";
    const std::string_view digits = prefix.size() == 2 ? "0123" : "1234";
    Picks picks;
    for (; !text.empty(); text.remove_prefix(prefix.size() + 2)) {
        if (!text.starts_with(prefix) || text.size() < prefix.size() + 2) {
            return std::nullopt;
        }
        const std::size_t row = digits.find(text[prefix.size()]);
        const std::size_t column = digits.find(text[prefix.size() + 1]);
        if (std::max(row, column) == std::string_view::npos ||
            !picks.add(static_cast<int>(row), static_cast<int>(column), type)) {
            return std::nullopt;
        }
    }
    return picks;
}

bool repeatsComponent(const Expr& swizzle) {
    unsigned seen = 0;
    for (int index = 0; index < swizzle.type->components; ++index) {
        const unsigned bit = 1U << swizzle.components[index];
        if ((std::exchange(seen, seen | bit) & bit) != 0) {
            return true;
        }
    }
    return false;
}

bool mayHaveEffects(Expr& root) {
    bool found = false;
    forEachExpr(root, [&](const Expr& expr) { found |= expr.kind == ExprKind::Call || placeWrittenBy(expr); });
    return found;
}

} // namespace

Expr* Resolver::typeMember(Expr* expr) {
    const Type* type = expr->operand().type;
    const std::string_view name = expr->at->text();
    if (type->isNumeric()) {
        return typeSwizzle(expr);
    }
    if (type->kind == TypeKind::Array && name == "Length") {
        return literal(type->length, Scalar::Uint, *expr);
    }
    const std::span<Variable*> fields = type->definition ? type->definition->fields : std::span<Variable*>{};
    for (Variable* field : fields) {
        expr->variable = field->name->word == expr->at->word ? field : expr->variable;
    }
    if (expr->variable) {
        expr->type = expr->variable->type;
        return expr;
    }
    std::vector<std::string_view> names;
    for (const Variable* field : fields) {
        names.push_back(field->name->text());
    }
    if (!m_unknownNames.insert(expr->at->word).second || m_reporter.isMuted()) {
        return derive(ExprKind::Error, errorType(), *expr, {expr->operands[0]});
    }
    return failed(expr, expr->at, "unknown-member",
                  fmt::format("'{}' has no member '{}'{}", nameOf(type), name,
                              type->is(ObjectKind::Sampler) ? "; read a colour from it first, as in tex2D(texture, uv)"
                                                            : didYouMean(name, names)));
}

Expr* Resolver::typeSwizzle(Expr* expr) {
    const Type& type = *expr->operand().type;
    const std::string_view text = expr->at->text();
    const bool isMatrix = type.kind == TypeKind::Matrix;
    const std::optional<Picks> picks = isMatrix ? readMatrixSwizzle(text, type) : readVectorSwizzle(text, type);
    if (!picks || picks->overshoots) {
        const std::string cure =
            isMatrix ? "a matrix has members such as _m00, and rows such as m[0]"
            : picks  ? fmt::format("it only has '{}'",
                                   std::string_view(text.front() >= 'w' ? "xyzw" : "rgba").substr(0, type.columns))
                     : "a swizzle is up to four letters, all from 'xyzw' or all from 'rgba'";
        return failed(expr, expr->at, "bad-swizzle", fmt::format("{} has no '{}'; {}", nameOf(&type), text, cure));
    }
    expr->kind = ExprKind::Swizzle;
    expr->components = picks->components;
    expr->type = scalarOrVector(type.scalar, picks->count);
    return expr;
}

Expr* Resolver::typeIndex(Expr* expr) {
    const Type* type = expr->operand().type;
    Expr*& index = expr->operands[1];
    if (type->is(ObjectKind::Texture)) {
        index = texelAddress(index, *type->object);
        expr->kind = ExprKind::Intrinsic;
        expr->intrinsic = &*std::ranges::find(methodsOf(ObjectKind::Texture), "Load", &Intrinsic::name);
        expr->type = type->element;
        return expr;
    }
    if (type->is(ObjectKind::Unsupported)) {
        return failed(expr, expr->range, "unsupported", fmt::format("{} is not supported", type->object->name));
    }
    const int length = type->kind == TypeKind::Array    ? type->length
                       : type->kind == TypeKind::Matrix ? type->rows
                                                        : type->columns;
    expr->type = type->kind == TypeKind::Vector   ? scalarType(type->scalar)
                 : type->kind == TypeKind::Matrix ? vectorType(type->scalar, type->columns)
                 : type->kind == TypeKind::Array || type->is(ObjectKind::Buffer) ? type->element
                                                                                 : nullptr;
    if (!expr->type) {
        return failed(expr, expr->at, "bad-operand", fmt::format("{} cannot be indexed", withArticle(type)));
    }
    index = convert(index, scalarType(Scalar::Int), "for an index");
    const std::optional<double> value = type->kind == TypeKind::Object ? std::nullopt : constantValue(*index);
    if (value && (*value < 0 || *value >= length)) {
        return failed(expr, index->range, "out-of-range",
                      fmt::format("index {} is outside {}, which goes from 0 to {}", *value, nameOf(type), length - 1));
    }
    if (const Expr& inner = expr->operand(); value && inner.kind == ExprKind::Swizzle) {
        expr->kind = ExprKind::Swizzle;
        expr->components = {inner.components[static_cast<std::size_t>(*value)]};
        expr->operands = m_arena.list({inner.operands[0]});
    } else if (!rootVariable(inner) && type->objects == 0 && mayHaveEffects(*index) &&
               mayHaveEffects(expr->operand())) {
        // FXC works out the index first.
        return after(saved(index), expr);
    }
    return expr;
}

bool Resolver::markWritten(const Expr* place) {
    const auto refuse = [&](std::string message) {
        m_reporter.error(place->range, "not-assignable", std::move(message));
        return false;
    };
    // FXC lets a cast stand for the components that it keeps.
    if (place->kind == ExprKind::Convert && place->syntax && place->type->objects == 0 &&
        place->operand().type->components >= place->type->components) {
        return markWritten(place->operands[0]);
    }
    if (isSelection(*place) && place->kind != ExprKind::Swizzle && isScattered(place->operand())) {
        return refuse("a part of a cast or of a matrix swizzle cannot be written to");
    }
    if (place->kind == ExprKind::Swizzle && repeatsComponent(*place)) {
        return refuse(fmt::format("'{}' names a component twice, so it cannot be written to", place->at->text()));
    }
    const Type* container = place->kind == ExprKind::Index ? place->operand().type : errorType();
    const Variable* variable = place->kind == ExprKind::Name ? place->variable : nullptr;
    if (container->is(ObjectKind::Buffer)) {
        if (!container->object->isWritable) {
            return refuse(fmt::format("a {} can only be read", container->object->name));
        }
    } else if (isSelection(*place)) {
        return markWritten(place->operands[0]);
    } else if (!variable) {
        return refuse("this is a result and not a variable, so it cannot be written to");
    } else if (variable->modifiers.has(Modifier::Const)) {
        return refuse(fmt::format("'{}' is const, so it cannot be written to", variable->name->text()));
    } else {
        place->variable->isWritten = true;
    }
    if (m_context.function && (!variable || variable->storage > Storage::Parameter)) {
        m_context.function->hasEffects = true;
    }
    return true;
}

/// Puts a temporary in the value's place, and returns the assignment that fills it.
Expr* Resolver::saved(Expr*& value) {
    Variable* temporary = m_module.makeVariable({.type = value->type, .isWritten = true});
    Expr* assignment = derive(ExprKind::Assign, value->type, *value, {reference(*temporary, *value), value});
    assignment->op = TokenKind::Assign;
    value = reference(*temporary, *value);
    return assignment;
}

Expr* Resolver::after(Expr* first, Expr* then) {
    return !first ? then : !then ? first : derive(ExprKind::Comma, then->type, *then, {first, then});
}

/// Makes a place safe to evaluate twice. Returns what must run before, or null.
Expr* Resolver::saveIndices(Expr* place) {
    if (!isSelection(*place) && place->kind != ExprKind::Convert) {
        return nullptr;
    }
    Expr* preparation = saveIndices(place->operands[0]);
    const bool isUnsafe = place->kind == ExprKind::Index && mayHaveEffects(place->operand(1));
    return isUnsafe ? after(preparation, saved(place->operands[1])) : preparation;
}

} // namespace penumbra::hlsl
