// Times the translation of one variant after an edit against glslang with SPIRV-Cross, and prints JSON.

#include "Baseline.h"
#include "library/Sources.h"
#include "shaderlab/Variants.h"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>

namespace penumbra::bench {
namespace {

using namespace shaderlab;

constexpr int ownRuns = 11;
constexpr int baselineRuns = 3;

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values.empty() ? 0 : values[values.size() / 2];
}

/// Of processor time, which other work on the machine hardly changes. One run warms up first.
template <typename Work>
double medianMilliseconds(int runs, const Work& work) {
    work();
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        const std::clock_t start = std::clock();
        work();
        times.push_back(static_cast<double>(std::clock() - start) * 1000 / CLOCKS_PER_SEC);
    }
    return median(std::move(times));
}

const Pass* firstDrawnPass(const Shader& shader) {
    for (const SubShader& subShader : shader.subShaders) {
        for (const Pass& pass : subShader.passes) {
            if (!subShader.unsupported && pass.program && pass.lightMode != LightMode::Other) {
                return &pass;
            }
        }
    }
    return nullptr;
}

/// As the renderer picks it under a shadowed sun.
Keywords litVariant(const Pass& pass) {
    return selectVariant(pass, {"DIRECTIONAL", "LIGHTPROBE_SH", "SHADOWS_SCREEN"});
}

/// A new SourceFile shares nothing with the last, just as after an edit.
bool translateEdited(const SourceFile& file, hlsl::Frontend& frontend) {
    const Shader shader = loadShader(makeSource(file.path(), std::string(file.text())), frontend);
    const Pass* pass = firstDrawnPass(shader);
    return pass && translateVariant(*pass, litVariant(*pass), {}, frontend).program;
}

/// Empty unless the program has just a vertex and a fragment stage, in HLSL.
std::vector<BaselineStage> baselineStages(const SourcePtr& file, hlsl::Frontend& frontend) {
    const Shader shader = loadShader(file, frontend);
    const Pass& pass = *firstDrawnPass(shader);
    const VariantSource input = variantSource(pass, litVariant(pass), {}, frontend);
    std::vector<BaselineStage> stages;
    for (const glsl::EntryPoint& entry : input.entryPoints) {
        glsl::translate(frontend, input.source, {entry}, [&](hlsl::Module& module) {
            stages.push_back(baselineStage(entry.stage, module, *module.definitionOf(entry.function)));
        });
    }
    return stages.size() == 2 ? stages : std::vector<BaselineStage>{};
}

/// Functions of ten lines, each calling the one before, so that all are reached.
std::string longShader(int lines) {
    std::string text =
        "Shader \"Long\" { SubShader { Pass {\nCGPROGRAM\n#pragma vertex vert_img\n#pragma fragment frag\n"
        "#include \"UnityCG.cginc\"\nfloat3 step0(float3 p, float2 uv) { return p; }\n";
    const int functions = lines / 10;
    for (int index = 1; index <= functions; ++index) {
        text += fmt::format("float _Scale{0};\nfloat3 step{0}(float3 p, float2 uv) {{\n"
                            "    float3 q = frac(p * _Scale{0} + {0}.5);\n    float d = dot(q.xy, uv) + length(q);\n"
                            "    if (d > 0.5) {{\n        q = lerp(q, p.zxy, saturate(d));\n    }}\n"
                            "    q += sin(q * 3) * smoothstep(0, 1, d);\n    return step{1}(q, uv);\n}}\n",
                            index, index - 1);
    }
    return text + fmt::format(
                      "float4 frag(v2f_img i) : SV_Target {{ return step{}(i.uv.xyx, i.uv).xyzz; }}\nENDCG\n}} }} }}\n",
                      functions);
}

int run(const std::vector<std::string>& arguments) {
    std::vector<std::string> paths;
    for (const std::string& argument : arguments) {
        const std::string path = assets::absolutePath(argument);
        std::ranges::copy(assets::isFolder(path) ? assets::filesUnder(path, assets::FileKind::Shader)
                                                 : std::vector{path},
                          std::back_inserter(paths));
    }
    if (paths.empty()) {
        fmt::print(stderr, "usage: translation_bench SHADER_OR_FOLDER...\n");
        return 2;
    }

    library::Sources sources({});
    hlsl::Frontend frontend(sources);
    std::vector<double> ours;
    std::vector<double> baseline;
    std::vector<double> ratios;
    int untranslated = 0;
    for (const std::string& path : paths) {
        const Result<SourcePtr> file = sources.text(path);
        if (!file || !translateEdited(**file, frontend)) {
            ++untranslated;
            continue;
        }
        const std::vector<BaselineStage> stages = baselineStages(*file, frontend);
        const auto runBaseline = [&] { return std::ranges::all_of(stages, translateWithBaseline); };
        if (!stages.empty() && runBaseline()) {
            baseline.push_back(medianMilliseconds(baselineRuns, runBaseline));
            ours.push_back(medianMilliseconds(ownRuns, [&] { translateEdited(**file, frontend); }));
            ratios.push_back(baseline.back() / ours.back());
        }
    }

    std::string scaling;
    for (const int lines : {200, 2'000, 20'000}) {
        const SourceFile file("Long.shader", longShader(lines));
        if (!translateEdited(file, frontend)) {
            fmt::print(stderr, "the shader of {} lines does not translate\n", lines);
            return 1;
        }
        const double time = medianMilliseconds(ownRuns, [&] { translateEdited(file, frontend); });
        scaling += fmt::format(R"({}{{"lines": {}, "ms": {:.3f}, "microsecondsPerLine": {:.2f}}})",
                               scaling.empty() ? "" : ", ", lines, time, time * 1000 / lines);
    }
    fmt::print(
        R"({{"shaders": {}, "leftOut": {}, "untranslated": {}, "oursMs": {:.3f}, "baselineMs": {:.3f}, "ratio": {:.1f}, )"
        R"("scaling": [{}]}})"
        "\n",
        ours.size(), paths.size() - ours.size() - untranslated, untranslated, median(ours), median(baseline),
        median(ratios), scaling);
    return 0;
}

} // namespace
} // namespace penumbra::bench

int main(int count, char** arguments) {
    return penumbra::bench::run({arguments + 1, arguments + count});
}
