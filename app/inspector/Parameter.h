#pragma once

#include "scene/Material.h"
#include "shaderlab/Property.h"

#include <QString>
#include <optional>

namespace penumbra::app {

/// The layout of a matrix or an array.
struct ListShape {
    int rows = 1;
    int columns = 1;
    /// 0 if it is not an array.
    int elements = 0;

    std::size_t elementSize() const { return static_cast<std::size_t>(rows) * columns; }
    std::size_t size() const { return elementSize() * std::max(elements, 1); }
    bool operator==(const ListShape&) const = default;
};

/// What one row of the inspector edits: a property, or a uniform that is described as one.
struct Parameter {
    shaderlab::Property property;
    /// Set for a matrix or an array, which no property can be.
    std::optional<ListShape> list;
    /// Of a vector.
    int components = 4;

    Value defaultValue() const;
    /// The default if `values` has none of the right kind.
    Value valueIn(const Values& values) const;
    bool canAnimate() const;
    /// Whether the same control serves for both. Defaults may differ.
    bool looksLike(const Parameter& other) const;
};

/// Its label, or its name if that is empty.
QString labelOf(const shaderlab::Property& property);

/// A number goes in x. Nothing for a texture or a list.
std::optional<glm::vec4> numbersOf(const Value& value);

} // namespace penumbra::app
