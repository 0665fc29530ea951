#include "hlsl/Types.h"

#include "base/Names.h"
#include "hlsl/Tree.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace penumbra::hlsl {
namespace {

constexpr int scalarCount = static_cast<int>(Scalar::Double) + 1;
/// For each scalar: itself, 4 vectors, 16 matrices.
constexpr int shapeCount = 21;

constexpr auto numericTypes = [] {
    std::array<std::array<Type, shapeCount>, scalarCount> types{};
    for (int index = 0; index < scalarCount; ++index) {
        const auto scalar = static_cast<Scalar>(index);
        types[index][0] = {TypeKind::Scalar, scalar, 1, 1, 1};
        for (int columns = 1; columns <= 4; ++columns) {
            types[index][columns] = {TypeKind::Vector, scalar, 1, columns, columns};
            for (int rows = 1; rows <= 4; ++rows) {
                types[index][rows * 4 + columns] = {TypeKind::Matrix, scalar, rows, columns, rows * columns};
            }
        }
    }
    return types;
}();

// clang-format off
constexpr auto scalarNames = std::to_array<Named<Scalar>>({
    {"bool", Scalar::Bool}, {"int", Scalar::Int}, {"uint", Scalar::Uint}, {"half", Scalar::Half},
    {"float", Scalar::Float}, {"double", Scalar::Double}, {"fixed", Scalar::Half}, {"dword", Scalar::Uint},
    {"min16float", Scalar::Half}, {"min10float", Scalar::Half}, {"min16int", Scalar::Int}, {"min12int", Scalar::Int},
    {"min16uint", Scalar::Uint},
});

constexpr auto objects = std::to_array<ObjectType>({
    {"sampler1D", ObjectKind::Sampler, TextureShape::Flat, 1},
    {"sampler2D", ObjectKind::Sampler, TextureShape::Flat, 2},
    {"sampler3D", ObjectKind::Sampler, TextureShape::Volume, 3},
    {"samplerCUBE", ObjectKind::Sampler, TextureShape::Cube, 3},
    {"Texture1D", ObjectKind::Texture, TextureShape::Flat, 1},
    {"Texture2D", ObjectKind::Texture, TextureShape::Flat, 2},
    {"Texture3D", ObjectKind::Texture, TextureShape::Volume, 3},
    {"TextureCube", ObjectKind::Texture, TextureShape::Cube, 3},
    {"Texture2DArray", ObjectKind::Texture, TextureShape::FlatArray, 2},
    {"TextureCubeArray", ObjectKind::Texture, TextureShape::CubeArray, 3},
    {.name = "Texture2DMS", .kind = ObjectKind::Texture, .dimensions = 2, .isMultisampled = true},
    {.name = "Texture2DMSArray", .kind = ObjectKind::Texture, .shape = TextureShape::FlatArray, .dimensions = 2,
     .isMultisampled = true},
    {"SamplerState", ObjectKind::State},
    {"sampler", ObjectKind::State},
    {.name = "SamplerComparisonState", .kind = ObjectKind::State, .compares = true},
    {"Buffer", ObjectKind::Buffer},
    {"StructuredBuffer", ObjectKind::Buffer},
    {.name = "ByteAddressBuffer", .kind = ObjectKind::Buffer, .isRaw = true},
    {.name = "RWBuffer", .kind = ObjectKind::Buffer, .isWritable = true},
    {.name = "RWStructuredBuffer", .kind = ObjectKind::Buffer, .isWritable = true},
    {.name = "PointStream", .kind = ObjectKind::Stream, .dimensions = 1},
    {.name = "LineStream", .kind = ObjectKind::Stream, .dimensions = 2},
    {.name = "TriangleStream", .kind = ObjectKind::Stream, .dimensions = 3},
    {"InputPatch", ObjectKind::InputPatch},
    {"OutputPatch", ObjectKind::OutputPatch},
    {"Texture1DArray"}, {"RWTexture1D"}, {"RWTexture2D"}, {"RWTexture3D"}, {"RWTexture1DArray"}, {"RWTexture2DArray"},
    {"RWByteAddressBuffer"}, {"AppendStructuredBuffer"}, {"ConsumeStructuredBuffer"},
    {"RaytracingAccelerationStructure"},
});
// clang-format on

constexpr auto objectTypes = [] {
    std::array<Type, objects.size()> types{};
    for (std::size_t index = 0; index < objects.size(); ++index) {
        const Type* element = objects[index].isRaw ? &numericTypes[static_cast<int>(Scalar::Uint)][0]
                                                   : &numericTypes[static_cast<int>(Scalar::Float)][4];
        types[index] = {.kind = TypeKind::Object, .objects = 1, .element = element, .object = &objects[index]};
    }
    return types;
}();

std::vector<std::pair<std::string, const Type*>> listBuiltInTypes() {
    std::vector<std::pair<std::string, const Type*>> types{
        {"void", voidType()}, {"vector", vectorType(Scalar::Float, 4)}, {"matrix", matrixType(Scalar::Float, 4, 4)}};
    for (const auto& [name, scalar] : scalarNames) {
        types.emplace_back(name, scalarType(scalar));
        for (int columns = 1; columns <= 4; ++columns) {
            types.emplace_back(fmt::format("{}{}", name, columns), vectorType(scalar, columns));
            for (int rows = 1; rows <= 4; ++rows) {
                types.emplace_back(fmt::format("{}{}x{}", name, rows, columns), matrixType(scalar, rows, columns));
            }
        }
    }
    for (const Type& type : objectTypes) {
        types.emplace_back(type.object->name, &type);
        if (type.is(ObjectKind::Sampler) || type.is(ObjectKind::Texture)) {
            if (type.is(ObjectKind::Texture) && !type.object->hasLayers()) {
                // The spelling of Direct3D 9.
                types.emplace_back(type.object->shape == TextureShape::Cube
                                       ? "textureCUBE"
                                       : fmt::format("t{}", type.object->name.substr(1)),
                                   &type);
            }
            types.emplace_back(fmt::format("{}_half", type.object->name), &type);
            types.emplace_back(fmt::format("{}_float", type.object->name), &type);
        }
    }
    return types;
}

} // namespace

