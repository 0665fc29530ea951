#include "assets/Files.h"
#include "assets/ImageFile.h"
#include "assets/MaterialFile.h"
#include "assets/MeshFile.h"
#include "assets/PresetFiles.h"
#include "assets/TextureFile.h"
#include "bench/LargeFiles.h"
#include "bench/Measuring.h"
#include "support/ScratchFolder.h"

#include <fmt/format.h>

using namespace penumbra;

namespace {

double medianMs(const std::function<bool()>& work) {
    return bench::medianOf(3, [&work] {
        const double start = bench::nowMs();
        if (!work()) {
            throw std::runtime_error("a measured step gave the wrong result");
        }
        return bench::nowMs() - start;
    });
}

/// A GUID that no file has makes the search read them all.
double indexMs(int assetCount) {
    const test::ScratchFolder project;
    for (int i = 0; i < assetCount; ++i) {
        const std::string name = fmt::format("Assets/{}/{}/{}.png", i % 25, i % 1000, i);
        project.write(name, "");
        project.write(name + ".meta", fmt::format("fileFormatVersion: 2\nguid: {:032x}\n", i));
    }
    return medianMs([&] { return !assets::AssetIndex().find({std::string(32, 'f')}, project.path("Assets/0/a.mat")); });
}

double presetsMs(std::size_t count) {
    const test::ScratchFolder folder;
    Material material{.shader = folder.write("a.shader", "Shader \"A\" { SubShader { Pass {} } }")};
    for (int i = 0; i < 20; ++i) {
        material.values[fmt::format("_Color{}", i)] = glm::vec4(0.25F);
    }
    assets::saveMaterial(material, {}, folder.path("0.mat"));
    const std::string text = assets::readFile(folder.path("0.mat")).value();
    for (std::size_t i = 1; i < count; ++i) {
        folder.write(fmt::format("{}.mat", i), text);
    }
    return medianMs([&] {
        assets::AssetIndex index;
        const std::vector<std::string> presets =
            assets::presetsOf(material.shader, index.materialsAround(material.shader));
        return presets.size() == count && std::ranges::all_of(presets, [&index](const std::string& path) {
                   return assets::loadMaterial(path, index).diagnostics.empty();
               });
    });
}

double textureMs(PixelSize size, TextureShape shape) {
    const test::ScratchFolder folder;
    assets::saveImage(bench::gradientImage(size), folder.path("a.png"), assets::Alpha::Kept);
    return medianMs([&] { return assets::loadTexture(folder.path("a.png"), shape, {}).has_value(); });
}

double meshMs(int side) {
    const test::ScratchFolder folder;
    const std::string path = folder.write("a.obj", bench::gridAsObj(side));
    return medianMs([&path] { return assets::loadMesh(path).has_value(); });
}

} // namespace

/// Prints the median of three runs of each, in milliseconds, as JSON.
int main() {
    fmt::print(R"({{"index5000": {:.0f}, "index50000": {:.0f}, "presets100": {:.0f}, "presets1000": {:.0f}, )"
               R"("png8192": {:.0f}, "panorama4096": {:.0f}, "obj100000": {:.0f}, "obj1000000": {:.0f}}})"
               "\n",
               indexMs(5'000), indexMs(50'000), presetsMs(100), presetsMs(1000),
               textureMs({8192, 8192}, TextureShape::Flat), textureMs({4096, 2048}, TextureShape::Cube), meshMs(224),
               meshMs(707));
}
