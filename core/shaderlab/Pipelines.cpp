#include "shaderlab/Pipelines.h"

#include "hlsl/ProgramSource.h"
#include "shaderlab/Vocabulary.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace penumbra::shaderlab {
namespace {

enum class Sign { None, Universal, HighDefinition };

/// Words that give a pipeline away, in a RenderPipeline tag, a LightMode or the path of an include.
constexpr auto signs = std::to_array<Named<Sign>>({
    {"HDRenderPipeline", Sign::HighDefinition},
    {"HighDefinition", Sign::HighDefinition},
    {"render-pipelines.high-definition", Sign::HighDefinition},
    {"Universal", Sign::Universal},
    {"Lightweight", Sign::Universal},
    {"render-pipelines.universal", Sign::Universal},
    {"render-pipelines.lightweight", Sign::Universal},
    {"render-pipelines.core", Sign::Universal},
});

constexpr auto ourPackages = std::to_array<std::string_view>(
    {"com.unity.render-pipelines.universal", "com.unity.render-pipelines.core", "com.unity.shadergraph"});

Sign signIn(std::string_view text) {
    const auto sign =
        std::ranges::find_if(signs, [&](const auto& row) { return text.find(row.name) != std::string_view::npos; });
    return sign == signs.end() ? Sign::None : sign->value;
}

/// Tells the branches that a literal condition rules out. Any other condition may hold in some variant.
class DeadBranches {
public:
    bool isInOne() const { return !m_open.empty() && m_open.back().isDead; }

    void note(std::string_view directive, std::string_view condition) {
        if (directive.starts_with("if")) {
            m_open.push_back({.isSettled = isInOne()});
        } else if (m_open.empty()) {
            return;
        }
        if (directive == "endif") {
            m_open.pop_back();
        } else if (directive.starts_with("if") || directive == "elif" || directive == "else") {
            Branch& branch = m_open.back();
            branch.isDead = branch.isSettled || condition == "0" || condition == "false";
            branch.isSettled = branch.isSettled || condition == "1" || condition == "true";
        }
    }

private:
    struct Branch {
        bool isDead = false;
        /// No later branch of this `#if` can be active.
        bool isSettled = false;
    };

    std::vector<Branch> m_open;
};

/// Follows the user's own includes, without preprocessing them.
class IncludeSearch {
public:
    explicit IncludeSearch(hlsl::IncludeResolver& includes) : m_includes(includes) {}

    Sign found() const { return m_found; }

    void search(std::string_view code, const SourceFile& file) {
        const std::string text = withCommentsBlanked(code);
        DeadBranches deadBranches;
        for (const std::string_view line : split(text, '\n')) {
            if (!trimmed(line).starts_with('#')) {
                continue;
            }
            const std::string_view words = trimmed(trimmed(line).substr(1));
            const std::string_view directive = words.substr(0, words.find_first_of(" \t(!\""));
            std::string condition(trimmed(words.substr(directive.size())));
            std::erase_if(condition, [](char c) { return c == '(' || c == ')' || c == ' '; });
            deadBranches.note(directive, condition);
            const std::vector<std::string_view> parts = split(line, '"');
            if (!directive.starts_with("include") || deadBranches.isInOne() || parts.size() < 3) {
                continue;
            }
            if (parts[1].starts_with("Packages/com.unity.")) {
                m_found = std::max(m_found, signIn(parts[1]));
            } else if (file.origin() == SourceOrigin::User) {
                const Result<SourcePtr> included = m_includes.resolve(parts[1], &file);
                if (included && (*included)->origin() == SourceOrigin::User && m_seen.insert(included->get()).second) {
                    search((*included)->text(), **included);
                }
            }
        }
    }

private:
    hlsl::IncludeResolver& m_includes;
    std::set<const SourceFile*> m_seen;
    Sign m_found = Sign::None;
};

/// Only HLSLPROGRAM counts: what CGPROGRAM includes unasked clashes with the packages.
Sign signInIncludes(const std::vector<PassDraft>& passes, const std::vector<CodeBlock>& sharedCode,
                    hlsl::IncludeResolver& includes) {
    IncludeSearch search(includes);
    const auto searchIn = [&](const CodeBlock& block) {
        if (block.language == Language::Hlsl) {
            search.search(block.body.text(), *block.body.file);
        }
    };
    bool hasHlsl = false;
    for (const PassDraft& draft : passes) {
        if (draft.code) {
            hasHlsl |= draft.code->language == Language::Hlsl;
            searchIn(*draft.code);
        }
    }
    if (hasHlsl) {
        std::ranges::for_each(sharedCode, searchIn);
    }
    return search.found();
}

/// Completes "this SubShader is for the built-in pipeline, since ...". Empty if URP can draw the pass.
std::string whyOnlyBuiltIn(const PassDraft& draft) {
    const Pass& pass = draft.pass;
    const std::string_view mode = pass.tags.value("LightMode");
    if (draft.isOutsidePass) {
        return "URP has no surface shaders";
    }
    if (pass.kind == PassKind::Grab) {
        return "URP has no GrabPass (it has _CameraOpaqueTexture)";
    }
    if (!draft.code && draft.fixedFunction.lighting) {
        return "URP has no fixed-function lighting";
    }
    if (equalsIgnoringCase(mode, "Always") ||
        (pass.lightMode != LightMode::Other && !runsIn(RenderPipeline::Universal, pass.lightMode))) {
        return fmt::format("URP draws no '{}' pass", mode);
    }
    return {};
}

bool isOnlyForUniversal(const PassDraft& draft) {
    const Pass& pass = draft.pass;
    return pass.kind == PassKind::Use ? pass.argument.starts_with("Universal Render Pipeline/")
                                      : signIn(pass.tags.value("LightMode")) == Sign::Universal;
}

PipelineNeed needOfUniversal(Span span, std::string_view cause) {
    return {RenderPipeline::Universal,
            errorAt(span, "wrong-pipeline",
                    fmt::format("this SubShader is for the Universal Render Pipeline, since {}, but the scene uses the "
                                "built-in pipeline; set the scene's pipeline to Universal",
                                cause))};
}

} // namespace

