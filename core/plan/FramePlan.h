#pragma once

#include "plan/Uniforms.h"
#include "scene/Scene.h"

#include <array>
#include <deque>

namespace penumbra::plan {

enum class ColorFormat { None, Rgba8, Srgb8, Rgba16F, Rgba32F };
enum class DepthFormat { None, Depth, DepthStencil };

struct TargetFormat {
    PixelSize size;
    ColorFormat color = ColorFormat::None;
    DepthFormat depth = DepthFormat::None;
    int samples = 1;
    bool isCube = false;
    /// Its colour is read without filtering.
    bool isReadByPixel = false;

    bool operator==(const TargetFormat&) const = default;
};

struct Target {
    std::string name;
    TargetFormat format;
};

/// What an object's material comes to, whether or not it is drawn. The frame's report keeps the shader alive.
struct Finish {
    /// Absent for an object without one.
    std::optional<MaterialId> material;
    const shaderlab::Shader* shader = nullptr;
    const shaderlab::SubShader* subShader = nullptr;
    int queue = 0;
    bool hasCaster = false;
};

/// One submesh at one place.
struct Item {
    /// Empty for the sky and for full-screen passes.
    NodeId object;
    library::MeshPtr mesh;
    std::size_t subMesh = 0;
    glm::mat4 objectToWorld{1};
    /// The object's overrides and scattered values.
    Uniforms own;
    Finish finish;
};

/// One variant of one pass with one material's values.
struct Shading {
    /// The shader that holds the pass, which may be a fallback or one named by UsePass.
    library::ShaderPtr shader;
    const shaderlab::Pass* pass = nullptr;
    shaderlab::Keywords variant;
    /// Has a program.
    library::TranslationPtr translation;
    shaderlab::RenderState state;
    const Uniforms* material = nullptr;

    const glsl::Program& program() const { return *translation->program; }
};

struct Draw {
    const Item* item = nullptr;
    const Shading* shading = nullptr;
    /// Null for a pass that gets no light data.
    const Uniforms* lighting = nullptr;
    /// The pixel light that this draw adds, if any.
    const NodeId* light = nullptr;
    bool twoSided = false;
};

enum class StepKind {
    CameraDepth,
    DepthNormals,
    ShadowMap,
    ShadowCollection,
    Opaque,
    Sky,
    Transparent,
    Grab,
    Wireframe,
    ImageEffect,
    Finishing
};

/// From the bottom left, as OpenGL counts.
struct Region {
    int x = 0;
    int y = 0;
    PixelSize size;
};

/// Clears or copies into a target, then draws into it.
struct Step {
    StepKind kind = StepKind::Opaque;
    std::string label;
    TargetId target{};
    int cubeFace = 0;
    /// Absent, the whole target. Clears and copies always cover the whole target.
    std::optional<Region> region;
    std::optional<glm::vec4> clearColor;
    bool clearsDepth = false;
    /// A target of the same size whose colour is copied, and resolved if it has several samples. If it has no
    /// colour, its depth is copied.
    std::optional<TargetId> copyFrom;
    glm::mat4 view{1};
    glm::mat4 projection{1};
    /// Added to each draw's `Offset` factor: a depth bias in texels of slope.
    float slopeBias = 0;
    /// The light of a shadow step.
    NodeId light;
    Uniforms uniforms;
    std::vector<Draw> draws;

    /// Sets `view`, `projection` and the uniforms that hold them.
    void lookThrough(const glm::mat4& viewMatrix, const glm::mat4& projectionMatrix);
};

/// Everything that one frame draws, in order. It does not refer to the scene that it was made from.
struct FramePlan {
    FramePlan() = default;
    FramePlan(FramePlan&&) noexcept = default;
    FramePlan& operator=(FramePlan&&) noexcept = default;

    std::vector<Target> targets;
    std::vector<Step> steps;
    /// Holds the scene's colour, with one sample a pixel, before exposure, tone mapping and encoding.
    TargetId sceneColor{};
    /// Holds what a display shows.
    TargetId picture{};
    ColorSpace colorSpace = ColorSpace::Gamma;
    shaderlab::Platform platform;
    Uniforms uniforms;
    /// _Time and its relatives.
    Uniforms clock;
    /// If not, the plan serves for any time once its clock is set.
    bool hasAnimatedValues = false;

    void setClock(double time, float deltaTime);

    // What the draws point to.
    std::deque<Item> items;
    std::deque<Shading> shadings;
    std::deque<Uniforms> sharedUniforms;
    std::deque<NodeId> lights;

    const Target& target(TargetId id) const { return targets.at(static_cast<std::size_t>(id)); }
};

/// Where a draw's uniforms are sought after its item's own, the first winning. Some may be null.
using UniformLayers = std::array<const Uniforms*, 5>;

UniformLayers layersOf(const FramePlan& plan, const Step& step, const Draw& draw);
std::optional<Numbers> numbersIn(const UniformLayers& layers, UniformName name);
const TextureSource* textureIn(const UniformLayers& layers, UniformName name);

/// The uniforms that follow from an item's place, and are worked out only for programs that read them.
enum class PlaceUniform {
    ObjectToWorld,
    WorldToObject,
    ModelView,
    ModelViewProjection,
    ModelViewTransposed,
    ModelViewInverseTransposed,
    TransformParams
};

std::optional<PlaceUniform> placeUniformNamed(std::string_view name);
/// Row by row.
std::array<float, 16> valueOf(PlaceUniform uniform, const Step& step, const Item& item);

/// The pass's state with what the step and the draw change in it.
shaderlab::RenderState stateOf(const Step& step, const Draw& draw);
/// Whether front faces appear anticlockwise.
bool isMirrored(const Step& step, const Item& item);

} // namespace penumbra::plan
