#include "plan/ShaderInputs.h"

#include "library/ProgramInputs.h"

#include <algorithm>
#include <array>

namespace penumbra::plan {
namespace {

constexpr auto clockUniforms = std::to_array<std::string_view>({"_Time", "_SinTime", "_CosTime", "_TimeParameters"});

/// Besides those, and any that start with "unity_" or "glstate_". A program without our includes declares them itself.
constexpr auto rendererInputs = std::to_array<std::string_view>({"_WorldSpaceCameraPos",
                                                                 "_ProjectionParams",
                                                                 "_ScreenParams",
                                                                 "_ZBufferParams",
                                                                 "_WorldSpaceLightPos0",
                                                                 "_LightColor0",
                                                                 "_LightPositionRange",
                                                                 "_LightProjectionParams",
                                                                 "_LightShadowData",
                                                                 "_LightSplitsNear",
                                                                 "_LightSplitsFar",
                                                                 "_LightTexture0",
                                                                 "_LightTextureB0",
                                                                 "_ShadowMapTexture",
                                                                 "_CameraDepthTexture",
                                                                 "_LastCameraDepthTexture",
                                                                 "_CameraDepthNormalsTexture",
                                                                 "_GrabTexture",
                                                                 "_RendererColor",
                                                                 "_Flip",
                                                                 "_ClipRect",
                                                                 "_TextureSampleAdd",
                                                                 "_DitherMaskLOD"});

constexpr auto universalInputs = std::to_array<std::string_view>({"_LightDirection",
                                                                  "_LightPosition",
                                                                  "_ShadowBias",
                                                                  "_MainLightPosition",
                                                                  "_MainLightColor",
                                                                  "_MainLightShadowmapTexture",
                                                                  "_MainLightWorldToShadow",
                                                                  "_MainLightShadowParams",
                                                                  "_MainLightShadowmapSize",
                                                                  "_AdditionalLightsCount",
                                                                  "_AdditionalLightsPosition",
                                                                  "_AdditionalLightsColor",
                                                                  "_AdditionalLightsAttenuation",
                                                                  "_AdditionalLightsSpotDir",
                                                                  "_ScreenSize",
                                                                  "_ScaledScreenParams",
                                                                  "_CameraOpaqueTexture",
                                                                  "_CameraNormalsTexture",
                                                                  "_CameraColorTexture",
                                                                  "_BlitTexture",
                                                                  "_BlitScaleBias",
                                                                  "_BlitTextureSize",
                                                                  "_SourceTex"});

bool isImageEffect(const Scene& scene, const ShaderChoice& choice) {
    return scene.imageEffect && scene.material(scene.imageEffect->material).shader == choice.reference;
}

bool isProvided(const Scene& scene, const ShaderChoice& choice, std::string_view name) {
    for (const std::string_view suffix : {"_ST", "_TexelSize", "_HDR"}) {
        if (name.ends_with(suffix) && isProvided(scene, choice, name.substr(0, name.size() - suffix.size()))) {
            return true;
        }
    }
    const auto isAmong = [&](const auto& names) { return std::ranges::count(names, name) > 0; };
    return name.starts_with("unity_") || name.starts_with("glstate_") || choice.shader->property(name) ||
           isAmong(clockUniforms) || isAmong(rendererInputs) ||
           (scene.pipeline == RenderPipeline::Universal && isAmong(universalInputs)) ||
           (name == "_MainTex" && isImageEffect(scene, choice)) ||
           std::ranges::any_of(choice.passes, [&](const PassOf& each) { return each.pass->argument == name; });
}

template <typename Input>
void addUnprovided(const Scene& scene, const ShaderChoice& choice, const std::vector<Input>& inputs,
                   std::string Input::* name, std::vector<Input>& list) {
    for (const Input& input : inputs) {
        if (input.userDeclared && !isProvided(scene, choice, input.*name) &&
            std::ranges::find(list, input.*name, name) == list.end()) {
            list.push_back(input);
        }
    }
}

} // namespace

bool readsTime(const glsl::Program& program) {
    return std::ranges::any_of(clockUniforms,
                               [&](std::string_view name) { return library::readsUniform(program, name); });
}

void listScriptInputs(const Scene& scene, const ShaderChoice& choice, const glsl::Program& program,
                      ShaderReport& report) {
    addUnprovided(scene, choice, program.uniforms, &glsl::Uniform::name, report.scriptUniforms);
    addUnprovided(scene, choice, program.samplers, &glsl::Sampler::textureName, report.scriptTextures);
}

} // namespace penumbra::plan
