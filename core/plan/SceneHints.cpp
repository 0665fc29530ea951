#include "plan/SceneHints.h"

#include "assets/PropertyValues.h"
#include "language/hints/Hints.h"
#include "plan/ShaderChoice.h"

#include <algorithm>

namespace penumbra::plan {
namespace {

/// What the objects that wear one material have in common, and what they set for themselves.
struct Wearers {
    std::set<std::string> meshes;
    std::set<std::string> ownValues;
};

std::map<MaterialId, Wearers> wearersIn(const Scene& scene) {
    std::map<MaterialId, Wearers> all;
    for (const Object& object : scene.objects) {
        for (const MaterialId id : object.materials) {
            Wearers& wearers = all[id];
            const auto addNames = [&](const auto& values) {
                std::ranges::for_each(values, [&](const auto& each) { wearers.ownValues.insert(each.first); });
            };
            wearers.meshes.insert(object.mesh);
            addNames(object.overrides);
            if (object.scatter) {
                addNames(object.scatter->values);
            }
        }
    }
    if (scene.imageEffect) {
        all.try_emplace(scene.imageEffect->material);
    }
    if (scene.sky.material) {
        all.try_emplace(*scene.sky.material);
    }
    return all;
}

language::HintSubject subjectFor(const Scene& scene, const Material& material, const Wearers& wearers,
                                 const ShaderChoice& choice, const ShaderReport& report) {
    const auto plain = [](const PassOf& each) { return language::PassOfShader{each.shader.get(), each.pass}; };
    const auto varies = [&](const std::string& name) {
        return wearers.ownValues.contains(name) || material.animations.contains(name);
    };
    language::HintSubject subject{.shader = choice.shader.get(),
                                  .subShader = choice.subShader,
                                  .caster = choice.caster ? std::optional(plain(*choice.caster)) : std::nullopt,
                                  .platform = library::platformOf(scene),
                                  .queue = choice.queueOf(material),
                                  .keywords = assets::enabledKeywords(material, choice.shader->properties),
                                  .mesh = wearers.meshes.size() == 1 ? *wearers.meshes.begin() : std::string()};
    std::ranges::transform(choice.passes, std::back_inserter(subject.passes), plain);
    subject.number = [&, varies](const std::string& name) -> std::optional<float> {
        const shaderlab::Property* property = choice.shader->property(name);
        if (!property || varies(name)) {
            return std::nullopt;
        }
        const Value value = assets::valueOf(material, *property);
        return std::holds_alternative<float>(value) ? std::optional(std::get<float>(value)) : std::nullopt;
    };
    const auto addIfUnset = [&](const std::string& name) {
        if (!varies(name) && !scene.globals.contains(name)) {
            subject.unsetUniforms.push_back(name);
        }
    };
    for (const glsl::Uniform& uniform : report.scriptUniforms) {
        if (!uniform.hasInitializer) {
            addIfUnset(uniform.name);
        }
    }
    std::ranges::for_each(report.scriptTextures, addIfUnset, &glsl::Sampler::textureName);
    return subject;
}

} // namespace

Diagnostics hintsFor(library::Library& library, const Scene& scene, const FrameReport& report,
                     const std::function<bool()>& cancelled) {
    const WorkingShaders noEarlierVersions;
    FrameReport chosen;
    ShaderChooser chooser(library, scene.pipeline, noEarlierVersions, {}, chosen);
    Diagnostics hints;
    for (const auto& [id, wearers] : wearersIn(scene)) {
        const Material& material = scene.material(id);
        const auto drawn = report.shaders.find(material.shader);
        if (drawn == report.shaders.end() || !drawn->second.ok() || chosen.shaders.contains(material.shader) ||
            drawn->second.latest->source->origin() != SourceOrigin::User || (cancelled && cancelled())) {
            continue;
        }
        const ShaderChoice& choice = chooser.choose(material);
        if (chosen.shaders.at(material.shader).ok()) {
            mergeInto(hints, language::findHints(subjectFor(scene, material, wearers, choice, drawn->second),
                                                 library.frontend()));
        }
    }
    return hints;
}

} // namespace penumbra::plan
