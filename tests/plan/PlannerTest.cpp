#include "plan/Planner.h"

#include "plan/SceneHints.h"
#include "plan/ShadowViews.h"
#include "support/ScratchFolder.h"

#include <fmt/format.h>
#include <glm/geometric.hpp>
#include <gmock/gmock.h>

namespace penumbra::plan {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class PlannerTest : public testing::Test {
protected:
    void add(const std::string& id, Material material, float z = 0) {
        scene.add(Object{.id = {id}, .transform = {{0, 1, z}}, .materials = {scene.add(std::move(material))}});
    }
    std::string shader(std::string_view name, std::string_view body) const {
        return folder.write(fmt::format("{}.shader", name), fmt::format("Shader \"{}\" {{ {} }}", name, body));
    }
    /// A shader with no includes, whose colour is `color`.
    std::string shaderReading(std::string_view declarations, std::string_view color) const {
        return shader("Reader", fmt::format(R"(SubShader {{ Pass {{ HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
{}
float4 vert(float4 position : POSITION) : SV_POSITION {{ return position; }}
float4 frag() : SV_Target {{ return {}; }}
ENDHLSL }} }})",
                                            declarations, color));
    }
    const PlannedFrame& planned() { return frame = planner.plan(scene, {}); }
    std::vector<StepKind> stepKinds() {
        std::vector<StepKind> kinds;
        std::ranges::transform(planned().plan.steps, std::back_inserter(kinds), &Step::kind);
        return kinds;
    }
    std::vector<const Draw*> draws(StepKind kind) {
        std::vector<const Draw*> found;
        for (const Step& step : planned().plan.steps) {
            for (const Draw& draw : step.draws) {
                if (step.kind == kind) {
                    found.push_back(&draw);
                }
            }
        }
        return found;
    }
    std::vector<std::string> drawnObjects(StepKind kind) {
        std::vector<std::string> ids;
        std::ranges::transform(draws(kind), std::back_inserter(ids),
                               [](const Draw* draw) { return draw->item->object.text; });
        return ids;
    }

    test::ScratchFolder folder;
    library::Library library;
    Planner planner{library, OnError::KeepLastGood, [](const library::TranslationPtr&) { return Diagnostics{}; }};
    Scene scene;
    PlannedFrame frame;
};

TEST_F(PlannerTest, ShadowsTakeUnitysRoute) {
    scene.add(Light{});
    add("a", {.shader = "Diffuse"});
    using enum StepKind;
    EXPECT_THAT(stepKinds(), ElementsAre(CameraDepth, ShadowMap, ShadowCollection, Opaque, Sky));
    scene.quality.screenSpaceShadows = false;
    EXPECT_THAT(stepKinds(), ElementsAre(ShadowMap, Opaque, Sky));
}

TEST_F(PlannerTest, NoShadowIsDrawnThatNothingReads) {
    scene.add(Light{});
    add("a", {.shader = "Unlit/Color"});
    EXPECT_THAT(stepKinds(), ElementsAre(StepKind::Opaque, StepKind::Sky));
    EXPECT_FALSE(frame.report.animated);
}

TEST_F(PlannerTest, SortsByQueueThenByDistance) {
    add("far", {.shader = "Unlit/Color"}, 5);
    add("near", {.shader = "Unlit/Color"}, 1);
    add("early", {.shader = "Unlit/Color", .queue = 1950}, 9);
    add("near glass", {.shader = "Unlit/Transparent"}, 1);
    add("far glass", {.shader = "Unlit/Transparent"}, 5);
    EXPECT_THAT(drawnObjects(StepKind::Opaque), ElementsAre("early", "near", "far"));
    EXPECT_THAT(drawnObjects(StepKind::Transparent), ElementsAre("far glass", "near glass"));
}

