#include "inspect/Inspection.h"

#include "assets/SceneFile.h"
#include "library/Preview.h"
#include "plan/FramePlan.h"
#include "support/Checkout.h"

#include <gmock/gmock.h>

#include <filesystem>

namespace penumbra::test {
namespace {

using namespace inspect;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Pair;

/// White in the light and black in shadow.
const std::string receiver = R"(Shader "Receiver" {
    SubShader {
        Tags { "Queue" = "Geometry" }
        Pass {
            Tags { "LightMode" = "ForwardBase" }
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fwdbase
            #include "UnityCG.cginc"
            #include "AutoLight.cginc"
            struct v2f { float4 pos : SV_POSITION; SHADOW_COORDS(0) };
            v2f vert(appdata_base v) { v2f o; o.pos = UnityObjectToClipPos(v.vertex); TRANSFER_SHADOW(o) return o; }
            float4 frag(v2f i) : SV_Target {
                float lit = SHADOW_ATTENUATION(i);
                return float4(lit, lit, lit, 1);
            }
            ENDCG
        }
    }
    Fallback "VertexLit"
})";

const std::string unlit = R"(Shader "Unlit" {
    SubShader {
        // Tags
        Pass {
            // State
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            float4 vert(float4 p : POSITION) : SV_POSITION { return UnityObjectToClipPos(p); }
            float4 frag() : SV_Target {
                // Code
                return float4(1, 0, 0, 1);
            }
            ENDCG
        }
    }
})";

/// Casts the cube's shadow where the sun does.
Light spotLight() {
    return {.id = {"spot"},
            .type = LightType::Spot,
            .position = {-2, 4, 0},
            .rotation = {45, 90, 0},
            .intensity = 8,
            .range = 30,
            .spotAngle = 60};
}

/// A cube hangs 2 above a floor, and its shadow falls 2 along +X.
class Why : public Inspection {
protected:
    Why() {
        scene.add(slantedSun());
        place(scene, "plane", {.shader = shader(receiver)}).name = "Floor";
        place(scene, "cube", {.shader = "Diffuse"}, {.position = {0, 2, 0}}).name = "Box";
    }

    Object& floor() { return scene.objects[0]; }
    Object& box() { return scene.objects[1]; }
    Material& materialOf(const Object& object) { return scene.material(object.materials[0]); }

    Explanation explain(glm::vec3 point = shadowed) {
        draw(scene, view);
        return explainPixel(subject, pixelOf(point));
    }

    static std::vector<std::string> codesOf(const Explanation& explanation, Severity severity = Severity::Warning) {
        std::vector<std::string> codes;
        for (const Finding& finding : explanation.findings) {
            if (finding.severity == severity) {
                codes.push_back(finding.code);
            }
        }
        return codes;
    }

    void apply(const Finding& finding) {
        ASSERT_TRUE(finding.fix) << finding.code;
        if (const auto* edit = std::get_if<TextFix>(&finding.fix->change)) {
            const std::string text = withEdits(std::string(edit->source->text()), {edit->edit});
            library().setBuffers({{edit->source->path(), makeSource(edit->source->path(), text)}});
        } else if (const auto* time = std::get_if<TimeFix>(&finding.fix->change)) {
            view.time = time->seconds;
        } else {
            std::get<SceneFix>(finding.fix->change)(scene);
        }
    }

    /// The one complaint is `code`, and its fix brings the shadow.
    Finding expectCause(const std::string& code, std::string_view blamed) {
        const Explanation explanation = explain();
        EXPECT_GT(explanation.color.r, 0.5F);
        EXPECT_THAT(codesOf(explanation), ElementsAre(code));
        const Finding finding = explanation.findings.at(0);
        EXPECT_THAT(finding.title, HasSubstr(blamed));
        apply(finding);
        const Explanation mended = explain();
        EXPECT_LT(mended.color.r, 0.05F);
        EXPECT_THAT(codesOf(mended), IsEmpty());
        return finding;
    }

