#include "UniversalFloor.h"

#include <glm/geometric.hpp>

namespace penumbra::test {
namespace {

using glm::vec3;
using glm::vec4;

const std::string allKeywords = R"(#pragma multi_compile _ _MAIN_LIGHT_SHADOWS _MAIN_LIGHT_SHADOWS_CASCADE
#pragma multi_compile _ _ADDITIONAL_LIGHT_SHADOWS
#pragma multi_compile _ _SHADOWS_SOFT
)";

/// Red is how much of the main light arrives, green how much of the others, and blue their number.
const std::string lightMeter = R"(
    float4 reading = float4(GetMainLight(TransformWorldToShadowCoord(world)).shadowAttenuation, 0, 0, 1);
    LIGHT_LOOP_BEGIN(GetAdditionalLightsCount())
        Light light = GetAdditionalLight(lightIndex, world, 1);
        reading.gb += float2(light.color.g * light.distanceAttenuation * light.shadowAttenuation, 1);
    LIGHT_LOOP_END
    return reading;)";

float square(float value) {
    return value * value;
}

float falloff(float distance, float range) {
    return square(1 - square(square(distance / range))) / square(distance);
}

Light lamp(LightType type, vec3 position, float range, ShadowType shadows = ShadowType::None) {
    return {.type = type,
            .position = position,
            .rotation = {90, 0, 0},
            .color = vec3(1),
            .range = range,
            .spotAngle = 90,
            .shadows = shadows};
}

class UniversalLighting : public UniversalFloor {
protected:
    UniversalLighting() { scene.camera = overheadScene().camera; }

    Object& addBlocker(Transform transform, Material material = {.shader = universalLit}) {
        Object& blocker = place(scene, "cube", std::move(material), transform);
        blocker.castShadows = CastShadows::ShadowsOnly;
        return blocker;
    }

    /// In square units, of the last drawing.
    float shadowArea() {
        float darkness = 0;
        for (int index = 0; index < 100 * 100; ++index) {
            const glm::vec2 point = (glm::vec2(index % 100, index / 100) + 0.25F) / 10.0F - 5.0F;
            darkness += 1 - studio.colorAt({point.x, 0, point.y}).r;
        }
        return darkness / 100;
    }

    Material meter = materialOf({lightMeter, allKeywords});
};

TEST_F(UniversalLighting, ACubesShadowHasItsPlaceAndArea) {
    addBlocker({.position = {0, 2, 0}});
    for (const int cascades : {1, 4}) {
        for (const ShadowType type : {ShadowType::Hard, ShadowType::Soft}) {
            scene.quality.shadowCascades = cascades;
            scene.lights = {slantedSun(type)};
            // At 45 degrees, a unit cube 2 up covers x from 1 to 3 and z from -0.5 to 0.5.
            EXPECT_NEAR(colorOf(meter, {2, 0, 0}).r, 0, 0.01);
            EXPECT_NEAR(studio.colorAt({3.2F, 0, 0}).r, 1, 0.01);
            EXPECT_NEAR(studio.colorAt({2, 0, 0.7F}).r, 1, 0.01);
            EXPECT_NEAR(shadowArea(), 2, 0.1);
        }
    }
}

TEST_F(UniversalLighting, EachCascadeHoldsItsShadows) {
    scene.camera = {.position = {0, 12, -4}, .rotation = {35, 0, 0}};
    scene.lights = {slantedSun()};
    place(scene, "plane", meter, {.scale = vec3(30)});
    for (const float z : {2.0F, 14.0F, 40.0F, 85.0F}) {
        addBlocker({.position = {0, 4, z}, .scale = {2, 1, 1 + z / 4}});
    }
    studio.draw(scene);
    for (const float z : {2.0F, 14.0F, 40.0F, 85.0F}) {
        EXPECT_NEAR(studio.colorAt({4, 0, z}).r, 0, 0.01) << z;
        EXPECT_NEAR(studio.colorAt({0, 0, z}).r, 1, 0.01) << z;
    }
}

