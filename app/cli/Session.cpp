#include "cli/Session.h"

#include "base/Text.h"

#include <fmt/format.h>

#include <algorithm>

namespace penumbra::cli {
namespace {

template <typename T>
T orCannotRun(Result<T> result) {
    if (!result) {
        throw CannotRun{result.error().message};
    }
    return std::move(*result);
}

} // namespace

Session::Session(const Options& options)
    : m_library(options.includeFolders), m_context(orCannotRun(gl::HeadlessContext::create())),
      m_renderer(orCannotRun(gl::Renderer::create(m_library, gl::OnError::ShowFallback))) {}

plan::View viewOf(const Options& options) {
    return {.size = options.size,
            .time = options.time,
            .deltaTime = options.frames > 0 ? static_cast<float>(1 / options.framesPerSecond) : plan::View{}.deltaTime,
            .transparent = options.transparent};
}

Diagnostics findingsOf(const plan::FrameReport& report, const Options& options, const std::string& path) {
    Diagnostics diagnostics = report.diagnostics;
    if (hasErrors(diagnostics)) {
        return diagnostics;
    }
    std::vector<std::string_view> names;
    for (const auto& [reference, shader] : report.shaders) {
        const auto addAll = [&](const auto& list, auto name) {
            std::ranges::for_each(list, [&](const auto& each) { names.push_back(each.*name); });
        };
        addAll(shader.shown->properties, &shaderlab::Property::name);
        addAll(shader.scriptUniforms, &glsl::Uniform::name);
        addAll(shader.scriptTextures, &glsl::Sampler::textureName);
    }
    for (const auto& [name, value] : options.assignments) {
        const std::string_view stem = std::string_view(name).substr(0, name.size() - (name.ends_with("_ST") ? 3 : 0));
        if (std::ranges::count(names, name) == 0 && std::ranges::count(names, stem) == 0) {
            diagnostics.push_back(
                {Severity::Warning,
                 "unknown-property",
                 fmt::format("--set: there is no property or script uniform '{}'{}", name, didYouMean(name, names)),
                 {path}});
        }
    }
    return diagnostics;
}

} // namespace penumbra::cli
