#include "shaderlab/parse/Commands.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace penumbra::shaderlab {
namespace {

Attribute readAttribute(TokenReader& reader) {
    const Span span = reader.readBracketedText();
    const std::string_view text = trimmed(span.text());
    const std::size_t open = text.find('(');
    Attribute attribute{std::string(trimmed(text.substr(0, open)))};
    if (open != std::string_view::npos) {
        if (!text.ends_with(')')) {
            reader.fail(span, "syntax", fmt::format("expected ')' after the arguments of {}", attribute.name));
        }
        if (const std::string_view list = trimmed(text.substr(open + 1, text.size() - open - 2)); !list.empty()) {
            for (const std::string_view argument : split(list, ',')) {
                attribute.arguments.emplace_back(trimmed(argument));
            }
        }
    }
    // Projects add drawers of their own, so only a near miss is worth a word.
    const auto isIt = [&](std::string_view known) { return equalsIgnoringCase(known, attribute.name); };
    if (std::ranges::none_of(attributeNames, isIt)) {
        if (const std::string hint = didYouMean(attribute.name, attributeNames); !hint.empty()) {
            reader.warn(span, "unknown-attribute", fmt::format("unknown attribute '{}'{}", attribute.name, hint));
        }
    }
    return attribute;
}

void readType(TokenReader& reader, Property& property) {
    const std::optional<PropertyKind> kind = valueNamed(propertyKinds, reader.peek().text());
    if (!kind) {
        reader.failUnknown("property type", namesIn(propertyKinds));
    }
    reader.take();
    property.type = kind->type;
    property.shape = kind->shape;
    if (property.type == PropertyType::Range) {
        reader.expect('(', "after Range");
        property.minimum = reader.readNumber("the start of the range");
        reader.expect(',', "between the ends of the range");
        property.maximum = reader.readNumber("the end of the range");
        reader.expect(')', "after the range");
    }
}

void readDefault(TokenReader& reader, Property& property) {
    const Span first = reader.peek().span;
    if (property.type == PropertyType::Texture) {
        property.defaultTexture = reader.readString("a default texture such as white");
        if (reader.peek().is('{')) {
            reader.skipBlock("the default texture");
        }
    } else if (property.type == PropertyType::Color || property.type == PropertyType::Vector) {
        property.defaultValue[3] = 1;
        reader.readVector(property.name,
                          [&](std::size_t i) { property.defaultValue.at(i) = reader.readNumber(property.name); });
    } else {
        property.defaultValue[0] = reader.readNumber(property.name);
    }
    property.defaultSpan = reader.spanSince(first);
}

Property readProperty(TokenReader& reader) {
    Property property;
    while (reader.peek().is('[')) {
        property.attributes.push_back(readAttribute(reader));
    }
    if (reader.peek().is(';') || reader.peek().is(',')) {
        reader.fail(reader.peek().span, "syntax",
                    fmt::format("a property ends with its value; remove the '{}'", reader.peek().text()));
    }
    property.nameSpan = reader.peek().span;
    property.name = reader.readWord("a property's name");
    reader.expect('(', "after the property's name");
    property.label = reader.readString("the property's label");
    reader.expect(',', "between the label and the type");
    readType(reader, property);
    reader.expect(')', "after the property's type");
    reader.expect('=', "and a default value");
    readDefault(reader, property);
    return property;
}

} // namespace

void readProperties(TokenReader& reader, std::vector<Property>& properties) {
    std::set<std::string_view> names;
    reader.readBlock("Properties", [&] {
        if (reader.peek().is("SubShader") || reader.peek().is("Category")) {
            return false;
        }
        Property property = readProperty(reader);
        if (names.insert(property.nameSpan.text()).second) {
            properties.push_back(std::move(property));
        } else {
            reader.warn(property.nameSpan, "duplicate-property",
                        fmt::format("'{}' is already a property; the first one counts", property.name));
        }
        return true;
    });
}

} // namespace penumbra::shaderlab
