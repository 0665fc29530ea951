#include "plan/ShaderChoice.h"

#include "assets/Files.h"
#include "base/Text.h"

#include <fmt/format.h>

#include <algorithm>

namespace penumbra::plan {
namespace {

using namespace shaderlab;
using library::ShaderPtr;

constexpr int usePassDepth = 8;

std::optional<PassOf> firstPass(const ShaderChoice& choice, LightMode mode) {
    const auto found = std::ranges::find_if(
        choice.passes, [&](const PassOf& each) { return each.pass->program && each.pass->lightMode == mode; });
    return found == choice.passes.end() ? std::nullopt : std::optional(*found);
}

/// A SubShader that suits either pipeline by its own text may still borrow all its passes from the other one.
std::optional<Diagnostic> whyNoUsedPassRuns(const ShaderChoice& choice, RenderPipeline pipeline) {
    const PassOf* foreign = nullptr;
    for (const PassOf& each : choice.passes) {
        if (isMainPass(each.pass->lightMode)) {
            if (runsIn(pipeline, each.pass->lightMode)) {
                return std::nullopt;
            }
            foreign = &each;
        }
    }
    if (!foreign) {
        return std::nullopt;
    }
    return errorAt(choice.subShader->span, "wrong-pipeline",
                   fmt::format("this SubShader takes its passes from '{}', which is not for the scene's pipeline",
                               foreign->shader->name));
}

} // namespace

bool ShaderChoice::has(LightMode mode) const {
    return firstPass(*this, mode).has_value();
}

const ShaderChoice& ShaderChooser::choose(const Material& material) {
    const auto [entry, isNew] = m_choices.try_emplace(material.shader);
    if (!isNew) {
        return entry->second;
    }
    Diagnostics diagnostics;
    Diagnostics aboutOthers;
    std::optional<ShaderChoice> choice;
    std::vector<ShaderPtr> fallbacks;
    const Result<ShaderPtr> latest = m_library.shader(material.shader, material.file);
    if (latest) {
        diagnostics = (*latest)->diagnostics;
        choice = itself(*latest, m_pipeline, diagnostics);
        fallbacks = fallbacksOf(*latest, diagnostics);
    } else {
        const bool isPath = assets::kindOf(material.shader) == assets::FileKind::Shader;
        diagnostics.push_back(
            errorInFile(isPath ? material.shader : material.file, "missing-shader", latest.error().message));
    }
    if (const auto working = m_working.find(material.shader); !choice && working != m_working.end()) {
        choice = itself(working->second, m_pipeline, aboutOthers);
        if (choice) {
            choice->stale = true;
        }
    }
    for (auto fallback = fallbacks.begin(); !choice && fallback != fallbacks.end(); ++fallback) {
        choice = itself(*fallback, m_pipeline, aboutOthers);
    }
    entry->second = choice ? *choice : builtIn("Hidden/InternalErrorShader");
    ShaderChoice& chosen = entry->second;
    chosen.reference = material.shader;
    chosen.depthPass = chosen.caster = ownOrInherited(chosen, LightMode::ShadowCaster);
    if (m_pipeline == RenderPipeline::Universal) {
        chosen.depthPass = ownOrInherited(chosen, LightMode::DepthOnly);
        chosen.normalsPass = ownOrInherited(chosen, LightMode::DepthNormals);
    }

    mergeInto(m_report.diagnostics, diagnostics);
    m_report.shaders[material.shader] = {latest.value_or(nullptr), entry->second.shader, entry->second.stale};
    return entry->second;
}

const ShaderChoice& ShaderChooser::builtIn(const std::string& name) {
    const auto [entry, isNew] = m_builtIn.try_emplace(name);
    if (isNew) {
        ShaderChoice& choice = entry->second;
        choice.shader = m_library.shader(name).value();
        choice.subShader = &choice.shader->subShaders.at(0);
        for (const Pass& pass : choice.subShader->passes) {
            choice.passes.push_back({choice.shader, &pass});
        }
    }
    return entry->second;
}

std::optional<ShaderChoice> ShaderChooser::itself(const ShaderPtr& shader, RenderPipeline pipeline,
                                                  Diagnostics& diagnostics, int depth) {
    if (hasErrors(shader->diagnostics) || m_rejected.contains(shader)) {
        return std::nullopt;
    }
    std::optional<Diagnostic> firstObstacle;
    for (const SubShader& subShader : shader->subShaders) {
        ShaderChoice choice{shader, &subShader};
        const Diagnostic* ownObstacle = subShader.obstacleIn(pipeline);
        std::optional<Diagnostic> obstacle = ownObstacle ? std::optional(*ownObstacle) : std::nullopt;
        for (auto pass = subShader.passes.begin(); !obstacle && pass != subShader.passes.end(); ++pass) {
            if (pass->kind == PassKind::Use) {
                obstacle = addUsedPass(choice, *pass, depth);
            } else {
                choice.passes.push_back({shader, &*pass});
            }
        }
        if (!obstacle) {
            obstacle = whyNoUsedPassRuns(choice, pipeline);
        }
        if (!obstacle) {
            return choice;
        }
        // A fault of the SubShader that is meant for this pipeline says more than that another one is not.
        if (!firstObstacle || (firstObstacle->code == "wrong-pipeline" && !subShader.unsupported &&
                               obstacle->code != firstObstacle->code)) {
            firstObstacle = std::move(obstacle);
        }
    }
    if (firstObstacle) {
        firstObstacle->severity = Severity::Error;
        diagnostics.push_back(std::move(*firstObstacle));
    } else if (shader->source->origin() == SourceOrigin::User) {
        diagnostics.push_back(
            errorInFile(shader->source->path(), "no-subshader", "this shader has no SubShader to draw"));
    }
    return std::nullopt;
}

std::optional<Diagnostic> ShaderChooser::addUsedPass(ShaderChoice& choice, const Pass& use, int depth) {
    const auto obstacle = [&](const std::string& cause) {
        return errorAt(use.span, "use-pass", fmt::format("cannot use the pass '{}': {}", use.argument, cause));
    };
    const std::size_t slash = use.argument.rfind('/');
    if (slash == std::string::npos) {
        return obstacle("write the shader's name, a slash, and the pass's name");
    }
    const std::string shaderName = use.argument.substr(0, slash);
    const std::string passName = toUpper(use.argument.substr(slash + 1));
    const Result<ShaderPtr> owner =
        shaderName == choice.shader->name ? choice.shader : m_library.shader(shaderName, choice.shader->source->path());
    if (!owner) {
        return obstacle(owner.error().message);
    }
    if (hasErrors((*owner)->diagnostics) || m_rejected.contains(*owner)) {
        return obstacle(fmt::format("'{}' has errors", (*owner)->source->path()));
    }
    std::vector<std::string_view> names;
    for (const SubShader& subShader : (*owner)->subShaders) {
        const bool anotherSuits = subShader.obstacleIn(m_pipeline) && (*owner)->subShaderFor(m_pipeline);
        if (subShader.unsupported || anotherSuits) {
            continue;
        }
        // A surface shader names both of its forward passes FORWARD, and UsePass brings both.
        std::map<LightMode, const Pass*> named;
        for (const Pass& pass : subShader.passes) {
            names.push_back(pass.name);
            if (pass.kind != PassKind::Use && pass.name == passName) {
                named[pass.lightMode] = &pass;
            }
        }
        for (const auto& each : named) {
            choice.passes.push_back({*owner, each.second});
        }
        if (!named.empty()) {
            return std::nullopt;
        }
    }
    // The named shader may have the pass through a UsePass of its own, or from its fallback.
    if (depth < usePassDepth && *owner != choice.shader) {
        Diagnostics aboutOthers;
        std::vector<ShaderPtr> sources = fallbacksOf(*owner, aboutOthers);
        sources.insert(sources.begin(), *owner);
        for (const ShaderPtr& source : sources) {
            const std::size_t before = choice.passes.size();
            std::ranges::copy_if(lenderIn(source, depth + 1).passes, std::back_inserter(choice.passes),
                                 [&](const PassOf& each) { return each.pass->name == passName; });
            if (choice.passes.size() > before) {
                return std::nullopt;
            }
        }
    }
    return obstacle(fmt::format("that shader has no pass named '{}'{}", passName, didYouMean(passName, names)));
}

std::vector<ShaderPtr> ShaderChooser::fallbacksOf(const ShaderPtr& shader, Diagnostics& diagnostics) {
    std::vector<ShaderPtr> chain;
    for (ShaderPtr link = shader; !link->fallback.empty(); link = chain.back()) {
        const Result<ShaderPtr> next = m_library.shader(link->fallback, link->source->path());
        if (!next) {
            diagnostics.push_back(warningAt(link->fallbackSpan, "missing-fallback", next.error().message));
            break;
        }
        if ((*next)->source->path() == shader->source->path() || std::ranges::find(chain, *next) != chain.end()) {
            diagnostics.push_back(errorAt(link->fallbackSpan, "fallback-cycle",
                                          fmt::format("the Fallback chain comes back to '{}'", (*next)->name)));
            break;
        }
        chain.push_back(*next);
    }
    return chain;
}

ShaderChoice ShaderChooser::lenderIn(const ShaderPtr& shader, int depth) {
    Diagnostics aboutOthers;
    const RenderPipeline pipeline = shader->subShaderFor(m_pipeline) ? m_pipeline : RenderPipeline::BuiltIn;
    return itself(shader, pipeline, aboutOthers, depth).value_or(ShaderChoice{});
}

std::optional<PassOf> ShaderChooser::ownOrInherited(const ShaderChoice& choice, LightMode mode) {
    if (auto own = firstPass(choice, mode)) {
        return own;
    }
    Diagnostics aboutOthers;
    for (const ShaderPtr& fallback : fallbacksOf(choice.shader, aboutOthers)) {
        if (auto found = firstPass(lenderIn(fallback), mode)) {
            return found;
        }
    }
    return std::nullopt;
}

} // namespace penumbra::plan
