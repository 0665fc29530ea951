#include "glsl/Batching.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace penumbra::glsl {
namespace {

constexpr std::string_view mainStart = "\nvoid main() {\n";

std::string typeOf(const Uniform& uniform) {
    if (uniform.rows > 1) {
        return uniform.rows == uniform.columns ? fmt::format("mat{}", uniform.rows)
                                               : fmt::format("mat{}x{}", uniform.rows, uniform.columns);
    }
    return uniform.columns > 1 ? fmt::format("vec{}", uniform.columns) : "float";
}

/// Returns whether the stage had it.
bool removeUniform(StageText& stage, const std::string& declaration) {
    const std::string line = "\nuniform " + declaration;
    const std::size_t start = stage.text.find(line);
    if (start != std::string::npos) {
        stage.text.erase(start, line.size());
    }
    return start != std::string::npos;
}

void declareFirst(StageText& stage, const std::string& declaration) {
    stage.text.insert(stage.text.find('\n') + 1, declaration + '\n');
}

} // namespace

std::optional<Program> batched(const Program& program, std::span<const Uniform> perCopy) {
    // Further stages would each have to hand the values on.
    if (program.stages.size() != 2 || program.stages.front().text.find("gl_InstanceID") != std::string::npos ||
        program.stages.front().text.find(mainStart) == std::string::npos) {
        return std::nullopt;
    }
    // A GLSLPROGRAM has every stage's main() in each stage's text, and directives that choose among them.
    if (program.stages.front().text.find("\n#") != std::string::npos) {
        return std::nullopt;
    }
    Program result = program;
    StageText& vertex = result.stages.front();
    StageText& fragment = result.stages.back();
    std::string loads;
    int texels = 0;
    for (const Uniform& uniform : perCopy) {
        const std::string declaration = fmt::format("{} {};", typeOf(uniform), uniform.glslName);
        const bool inVertex = removeUniform(vertex, declaration);
        const bool inFragment = removeUniform(fragment, declaration);
        // Integers, arrays and members of structs are declared in other ways.
        if (!inVertex && !inFragment) {
            return std::nullopt;
        }
        declareFirst(vertex, inFragment ? "flat out " + declaration : declaration);
        if (inFragment) {
            declareFirst(fragment, "flat in " + declaration);
        }
        std::vector<std::string> rows(uniform.rows);
        for (std::string& row : rows) {
            row = fmt::format("texelFetch({}, pn_copy + {}).{:.{}}", copyTableName, texels++, "xyzw", uniform.columns);
        }
        loads += fmt::format("    {} = {}({});\n", uniform.glslName, typeOf(uniform), fmt::join(rows, ", "));
    }
    declareFirst(vertex, fmt::format("uniform samplerBuffer {};", copyTableName));
    vertex.text.insert(vertex.text.find(mainStart) + mainStart.size(),
                       fmt::format("    int pn_copy = gl_InstanceID * {};\n{}", texels, loads));
    vertex.lines.clear();
    fragment.lines.clear();
    return result;
}

} // namespace penumbra::glsl
