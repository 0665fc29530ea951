#include "assets/PropertyValues.h"

#include "base/Text.h"

#include <algorithm>

namespace penumbra::assets {
namespace {

using shaderlab::Property;
using shaderlab::PropertyType;

const std::string* keywordWhenSet(const Property& property) {
    const shaderlab::Attribute* attribute = property.attribute("KeywordWhenSet");
    return attribute && !attribute->arguments.empty() ? &attribute->arguments.front() : nullptr;
}

bool countsAsSet(const Value& value) {
    if (const auto* texture = std::get_if<TextureValue>(&value)) {
        return !texture->path.empty();
    }
    const auto* color = std::get_if<glm::vec4>(&value);
    return color && glm::vec3(*color) != glm::vec3(0);
}

/// `[KeywordWhenSet(K, _Mode, 1)]` only counts while `_Mode` is 1.
bool isInItsMode(const Material& material, const Property& property, Properties properties) {
    const std::vector<std::string>& arguments = property.attribute("KeywordWhenSet")->arguments;
    if (arguments.size() < 3) {
        return true;
    }
    const auto mode = std::ranges::find(properties, arguments[1], &Property::name);
    const std::optional<double> wanted = parseNumber(arguments[2]);
    return mode != properties.end() && wanted && valueOf(material, *mode) == Value(static_cast<float>(*wanted));
}

} // namespace

Value defaultValue(const Property& property) {
    const auto& [x, y, z, w] = property.defaultValue;
    switch (property.type) {
    case PropertyType::Texture: return TextureValue{};
    case PropertyType::Color:
    case PropertyType::Vector: return glm::vec4(x, y, z, w);
    default: return x;
    }
}

Value valueOf(const Material& material, const Property& property) {
    Value value = defaultValue(property);
    const auto found = material.values.find(property.name);
    if (found != material.values.end() && found->second.index() == value.index()) {
        value = found->second;
    }
    return value;
}

std::set<std::string, std::less<>> enabledKeywords(const Material& material, Properties properties) {
    std::set<std::string, std::less<>> enabled;
    for (const Property& property : properties) {
        if (property.attributes.empty()) {
            continue;
        }
        const Value value = valueOf(material, property);
        if (const float* number = std::get_if<float>(&value)) {
            enabled.insert(shaderlab::drawerKeywords(property, *number).enabled);
        } else if (const std::string* keyword = keywordWhenSet(property);
                   keyword && countsAsSet(value) && isInItsMode(material, property, properties)) {
            enabled.insert(*keyword);
        }
    }
    enabled.erase("");
    for (const auto& [keyword, on] : material.keywords) {
        if (on) {
            enabled.insert(keyword);
        } else {
            enabled.erase(keyword);
        }
    }
    return enabled;
}

std::vector<std::string> keywordsControlledBy(const Property& property) {
    std::vector<std::string> keywords = shaderlab::drawerKeywords(property, 0).controlled;
    if (const std::string* keyword = keywordWhenSet(property)) {
        keywords.push_back(*keyword);
    }
    return keywords;
}

void setValue(Material& material, const Property& property, std::optional<Value> value) {
    if (value) {
        material.values.insert_or_assign(property.name, std::move(*value));
    } else {
        material.values.erase(property.name);
    }
    for (const std::string& keyword : keywordsControlledBy(property)) {
        material.keywords.erase(keyword);
    }
    const Value now = valueOf(material, property);
    if (const float* number = std::get_if<float>(&now)) {
        for (const auto& [name, implied] : shaderlab::valuesSetBy(property, *number)) {
            if (name == shaderlab::queueTarget) {
                material.queue = static_cast<int>(implied);
            } else {
                material.values.insert_or_assign(name, implied);
            }
        }
    }
}

bool isMissingTexture(std::string_view path) {
    return path.starts_with(missingTexturePrefix);
}

} // namespace penumbra::assets
