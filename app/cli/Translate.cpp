#include "assets/Files.h"
#include "base/Names.h"
#include "cli/Input.h"
#include "cli/Output.h"
#include "library/Preview.h"
#include "plan/ShaderChoice.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace penumbra::cli {
namespace {

constexpr auto stageNames = std::to_array<Named<glsl::Stage>>({{"vertex", glsl::Stage::Vertex},
                                                               {"hull", glsl::Stage::Hull},
                                                               {"domain", glsl::Stage::Domain},
                                                               {"geometry", glsl::Stage::Geometry},
                                                               {"fragment", glsl::Stage::Fragment}});

std::size_t passNamed(const std::vector<plan::PassOf>& passes, const std::string& wanted) {
    std::vector<std::string> choices;
    for (std::size_t index = 0; index < passes.size(); ++index) {
        const shaderlab::Pass& pass = *passes[index].pass;
        const std::string_view lightMode = pass.tags.value("LightMode");
        if (!pass.program) {
            continue;
        }
        if (wanted.empty() || wanted == std::to_string(index) || equalsIgnoringCase(wanted, pass.name) ||
            equalsIgnoringCase(wanted, lightMode)) {
            return index;
        }
        choices.push_back(lightMode.empty() ? std::to_string(index) : fmt::format("{} ({})", index, lightMode));
    }
    throw CannotRun{choices.empty() ? "the shader has no pass with code"
                                    : fmt::format("--pass: there is no pass '{}'; choose from {}", wanted,
                                                  fmt::join(choices, ", "))};
}

/// For a scene, the first material that has a shader file.
assets::LoadedMaterial materialToTranslate(library::Library& library, const Options& options) {
    const std::string path = assets::absolutePath(options.paths.front());
    if (assets::kindOf(path) != assets::FileKind::Scene) {
        return materialFor(library, path, options);
    }
    const auto [scene, diagnostics] = sceneFor(library, path, options);
    if (!scene) {
        return {{}, diagnostics};
    }
    if (scene->materials.empty()) {
        throw CannotRun{"the scene has no material to translate"};
    }
    const auto own = std::ranges::find(scene->materials, assets::FileKind::Shader,
                                       [](const Material& each) { return assets::kindOf(each.shader); });
    return {own == scene->materials.end() ? scene->materials.front() : *own, diagnostics};
}

} // namespace

ExitStatus translate(const Options& options, Console console) {
    library::Library library(options.includeFolders);
    auto [material, diagnostics] = materialToTranslate(library, options);
    plan::FrameReport report;
    const plan::WorkingShaders none;
    const RenderPipeline pipeline = material ? library::pipelineFor(library, *material) : RenderPipeline::BuiltIn;
    plan::ShaderChooser chooser(library, pipeline, none, {}, report);
    const plan::ShaderChoice* choice = material ? &chooser.choose(*material) : nullptr;
    mergeInto(diagnostics, report.diagnostics);
    if (!choice || !report.shaders.at(material->shader).ok()) {
        return conclude(options, console, diagnostics, Json::object(), {});
    }

    const std::size_t index = passNamed(choice->passes, options.pass);
    const auto& [owner, pass] = choice->passes[index];
    const shaderlab::Keywords variant =
        selectVariant(*pass, assets::enabledKeywords(*material, choice->shader->properties));
    const library::TranslationPtr translation =
        library.translation(owner, *pass, variant, library::platformOf(pipeline));
    mergeInto(diagnostics, translation->diagnostics);

    Json answer{{"pass", index}, {"keywords", variant}};
    std::string text;
    const glsl::Program program = translation->program.value_or(glsl::Program{});
    for (const glsl::StageText& stage : program.stages) {
        const std::string name(nameIn(stageNames, stage.stage));
        answer["stages"][name] = stage.text;
        text += fmt::format("// Pass {}, {} stage{}{}\n{}\n", index, name, variant.empty() ? "" : ", with ",
                            fmt::join(variant, " "), stage.text);
    }
    return conclude(options, console, diagnostics, answer, text);
}

} // namespace penumbra::cli
