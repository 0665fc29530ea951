#include "language/hints/Review.h"

#include <fmt/format.h>

#include <algorithm>

namespace penumbra::language {
namespace {

using hlsl::Expr;
using shaderlab::LightMode;

bool isLightOffset(const Expr& expr) {
    return isCallOf(expr, {"UnityWorldSpaceLightDir", "WorldSpaceLightDir", "ObjSpaceLightDir"});
}

bool isWorldNormal(const Expr& expr) {
    if (!isCallOf(expr, {"UnityObjectToWorldNormal", "TransformObjectToWorldNormal"})) {
        return false;
    }
    const hlsl::Variable* given = holderOf(expr.operand());
    return !given || !hasSemantic(*given, {"TANGENT"});
}

/// An operand of a dot product in the user's code, unless it is multiplied by itself to get a length.
const Expr* findDotted(const PassCode& code, const ExprTest& test) {
    for (const Expr* expr : code.exprs()) {
        if (isCallOf(*expr, {"dot"}) && isUsersCode(*expr) && test(expr->operand(0)) != test(expr->operand(1))) {
            return &expr->operand(test(expr->operand(0)) ? 0 : 1);
        }
    }
    return nullptr;
}

void reviewAdditivePass(Review& review, const PassCode& code) {
    // One that discards everything is there only to make the lights count as pixel lights.
    const auto isConstant = [](const Expr* color) {
        return withoutConversions(*color).kind == hlsl::ExprKind::Literal;
    };
    if (std::ranges::all_of(code.colors(), isConstant)) {
        return;
    }
    if (review.stateOf(code).colorBlend == shaderlab::BlendEquation{}) {
        review.warn(code.pass().span, "additive-blend",
                    "this ForwardAdd pass has no Blend, so each light replaces the ones before; add 'Blend One One'");
    }
    const Exprs sources = code.sourcesOf(code.colors());
    const auto isAmbient = [](const Expr& expr) {
        return isUniform(expr, {"glstate_lightmodel_ambient", "unity_AmbientSky"});
    };
    if (const Expr* ambient = findAmong(sources, isAmbient)) {
        review.warn(placeOf(*ambient), "additive-ambient",
                    "the ForwardAdd pass adds the ambient light again for each light; keep it to the base pass");
    }
    if (const Expr* offset = findDotted(code, [&](const Expr& e) { return code.alwaysComesFrom(e, isLightOffset); })) {
        review.warn(placeOf(*offset), "unnormalised-light",
                    "for a point or spot light this is as long as the distance to the light; normalize() it");
    }

    const auto isMainTexture = [](const Expr& expr) { return isUniform(expr, {"_MainTex"}); };
    const auto showsTexture = [&](const PassCode& base) {
        return base.pass().lightMode == LightMode::ForwardBase &&
               findAmong(base.sourcesOf(base.colors()), isMainTexture);
    };
    const bool multiplies = review.stateOf(code).colorBlend.source == shaderlab::BlendFactor::DstColor;
    if (!multiplies && !code.find(isMainTexture) && std::ranges::any_of(review.visiblePasses(), showsTexture)) {
        review.note(code.pass().span, "additive-texture",
                    "the base pass shows '_MainTex' and this ForwardAdd pass does not, so further lights wash it out");
    }
}

void reviewNormals(Review& review, const PassCode& code) {
    const auto isFromVertexStage = [&](const Expr& e) { return isWorldNormal(e) && !code.isInFragmentStage(e); };
    const Expr* interpolated = findDotted(
        code, [&](const Expr& e) { return code.isInFragmentStage(e) && code.alwaysComesFrom(e, isFromVertexStage); });
    if (interpolated) {
        review.note(placeOf(*interpolated), "unnormalised-normal",
                    "a normal gets shorter between vertices, which darkens curved faces; normalize() it here");
    }

    const bool tellsSides =
        std::ranges::any_of(code.fragmentInputs(),
                            [](const auto* input) { return hasSemantic(*input, {"VFACE", "SV_ISFRONTFACE"}); }) ||
        code.find([](const Expr& e) { return isCallOf(e, {"abs", "faceforward", "sign"}) && isUsersCode(e); });
    // The faces that a geometry stage makes need not be those that the mesh's normals belong to.
    if (tellsSides || code.hasGeometryStage() || code.pass().lightMode != LightMode::ForwardBase ||
        review.stateOf(code).cull != shaderlab::CullMode::Off || !code.reads({"_WorldSpaceLightPos0"})) {
        return;
    }
    if (const Expr* normal = findAmong(code.sourcesOf(code.colors()), isWorldNormal)) {
        review.note(placeOf(*normal), "back-face-normal",
                    "with 'Cull Off', back faces are lit as if they were the front; turn the normal round by VFACE");
    }
}

} // namespace

void reviewLighting(Review& review) {
    for (const PassCode& code : review.visiblePasses()) {
        if (code.isSurface()) {
            continue;
        }
        if (code.pass().lightMode == LightMode::ForwardAdd) {
            reviewAdditivePass(review, code);
        }
        reviewNormals(review, code);
    }
}

} // namespace penumbra::language
