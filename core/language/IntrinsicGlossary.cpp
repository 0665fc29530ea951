#include "base/Text.h"
#include "language/Glossary.h"

#include <fmt/format.h>

#include <algorithm>

namespace penumbra::language {
namespace {

struct Entry {
    std::string_view name;
    /// The names of the parameters, with spaces between.
    std::string_view parameters;
    std::string_view description;
};

// clang-format off
constexpr auto entries = std::to_array<Entry>({
    {"abs", "x", "x without its sign."},
    {"acos", "x", "The angle in radians, from 0 to pi, whose cosine is x."},
    {"all", "x", "True if no component is zero."},
    {"any", "x", "True if some component is not zero."},
    {"asfloat", "x", "The same 32 bits, read as a float."},
    {"asin", "x", "The angle in radians, from -pi/2 to pi/2, whose sine is x."},
    {"asint", "x", "The same 32 bits, read as an int."},
    {"asuint", "x", "The same 32 bits, read as a uint."},
    {"atan", "x", "The angle in radians, from -pi/2 to pi/2, whose tangent is x."},
    {"atan2", "y x", "The angle of the point (x, y) in radians, from -pi to pi. Note that y comes first."},
    {"ceil", "x", "Rounds up to a whole number."},
    {"clamp", "x low high", "Keeps x between low and high."},
    {"clip", "x", "Discards the pixel if any component is below zero."},
    {"cos", "angle", "The cosine of an angle in radians: a wave from -1 to 1 that starts at 1."},
    {"cosh", "x", "The hyperbolic cosine."},
    {"countbits", "x", "How many bits are set."},
    {"cross", "a b", "A vector at right angles to both, as long as the area that they span."},
    {"D3DCOLORtoUBYTE4", "color", "A colour as four integers from 0 to 255, with red and blue swapped."},
    {"ddx", "x", "How much x changes from this pixel to the next one across."},
    {"ddx_coarse", "x", "As ddx, perhaps with one value for each block of 2 by 2 pixels."},
    {"ddx_fine", "x", "As ddx, worked out for each row of pixels."},
    {"ddy", "x", "How much x changes from this row of pixels to the next. Its sign differs between platforms."},
    {"ddy_coarse", "x", "As ddy, perhaps with one value for each block of 2 by 2 pixels."},
    {"ddy_fine", "x", "As ddy, worked out for each column of pixels."},
    {"degrees", "radians", "Turns radians into degrees."},
    {"determinant", "m", "How much a square matrix scales volume; negative if it mirrors."},
    {"distance", "a b", "How far apart two points are."},
    {"dot", "a b", "The sum of the components' products. For unit vectors, the cosine of the angle between them."},
    {"dst", "a b", "(1, a.y * b.y, a.z, b.w): the distance vector of fixed-function lighting."},
    {"exp", "x", "e to the power of x."},
    {"exp2", "x", "2 to the power of x."},
    {"f16tof32", "bits", "Reads the low 16 bits as a half-precision number."},
    {"f32tof16", "x", "Packs a number into 16 bits at half precision."},
    {"faceforward", "n incident reference", "n, turned round unless the reference normal faces the incident ray."},
    {"firstbithigh", "x", "The place of the highest bit that is set, or -1."},
    {"firstbitlow", "x", "The place of the lowest bit that is set, or -1."},
    {"floor", "x", "Rounds down to a whole number."},
    {"fma", "a b c", "a * b + c, rounded once."},
    {"fmod", "x y", "What is left of x after dividing by y. It has the sign of x, unlike GLSL's mod."},
    {"frac", "x", "x - floor(x): a ramp from 0 to 1 that repeats."},
    {"frexp", "x exponent", "Splits x into a fraction, which it returns, and a power of two."},
    {"fwidth", "x", "abs(ddx(x)) + abs(ddy(x)): how much x changes in one pixel. Good for smooth edges."},
    {"InterlockedAdd", "place value before", "Adds to a number in a buffer, safely among threads."},
    {"InterlockedAnd", "place value before", "Clears bits of a number in a buffer, safely among threads."},
    {"InterlockedExchange", "place value before", "Replaces a number in a buffer, safely among threads."},
    {"InterlockedMax", "place value before", "Raises a number in a buffer to the value, safely among threads."},
    {"InterlockedMin", "place value before", "Lowers a number in a buffer to the value, safely among threads."},
    {"InterlockedOr", "place value before", "Sets bits of a number in a buffer, safely among threads."},
    {"InterlockedXor", "place value before", "Flips bits of a number in a buffer, safely among threads."},
    {"isfinite", "x", "True unless x is infinite or not a number."},
    {"isinf", "x", "True if x is infinite."},
    {"isnan", "x", "True if x is not a number, as after 0 / 0."},
    {"ldexp", "x exponent", "x times 2 to the power of the exponent."},
    {"length", "v", "How long a vector is."},
    {"lerp", "a b t", "Blends from a at t = 0 to b at t = 1, and goes on past both."},
    {"lit", "nDotL nDotH shininess", "(1, diffuse, specular, 1) for Blinn-Phong lighting."},
    {"log", "x", "The logarithm to base e. x must be above zero."},
    {"log10", "x", "The logarithm to base 10. x must be above zero."},
    {"log2", "x", "The logarithm to base 2. x must be above zero."},
    {"mad", "a b c", "a * b + c."},
    {"max", "a b", "The greater of the two, for each component."},
    {"min", "a b", "The lesser of the two, for each component."},
    {"modf", "x whole", "Splits x into a fraction, which it returns, and a whole number. Both keep its sign."},
    {"mul", "a b", "The matrix product. mul(matrix, vector) transforms the vector."},
    {"noise", "position", "A leftover that graphics cards do not support; sample a noise texture instead."},
    {"normalize", "v", "The same direction with length 1. A zero vector has no result."},
    {"pow", "x power", "x to a power. A negative x gives no number, unless the power is a small whole constant."},
    {"radians", "degrees", "Turns degrees into radians."},
    {"rcp", "x", "1 / x."},
    {"reflect", "incident normal", "The direction of a ray after it bounces off a surface with this unit normal."},
    {"refract", "incident normal ratio", "The direction of a unit ray after it bends into a surface; 0 if it cannot."},
    {"reversebits", "x", "The bits in the opposite order."},
    {"round", "x", "The nearest whole number. A half goes to the even one."},
    {"rsqrt", "x", "1 / sqrt(x)."},
    {"saturate", "x", "Keeps x between 0 and 1."},
    {"sign", "x", "-1, 0 or 1, as x is below, at or above zero."},
    {"sin", "angle", "The sine of an angle in radians: a wave from -1 to 1 that starts at 0."},
    {"sincos", "angle sine cosine", "Writes both the sine and the cosine of an angle in radians."},
    {"sinh", "x", "The hyperbolic sine."},
    {"smoothstep", "from to x", "0 until x reaches from, 1 after it passes to, and an eased curve between."},
    {"sqrt", "x", "The square root. A negative x gives no number."},
    {"step", "edge x", "0 while x is below the edge, and 1 from there on."},
    {"tan", "angle", "The tangent of an angle in radians."},
    {"tanh", "x", "The hyperbolic tangent: an S-curve from -1 to 1."},
    {"transpose", "m", "Swaps rows and columns, which undoes a pure rotation."},
    {"trunc", "x", "Drops the fraction, rounding towards zero."},

    // The sampling functions, without their dimension.
    {"tex", "map uv dx dy", "The filtered colour of a texture. Only the fragment stage can choose the mip level."},
    {"texbias", "map uv", "Reads a texture with uv.w added to the mip level, so above 0 it blurs."},
    {"texgrad", "map uv dx dy", "Reads a texture as if uv changed by dx and dy from pixel to pixel."},
    {"texlod", "map uv", "Reads a texture at the mip level uv.w. It works in the vertex stage too."},
    {"texproj", "map uv", "Reads a texture after dividing uv by uv.w, as a screen position needs."},

    {"Append", "vertex", "Adds a vertex to the strip that the geometry stage is making."},
    {"CalculateLevelOfDetail", "state uv", "The mip level that Sample would read."},
    {"CalculateLevelOfDetailUnclamped", "state uv", "The mip level that Sample would want, even if it is missing."},
    {"Gather", "state uv offset", "The red of the four texels around uv, unfiltered."},
    {"GatherAlpha", "state uv offset", "The alpha of the four texels around uv, unfiltered."},
    {"GatherBlue", "state uv offset", "The blue of the four texels around uv, unfiltered."},
    {"GatherCmp", "state uv depth offset", "Compares a depth with each of the four texels around uv."},
    {"GatherCmpRed", "state uv depth offset", "Compares a depth with the red of the four texels around uv."},
    {"GatherGreen", "state uv offset", "The green of the four texels around uv, unfiltered."},
    {"GatherRed", "state uv offset", "The red of the four texels around uv, unfiltered."},
    {"GetDimensions", "width height", "Writes the size, in texels or elements."},
    {"Load", "address offset", "One element or texel, unfiltered. A texture's address ends with the mip level."},
    {"RestartStrip", "", "Ends the present strip, so that the next vertex starts another."},
    {"Sample", "state uv offset", "The filtered colour of the texture. Only for the fragment stage."},
    {"SampleBias", "state uv bias offset", "Reads the texture with the bias added to the mip level."},
    {"SampleCmp", "state uv depth offset", "How much of the texture around uv passes the comparison with a depth."},
    {"SampleCmpLevelZero", "state uv depth offset", "As SampleCmp, at the sharpest mip level."},
    {"SampleGrad", "state uv dx dy offset", "Reads the texture as if uv changed by dx and dy from pixel to pixel."},
    {"SampleLevel", "state uv level offset", "Reads the texture at a mip level. It works in the vertex stage too."},
});

/// For the letters of hlsl::Intrinsic. Those that depend on the object have no text.
constexpr auto letterTypes = std::to_array<std::pair<char, std::string_view>>({
    {'T', "T"}, {'V', "T"}, {'o', "out T"}, {'S', "float"}, {'B', "bool"}, {'I', "int"}, {'U', "uint"}, {'F', "float"},
    {'b', "bool"}, {'n', "uint"}, {'v', "void"}, {'1', "float"}, {'2', "float2"}, {'3', "float3"}, {'4', "float4"},
    {'s', "SamplerState"}, {'c', "SamplerComparisonState"}, {'e', "T"}, {'E', "float4"}, {'d', "out uint"},
    {'a', "inout T"}, {'*', "T"},
});
// clang-format on

std::string typedName(char letter, const hlsl::Intrinsic& intrinsic, std::string_view name) {
    std::string type;
    if (const auto row = std::ranges::find(letterTypes, letter, [](const auto& each) { return each.first; });
        row != letterTypes.end()) {
        type = row->second;
    } else if (letter == 't') {
        type = intrinsic.sampler;
    } else if (!intrinsic.sampler.empty()) {
        type = intrinsic.sampler.ends_with("1D") ? "float" : intrinsic.sampler.ends_with("2D") ? "float2" : "float3";
    }
    return type.empty() ? std::string(name) : fmt::format("{} {}", type, name);
}

} // namespace

Signature signatureOf(const hlsl::Intrinsic& intrinsic) {
    std::string key(intrinsic.name);
    if (!intrinsic.sampler.empty()) {
        key.erase(std::string_view("tex").size(), intrinsic.sampler.size() - std::string_view("sampler").size());
    }
    Signature signature{typedName(intrinsic.result, intrinsic, intrinsic.name), {}, true};
    const auto entry = std::ranges::find(entries, key, &Entry::name);
    if (entry == entries.end()) {
        return signature;
    }
    signature.description = entry->description;
    const std::vector<std::string_view> names = split(entry->parameters, ' ');
    bool isOptional = false;
    for (const char letter : intrinsic.parameters) {
        isOptional = isOptional || letter == '?';
        if (letter != '?' && signature.parameters.size() < names.size()) {
            const std::string parameter = typedName(letter, intrinsic, names[signature.parameters.size()]);
            signature.parameters.push_back(isOptional ? fmt::format("[{}]", parameter) : parameter);
        }
    }
    return signature;
}

} // namespace penumbra::language