    /// Only the floor, with the unlit shader changed.
    std::string showUnlit(std::initializer_list<std::pair<std::string_view, std::string_view>> changes) {
        std::string text = unlit;
        for (const auto& [old, replacement] : changes) {
            text = replaced(text, old, replacement);
        }
        materialOf(floor()).shader = shader(text);
        scene.objects.resize(1);
        return text;
    }

    static constexpr glm::vec3 shadowed{2, 0, 0};
    Scene scene = overheadScene();
    plan::View view{.size = {100, 100}};
};

TEST_F(Why, AHealthySceneGetsNoComplaint) {
    const Explanation inShadow = explain();
    EXPECT_THAT(codesOf(inShadow), IsEmpty());
    EXPECT_THAT(codesOf(inShadow, Severity::Note), ElementsAre("in-shadow"));
    EXPECT_THAT(explain({-3, 0, 3}).findings, IsEmpty());
    EXPECT_THAT(explain({0, 2.5F, 0}).findings, IsEmpty());
}

TEST_F(Why, NoExampleGetsAComplaint) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(checkoutPath("shaders/examples"))) {
        if (!entry.path().string().ends_with(".scene.json")) {
            continue;
        }
        scene = *assets::loadScene(entry.path().generic_string()).scene;
        scene.quality.shadowResolution = 512;
        draw(scene, {.size = {96, 54}, .time = scene.startTime});
        for (int index = 0; index < 24; ++index) {
            const Pixel pixel{18 + index % 6 * 12, 14 + index / 6 * 10};
            for (const Finding& finding : explainPixel(subject, pixel).findings) {
                EXPECT_EQ(finding.severity, Severity::Note)
                    << entry.path().string() << ' ' << pixel.x << ',' << pixel.y << ": " << finding.title;
            }
        }
    }
}

TEST_F(Why, ComparesTheShadowMapsDepthWithThePixelsOwn) {
    const ShadowDepths depths = explain().shadows.at(0);
    // The light meets the box at its upper edge, 2.5 above the floor, and a depth of 1 spans 2 / -projection[2][2].
    const float unitsDeep = -2 / subject.plan().steps.at(depths.event.step).projection[2][2];
    EXPECT_NEAR((depths.own - depths.stored) * unitsDeep, 2.5F * std::sqrt(2.0F), 0.25F);
    EXPECT_FALSE(explain({-3, 0, 3}).shadows.at(0).isShadowed());
}

TEST_F(Why, TheLightHasShadowsOff) {
    scene.lights[0].shadows = ShadowType::None;
    expectCause("light-shadows-off", "Light");
}

TEST_F(Why, TheLightHasNoStrength) {
    scene.lights[0].strength = 0;
    expectCause("light-strength-zero", "Light");
}

TEST_F(Why, TheLightIsOff) {
    scene.lights[0].enabled = false;
    expectCause("light-off", "Light");
}

TEST_F(Why, CastShadowsIsOff) {
    box().castShadows = CastShadows::Off;
    expectCause("cast-shadows-off", "Box");
}

TEST_F(Why, ReceiveShadowsIsOff) {
    floor().receiveShadows = false;
    expectCause("receive-shadows-off", "Floor");
}

TEST_F(Why, TheBlockerHasNoCaster) {
    materialOf(box()).shader = shader(unlit);
    expectCause("no-caster", "Box");
}

TEST_F(Why, TheReceiverHasNoFallback) {
    const std::string text = replaced(receiver, "Fallback \"VertexLit\"", "Fallback Off");
    materialOf(floor()).shader = shader(text);
    EXPECT_EQ(expectCause("receiver-no-caster", "Floor").location->line, lineOf(text, "Fallback"));
}

TEST_F(Why, TheShadersQueueIsTooLate) {
    materialOf(floor()).shader = shader(replaced(receiver, "Geometry", "Transparent"));
    EXPECT_EQ(expectCause("queue-above-2500", "3000").location->line, lineOf(receiver, "Queue"));
}

TEST_F(Why, TheMaterialsQueueIsTooLate) {
    materialOf(floor()).queue = 2501;
    expectCause("queue-above-2500", "2501");
}

