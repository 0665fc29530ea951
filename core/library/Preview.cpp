#include "library/Preview.h"

#include "library/ShaderTraits.h"
#include "scene/Primitives.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <span>

namespace penumbra::library {
namespace {

const std::string checkerImage = ":/resources/textures/checker.png";
const std::string uvGridImage = ":/resources/textures/uv-grid.png";

Object subject(std::string mesh, Transform transform) {
    return {.id = previewedObject,
            .name = "Preview",
            .mesh = std::move(mesh),
            .transform = transform,
            .materials = {previewedMaterial}};
}

void addProp(Scene& scene, std::string name, std::string mesh, Transform transform, glm::vec3 color,
             const TextureValue& texture = {}) {
    const MaterialId material =
        scene.add(Material{.shader = plainShader, .values = {{"_Color", glm::vec4(color, 1)}, {"_MainTex", texture}}});
    scene.add(
        Object{.name = std::move(name), .mesh = std::move(mesh), .transform = transform, .materials = {material}});
}

void aim(Camera& camera, glm::vec3 from, glm::vec3 target, float fieldOfView) {
    camera.position = from;
    camera.rotation = rotationTowards(target - from);
    camera.fieldOfView = fieldOfView;
}

void addSunAndFloor(Scene& scene, float floorHeight) {
    scene.add(Light{.name = "Directional Light"});
    addProp(scene, "Floor", "plane", {.position = {0, floorHeight, 0}}, glm::vec3(0.55F), {checkerImage, {2, 2}});
}

/// Something to see through, bend, or run an effect over.
void addSampleProps(Scene& scene, float floorHeight, float depth) {
    addProp(scene, "Cube", "cube", {{-0.9F, floorHeight + 0.4F, depth + 0.2F}, {0, 205, 0}, glm::vec3(0.8F)},
            glm::vec3(0.9F), {uvGridImage});
    addProp(scene, "Ball", "sphere", {{0.35F, floorHeight + 0.4F, depth}, {}, glm::vec3(0.8F)}, {0.85F, 0.25F, 0.2F});
    addProp(scene, "Pillar", "capsule", {{1.4F, floorHeight + 0.7F, depth + 0.7F}, {}, glm::vec3(0.7F)},
            {0.2F, 0.45F, 0.85F});
}

void drawPropsFirst(Scene& scene) {
    for (Material& material : std::span(scene.materials).subspan(1)) {
        material.queue = 0;
    }
}

/// A stencil effect takes two shaders, and shows nothing without the other.
void addStencilPartner(Scene& scene, const ShaderTraits& traits) {
    using namespace shaderlab;
    const auto add = [&](std::string name, Transform transform, int queue, Values values) {
        const MaterialId material =
            scene.add(Material{.shader = "Penumbra/Stencil Partner", .values = std::move(values), .queue = queue});
        scene.add(Object{.name = std::move(name), .mesh = "quad", .transform = transform, .materials = {material}});
    };
    constexpr int overlayQueue = 4000;
    if (traits.stencilWritten != 0) {
        add("Seen Through the Mask", {.position = {0, 0, 0.6F}, .scale = glm::vec3(2)}, overlayQueue,
            {{"_Ref", static_cast<float>(traits.stencilWritten)},
             {"_Comp", static_cast<float>(Comparison::Equal)},
             {"_MainTex", TextureValue{uvGridImage}}});
    } else if (traits.stencilNeeded != 0) {
        add("Stencil Mask", {.position = {0.2F, 0, -0.1F}, .scale = {0.8F, 1.2F, 1}}, 0,
            {{"_Ref", static_cast<float>(traits.stencilNeeded)},
             {"_Pass", static_cast<float>(StencilOp::Replace)},
             {"_ColorMask", 0.0F}});
    }
}

void stageFlat(Scene& scene) {
    scene.camera = {.position = {0, 0, -1}, .orthographicSize = 0.5F, .showsSky = false, .background = {0, 0, 0, 1}};
    scene.add(subject("quad", {}));
    scene.object(previewedObject)->backdropDistance = 1;
}

void stageStudio(Scene& scene, const ShaderTraits& traits) {
    scene.add(subject("sphere", {}));
    addSunAndFloor(scene, -0.5F);
    aim(scene.camera, {0, 0.75F, -2.5F}, {0, -0.05F, 0}, 40);
    if (traits.needsCover) {
        addProp(scene, "Cover", "cube", {{0.3F, 0, -0.75F}, {}, {0.6F, 1, 0.1F}}, {0.2F, 0.45F, 0.85F});
        drawPropsFirst(scene);
    }
    if (traits.needsSecondLight) {
        scene.add(Light{.name = "Point Light", .type = LightType::Point, .position = {-1, 1, -1.5F}});
    }
    if (traits.getsPaintedOver) {
        scene.camera.showsSky = false;
        drawPropsFirst(scene);
    }
    if (traits.needsSurroundings) {
        addSampleProps(scene, -0.5F, 1.6F);
    }
    addStencilPartner(scene, traits);
}

void stageCard(Scene& scene, const ShaderTraits& traits) {
    scene.add(subject("grid", {}));
    scene.add(Light{.name = "Directional Light"});
    scene.camera.showsSky = false;
    scene.camera.background = {0.16F, 0.18F, 0.22F, 1};
    // Seen square on, motion along Z would not show.
    aim(scene.camera, traits.movesVertices ? glm::vec3(1.1F, 0.7F, -2) : glm::vec3(0, 0, -1.8F), {}, 40);
    if (traits.needsSurroundings) {
        addSampleProps(scene, -0.5F, 1.6F);
    }
    addStencilPartner(scene, traits);
}

void stageGround(Scene& scene, const ShaderTraits& traits) {
    aim(scene.camera, {0, 2.6F, -4.6F}, {}, 40);
    if (traits.isDecal) {
        // Some decals project along Y and some along Z; tilted, both reach the floor.
        scene.add(subject("cube", {{0, 0, -0.5F}, {45, 0, 0}, glm::vec3(1.5F)}));
        addSunAndFloor(scene, 0);
        addSampleProps(scene, 0, 0);
        return;
    }
    scene.add(subject("plane", {.scale = glm::vec3(0.5F)}));
    scene.add(Light{.name = "Directional Light"});
    if (traits.needsSurroundings) {
        addProp(scene, "Bed", "plane", {.position = {0, -0.6F, 0}}, glm::vec3(0.7F), {checkerImage, {2, 2}});
    }
    addSampleProps(scene, traits.needsSurroundings ? -0.3F : 0, 0);
    if (traits.catchesShadows) {
        // A catcher writes depth before the sky is drawn, so it would cut a hole in a sky.
        scene.camera.showsSky = false;
        scene.camera.background = {0.78F, 0.8F, 0.83F, 1};
    }
}

void stageSky(Scene& scene) {
    scene.sky.material = previewedMaterial;
    scene.add(Light{.name = "Directional Light"});
    aim(scene.camera, {0, 0, -2.5F}, {0, 0.4F, 0}, 70);
}

void stageImageEffect(Scene& scene) {
    scene.imageEffect = ImageEffect{.material = previewedMaterial};
    addSunAndFloor(scene, 0);
    addSampleProps(scene, 0, 0);
    aim(scene.camera, {0.1F, 1.2F, -3.2F}, {0.1F, 0.55F, 0}, 40);
    // Depth effects divide by the far plane, and show nothing when it is a thousand times the scene's size.
    scene.camera.farPlane = 20;
}

PreviewKind kindSuiting(const ShaderTraits& traits) {
    if (traits.isSkybox) {
        return PreviewKind::Sky;
    }
    if (traits.isImageEffect) {
        return PreviewKind::ImageEffect;
    }
    if (traits.catchesShadows || traits.isGround || traits.isDecal) {
        return PreviewKind::Ground;
    }
    return traits.isFlat ? PreviewKind::Card : PreviewKind::Studio;
}

} // namespace

RenderPipeline pipelineFor(Library& library, const Material& material) {
    const Result<ShaderPtr> shader = library.shader(material.shader, material.file);
    return shader ? (*shader)->ownPipeline() : RenderPipeline::BuiltIn;
}

Scene previewScene(Library& library, const Material& material, std::optional<PreviewKind> kind) {
    Scene scene;
    scene.add(material);
    scene.pipeline = pipelineFor(library, material);
    // The flat scene shows the numbers that a shader returns, as they are.
    scene.colorSpace = kind == PreviewKind::Flat ? ColorSpace::Gamma : defaultColorSpaceOf(scene.pipeline);
    const ShaderTraits traits = kind == PreviewKind::Flat ? ShaderTraits{} : traitsOf(library, material);
    switch (kind.value_or(kindSuiting(traits))) {
    case PreviewKind::Studio: stageStudio(scene, traits); break;
    case PreviewKind::Flat: stageFlat(scene); break;
    case PreviewKind::Card: stageCard(scene, traits); break;
    case PreviewKind::Ground: stageGround(scene, traits); break;
    case PreviewKind::Sky: stageSky(scene); break;
    case PreviewKind::ImageEffect: stageImageEffect(scene); break;
    }
    return scene;
}

} // namespace penumbra::library
