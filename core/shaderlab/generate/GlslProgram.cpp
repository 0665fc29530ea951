#include "shaderlab/generate/GlslProgram.h"

#include "base/Limits.h"
#include "shaderlab/parse/Scanner.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace penumbra::shaderlab {
namespace {

/// What the core profile no longer has, and Unity's old names. GLSLSupport.glslinc declares the new ones.
const std::map<std::string_view, std::string_view> replacements{
    {"gl_Vertex", "penumbra_Vertex"},
    {"gl_Normal", "penumbra_Normal.xyz"},
    {"gl_Color", "penumbra_Color"},
    {"gl_MultiTexCoord0", "penumbra_TexCoord0"},
    {"gl_MultiTexCoord1", "penumbra_TexCoord1"},
    {"gl_TexCoord", "penumbra_TexCoords"},
    {"gl_FrontColor", "penumbra_FrontColor"},
    {"gl_FragColor", "penumbra_FragData[0]"},
    {"gl_FragData", "penumbra_FragData"},
    {"gl_ModelViewProjectionMatrix", "unity_MatrixMVP"},
    {"gl_ModelViewMatrix", "unity_MatrixMV"},
    {"gl_ModelViewMatrixTranspose", "unity_MatrixTMV"},
    {"gl_ModelViewMatrixInverseTranspose", "unity_MatrixITMV"},
    {"gl_ProjectionMatrix", "glstate_matrix_projection"},
    {"gl_NormalMatrix", "penumbra_NormalMatrix"},
    {"gl_LightModel", "penumbra_LightModel"},
    {"_Object2World", "unity_ObjectToWorld"},
    {"_World2Object", "unity_WorldToObject"},
    {"_LightMatrix0", "unity_WorldToLight"},
    {"attribute", "in"},
    {"varying", "PENUMBRA_VARYING"},
    {"texture2D", "texture"},
    {"texture3D", "texture"},
    {"textureCube", "texture"},
    {"texture2DProj", "textureProj"},
    {"texture2DLod", "textureLod"},
    {"textureCubeLod", "textureLod"},
};

constexpr auto samplerTypes = std::to_array<Named<TextureShape>>({
    {"sampler2D", TextureShape::Flat},
    {"sampler3D", TextureShape::Volume},
    {"samplerCube", TextureShape::Cube},
    {"sampler2DArray", TextureShape::FlatArray},
    {"samplerCubeArray", TextureShape::CubeArray},
});

constexpr auto meshAttributes = std::to_array<Named<glsl::VertexAttribute>>({
    {"penumbra_Vertex", glsl::VertexAttribute::Position},
    {"penumbra_Normal.xyz", glsl::VertexAttribute::Normal},
    {"Tangent", glsl::VertexAttribute::Tangent},
    {"penumbra_Color", glsl::VertexAttribute::Color},
    {"penumbra_TexCoord0", glsl::VertexAttribute::TexCoord0},
    {"penumbra_TexCoord1", glsl::VertexAttribute{static_cast<int>(glsl::VertexAttribute::TexCoord0) + 1}},
});

constexpr auto stageMacros = std::to_array<Named<glsl::Stage>>({
    {"VERTEX", glsl::Stage::Vertex},
    {"GEOMETRY", glsl::Stage::Geometry},
    {"FRAGMENT", glsl::Stage::Fragment},
});

std::string_view modernName(std::string_view name) {
    const auto found = replacements.find(name);
    return found == replacements.end() ? name : found->second;
}

glsl::Uniform uniformOfType(std::string_view type) {
    glsl::Uniform uniform;
    const char last = type.back();
    uniform.columns = last >= '2' && last <= '4' ? last - '0' : 1;
    uniform.rows = type.starts_with("mat") ? uniform.columns : 1;
    switch (type.front()) {
    case 'i': uniform.scalar = glsl::ScalarKind::Int; break;
    case 'u': uniform.scalar = glsl::ScalarKind::Uint; break;
    case 'b': uniform.scalar = glsl::ScalarKind::Bool; break;
    default: break;
    }
    return uniform;
}

/// The parts of `a, b[2], c = vec2(0, 1);`.
std::vector<Span> declaratorsIn(Span list) {
    std::vector<Span> declarators;
    int depth = 0;
    for (std::uint32_t begin = list.begin, at = begin; at < list.end; ++at) {
        const char c = list.file->text()[at];
        depth += static_cast<int>(c == '(') - static_cast<int>(c == ')');
        if (c == ';' || (c == ',' && depth == 0)) {
            declarators.push_back({list.file, std::exchange(begin, at + 1), at});
        }
    }
    return declarators;
}

class GlslAdapter {
public:
    explicit GlslAdapter(hlsl::IncludeResolver& includes) : m_includes(includes) {}

