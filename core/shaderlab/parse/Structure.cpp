#include "shaderlab/parse/Structure.h"

#include "base/Limits.h"
#include "shaderlab/Pipelines.h"
#include "shaderlab/parse/Commands.h"

#include <fmt/format.h>

#include <algorithm>

namespace penumbra::shaderlab {
namespace {

/// What a Category hands to its SubShaders, and a SubShader to its passes.
struct Scope {
    Tags tags;
    StateCommands state;
    FixedFunction fixedFunction;
    std::string passName;
    int queue = geometryQueue;
    int lod = 0;
    std::optional<Diagnostic> unsupported;
};

bool isAmong(const Token& token, std::span<const std::string_view> words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return token.is(word); });
}

std::optional<int> queueNamed(std::string_view text) {
    constexpr double largest = 100'000;
    std::string compact(text);
    std::erase(compact, ' ');
    const std::size_t offsetAt = std::min(compact.find_first_of("+-0123456789"), compact.size());
    const std::optional<int> base = offsetAt == 0 ? 0 : valueNamed(queueWords, compact.substr(0, offsetAt));
    const std::optional<double> offset = offsetAt == compact.size() ? 0 : parseNumber(compact.substr(offsetAt));
    if (compact.empty() || !base || !offset) {
        return std::nullopt;
    }
    return *base + static_cast<int>(std::clamp(*offset, -largest, largest));
}

LightMode lightModeOf(const Tags& tags) {
    const std::string_view name = tags.value("LightMode");
    return name.empty() ? LightMode::Always : valueNamed(lightModes, name).value_or(LightMode::Other);
}

class StructureParser {
public:
    StructureParser(const SourcePtr& source, ShaderDraft& draft)
        : m_draft(draft), m_shader(draft.shader), m_reader(*source, draft.shader.diagnostics) {}

    void readFile() {
        try {
            readHeading();
            m_reader.readBlock("Shader", [this] { return readShaderItem(); });
            if (m_reader.peek().kind != Token::Kind::End && !hasErrors(m_shader.diagnostics)) {
                m_reader.fail(m_reader.peek().span, "syntax",
                              "this comes after the '}' that closes the Shader; there may be a '}' too many above");
            }
        } catch (const AbandonedCommand&) {
            m_shader.propertiesComplete &= m_sawProperties;
        }
        m_shader.propertiesComplete &= m_sawProperties || !hasErrors(m_shader.diagnostics);
        m_draft.sharedCode = m_reader.sharedCode();
    }

private:
    void readHeading() {
        const Token first = m_reader.peek();
        if (first.is("Pass") || first.is("SubShader") || first.kind == Token::Kind::Code) {
            m_reader.fail(
                first.span, "missing-shader-block",
                "this is only a part of a shader; put it inside Shader \"Name\" { SubShader { Pass { ... } } }");
        }
        if (first.kind == Token::Kind::Number) {
            m_reader.fail(first.span, "pasted-line-numbers",
                          "a shader starts with the word Shader; if line numbers were pasted with it, remove them");
        }
        if (!m_reader.accept("Shader")) {
            m_reader.failExpecting("the word Shader");
        }
        const bool hasQuotes = first.span.file->text().find('"') != std::string_view::npos;
        if (!hasQuotes && m_reader.peek().kind == Token::Kind::Word) {
            m_reader.fail(
                m_reader.peek().span, "missing-punctuation",
                "the shader's name needs double quotes; this file has none at all, so if it was pasted from a "
                "web page, look for other lost punctuation such as '=' and '+'");
        }
        m_shader.name = m_reader.readString("the shader's name");
    }

    bool readShaderItem() {
        if (m_reader.accept("Properties")) {
            const int faultsBefore = m_reader.faultCount();
            m_shader.propertiesComplete = false;
            readProperties(m_reader, m_shader.properties);
            m_shader.propertiesComplete = m_reader.faultCount() == faultsBefore;
            m_sawProperties = true;
        } else if (m_reader.accept("Category")) {
            readCategory();
        } else if (m_reader.peek().is("SubShader")) {
            readSubShader({});
        } else if (!readShaderSetting()) {
            const Token& token = m_reader.peek();
            if (isAmong(token, subShaderCommands) || isAmong(token, sharedCommands) ||
                valueNamed(simpleCommands, token.text()) || token.kind == Token::Kind::Code) {
                const Span word = token.kind == Token::Kind::Code ? token.code.marker : token.span;
                m_reader.fail(word, "misplaced-command", fmt::format("{} belongs inside a SubShader", word.text()));
            }
            m_reader.failUnknown("command", shaderCommands);
        }
        return true;
    }

