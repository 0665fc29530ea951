#include "inspect/Events.h"

#include "gl/Replay.h"
#include "inspect/Naming.h"
#include "shaderlab/Vocabulary.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>

namespace penumbra::inspect {

using namespace plan;

namespace {

/// Of one uniform; long arrays are cut short.
constexpr std::size_t mostNumbers = 64;

std::string whatStepDoes(const FramePlan& plan, const Step& step) {
    if (step.copyFrom) {
        return "copies " + plan.target(*step.copyFrom).name;
    }
    return fmt::format("{} {}", step.draws.size(), step.draws.size() == 1 ? "draw" : "draws");
}

std::string formatText(const TargetFormat& format) {
    constexpr std::array colors{"", ", R8", ", RGBA8", ", RGBA8 sRGB", ", RGBA16 float", ", RGBA32 float"};
    constexpr std::array depths{"", ", depth", ", depth and stencil"};
    return fmt::format("{} x {}{}{}{}{}", format.size.width, format.size.height, format.isCube ? " cube" : "",
                       colors.at(static_cast<std::size_t>(format.color)),
                       depths.at(static_cast<std::size_t>(format.depth)),
                       format.samples > 1 ? fmt::format(", {} samples", format.samples) : "");
}

FactGroup stepFacts(const FramePlan& plan, const Step& step) {
    const Target& target = plan.target(step.target);
    FactGroup group{"Target", {{"Name", target.name}, {"Format", formatText(target.format)}}};
    if (step.clearColor) {
        group.facts.emplace_back("Cleared to", numbersText(*step.clearColor));
    }
    if (const auto& region = step.region) {
        group.facts.emplace_back(
            "Region", fmt::format("{} x {} at {}, {}", region->size.width, region->size.height, region->x, region->y));
    }
    return group;
}

FactGroup passFacts(const Scene& scene, const Step& step, const Draw& draw) {
    const Shading& shading = *draw.shading;
    const Finish& finish = draw.item->finish;
    FactGroup group{
        "Draw",
        {{"Object", nameOf(scene, step, *draw.item)}, {"Pass", passName(shading)}, {"Shader", shading.shader->name}}};
    if (finish.shader && finish.shader != shading.shader.get()) {
        group.facts.emplace_back("Stands in for", finish.shader->name);
    }
    group.facts.emplace_back("Keywords",
                             shading.variant.empty() ? "none" : fmt::format("{}", fmt::join(shading.variant, " ")));
    if (const Light* light = scene.light(draw.light ? *draw.light : step.light)) {
        group.facts.emplace_back("Light", light->name);
    }
    if (finish.shader) {
        group.facts.emplace_back("Queue", std::to_string(finish.queue));
    }
    group.facts.emplace_back("Triangles",
                             std::to_string(draw.item->mesh->subMeshes.at(draw.item->subMesh).indexCount / 3));
    return group;
}

std::string stencilText(const shaderlab::Stencil& stencil, const shaderlab::StencilFace& face) {
    const auto word = [](shaderlab::StencilOp op) { return nameIn(shaderlab::stencilOpWords, static_cast<int>(op)); };
    return fmt::format("Ref {} ReadMask {} WriteMask {} Comp {} Pass {} Fail {} ZFail {}", stencil.reference,
                       stencil.readMask, stencil.writeMask, wordFor(face.comparison), word(face.pass), word(face.fail),
                       word(face.depthFail));
}

FactGroup stateFacts(const shaderlab::RenderState& state) {
    const shaderlab::ColorMask mask = state.colorMask;
    const std::string channels = fmt::format("{}{}{}{}", mask.red ? "R" : "", mask.green ? "G" : "",
                                             mask.blue ? "B" : "", mask.alpha ? "A" : "");
    FactGroup group{"State",
                    {{"Blend", blendText(state)},
                     {"Cull", std::string(wordFor(state.cull))},
                     {"ZTest", std::string(wordFor(state.depthTest))},
                     {"ZWrite", state.depthWrite ? "On" : "Off"},
                     {"ColorMask", channels.empty() ? "0" : channels}}};
    const auto addIf = [&](bool isSet, const char* name, std::string value) {
        if (isSet) {
            group.facts.emplace_back(name, std::move(value));
        }
    };
    const shaderlab::Stencil& stencil = state.stencil;
    addIf(state.offsetFactor != 0 || state.offsetUnits != 0, "Offset",
          numbersText(std::array{state.offsetFactor, state.offsetUnits}));
    addIf(!state.depthClip, "ZClip", "Off");
    addIf(state.alphaToMask, "AlphaToMask", "On");
    addIf(stencil != shaderlab::Stencil{}, "Stencil", stencilText(stencil, stencil.front));
    addIf(stencil.back != stencil.front, "Stencil, back faces", stencilText(stencil, stencil.back));
    return group;
}

FactGroup uniformFacts(const FramePlan& plan, const Step& step, const Draw& draw) {
    const UniformLayers layers = layersOf(plan, step, draw);
    std::vector<glsl::Uniform> uniforms = draw.shading->program().uniforms;
    std::ranges::sort(uniforms, {}, [](const glsl::Uniform& each) { return std::pair(!each.userDeclared, each.name); });
    FactGroup group{"Uniforms"};
    for (const glsl::Uniform& uniform : uniforms) {
        const std::optional<PlaceUniform> place = placeUniformNamed(uniform.name);
        const std::array<float, 16> rows = place ? valueOf(*place, step, *draw.item) : std::array<float, 16>{};
        std::optional<Numbers> numbers = place ? Numbers{rows} : draw.item->own.numbers(uniform.name);
        numbers = numbers ? numbers : numbersIn(layers, uniform.name);
        std::vector<float> packed(numberCount(uniform));
        numbers.value_or(Numbers{}).packFor(uniform, packed);
        std::string text;
        for (std::size_t first = 0; first < std::min(packed.size(), mostNumbers); first += uniform.columns) {
            text.append(first == 0 ? "" : "\n").append(numbersText(std::span(packed).subspan(first, uniform.columns)));
        }
        group.facts.emplace_back(uniform.name,
                                 text + (packed.size() > mostNumbers ? "\n..." : "") + (numbers ? "" : " (never set)"));
    }
    return group;
}

FactGroup textureFacts(const FramePlan& plan, const Step& step, const Draw& draw) {
    FactGroup group{"Textures"};
    for (const glsl::Sampler& sampler : draw.shading->program().samplers) {
        const TextureSource* source = draw.item->own.texture(sampler.textureName);
        source = source ? source : textureIn(layersOf(plan, step, draw), sampler.textureName);
        std::string text = "never set";
        if (const auto* drawn = std::get_if<TargetTexture>(source)) {
            text = plan.target(drawn->target).name;
        } else if (source) {
            const PixelSize size = std::get<library::TexturePtr>(*source)->layers.front().size;
            text = fmt::format("image, {} x {}", size.width, size.height);
        }
        group.facts.emplace_back(sampler.textureName, text);
    }
    return group;
}

Plane readPlane(gl::Replay& replay, const Step& step, TargetPlane which) {
    Plane plane{replay.read(step.target, which, step.cubeFace)};
    std::vector<float> depths;
    if (which == TargetPlane::Depth) {
        std::ranges::copy_if(plane.samples.values, std::back_inserter(depths), [](float depth) { return depth < 1; });
    }
    if (!depths.empty()) {
        // A shadow map's slope bias throws a few texels on each outline far back.
        const auto far = depths.begin() + std::ssize(depths) * 49 / 50;
        std::ranges::nth_element(depths, far);
        plane.extent.include(*far);
        plane.extent.include(std::ranges::min(depths));
    }
    return plane;
}

std::optional<Range<Pixel>> drawnPartOf(const gl::Samples& depths, const Step& step) {
    const Region region = step.region.value_or(Region{.size = depths.size});
    const int top = depths.size.height - region.y - region.size.height;
    std::optional<Range<Pixel>> part;
    for (int y = top; y < top + region.size.height; ++y) {
        for (int x = region.x; x < region.x + region.size.width; ++x) {
            if (depths.at({x, y}).x < 1) {
                part = part ? Range<Pixel>{{std::min(part->from.x, x), part->from.y}, {std::max(part->to.x, x), y}}
                            : Range<Pixel>{{x, y}, {x, y}};
            }
        }
    }
    return part;
}

} // namespace

std::vector<Event> listEvents(const Subject& subject) {
    const FramePlan& plan = subject.plan();
    std::map<NodeId, const std::string*> names;
    for (const Object& object : subject.scene().objects) {
        names.emplace(object.id, &object.name);
    }
    std::vector<Event> events;
    for (std::size_t index = 0; index < plan.steps.size(); ++index) {
        const Step& step = plan.steps[index];
        events.push_back({{index}, step.label, whatStepDoes(plan, step)});
        for (std::size_t number = 0; number < step.draws.size(); ++number) {
            const Draw& draw = step.draws[number];
            const auto name = draw.item->object.empty() ? names.end() : names.find(draw.item->object);
            events.push_back({{index, number},
                              name == names.end() ? draw.shading->shader->name : *name->second,
                              describeDraw(subject.scene(), draw)});
        }
    }
    return events;
}

Capture captureEvent(Subject& subject, EventId id) {
    const FramePlan& plan = subject.plan();
    gl::Replay& replay = subject.replay();
    const Step& step = plan.steps[std::min(id.step, plan.steps.size() - 1)];
    const bool isDraw = id.draw && !step.draws.empty();
    const std::size_t end = isDraw ? std::min(*id.draw, step.draws.size() - 1) + 1 : step.draws.size();
    const auto drawRange = [&](std::size_t from, std::size_t to) {
        for (const Draw& draw : std::span(step.draws).subspan(from, to - from)) {
            replay.draw(draw, stateOf(step, draw));
        }
    };
    const Target& target = plan.target(step.target);
    Capture capture{.target = target.name,
                    .cubeFace = step.cubeFace,
                    .isLinear = plan.colorSpace == ColorSpace::Linear && target.format.color > ColorFormat::Rgba8,
                    .isScreen = step.kind != StepKind::ShadowMap && target.format.size == subject.view().size};

    // The other targets hold the same after the event as at the frame's end, but for those that feed back into these.
    const auto replays = [&](const Step& each) {
        const bool isPrepared = each.kind == StepKind::CameraDepth || each.kind == StepKind::ShadowMap ||
                                each.kind == StepKind::ShadowCollection;
        return each.target == step.target || !(isPrepared || step.kind < StepKind::Opaque);
    };
    for (const Step& each : plan.steps) {
        if (&each != &step) {
            if (replays(each)) {
                replay.run(each);
            }
            continue;
        }
        if (isDraw) {
            replay.begin(step);
            drawRange(0, end - 1);
        }
        subject.renderer().finish();
        const auto start = std::chrono::steady_clock::now();
        isDraw ? drawRange(end - 1, end) : replay.run(step);
        subject.renderer().finish();
        capture.milliseconds =
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
        if (target.format.color != ColorFormat::None) {
            capture.color = readPlane(replay, step, TargetPlane::Color);
        }
        if (target.format.depth != DepthFormat::None) {
            capture.depth = readPlane(replay, step, TargetPlane::Depth);
        }
        if (step.kind == StepKind::ShadowMap && capture.depth) {
            capture.drawnPart = drawnPartOf(capture.depth->samples, step);
        }
        replay.enter(step);
        drawRange(end, step.draws.size());
    }

    if (isDraw) {
        const Draw& draw = step.draws[end - 1];
        capture.groups = {passFacts(subject.scene(), step, draw), stateFacts(stateOf(step, draw)),
                          textureFacts(plan, step, draw), uniformFacts(plan, step, draw)};
        if (draw.shading->shader->source->origin() == SourceOrigin::User) {
            capture.pass = locate(draw.shading->pass->span);
        }
    }
    capture.groups.push_back(stepFacts(plan, step));
    std::erase_if(capture.groups, [](const FactGroup& group) { return group.facts.empty(); });
    return capture;
}

} // namespace penumbra::inspect