    glsl::Translation adapt(const hlsl::ProgramSource& source) && {
        include("GLSLSupport.glslinc", {}, 0);
        for (const hlsl::SourceChunk& chunk : source.chunks) {
            addLines(chunk, 0);
        }
        if (hasErrors(m_diagnostics)) {
            return {std::nullopt, std::move(m_diagnostics)};
        }
        for (const auto& [macro, stage] : stageMacros) {
            if (stage != glsl::Stage::Geometry || m_usedNames.contains(macro)) {
                addStage(stage, macro, source.defines);
            }
        }
        for (const auto& [name, attribute] : meshAttributes) {
            if (m_usedNames.contains(name)) {
                m_program.attributes.push_back(attribute);
            }
        }
        return {std::move(m_program), std::move(m_diagnostics)};
    }

private:
    /// What one line of a chunk leaves to the next.
    struct Progress {
        std::uint32_t copiedTo = 0;
        /// Of the first `;`, `{` or `#` after the latest word.
        std::size_t nextStop = 0;
        /// For each open `[`: whether it picks from an array of matrices.
        std::vector<bool> brackets;
    };

    struct MatrixArray {
        int rows = 0;
        int length = 0;
    };

    void addStage(glsl::Stage stage, std::string_view macro, const std::vector<hlsl::Define>& defines) {
        glsl::StageText text{stage, fmt::format("#version 410 core\n#define {}\n", macro)};
        for (const hlsl::Define& define : defines) {
            text.text += fmt::format("#define {} {}\n", define.name, define.value);
        }
        // Uniforms stand outside the user's conditions, so that two stages may each declare one.
        text.text += m_declarations;
        text.lines.resize(static_cast<std::size_t>(std::ranges::count(text.text, '\n')));
        text.text += m_body;
        text.lines.insert(text.lines.end(), m_origins.begin(), m_origins.end());
        m_program.stages.push_back(std::move(text));
    }

    void include(std::string_view name, Span directive, int depth) {
        const Result<SourcePtr> file = depth < limits::includeDepth ? m_includes.resolve(name, directive.file)
                                                                    : fail("includes are nested too deeply");
        if (!file) {
            m_diagnostics.push_back(errorAt(directive, "missing-include", file.error().message));
        } else if (std::ranges::find(m_program.sources, *file) == m_program.sources.end()) {
            addLines({*file, (*file)->contentStart(), static_cast<std::uint32_t>((*file)->text().size())}, depth + 1);
        }
    }

    void addLines(const hlsl::SourceChunk& chunk, int depth) {
        const SourceFile& file = *chunk.file;
        const auto index = static_cast<int>(m_program.sources.size());
        m_program.sources.push_back(chunk.file);
        const SourceFile code({}, withCommentsBlanked(Span{&file, chunk.begin, chunk.end}.text()));
        Progress progress;
        for (int line = 1; line <= code.lineCount(); ++line) {
            const std::uint32_t begin = code.lineStart(line);
            const Span span{&code, begin, begin + static_cast<std::uint32_t>(code.lineText(line).size())};
            const std::string_view text = trimmed(span.text());
            m_line = {&file, chunk.begin + span.begin, chunk.begin + span.end};
            if (const std::vector<std::string_view> parts = split(text, '"');
                text.starts_with("#include") && parts.size() > 1) {
                include(parts[1], m_line, depth);
            } else if (!text.empty() && !text.starts_with("#version") && !text.starts_with("#pragma")) {
                noteConstant(span);
                m_body += adaptLine(span, progress, file.origin() == SourceOrigin::User) + '\n';
                m_origins.push_back({index, file.lineAt(chunk.begin + begin)});
            }
        }
    }

