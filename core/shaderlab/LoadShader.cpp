#include "shaderlab/OldNames.h"
#include "shaderlab/PassProgram.h"
#include "shaderlab/Pipelines.h"
#include "shaderlab/generate/FixedFunctionPass.h"
#include "shaderlab/generate/Surface.h"
#include "shaderlab/parse/Structure.h"

#include <fmt/format.h>

#include <algorithm>

namespace penumbra::shaderlab {
namespace {

Diagnostic unsupportedAt(Span span, std::string message) {
    return errorAt(span, "unsupported", std::move(message));
}

constexpr std::string_view noRayTracing = "this pass is for ray tracing, which Penumbra does not do";

bool tracesRays(const Pass& pass) {
    return pass.program && pass.program->pragmas.tracesRays;
}

class Loader {
public:
    Loader(ShaderDraft& draft, hlsl::Frontend& frontend, SurfaceAnalysis analysis)
        : m_draft(draft), m_shader(draft.shader), m_frontend(frontend), m_analysis(analysis) {
        for (const CodeBlock& block : draft.sharedCode) {
            m_sharedChunks.push_back(chunksOf(block));
        }
    }

    void load(SubShader& subShader, std::vector<PassDraft>& drafts) {
        findPipeline(subShader, drafts, m_draft.sharedCode, m_frontend.includes());
        if (subShader.unsupported) {
            return;
        }
        for (PassDraft& draft : drafts) {
            addPasses(draft, subShader.passes);
        }
        if (subShader.onlyFor && subShader.onlyFor->pipeline == RenderPipeline::Universal) {
            adoptCustomPasses(subShader);
            if (const auto stray = passOnlyForBuiltIn(subShader)) {
                subShader.unsupported = stray;
                return;
            }
        }
        subShader.unsupported = whyNothingRuns(subShader);
        if (const auto traced = std::ranges::find_if(subShader.passes, tracesRays);
            !subShader.unsupported && traced != subShader.passes.end()) {
            m_shader.diagnostics.push_back(warningAt(traced->span, "unsupported", std::string(noRayTracing)));
        }
    }

private:
    std::vector<hlsl::SourceChunk> chunksOf(const CodeBlock& block) {
        if (block.language != Language::Cg) {
            return {{m_shader.source, block.body.begin, block.body.end}};
        }
        return upgradedChunks(m_shader.source, block.body, m_shader.diagnostics);
    }

    /// In URP, a pass with a LightMode of the project's own is drawn by a Renderer Feature, perhaps into a texture.
    /// That feature is taken to exist for an inside-out outline, and if there is nothing else to show. The same
    /// goes for the 2D renderer.
    void adoptCustomPasses(SubShader& subShader) {
        const auto drawsColor = [](const Pass& pass) { return pass.program && isMainPass(pass.lightMode); };
        for (Pass& pass : subShader.passes) {
            if (equalsIgnoringCase(pass.tags.value("LightMode"), "Universal2D") && pass.program &&
                std::ranges::none_of(subShader.passes, drawsColor)) {
                pass.lightMode = LightMode::Always;
                m_shader.diagnostics.push_back({Severity::Note, "custom-light-mode",
                                                "only URP's 2D renderer draws this pass; Penumbra shows it anyway, "
                                                "without 2D lights",
                                                locate(pass.span)});
            }
            if (!hasCustomLightMode(pass) || tracesRays(pass)) {
                continue;
            }
            const bool isOutline = pass.state.resolve([](const std::string&) { return 0.0F; }).cull == CullMode::Front;
            const bool isShown = isOutline || std::ranges::none_of(subShader.passes, drawsColor);
            pass.lightMode = isShown ? LightMode::Always : pass.lightMode;
            m_shader.diagnostics.push_back(
                {Severity::Note, "custom-light-mode",
                 fmt::format("URP draws this pass only when a Renderer Feature asks for its LightMode; {}",
                             isShown ? "Penumbra shows it anyway" : "to see it here, make that SRPDefaultUnlit"),
                 locate(pass.span)});
        }
    }

    /// Set if a SubShader for URP has nothing to show but passes of the built-in pipeline.
    static std::optional<Diagnostic> passOnlyForBuiltIn(const SubShader& subShader) {
        const auto isStray = [](const Pass& pass) {
            return runsIn(RenderPipeline::BuiltIn, pass.lightMode) &&
                   !runsIn(RenderPipeline::Universal, pass.lightMode);
        };
        const auto stray = std::ranges::find_if(subShader.passes, isStray);
        if (stray == subShader.passes.end() || std::ranges::any_of(subShader.passes, [&](const Pass& pass) {
                return isMainPass(pass.lightMode) && !isStray(pass);
            })) {
            return std::nullopt;
        }
        return errorAt(stray->span, "wrong-pipeline",
                       fmt::format("this SubShader asks for URP, which has no surface shaders and draws no '{}' pass; "
                                   "its lit pass is UniversalForward",
                                   nameIn(lightModes, stray->lightMode)));
    }

