#include "base/Text.h"
#include "hlsl/Constants.h"
#include "language/hints/Review.h"

#include <fmt/format.h>

#include <algorithm>

namespace penumbra::language {
namespace {

using hlsl::Expr;
using hlsl::ExprKind;

bool namesCommand(const Review& review, std::string_view command) {
    const CodeText& text = review.texts().front();
    return std::ranges::any_of(text.wordsIn(review.subject().subShader->span),
                               [&](Span word) { return equalsIgnoringCase(word.text(), command); });
}

/// An alpha that is neither a constant nor passed on from another colour.
bool isWorkedOut(const PassCode& code, const Expr& alpha) {
    return !hlsl::constantValue(alpha, hlsl::Folding::Unwritten) &&
           withoutConversions(alpha).kind != ExprKind::Swizzle &&
           !code.alwaysComesFrom(alpha, [](const Expr& origin) { return origin.kind == ExprKind::Literal; });
}

void reviewUnblended(Review& review, const PassCode& code, const shaderlab::RenderState& state) {
    const bool showsOnSurface = state.depthWrite && state.depthTest == shaderlab::Comparison::LessEqual;
    const bool usesAlphaOtherwise = state.alphaToMask || !code.discardTests().empty() || namesCommand(review, "Blend");
    if (usesAlphaOtherwise || !(review.isTransparent() || showsOnSurface) ||
        review.shader().name.starts_with("Hidden/") || namesCommand(review, "GrabPass")) {
        return;
    }
    // A value that goes into all four channels is meant as a grey.
    const auto isOnlyAlpha = [&](const Expr& alpha) {
        return review.isTransparent() ||
               code.find([&](const Expr& expr) { return expr.kind == ExprKind::Assign && &expr.operand(1) == &alpha; });
    };
    if (const Expr* alpha =
            findAmong(code.alphas(), [&](const Expr& each) { return isWorkedOut(code, each) && isOnlyAlpha(each); })) {
        review.warn(placeOf(*alpha), "alpha-without-blend",
                    "this alpha hides nothing, since the pass has no Blend; add 'Blend SrcAlpha OneMinusSrcAlpha'");
    }
}

void reviewShadowAsAlpha(Review& review, const PassCode& code) {
    const auto isShadow = [](const Expr& e) { return isCallOf(e, {"unitySampleShadow", "PenumbraFadedShadow"}); };
    // Anything but a product may turn it round.
    const auto mayInvert = [](const Expr& e) {
        return e.kind == ExprKind::Call || e.kind == ExprKind::Intrinsic || e.kind == ExprKind::Conditional ||
               e.kind == ExprKind::Unary || (e.kind == ExprKind::Binary && e.op != hlsl::TokenKind::Star);
    };
    for (const Expr* alpha : code.alphas()) {
        if (findAmong(code.sourcesOf({alpha}, mayInvert), isShadow) && !code.reads({"_LightColor0"})) {
            review.warn(placeOf(*alpha), "attenuation-as-alpha",
                        "attenuation is 1 in the light, so this covers all but the shadow; for the shadow alone, use "
                        "1 - attenuation");
        }
    }
}

void reviewOverwrittenAlpha(Review& review, const PassCode& code) {
    const auto isColorProperty = [&](const Expr& expr) {
        const shaderlab::Property* property = review.shader().property(uniformNamedBy(expr));
        return property && property->type == shaderlab::PropertyType::Color;
    };
    const Exprs alphas = code.alphas();
    for (const Expr* color : code.colors()) {
        const hlsl::Variable* holder = holderOf(*color);
        const std::vector<PassCode::Store>& stores = code.storesTo(holder);
        if (stores.size() != 2 || alphas.size() != 1 || stores[1].value != alphas.front()) {
            continue;
        }
        const auto isPart = [](const Expr& e) { return e.kind == ExprKind::Swizzle || e.kind == ExprKind::Intrinsic; };
        const Expr* tint = findAmong(code.sourcesOf({stores[0].value}, isPart), isColorProperty);
        const auto keepsIt = [&](const Expr& e) { return e.kind == ExprKind::Current || isColorProperty(e); };
        if (tint && !findAmong(code.sourcesOf(alphas), keepsIt)) {
            review.note(placeOf(*stores[1].place), "alpha-overwritten",
                        fmt::format("this replaces the alpha of '{}', which then has no effect; multiply with '*='",
                                    uniformNamedBy(*tint)));
        }
    }
}

void reviewBlended(Review& review, const PassCode& code, const shaderlab::RenderState& state) {
    const shaderlab::SubShader& subShader = *review.subject().subShader;
    if (review.isTransparent() && state.depthWrite && !namesCommand(review, "ZWrite")) {
        review.note(code.pass().span, "blend-writes-depth",
                    "this blended pass writes depth, so even its clear parts hide what is drawn behind it later; add "
                    "'ZWrite Off'");
    }
    const bool wantsShadows = code.hasVariantWith("SHADOWS_SCREEN");
    if (equalsIgnoringCase(subShader.tags.value("RenderType"), "Transparent") && !wantsShadows &&
        subShader.tags.value("Queue").empty() && review.subject().queue == shaderlab::geometryQueue) {
        review.warn(subShader.span, "blend-in-opaque-queue",
                    "RenderType does not set the queue, so this blends before the sky and other objects are drawn; "
                    "add the tag \"Queue\" = \"Transparent\"");
    }
    reviewShadowAsAlpha(review, code);
    reviewOverwrittenAlpha(review, code);
}

} // namespace

void reviewBlending(Review& review) {
    for (const PassCode& code : review.visiblePasses()) {
        if (code.isSurface() || code.pass().lightMode == shaderlab::LightMode::ForwardAdd) {
            continue;
        }
        const shaderlab::RenderState state = review.stateOf(code);
        if (blendsByAlpha(state)) {
            reviewBlended(review, code, state);
        } else if (state.colorBlend == shaderlab::BlendEquation{}) {
            reviewUnblended(review, code, state);
        }
    }
}

} // namespace penumbra::language
