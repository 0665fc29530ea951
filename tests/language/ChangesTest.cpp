#include "language/Editing.h"

#include "language/Fixes.h"
#include "language/Indentation.h"
#include "language/Literals.h"
#include "language/Navigation.h"
#include "language/Overview.h"
#include "language/Renaming.h"
#include "language/hints/Pasting.h"

namespace penumbra::language {
namespace {

using namespace testing;

const std::string stages = "#pragma vertex vert\n#pragma fragment frag\n";
const std::string vertex = "float4 vert(float4 p : POSITION) : SV_POSITION { return p; }\n";

std::string returning(const std::string& value, const std::string& properties = {}, const std::string& globals = {}) {
    return shaderWith(stages + globals + vertex + "float4 frag() : SV_Target { return " + value + "; }", properties);
}

class Changing : public Editing {
protected:
    std::string renamed(const std::string& marked, const std::string& name) {
        Analysis& analysis = open(marked);
        const Result<Renaming> result = rename(analysis, caret, name);
        return result ? withEdits(text(), result->edits.at(analysis.file().path())) : result.error().message;
    }
    std::string definition(const std::string& marked) {
        Analysis& analysis = open(marked);
        const std::optional<Location> place = definitionAt(analysis, caret);
        return place ? assets::fileNameOf(place->path) + ": " + place->lineText.substr(place->column - 1) : "nothing";
    }
    /// Applies the first fix for the first problem, which must leave no problem.
    std::string cured(const std::string& shader) {
        Analysis& analysis = open(shader);
        const Diagnostics before = problems();
        const std::vector<QuickFix> fixes = before.empty() ? std::vector<QuickFix>{} : fixesFor(analysis, before[0]);
        if (fixes.empty()) {
            return "no fix";
        }
        open(withEdits(text(), fixes.front().edits));
        for (const Diagnostic& problem : problems()) {
            ADD_FAILURE() << formatDiagnostic(problem) << text();
        }
        return text();
    }
    std::string improved(const std::string& marked) {
        Analysis& analysis = open(marked);
        const std::vector<QuickFix> fixes = fixesAt(analysis, caret);
        return fixes.empty() ? "no fix" : withEdits(text(), fixes.front().edits);
    }
};

TEST_F(Changing, DefinitionsLeadThroughOverloadsIncludesAndProperties) {
    EXPECT_EQ(definition(shaderWith("void g(float a) {}\nvoid g(float2 b) {}\nvoid f() { g$(float2(1, 1)); }")),
              "a.shader: g(float2 b) {}");
    EXPECT_THAT(definition(returning("UnityObjectTo$ClipPos(0)")), StartsWith("UnityShaderUtilities.cginc: UnityObj"));
    EXPECT_THAT(definition(shaderWith("#include \"Unity$CG.cginc\"")), StartsWith("UnityCG.cginc"));
    EXPECT_EQ(definition(shaderWith("float _A$;", "_A (\"\", Float) = 1")), "a.shader: _A (\"\", Float) = 1");
    EXPECT_EQ(definition(shaderWith("float _A;", "_A$ (\"\", Float) = 1")), "a.shader: _A;");
}

TEST_F(Changing, DefinitionsLeadIntoUniversalPackagesAndOnThroughThem) {
    const std::string core = "#include \"Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl\"\n";
    Analysis& analysis = open(shaderWith(core + "void f() { TransformObjectTo$World(0); }", {}, "HLSL"));
    const Location first = definitionAt(analysis, caret).value();
    EXPECT_THAT(first.path, EndsWith("core/ShaderLibrary/SpaceTransforms.hlsl"));
    const SourcePtr include = files.sources().text(first.path).value();
    Analysis inside(analysis.analyzer(), include);
    const auto offset = static_cast<std::uint32_t>(include->text().find("return UNITY_MATRIX_M;") + 9);
    EXPECT_THAT(definitionAt(inside, offset).value().lineText, StartsWith("#define UNITY_MATRIX_M "));

    const std::string lit = stages + core + vertex + "float4 frag() : SV_Target { return GetMainLight().color.r; }";
    choice.platform.pipeline = RenderPipeline::Universal;
    EXPECT_THAT(cured(shaderWith(lit, {}, "HLSL")), HasSubstr("ShaderLibrary/Lighting.hlsl\"\n"));
}

TEST_F(Changing, UsesSkipOtherThingsOfTheSameName) {
    Analysis& analysis = open(shaderWith("struct S { float u$v; };\nfloat f(S s) {\nfloat uv = s.uv; // uv\n#if 0\n"
                                         "return s.uv;\n#endif\nreturn uv; }"));
    std::vector<int> lines;
    for (const Location& use : usesAt(analysis, caret)) {
        lines.push_back(use.line);
    }
    EXPECT_THAT(lines, ElementsAre(6, 8, 10));
}

TEST_F(Changing, RenameCarriesAPropertyWithAllThatDerivesFromIt) {
    const auto shader = [](const std::string& name, const std::string& caret) {
        return "Shader \"A\" { Properties { " + name + " (\"_Tex\", 2D) = \"\" {} } SubShader {\nPass { CGPROGRAM\n" +
               "#include \"UnityCG.cginc\"\nsampler2D " + name + "; float4 " + name + caret + "_ST;\n" +
               "float2 f(float2 u) { return TRANSFORM_TEX(u, " + name +
               "); }\nvoid g(float _Tex) { _Tex = 1; }\nENDCG }\n" +
               "CGPROGRAM\n#pragma surface surf Lambert\nsampler2D " + name + "; struct Input { float2 uv" + name +
               "; };\nvoid surf(Input i, inout SurfaceOutput o) { o.Albedo = tex2D(" + name + ", i.uv" + name +
               "); }\nENDCG } }";
    };
    EXPECT_EQ(renamed(shader("_Tex", "$"), "_Map_ST"), shader("_Map", ""));

    Analysis& analysis =
        open("Shader \"A\" { Properties { [Toggle] _Cut$ (\"\", Float) = 0 } SubShader { Pass {\n"
             "ZWrite [_Cut] CGPROGRAM\n#pragma shader_feature _CUT_ON\n#if _CUT_ON\n#endif\nENDCG } } }");
    const Renaming renaming = rename(analysis, caret, "_Solid").value();
    EXPECT_THAT(withEdits(text(), renaming.edits.begin()->second),
                AllOf(HasSubstr("ZWrite [_Solid]"), HasSubstr("feature _SOLID_ON\n#if _SOLID_ON")));
    EXPECT_THAT(renaming.values, ElementsAre(Pair("_Cut", "_Solid")));
    EXPECT_THAT(renaming.keywords, ElementsAre(Pair("_CUT_ON", "_SOLID_ON")));
}

TEST_F(Changing, RenameFollowsPragmasAndIncludes) {
    EXPECT_EQ(renamed(shaderWith("#pragma vertex vertex\nvoid ver$tex() {}"), "move"),
              shaderWith("#pragma vertex move\nvoid move() {}"));
    open("float glow() { return 1; }", "lib.cginc");
    const SourcePtr host = open(returning("glow()", "", "#include \"lib.cginc\"\n")).shader().source;
    Analysis& analysis = open("float gl$ow() { return 1; }", "lib.cginc", host);
    EXPECT_THAT(rename(analysis, caret, "shine").value().edits,
                ElementsAre(Pair(folder.path("a.shader"), SizeIs(1)), Pair(folder.path("lib.cginc"), SizeIs(1))));
}

std::string surface(const std::string& model, const std::string& code) {
    return "Shader \"A\" { SubShader { CGPROGRAM\n#pragma surface surf " + model + "\n" + code + "\nENDCG } }";
}

TEST_F(Changing, RenameFollowsWhatIsLinkedBySpelling) {
    const std::string flat = surface("Flat", "half4 LightingFlat() {} void LightingFlat_GI() {}");
    EXPECT_EQ(renamed(surface("To$on", "half4 LightingToon() {} void LightingToon_GI() {}"), "Flat"), flat);
    EXPECT_EQ(renamed(surface("Toon", "half4 Lighting$Toon() {} void LightingToon_GI() {}"), "LightingFlat"), flat);

    const auto passes = [](const std::string& name, const std::string& caret) {
        return "Shader \"A\" { SubShader { CGINCLUDE\n#pragma fragment " + name + "\nENDCG\nPass { CGPROGRAM\nvoid " +
               name + "() {}\nENDCG } Pass { CGPROGRAM\nvoid " + caret + name + "() {}\nENDCG } } }";
    };
    EXPECT_EQ(renamed(passes("frag", "$"), "paint"), passes("paint", ""));
    EXPECT_EQ(
        renamed("Shader \"A\" { SubShader { GrabPass { \"_A\" } Pass { CGPROGRAM sampler2D _A$; ENDCG } } }", "_B"),
        "Shader \"A\" { SubShader { GrabPass { \"_B\" } Pass { CGPROGRAM sampler2D _B; ENDCG } } }");
    EXPECT_EQ(renamed(shaderWith("void f(float4 color$ : color) { color = 1 ? 0 : color; }"), "c"),
              shaderWith("void f(float4 c : color) { c = 1 ? 0 : c; }"));
}

TEST_F(Changing, RenameRefusesWhatWouldChangeTheMeaning) {
    EXPECT_THAT(renamed(returning("_Ti$me"), "t"), HasSubstr("built in"));
    EXPECT_THAT(renamed(surface("Lam$bert", ""), "t"), HasSubstr("built in"));
    EXPECT_THAT(renamed(surface("Toon", "half4 Lighting$Toon() {}"), "shade"), HasSubstr("'LightingModel'"));
    EXPECT_THAT(renamed(surface("Lambert", "struct Input { float3 world$Pos; };"), "p"), HasSubstr("by its name"));
    EXPECT_THAT(renamed(surface("Flat", "struct O { half3 Nor$mal; }; void surf(inout O o) {}"), "n"),
                HasSubstr("by its name"));
    EXPECT_THAT(renamed(shaderWith("float4 f() : SV_$Target {}"), "t"), HasSubstr("nothing to rename"));
    EXPECT_THAT(renamed(shaderWith("void f() { [un$roll] for (;;) {} }"), "t"), HasSubstr("does not declare"));
    EXPECT_THAT(renamed(returning("si$n(1)"), "t"), HasSubstr("word of HLSL"));
    EXPECT_THAT(renamed(shaderWith("float a$;"), "half"), HasSubstr("word of HLSL"));
    EXPECT_THAT(renamed(shaderWith("float a$;"), "2x"), HasSubstr("digit"));
    EXPECT_THAT(renamed(shaderWith("float a$; float f(float b) { return a; }"), "b"), HasSubstr("already"));
    EXPECT_THAT(renamed(shaderWith("void f() { float a$; float b; }"), "b"), HasSubstr("already"));
    EXPECT_THAT(renamed(shaderWith("struct S { float a$, b; };"), "b"), HasSubstr("already"));
}

TEST_F(Changing, RenameKeepsAKeywordTiedToItsDrawer) {
    const auto shader = [](const std::string& drawer, const std::string& name, const std::string& caret) {
        return shaderWith("#pragma shader_feature " + name + "\n#ifdef " + caret + name + "\n#endif",
                          drawer + " _Cut (\"\", Float) = 0");
    };
    EXPECT_EQ(renamed(shader("[Toggle(HOLES)]", "HOLES", "$"), "GAPS"), shader("[Toggle(GAPS)]", "GAPS", ""));
    EXPECT_EQ(renamed(shader("[Toggle($HOLES)]", "HOLES", ""), "GAPS"), shader("[Toggle(GAPS)]", "GAPS", ""));
    EXPECT_EQ(renamed(shader("[Toggle]", "_CUT_ON", "$"), "GAPS"),
              "'_CUT_ON' belongs to the property '_Cut'; rename that");
    Analysis& analysis = open(shader("", "HOLES", "$"));
    EXPECT_THAT(rename(analysis, caret, "GAPS").value().keywords, ElementsAre(Pair("HOLES", "GAPS")));
}

TEST_F(Changing, RenameLeavesTheOptionsOfASurfaceAlone) {
    EXPECT_EQ(renamed(surface("Lambert alpha", "float alpha$;"), "a"), surface("Lambert alpha", "float a;"));
    EXPECT_EQ(renamed(surface("Lambert alpha:fade", "float fade$;"), "a"), surface("Lambert alpha:fade", "float a;"));
    EXPECT_EQ(renamed(surface("Lambert vertex:bend", "void bend$() {}"), "a"),
              surface("Lambert vertex:a", "void a() {}"));
}

TEST_F(Changing, RenameRefusesWhatAMacroWouldBreak) {
    EXPECT_THAT(renamed(shaderWith("#define A$ 1\nstruct S { float b; };"), "b"), HasSubstr("already"));
    EXPECT_THAT(renamed(shaderWith("#pragma multi_compile A$ B"), "B"), HasSubstr("already"));
    EXPECT_THAT(renamed(shaderWith("#define B 1\nstruct S { float a$; };"), "B"), HasSubstr("already"));
    const auto caster = [](const std::string& input, const std::string& output) {
        return shaderWith("#include \"UnityCG.cginc\"\nstruct S { V2F_SHADOW_CASTER; };\nS vert(appdata_base " + input +
                          ") { S " + output + "; TRANSFER_SHADOW_CASTER(" + output + ") }");
    };
    EXPECT_EQ(renamed(caster("v$", "o"), "input"),
              "TRANSFER_SHADOW_CASTER at line 8 knows 'v' by its name, so it cannot be renamed");
    std::string marked = caster("v", "o");
    EXPECT_EQ(renamed(marked.insert(marked.find("o;"), "$"), "result"), caster("v", "result"));
}

TEST_F(Changing, APastedProgramGetsAPassUnlessItIsASurfaceShader) {
    const std::string code = stages + vertex + "float4 frag() : SV_Target { float4 surface = 1; return surface; }";
    EXPECT_THAT(cured("CGPROGRAM\n" + code + "\nENDCG\n"), HasSubstr("Pass"));
}

TEST_F(Changing, EachPastedCharacterOfNoWidthIsRemoved) {
    for (const std::string unseen : {"\u200B", "\u200C", "\u200D", "\u2060", "\u00AD"}) {
        Analysis& analysis = open(returning("1" + unseen));
        Diagnostics found = problems();
        condensePasteErrors(found, analysis.file());
        const std::vector<QuickFix> fixes = fixesFor(analysis, found.at(0));
        EXPECT_EQ(fixes.empty() ? "no fix" : withEdits(text(), fixes.front().edits), returning("1"));
    }
}

TEST_F(Changing, OnlyWhatComesWithATextureNeedsNoProperty) {
    const std::string texture = "_Map (\"\", 2D) = \"\" {}";
    EXPECT_EQ(improved(returning("1", texture, "float4 _Map$_ST;\n")), "no fix");
    EXPECT_EQ(improved(returning("1", texture, "float _Map$_Speed;\n")),
              returning("1", texture + "\n    _Map_Speed (\"Map Speed\", Float) = 0", "float _Map_Speed;\n"));
}

TEST_F(Changing, FixesCureTheirErrors) {
    const std::string tint = "_Tint (\"\", Color) = (1,1,1,1)";
    EXPECT_EQ(cured(returning("_Tint", tint)), returning("_Tint", tint, "float4 _Tint;\n"));
    EXPECT_THAT(cured(returning("TRANSFORM_TEX(float2(0, 0), _T).x", "_T (\"\", 2D) = \"\" {}",
                                "#include \"UnityCG.cginc\"\n")),
                HasSubstr("cginc\"\nfloat4 _T_ST;\n"));
    EXPECT_EQ(cured(returning("_LightColor0")), returning("_LightColor0", "", "#include \"Lighting.cginc\"\n"));
    EXPECT_EQ(cured(returning("saturat(1)")), returning("saturate(1)"));
    EXPECT_EQ(cured(returning("mix(1, 2, 3)")), returning("lerp(1, 2, 3)"));
    EXPECT_THAT(cured(returning("1", "[Togle(A)] _A (\"\", Float) = 0")), HasSubstr("[Toggle(A)]"));
    EXPECT_THAT(cured(returning("1", "", "#include \"UnityGC.cginc\"\n")), HasSubstr("\"UnityCG.cginc\""));
    EXPECT_EQ(cured(shaderWith("#pragma vertex vert\n" + vertex + "float4 frag() : SV_Target { return 1; }")),
              returning("1"));
    EXPECT_EQ(cured(returning("_Object2World[0] + _Object2World[1]")),
              returning("unity_ObjectToWorld[0] + unity_ObjectToWorld[1]"));
    EXPECT_EQ(cured(returning("mul(UNITY_MATRIX_MVP, float4(0, 0, 0, 1))")),
              returning("UnityObjectToClipPos(float4(0, 0, 0, 1))"));
}

TEST_F(Changing, FixesKeepTheFilesLineEnds) {
    std::string shader;
    for (const char c : returning("_A", "_A (\"\", Float) = 0")) {
        shader += c == '\n' ? std::string("\r\n") : std::string(1, c);
    }
    EXPECT_THAT(cured("\xEF\xBB\xBF" + shader), HasSubstr("frag\r\nfloat _A;\r\nfloat4"));
}

TEST_F(Changing, PropertiesUniformsAndPragmasCompleteEachOther) {
    EXPECT_EQ(improved(returning("1", "_A$ (\"\", Cube) = \"\" {}")),
              returning("1", "_A (\"\", Cube) = \"\" {}", "samplerCUBE _A;\n"));
    EXPECT_EQ(improved(returning("1", "", "half4 _Rim$Color;\n")),
              returning("1", "_RimColor (\"Rim Color\", Color) = (1, 1, 1, 1)", "half4 _RimColor;\n"));
    EXPECT_THAT(improved(returning("1", "", "#include \"UnityCG.cginc\"\nstruct S { UNITY_FOG_$COORDS(1) };\n")),
                HasSubstr("frag\n#pragma multi_compile_fog\n"));
    EXPECT_THAT(improved(returning("1", "[Toggle] _A (\"\", Float) = 0", "#ifdef _A_$ON\n#endif\n")),
                HasSubstr("#pragma shader_feature_local _A_ON\n"));
}

TEST_F(Changing, ListingsAndOutlinePointAtTheSource) {
    Analysis& analysis = open("Shader \"A\" { SubShader {\nCGPROGRAM\n#pragma surface surf Lambert\n"
                              "struct Input { float3 worldPos; };\nvoid surf(Input i, inout SurfaceOutput o) {\n"
                              "o.Albedo = 0.375;\n}\nENDCG } }");
    EXPECT_EQ(overviewOf(analysis).passes.at(1).title, "Pass 1: ForwardAdd");
    const std::vector<Listing> listings = listingsOf(analysis);
    ASSERT_EQ(listings.size(), 3U);
    EXPECT_THAT(listings[0].text, HasSubstr("frag_surf"));
    const std::string_view before = std::string_view(listings[2].text).substr(0, listings[2].text.find("0.375"));
    EXPECT_EQ(listings[2].sourceLines.at(std::ranges::count(before, '\n')), 6);
    const std::vector<OutlineEntry> outline = outlineOf(analysis);
    ASSERT_EQ(outline.size(), 4U);
    EXPECT_EQ(outline[3].title, "void surf(Input i, inout SurfaceOutput o)");
    EXPECT_EQ(outline[3].location.line, 5);
}

std::string stepped(std::string line, int steps, bool isFine = false) {
    const std::size_t at = line.find('$');
    line.erase(at, 1);
    const std::optional<NumberLiteral> number = numberAt(line, at);
    return number ? line.replace(number->begin, number->end - number->begin, number->stepped(steps, isFine)) : "none";
}

TEST(Literals, NumbersKeepTheirTypeAndTheirMeaning) {
    EXPECT_EQ(stepped("x * 0.$5f;", 3), "x * 0.53f;");
    EXPECT_EQ(stepped("x * $.5;", 3, true), "x * 0.503;");
    EXPECT_EQ(stepped("i < 1$0;", -12), "i < -2;");
    EXPECT_EQ(stepped("f(-$0.02)", 2), "f(0.00)");
    EXPECT_EQ(stepped("a-$0.01", -2), "a- -0.01");
    for (const char* other : {"float$3", "0x1$F", "1e-$3", "$2D", "v.$x"}) {
        EXPECT_EQ(stepped(other, 1), "none") << other;
    }
}

TEST(Literals, ColoursAreToldFromOtherVectors) {
    const std::vector<ColorLiteral> property = colorsIn("[HDR] _C (\"Glow\", Color) = (1,.5,0,1)");
    ASSERT_EQ(property.size(), 1U);
    EXPECT_TRUE(property[0].isHdr);
    EXPECT_THAT(property[0].rgba, ElementsAre(1, 0.5, 0, 1));
    EXPECT_EQ(property[0].textFor({0.2F, 1.0F / 3, 0, 1}), "0.2,0.333,0,1");
    EXPECT_THAT(colorsIn("color = lerp(float3(1, 0, 0), half3(0, 0.5f, 1), t);"), SizeIs(2));
    for (const char* other : {"_V (\"Color\", Vector) = (1,1,1,1)", "up = float3(0, 1, 0);", "// fixed3(1, 1, 1)"}) {
        EXPECT_THAT(colorsIn(other), IsEmpty()) << other;
    }
}

std::string indentationOfLast(const std::string& text) {
    const SourceFile file("a", text);
    return indentationFor(CodeText(file), file.lineCount(), indentationStyleOf(text));
}

TEST(Indentation, FollowsTheFileAndTheCode) {
    EXPECT_EQ(indentationOfLast("a {\n  b { // {\n"), "    ");
    EXPECT_EQ(indentationOfLast("a {\n\tb {\n"), "\t\t");
    EXPECT_EQ(indentationOfLast("a {\n  b {\n    c;\n    }"), "  ");
    EXPECT_EQ(indentationOfLast("a {\n  if (b)\n"), "    ");
    EXPECT_EQ(indentationOfLast("a {\n  [unroll] for (i = f(0); b; c)\n"), "    ");
    EXPECT_EQ(indentationOfLast("a {\n  force = f(b)\n"), "  ");
    EXPECT_EQ(indentationOfLast("a {\n  if (b)\n    {"), "  ");
    EXPECT_EQ(indentationOfLast("a {\n  if (b)\n    c;\n"), "  ");
    EXPECT_EQ(indentationOfLast("a {\n  b {\n    f(1,\n      2);\n"), "    ");
}

TEST(Indentation, CommentsToggleAtOneColumn) {
    const std::string code = "  a;\r\n\r\n    b;\r\n";
    const std::string commented = withEdits(code, toggledComments(SourceFile("a", code), 1, 3));
    EXPECT_EQ(commented, "  // a;\r\n\r\n  //   b;\r\n");
    EXPECT_EQ(withEdits(commented, toggledComments(SourceFile("a", commented), 1, 3)), code);
}

} // namespace
} // namespace penumbra::language
