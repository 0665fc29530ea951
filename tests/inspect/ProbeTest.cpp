#include "inspect/Inspection.h"

#include "inspect/Curve.h"
#include "inspect/Faults.h"
#include "library/Preview.h"

#include <gmock/gmock.h>

namespace penumbra::test {
namespace {

using namespace inspect;
using testing::HasSubstr;

constexpr std::string_view sample = R"(Shader "Sample" {
    Properties { _Gain ("Gain", Float) = 3 }
    SubShader { Pass {
        CGPROGRAM
        #pragma vertex vert
        #pragma fragment frag
        #include "UnityCG.cginc"
        float _Gain;
        struct v2f { float4 pos : SV_POSITION; float2 uv : TEXCOORD0; };
        v2f vert(appdata_base v) {
            v2f o;
            float lift = v.texcoord.y * 10 - 20;
            v.vertex.z += 0.125;
            o.pos = UnityObjectToClipPos(v.vertex);
            o.uv = v.texcoord.xy;
            return o;
        }
        float twice(float x) {
            float doubled = x * 2;
            return doubled + 100;
        }
        float unused(float x) { return x; }
        float4 frag(v2f i) : SV_Target {
            float sum = twice(i.uv.x) + twice(_Gain);
            for (int k = 1; k <= 4; k++)
                sum += k * i.uv.x;
            float scale = 2;
            scale = scale * scale + scale;
            if (i.uv.x > 0.5) {
                float3 right = float3(i.uv, -7);
                sum = right.x;
            }
            float wave = sin(_Time.y) * _Gain;
            clip(0.75 - i.uv.y);
            float late = 5 * i.uv.y;
            return float4(sum, scale, wave, 1);
        }
        ENDCG
    } }
})";

/// The picture is 4 by 4, so pixel (1, 2) has UV (0.375, 0.375).
class Probing : public Inspection {
protected:
    void show(std::string_view text, PixelSize size = {4, 4}) {
        m_text = text;
        path = shader(text);
        scene = library::previewScene(library(), {.shader = path}, library::PreviewKind::Flat);
        draw(scene, {.size = size});
    }

    Probe probeOf(std::string_view marker, std::string expression, int visit = 0) {
        return {path, lineOf(m_text, marker), 0, std::move(expression), visit};
    }

    Reading read(const Probe& probe, Pixel pixel = {1, 2}) {
        const Result<ValuePicture> picture = probePicture(subject, probe);
        EXPECT_TRUE(picture) << picture.error().message;
        return picture ? picture->at(pixel) : Reading{};
    }

    float number(std::string_view marker, std::string expression, int visit = 0) {
        const Reading reading = read(probeOf(marker, std::move(expression), visit));
        EXPECT_EQ(reading.reach, Reach::Reached) << marker;
        return reading.value.x;
    }

    std::string refusal(std::string_view marker, std::string expression) {
        const Result<ValuePicture> picture = probePicture(subject, probeOf(marker, std::move(expression)));
        return picture ? "" : picture.error().message;
    }

    std::string path;
    Scene scene;

private:
    std::string m_text;
};

TEST_F(Probing, ReadsEachCallOfAHelperFunction) {
    show(sample);
    EXPECT_FLOAT_EQ(number("float doubled", "doubled", 1), 0.75F);
    EXPECT_FLOAT_EQ(number("float doubled", "doubled", 2), 6);
    EXPECT_FLOAT_EQ(number("return doubled", "doubled + 100"), 106);
    EXPECT_FLOAT_EQ(number("float twice", "x", 1), 0.375F);
    EXPECT_FLOAT_EQ(number("float sum", "twice(i.uv.x)"), 100.75F);
}

TEST_F(Probing, ReadsEachTurnOfALoop) {
    show(sample);
    EXPECT_FLOAT_EQ(number("sum += k", "k * i.uv.x", 3), 1.125F);
    EXPECT_FLOAT_EQ(number("sum += k", "sum", 2), 206.75F + 3 * 0.375F);
    EXPECT_FLOAT_EQ(number("sum += k", "sum"), 206.75F + 10 * 0.375F);
    EXPECT_FLOAT_EQ(number("sum += k", "k * 100", 2), 200);
    EXPECT_EQ(read(probeOf("sum += k", "k")).visits, 4);
    EXPECT_EQ(read(probeOf("sum += k", "k", 5)).reach, Reach::NotReached);
}

