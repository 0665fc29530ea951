#include "inspect/Naming.h"

#include "shaderlab/Vocabulary.h"

#include <fmt/format.h>

#include <cmath>

namespace penumbra::inspect {

using namespace shaderlab;

namespace {

std::string equationText(const BlendEquation& equation) {
    const std::string factors = fmt::format("{} {}", nameIn(blendFactorWords, static_cast<int>(equation.source)),
                                            nameIn(blendFactorWords, static_cast<int>(equation.destination)));
    return equation.operation == BlendOp::Add
               ? factors
               : fmt::format("{} ({})", factors, nameIn(blendOpWords, static_cast<int>(equation.operation)));
}

} // namespace

std::string nameOf(const Scene& scene, const plan::Step& step, const plan::Item& item) {
    const Object* object = item.object.empty() ? nullptr : scene.object(item.object);
    return object ? object->name : step.label;
}

std::string passName(const plan::Shading& shading) {
    const Pass& pass = *shading.pass;
    if (const std::string_view mode = pass.tags.value("LightMode");
        !mode.empty() && (pass.name.empty() || pass.lightMode != LightMode::Always)) {
        return std::string(mode);
    }
    for (const SubShader& subShader : shading.shader->subShaders) {
        for (std::size_t index = 0; index < subShader.passes.size() && pass.name.empty(); ++index) {
            if (&subShader.passes[index] == &pass) {
                return fmt::format("pass {}", index);
            }
        }
    }
    return pass.name;
}

std::string describeDraw(const Scene& scene, const plan::Draw& draw) {
    std::string text = passName(*draw.shading);
    const Light* light = draw.light ? scene.light(*draw.light) : nullptr;
    if (light && draw.shading->pass->lightMode == LightMode::ForwardAdd) {
        text += ", " + light->name;
    }
    if (const Shader* own = draw.item->finish.shader; own && own != draw.shading->shader.get()) {
        text += " from " + draw.shading->shader->name;
    }
    return text;
}

std::string_view wordFor(CullMode mode) {
    return nameIn(cullWords, static_cast<int>(mode));
}

std::string_view wordFor(Comparison comparison) {
    return nameIn(comparisonWords, static_cast<int>(comparison));
}

bool blends(const RenderState& state) {
    return state.colorBlend != BlendEquation{};
}

std::string blendText(const RenderState& state) {
    if (state.colorBlend != state.alphaBlend) {
        return equationText(state.colorBlend) + ", " + equationText(state.alphaBlend);
    }
    return blends(state) ? equationText(state.colorBlend) : "Off";
}

std::string numberText(float number) {
    return std::isnan(number) ? "NaN" : fmt::format("{:.6g}", number + 0.0F);
}

std::string numbersText(std::span<const float> numbers) {
    std::string text;
    for (const float number : numbers) {
        text.append(text.empty() ? "" : ", ").append(numberText(number));
    }
    return text;
}

std::string numbersText(glm::vec4 numbers, int count) {
    const std::array list{numbers.x, numbers.y, numbers.z, numbers.w};
    return numbersText(std::span(list).first(count));
}

} // namespace penumbra::inspect