TEST_F(Why, ThePragmaIsMissing) {
    materialOf(floor()).shader = shader(replaced(receiver, "#pragma multi_compile_fwdbase", ""));
    EXPECT_THAT(expectCause("missing-pragma", "Floor").text, HasSubstr("multi_compile_fwdbase"));
}

TEST_F(Why, TheLightModeIsMissing) {
    materialOf(floor()).shader = shader(replaced(receiver, R"(Tags { "LightMode" = "ForwardBase" })", ""));
    expectCause("no-light-mode", "Floor");
}

TEST_F(Why, ASpotLightNeedsFullShadows) {
    scene.lights[0] = spotLight();
    materialOf(floor()).shader = shader(R"(Shader "Surface" { SubShader {
        CGPROGRAM
        #pragma surface surf Lambert // A comment.
        struct Input { float3 worldPos; };
        void surf(Input IN, inout SurfaceOutput o) { o.Albedo = 1; }
        ENDCG
    } Fallback "Diffuse" })");
    EXPECT_EQ(expectCause("missing-pragma", "Floor").location->line, 3);
}

TEST_F(Why, TheMeshIsOneSided) {
    box().mesh = "quad";
    box().transform.rotation = {-90, 0, 0};
    expectCause("one-sided", "Box");
}

TEST_F(Why, ThePointIsBeyondTheShadowDistance) {
    scene.quality.shadowDistance = 8;
    expectCause("shadow-distance", "distance");
}

TEST_F(Why, TheCasterDoesNotMoveWithTheMesh) {
    materialOf(box()).shader = shader(replaced(replaced(unlit, "ClipPos(p)", "ClipPos(p + float4(0, 0, 3, 0))"),
                                               "SubShader", "Fallback \"VertexLit\" SubShader"));
    EXPECT_THAT(codesOf(explain({2, 0, 3})), ElementsAre("caster-differs"));
}

/// White in the light and black in shadow, from the main light or from the first other one.
const std::string universalReceiver = R"(Shader "Universal Receiver" {
    SubShader {
        Tags { "RenderPipeline" = "UniversalPipeline" }
        Pass {
            Tags { "LightMode" = "UniversalForward" }
            HLSLPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile _ _MAIN_LIGHT_SHADOWS _MAIN_LIGHT_SHADOWS_CASCADE
            #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl"
            struct Varyings { float4 pos : SV_POSITION; float3 world : TEXCOORD0; };
            Varyings vert(float4 p : POSITION) {
                Varyings o;
                o.world = TransformObjectToWorld(p.xyz);
                o.pos = TransformWorldToHClip(o.world);
                return o;
            }
            half4 frag(Varyings i) : SV_Target {
                Light light = GetMainLight(TransformWorldToShadowCoord(i.world));
                return half4(light.shadowAttenuation.xxx, 1);
            }
            ENDHLSL
        }
    }
})";

class WhyInUrp : public Why {
protected:
    WhyInUrp() {
        scene.pipeline = RenderPipeline::Universal;
        materialOf(floor()).shader = shader(universalReceiver);
        materialOf(box()).shader = "Universal Render Pipeline/Lit";
    }
};

TEST_F(WhyInUrp, AHealthySceneGetsNoComplaintWhateverItsQueueAndLightMode) {
    for (const std::string& text :
         {universalReceiver, replaced(universalReceiver, R"("LightMode" = "UniversalForward")", ""),
          replaced(universalReceiver, R"("RenderPipeline")", R"("Queue" = "Transparent" "RenderPipeline")")}) {
        materialOf(floor()).shader = shader(text);
        const Explanation inShadow = explain();
        EXPECT_THAT(codesOf(inShadow), IsEmpty());
        EXPECT_THAT(codesOf(inShadow, Severity::Note), ElementsAre("in-shadow"));
        EXPECT_TRUE(inShadow.shadows.at(0).isShadowed());
        EXPECT_THAT(explain({-3, 0, 3}).findings, IsEmpty());
    }
}

