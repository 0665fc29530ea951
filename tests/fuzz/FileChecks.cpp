#include "assets/Files.h"
#include "assets/ImageFile.h"
#include "assets/MaterialFile.h"
#include "assets/MetaFile.h"
#include "assets/OldFbx.h"
#include "assets/SceneFile.h"
#include "assets/TextureFile.h"
#include "base/Text.h"
#include "fuzz/Checks.h"
#include "lessons/Lesson.h"
#include "shaderlab/Shader.h"
#include "support/Checkout.h"
#include "support/ScratchFolder.h"

#include <algorithm>
#include <filesystem>

namespace penumbra::fuzz {
namespace {

/// The released fixtures, with the shader and the texture that tests/fixtures/forms refers to.
struct Project {
    Project() {
        std::filesystem::copy(test::checkoutPath("tests/fixtures/0.1.0"), folder.path(),
                              std::filesystem::copy_options::recursive);
        const std::string shaderText = test::contentsOf(folder.path("project/Paint.shader"));
        shader = shaderlab::parseShader(makeSource(folder.write("project/Ones.shader", shaderText), shaderText));
        folder.write("project/Ones.shader.meta", "guid: " + std::string(32, '1'));
        folder.write("project/Twos.png.meta", "guid: " + std::string(32, '2'));
        constexpr PixelSize size{6, 3};
        const Image grey{size, Image::Bytes(std::size_t{4} * size.width * size.height, 128)};
        for (const char* name : {"project/Twos.png", "image/Input.png"}) {
            if (const Result<> saved = assets::saveImage(grey, folder.write(name, ""), assets::Alpha::Kept); !saved) {
                throw std::runtime_error(saved.error().message);
            }
        }
    }

    test::ScratchFolder folder;
    shaderlab::Shader shader;
};

const Project& project() {
    static const Project one;
    return one;
}

template <typename T>
std::string faultInRefusal(const Result<T>& result) {
    return result || !result.error().message.empty() ? "" : "refused with no reason";
}

/// The values that the shader has, since a file may leave out those at their defaults.
bool looksTheSame(const Material& a, const Material& b) {
    const assets::Properties properties = project().shader.properties;
    return a.shader == b.shader && a.queue == b.queue && a.disabledPasses == b.disabledPasses &&
           assets::enabledKeywords(a, properties) == assets::enabledKeywords(b, properties) &&
           std::ranges::all_of(properties, [&](const shaderlab::Property& property) {
               return assets::valueOf(a, property) == assets::valueOf(b, property);
           });
}

std::string faultInMaterial(std::string_view text) {
    const std::string path = project().folder.write("project/Input.mat", text);
    assets::LoadedMaterial loaded = assets::loadMaterial(path);
    if (!loaded.material && !hasErrors(loaded.diagnostics)) {
        return "no material and no error";
    }
    if (std::string fault = faultIn(loaded.diagnostics); !fault.empty() || !loaded.material) {
        return fault;
    }
    Material& material = *loaded.material;
    material.shader = project().shader.source->path();
    material.values["_Color"] = glm::vec4(0.125F, 2, -3, 0.5F);
    material.values["_Gloss"] = 0.375F;
    material.values["_Steps"] = 11.0F;
    material.values["_MainTex"] =
        TextureValue{project().folder.path("project/Twos.png"), {4, 5}, {6, 7}, {{.rows = 2}}};
    material.keywords["ADDED"] = true;
    material.disabledPasses.emplace_back("Meta");
    material.queue = 2222;
    if (const Result<> saved = assets::saveMaterial(material, project().shader.properties, path); !saved) {
        return test::contentsOf(path) == text ? faultInRefusal(saved) : "a refused save changed the file";
    }
    const std::optional<Material> again = assets::loadMaterial(path).material;
    return again && looksTheSame(*again, material) ? "" : "it does not read back as saved:\n" + test::contentsOf(path);
}

std::string faultInMeta(std::string_view text) {
    project().folder.write("image/Input.png.meta", text);
    const std::string image = project().folder.path("image/Input.png");
    assets::guidOf(image);
    if (!(assets::modelImportOf(image).scale > 0)) {
        return "a model would have no size";
    }
    for (const TextureShape shape : {TextureShape::Flat, TextureShape::Volume}) {
        const Result<Texture> texture = assets::loadTexture(image, shape, {});
        if (texture ? texture->layers.empty() || texture->layers.front().size.width < 1 : shape == TextureShape::Flat) {
            return "import settings left no picture";
        }
    }
    return {};
}

std::string faultInScene(std::string_view text) {
    const std::string path = project().folder.path("project/Input.scene.json");
    const assets::LoadedScene loaded = assets::parseScene(std::string(text), path);
    if (!loaded.scene) {
        return hasErrors(loaded.diagnostics) ? faultIn(loaded.diagnostics) : "no scene and no error";
    }
    // Saving numbers the materials anew, so the scenes are compared as text.
    const std::string saved = assets::sceneText(*loaded.scene, path);
    const assets::LoadedScene again = assets::parseScene(saved, path);
    if (!again.scene) {
        return "what was saved is refused: " + formatDiagnostic(again.diagnostics.back()) + saved;
    }
    const auto sortedLines = [](std::string lines) {
        std::erase(lines, ',');
        const std::vector<std::string_view> parts = split(lines, '\n');
        return std::multiset<std::string>(parts.begin(), parts.end());
    };
    const std::string savedAgain = assets::sceneText(*again.scene, path);
    return sortedLines(saved) == sortedLines(savedAgain) ? ""
                                                         : "it does not read back as saved:\n" + saved + savedAgain;
}

std::string faultInLesson(std::string_view text) {
    const Result<lessons::Lesson> lesson = lessons::loadLesson(project().folder.write("lesson/lesson.md", text));
    for (std::size_t step = 0; lesson && step < lesson->steps.size(); ++step) {
        if (!lesson->startingCode(step) || lesson->steps[step].times.empty()) {
            return "a step lacks its code or its time";
        }
        lesson->solutionScene(step);
    }
    return lesson && lesson->steps.empty() ? "a lesson with no steps" : faultInRefusal(lesson);
}

} // namespace

std::string faultInReading(std::string_view nameAndContent) {
    const std::string_view name = nameAndContent.substr(0, nameAndContent.find('\n'));
    const std::string_view content = nameAndContent.substr(std::min(name.size() + 1, nameAndContent.size()));
    switch (assets::kindOf(name)) {
    case assets::FileKind::Material: return faultInMaterial(content);
    case assets::FileKind::Scene: return faultInScene(content);
    case assets::FileKind::Mesh: return faultInRefusal(assets::upgradedFbx(content));
    default:
        return name.ends_with(".meta") ? faultInMeta(content) : name.ends_with(".md") ? faultInLesson(content) : "";
    }
}

} // namespace penumbra::fuzz