    std::string adaptLine(Span line, Progress& progress, bool isUsers) {
        auto& [copiedTo, nextStop, brackets] = progress;
        const std::string_view code = line.file->text();
        const bool isDirective = trimmed(line.text()).starts_with('#');
        std::string result;
        copiedTo = std::max(copiedTo, line.begin);
        IdentifierScanner words(line);
        while (const std::optional<Span> word = words.next()) {
            if (word->begin < copiedTo) {
                continue;
            }
            copyUpTo(word->begin, code, progress, result);
            copiedTo = word->end;
            nextStop = nextStop < word->end ? code.find_first_of(";{#", word->end) : nextStop;
            const bool endsInSemicolon = nextStop < (isDirective ? line.end : code.size()) && code[nextStop] == ';';
            const std::string_view name = modernName(word->text());
            if (name == "uniform" && endsInSemicolon) {
                copiedTo = static_cast<std::uint32_t>(nextStop) + 1;
                result += declareUniforms({line.file, word->end, copiedTo}, isUsers);
                continue;
            }
            if (name == "in" && endsInSemicolon &&
                trimmed(code.substr(word->end, nextStop - word->end)).ends_with(" Tangent")) {
                result += fmt::format("layout(location = {}) in", static_cast<int>(glsl::VertexAttribute::Tangent));
                continue;
            }
            if (isUsers) {
                m_usedNames.emplace(name);
            }
            // The renderer uploads rows where GLSL expects columns.
            const std::size_t next = code.find_first_not_of(" \t", word->end);
            if (m_matrixArrays.contains(name) && next < line.end && code[next] == '[') {
                result += fmt::format("transpose({}[", name);
                brackets.push_back(true);
                copiedTo = static_cast<std::uint32_t>(next) + 1;
            } else if (m_matrixArrays.contains(name) && (next >= line.end || code[next] != '.')) {
                result += transposedArray(name, m_matrixArrays.find(name)->second);
            } else {
                result += m_matrices.contains(name) ? fmt::format("transpose({})", name) : std::string(name);
            }
        }
        copyUpTo(line.end, code, progress, result);
        return result;
    }

    std::string transposedArray(std::string_view name, MatrixArray array) {
        m_spelledBytes += (name.size() + sizeof("transpose([65535]), ")) * array.length;
        if (m_spelledBytes > limits::glslBytes) {
            if (!hasErrors(m_diagnostics)) {
                m_diagnostics.push_back(
                    errorAt(m_line, "too-large",
                            fmt::format("this program's GLSL passes the limit of {} MiB; an array "
                                        "of matrices that is used whole is spelled out element by element",
                                        limits::glslBytes >> 20)));
            }
            return {};
        }
        std::string text = fmt::format("mat{}[{}](", array.rows, array.length);
        for (int index = 0; index < array.length; ++index) {
            text += fmt::format("{}transpose({}[{}])", index > 0 ? ", " : "", name, index);
        }
        return text + ')';
    }

    /// Closes each transpose() after its matrix's index.
    static void copyUpTo(std::uint32_t end, std::string_view code, Progress& progress, std::string& result) {
        for (; progress.copiedTo < end; ++progress.copiedTo) {
            const char c = code[progress.copiedTo];
            result += c;
            if (c == '[') {
                progress.brackets.push_back(false);
            } else if (c == ']' && !progress.brackets.empty()) {
                result += progress.brackets.back() ? ")" : "";
                progress.brackets.pop_back();
            }
        }
    }

    /// Keeps what `#define N 4` or `const int N = 4;` says, since uniforms are moved above it.
    void noteConstant(Span line) {
        IdentifierScanner words(line);
        const auto next = [&] { return words.next().value_or(Span()); };
        const std::string_view first = next().text();
        if (first == "define" || (first == "const" && next().text() == "int")) {
            const Span name = next();
            std::string value(name.file ? Span{line.file, name.end, line.end}.text() : "");
            std::erase_if(value, [](char c) { return c == '=' || c == ';'; });
            // Only the driver knows which of two definitions holds.
            std::string& known = m_constants.try_emplace(std::string(name.text()), trimmed(value)).first->second;
            if (known != trimmed(value)) {
                known.clear();
            }
        }
    }

    /// Of the text after a uniform's name; 0 if that is no array.
    int arrayLengthIn(std::string_view suffix) {
        if (!suffix.starts_with('[')) {
            return 0;
        }
        const std::string_view written = trimmed(suffix.substr(1, suffix.find(']') - 1));
        const auto constant = m_constants.find(written);
        const double length = parseNumber(constant == m_constants.end() ? written : constant->second).value_or(0);
        if (length < 1 || length > limits::arrayElements) {
            m_diagnostics.push_back(
                errorAt(m_line, "bad-size",
                        fmt::format("a uniform array's length must be a number from 1 to {}, or a name for one",
                                    limits::arrayElements)));
            return 1;
        }
        return static_cast<int>(length);
    }

