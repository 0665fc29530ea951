#include "glsl/Identifiers.h"

#include "base/Text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <unordered_set>

namespace penumbra::glsl {
namespace {

/// GLSL allows 1,024 characters, and one made-up name may hold several others.
constexpr std::size_t longestName = 200;

/// Keywords, reserved words and built-in functions of GLSL, apart from the families below and HLSL's own keywords.
constexpr std::string_view reservedWords =
    "main active asm atomic_uint attribute buffer cast coherent common enum external filter flat goto input interface "
    "invariant highp lowp mediump layout long namespace noinline output packed partition patch precise precision "
    "public "
    "readonly resource restrict sample short sizeof smooth subroutine superp template this union using varying "
    "writeonly demote abs acos acosh all any asin asinh atan atanh barrier bitCount bitfieldExtract bitfieldInsert "
    "bitfieldReverse ceil clamp cos cosh cross degrees determinant distance dot equal exp exp2 faceforward findLSB "
    "findMSB floatBitsToInt floatBitsToUint floor fma fract frexp ftransform greaterThan greaterThanEqual "
    "imulExtended intBitsToFloat inverse inversesqrt isinf isnan ldexp length lessThan lessThanEqual log log2 "
    "matrixCompMult max min mix mod modf noise1 noise2 noise3 noise4 normalize not notEqual outerProduct pow radians "
    "reflect refract round roundEven sign sin sinh smoothstep sqrt step tan tanh transpose trunc uaddCarry "
    "uintBitsToFloat umulExtended usubBorrow EmitVertex EndPrimitive EmitStreamVertex EndStreamPrimitive texture "
    "dFdx dFdy dFdxFine dFdyFine dFdxCoarse dFdyCoarse fwidth fwidthFine fwidthCoarse groupMemoryBarrier "
    "samplerShadow";

// clang-format off
/// Each stands for the names that start with it, with or without one of the letters b, d, f, h, i, u before.
constexpr auto reservedFamilies = std::to_array<std::string_view>({
    "vec2", "vec3", "vec4", "mat2", "mat3", "mat4", "sampler1D", "sampler2D", "sampler3D", "samplerCube",
    "samplerBuffer", "image1D", "image2D", "image3D", "imageCube", "imageBuffer", "imageLoad", "imageStore", "imageSize",
    "imageAtomic", "texture1D", "texture2D", "texture3D", "textureCube", "textureLod", "textureGrad", "textureProj",
    "textureSize", "textureOffset", "textureGather", "textureQuery", "texelFetch", "shadow1D", "shadow2D", "atomic",
    "interpolateAt", "memoryBarrier", "packUnorm", "packSnorm", "packHalf", "packDouble", "unpackUnorm", "unpackSnorm",
    "unpackHalf", "unpackDouble", "int64_t", "float16_t", "float32_t", "float64_t",
});
// clang-format on

bool startsWithFamily(std::string_view name) {
    static const auto byInitial = [] {
        std::array<std::vector<std::string_view>, 256> lists;
        for (const std::string_view family : reservedFamilies) {
            lists[static_cast<unsigned char>(family.front())].push_back(family);
        }
        return lists;
    }();
    return std::ranges::any_of(byInitial[static_cast<unsigned char>(name.front())], [&](std::string_view family) {
        return name[1] == family[1] && name.starts_with(family);
    });
}

bool isReserved(std::string_view name) {
    static const auto words = [] {
        const std::vector<std::string_view> list = split(reservedWords, ' ');
        return std::unordered_set<std::string_view>(list.begin(), list.end());
    }();
    if (name.size() < 3 || name.front() == '_') {
        return false;
    }
    const bool hasLetter = std::string_view("bdfhiu").find(name.front()) != std::string_view::npos;
    return words.contains(name) || startsWithFamily(name) || (hasLetter && startsWithFamily(name.substr(1)));
}

} // namespace

std::string safeName(std::string_view name) {
    if (name.size() > longestName) {
        return madeUpName("long", name);
    }
    const bool looksRenamed = name.ends_with('_') && isReserved(name.substr(0, name.size() - 1));
    if (looksRenamed || name.starts_with("pn_") || name.starts_with("gl_") || name.starts_with("GL_") ||
        name.find("__") != std::string_view::npos) {
        std::string escaped = "pn_x";
        for (const char c : name) {
            escaped.append(1, c).append(c == '_' ? "0" : "");
        }
        return escaped;
    }
    return std::string(name).append(isReserved(name) ? "_" : "");
}

std::string madeUpName(std::string_view tag, std::string_view text) {
    std::string name = std::string("pn_").append(tag).append("_");
    for (const char c : text.substr(0, longestName)) {
        const bool isPlain = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
        name += isPlain ? c : name.back() == '_' ? 'X' : '_';
    }
    if (std::string_view(name).substr(name.size() - std::min(text.size(), longestName)) != text) {
        name += fmt::format("{:08x}", static_cast<std::uint32_t>(std::hash<std::string_view>{}(text)));
    }
    return name;
}

std::string localName(const hlsl::Variable& variable) {
    const std::string_view text = variable.name->text();
    const std::string tag =
        variable.storage == hlsl::Storage::Field ? "field" + std::to_string(variable.order) : "local";
    return variable.hidesAnother ? madeUpName(tag, text) : safeName(text);
}

} // namespace penumbra::glsl
