#include "LitFloor.h"

#include <numbers>

namespace penumbra::test {
namespace {

using glm::vec3;
using glm::vec4;

float fifth(float x) {
    return std::pow(x, 5.0F);
}

/// The published formulas, for the floor's angles: the view is along the normal and the light 45 degrees from it.
float sunlit(float diffuse, float faceOn, float smoothness, bool isGamma) {
    const float nl = cos45;
    const float half = std::cos(std::numbers::pi_v<float> / 8);
    const float p = 1 - smoothness;
    const float r = p * p;
    const float burley = 1 + (2 * p * half * half - 0.5F) * fifth(1 - nl);
    const float piD = r * r / std::pow(half * half * (r * r - 1) + 1, 2.0F);
    const float visibility = 0.5F / (nl + nl * (1 - r) + r);
    const float highlight = isGamma ? std::sqrt(piD * visibility) : piD * visibility;
    return nl * (diffuse * burley + highlight * (faceOn + (1 - faceOn) * fifth(1 - half)));
}

class Standard : public LitFloor {
protected:
    static Material standard(Values values) { return {.shader = "Standard", .values = std::move(values)}; }

    /// The value of an expression in a pass that includes the Standard library.
    vec4 evaluate(const std::string& expression) {
        return studio.flatColor(materialWith("Pass { CGPROGRAM\n#pragma vertex vert_img\n#pragma fragment frag\n"
                                             "#include \"UnityPBSLighting.cginc\"\nfloat4 frag() : SV_Target {"
                                             "UnityLight dark = (UnityLight)0; UnityIndirect sky = {0, 0, 0, 1, 1, 1};"
                                             "return " +
                                             expression + "; }\nENDCG }"));
    }
};

TEST_F(Standard, DirectLightFollowsTheFormulasInBothColourSpaces) {
    for (const bool isGamma : {true, false}) {
        scene.colorSpace = isGamma ? ColorSpace::Gamma : ColorSpace::Linear;
        const float dielectric = isGamma ? 0.2209F : 0.04F;
        for (const float smoothness : {0.1F, 0.5F}) {
            Material material = standard({{"_Color", vec4(1, 0, 0, 1)}, {"_Glossiness", smoothness}});
            const float clear = sunlit(0, dielectric, smoothness, isGamma);
            EXPECT_TRUE(isNear(colorOf(material),
                               vec3(sunlit(1 - dielectric, dielectric, smoothness, isGamma), clear, clear), 0.002F));
            material.values["_Metallic"] = 1.0F;
            EXPECT_TRUE(isNear(colorOf(material), vec3(sunlit(0, 1, smoothness, isGamma), 0, 0), 0.002F));
        }
    }
}

TEST_F(Standard, TheSpecularSetUpTakesItsShareFromTheDiffuse) {
    const Material material{.shader = "Standard (Specular setup)", .values = {{"_SpecColor", vec4(0.6F, 0.3F, 0, 1)}}};
    EXPECT_TRUE(isNear(
        colorOf(material),
        vec3(sunlit(0.4F, 0.6F, 0.5F, true), sunlit(0.4F, 0.3F, 0.5F, true), sunlit(0.4F, 0, 0.5F, true)), 0.002F));
}

TEST_F(Standard, SurfaceShadersUseTheSameModel) {
    const auto surface = [&](const std::string& model, const std::string& body) {
        return colorOf(materialWith("CGPROGRAM\n#pragma surface surf " + model +
                                    "\nstruct Input { float3 worldPos; };\n"
                                    "void surf(Input IN, inout SurfaceOutput" +
                                    model + " o) { o.Albedo = 1; o.Smoothness = 0.3; " + body + " }\nENDCG"));
    };
    EXPECT_TRUE(isNear(surface("Standard", "o.Metallic = 0.5;"), vec3(sunlit(0.3895F, 0.6105F, 0.3F, true)), 0.002F));
    EXPECT_TRUE(isNear(surface("StandardSpecular", "o.Specular = 0.5;"), vec3(sunlit(0.5F, 0.5F, 0.3F, true)), 0.002F));
}

TEST_F(Standard, ReflectionsRiseTowardsGrazingAnglesAndFallWithRoughness) {
    // Smoothness 0.5, face-on reflectance 0.2, seen at a cosine of 0.28.
    const float expected = (1 - 0.28F * 0.25F * 0.5F) * (0.2F + (0.7F - 0.2F) * fifth(0.72F));
    EXPECT_TRUE(isNear(evaluate("BRDF1_Unity_PBS(0, 0.2, 0.8, 0.5, float3(0, 1, 0), float3(0.96, 0.28, 0), dark, sky)"),
                       vec3(expected), 0.001F));
}

TEST_F(Standard, EachTermMatchesItsFormula) {
    const float distribution = 0.25F / (std::numbers::pi_v<float> * std::pow(0.81F * -0.75F + 1, 2.0F));
    const float visibility = 0.5F / (0.6F * (0.2F * 0.5F + 0.5F) + 0.2F * (0.6F * 0.5F + 0.5F));
    const float gain = 2 * 0.9F * 0.64F - 0.5F;
    EXPECT_TRUE(isNear(evaluate("float4(GGXTerm(0.9, 0.5), SmithJointGGXVisibilityTerm(0.6, 0.2, 0.5), "
                                "DisneyDiffuse(0.2, 0.3, 0.8, 0.9), FresnelTerm(0.04, 0.2).r)"),
                       vec4(distribution, visibility, (1 + gain * fifth(0.8F)) * (1 + gain * fifth(0.7F)),
                            0.04F + 0.96F * fifth(0.8F)),
                       0.002F));
}

TEST_F(Standard, OcclusionDimsOnlyAmbientLightAndEmissionAdds) {
    const vec3 direct = colorOf(standard({}));
    scene.ambient = vec3(0.5F);
    const Material material =
        standard({{"_OcclusionMap", plain({0, 51, 0, 255})}, {"_EmissionColor", vec4(0, 0, 2, 1)}});
    EXPECT_TRUE(isNear(colorOf(material), direct + 0.7791F * 0.5F * 0.2F + vec3(0, 0, 2), 0.003F));
}

TEST_F(Standard, MapsSwitchTheirOwnKeywordsOn) {
    const vec3 metal = colorOf(standard({{"_Metallic", 1.0F}, {"_Glossiness", 0.2F}}));
    EXPECT_TRUE(isNear(colorOf(standard({{"_MetallicGlossMap", plain({255, 0, 0, 51})}})), metal, 0.003F));

    const auto matt = [&](Values values) {
        values["_SpecColor"] = vec4(0);
        values["_Glossiness"] = 0.7F;
        return colorOf({.shader = "Standard (Specular setup)", .values = std::move(values)});
    };
    // A normal of (-0.6, 0, 0.8) leans towards the sun.
    for (const std::string map : {"_BumpMap", "_DetailNormalMap"}) {
        EXPECT_TRUE(isNear(matt({{map, plain({51, 128, 255, 255})}}), vec3(1.4F * cos45))) << map;
    }
    EXPECT_TRUE(isNear(matt({{"_DetailAlbedoMap", plain({51, 51, 51, 255})}}), vec3(0.4F * cos45)));
}

TEST_F(Standard, WithReflectionsOffAMirrorShowsTheSkysMeanColour) {
    scene.lights.clear();
    scene.ambient.reset();
    scene.sky.panorama = plain({51, 102, 204, 255}).path;
    const Material mirror = standard({{"_Metallic", 1.0F}, {"_Glossiness", 1.0F}, {"_GlossyReflections", 0.0F}});
    EXPECT_TRUE(isNear(colorOf(mirror), vec3(0.2F, 0.4F, 0.8F)));
    scene.ambient = vec3(0.5F);
    EXPECT_TRUE(isNear(colorOf(mirror), vec3(0)));
}

TEST_F(Standard, TheFourModesTreatAlphaDifferently) {
    scene.lights.clear();
    scene.ambient = vec3(1);
    const auto inMode = [&](float mode) {
        Material material = standard({{"_Color", vec4(1, 0, 0, 0.25F)}, {"_Mode", mode}});
        for (const auto& [name, value] :
             valuesSetBy(*studio.library().shader("Standard").value()->property("_Mode"), mode)) {
            material.values[name] = value;
        }
        return colorOf(material);
    };
    const float diffuse = 0.7791F;
    EXPECT_TRUE(isNear(inMode(0), vec3(diffuse, 0, 0)));
    EXPECT_TRUE(isNear(inMode(1), vec3(1)));
    EXPECT_TRUE(isNear(inMode(2), vec3(0.25F * diffuse, 0, 0) + 0.75F));
    EXPECT_TRUE(isNear(inMode(3), vec3(0.25F * diffuse, 0, 0) + 0.75F * diffuse));
}

} // namespace
} // namespace penumbra::test