    bool readShaderSetting() {
        if (m_reader.accept("Fallback")) {
            m_shader.fallbackSpan = m_reader.peek().span;
            const bool isOff = m_reader.accept("Off") || m_reader.accept("False");
            m_shader.fallback =
                isOff ? std::string() : std::string(trimmed(m_reader.readString("Off, or a shader's name")));
            if (equalsIgnoringCase(m_shader.fallback, "Off")) {
                m_shader.fallback.clear();
            }
            // Very old shaders add a number that Unity still reads and ignores.
            if (m_reader.accept(',')) {
                m_reader.readNumber("Fallback");
            }
        } else if (m_reader.accept("CustomEditor")) {
            m_reader.readString("the editor's class");
        } else if (m_reader.accept("CustomEditorForRenderPipeline")) {
            m_reader.readString("the editor's class");
            m_reader.readString("the pipeline's class");
        } else if (m_reader.accept("Dependency")) {
            m_reader.readString("the dependency's name");
            m_reader.expect('=', "after the dependency's name");
            m_reader.readString("a shader's name");
        } else {
            return false;
        }
        return true;
    }

    void readCategory() {
        Scope scope;
        m_reader.readBlock("Category", [&] {
            if (m_reader.peek().is("SubShader")) {
                readSubShader(scope);
            } else if (!readShaderSetting()) {
                readSharedCommand(scope, shaderCommands);
            }
            return true;
        });
    }

    void readSubShader(Scope scope) {
        const Span keyword = m_reader.take().span;
        std::vector<PassDraft> passes;
        m_reader.readBlock("SubShader", [&] {
            const Token token = m_reader.peek();
            if (isAmong(token, shaderCommands)) {
                return false;
            }
            if ((isAmong(token, subShaderCommands) || token.kind == Token::Kind::Code) &&
                ++m_passCount > limits::shaderPasses) {
                m_reader.stop(token.span, fmt::format("a shader may have at most {} passes", limits::shaderPasses));
            }
            if (token.is("Pass") || token.is("GrabPass")) {
                readPass(scope, passes);
            } else if (m_reader.accept("UsePass")) {
                const std::string name(trimmed(m_reader.readString("a pass such as Shader/Name/PASS")));
                passes.push_back(
                    {.pass = {.kind = PassKind::Use, .argument = name, .span = m_reader.spanSince(token.span)}});
            } else if (token.kind == Token::Kind::Code) {
                m_reader.take();
                passes.push_back({passIn(scope, token.span), token.code, {}, true});
            } else {
                readSharedCommand(scope, subShaderCommands);
            }
            return true;
        });
        // Tags count wherever they stand in the SubShader.
        for (PassDraft& each : passes) {
            for (const Tag& tag : scope.tags.entries) {
                if (each.pass.tags.value(tag.name).empty()) {
                    each.pass.tags.set(tag.name, tag.value);
                }
            }
            each.pass.lightMode = lightModeOf(each.pass.tags);
        }
        m_shader.subShaders.push_back({std::move(scope.tags),
                                       scope.queue,
                                       scope.lod,
                                       {},
                                       std::move(scope.unsupported),
                                       m_reader.spanSince(keyword)});
        m_draft.passes.push_back(std::move(passes));
    }

    static Pass passIn(const Scope& scope, Span span) {
        return {.name = scope.passName, .tags = scope.tags, .state = scope.state, .span = span};
    }

    void readPass(Scope scope, std::vector<PassDraft>& passes) {
        const Token keyword = m_reader.take();
        const bool grabs = keyword.is("GrabPass");
        std::optional<CodeBlock> code;
        std::string grabTexture;
        scope.unsupported.reset();
        m_reader.readBlock(grabs ? "GrabPass" : "Pass", [&] {
            const Token token = m_reader.peek();
            if (isAmong(token, shaderCommands) || isAmong(token, subShaderCommands)) {
                return false;
            }
            if (grabs && token.kind == Token::Kind::String) {
                grabTexture = m_reader.readString("the texture's name");
            } else if (token.kind == Token::Kind::Code && !grabs) {
                if (code) {
                    m_reader.fail(token.code.marker, "second-program",
                                  "a Pass holds one program; give this one its own Pass");
                }
                code = m_reader.take().code;
            } else {
                readSharedCommand(scope, {});
            }
            return true;
        });
        if (scope.unsupported) {
            return;
        }
        Pass pass = passIn(scope, m_reader.spanSince(keyword.span));
        pass.kind = grabs ? PassKind::Grab : PassKind::Draw;
        pass.argument = std::move(grabTexture);
        passes.push_back({std::move(pass), code, std::move(scope.fixedFunction)});
    }