TEST_F(Probing, BlendsVertexValuesAcrossTheTriangle) {
    show(sample);
    EXPECT_NEAR(number("float lift", "lift"), -16.25F, 1e-4F);
    EXPECT_FLOAT_EQ(number("v.vertex.z +=", "v.vertex.z"), 0.125F);
    EXPECT_NEAR(number("o.uv =", "v.normal.z"), -1, 1e-6F);
    EXPECT_TRUE(probePicture(subject, probeOf("float lift", "lift"))->inVertexStage);
}

TEST_F(Probing, TellsTheUsesOfANameOnOneLineApart) {
    show(sample);
    Probe probe = probeOf("scale = scale", "scale");
    EXPECT_FLOAT_EQ(read(probe).value.x, 6);
    probe.column = 21;
    EXPECT_FLOAT_EQ(read(probe).value.x, 2);
    EXPECT_FLOAT_EQ(number("scale = scale", "scale*scale"), 4);
}

TEST_F(Probing, TellsUsesInParenthesesApart) {
    show(replaced(std::string(sample), "float scale = 2;",
                  "float scale = _Gain;\nsum = (scale + 1); scale = 7; sum = (scale + 1);"));
    Probe probe = probeOf("sum = (scale", "(scale + 1)");
    probe.column = 37;
    EXPECT_FLOAT_EQ(read(probe).value.x, 8);
}

TEST_F(Probing, WorksOutAnExpressionThatTheLineLacks) {
    show(sample);
    EXPECT_FLOAT_EQ(number("float scale", "twice(scale) - _Gain"), 101);
    EXPECT_FLOAT_EQ(number("return float4", "late * 2"), 3.75F);
    EXPECT_FLOAT_EQ(number("for (int", "k * 10"), 40);
}

TEST_F(Probing, MarksPixelsThatNeverReachTheLine) {
    show(sample);
    EXPECT_EQ(read(probeOf("float3 right", "right")).reach, Reach::NotReached);
    EXPECT_TRUE(isNear(read(probeOf("float3 right", "right"), {3, 2}).value, glm::vec4(0.875F, 0.375F, -7, 0), 1e-5F));
    EXPECT_EQ(read(probeOf("float late", "late"), {1, 0}).reach, Reach::NotReached);
    const Reading beforeClip = read(probeOf("clip(", "0.75 - i.uv.y"), {1, 0});
    EXPECT_TRUE(beforeClip.isDiscarded);
    EXPECT_NEAR(beforeClip.value.x, -0.125F, 1e-6F);
}

TEST_F(Probing, SaysWhyItCannot) {
    show(sample);
    EXPECT_THAT(refusal("float scale", "scael"), HasSubstr("did you mean 'scale'"));
    EXPECT_THAT(refusal("return o", "o"), HasSubstr("o.uv"));
    EXPECT_THAT(refusal("return o", "UNITY_MATRIX_V"), HasSubstr("row"));
    EXPECT_THAT(refusal("float unused", "x"), HasSubstr("nothing that this frame draws"));
    EXPECT_THAT(refusal("Properties", "_Gain"), HasSubstr("inside a function"));
    EXPECT_THAT(refusal("float scale", "1); return (2"), HasSubstr("not one whole expression"));
}

TEST_F(Probing, ReadsAnIncludeSavedWithCarriageReturns) {
    const std::string include =
        folder().write("Shapes.cginc", "\xEF\xBB\xBF// \xC3\xA9\r\nfloat cube(float x)\r\n{\r\n    float square = x * "
                                       "x;\r\n    return square * x;\r\n}\r\n");
    show(replaced(replaced(std::string(sample), "float _Gain;", "float _Gain;\n#include \"Shapes.cginc\""),
                  "float scale = 2", "float scale = cube(_Gain)"));
    EXPECT_FLOAT_EQ(read({include, 4, 0, "square"}).value.x, 9);
    EXPECT_FLOAT_EQ(read({include, 5, 0, "square * x"}).value.x, 27);
}