TEST_F(WhyInUrp, ThePragmaIsMissing) {
    materialOf(floor()).shader = shader(replaced(universalReceiver, "#pragma multi_compile", "//"));
    EXPECT_THAT(expectCause("missing-pragma", "Floor").text, HasSubstr("_MAIN_LIGHT_SHADOWS"));
}

TEST_F(WhyInUrp, ASpotLightNeedsItsOwnPragma) {
    scene.lights[0] = spotLight();
    materialOf(floor()).shader = shader(replaced(
        universalReceiver, "GetMainLight(TransformWorldToShadowCoord(i.world))", "GetAdditionalLight(0, i.world, 1)"));
    EXPECT_THAT(expectCause("missing-pragma", "Floor").text, HasSubstr("_ADDITIONAL_LIGHT_SHADOWS"));
}

TEST_F(WhyInUrp, TheBlockerHasNoCaster) {
    materialOf(box()).shader = shader(universalReceiver);
    expectCause("no-caster", "Box");
}

TEST_F(WhyInUrp, TheMaterialDoesNotReceive) {
    materialOf(floor()) = {.shader = "Universal Render Pipeline/Simple Lit", .values = {{"_ReceiveShadows", 0.0F}}};
    expectCause("receive-shadows-off", "Floor");
}

TEST_F(WhyInUrp, ValuesAndEventsAreThereToo) {
    draw(scene, view);
    const Result<ValuePicture> picture = probePicture(
        subject, {materialOf(floor()).shader, lineOf(universalReceiver, "Light light"), 0, "light.shadowAttenuation"});
    ASSERT_TRUE(picture) << picture.error().message;
    EXPECT_EQ(picture->at(pixelOf(shadowed)).value.x, 0);
    EXPECT_EQ(picture->at(pixelOf({-3, 0, 3})).value.x, 1);
    const std::vector<Event> events = listEvents(subject);
    EXPECT_EQ(events.front().name, "Shadow map: Light");
    EXPECT_LT(captureEvent(subject, events.front().id).depth->extent.least(), 1);
    EXPECT_THAT(events, Contains(testing::Field(&Event::detail, "UniversalForward")));
}

TEST_F(Why, ACatcherCutsAHoleInALaterBackdrop) {
    materialOf(floor()).shader =
        shader(replaced(replaced(receiver, "CGPROGRAM", "Blend SrcAlpha OneMinusSrcAlpha\nCGPROGRAM"),
                        "lit, lit, lit, 1", "0, 0, 0, 1 - lit"));
    Object& backdrop = place(scene, "quad", {.shader = "UI/Default", .values = {{"_Color", glm::vec4(0, 1, 0, 1)}}});
    backdrop.name = "Backdrop";
    backdrop.backdropDistance = 30;
    const Explanation explanation = explain({-3, 0, 3});
    ASSERT_EQ(explanation.touches.size(), 2U);
    EXPECT_EQ(explanation.touches[0].verdict, Verdict::Drawn);
    EXPECT_EQ(explanation.touches[1].account, "Failed ZTest LEqual at depth 30 against Floor at depth 10.");
    ASSERT_THAT(codesOf(explanation), ElementsAre("depth-hole"));
    EXPECT_THAT(codesOf(explain({0, 2.5F, 0})), IsEmpty());
    apply(explanation.findings[0]);
    EXPECT_TRUE(isNear(explain({-3, 0, 3}).color, glm::vec3(0, 1, 0)));
    EXPECT_THAT(codesOf(explain({-3, 0, 3})), IsEmpty());

    scene.camera.showsSky = true;
    const Finding inSky = explain({-3, 0, 3}).findings.at(0);
    EXPECT_EQ(inSky.title, "Floor cuts a hole in the sky");
    EXPECT_EQ(inSky.fix->label, "Clear to a solid colour");
    floor().enabled = false;
    EXPECT_THAT(codesOf(explain({-3, 0, 3})), ElementsAre("sky-overpaints"));
}