void findPipeline(SubShader& subShader, const std::vector<PassDraft>& passes, const std::vector<CodeBlock>& sharedCode,
                  hlsl::IncludeResolver& includes) {
    const auto refuse = [&](std::string_view pipeline) {
        subShader.unsupported = errorAt(
            subShader.span, "unsupported",
            fmt::format("this SubShader is for {}; Penumbra shows only the built-in pipeline and URP", pipeline));
    };
    const std::string_view tag = subShader.tags.value("RenderPipeline");
    const auto builtIn =
        std::ranges::find_if(passes, [](const PassDraft& each) { return !whyOnlyBuiltIn(each).empty(); });
    const bool hasUniversalPass = std::ranges::any_of(passes, isOnlyForUniversal);
    if (tag.empty() && builtIn != passes.end()) {
        // With passes for both, each pipeline draws its own.
        if (!hasUniversalPass) {
            subShader.onlyFor = {
                RenderPipeline::BuiltIn,
                errorAt(builtIn->pass.span, "wrong-pipeline",
                        fmt::format("this SubShader is for the built-in pipeline, since {}, but the scene uses the "
                                    "Universal Render Pipeline; set the scene's pipeline to Built-in",
                                    whyOnlyBuiltIn(*builtIn)))};
        }
        return;
    }
    const Sign sign = tag.empty() ? signInIncludes(passes, sharedCode, includes) : signIn(tag);
    if (sign == Sign::HighDefinition) {
        refuse("the High Definition Render Pipeline");
    } else if (!tag.empty() && sign == Sign::None) {
        refuse(fmt::format("the scriptable render pipeline '{}'", tag));
    } else if (!tag.empty()) {
        subShader.onlyFor = needOfUniversal(subShader.span, "its RenderPipeline tag says so");
    } else if (hasUniversalPass || sign == Sign::Universal) {
        subShader.onlyFor =
            needOfUniversal(subShader.span, hasUniversalPass ? "it has URP's passes" : "it includes URP's library");
    }
}

bool hasCustomLightMode(const Pass& pass) {
    const std::string_view mode = pass.tags.value("LightMode");
    return !mode.empty() && !valueNamed(lightModes, mode);
}

bool hasRequiredPackages(std::string_view block) {
    return std::ranges::all_of(split(block, '"'), [](std::string_view part) {
        const bool isPackage = part.starts_with("com.") || part.starts_with("org.");
        return !isPackage || std::ranges::count(ourPackages, part) > 0;
    });
}

} // namespace penumbra::shaderlab