TEST_F(Probing, ReadsSurfaceCodeAndWhatMacrosDeclare) {
    show(R"(Shader "Surface" { SubShader {
        CGPROGRAM
        #pragma surface surf Lambert vertex:push addshadow
        #define DECLARE(name) float name = 4; name *= 2;
        struct Input { float3 worldPos; };
        void push(inout appdata_full v) { float amount = v.texcoord.x * 4; }
        void surf(Input IN, inout SurfaceOutput o) {
            DECLARE(eight)
            o.Albedo = IN.worldPos.z + float3(1, 2, 3);
        }
        ENDCG
    } })");
    EXPECT_NEAR(number("void push", "amount"), 1.5F, 1e-5F);
    EXPECT_FLOAT_EQ(number("DECLARE(eight", "eight"), 8);
    EXPECT_TRUE(isNear(read(probeOf("o.Albedo", "o.Albedo")).value, glm::vec4(1, 2, 3, 0), 1e-5F));
}

TEST_F(Probing, LeavesThePictureAndOtherObjectsAlone) {
    show(sample);
    scene = overheadScene();
    scene.camera.msaa = 4;
    scene.add(slantedSun());
    place(scene, "plane", {.shader = path});
    place(scene, "cube", {.shader = "Diffuse"}, {.position = {0, 1, 0}});
    draw(scene);
    const Image::Bytes before = bytes();
    const Probe probe = probeOf("float sum", "i.uv");
    EXPECT_EQ(read(probe, pixelOf({0, 1, 0})).reach, Reach::NotDrawn);
    EXPECT_TRUE(isNear(read(probe, pixelOf({2.5F, 0, 0})).value, glm::vec4(0.25F, 0.5125F, 0, 0)));
    ASSERT_TRUE(readingsOverTime(subject, probe, {20, 20}, std::array{1.0, 2.0}));
    findFaults(subject);
    for (const Event& event : listEvents(subject)) {
        captureEvent(subject, event.id);
    }
    explainPixel(subject, pixelOf({0.5F, 1.5F, 0}));
    EXPECT_EQ(bytes(), before);
    draw(scene);
    EXPECT_EQ(bytes(), before);
}

TEST_F(Probing, PlotsOverTimeWithTheMaterialsValues) {
    show(sample);
    scene.material(library::previewedMaterial).values["_Gain"] = 5.0F;
    draw(scene, {.size = {4, 4}, .time = 9});
    const std::array times{0.0, 1.0, 4.0};
    const auto readings = readingsOverTime(subject, probeOf("float wave", "wave"), {1, 2}, times);
    ASSERT_TRUE(readings);
    for (std::size_t index = 0; index < times.size(); ++index) {
        EXPECT_NEAR(readings->at(index).value.x, 5 * std::sin(times[index]), 1e-3);
    }
    EXPECT_NEAR(number("float wave", "wave"), 5 * std::sin(9), 1e-3);

    scene.material(library::previewedMaterial).animations["_Gain"] = {
        .from = glm::vec4(0), .to = glm::vec4(8), .seconds = 8, .repeat = Animation::Repeat::Loop};
    draw(scene, {.size = {4, 4}});
    EXPECT_NEAR(readingsOverTime(subject, probeOf("float wave", "_Gain"), {1, 2}, times)->back().value.x, 4, 1e-4);
}

TEST_F(Probing, PlotsAlongALine) {
    show(sample, {8, 8});
    const std::vector<Reading> readings =
        readingsAlong(*probePicture(subject, probeOf("float sum", "twice(i.uv.x)")), {0, 4}, {7, 4});
    ASSERT_EQ(readings.size(), 8U);
    for (std::size_t index = 0; index < readings.size(); ++index) {
        const float u = (static_cast<float>(index) + 0.5F) / 8;
        EXPECT_NEAR(readings[index].uv.x, u, 1e-5F);
        EXPECT_NEAR(readings[index].value.x, 2 * u + 100, 1e-4F);
    }
}