TEST_F(Why, BlendingInAnOpaqueQueueCutsAHoleInTheSky) {
    showUnlit({{"// State", "Blend SrcAlpha OneMinusSrcAlpha"}, {"0, 0, 1)", "0, 0, 0.5)"}});
    scene.camera.showsSky = true;
    floor().enabled = false;
    const glm::vec3 sky = explain().color;
    floor().enabled = true;
    const Explanation explanation = explain();
    ASSERT_THAT(codesOf(explanation), ElementsAre("depth-hole"));
    apply(explanation.findings[0]);
    EXPECT_TRUE(isNear(explain().color, (sky + glm::vec3(1, 0, 0)) / 2.0F));
    EXPECT_THAT(codesOf(explain()), IsEmpty());
}

TEST_F(Why, AFaceIsCulled) {
    const std::string text = showUnlit({{"// Tags", "Cull Front"}});
    const Explanation explanation = explain();
    EXPECT_EQ(explanation.touches.at(0).verdict, Verdict::Culled);
    ASSERT_THAT(codesOf(explanation), ElementsAre("culled"));
    EXPECT_EQ(explanation.findings[0].location->line, lineOf(text, "Cull"));
    apply(explanation.findings[0]);
    EXPECT_TRUE(isNear(explain().color, glm::vec3(1, 0, 0)));
}

TEST_F(Why, APixelIsDiscarded) {
    const std::string text = showUnlit({{"// Code", "clip(1);\nif (_Time.y < 1) discard;\nclip(-1);"}});
    const Explanation explanation = explain();
    EXPECT_EQ(explanation.touches.at(0).verdict, Verdict::Discarded);
    EXPECT_EQ(explanation.findings.at(0).location->line, lineOf(text, "discard"));
    view.time = 2;
    EXPECT_EQ(explain().touches.at(0).location->line, lineOf(text, "clip(-1)"));
}

TEST_F(Why, TheStencilTestFails) {
    const std::string text = showUnlit({{"// State", "Stencil { Ref 1 Comp Equal Pass Keep }"}});
    const Touch touch = explain().touches.at(0);
    EXPECT_EQ(touch.verdict, Verdict::FailedStencil);
    EXPECT_EQ(touch.location->line, lineOf(text, "Stencil"));
}

TEST_F(Why, AlphaIsZeroAtThisTime) {
    const std::string text =
        showUnlit({{"// State", "Blend SrcAlpha OneMinusSrcAlpha"}, {"0, 0, 1)", "0, 0, _SinTime.x * 0.5)"}});
    const Explanation explanation = explain();
    ASSERT_THAT(codesOf(explanation), ElementsAre("alpha-zero-now"));
    EXPECT_EQ(explanation.findings[0].location->line, lineOf(text, "_SinTime"));
    apply(explanation.findings[0]);
    EXPECT_NEAR(explain().touches.at(0).output->a, 0.5F, 0.02F);
    EXPECT_THAT(explain().findings, IsEmpty());
}

TEST_F(Why, AlphaNeedsABlend) {
    showUnlit({{"// Tags", R"(Tags { "Queue" = "Transparent" })"}, {"0, 0, 1)", "0, 0, 0.25)"}});
    const Explanation explanation = explain();
    ASSERT_THAT(codesOf(explanation), ElementsAre("alpha-without-blend"));
    apply(explanation.findings[0]);
    EXPECT_TRUE(isNear(explain().color, glm::vec3(1, 0.75F, 0.75F)));
}

TEST_F(Why, ABlendIsReplacedWholeAndForItsOwnPassAlone) {
    const auto mended = [&](std::string_view inSubShader, std::string_view inPass) -> std::string {
        showUnlit({{"// Tags", inSubShader}, {"// State", inPass}, {"0, 0, 1)", "0, 0, 0.25)"}});
        const std::optional<Fix> fix = explain().findings.at(0).fix;
        const TextFix* change = fix ? &std::get<TextFix>(fix->change) : nullptr;
        return change ? withEdits(std::string(change->source->text()), {change->edit}) : "no fix";
    };
    for (const std::string blend : {"Blend Off", "Blend One Zero", "Blend One Zero, One One"}) {
        EXPECT_THAT(mended("", blend + " ZTest Less"), HasSubstr("Blend SrcAlpha OneMinusSrcAlpha ZTest Less"));
    }
    EXPECT_THAT(mended("", "Blend 0 Off Blend 1 One One"),
                HasSubstr("Blend 0 SrcAlpha OneMinusSrcAlpha Blend 1 One One"));
    EXPECT_EQ(mended("", "Blend One [_Unset]"), "no fix");
    EXPECT_THAT(mended("Blend Off", ""), testing::ContainsRegex("Blend Off.*Pass.*Blend SrcAlpha OneMinusSrcAlpha"));
}

