#include "glsl/Forms.h"

#include "hlsl/Constants.h"
#include "hlsl/Intrinsics.h"

#include <fmt/format.h>

#include <algorithm>

namespace penumbra::glsl {

using namespace hlsl;

namespace {

constexpr std::string_view letters = "xyzw";

/// Unity has no textures of one dimension, so those are flat ones read along the middle.
std::string widened(const ObjectType& texture, const std::string& value, std::string_view second) {
    return texture.dimensions == 1 ? fmt::format("vec2({}, {})", value, second) : value;
}

std::string offsetText(const Expr& offset) {
    std::vector<std::string> numbers(std::max(offset.type->components, 2), "0");
    for (int index = 0; index < offset.type->components; ++index) {
        numbers[index] = numberText(constantValue(offset, Folding::Unwritten, index).value_or(0), Scalar::Int);
    }
    return callText(fmt::format("ivec{}", numbers.size()), numbers);
}

/// The number of components of textureSize().
int sizeComponents(const ObjectType& texture) {
    return texture.shape == TextureShape::Volume || texture.hasLayers() ? 3 : 2;
}

std::string comparison(const ObjectType& texture, bool isLevelZero, const std::string& offset) {
    if (texture.shape == TextureShape::CubeArray) {
        return "texture($0, $2, $3)";
    }
    std::vector<std::string> arguments{"$0", fmt::format("vec{}($2, $3)", texture.coordinates() + 1)};
    std::string function = "texture";
    if (isLevelZero && texture.shape == TextureShape::Flat) {
        function += "Lod";
        arguments.emplace_back("0.0");
    } else if (isLevelZero) {
        function += "Grad";
        arguments.insert(arguments.end(), 2, fmt::format("vec{}(0.0)", texture.dimensions));
    }
    if (!offset.empty()) {
        function += "Offset";
        arguments.push_back(offset);
    }
    return callText(function, arguments);
}

} // namespace

std::string_view Forms::samplerType(const ObjectType& texture, bool compares) {
    switch (texture.shape) {
    case TextureShape::Volume: return "sampler3D";
    case TextureShape::Cube: return compares ? "samplerCubeShadow" : "samplerCube";
    case TextureShape::FlatArray: return compares ? "sampler2DArrayShadow" : "sampler2DArray";
    case TextureShape::CubeArray: return compares ? "samplerCubeArrayShadow" : "samplerCubeArray";
    case TextureShape::Flat: break;
    }
    return compares ? "sampler2DShadow" : "sampler2D";
}

Form Forms::legacySample(const Expr& call) {
    const ObjectType& texture = *call.operand().type->object;
    const std::string_view name = call.intrinsic->name;
    if (call.operands.size() == 4) {
        return callText("textureGrad", {"$0", widened(texture, "$1", "0.5"), widened(texture, "$2", "0.0"),
                                        widened(texture, "$3", "0.0")});
    }
    if (call.intrinsic->parameters != "t4") {
        return callText("texture", {"$0", widened(texture, "$1", "0.5")});
    }
    return helper(std::string("pn_").append(name), "vec4", {std::string(samplerType(texture, false)), "vec4"}, [&] {
        const std::string coordinate = std::string("$1.").append(letters.substr(0, texture.dimensions));
        return name.ends_with("proj") ? callText("texture", {"$0", widened(texture, coordinate + " / $1.w", "0.5")})
                                      : callText(name.ends_with("lod") ? "textureLod" : "texture",
                                                 {"$0", widened(texture, coordinate, "0.5"), "$1.w"});
    });
}

/// A texel outside the texture is zero in HLSL and undefined in GLSL.
Form Forms::texelLoad(const ObjectType& texture, bool hasOffset) {
    const int count = texture.coordinates();
    std::vector<std::string> parameters{std::string(samplerType(texture, false)),
                                        typeName(vectorType(Scalar::Int, count + 1))};
    if (hasOffset) {
        parameters.push_back(typeName(scalarOrVector(Scalar::Int, texture.dimensions)));
    }
    return helper("pn_load", "vec4", parameters, [&] {
        const std::string_view offset = !hasOffset ? "" : texture.hasLayers() ? " + ivec3($2, 0)" : " + $2";
        return fmt::format("ivec{0} at = ivec{0}($1.{1}{2}{3}); int level = $1.{4}; "
                           "return all(lessThan(uvec{0}(at), uvec{0}(textureSize($0, level)))) ? texelFetch($0, at, "
                           "level) : vec4(0.0);",
                           sizeComponents(texture), letters.substr(0, count), offset, count == 1 ? ", 0" : "",
                           letters[count]);
    });
}

/// GLSL 4.10 only takes an offset here together with gradients. It must be a constant, so each has its own helper.
Form Forms::layerComparison(const std::string& offset) {
    std::string name = "pn_compare_" + offset;
    std::ranges::replace(name, '-', 'm');
    std::erase_if(name, [](char c) { return std::string_view("(, )").find(c) != std::string_view::npos; });
    const Form form = helper(name, "float", {"sampler2DArrayShadow", "vec3", "float"}, [&] {
        return callText("textureGradOffset", {"$0", "vec4($1, $2)", "dFdx($1.xy)", "dFdy($1.xy)", offset});
    });
    return fill(form, {"$0", "$2", "$3"});
}

Form Forms::dimensions(const ObjectType& texture, std::size_t count) {
    const std::size_t sizes = texture.dimensions == 1 ? 1 : sizeComponents(texture);
    const bool hasLevel = count == sizes + 2;
    std::vector<std::string> parameters(count + 1, "out uint");
    parameters[0] = samplerType(texture, false);
    parameters[1] = hasLevel ? "uint" : "out uint";
    return helper(fmt::format("pn_size{}", sizes), "void", parameters, [&] {
        std::string body =
            fmt::format("ivec{} size = textureSize($0, {});", sizeComponents(texture), hasLevel ? "int($1)" : "0");
        for (std::size_t index = 0; index < sizes; ++index) {
            body += fmt::format(" ${} = uint(size.{});", index + (hasLevel ? 2 : 1), letters[index]);
        }
        if (count > sizes) {
            // GLSL 4.10 cannot ask for the number of levels, so this is that of a full chain.
            body += fmt::format(" ${} = {};", count,
                                hasLevel ? "uint(findMSB(max(textureSize($0, 0).x, textureSize($0, 0).y)) + 1)" : "1u");
        }
        return body;
    });
}

Form Forms::textureAccess(const Expr& call) {
    const Intrinsic& method = *call.intrinsic;
    if (!method.sampler.empty()) {
        return legacySample(call);
    }
    const ObjectType& texture = *call.operand().type->object;
    const std::string_view name = method.name;
    if (name == "GetDimensions") {
        return dimensions(texture, call.operands.size() - 1);
    }
    const bool hasOffset = method.parameters.ends_with('p') && call.operands.size() == method.parameters.size();
    const auto asResult = [&](const Form& form) {
        return fill(conversion(vectorType(Scalar::Float, 4), call.type), {form});
    };
    if (name == "Load") {
        return asResult(texelLoad(texture, hasOffset));
    }
    const std::string offset = hasOffset ? offsetText(*call.operands.back()) : "";
    if (name == "SampleCmp" && hasOffset && texture.shape == TextureShape::FlatArray) {
        return layerComparison(offset);
    }
    if (name.starts_with("SampleCmp")) {
        return comparison(texture, name.ends_with("Zero"), offset);
    }
    std::vector<std::string> arguments{"$0", widened(texture, "$2", "0.5")};
    if (name.starts_with("CalculateLevelOfDetail")) {
        return callText("textureQueryLod", arguments) + (name.ends_with("Unclamped") ? ".y" : ".x");
    }

    std::string function = name.starts_with("Gather") ? "textureGather" : "texture";
    if (name == "SampleLevel" || name.starts_with("GatherCmp")) {
        function += name == "SampleLevel" ? "Lod" : "";
        arguments.emplace_back("$3");
    } else if (name == "SampleGrad") {
        function += "Grad";
        arguments.insert(arguments.end(), {widened(texture, "$3", "0.0"), widened(texture, "$4", "0.0")});
    }
    if (hasOffset) {
        function += "Offset";
        arguments.push_back(offset);
    }
    constexpr auto channels =
        std::to_array<std::string_view>({"GatherRed", "GatherGreen", "GatherBlue", "GatherAlpha"});
    if (const auto channel = std::ranges::find(channels, name); channel != channels.end()) {
        arguments.push_back(std::to_string(channel - channels.begin()));
    } else if (name == "SampleBias") {
        arguments.emplace_back("$3");
    }
    return asResult(callText(function, arguments));
}

} // namespace penumbra::glsl
