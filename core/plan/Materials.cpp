#include "plan/Materials.h"

#include "assets/PropertyValues.h"
#include "base/Text.h"
#include "plan/ShaderInputs.h"
#include "plan/StockTextures.h"
#include "scene/Color.h"

#include <algorithm>

namespace penumbra::plan {
namespace {

using namespace shaderlab;

Keywords keywordsOf(const Scene& scene) {
    Keywords keywords;
    switch (scene.fog.mode) {
    case FogMode::Off: break;
    case FogMode::Linear: keywords.insert("FOG_LINEAR"); break;
    case FogMode::Exponential: keywords.insert("FOG_EXP"); break;
    case FogMode::ExponentialSquared: keywords.insert("FOG_EXP2"); break;
    }
    if (scene.camera.hdr) {
        keywords.insert("UNITY_HDR_ON");
    }
    return keywords;
}

bool isGivenInSrgb(const Property& property) {
    return property.type == PropertyType::Color ? !property.attribute("HDR") : property.attribute("Gamma") != nullptr;
}

const Uniforms* withTweakedNumbers(const Uniforms* material, const glsl::Program& program, FramePlan& plan) {
    Uniforms* extended = nullptr;
    for (const glsl::Uniform& uniform : program.uniforms) {
        if (uniform.tweakedValue) {
            extended = extended ? extended : &plan.sharedUniforms.emplace_back(material ? *material : Uniforms{});
            extended->set(uniform.name, *uniform.tweakedValue);
        }
    }
    return extended ? extended : material;
}

} // namespace

Materials::Materials(Context context)
    : m_context(context), m_platform(library::platformOf(context.scene)), m_sceneKeywords(keywordsOf(context.scene)) {
    context.plan.platform = m_platform;
    for (const auto& [name, value] : context.scene.globals) {
        // A texture waits until a sampler tells its shape.
        if (!std::holds_alternative<TextureValue>(value)) {
            setValue(context.plan.uniforms, name, value, nullptr);
        }
    }
}

MaterialUse& Materials::use(MaterialId id) {
    auto known = m_uses.find(id);
    if (known == m_uses.end()) {
        known = m_uses.emplace(id, describe(m_context.scene.material(id))).first;
    }
    return known->second;
}

MaterialUse& Materials::defaultMaterial() {
    if (!m_default) {
        m_default = describe({.shader = plainShader});
    }
    return *m_default;
}

MaterialUse& Materials::builtIn(const std::string& name) {
    MaterialUse& use = m_builtIn[name];
    if (!use.choice) {
        use.choice = &m_context.chooser.builtIn(name);
        use.passes = use.choice->passes;
    }
    return use;
}

MaterialUse Materials::describe(const Material& material) {
    const ShaderChoice& choice = m_context.chooser.choose(material);
    const std::vector<Property>& properties = choice.shader->properties;
    Uniforms& uniforms = m_context.plan.sharedUniforms.emplace_back();
    for (const Property& property : properties) {
        setValue(uniforms, property.name, assets::valueOf(material, property), &property);
    }
    for (const auto& [name, animation] : material.animations) {
        setValue(uniforms, name, animation.valueAt(m_context.time), choice.shader->property(name));
        m_context.report.animated = true;
        m_context.plan.hasAnimatedValues = true;
    }

    const auto isOn = [&](const PassOf& each) {
        return std::ranges::none_of(material.disabledPasses, [&](const std::string& lightMode) {
            return equalsIgnoringCase(lightMode, each.pass->tags.value("LightMode"));
        });
    };
    const auto ifOn = [&](const std::optional<PassOf>& pass) { return pass && isOn(*pass) ? pass : std::nullopt; };
    MaterialUse use{.choice = &choice,
                    .caster = ifOn(choice.caster),
                    .depthPass = ifOn(choice.depthPass),
                    .normalsPass = ifOn(choice.normalsPass),
                    .queue = choice.queueOf(material),
                    .keywords = assets::enabledKeywords(material, properties),
                    .uniforms = &uniforms,
                    .report = &m_context.report.shaders.at(material.shader)};
    std::ranges::copy_if(choice.passes, std::back_inserter(use.passes), isOn);
    return use;
}

void Materials::setValues(Uniforms& uniforms, const Values& values, const Shader& shader) {
    for (const auto& [name, value] : values) {
        setValue(uniforms, name, value, shader.property(name));
    }
}

bool Materials::decodes(const Property* property) const {
    return !m_platform.gammaSpace && property && isGivenInSrgb(*property);
}

void Materials::setValue(Uniforms& uniforms, const std::string& name, const Value& value, const Property* property) {
    if (const auto* number = std::get_if<float>(&value)) {
        uniforms.set(name, decodes(property) ? srgbToLinear(*number) : *number);
    } else if (const auto* vector = std::get_if<glm::vec4>(&value)) {
        uniforms.set(name, decodes(property) ? srgbToLinear(*vector) : *vector);
    } else if (const auto* list = std::get_if<NumberList>(&value)) {
        uniforms.set(name, Numbers{*list, false});
    } else if (property) {
        setTexture(uniforms, name, std::get<TextureValue>(value), property->shape, property->defaultTexture);
    } else {
        setTexture(uniforms, name, std::get<TextureValue>(value), TextureShape::Flat, {});
    }
}

void Materials::setTexture(Uniforms& uniforms, const std::string& name, const TextureValue& value, TextureShape shape,
                           std::string_view defaultName) {
    const library::TexturePtr loaded =
        value.path.empty() || assets::isMissingTexture(value.path) ? nullptr : texture(value, shape);
    uniforms.setTexture(name, loaded ? loaded : defaultTexture(defaultName, shape), {value.tiling, value.offset});
}

library::TexturePtr Materials::texture(const TextureValue& value, TextureShape shape) {
    const Result<library::TexturePtr> loaded = m_context.library.texture(value.path, shape, value.settings);
    if (!loaded) {
        mergeInto(m_context.report.diagnostics, {errorInFile(value.path, "missing-texture", loaded.error().message)});
    }
    return loaded.value_or(nullptr);
}

const Shading* Materials::shading(MaterialUse& material, const PassOf& pass, const Keywords& rendererKeywords) {
    for (const MaterialUse::KnownShading& known : material.shadings) {
        if (known.pass == pass.pass && known.rendererKeywords == rendererKeywords) {
            return known.shading;
        }
    }
    const Shading* shading = nullptr;
    if (std::optional<Shading> compiled = compile(material, pass, rendererKeywords, true)) {
        shading = &m_context.plan.shadings.emplace_back(std::move(*compiled));
        m_context.report.animated |= readsTime(shading->program());
    }
    material.shadings.push_back({pass.pass, rendererKeywords, shading});
    return shading;
}

void Materials::checkUndrawnPasses(bool link) {
    std::set<const Pass*> covered;
    for (const Shading& shading : m_context.plan.shadings) {
        covered.insert(shading.pass);
    }
    for (const auto& [id, material] : m_uses) {
        for (const PassOf& each : material.choice->passes) {
            const bool isOurs = each.shader->source->origin() == SourceOrigin::BuiltIn;
            const bool canRun = each.pass->program && runsIn(m_platform.pipeline, each.pass->lightMode);
            if (canRun && !isOurs && covered.insert(each.pass).second) {
                compile(material, each, {}, link);
            }
        }
    }
}

std::optional<Shading> Materials::compile(const MaterialUse& material, const PassOf& pass,
                                          const Keywords& rendererKeywords, bool link) {
    Keywords enabled = material.keywords;
    enabled.insert(rendererKeywords.begin(), rendererKeywords.end());
    enabled.insert(m_sceneKeywords.begin(), m_sceneKeywords.end());
    Shading shading{pass.shader, pass.pass, selectVariant(*pass.pass, enabled)};
    shading.translation = m_context.library.translation(pass.shader, *pass.pass, shading.variant, m_platform);

    const bool translated = shading.translation->program.has_value();
    const Diagnostics complaints = translated && link ? m_context.link(shading.translation) : Diagnostics{};
    const bool works = translated && !hasErrors(complaints);
    if (m_reported.emplace(material.choice, shading.translation.get()).second) {
        // What is said about an earlier version would point at lines that have changed.
        if (!material.choice->stale) {
            mergeInto(m_context.report.diagnostics, shading.translation->diagnostics);
            mergeInto(m_context.report.diagnostics, complaints);
        }
        if (works && material.report) {
            noteInputs(material, shading.program());
        }
    }
    if (!works) {
        m_failures.insert(pass.shader);
        return std::nullopt;
    }
    shading.material = withTweakedNumbers(material.uniforms, shading.program(), m_context.plan);
    shading.state = pass.pass->state.resolve([&](const std::string& name) {
        const auto numbers = numbersIn({material.uniforms, &m_context.plan.uniforms}, name);
        return numbers && !numbers->values.empty() ? numbers->values.front() : 0.0F;
    });
    return shading;
}

void Materials::noteInputs(const MaterialUse& material, const glsl::Program& program) {
    listScriptInputs(m_context.scene, *material.choice, program, *material.report);
    for (const glsl::Sampler& sampler : program.samplers) {
        const auto global = m_context.scene.globals.find(sampler.textureName);
        if (global != m_context.scene.globals.end() && std::holds_alternative<TextureValue>(global->second)) {
            setTexture(m_context.plan.uniforms, sampler.textureName, std::get<TextureValue>(global->second),
                       sampler.shape, {});
        }
    }
}

} // namespace penumbra::plan