const Type* errorType() {
    static constexpr Type type{};
    return &type;
}

const Type* voidType() {
    static constexpr Type type{TypeKind::Void};
    return &type;
}

const Type* scalarType(Scalar scalar) {
    return &numericTypes[static_cast<int>(scalar)][0];
}

const Type* vectorType(Scalar scalar, int size) {
    return &numericTypes[static_cast<int>(scalar)][size];
}

const Type* matrixType(Scalar scalar, int rows, int columns) {
    return &numericTypes[static_cast<int>(scalar)][rows * 4 + columns];
}

const Type* scalarOrVector(Scalar scalar, int size) {
    return size == 1 ? scalarType(scalar) : vectorType(scalar, size);
}

const Type* withScalar(const Type* type, Scalar scalar) {
    return &numericTypes[static_cast<int>(scalar)][type - scalarType(type->scalar)];
}

bool sameType(const Type* a, const Type* b) {
    if (a == b || a->kind != b->kind) {
        return a == b;
    }
    const bool sameOutside = (a->kind == TypeKind::Array && a->length == b->length) ||
                             (a->kind == TypeKind::Object && a->object == b->object);
    return sameOutside && sameType(a->element, b->element);
}

std::string nameOf(const Type* type) {
    const std::string_view scalar = nameIn(scalarNames, type->scalar);
    switch (type->kind) {
    case TypeKind::Error: return "?";
    case TypeKind::Void: return "void";
    case TypeKind::Scalar: return std::string(scalar);
    case TypeKind::Vector: return std::string(scalar) + static_cast<char>('0' + type->columns);
    case TypeKind::Matrix: return fmt::format("{}{}x{}", scalar, type->rows, type->columns);
    case TypeKind::Struct: return std::string(type->definition->name ? type->definition->name->text() : "struct");
    case TypeKind::Object:
        return type->element == vectorType(Scalar::Float, 4)
                   ? std::string(type->object->name)
                   : fmt::format("{}<{}>", type->object->name, nameOf(type->element));
    case TypeKind::Array: break;
    }
    if (type->object) {
        return fmt::format("{}<{}, {}>", type->object->name, nameOf(type->element), type->length);
    }
    std::string lengths;
    for (; type->kind == TypeKind::Array; type = type->element) {
        lengths += fmt::format("[{}]", type->length);
    }
    return nameOf(type) + lengths;
}

std::string withArticle(const Type* type) {
    const std::string name = nameOf(type);
    return (name.find_first_of("aeioAEIO") == 0 ? "an " : "a ") + name;
}

const std::vector<std::pair<std::string, const Type*>>& builtInTypes() {
    static const auto types = listBuiltInTypes();
    return types;
}

} // namespace penumbra::hlsl
