// Times the editor's questions on a long shader, each on text that has just changed, and prints JSON.

#include "assets/Files.h"
#include "bench/Measuring.h"
#include "language/Analysis.h"
#include "language/Completion.h"
#include "language/Hover.h"
#include "language/Renaming.h"
#include "library/EditorFiles.h"

#include <fmt/format.h>

namespace {

using namespace penumbra;

constexpr int lineCount = 2000;
constexpr int runs = 51;

struct Kind {
    std::string_view name;
    std::string_view start;
    /// `$` stands for the statement that is being typed.
    std::string_view main;
    std::string_view end;
};

constexpr auto kinds = std::to_array<Kind>({
    {"pass",
     "Pass { CGPROGRAM\n#pragma vertex vert_img\n#pragma fragment frag\n"
     "#include \"Lighting.cginc\"\n#include \"AutoLight.cginc\"\n",
     "float3 frag(Input i) : SV_Target {\n$\nreturn ", "ENDCG }"},
    {"surface", "CGPROGRAM\n#pragma surface surf Standard\n",
     "void surf(Input i, inout SurfaceOutputStandard o) {\n$\no.Albedo = ", "ENDCG"},
    {"URP",
     "Pass { HLSLPROGRAM\n#pragma vertex vert\n#pragma fragment frag\n"
     "#include \"Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl\"\n"
     "float4 vert(float3 p : POSITION) : SV_POSITION { return TransformObjectToHClip(p); }\n",
     "float3 frag(Input i) : SV_Target {\n$\nreturn ", "ENDHLSL }"},
});

std::string longShader(const Kind& kind) {
    std::string text = "Shader \"Long\" {\nProperties { _MainTex (\"Texture\", 2D) = \"white\" {} }\nSubShader {\n";
    text += kind.start;
    text += "sampler2D _MainTex;\nstruct Input { float2 uv_MainTex : TEXCOORD0; };\n"
            "float3 layer0(float2 uv) { return uv.xyy; }\n";
    int layer = 0;
    while (std::ranges::count(text, '\n') < lineCount) {
        ++layer;
        text += fmt::format(R"(float3 layer{}(float2 uv)
{{
    float3 color = tex2D(_MainTex, uv * {}.5 + _Time.xy).rgb;
    float edge = smoothstep(0.2, 0.8, dot(color, float3(0.3, 0.6, 0.1)));
    for (int i = 0; i < 3; ++i)
        color += sin(color.gbr * edge + i) * 0.1;
    return lerp(color, layer{}(uv.yx), saturate(edge));
}}
)",
                            layer, layer, layer - 1);
    }
    return text + fmt::format("{}layer{}(i.uv_MainTex); }}\n{} }} }}\n", kind.main, layer, kind.end);
}

class Bench {
public:
    /// The caret is at the `|` in `typed`. `ask` says whether it got an answer.
    template <typename Ask>
    double time(const std::string& shader, std::string_view typed, const Ask& ask) {
        std::string text = shader;
        text.replace(text.find('$'), 1, typed);
        const auto caret = static_cast<std::uint32_t>(text.find('|'));
        text.erase(caret, 1);
        return bench::medianOf(runs, [&] {
            const double start = bench::processorMs();
            language::Analysis analysis(m_analyzer, makeSource("/Long.shader", text));
            if (!ask(analysis, caret)) {
                throw std::runtime_error("no answer for " + std::string(typed));
            }
            return bench::processorMs() - start;
        });
    }

    /// The time of each key, sorted, when every example is typed from its start with completion asked for each time.
    std::vector<double> typeExamples() {
        std::vector<double> times;
        for (const std::string& path : assets::filesUnder(":/shaders/examples", assets::FileKind::Shader)) {
            const std::string whole = assets::readFile(path).value();
            for (std::uint32_t length = 0; length <= whole.size(); ++length) {
                const double start = bench::processorMs();
                language::Analysis analysis(m_analyzer, makeSource(path, whole.substr(0, length)));
                complete(analysis, length);
                times.push_back(bench::processorMs() - start);
            }
        }
        std::ranges::sort(times);
        return times;
    }

private:
    library::EditorFiles m_files;
    language::Analyzer m_analyzer{m_files};
};

} // namespace

int main() {
    using language::Analysis;
    const auto completes = [](Analysis& text, std::uint32_t at) { return !complete(text, at).items.empty(); };
    const auto hovers = [](Analysis& text, std::uint32_t at) { return hover(text, at).has_value(); };
    const auto renames = [](Analysis& text, std::uint32_t at) { return rename(text, at, "_Map").has_value(); };
    Bench bench;
    fmt::print("{{\"lines\": {}", lineCount);
    for (const Kind& kind : kinds) {
        const std::string shader = longShader(kind);
        fmt::print(R"(, "{}": {{"completeNameMs": {:.2f}, "completeMemberMs": {:.2f}, "hoverMs": {:.2f}, )"
                   R"("renameMs": {:.2f}}})",
                   kind.name, bench.time(shader, "float x = s|", completes),
                   bench.time(shader, "float x = i.|", completes), bench.time(shader, "float x = _Ti|me.y;", hovers),
                   bench.time(shader, "tex2D(_Main|Tex, 0);", renames));
    }
    const std::vector<double> keys = bench.typeExamples();
    fmt::print(R"(, "keys": {}, "medianKeyMs": {:.3f}, "slowestKeyMs": {:.2f}}})"
               "\n",
               keys.size(), keys[keys.size() / 2], keys.back());
}
