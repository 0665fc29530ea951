#include "base/Text.h"
#include "language/hints/Review.h"

#include <fmt/format.h>

#include <algorithm>

namespace penumbra::language {
namespace {

using hlsl::Expr;
using shaderlab::LightMode;

/// Null if the function has no such variable, or if that is no struct.
const hlsl::Struct* structNamed(const PassCode& code, const MacroUse& use, std::string_view name) {
    for (const hlsl::Variable* variable : code.variablesOf(*use.function)) {
        if (variable->name && variable->name->text() == name) {
            return variable->type->definition;
        }
    }
    return nullptr;
}

bool hasField(const hlsl::Struct* type, std::string_view name) {
    return type && std::ranges::any_of(type->fields, [&](const auto* field) { return field->name->text() == name; });
}

void reviewMacroNames(Review& review, const PassCode& code) {
    for (const MacroUse& use :
         review.macroUses(code, {"TRANSFER_SHADOW", "TRANSFER_VERTEX_TO_FRAGMENT", "UNITY_TRANSFER_SHADOW"})) {
        const std::string_view macro = use.name.text();
        if (const hlsl::Struct* output = structNamed(code, use, use.argument); output && !hasField(output, "pos")) {
            review.warn(use.name, "shadow-macro-names",
                        fmt::format("{} reads '{}.pos' once a directional light casts shadows in this pass; name the "
                                    "clip position 'pos'",
                                    macro, use.argument));
        }
        if (!macro.starts_with("UNITY") && !hasField(structNamed(code, use, "v"), "vertex")) {
            review.warn(use.name, "shadow-macro-names",
                        fmt::format("{} reads 'v.vertex' for spot, point and mobile shadows; name the input 'v' and "
                                    "its position 'vertex'",
                                    macro));
        }
    }
}

void reviewCoordinateIndices(Review& review) {
    const CodeText& text = review.texts().front();
    for (const std::string_view macro : {"SHADOW_COORDS", "UNITY_SHADOW_COORDS", "LIGHTING_COORDS"}) {
        for (const Span name : text.occurrences(macro)) {
            for (const Span word : text.wordsIn(text.withArguments(name))) {
                if (word != name && isName(word.text()) && !text.directiveAt(word.begin)) {
                    review.warn(word, "shadow-coords-index",
                                fmt::format("{} takes the number of a free TEXCOORD, not '{}'", macro, word.text()));
                }
            }
        }
    }
}

void reviewReceiving(Review& review, const PassCode& code) {
    const std::vector<MacroUse> uses = review.macroUses(
        code, {"SHADOW_ATTENUATION", "LIGHT_ATTENUATION", "UNITY_LIGHT_ATTENUATION", "UNITY_SHADOW_ATTENUATION"});
    if (uses.empty() || code.isSurface()) {
        return;
    }
    const Span place = uses.front().name;
    const LightMode mode = code.pass().lightMode;
    if (mode == LightMode::ForwardAdd) {
        if (!code.hasVariantWith("POINT") && !code.hasVariantWith("SPOT")) {
            review.warn(
                place, "missing-light-variants",
                "without '#pragma multi_compile_fwdadd' every light counts as directional, and this is always 1");
        }
    } else if (mode != LightMode::ForwardBase) {
        review.warn(place, "missing-light-variants",
                    "this is always 1, since only a pass with Tags { \"LightMode\" = \"ForwardBase\" } gets shadows");
    } else if (!code.hasVariantWith("SHADOWS_SCREEN")) {
        if (!review.mentionsAny({"noshadow", "skip_variants", "multi_compile_fwdbasealpha"})) {
            review.warn(place, "missing-light-variants",
                        "without '#pragma multi_compile_fwdbase' this is always 1, so no shadow arrives");
        }
    } else if (review.isTransparent()) {
        review.warn(place, "transparent-receiver",
                    fmt::format("no shadow arrives in queue {}: only queues up to {} receive them, blended or not",
                                review.subject().queue, shaderlab::lastOpaqueQueue));
    } else if (!review.subject().caster) {
        review.warn(place, "no-shadow-caster",
                    "with no ShadowCaster pass the object casts no shadow, and shows the shadows of whatever lies "
                    "behind it; add Fallback \"Diffuse\"");
    }
}

/// A read of the time or of a property that the clip position depends on.
const Expr* motionOf(const Review& review, const PassCode& code, bool timeAlone) {
    return findAmong(code.sourcesOfPosition(), [&](const Expr& expr) {
        return isTime(expr) || (!timeAlone && review.shader().property(uniformNamedBy(expr)));
    });
}

std::string casterName(const Review& review) {
    const shaderlab::Shader& owner = review.caster()->shader();
    return &owner == &review.shader() ? "the ShadowCaster pass" : fmt::format("the caster from '{}'", owner.name);
}

std::string_view cureFor(const Review& review, const PassCode& visible) {
    if (visible.isSurface()) {
        return "add 'addshadow' to '#pragma surface'";
    }
    return &review.caster()->shader() == &review.shader() ? "do the same there"
                                                          : "write a ShadowCaster pass that does the same";
}

void reviewCasterMotion(Review& review, const PassCode& caster) {
    const std::vector<PassCode>& visible = review.visiblePasses();
    // With a pass that stays still, those that move are an outline or fur around it.
    const auto moves = [&](bool timeAlone) {
        return [&, timeAlone](const PassCode& code) { return motionOf(review, code, timeAlone) != nullptr; };
    };
    for (const bool timeAlone : {true, false}) {
        if (std::ranges::all_of(visible, moves(timeAlone)) && !moves(timeAlone)(caster)) {
            const Expr& motion = *motionOf(review, visible.front(), timeAlone);
            review.warn(placeOf(motion), "caster-motion",
                        fmt::format("'{}' moves the vertices here but not in {}, so the shadow keeps the old shape; {}",
                                    uniformNamedBy(motion), casterName(review), cureFor(review, visible.front())));
            return;
        }
    }
    if (const Expr* motion = motionOf(review, caster, true); motion && std::ranges::none_of(visible, moves(true))) {
        review.warn(placeOf(*motion), "caster-motion",
                    "the vertices move over time in the ShadowCaster pass alone, so the shadow moves while the object "
                    "stays still");
    }
}

void reviewBorrowedCutout(Review& review, const PassCode& caster) {
    const Exprs tested = caster.sourcesOf(caster.discardTests());
    const Span place = review.shader().fallbackSpan;
    for (const shaderlab::Property& property : caster.shader().properties) {
        const auto isIt = [&](const Expr& expr) { return uniformNamedBy(expr) == property.name; };
        const auto ignoresIt = [&](const PassCode& code) {
            return !code.discardTests().empty() && !findAmong(code.sourcesOf(code.discardTests()), isIt);
        };
        if (!findAmong(tested, isIt)) {
            continue;
        }
        if (!review.shader().property(property.name)) {
            review.warn(place, "cutout-fallback",
                        fmt::format("{} cuts the shadow by '{}', which this shader lacks; add it to Properties",
                                    casterName(review), property.name));
        } else if (property.type == shaderlab::PropertyType::Color &&
                   std::ranges::all_of(review.visiblePasses(), ignoresIt)) {
            review.note(place, "cutout-color-alpha",
                        fmt::format("{} multiplies by the alpha of '{}' and this shader's clip does not, so that alpha "
                                    "changes the shadow alone",
                                    casterName(review), property.name));
        }
    }
}

void reviewCasterHoles(Review& review, const PassCode& caster) {
    const std::vector<PassCode>& visible = review.visiblePasses();
    const auto discards = [](const PassCode& code) { return !code.discardTests().empty(); };
    if (discards(caster) && &caster.shader() != &review.shader()) {
        reviewBorrowedCutout(review, caster);
    } else if (!discards(caster) && std::ranges::all_of(visible, discards)) {
        review.note(placeOf(*visible.front().discardTests().front()), "caster-holes",
                    fmt::format("pixels are discarded here but not in {}, so the shadow has no holes; {}",
                                casterName(review), cureFor(review, visible.front())));
    }
}

} // namespace

void reviewShadows(Review& review) {
    if (review.subject().platform.pipeline == RenderPipeline::BuiltIn) {
        reviewCoordinateIndices(review);
        for (const PassCode& code : review.visiblePasses()) {
            reviewMacroNames(review, code);
            reviewReceiving(review, code);
        }
    }
    if (const auto& passes = review.subject().passes;
        passes.size() == 1 && passes.front().pass->lightMode == LightMode::ShadowCaster) {
        review.note(passes.front().pass->span, "caster-only",
                    "the only pass is a ShadowCaster, so the object casts a shadow and is not drawn itself");
    }
    if (review.caster() && review.seesEveryPass() && !review.visiblePasses().empty() &&
        !review.subject().subShader->tags.isTrue("ForceNoShadowCasting")) {
        reviewCasterMotion(review, *review.caster());
        reviewCasterHoles(review, *review.caster());
    }
}

} // namespace penumbra::language