TEST_F(UniversalLighting, AShadowNeedsItsKeywordACasterPassAndAWillingReceiver) {
    scene.lights = {slantedSun()};
    scene.lights[0].strength = 0.75F;
    addBlocker({.position = {0, 2, 0}});
    const vec3 point(2, 0, 0);
    EXPECT_NEAR(colorOf(meter, point).r, 0.25, 0.01);
    EXPECT_NEAR(colorOf(materialOf({lightMeter, allKeywords}, R"("Queue" = "Transparent")"), point).r, 0.25, 0.01);
    const std::string asInUrp10 = "#pragma multi_compile _ _MAIN_LIGHT_SHADOWS\n"
                                  "#pragma multi_compile _ _MAIN_LIGHT_SHADOWS_CASCADE";
    EXPECT_NEAR(colorOf(materialOf({lightMeter, asInUrp10}), point).r, 0.25, 0.01);

    EXPECT_NEAR(colorOf(materialOf({lightMeter}), point).r, 1, 0.01);
    EXPECT_NEAR(colorOf(materialOf({lightMeter, allKeywords + "#pragma multi_compile _RECEIVE_SHADOWS_OFF"}), point).r,
                1, 0.01);
    scene.materials.front() = materialOf({});
    EXPECT_NEAR(colorOf(meter, point).r, 1, 0.01);
}

TEST_F(UniversalLighting, ACasterComesThroughUsePassAndFallback) {
    scene.lights = {slantedSun()};
    addBlocker({.position = {0, 2, 0}},
               materialWith(UniversalPass{}.text() + "UsePass \"" + universalLit + "/ShadowCaster\""));
    EXPECT_NEAR(colorOf(meter, {2, 0, 0}).r, 0, 0.01);
    scene.materials.front().shader = studio.shader("Shader \"Borrower\" { SubShader { " + UniversalPass{}.text() +
                                                   "} Fallback \"" + universalLit + "\" }");
    EXPECT_NEAR(colorOf(meter, {2, 0, 0}).r, 0, 0.01);
}

TEST_F(UniversalLighting, APointLightFallsOffByTheInverseSquareAndEndsAtItsRange) {
    scene.add(lamp(LightType::Point, {0, 1, 0}, 4));
    scene.lights.back().intensity = 3;
    colorOf(meter);
    for (const float x : {0.025F, 1.025F, 2.025F, 3.025F}) {
        const float expected = 3 * falloff(glm::length(vec3(x, 1, 0.025F)), 4);
        EXPECT_NEAR(studio.colorAt({x, 0, 0.025F}).g, expected, expected / 100) << x;
    }
    EXPECT_EQ(studio.colorAt({4, 0, 0}).g, 0);
}

TEST_F(UniversalLighting, ASpotLightEasesFromItsInnerConeToItsOuter) {
    scene.add(lamp(LightType::Spot, {0, 2, 0}, 10));
    colorOf(meter);
    const float innerCosine = std::cos(std::atan(46.0F / 64));
    for (const float x : {0.025F, 1.025F, 1.725F, 2.225F}) {
        const float distance = glm::length(vec3(x, 2, 0.025F));
        const float cone = square(glm::clamp((2 / distance - cos45) / (innerCosine - cos45), 0.0F, 1.0F));
        EXPECT_NEAR(studio.colorAt({x, 0, 0.025F}).g, cone * falloff(distance, 10), 0.002) << x;
    }
}

TEST_F(UniversalLighting, PointAndSpotLightsCastShadowsFromOneAtlas) {
    scene.lights = {lamp(LightType::Point, {-2, 2, 0}, 6, ShadowType::Hard),
                    lamp(LightType::Spot, {2, 2, 0}, 6, ShadowType::Soft)};
    // Halfway down, a slab's shadow is twice its size, and twice as far out.
    addBlocker({.position = {-3.25F, 1, 0}, .scale = {0.5F, 0.02F, 0.5F}});
    addBlocker({.position = {2, 1, 0}, .scale = {0.5F, 0.02F, 0.5F}});
    const auto fromPoint = [](float x) { return falloff(std::hypot(x + 2, 2.0F), 6); };
    EXPECT_NEAR(colorOf(meter, {-4.5F, 0, 0}).g, 0, 0.002);
    EXPECT_NEAR(studio.colorAt({-3.825F, 0, 0}).g, fromPoint(-3.825F), 0.002);
    EXPECT_NEAR(studio.colorAt({2.375F, 0, 0}).g, fromPoint(2.375F), 0.002);
    EXPECT_NEAR(studio.colorAt({2.675F, 0, 0}).g, fromPoint(2.675F) + falloff(std::hypot(0.675F, 2.0F), 6), 0.003);
}