    static std::optional<Diagnostic> whyNothingRuns(const SubShader& subShader) {
        const std::vector<Pass>& passes = subShader.passes;
        if (passes.empty()) {
            return unsupportedAt(subShader.span,
                                 "this SubShader has no Pass and no surface shader, so it draws nothing");
        }
        const auto isVisible = [](const Pass& pass) {
            const bool borrowsCaster = pass.kind == PassKind::Use && endsWithIgnoringCase(pass.argument, "CASTER");
            return (isMainPass(pass.lightMode) && !borrowsCaster) || pass.lightMode == LightMode::ForwardAdd ||
                   pass.lightMode == LightMode::Vertex;
        };
        const auto other = std::ranges::find(passes, LightMode::Other, &Pass::lightMode);
        if (other == passes.end() || std::ranges::any_of(passes, isVisible)) {
            return std::nullopt;
        }
        const std::string_view mode = other->tags.value("LightMode");
        if (tracesRays(*other)) {
            return unsupportedAt(other->span, std::string(noRayTracing));
        }
        if (equalsIgnoringCase(mode, "Deferred") || equalsIgnoringCase(mode, "UniversalGBuffer") ||
            toLower(mode).starts_with("prepass")) {
            return unsupportedAt(other->span, "this SubShader is only for deferred shading; Penumbra renders forward");
        }
        // A caster with a leftover ShadowCollector or Meta pass is still of use as a Fallback.
        if (std::ranges::count(passes, LightMode::ShadowCaster, &Pass::lightMode) > 0 && valueNamed(lightModes, mode)) {
            return std::nullopt;
        }
        return unsupportedAt(other->span,
                             fmt::format("nothing is drawn, since the forward renderer runs no '{}' pass", mode));
    }

    PassProgram programOf(const CodeBlock& code) {
        PassProgram program{code.language};
        for (std::size_t i = 0; i < m_sharedChunks.size(); ++i) {
            if (m_draft.sharedCode[i].language == code.language) {
                std::ranges::copy(m_sharedChunks[i], std::back_inserter(program.chunks));
            }
        }
        std::ranges::copy(chunksOf(code), std::back_inserter(program.chunks));
        for (hlsl::Pragma& pragma : m_frontend.pragmas(program.source(LightMode::Always, {}, {}))) {
            // The shader may outlive the text of an `#include_with_pragmas`.
            if (pragma.span.file != m_shader.source.get()) {
                pragma.span = code.marker;
                std::ranges::for_each(pragma.words, [&](hlsl::Pragma::Word& word) { word.span = code.marker; });
            }
            program.pragmas.read(pragma);
        }
        if (code.language == Language::Cg) {
            program.implicitIncludes = cgIncludes();
        }
        return program;
    }

    static std::optional<Diagnostic> missingStage(const Pragmas& pragmas, Span marker) {
        using enum glsl::Stage;
        const auto lacks = [&](std::string_view stage) {
            return errorAt(marker, "missing-stage",
                           fmt::format("this program has no '#pragma {0}' to name its {0} function", stage));
        };
        if (!pragmas.entryPoint(Vertex) || !pragmas.entryPoint(Fragment)) {
            return lacks(pragmas.entryPoint(Vertex) ? "fragment" : "vertex");
        }
        if ((pragmas.entryPoint(Hull) == nullptr) != (pragmas.entryPoint(Domain) == nullptr)) {
            return lacks(pragmas.entryPoint(Hull) ? "domain" : "hull");
        }
        return std::nullopt;
    }

    void addPasses(PassDraft& draft, std::vector<Pass>& passes) {
        Pass& pass = draft.pass;
        if (pass.kind != PassKind::Draw || !draft.code) {
            if (pass.kind == PassKind::Draw) {
                completeFixedFunctionPass(pass, draft.fixedFunction, m_shader);
            }
            passes.push_back(std::move(pass));
            return;
        }

        PassProgram program = programOf(*draft.code);
        Pragmas& pragmas = program.pragmas;
        if (pragmas.surface && draft.isOutsidePass) {
            std::ranges::move(surfacePasses(pass, std::move(program), m_frontend, m_analysis),
                              std::back_inserter(passes));
            return;
        }
        if (pragmas.surface) {
            pragmas.diagnostics.push_back(
                errorAt(pragmas.surface->span, "surface-in-pass",
                        "a surface shader makes its own passes; remove the Pass { } around it"));
        } else if (draft.isOutsidePass) {
            pragmas.diagnostics.push_back(errorAt(draft.code->marker, "program-outside-pass",
                                                  "put this program inside Pass { }, or give it a '#pragma surface'"));
        } else if (pragmas.tracesRays) {
            pass.lightMode = LightMode::Other;
        } else if (program.language != Language::Glsl && !hasErrors(pragmas.diagnostics)) {
            if (std::optional<Diagnostic> fault = missingStage(pragmas, draft.code->marker)) {
                pragmas.diagnostics.push_back(std::move(*fault));
            }
        }
        pass.program = std::make_shared<const PassProgram>(std::move(program));
        passes.push_back(std::move(pass));
    }

    ShaderDraft& m_draft;
    Shader& m_shader;
    hlsl::Frontend& m_frontend;
    SurfaceAnalysis m_analysis;
    /// One list for each of the draft's shared blocks.
    std::vector<std::vector<hlsl::SourceChunk>> m_sharedChunks;
};

} // namespace

Shader loadShader(const SourcePtr& source, hlsl::Frontend& frontend, SurfaceAnalysis analysis) {
    ShaderDraft draft = readStructure(source);
    Shader& shader = draft.shader;
    Loader loader(draft, frontend, analysis);
    for (std::size_t i = 0; i < shader.subShaders.size(); ++i) {
        loader.load(shader.subShaders[i], draft.passes[i]);
    }
    if (shader.subShaders.empty() && shader.fallback.empty() && !hasErrors(shader.diagnostics)) {
        shader.diagnostics.push_back(
            {Severity::Error, "no-subshader", "this shader has no SubShader and no Fallback", locateLine(*source, 1)});
    }
    return std::move(shader);
}

} // namespace penumbra::shaderlab
