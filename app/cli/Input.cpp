#include "cli/Input.h"

#include "assets/Files.h"
#include "library/ObjectBounds.h"
#include "library/Preview.h"
#include "scene/NumberValue.h"
#include "scene/Primitives.h"

#include <fmt/format.h>

#include <algorithm>

namespace penumbra::cli {
namespace {

using shaderlab::PropertyType;

Value parseValue(const std::string& name, const std::string& text) {
    NumberList numbers;
    for (const std::string_view part : split(text, ',')) {
        if (const std::optional<double> number = parseNumber(trimmed(part))) {
            numbers.push_back(static_cast<float>(*number));
        } else if (assets::kindOf(text) == assets::FileKind::Image || assets::isFile(text)) {
            return TextureValue{assets::absolutePath(text)};
        } else {
            throw CannotRun{
                fmt::format("--set {}: '{}' is not a number, numbers with commas, or an image", name, text)};
        }
    }
    return valueFrom(numbers);
}

std::string_view formOf(PropertyType type) {
    switch (type) {
    case PropertyType::Texture: return "an image path";
    case PropertyType::Color: return "three or four numbers with commas";
    case PropertyType::Vector: return "two to four numbers with commas";
    default: return "one number";
    }
}

/// Returns whether the shader has such a property. "_MainTex_ST" stands for a texture's tiling and offset.
bool assign(Material& material, const shaderlab::Shader& shader, const std::string& name, Value value) {
    const bool isTiling = name.ends_with("_ST") && !shader.property(name) && std::holds_alternative<glm::vec4>(value);
    const shaderlab::Property* property = shader.property(isTiling ? name.substr(0, name.size() - 3) : name);
    if (!property) {
        return false;
    }
    const Value old = assets::valueOf(material, *property);
    if (const auto* texture = std::get_if<TextureValue>(&old); texture && isTiling) {
        const glm::vec4 numbers = std::get<glm::vec4>(value);
        value = TextureValue{texture->path, {numbers.x, numbers.y}, {numbers.z, numbers.w}, texture->settings};
    } else if (auto* given = std::get_if<TextureValue>(&value); texture && given) {
        *given = {given->path, texture->tiling, texture->offset};
    }
    if (value.index() != old.index()) {
        throw CannotRun{fmt::format("--set {}: this property takes {}", name, formOf(property->type))};
    }
    assets::setValue(material, *property, value);
    return true;
}

/// Returns the assignments that are for no property.
Values applyOptions(library::Library& library, std::span<Material> materials, const Options& options) {
    Values others;
    for (const auto& [name, text] : options.assignments) {
        const Value value = parseValue(name, text);
        bool isProperty = false;
        for (Material& material : materials) {
            if (const Result<library::ShaderPtr> shader = library.shader(material.shader, material.file)) {
                isProperty |= assign(material, **shader, name, value);
            }
        }
        if (!isProperty) {
            others[name] = value;
        }
    }
    for (Material& material : materials) {
        for (const std::string& keyword : options.keywords) {
            material.keywords[keyword] = true;
        }
    }
    return others;
}

void addGlobals(Scene& scene, const Values& globals) {
    for (const auto& [name, value] : globals) {
        scene.globals[name] = value;
    }
}

assets::LoadedMaterial readMaterial(library::Library& library, const std::string& path) {
    const assets::FileKind kind = assets::kindOf(path);
    if (kind == assets::FileKind::Material) {
        return assets::loadMaterial(path);
    }
    const auto unreadable = [&](std::string message) {
        return assets::LoadedMaterial{{}, {errorInFile(path, "unreadable-file", std::move(message))}};
    };
    if (kind != assets::FileKind::Shader) {
        const Result<std::string> text = assets::readFile(path);
        return unreadable(text ? "expected a .shader, .mat or .scene.json file" : text.error().message);
    }
    const Result<library::ShaderPtr> shader = library.shader(path);
    return shader ? assets::LoadedMaterial{Material{.shader = path}} : unreadable(shader.error().message);
}

Object& subjectOf(Scene& scene, std::string_view option) {
    if (Object* subject = scene.object(library::previewedObject)) {
        return *subject;
    }
    const auto first = std::ranges::find_if(scene.objects, [](const Object& each) { return !each.backdropDistance; });
    if (first == scene.objects.end()) {
        throw CannotRun{fmt::format("{}: the scene has no object for it", option)};
    }
    return *first;
}

/// Takes the place of the materials that have its shader, or else goes on the subject. Returns where it is now.
std::vector<MaterialId> wear(Scene& scene, const Material& material) {
    std::vector<MaterialId> places;
    for (std::uint32_t index = 0; index < scene.materials.size(); ++index) {
        if (scene.materials[index].shader == material.shader) {
            places.push_back(MaterialId{index});
            if (!material.file.empty()) {
                scene.materials[index] = material;
            }
        }
    }
    return places.empty() ? subjectOf(scene, "--scene").materials = {scene.add(material)} : places;
}

assets::LoadedScene stage(library::Library& library, const std::string& path, const Options& options) {
    auto [material, diagnostics] = readMaterial(library, path);
    if (!material) {
        return {{}, diagnostics};
    }
    const std::optional<library::PreviewKind> kind = valueNamed(library::previewNames, options.scene);
    if (kind || options.scene.empty()) {
        const Values globals = applyOptions(library, {&*material, 1}, options);
        Scene scene = library::previewScene(library, *material, kind);
        addGlobals(scene, globals);
        return {std::move(scene), diagnostics};
    }
    if (assets::kindOf(options.scene) != assets::FileKind::Scene) {
        throw CannotRun{fmt::format("--scene takes a .scene.json file, or one of {}; got '{}'",
                                    listed(namesIn(library::previewNames), "or"), options.scene)};
    }
    assets::LoadedScene loaded = assets::loadScene(assets::absolutePath(options.scene));
    mergeInto(loaded.diagnostics, diagnostics);
    if (loaded.scene) {
        for (const MaterialId id : wear(*loaded.scene, *material)) {
            addGlobals(*loaded.scene, applyOptions(library, {&loaded.scene->material(id), 1}, options));
        }
    }
    return loaded;
}

assets::LoadedScene open(library::Library& library, const std::string& path, const Options& options) {
    if (!options.scene.empty()) {
        throw CannotRun{"--scene is for a shader or a material, and this file is a scene itself"};
    }
    assets::LoadedScene loaded = assets::loadScene(path);
    if (loaded.scene) {
        addGlobals(*loaded.scene, applyOptions(library, loaded.scene->materials, options));
    }
    return loaded;
}

} // namespace

assets::LoadedMaterial materialFor(library::Library& library, const std::string& path, const Options& options) {
    assets::LoadedMaterial input = readMaterial(library, path);
    if (input.material) {
        applyOptions(library, {&*input.material, 1}, options);
    }
    return input;
}

assets::LoadedScene sceneFor(library::Library& library, const std::string& path, const Options& options) {
    assets::LoadedScene loaded =
        assets::kindOf(path) == assets::FileKind::Scene ? open(library, path, options) : stage(library, path, options);
    if (loaded.scene && !options.mesh.empty()) {
        const bool isPrimitive = valueNamed(primitiveNames, options.mesh).has_value();
        if (!isPrimitive && assets::kindOf(options.mesh) != assets::FileKind::Mesh) {
            throw CannotRun{fmt::format("--mesh takes a mesh file, or one of {}; got '{}'",
                                        listed(namesIn(primitiveNames), "or"), options.mesh)};
        }
        library::replaceMesh(library, subjectOf(*loaded.scene, "--mesh"),
                             isPrimitive ? toLower(options.mesh) : assets::absolutePath(options.mesh));
    }
    return loaded;
}

} // namespace penumbra::cli