TEST_F(UniversalLighting, AllLightsArriveInOneDrawUpToTheLimit) {
    for (int count = 0; count < 6; ++count) {
        scene.add(slantedSun(ShadowType::None));
        scene.lights.back().intensity = 0.25F;
    }
    EXPECT_TRUE(isNear(colorOf(meter), vec3(1, 4 * 0.25F, 4)));
    scene.quality.pixelLightCount = 8;
    EXPECT_TRUE(isNear(colorOf(meter), vec3(1, 6 * 0.25F, 6)));
}

TEST_F(UniversalLighting, LitFollowsItsFormula) {
    scene.camera.position.y = 60;
    for (const float metallic : {0.0F, 1.0F}) {
        // Half grey is 0.214 in linear colour. The halfway vector is 22.5 degrees from both light and normal.
        const vec3 albedo(1, 0.214F, 0);
        const float roughness = square(1 - 0.4F);
        const float cosine = std::cos(glm::radians(22.5F));
        const float highlight = square(roughness) / square(square(cosine) * (square(roughness) - 1) + 1) /
                                (square(cosine) * (4 * roughness + 2));
        const vec3 reflected = albedo * 0.96F * (1 - metallic) + glm::mix(vec3(0.04F), albedo, metallic) * highlight;
        const Values values{{"_BaseColor", vec4(1, 0.5F, 0, 1)}, {"_Metallic", metallic}, {"_Smoothness", 0.4F}};
        EXPECT_TRUE(isNear(colorOf({.shader = universalLit, .values = values}), reflected * cos45));
        EXPECT_TRUE(
            isNear(colorOf({.shader = ":/shaders/templates/URP-Lit.shader", .values = values}), reflected * cos45));
    }
}

TEST_F(UniversalLighting, LitReadsOnlyTheMapOfItsWorkflow) {
    const auto colorWith = [&](float workflow, const std::string& map) {
        return colorOf({.shader = universalLit,
                        .values = {{"_WorkflowMode", workflow},
                                   {"_SpecColor", vec4(0, 0, 0, 1)},
                                   {"_Smoothness", 0.0F},
                                   {map, plain({255, 255, 255, 255})}}})
            .r;
    };
    // With no smoothness the highlight is 1 / (6 cos²), at 22.5 degrees. A white map leaves nothing but that.
    const float highlight = 1 / (6 * square(std::cos(glm::radians(22.5F))));
    EXPECT_NEAR(colorWith(1, "_MetallicGlossMap"), highlight * cos45, 0.01);
    EXPECT_NEAR(colorWith(0, "_SpecGlossMap"), highlight * cos45, 0.01);
    EXPECT_NEAR(colorWith(1, "_SpecGlossMap"), (0.96F + 0.04F * highlight) * cos45, 0.01);
    EXPECT_NEAR(colorWith(0, "_MetallicGlossMap"), cos45, 0.01);
}

TEST_F(UniversalLighting, SimpleLitIsBlinnPhongAndUnlitIsItsColour) {
    scene.camera.position.y = 60;
    const Values values{{"_BaseColor", vec4(1, 0, 0, 1)}, {"_SpecColor", vec4(0, 1, 0, 0.2F)}};
    const float highlight = std::pow(std::cos(glm::radians(22.5F)), std::exp2(10 * 0.2F + 1));
    EXPECT_TRUE(isNear(colorOf({.shader = "Universal Render Pipeline/Simple Lit", .values = values}),
                       vec3(cos45, highlight, 0)));
    EXPECT_TRUE(isNear(colorOf({.shader = "Universal Render Pipeline/Unlit", .values = values}), vec3(1, 0, 0)));
}

TEST_F(UniversalLighting, ACgPassWithURPsTagGetsTheMainLightUnderItsOldNames) {
    EXPECT_TRUE(isNear(colorOf(materialWith(R"(Pass { Tags { "LightMode" = "UniversalForward" } CGPROGRAM
        #pragma vertex vert_img
        #pragma fragment frag
        #include "Lighting.cginc"
        float4 frag() : SV_Target { return _LightColor0 * _WorldSpaceLightPos0.y; }
        ENDCG })")),
                       vec3(cos45)));
}

} // namespace
} // namespace penumbra::test
