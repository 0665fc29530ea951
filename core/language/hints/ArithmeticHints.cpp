#include "hlsl/Constants.h"
#include "language/hints/Review.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace penumbra::language {
namespace {

using hlsl::Expr;
using hlsl::ExprKind;
using hlsl::TokenKind;

/// The property that the value is a copy of, if the material has that at 0.
std::string_view zeroProperty(const Review& review, const PassCode& code, const Expr& value) {
    const Exprs origins = code.originsOf(value);
    const std::string_view name = origins.size() == 1 ? uniformNamedBy(*origins.front()) : std::string_view();
    return !name.empty() && review.subject().number(std::string(name)) == 0.0F ? name : std::string_view();
}

bool readsAlike(const Expr& a, const Expr& b) {
    return placeOf(a).text() == placeOf(b).text();
}

bool swingsBelowZero(const Expr& expr) {
    return isCallOf(expr, {"sin", "cos"}) ||
           (isCallOf(expr, {"dot"}) && !readsAlike(expr.operand(0), expr.operand(1)) &&
            !hlsl::constantValue(expr.operand(0)) && !hlsl::constantValue(expr.operand(1)));
}

/// Whether the code compares any such value anywhere, which may be to keep a negative one from pow().
bool testsASign(const PassCode& code) {
    return code.find([&](const Expr& expr) {
        return expr.kind == ExprKind::Binary && isComparison(expr.op) && isUsersCode(expr) &&
               (code.alwaysComesFrom(expr.operand(0), swingsBelowZero) ||
                code.alwaysComesFrom(expr.operand(1), swingsBelowZero));
    }) != nullptr;
}

void reviewPower(Review& review, const PassCode& code, const Expr& call, bool signIsTested) {
    const Expr& base = call.operand(0);
    const std::optional<double> exponent = hlsl::constantValue(call.operand(1), hlsl::Folding::Unwritten);
    // The compiler multiplies small whole powers out.
    const bool mayBeMultiplied = exponent && *exponent == std::floor(*exponent) && std::abs(*exponent) <= 8;
    if (!mayBeMultiplied && !signIsTested && code.alwaysComesFrom(base, swingsBelowZero)) {
        review.warn(placeOf(base), "negative-power",
                    "pow() gives NaN wherever this is negative; put saturate() or abs() around it");
    }
    const std::string_view zero = zeroProperty(review, code, call.operand(1));
    const auto restsAtZero = [](const Expr& expr) {
        return isCallOf(expr, {"saturate"}) ||
               (isCallOf(expr, {"max"}) && std::ranges::any_of(expr.operands, [](const Expr* operand) {
                    return hlsl::constantValue(*operand) == 0.0;
                }));
    };
    if (!zero.empty() && code.alwaysComesFrom(base, restsAtZero)) {
        review.note(placeOf(call), "zero-power",
                    fmt::format("'{}' is 0, and pow(0, 0) is undefined: it is 1 here and NaN on some GPUs", zero));
    }
}

void reviewSmoothstep(Review& review, const PassCode& code, const Expr& call) {
    std::string_view width;
    // An edge without a term that is zero now.
    const auto reduced = [&](const Expr& edge) -> const Expr& {
        const Expr& sum = withoutConversions(edge);
        const bool isSum = sum.kind == ExprKind::Binary && (sum.op == TokenKind::Plus || sum.op == TokenKind::Minus);
        const std::string_view zero = isSum ? zeroProperty(review, code, sum.operand(1)) : std::string_view();
        width = zero.empty() ? width : zero;
        return zero.empty() ? sum : sum.operand(0);
    };
    if (readsAlike(reduced(call.operand(0)), reduced(call.operand(1))) && !width.empty()) {
        review.note(placeOf(call), "equal-edges",
                    fmt::format("'{}' is 0, so both edges are equal and smoothstep() divides by zero; GPUs differ on "
                                "what that gives",
                                width));
    }
}

void reviewWaveOnMesh(Review& review, const PassCode& code) {
    const std::string& mesh = review.subject().mesh;
    if (mesh != "quad" && mesh != "plane") {
        return;
    }
    const auto isAttribute = [](const Expr& expr) {
        const hlsl::Variable* holder = holderOf(expr);
        return holder && hasSemantic(*holder, {"POSITION", "TEXCOORD"});
    };
    const Exprs sources = code.sourcesOfPosition();
    const Expr* wave = findAmong(sources, [&](const Expr& expr) {
        return isCallOf(expr, {"sin", "cos"}) && findAmong(code.sourcesOf({&expr}), isAttribute);
    });
    if (!wave) {
        return;
    }
    if (mesh == "quad") {
        review.note(placeOf(*wave), "wave-on-flat-mesh",
                    "the Quad has four vertices, so this wave can only tilt it; use the grid mesh");
        return;
    }
    // Only if each vector that the wave reaches gets it in its x or z alone.
    bool slides = false;
    for (const Expr* expr : code.exprs()) {
        const Expr* place = expr->kind == ExprKind::Assign ? &expr->operand() : nullptr;
        if (place && place->kind == ExprKind::Swizzle && !code.isInFragmentStage(*expr) &&
            std::ranges::count(sources, &expr->operand(1)) > 0) {
            if (!place->type->isSingle() || place->components[0] == 1) {
                return;
            }
            slides = slides || std::ranges::count(code.sourcesOf({&expr->operand(1)}), wave) > 0;
        }
    }
    if (slides) {
        review.note(placeOf(*wave), "wave-on-flat-mesh",
                    "the Plane lies along X and Z, so this wave only slides it within itself; move y, or use the grid "
                    "mesh");
    }
}

} // namespace

void reviewArithmetic(Review& review) {
    for (const PassCode& code : review.visiblePasses()) {
        const bool signIsTested = testsASign(code);
        for (const Expr* expr : code.exprs()) {
            if (expr->kind != ExprKind::Intrinsic || !isUsersCode(*expr)) {
                continue;
            }
            if (isCallOf(*expr, {"pow"})) {
                reviewPower(review, code, *expr, signIsTested);
            } else if (isCallOf(*expr, {"smoothstep"})) {
                reviewSmoothstep(review, code, *expr);
            }
        }
        reviewWaveOnMesh(review, code);
    }
}

} // namespace penumbra::language