    void readSharedCommand(Scope& scope, std::span<const std::string_view> otherCommands) {
        const Span command = m_reader.peek().span;
        if (m_reader.accept("Tags")) {
            m_reader.readBlock("Tags", [&] { return readTag(scope); });
        } else if (m_reader.accept("LOD")) {
            scope.lod = static_cast<int>(std::clamp(m_reader.readNumber("LOD"), 0.0F, 1e9F));
        } else if (m_reader.accept("Name")) {
            scope.passName = toUpper(m_reader.readString("the pass's name"));
        } else if (m_reader.accept("PackageRequirements")) {
            m_reader.skipBlock("PackageRequirements");
            if (!hasRequiredPackages(m_reader.spanSince(command).text())) {
                scope.unsupported =
                    errorAt(command, "unsupported", "this SubShader needs a Unity package that Penumbra lacks");
            }
        } else if (m_reader.peek().is("Program")) {
            m_reader.fail(command, "unsupported",
                          "this is the output of Unity's shader compiler; open its source instead");
        } else if (!readStateCommand(m_reader, scope.state) &&
                   !readFixedFunctionCommand(m_reader, scope.fixedFunction)) {
            std::vector<std::string_view> known = namesIn(simpleCommands);
            known.insert(known.end(), sharedCommands.begin(), sharedCommands.end());
            known.insert(known.end(), otherCommands.begin(), otherCommands.end());
            std::ranges::copy(namesIn(codeMarkers), std::back_inserter(known));
            m_reader.failUnknown("command", known);
        }
    }

    bool readTag(Scope& scope) {
        if (isAmong(m_reader.peek(), sharedCommands) || isAmong(m_reader.peek(), subShaderCommands) ||
            m_reader.peek().kind == Token::Kind::Code) {
            return false;
        }
        const Span nameSpan = m_reader.peek().span;
        const std::string name = m_reader.readString("a tag's name");
        m_reader.expect('=', "between the tag's name and its value");
        const Span valueSpan = m_reader.peek().span;
        const std::string value = m_reader.readString("the tag's value");
        scope.tags.set(name, value);

        if (equalsIgnoringCase(name, "Queue")) {
            const std::optional<int> queue = queueNamed(value);
            scope.queue = queue.value_or(geometryQueue);
            if (!queue) {
                const std::string hint = didYouMean(value.substr(0, value.find_first_of("+-")), namesIn(queueWords));
                m_reader.warn(valueSpan, "unknown-queue",
                              fmt::format("unknown queue '{}', so Geometry is used{}", value, hint));
            }
        } else if (equalsIgnoringCase(name, "LightMode")) {
            warnOfNearMiss(valueSpan, value, namesIn(lightModes),
                           "this pass is never drawn, since no light mode is named");
        } else {
            warnOfNearMiss(nameSpan, name, tagNames, "Unity reads no tag named");
        }
        return true;
    }

    /// Projects invent tags and light modes of their own, so only a likely misspelling is worth a word.
    void warnOfNearMiss(Span span, std::string_view name, std::span<const std::string_view> known,
                        std::string_view effect) {
        if (std::ranges::none_of(known, [&](std::string_view each) { return equalsIgnoringCase(each, name); })) {
            if (const std::string hint = didYouMean(name, known); !hint.empty()) {
                m_reader.warn(span, "unknown-tag", fmt::format("{} '{}'{}", effect, name, hint));
            }
        }
    }

    ShaderDraft& m_draft;
    Shader& m_shader;
    TokenReader m_reader;
    bool m_sawProperties = false;
    int m_passCount = 0;
};

} // namespace

ShaderDraft readStructure(const SourcePtr& source) {
    ShaderDraft draft{.shader = {.source = source}};
    StructureParser(source, draft).readFile();
    return draft;
}

} // namespace penumbra::shaderlab
