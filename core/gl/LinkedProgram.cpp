#include "gl/LinkedProgram.h"

#include "gl/DriverLog.h"

#include <algorithm>
#include <cstring>

namespace penumbra::gl {
namespace {

constexpr int versionWithBuffers = 43;

GLenum glStageOf(glsl::Stage stage) {
    constexpr std::array<GLenum, 5> stages{GL_VERTEX_SHADER, GL_TESS_CONTROL_SHADER, GL_TESS_EVALUATION_SHADER,
                                           GL_GEOMETRY_SHADER, GL_FRAGMENT_SHADER};
    return stages.at(static_cast<std::size_t>(stage));
}

/// The object's log if `status` says that it failed.
std::optional<std::string> failureOf(GLuint object, GLenum status, PFNGLGETSHADERIVPROC query,
                                     PFNGLGETSHADERINFOLOGPROC readLog) {
    GLint succeeded = GL_FALSE;
    query(object, status, &succeeded);
    if (succeeded == GL_TRUE) {
        return std::nullopt;
    }
    std::string log(8192, '\0');
    GLsizei length = 0;
    readLog(object, static_cast<GLsizei>(log.size()), &length, log.data());
    log.resize(length);
    return log;
}

template <typename Integer>
std::vector<Integer> asIntegers(std::span<const float> values, bool isBool) {
    std::vector<Integer> integers;
    integers.reserve(values.size());
    for (const float value : values) {
        constexpr float largest = 1e18F;
        const float finite = std::isnan(value) ? 0 : std::clamp(value, -largest, largest);
        integers.push_back(isBool ? Integer{value != 0} : static_cast<Integer>(static_cast<std::int64_t>(finite)));
    }
    return integers;
}

void upload(const glsl::Uniform& uniform, GLint location, std::span<const float> values) {
    const int count = std::max(uniform.arrayLength, 1);
    if (uniform.rows > 1 && uniform.columns > 1) {
        const std::array<std::array<PFNGLUNIFORMMATRIX4FVPROC, 3>, 3> byShape{{
            {glUniformMatrix2fv, glUniformMatrix2x3fv, glUniformMatrix2x4fv},
            {glUniformMatrix3x2fv, glUniformMatrix3fv, glUniformMatrix3x4fv},
            {glUniformMatrix4x2fv, glUniformMatrix4x3fv, glUniformMatrix4fv},
        }};
        byShape.at(uniform.rows - 2).at(uniform.columns - 2)(location, count, GL_FALSE, values.data());
        return;
    }
    const std::size_t width = static_cast<std::size_t>(uniform.rows) * uniform.columns - 1;
    if (uniform.scalar == glsl::ScalarKind::Float) {
        std::array{glUniform1fv, glUniform2fv, glUniform3fv, glUniform4fv}.at(width)(location, count, values.data());
    } else if (uniform.scalar == glsl::ScalarKind::Uint) {
        std::array{glUniform1uiv, glUniform2uiv, glUniform3uiv, glUniform4uiv}.at(width)(
            location, count, asIntegers<GLuint>(values, false).data());
    } else {
        std::array{glUniform1iv, glUniform2iv, glUniform3iv, glUniform4iv}.at(width)(
            location, count, asIntegers<GLint>(values, uniform.scalar == glsl::ScalarKind::Bool).data());
    }
}

/// What a uniform's initialiser gave it, with each matrix row by row, as all values are uploaded. The GLSL cannot do
/// that turning itself: on NVIDIA, transpose() in an initialiser gives zeros.
std::vector<float> initialValueOf(GLuint program, const glsl::Uniform& uniform) {
    std::vector<float> values(plan::numberCount(uniform));
    const std::size_t elementSize = static_cast<std::size_t>(uniform.rows) * uniform.columns;
    for (std::size_t element = 0; element * elementSize < values.size(); ++element) {
        const std::string name = uniform.glslName + (element > 0 ? '[' + std::to_string(element) + ']' : "");
        if (const GLint location = glGetUniformLocation(program, name.c_str()); location >= 0) {
            // Room for a whole matrix, whatever the type.
            std::array<float, 16> numbers{};
            glGetUniformfv(program, location, numbers.data());
            for (std::size_t index = 0; index < elementSize; ++index) {
                const std::size_t turned = index % uniform.columns * uniform.rows + index / uniform.columns;
                values[element * elementSize + index] = numbers.at(turned);
            }
        }
    }
    return values;
}

} // namespace

LinkedProgram::LinkedProgram(const glsl::Program& program) {
    compileAndLink(program);
    if (!m_failure) {
        findSlots(program);
    }
}

void LinkedProgram::compileAndLink(const glsl::Program& program) {
    std::vector<GlShader> shaders;
    for (const glsl::StageText& stage : program.stages) {
        const GLuint shader = shaders.emplace_back(glCreateShader(glStageOf(stage.stage))).name();
        const char* text = stage.text.c_str();
        glShaderSource(shader, 1, &text, nullptr);
        glCompileShader(shader);
        glAttachShader(m_program.name(), shader);
    }
    // Nothing is asked of the driver until here, so that one with threads can compile the stages side by side.
    glLinkProgram(m_program.name());
    if (auto log = failureOf(m_program.name(), GL_LINK_STATUS, glGetProgramiv, glGetProgramInfoLog)) {
        m_failure = {std::move(*log)};
        for (std::size_t stage = 0; stage < shaders.size() && !m_failure->stage; ++stage) {
            if (auto stageLog =
                    failureOf(shaders[stage].name(), GL_COMPILE_STATUS, glGetShaderiv, glGetShaderInfoLog)) {
                m_failure = {std::move(*stageLog), stage};
            }
        }
    }
    for (const GlShader& shader : shaders) {
        glDetachShader(m_program.name(), shader.name());
    }
}

void LinkedProgram::findSlots(const glsl::Program& program) {
    for (const glsl::Uniform& uniform : program.uniforms) {
        if (const GLint location = glGetUniformLocation(m_program.name(), uniform.glslName.c_str()); location >= 0) {
            m_uniforms.push_back({uniform.name, uniform, location, plan::placeUniformNamed(uniform.name),
                                  std::vector<float>(plan::numberCount(uniform))});
            if (UniformSlot& slot = m_uniforms.back(); uniform.hasInitializer) {
                slot.initial = initialValueOf(m_program.name(), uniform);
                // Equal to no value, so that the first is uploaded.
                std::ranges::fill(slot.uploaded, std::numeric_limits<float>::signaling_NaN());
            }
        }
    }
    for (const glsl::Sampler& sampler : program.samplers) {
        if (const GLint location = glGetUniformLocation(m_program.name(), sampler.glslName.c_str()); location >= 0) {
            glProgramUniform1i(m_program.name(), location, static_cast<GLint>(m_samplers.size()));
            m_samplers.push_back({sampler.textureName, sampler});
        }
    }
}

Diagnostics LinkedProgram::complaints(const glsl::Program& program) const {
    if (!m_failure) {
        return {};
    }
    if (!program.buffers.empty() && epoxy_gl_version() < versionWithBuffers) {
        return {
            errorInProgram(program, "driver", "structured buffers need OpenGL 4.3, which this graphics driver lacks")};
    }
    return readDriverLog(m_failure->log, program, m_failure->stage ? &program.stages.at(*m_failure->stage) : nullptr);
}

void LinkedProgram::setUniforms(const plan::Step& step, const plan::Item& item, const plan::UniformLayers& layers,
                                bool sameLayers) {
    for (UniformSlot& slot : m_uniforms) {
        if (slot.place) {
            const std::array<float, 16> rows = plan::valueOf(*slot.place, step, item);
            update(slot, {rows});
            continue;
        }
        const std::optional<plan::Numbers> own = item.own.numbers(slot.name);
        if (std::exchange(slot.cameFromItem, own.has_value()) || own || !sameLayers) {
            update(slot, own ? *own : plan::numbersIn(layers, slot.name).value_or(plan::Numbers{slot.initial, false}));
        }
    }
}

void LinkedProgram::update(UniformSlot& slot, plan::Numbers numbers) {
    m_packed.resize(slot.uploaded.size());
    numbers.packFor(slot.uniform, m_packed);
    if (std::memcmp(m_packed.data(), slot.uploaded.data(), m_packed.size() * sizeof(float)) != 0) {
        slot.uploaded = m_packed;
        upload(slot.uniform, slot.location, m_packed);
    }
}

void LinkedProgram::setInteger(std::string_view glslName, GLint value) const {
    glProgramUniform1i(m_program.name(), glGetUniformLocation(m_program.name(), std::string(glslName).c_str()), value);
}

} // namespace penumbra::gl
