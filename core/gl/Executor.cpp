#include "gl/Executor.h"

#include "gl/GlState.h"
#include "plan/StockTextures.h"

#include <fmt/format.h>

#include <algorithm>

namespace penumbra::gl {
namespace {

using namespace plan;

void drawSubMesh(const Item& item, const glsl::Program& program, GLsizei copies = 1) {
    const Mesh::SubMesh& part = item.mesh->subMeshes.at(item.subMesh);
    GLenum mode = GL_TRIANGLES;
    switch (program.input) {
    case glsl::InputPrimitive::Triangles: break;
    case glsl::InputPrimitive::Lines: mode = GL_LINES; break;
    case glsl::InputPrimitive::Points:
        if (item.mesh->subMeshes.size() == 1) {
            // By index, a vertex would come once for each triangle that it is in.
            glDrawArrays(GL_POINTS, 0, static_cast<GLsizei>(item.mesh->positions.size()));
            return;
        }
        mode = GL_POINTS;
        break;
    case glsl::InputPrimitive::Patches:
        mode = GL_PATCHES;
        glPatchParameteri(GL_PATCH_VERTICES, program.patchVertices);
        break;
    }
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset in place of a pointer.
    const auto* offset = reinterpret_cast<const void*>(std::size_t{part.firstIndex} * sizeof(std::uint32_t));
    glDrawElementsInstanced(mode, static_cast<GLsizei>(part.indexCount), GL_UNSIGNED_INT, offset, copies);
}

} // namespace

Result<> Executor::load(const FramePlan& plan) {
    m_plan = &plan;
    m_batcher.trim();
    m_meshes.trim();
    m_textures.trim();
    std::vector<std::optional<RenderTarget>> reused(plan.targets.size());
    for (std::size_t index = 0; index < reused.size(); ++index) {
        if (const auto old = std::ranges::find(m_targets, plan.targets[index].format, &RenderTarget::format);
            old != m_targets.end()) {
            reused[index] = std::move(*old);
            m_targets.erase(old);
        }
    }
    // The old ones go first, so that a resize does not hold two sets at once.
    m_targets.clear();
    for (std::size_t index = 0; index < reused.size(); ++index) {
        const Target& wanted = plan.targets[index];
        m_targets.push_back(reused[index] ? std::move(*reused[index]) : RenderTarget(wanted.format));
        if (!m_targets.back().isComplete()) {
            m_targets.clear();
            return fail(fmt::format("the graphics driver cannot make a target of {}x{} for '{}'; try a smaller size",
                                    wanted.format.size.width, wanted.format.size.height, wanted.name));
        }
    }
    return {};
}

void Executor::runFrame(bool keepsUnchangedTargets) {
    const std::vector<std::optional<Signature>> signatures =
        keepsUnchangedTargets ? signaturesOf(*m_plan, m_programs)
                              : std::vector<std::optional<Signature>>(m_targets.size());
    for (const Step& step : m_plan->steps) {
        const auto index = static_cast<std::size_t>(step.target);
        if (!signatures[index] || signatures[index] != m_targets[index].signature) {
            run(step);
        }
    }
    for (std::size_t index = 0; index < m_targets.size(); ++index) {
        m_targets[index].signature = signatures[index];
    }
}

void Executor::run(const Step& step) {
    begin(step);
    for (std::span<const Draw> left = step.draws; !left.empty();) {
        const std::span<const Draw> alike = Batcher::runAtStartOf(step, left);
        drawRun(alike);
        left = left.subspan(alike.size());
    }
}

void Executor::drawRun(std::span<const Draw> run) {
    const Draw& first = run.front();
    const shaderlab::RenderState state = stateOf(*m_bound.step, first);
    const Batcher::Batch* batch = m_batcher.batchFor(run);
    if (!batch) {
        for (const Draw& each : run) {
            draw(each, state);
        }
        return;
    }
    bind(*batch->program, first, state);
    while (!run.empty()) {
        const std::span<const Draw> copies = run.first(std::min(run.size(), batch->capacity()));
        m_batcher.loadCopies(*batch, *m_bound.step, copies);
        drawSubMesh(*first.item, first.shading->program(), static_cast<GLsizei>(copies.size()));
        run = run.subspan(copies.size());
    }
}

void Executor::enter(const Step& step) {
    m_bound = {.step = &step};
    RenderTarget& drawn = m_targets.at(static_cast<std::size_t>(step.target));
    drawn.signature.reset();
    const Region region = step.region.value_or(Region{.size = drawn.format().size});
    glBindFramebuffer(GL_FRAMEBUFFER, drawn.framebuffer(step.cubeFace));
    glViewport(region.x, region.y, region.size.width, region.size.height);
    glEnable(GL_FRAMEBUFFER_SRGB);
    glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
    glDepthRange(step.kind == StepKind::Sky ? 1 : 0, 1);
    glPolygonMode(GL_FRONT_AND_BACK, step.kind == StepKind::Wireframe ? GL_LINE : GL_FILL);
}

void Executor::begin(const Step& step) {
    enter(step);
    // Clearing obeys the write masks.
    setState({});
    if (step.clearColor) {
        glClearColor(step.clearColor->r, step.clearColor->g, step.clearColor->b, step.clearColor->a);
    }
    glClear((step.clearColor ? GL_COLOR_BUFFER_BIT : 0) |
            (step.clearsDepth ? GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT : 0));
    if (step.copyFrom) {
        const auto [width, height] = target(step.target).format().size;
        const RenderTarget& source = target(*step.copyFrom);
        const bool hasColor = source.format().color != ColorFormat::None;
        glBindFramebuffer(GL_READ_FRAMEBUFFER, source.framebuffer());
        glBlitFramebuffer(0, 0, width, height, 0, 0, width, height,
                          hasColor ? GL_COLOR_BUFFER_BIT : GL_DEPTH_BUFFER_BIT, GL_NEAREST);
    }
}

void Executor::setState(const shaderlab::RenderState& state) {
    if (m_bound.state != state) {
        applyState(state);
        m_bound.state = state;
    }
}

void Executor::draw(const Draw& draw, const shaderlab::RenderState& state) {
    const library::TranslationPtr& translation = draw.shading->translation;
    if (std::exchange(m_bound.translation, translation.get()) != translation.get()) {
        m_bound.single = &m_programs.get(translation);
        m_bound.program = nullptr;
    }
    bind(*m_bound.single, draw, state);
    drawSubMesh(*draw.item, draw.shading->program());
}

void Executor::bind(LinkedProgram& program, const Draw& draw, const shaderlab::RenderState& state) {
    const Step& step = *m_bound.step;
    const Item& item = *draw.item;
    const UniformLayers layers = layersOf(*m_plan, step, draw);
    const bool sameProgram = std::exchange(m_bound.program, &program) == &program;
    const bool sameLayers = std::exchange(m_bound.layers, layers) == layers && sameProgram;
    if (!sameProgram) {
        program.use();
        bindEmptyBuffers(draw.shading->program().buffers.size());
    }
    program.setUniforms(step, item, layers, sameLayers);
    if (std::exchange(m_bound.hasItemTextures, item.own.hasTextures()) || item.own.hasTextures() || !sameLayers) {
        bindTextures(program, item, layers);
    }
    if (std::exchange(m_bound.mesh, item.mesh.get()) != item.mesh.get()) {
        m_meshes.bind(item.mesh);
    }
    if (const bool mirrored = isMirrored(step, item); std::exchange(m_bound.mirrored, mirrored) != mirrored) {
        glFrontFace(mirrored ? GL_CCW : GL_CW);
    }
    setState(state);
}

void Executor::bindTextures(const LinkedProgram& program, const Item& item, const UniformLayers& layers) {
    const auto textureNamed = [&](UniformName name) {
        const TextureSource* own = item.own.texture(name);
        return own ? own : textureIn(layers, name);
    };
    GLuint unit = 0;
    for (const auto& [name, sampler] : program.samplers()) {
        glActiveTexture(GL_TEXTURE0 + unit);
        SamplerState state = bindTexture(textureNamed(name), sampler);
        if (!sampler.stateName.empty() && !state.compares) {
            const TextureSource* lender = textureNamed(lenderOf(sampler));
            if (const auto* texture = std::get_if<library::TexturePtr>(lender)) {
                state = samplerStateOf(**texture);
            } else if (!lender) {
                state = inlineSamplerState(sampler.stateName).value_or(state);
            }
        }
        glBindSampler(unit++, m_samplers.get(state));
    }
}

SamplerState Executor::bindTexture(const TextureSource* source, const glsl::Sampler& sampler) {
    if (const auto* drawn = std::get_if<TargetTexture>(source)) {
        const RenderTarget& from = target(drawn->target);
        if (sampler.shape == (from.format().isCube ? TextureShape::Cube : TextureShape::Flat)) {
            glBindTexture(bindingOf(sampler.shape), from.texture(drawn->plane));
            const bool isDepth = drawn->plane == TargetPlane::Depth;
            const bool isExact = isDepth ? !sampler.compares : from.format().isReadByPixel;
            return {.filter = isExact ? TextureFilter::Point : TextureFilter::Bilinear,
                    .compares = isDepth && sampler.compares};
        }
    }
    const auto* given = std::get_if<library::TexturePtr>(source);
    const library::TexturePtr& texture =
        given && (*given)->shape == sampler.shape ? *given : defaultTexture({}, sampler.shape);
    m_textures.bind(texture, m_plan->colorSpace);
    return samplerStateOf(*texture);
}

void Executor::bindEmptyBuffers(std::size_t count) {
    // No script fills a structured buffer here, so each reads as zeros.
    if (count > 0 && m_emptyBuffer.name() == 0) {
        const std::vector<char> zeros(std::size_t{4} << 20);
        m_emptyBuffer = GlBuffer::create();
        glBindBuffer(GL_SHADER_STORAGE_BUFFER, m_emptyBuffer.name());
        glBufferData(GL_SHADER_STORAGE_BUFFER, static_cast<GLsizeiptr>(zeros.size()), zeros.data(), GL_DYNAMIC_COPY);
    }
    for (GLuint binding = 0; binding < count; ++binding) {
        glBindBufferBase(GL_SHADER_STORAGE_BUFFER, binding, m_emptyBuffer.name());
    }
}

} // namespace penumbra::gl
