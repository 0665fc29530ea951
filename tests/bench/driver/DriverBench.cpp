// Times frames and edits without a window, beside the driver's own share, and prints one JSON object.
// Usage: driver_bench SCENE [WIDTH HEIGHT]

#include "../Measuring.h"
#include "assets/Files.h"
#include "assets/SceneFile.h"
#include "gl/HeadlessContext.h"
#include "gl/Renderer.h"
#include "plan/Planner.h"

#include <fmt/format.h>

namespace {

using namespace penumbra;
using bench::medianOf;

constexpr int frameRuns = 40;
constexpr int editRuns = 9;

void measure(const std::string& path, PixelSize size) {
    const auto context = gl::HeadlessContext::create().value();
    library::Library library;
    const auto renderer = gl::Renderer::create(library, gl::OnError::ShowFallback).value();
    Scene scene = assets::loadScene(path).scene.value();
    plan::View view{.size = size};
    const auto timeFrame = [&] {
        const double start = bench::nowMs();
        const plan::FrameReport report = renderer->draw(scene, view);
        renderer->finish();
        if (hasErrors(report.diagnostics)) {
            throw std::runtime_error(formatDiagnostic(report.diagnostics.front()));
        }
        return bench::nowMs() - start;
    };
    timeFrame();

    const double playing = medianOf(frameRuns, [&] {
        view.time += view.deltaTime;
        return timeFrame();
    });
    const double moving = medianOf(frameRuns, [&] {
        scene.camera.rotation.y += 0.05F;
        return timeFrame();
    });

    const std::string shader = scene.materials.at(0).shader;
    const std::string text = assets::readFile(shader).value();
    const auto edit = [&] {
        const auto [offset, factor] = bench::unseenEdit(text);
        library.setBuffers({{shader, makeSource(shader, std::string(text).insert(offset, factor))}});
    };
    const double edited = medianOf(editRuns, [&] {
        edit();
        return timeFrame();
    });
    // Planning without a linker leaves the GLSL ready, so that only the driver's compile, link and draw remain.
    plan::Planner translator(library, plan::OnError::ShowFallback, [](const auto&) { return Diagnostics{}; });
    const double floor = medianOf(editRuns, [&] {
        edit();
        translator.plan(scene, view);
        return timeFrame();
    });
    fmt::print(
        R"({{"device": "{}", "playingFrameMs": {:.2f}, "movingFrameMs": {:.2f}, "editMs": {:.2f}, "driverMs": {:.2f}}})"
        "\n",
        renderer->deviceName(), playing, moving, edited, floor);
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 2 && argc != 4) {
        fmt::print(stderr, "usage: driver_bench SCENE [WIDTH HEIGHT]\n");
        return 2;
    }
    try {
        measure(assets::absolutePath(argv[1]),
                argc == 4 ? PixelSize{std::stoi(argv[2]), std::stoi(argv[3])} : plan::View{}.size);
        return 0;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}