TEST_F(PlannerTest, LightsPastThePixelLightCountBecomeVertexLights) {
    scene.add(Light{.shadows = ShadowType::None});
    for (int lamp = 1; lamp <= 4; ++lamp) {
        scene.add(Light{
            .id = {fmt::format("lamp {}", lamp)}, .type = LightType::Point, .intensity = static_cast<float>(lamp)});
    }
    scene.add(Light{.type = LightType::Point, .position = {100, 0, 0}, .importance = LightImportance::Important});
    scene.quality.pixelLightCount = 3;
    add("a", {.shader = "Diffuse"});
    const std::vector<const Draw*> opaque = draws(StepKind::Opaque);
    ASSERT_EQ(opaque.size(), 3U);
    EXPECT_TRUE(opaque[0]->shading->variant.contains("VERTEXLIGHT_ON"));
    EXPECT_EQ(opaque[1]->light->text, "lamp 4");
    EXPECT_EQ(opaque[2]->light->text, "lamp 3");
}

TEST_F(PlannerTest, ASpotLightDoesNotReachWhatLiesOutsideItsCone) {
    scene.add(Light{.type = LightType::Spot,
                    .position = {0, 1, 0},
                    .rotation = {0, 0, 0},
                    .importance = LightImportance::NotImportant});
    add("ahead", {.shader = "Diffuse"}, 4);
    add("around", {.shader = "Diffuse"}, -0.25F);
    add("behind", {.shader = "Diffuse"}, -3);
    // At this depth the cone's edge is 1.07 from its axis.
    for (const auto& [id, x] : {std::pair{"on the edge", 1.5F}, {"beside", 3.0F}}) {
        add(id, {.shader = "Diffuse"}, 4);
        scene.objects.back().transform.position.x = x;
    }
    std::vector<std::string> lit;
    for (const Draw* draw : draws(StepKind::Opaque)) {
        if (draw->shading->variant.contains("VERTEXLIGHT_ON")) {
            lit.push_back(draw->item->object.text);
        }
    }
    EXPECT_THAT(lit, ElementsAre("around", "ahead", "on the edge"));
}

TEST_F(PlannerTest, TheModeOfAStandardMaterialDecidesHowItEntersTheNormalsTexture) {
    scene.imageEffect = ImageEffect{scene.add(Material{
        .shader = shaderReading("sampler2D _CameraDepthNormalsTexture;", "tex2D(_CameraDepthNormalsTexture, 0)")})};
    for (const float mode : {0.0F, 1.0F, 2.0F, 3.0F}) {
        add(fmt::format("mode {}", mode), {.shader = "Standard", .values = {{"_Mode", mode}}}, mode);
    }
    std::vector<std::string> passes;
    std::ranges::transform(draws(StepKind::DepthNormals), std::back_inserter(passes),
                           [](const Draw* draw) { return draw->shading->pass->name; });
    EXPECT_THAT(passes, ElementsAre("OPAQUE", "TRANSPARENTCUTOUT"));
}

TEST_F(PlannerTest, ASkyboxGetsTheCameraTexturesThatItReads) {
    scene.sky.material =
        scene.add(Material{.shader = shaderReading("sampler2D _CameraDepthTexture;", "tex2D(_CameraDepthTexture, 0)")});
    EXPECT_THAT(stepKinds(), ElementsAre(StepKind::CameraDepth, StepKind::Opaque, StepKind::Sky));
    EXPECT_TRUE(frame.plan.steps.back().uniforms.texture("_CameraDepthTexture"));
}

TEST_F(PlannerTest, AnImageEffectsPassThatDoesNotExistIsAnError) {
    const MaterialId material = scene.add(Material{.shader = shader("Effect", "SubShader { Pass {} Pass {} }")});
    for (const int index : {2, -1}) {
        scene.imageEffect = ImageEffect{material, {1, index}};
        ASSERT_EQ(planned().report.diagnostics.size(), 1U);
        EXPECT_EQ(frame.report.diagnostics[0].message,
                  fmt::format("the scene's image effect asks for pass {}, but this shader's last pass is 1", index));
    }
}

