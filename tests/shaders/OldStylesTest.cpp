#include "LitFloor.h"

namespace penumbra::test {
namespace {

using glm::vec3;
using glm::vec4;

class FixedFunction : public LitFloor {
protected:
    vec4 colorFrom(const std::string& commands) {
        Material material = materialWith(
            "Pass { " + commands + " }",
            R"(_Tex ("", 2D) = "white" {} _Amount ("", Float) = 0.3 _Tint ("", Color) = (0.5, 1, 0, 0.5))");
        material.values["_Tex"] = plain({51, 102, 204, 51});
        return colorOf(material);
    }
};

TEST_F(FixedFunction, CombinersFollowTheirFormulas) {
    const vec4 texel(0.2F, 0.4F, 0.8F, 0.2F);
    const vec4 tint(0.5F, 1, 0, 0.5F);
    const auto combined = [&](const std::string& formula) {
        return colorFrom("Color [_Tint] SetTexture [_Tex] { constantColor (1, 0, 0, 1) " + formula + " }");
    };
    EXPECT_TRUE(isNear(colorFrom(""), vec4(1)));
    EXPECT_TRUE(isNear(combined("constantColor (0, [_Amount], 0) combine constant"), vec4(0, 0.3F, 0, 1)));
    EXPECT_TRUE(isNear(combined(""), texel * tint));
    EXPECT_TRUE(
        isNear(combined("combine texture * primary quad, one - texture"), vec4(vec3(texel * tint * 4.0F), 0.8F)));
    EXPECT_TRUE(isNear(combined("combine texture +- previous"), texel + tint - 0.5F));
    EXPECT_TRUE(isNear(combined("combine constant lerp (texture) primary"), glm::mix(tint, vec4(1, 0, 0, 1), 0.2F)));
    EXPECT_TRUE(isNear(combined("combine primary * texture alpha + constant"), tint * 0.2F + vec4(1, 0, 0, 1)));
}

TEST_F(FixedFunction, LightingIsHalfAsBrightUntilDoubled) {
    scene.ambient = vec3(0.2F);
    const std::string lit = "Lighting On Material { Diffuse [_Tint] Ambient (0, 0, 1, 1) Emission (0.1, 0, 0, 0) }";
    const vec3 primary = vec3(0.5F, 1, 0) * cos45 * 0.5F + vec3(0.1F, 0, 0.1F);
    EXPECT_TRUE(isNear(colorFrom(lit), vec4(primary, 0.5F)));
    EXPECT_TRUE(isNear(colorFrom(lit + "SetTexture [_Tex] { combine primary double }"), primary * 2.0F));
}

TEST_F(FixedFunction, SeparateSpecularIsAddedAfterTheTextures) {
    const std::string shiny = "Lighting On Material { Specular (1, 1, 1, 1) Shininess 0.0625 } SetTexture [_Tex]";
    const float highlight = 0.5F * std::pow(std::cos(glm::radians(22.5F)), 8.0F);
    EXPECT_TRUE(isNear(colorFrom("SeparateSpecular On " + shiny), vec3(highlight)));
    EXPECT_TRUE(isNear(colorFrom(shiny), highlight * vec3(0.2F, 0.4F, 0.8F)));
}

TEST_F(FixedFunction, AlphaTestAndFogCommandsApply) {
    EXPECT_TRUE(isNear(colorFrom("Color [_Tint] AlphaTest Greater 0.5"), vec3(1)));
    EXPECT_TRUE(isNear(colorFrom("Color [_Tint] AlphaTest GEqual 0.5"), vec3(0.5F, 1, 0)));
    scene.fog = {.mode = FogMode::Linear, .color = vec3(0.3F), .start = -20, .end = -10};
    EXPECT_TRUE(isNear(colorFrom(""), vec3(0.3F)));
    EXPECT_TRUE(isNear(colorFrom("Fog { Color (0, 0, 1, 1) }"), vec3(0, 0, 1)));
    EXPECT_TRUE(isNear(colorFrom("Color [_Tint] Fog { Mode Off }"), vec3(0.5F, 1, 0)));
}

using GlslProgram = LitFloor;

TEST_F(GlslProgram, GetsMatricesPropertiesAndTheOldNames) {
    Material material = materialWith(R"(Pass { GLSLPROGRAM
        #include "UnityCG.glslinc"
        uniform mat4 _Object2World; // again, as old shaders do
        uniform sampler2D _Tex;
        uniform highp vec4 _Tint, _Unused;
        varying vec4 world;
        #ifdef VERTEX
        void main() { world = _Object2World * gl_Vertex; gl_TexCoord[0] = gl_MultiTexCoord0; gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex; }
        #endif
        #ifdef FRAGMENT
        void main() { gl_FragColor = vec4(world.z, gl_TexCoord[0].x, texture2D(_Tex, vec2(0.5)).b * _Tint.b, 1.0); }
        #endif
        ENDGLSL })",
                                     R"(_Tex ("", 2D) = "white" {} _Tint ("", Vector) = (0, 0, 2, 0))");
    material.values["_Tex"] = plain({0, 0, 51, 255});
    EXPECT_TRUE(isNear(colorOf(material, {2.5F, 0, 3}), vec3(3, 0.75F, 0.4F), 0.05F));
}

std::string glslPass(const std::string& declarations, const std::string& color) {
    return "Pass { GLSLPROGRAM\n" + declarations +
           "\n#ifdef VERTEX\nvoid main() { gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex; }\n#else\n"
           "void main() { gl_FragColor = " +
           color + "; }\n#endif\nENDGLSL }";
}

TEST_F(GlslProgram, AWholeArrayOfMatricesIsTheSameAsItsElements) {
    scene.globals["_Many"] = NumberList{1, 2, 3, 4, 5, 6, 7, 8};
    const Material material =
        materialWith(glslPass("uniform mat2 _Many[2];\nvec2 column(mat2 all[2]) { return all[1][0]; }",
                              "vec4(column(_Many), _Many[1][0].y, _Many.length())"));
    EXPECT_TRUE(isNear(colorOf(material), vec4(5, 7, 7, 2)));
}

TEST_F(GlslProgram, AnInitialiserHoldsWhileNothingElseGivesAValue) {
    const Material material =
        materialWith(glslPass("const float base = 2.0;\nuniform float _Free = sqrt(base * 8.0), _Given = 3.0;\n"
                              "uniform int _List[2] = int[](5,\n6);\nuniform mat2 _One = mat2(1, 2, 3, 4), _Two[2] = "
                              "mat2[](mat2(0), mat2(10, 20, 30, 40));",
                              "vec4(_Free, _Given, _List[1], _One[0].y + _Two[1][0].y)"),
                     R"(_Given ("", Float) = 0)");
    EXPECT_TRUE(isNear(colorOf(material), vec4(4, 0, 6, 22)));
    scene.globals["_Free"] = 0.0F;
    EXPECT_EQ(colorOf(material).r, 0);
    scene.globals.clear();
    EXPECT_EQ(colorOf(material).r, 4);
}

TEST_F(GlslProgram, TheDriversErrorNamesTheUsersLine) {
    place(scene, "quad",
          materialWith("Pass { GLSLPROGRAM\n#ifdef VERTEX\nvoid main() { gl_Position = gl_Vertex; }\n#else\n"
                       "void main() { gl_FragColor = nonsense; }\n#endif\nENDGLSL }"));
    studio.drawDespiteErrors(scene);
    ASSERT_TRUE(hasErrors(studio.report().diagnostics));
    EXPECT_EQ(studio.report().diagnostics.front().location.line, 6);
}

} // namespace
} // namespace penumbra::test
