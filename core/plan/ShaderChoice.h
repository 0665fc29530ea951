#pragma once

#include "plan/FrameReport.h"
#include "scene/Material.h"

#include <set>

namespace penumbra::plan {

struct PassOf {
    library::ShaderPtr shader;
    const shaderlab::Pass* pass = nullptr;
};

/// The SubShader that a material is drawn with.
struct ShaderChoice {
    library::ShaderPtr shader;
    const shaderlab::SubShader* subShader = nullptr;
    /// With each UsePass replaced by the pass that it names.
    std::vector<PassOf> passes;
    /// Its own, or the first along its Fallback chain.
    std::optional<PassOf> caster;
    /// Found in the same way. The camera's depth comes from the caster, or in URP from the DepthOnly pass.
    std::optional<PassOf> depthPass;
    /// URP's DepthNormals pass.
    std::optional<PassOf> normalsPass;
    /// Whether `shader` is an earlier version of the text.
    bool stale = false;
    /// The Material::shader that it was chosen for.
    std::string reference;

    bool has(shaderlab::LightMode mode) const;
    int queueOf(const Material& material) const { return material.queue < 0 ? subShader->queue : material.queue; }
};

/// The last version that worked, by Material::shader.
using WorkingShaders = std::map<std::string, library::ShaderPtr>;

/// Picks what to draw for each shader that materials name: itself, its last working version, a fallback, or magenta.
class ShaderChooser {
public:
    /// `rejected` are shaders with a program that does not compile. Findings go to `report`.
    ShaderChooser(library::Library& library, RenderPipeline pipeline, const WorkingShaders& working,
                  std::set<library::ShaderPtr> rejected, FrameReport& report)
        : m_library(library), m_pipeline(pipeline), m_working(working), m_rejected(std::move(rejected)),
          m_report(report) {}

    const ShaderChoice& choose(const Material& material);
    /// One of the renderer's own, which stays out of the report.
    const ShaderChoice& builtIn(const std::string& name);

private:
    std::optional<ShaderChoice> itself(const library::ShaderPtr& shader, RenderPipeline pipeline,
                                       Diagnostics& diagnostics, int depth = 0);
    /// Where single passes are taken from. URP can borrow from a built-in shader, such as its caster.
    ShaderChoice lenderIn(const library::ShaderPtr& shader, int depth = 0);
    std::optional<Diagnostic> addUsedPass(ShaderChoice& choice, const shaderlab::Pass& use, int depth);
    /// Starts with the shader's fallback.
    std::vector<library::ShaderPtr> fallbacksOf(const library::ShaderPtr& shader, Diagnostics& diagnostics);
    std::optional<PassOf> ownOrInherited(const ShaderChoice& choice, shaderlab::LightMode mode);

    library::Library& m_library;
    RenderPipeline m_pipeline;
    const WorkingShaders& m_working;
    std::set<library::ShaderPtr> m_rejected;
    FrameReport& m_report;
    std::map<std::string, ShaderChoice> m_choices;
    std::map<std::string, ShaderChoice> m_builtIn;
};

} // namespace penumbra::plan