TEST_F(Why, AnImageEffectHasTheLastWord) {
    const std::string effect = shader(replaced(unlit, "// State", "Cull Off ZTest Always"));
    scene = library::previewScene(library(), {.shader = effect}, library::PreviewKind::ImageEffect);
    draw(scene, view);
    EXPECT_THAT(explainPixel(subject, {50, 50}).findings,
                Contains(testing::Field(&Finding::text, testing::EndsWith("Unlit made it (1, 0, 0, 1)."))));
}

TEST_F(Why, ADrawNeverHappened) {
    showUnlit({{"// State", R"(Tags { "LightMode" = "ForwardAdd" })"}});
    EXPECT_THAT(codesOf(explain()), ElementsAre("no-pass"));
    floor().enabled = false;
    EXPECT_THAT(codesOf(explain(), Severity::Note), ElementsAre("object-off"));
    floor().transform.scale = glm::vec3(0.1F);
    EXPECT_THAT(explain().findings, IsEmpty());
}

TEST_F(Why, TheFrameIsListedInOrderWithEachTargetAsItStood) {
    materialOf(box()).values["_Color"] = glm::vec4(0.25F, 0.5F, 1, 1);
    draw(scene, view);
    std::vector<std::string> steps;
    std::vector<Event> opaque;
    for (const Event& event : listEvents(subject)) {
        if (!event.id.draw) {
            steps.push_back(event.name);
        } else if (steps.back() == "Opaque objects") {
            opaque.push_back(event);
        }
    }
    EXPECT_EQ(steps.front(), "Camera depth");
    EXPECT_THAT(steps[1], HasSubstr("Shadow map"));
    EXPECT_THAT(steps[steps.size() - 2], HasSubstr("Collected shadows"));
    ASSERT_EQ(opaque.size(), 2U);
    EXPECT_EQ(opaque[0].name, "Box");

    const Capture afterBox = captureEvent(subject, opaque[0].id);
    EXPECT_TRUE(isNear(afterBox.color->samples.at(pixelOf(shadowed)), glm::vec3(1)));
    EXPECT_EQ(afterBox.depth->samples.at(pixelOf(shadowed)).x, 1);
    EXPECT_NEAR(afterBox.depth->extent.least(), (7.5F - 0.3F) / (1000 - 0.3F), 1e-5F);
    EXPECT_TRUE(isNear(captureEvent(subject, opaque[1].id).color->samples.at(pixelOf(shadowed)), glm::vec3(0)));

    const auto factsOf = [](const Capture& capture) {
        std::vector<std::pair<std::string, std::string>> facts;
        for (const FactGroup& group : capture.groups) {
            facts.insert(facts.end(), group.facts.begin(), group.facts.end());
        }
        return facts;
    };
    EXPECT_THAT(factsOf(afterBox), Contains(Pair("_Color", "0.25, 0.5, 1, 1")));
    EXPECT_THAT(factsOf(afterBox), Contains(Pair("Keywords", HasSubstr("SHADOWS_SCREEN"))));
    EXPECT_THAT(factsOf(afterBox), Contains(Pair("ZTest", "LEqual")));
    const auto floorsDepth = factsOf(captureEvent(subject, {0, 1}));
    EXPECT_THAT(floorsDepth, Contains(Pair("Shader", "Legacy Shaders/VertexLit")));
    EXPECT_THAT(floorsDepth, Contains(Pair("Stands in for", "Receiver")));
}

} // namespace
} // namespace penumbra::test
