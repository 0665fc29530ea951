#include "plan/Finishing.h"

#include "library/PassFiles.h"
#include "library/ProgramInputs.h"
#include "plan/StockMeshes.h"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <algorithm>
#include <utility>

namespace penumbra::plan {
namespace {

enum BloomPass : std::size_t { Threshold, Shrink, Spread };

/// Fills the view with the middle of a picture.
TargetId addPicture(Frame& frame, const library::TexturePtr& picture) {
    const TargetId target = frame.addTarget("Picture", {frame.view.size, frame.cameraFormat()});
    const float wider = picture->layers.front().size.aspect() / frame.view.size.aspect();
    const glm::vec2 tiling = glm::min(glm::vec2(1 / wider, wider), 1.0F);
    Step step = frame.blitStep(StepKind::ImageEffect, "Picture", target, "Copy");
    step.uniforms.setTexture("_MainTex", picture, {tiling, (1.0F - tiling) / 2.0F});
    frame.plan.steps.push_back(std::move(step));
    return target;
}

/// Without a matrix, a program takes its corners as they come.
bool transformsCorners(const glsl::Program& program) {
    return library::readsAttribute(program, glsl::VertexAttribute::Position) &&
           std::ranges::any_of(program.uniforms, [](const glsl::Uniform& uniform) {
               return uniform.inVertexStage && uniform.name.starts_with("unity_Matrix") &&
                      uniform.name.ends_with("VP") && uniform.name != "unity_MatrixInvVP";
           });
}

/// The Post Processing package hands its effects corners in clip space, where Graphics.Blit's run from 0 to 1.
bool isForPostProcessingPackage(Frame& frame, const Shading& shading) {
    return std::ranges::any_of(library::filesOf(frame.library, *shading.pass, shading.variant, frame.plan.platform),
                               [](const SourcePtr& file) { return file->path().ends_with("/StdLib.hlsl"); });
}

/// URP has handed over the picture under several names, and on three kinds of geometry.
void prepareUniversalBlit(Frame& frame, Step& step, const glsl::Program& program, TargetId source) {
    Item& item = frame.plan.items.back();
    for (const char* name : {"_BlitTexture", "_SourceTex", "_CameraColorTexture", "_CameraOpaqueTexture"}) {
        frame.setTexture(item.own, name, source);
    }
    item.own.set("_BlitScaleBias", glm::vec4(1, 1, 0, 0));
    item.own.set("_BlitTextureSize", glm::vec4(frame.view.size.width, frame.view.size.height, 0, 0));
    if (!transformsCorners(program)) {
        // By SV_VertexID, this quad's corners make a square twice the screen's size, where Unity draws half of it.
        item.mesh = clipSpaceQuad();
        step.lookThrough(frame.camera.viewMatrix(), frame.camera.projectionMatrix(frame.view.size.aspect()));
    }
}

struct Bloom {
    TargetId target;
    int levels = 0;
};

Bloom addBloom(Frame& frame, TargetId source) {
    constexpr std::size_t mostLevels = 6;
    const auto blit = [&](TargetId from, TargetId to, BloomPass pass) {
        Step step = frame.blitStep(StepKind::Finishing, "Bloom", to, "Bloom", pass);
        frame.setTexture(step.uniforms, "_MainTex", from);
        step.uniforms.set("_Threshold", frame.scene.post.bloomThreshold);
        frame.plan.steps.push_back(std::move(step));
    };
    std::vector<TargetId> levels;
    PixelSize size = frame.view.size;
    do {
        size = {std::max(size.width / 2, 1), std::max(size.height / 2, 1)};
        const TargetId smaller = frame.addTarget("Bloom", {size, ColorFormat::Rgba16F});
        blit(levels.empty() ? source : levels.back(), smaller, levels.empty() ? Threshold : Shrink);
        levels.push_back(smaller);
    } while (levels.size() < mostLevels && std::min(size.width, size.height) > 8);
    for (std::size_t level = levels.size() - 1; level > 0; --level) {
        blit(levels[level], levels[level - 1], Spread);
    }
    return {levels.front(), static_cast<int>(levels.size())};
}

} // namespace

TargetId addImageEffect(Frame& frame, Pipeline& pipeline, CameraTextures& cameraTextures, const ImageEffect& effect,
                        TargetId source) {
    if (const auto picture =
            effect.picture.empty() ? nullptr : frame.materials.texture({effect.picture}, TextureShape::Flat)) {
        source = addPicture(frame, picture);
    }
    MaterialUse& material = frame.materials.use(effect.material);
    const std::vector<PassOf>& passes = material.choice->passes;
    const auto addResult = [&] {
        const TargetId target = frame.addTarget("Image effect", {frame.view.size, frame.cameraFormat()});
        // A pass that blends or discards then shows over the picture.
        frame.plan.steps.push_back(
            {.kind = StepKind::ImageEffect, .label = "Copy the source", .target = target, .copyFrom = source});
        return target;
    };
    const auto run = [&](std::size_t index, TargetId target) {
        if (index >= passes.size() || !passes[index].pass->program) {
            return;
        }
        Step step = frame.blitStep(StepKind::ImageEffect, fmt::format("Image effect, pass {}", index), target, material,
                                   passes[index], pipeline.effectKeywords(*passes[index].pass));
        for (Draw& draw : step.draws) {
            cameraTextures.provideFor(*draw.shading);
            // Among the item's own values, it wins over the material's _MainTex.
            frame.setTexture(frame.plan.items.back().own, "_MainTex", source);
            const glsl::Program& program = draw.shading->program();
            if (frame.isUniversal()) {
                prepareUniversalBlit(frame, step, program, source);
            } else if (!transformsCorners(program) && isForPostProcessingPackage(frame, *draw.shading)) {
                frame.plan.items.back().mesh = clipSpaceQuad();
            }
            pipeline.lightEffect(draw);
        }
        step.uniforms.include(frame.screenTextures);
        frame.plan.steps.push_back(std::move(step));
    };

    if (effect.passes.empty()) {
        const TargetId result = addResult();
        for (std::size_t index = 0; index < passes.size(); ++index) {
            run(index, result);
        }
        return result;
    }
    for (const int index : effect.passes) {
        // A stand-in for a broken shader has other passes, and the shader's own error says enough.
        if ((index < 0 || std::cmp_greater_equal(index, passes.size())) && material.report->ok()) {
            mergeInto(
                frame.report.diagnostics,
                {errorAt(material.choice->subShader->span, "missing-pass",
                         fmt::format("the scene's image effect asks for pass {}, but this shader's last pass is {}",
                                     index, std::ssize(passes) - 1))});
        }
        const TargetId result = addResult();
        run(static_cast<std::size_t>(index), result);
        source = result;
    }
    return source;
}

TargetId addDisplaySteps(Frame& frame, TargetId source) {
    const PostProcessing& post = frame.scene.post;
    shaderlab::Keywords keywords;
    if (frame.view.mode == ViewMode::Alpha) {
        keywords.insert("SHOW_ALPHA");
    } else {
        if (post.bloom > 0) {
            keywords.insert("BLOOM");
        }
        if (post.toneMapping != ToneMapping::None) {
            keywords.insert(post.toneMapping == ToneMapping::Aces ? "ACES" : "REINHARD");
        }
    }
    if (keywords.empty() && post.exposure == 0 && !frame.isLinear()) {
        return source;
    }
    const TargetId target = frame.addTarget("Display", {frame.view.size, ColorFormat::Rgba8});
    Step step = frame.blitStep(StepKind::Finishing, "Display", target, "Display", 0, keywords);
    if (keywords.contains("BLOOM")) {
        const Bloom bloom = addBloom(frame, source);
        frame.setTexture(step.uniforms, "_Bloom", bloom.target);
        step.uniforms.set("_BloomStrength", post.bloom / static_cast<float>(bloom.levels));
    }
    frame.setTexture(step.uniforms, "_MainTex", source);
    step.uniforms.set("_Exposure", std::exp2(post.exposure));
    frame.plan.steps.push_back(std::move(step));
    return target;
}

TargetId addMatte(Frame& frame, TargetId picture, TargetId overBlack, TargetId overWhite) {
    const TargetId target = frame.addTarget("Matte", {frame.view.size, ColorFormat::Rgba8});
    Step step = frame.blitStep(StepKind::Finishing, "Matte", target, "Matte");
    frame.setTexture(step.uniforms, "_MainTex", picture);
    frame.setTexture(step.uniforms, "_OverBlack", overBlack);
    frame.setTexture(step.uniforms, "_OverWhite", overWhite);
    frame.plan.steps.push_back(std::move(step));
    return target;
}

} // namespace penumbra::plan
