#pragma once

#include "gl/GlObject.h"
#include "plan/FramePlan.h"

namespace penumbra::gl {

/// "sampler_MainTex" has the settings of _MainTex, whichever texture is read through it.
inline std::string_view lenderOf(const glsl::Sampler& sampler) {
    constexpr std::string_view prefix = "sampler";
    return sampler.stateName.starts_with(prefix) ? std::string_view(sampler.stateName).substr(prefix.size()) : "";
}

/// A program in the driver, with the values that its uniforms hold now.
class LinkedProgram {
public:
    struct SamplerSlot {
        plan::UniformName textureName;
        glsl::Sampler sampler;
    };

    explicit LinkedProgram(const glsl::Program& program);

    bool isLinked() const { return !m_failure; }
    /// At the lines of `program`, which has the same GLSL as this.
    Diagnostics complaints(const glsl::Program& program) const;

    void use() const { glUseProgram(m_program.name()); }
    /// The one at index i reads texture unit i.
    const std::vector<SamplerSlot>& samplers() const { return m_samplers; }
    /// With `sameLayers`, the last call had these layers and this step, so only the item's values can differ.
    void setUniforms(const plan::Step& step, const plan::Item& item, const plan::UniformLayers& layers,
                     bool sameLayers);
    /// For the uniforms that the translator adds.
    void setInteger(std::string_view glslName, GLint value) const;

private:
    struct Failure {
        std::string log;
        /// Absent if the link failed.
        std::optional<std::size_t> stage;
    };
    struct UniformSlot {
        plan::UniformName name;
        glsl::Uniform uniform;
        GLint location = -1;
        std::optional<plan::PlaceUniform> place;
        std::vector<float> uploaded;
        /// From its initialiser; empty if it has none.
        std::vector<float> initial;
        bool cameFromItem = false;
    };

    void compileAndLink(const glsl::Program& program);
    void findSlots(const glsl::Program& program);
    void update(UniformSlot& slot, plan::Numbers numbers);

    GlProgram m_program = GlProgram::create();
    std::optional<Failure> m_failure;
    std::vector<UniformSlot> m_uniforms;
    std::vector<SamplerSlot> m_samplers;
    std::vector<float> m_packed;
};

} // namespace penumbra::gl