TEST_F(Probing, LabelsALineWithTheUvThatItFollows) {
    show(sample, {8, 8});
    const CrossSection section = crossSectionOf(*probePicture(subject, probeOf("float late", "late")), {3, 2}, {3, 7});
    EXPECT_EQ(section.axis, CrossSection::Axis::V);
    EXPECT_NEAR(section.curve.front().x, 0.0625, 1e-5);
    EXPECT_NEAR(section.curve.back().reading.value.x, 5 * 0.6875F, 1e-4F);
}

TEST_F(Probing, FindsASpanOfTimeThatShowsTheCycle) {
    show(sample);
    for (const auto& [expression, seconds, period] : {std::tuple("sin(_Time.y * 3.5)", 5.0, 1.795),
                                                      {"wave", 20.0, 6.283},
                                                      {"_SinTime.x", 120.0, 50.27},
                                                      {"_Time.y", 120.0, 0.0}}) {
        TimeSampler sampler;
        for (auto times = sampler.wantedTimes(); !times.empty(); times = sampler.wantedTimes()) {
            sampler.add(*readingsOverTime(subject, probeOf("float wave", expression), {1, 2}, times));
        }
        EXPECT_EQ(sampler.seconds(), seconds) << expression;
        EXPECT_EQ(sampler.curve().size(), 257U);
        EXPECT_NEAR(periodOf(sampler.curve()).value_or(0), period, 0.005 * period) << expression;
    }
}

TEST_F(Probing, BlamesAnOverflowOnTheShaderThatReturnsIt) {
    const auto overflowing = [this](const std::string& name) {
        const std::string text = replaced(std::string(sample), "float4(sum, scale, wave, 1)", "_Gain * _Gain");
        return Material{.shader = folder().write(name, replaced(text, "clip(0.75 - i.uv.y);", "")),
                        .values = {{"_Gain", 1e30F}}};
    };
    const std::array materials{overflowing("left.shader"), overflowing("right.shader")};
    scene = overheadScene();
    place(scene, "cube", materials[0], {.position = {-2, 0, 0}});
    place(scene, "cube", materials[1], {.position = {2, 0, 0}});
    draw(scene);
    const FaultPicture faults = findFaults(subject);
    EXPECT_EQ(faults.causes.at(faults.at(pixelOf({-2, 0.5F, 0})).cause - 1).location.path, materials[0].shader);
    EXPECT_EQ(faults.causes.at(faults.at(pixelOf({2, 0.5F, 0})).cause - 1).location.path, materials[1].shader);
}

TEST_F(Probing, NamesTheFirstLineThatMakesNanOrInfinity) {
    show(sample);
    EXPECT_TRUE(findFaults(subject).causes.empty());

    const std::string faulty =
        replaced(std::string(sample), "float scale = 2;", R"(float safe = i.uv.x > 0.5 ? sqrt(i.uv.x - 0.5) : 0;
        float root = sqrt(i.uv.x - 0.25);
        float huge = 1 / floor(1.25 - i.uv.x + 0.5 * (i.uv.x < 0.75));
        float scale = root * 2 + safe + min(huge, 1);)");
    show(faulty);
    const FaultPicture faults = findFaults(subject);
    ASSERT_EQ(faults.causes.size(), 2U);
    const FaultPicture::Cause& nan = faults.causes.at(faults.at({0, 2}).cause - 1);
    EXPECT_EQ(nan.location.line, lineOf(faulty, "float root"));
    EXPECT_TRUE(nan.isNan);
    EXPECT_EQ(nan.pixelsInColor, 4U);
    const FaultPicture::Cause& infinity = faults.causes.at(faults.at({3, 2}).cause - 1);
    EXPECT_EQ(infinity.location.line, lineOf(faulty, "float huge"));
    EXPECT_FALSE(infinity.isNan);
    EXPECT_EQ(infinity.pixelsInColor, 0U);
    EXPECT_EQ(faults.at({1, 2}).cause, 0);

    const Finding finding = explainPixel(subject, {0, 2}).findings.at(0);
    EXPECT_EQ(finding.code, "not-finite");
    EXPECT_EQ(finding.location->line, lineOf(faulty, "float root"));
}

} // namespace
} // namespace penumbra::test
