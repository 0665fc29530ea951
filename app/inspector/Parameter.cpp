#include "inspector/Parameter.h"

#include "assets/PropertyValues.h"
#include "model/Strings.h"

#include <tuple>

namespace penumbra::app {

Value Parameter::defaultValue() const {
    return list ? NumberList(list->size()) : assets::defaultValue(property);
}

Value Parameter::valueIn(const Values& values) const {
    Value value = defaultValue();
    if (const auto found = values.find(property.name);
        found != values.end() && found->second.index() == value.index()) {
        value = found->second;
    }
    if (list) {
        std::get<NumberList>(value).resize(list->size());
    }
    return value;
}

bool Parameter::canAnimate() const {
    return !list && property.type != shaderlab::PropertyType::Texture && shaderlab::enumChoices(property).empty() &&
           assets::keywordsControlledBy(property).size() == (property.attribute("KeywordWhenSet") ? 1U : 0U);
}

bool Parameter::looksLike(const Parameter& other) const {
    const auto look = [](const Parameter& parameter) {
        const shaderlab::Property& p = parameter.property;
        return std::tie(p.name, p.label, p.type, p.attributes, p.minimum, p.maximum, p.shape, p.defaultTexture,
                        parameter.list, parameter.components);
    };
    return look(*this) == look(other);
}

QString labelOf(const shaderlab::Property& property) {
    return qt(property.label.empty() ? property.name : property.label);
}

std::optional<glm::vec4> numbersOf(const Value& value) {
    if (const float* number = std::get_if<float>(&value)) {
        return glm::vec4(*number, 0, 0, 0);
    }
    const glm::vec4* vector = std::get_if<glm::vec4>(&value);
    return vector ? std::optional(*vector) : std::nullopt;
}

} // namespace penumbra::app