    /// Returns what stays in place: an initialiser may use any name above it.
    std::string declareUniforms(Span declaration, bool isUsers) {
        IdentifierScanner words(declaration);
        std::optional<Span> type = words.next();
        if (type && (type->text() == "lowp" || type->text() == "mediump" || type->text() == "highp")) {
            type = words.next();
        }
        if (!type) {
            return {};
        }
        std::string inPlace;
        for (const Span declarator : declaratorsIn({declaration.file, type->end, declaration.end})) {
            const std::optional<Span> word = IdentifierScanner(declarator).next();
            if (!word || hasErrors(m_diagnostics)) {
                break;
            }
            const std::string_view suffix = trimmed(Span{word->file, word->end, declarator.end}.text());
            const std::string name(modernName(word->text()));
            const std::size_t equals = suffix.find('=');
            const std::string_view value = equals == std::string_view::npos ? "" : trimmed(suffix.substr(equals + 1));
            const bool isNew = m_declaredNames.insert(name).second;
            if (isNew && !value.empty()) {
                m_initializedNames.insert(name);
            }
            const bool staysInPlace = m_initializedNames.contains(name);
            if (isNew || staysInPlace) {
                const int length = arrayLengthIn(suffix);
                if (isNew) {
                    listUniform(type->text(), name, length, isUsers);
                }
                (staysInPlace ? inPlace : m_declarations) += declarationOf(type->text(), name, length, value);
            } else if (!value.empty() && m_diagnostics.size() < mostWarnings) {
                m_diagnostics.push_back(
                    warningAt(m_line, "ignored-initializer",
                              fmt::format("'{}' is already declared, so this initialiser is ignored", name)));
            }
        }
        std::ranges::replace_if(inPlace, [](char c) { return c == '\n' || c == '\r'; }, ' ');
        return inPlace;
    }

    /// `value` may be empty.
    static std::string declarationOf(std::string_view type, std::string_view name, int arrayLength,
                                     std::string_view value) {
        const std::string brackets = arrayLength > 0 ? fmt::format("[{}]", arrayLength) : "";
        return fmt::format("uniform {} {}{}{}{};\n", type, name, brackets, value.empty() ? "" : " = ", value);
    }

    void listUniform(std::string_view type, const std::string& name, int arrayLength, bool isUsers) {
        if (const auto shape = valueNamed(samplerTypes, type)) {
            m_program.samplers.push_back(
                {.textureName = name, .glslName = name, .shape = *shape, .userDeclared = isUsers});
            return;
        }
        glsl::Uniform& uniform = m_program.uniforms.emplace_back(uniformOfType(type));
        uniform.name = uniform.glslName = name;
        uniform.userDeclared = isUsers;
        uniform.arrayLength = arrayLength;
        uniform.hasInitializer = m_initializedNames.contains(name);
        if (uniform.rows > 1 && arrayLength > 0) {
            m_matrixArrays[name] = {uniform.rows, arrayLength};
        } else if (uniform.rows > 1) {
            m_matrices.insert(name);
        }
    }

    hlsl::IncludeResolver& m_includes;
    glsl::Program m_program;
    Diagnostics m_diagnostics;
    /// The line being adapted, in its own file.
    Span m_line;
    std::map<std::string, std::string, std::less<>> m_constants;
    std::string m_declarations;
    std::string m_body;
    std::vector<glsl::LineOrigin> m_origins;
    std::set<std::string, std::less<>> m_declaredNames;
    std::set<std::string, std::less<>> m_initializedNames;
    std::set<std::string, std::less<>> m_usedNames;
    std::set<std::string, std::less<>> m_matrices;
    std::map<std::string, MatrixArray, std::less<>> m_matrixArrays;
    std::size_t m_spelledBytes = 0;
};

} // namespace

glsl::Translation adaptGlslProgram(const hlsl::ProgramSource& source, hlsl::IncludeResolver& includes) {
    return GlslAdapter(includes).adapt(source);
}

} // namespace penumbra::shaderlab