TEST_F(PlannerTest, WhatTheRendererSetsIsNoScriptInputEvenIfTheShaderDeclaresIt) {
    const std::string path =
        shaderReading("float4 _Time, _ScreenParams, _WorldSpaceCameraPos, _Own, _MainTex_ST; sampler2D _MainTex;",
                      "_Time + _ScreenParams + _WorldSpaceCameraPos + _Own + tex2D(_MainTex, _MainTex_ST.xy)");
    scene.imageEffect = ImageEffect{scene.add(Material{.shader = path})};
    const ShaderReport& report = planned().report.shaders.at(path);
    EXPECT_THAT(report.scriptUniforms, ElementsAre(testing::Field(&glsl::Uniform::name, "_Own")));
    EXPECT_TRUE(report.scriptTextures.empty());

    scene.imageEffect.reset();
    add("a", {.shader = path});
    EXPECT_EQ(planned().report.shaders.at(path).scriptTextures.size(), 1U);
}

TEST_F(PlannerTest, AValueLeftFromARemovedPropertyDoesNotSilenceTheHint) {
    add("a", {.shader = shaderReading("float4 _Tint;", "_Tint"), .values = {{"_Tint", glm::vec4(1)}}});
    EXPECT_THAT(hintsFor(library, scene, planned().report),
                testing::Contains(testing::Field(&Diagnostic::code, "unset-uniform")));
}

TEST_F(PlannerTest, ACasterIsFoundAlongTheFallbackChain) {
    scene.add(Light{});
    add("ground", {.shader = "Diffuse"}, 3);
    shader("Middle", "SubShader { Pass {} } Fallback \"Specular\"");
    add("chained", {.shader = shader("First", "SubShader { Pass {} } Fallback \"Middle\"")}, 1);
    add("none", {.shader = shader("Alone", "SubShader { Pass {} }")}, 2);
    EXPECT_THAT(drawnObjects(StepKind::ShadowMap), ElementsAre("chained", "ground"));
    EXPECT_THAT(drawnObjects(StepKind::CameraDepth), ElementsAre("chained", "ground"));
}

TEST_F(PlannerTest, AFallbackCycleIsAnError) {
    shader("B", "SubShader { Pass {} } Fallback \"A\"");
    add("a", {.shader = shader("A", "SubShader { Pass {} } Fallback \"B\"")});
    EXPECT_EQ(planned().report.diagnostics.at(0).code, "fallback-cycle");
}

TEST_F(PlannerTest, UsePassBringsAnotherShadersPassOrSaysWhyNot) {
    shader("Lender", "SubShader { Pass { Name \"Outline\" Cull Front } }");
    add("a", {.shader = shader("User", "SubShader { UsePass \"Lender/OUTLINE\" }")});
    EXPECT_EQ(draws(StepKind::Opaque).at(0)->shading->state.cull, shaderlab::CullMode::Front);
    scene.materials[0].shader = shader("Wrong", "SubShader { UsePass \"Lender/OUTLIN\" }");
    EXPECT_THAT(planned().report.diagnostics.at(0).message, HasSubstr("did you mean 'OUTLINE'"));
}

TEST_F(PlannerTest, ANamedGrabHappensOnceAndAnUnnamedOneEachTime) {
    for (const auto& [grab, count] : {std::pair{"GrabPass { \"_Behind\" }", 1}, {"GrabPass {}", 2}}) {
        scene = {};
        const std::string path =
            shader(fmt::format("Grab{}", count), fmt::format("SubShader {{ {} Pass {{}} }}", grab));
        add("a", {.shader = path});
        add("b", {.shader = path});
        EXPECT_EQ(std::ranges::count(stepKinds(), StepKind::Grab), count);
    }
}

TEST_F(PlannerTest, BrokenTextKeepsTheLastVersionThatWorked) {
    const std::string path = shader("A", "SubShader { Pass {} } Fallback \"Diffuse\"");
    add("a", {.shader = path});
    const library::ShaderPtr good = planned().report.shaders.at(path).shown;
    for (const char* broken :
         {"Shader \"A\" { SubShader { Pas", "Shader \"A\" { SubShader { Pass { CGPROGRAM\nx\nENDCG } } }"}) {
        library.setBuffers({{path, makeSource(path, broken)}});
        const ShaderReport& report = planned().report.shaders.at(path);
        EXPECT_TRUE(report.stale);
        EXPECT_EQ(report.shown, good);
        EXPECT_TRUE(hasErrors(frame.report.diagnostics));
    }
}

TEST_F(PlannerTest, MissingFilesAreNamedAndTheRestIsDrawn) {
    add("shader", {.shader = folder.path("gone.shader")}, 1);
    add("texture", {.shader = "Unlit/Texture", .values = {{"_MainTex", TextureValue{folder.path("gone.png")}}}}, 2);
    add("mesh", {.shader = "Unlit/Color"}, 3);
    scene.objects.back().mesh = folder.path("gone.fbx");
    EXPECT_THAT(drawnObjects(StepKind::Opaque), ElementsAre("shader", "texture"));
    std::vector<std::string> codes;
    std::ranges::transform(frame.report.diagnostics, std::back_inserter(codes), &Diagnostic::code);
    EXPECT_THAT(codes, ElementsAre("missing-shader", "missing-texture", "missing-mesh"));
}

TEST_F(PlannerTest, AShadowsReceiverGetsTheCascadesSpheresAndDepths) {
    scene.lights = {{.shadows = ShadowType::Hard}};
    scene.camera = {.position = {0, 0, 0}, .rotation = {0, 0, 0}, .nearPlane = 1};
    scene.quality.shadowDistance = 101;
    add("near", {.shader = "Diffuse"}, 5);
    add("far", {.shader = "Diffuse"}, 90);
    const auto numbers = [&](const char* name) {
        const std::span<const float> values = draws(StepKind::Opaque).at(0)->lighting->numbers(name).value().values;
        return std::vector(values.begin(), values.end());
    };
    const auto near = [](const std::vector<float>& values) {
        return testing::Pointwise(testing::FloatNear(0.001F), values);
    };
    scene.quality.shadowCascades = 4;
    EXPECT_THAT(numbers("_LightSplitsNear"), near({1, 7.7F, 21, 47.7F}));
    const std::vector<float> ends = numbers("_LightSplitsFar");
    EXPECT_THAT(ends, near({7.7F, 21, 47.7F, 101}));
    const std::vector<float> spheres = numbers("unity_ShadowSplitSpheres");
    const std::vector<float> squaredRadii = numbers("unity_ShadowSplitSqRadii");
    for (std::size_t cascade = 0; cascade < 4; ++cascade) {
        // The far corners of its slice lie on the sphere.
        const float halfHeight = scene.camera.halfHeightAt(ends[cascade]);
        const glm::vec3 corner(halfHeight * View{}.size.aspect(), halfHeight, ends[cascade]);
        const glm::vec3 center(spheres[cascade * 4], spheres[cascade * 4 + 1], spheres[cascade * 4 + 2]);
        EXPECT_NEAR(glm::distance(corner, center), std::sqrt(squaredRadii[cascade]), 0.01);
        EXPECT_EQ(spheres[cascade * 4 + 3], squaredRadii[cascade]);
    }
    scene.quality.screenSpaceShadows = false;
    EXPECT_THAT(numbers("_LightSplitsFar"), near({101, 0, 0, 0}));
}

TEST(Cascades, KeepTheirSizeAndMoveByWholeTexels) {
    CascadeRequest request{.aspect = 1.5F, .shadowDistance = 150, .scene = {glm::vec3(-200), glm::vec3(200)}};
    const std::vector<ShadowView> before = cascadesFor({}, request);
    request.camera.position += glm::vec3(0.37F, 0.11F, 0.93F);
    request.camera.rotation = {12, 57, 0};
    const std::vector<ShadowView> after = cascadesFor({}, request);
    ASSERT_EQ(after.size(), 4U);
    for (std::size_t index = 0; index < after.size(); ++index) {
        EXPECT_EQ(after[index].texelSize, before[index].texelSize);
        const auto texelOf = [](const ShadowView& view) {
            return glm::vec2(view.projection * view.view * glm::vec4(1, 2, 3, 1)) * 512.0F;
        };
        const glm::vec2 shift = texelOf(after[index]) - texelOf(before[index]);
        EXPECT_LT(glm::distance(shift, glm::vec2(std::round(shift.x), std::round(shift.y))), 0.01F);
    }
}

} // namespace
} // namespace penumbra::plan
