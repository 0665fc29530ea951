#include "glsl/Forms.h"

#include "glsl/Tweaks.h"
#include "hlsl/Constants.h"
#include "hlsl/Intrinsics.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace penumbra::glsl {

using namespace hlsl;

namespace {

using enum Forms::Reach;

/// How an operator or an intrinsic is spelled, for each kind of first operand; an empty one falls back on the one
/// before. GLSL leaves many corners undefined that HLSL defines, and the longer patterns close those.
struct Spelling {
    std::string_view name;
    std::string_view pattern;
    Forms::Reach reach = Vectors;
    std::string_view forInt;
    std::string_view forUint;

    std::string_view patternFor(Scalar scalar) const {
        const std::string_view whole = scalar == Scalar::Uint && !forUint.empty() ? forUint : forInt;
        return isFloating(scalar) || whole.empty() ? pattern : whole;
    }
};

constexpr std::string_view floatRemainder = "($0 - $1 * trunc($0 / $1))";

// clang-format off
/// An intrinsic that is not here has the same name and meaning in GLSL.
constexpr auto intrinsics = std::to_array<Spelling>({
    {"frac", "fract($0)"}, {"round", "roundEven($0)"}, {"rsqrt", "inversesqrt($0)"}, {"rcp", "(1.0 / #0)"},
    {"saturate", "clamp($0, 0.0, 1.0)"}, {"log10", "(log2($0) * 0.30103)"}, {"lerp", "mix($0, $1, $2)"},
    {"ldexp", "(#0 * exp2($1))"}, {"mad", "(#0 * #1 + #2)"}, {"fma", "(#0 * #1 + #2)"},
    {"clamp", "min(max($0, $1), $2)"}, {"fmod", floatRemainder},
    {"abs", "abs($0)", Vectors, "abs($0)", "@T($0)"},
    {"sign", "@R(sign($0))", Vectors, "sign($0)", "@R(min($0, 1u))"},
    {"atan2", "$0 == 0.0 ? ($1 < 0.0 ? 3.14159274 : 0.0) : atan($0, $1)", Scalars},
    // FXC's own approximation (Abramowitz and Stegun 4.4.45). Those of drivers differ by ten times its error.
    {"acos", "float x = abs($0), angle = sqrt(1.0 - x) * (1.5707288 - x * (0.2121144 - x * (0.074261 - x * 0.0187293))); "
             "return $0 < 0.0 ? 3.14159274 - angle : angle;", Scalars},
    {"pow", "$1 == 0.0 ? 1.0 : $0 < 0.0 ? uintBitsToFloat(0x7FC00000u) : $0 == 0.0 && $1 < 0.0 ? "
            "uintBitsToFloat(0x7F800000u) : pow($0, $1)", Scalars},
    {"smoothstep", "float t = $0 == $1 ? float($2 > $0) : clamp(($2 - $0) / ($1 - $0), 0.0, 1.0); "
                   "return t * t * (3.0 - 2.0 * t);", Scalars},
    {"sincos", "$1 = sin($0); $2 = cos($0);"},
    {"frexp", "int exponent; float fraction = frexp($0, exponent); $1 = float(exponent); return fraction;", Scalars},
    {"isfinite", "((floatBitsToUint($0) & 0x7F800000u) != 0x7F800000u)", Scalars},
    {"clip", "if ($0 < 0.0) discard;", Scalars},
    {"ddx", "dFdx($0)"}, {"ddx_coarse", "dFdx($0)"}, {"ddx_fine", "dFdx($0)"},
    {"ddy", "dFdy($0)"}, {"ddy_coarse", "dFdy($0)"}, {"ddy_fine", "dFdy($0)"},
    {"lit", "vec4(1.0, max($0, 0.0), $0 < 0.0 || $1 < 0.0 ? 0.0 : $2 == 0.0 ? 1.0 : pow($1, $2), 1.0)"},
    {"dst", "vec4(1.0, $0.y * $1.y, $0.z, $1.w)"},
    {"noise", "(0.0 * length($0))"},
    {"D3DCOLORtoUBYTE4", "ivec4(#0.zyxw * 255.001953)"},
    {"asfloat", "@T($0)", Vectors, "intBitsToFloat($0)", "uintBitsToFloat($0)"},
    {"asint", "floatBitsToInt($0)", Vectors, "@R($0)"},
    {"asuint", "floatBitsToUint($0)", Vectors, "@R($0)"},
    {"countbits", "@R(bitCount($0))"}, {"reversebits", "bitfieldReverse($0)"},
    {"firstbithigh", "@R(findMSB($0))"}, {"firstbitlow", "@R(findLSB($0))"},
    {"f16tof32", "uint bits = uint($0), exponent = bits >> 10 & 31u, fraction = bits & 1023u; "
                 "float size = exponent == 0u ? float(fraction) / 16777216.0 : "
                 "uintBitsToFloat((exponent == 31u ? 255u : exponent + 112u) << 23 | fraction << 13); "
                 "return (bits & 32768u) != 0u ? -size : size;", Scalars},
    {"f32tof16", "uint bits = floatBitsToUint($0), size = bits & 0x7FFFFFFFu; return bits >> 16 & 32768u | "
                 "(size > 0x7F800000u ? 0x7FFFu : size == 0x7F800000u ? 0x7C00u : size < 0x38800000u ? "
                 "uint(abs($0) * 16777216.0) : min(size - 0x38000000u >> 13, 0x7BFFu));", Scalars},
    {"InterlockedAdd", "atomicAdd($0, $1)"}, {"InterlockedAnd", "atomicAnd($0, $1)"},
    {"InterlockedOr", "atomicOr($0, $1)"}, {"InterlockedXor", "atomicXor($0, $1)"},
    {"InterlockedMin", "atomicMin($0, $1)"}, {"InterlockedMax", "atomicMax($0, $1)"},
    {"InterlockedExchange", "atomicExchange($0, $1)"},
    {"Append", "pn_append($1)"}, {"RestartStrip", "EndPrimitive()"},
});

struct OperatorSpelling {
    TokenKind op = TokenKind::End;
    Spelling spelling;
};

constexpr auto operators = std::to_array<OperatorSpelling>({
    {TokenKind::Plus, {"add", "(#0 + #1)"}}, {TokenKind::Minus, {"subtract", "(#0 - #1)"}},
    {TokenKind::Star, {"multiply", "(#0 * #1)"}},
    // A driver may work out both sides of a choice, and a signed division can trap, so no divisor is ever 0 or -1.
    {TokenKind::Slash, {"divide", "(#0 / #1)", Scalars,
                        "int size = $1 == 0 ? -1 : int(uint(abs($0)) / max(uint(abs($1)), 1u)); "
                        "return ($0 ^ $1) < 0 ? -size : size;",
                        "$1 == 0u ? 0xFFFFFFFFu : $0 / max($1, 1u)"}},
    {TokenKind::Percent, {"remainder", floatRemainder, Scalars,
                          "int size = $1 == 0 ? -1 : int(uint(abs($0)) % max(uint(abs($1)), 1u)); "
                          "return $0 < 0 ? -size : size;",
                          "$1 == 0u ? 0xFFFFFFFFu : $0 % max($1, 1u)"}},
    {TokenKind::ShiftLeft, {"shiftLeft", "(#0 << (#1 & @T(31)))"}},
    {TokenKind::ShiftRight, {"shiftRight", "(#0 >> (#1 & @T(31)))"}},
    {TokenKind::BitAnd, {"bitAnd", "(#0 & #1)"}}, {TokenKind::BitOr, {"bitOr", "(#0 | #1)"}},
    {TokenKind::BitXor, {"bitXor", "(#0 ^ #1)"}},
    {TokenKind::Less, {"less", "lessThan($0, $1)"}}, {TokenKind::Greater, {"greater", "greaterThan($0, $1)"}},
    {TokenKind::LessEqual, {"lessEqual", "lessThanEqual($0, $1)"}},
    {TokenKind::GreaterEqual, {"greaterEqual", "greaterThanEqual($0, $1)"}},
    {TokenKind::Equal, {"equal", "equal($0, $1)"}}, {TokenKind::NotEqual, {"notEqual", "notEqual($0, $1)"}},
    // As functions, so that both sides are always evaluated.
    {TokenKind::And, {"and", "return $0 && $1;", Scalars}}, {TokenKind::Or, {"or", "return $0 || $1;", Scalars}},
});
// clang-format on

/// FXC turns a power into multiplications when three or fewer will do, and only then may the base be negative.
constexpr auto smallPowers = std::to_array<std::string_view>({
    "@T t = $0; return @T(1.0);",
    "return $0;",
    "$0 * $0",
    "$0 * $0 * $0",
    "@T square = $0 * $0; return square * square;",
    "@T square = $0 * $0; return square * square * $0;",
    "@T square = $0 * $0; return square * square * square;",
    "",
    "@T square = $0 * $0; square *= square; return square * square;",
});

const Spelling* spellingOf(std::string_view name) {
    static const auto byName = [] {
        std::unordered_map<std::string_view, const Spelling*> map;
        for (const Spelling& spelling : intrinsics) {
            map[spelling.name] = &spelling;
        }
        return map;
    }();
    const auto found = byName.find(name);
    return found == byName.end() ? nullptr : found->second;
}

} // namespace

Form Forms::unary(TokenKind op, const Type* type) {
    const std::string_view name = op == TokenKind::Not ? "not" : op == TokenKind::Minus ? "negate" : "invert";
    return lifted(name,
                  op == TokenKind::Not     ? "not($0)"
                  : op == TokenKind::Minus ? "(-#0)"
                                           : "(~#0)",
                  Vectors, type, {type});
}

Form Forms::binary(TokenKind op, const Type* result, const Type* type) {
    if (op == TokenKind::Star && type->isGrid() && isFloating(type->scalar)) {
        return "matrixCompMult($0, $1)";
    }
    const Spelling& spelling = std::ranges::find(operators, op, &OperatorSpelling::op)->spelling;
    const Reach reach = isFloating(type->scalar) ? Vectors : spelling.reach;
    return lifted(spelling.name, spelling.patternFor(type->scalar), reach, result, {type, type});
}

Form Forms::select(const Type* condition, const Type* type) {
    return lifted("select", "return $0 ? $1 : $2;", condition->isSingle() ? Anything : Scalars, type,
                  {condition, type, type});
}

Form Forms::product(const Type* result, const Type* left, const Type* right) {
    const int inner = left->columns;
    if (isFloating(result->scalar) && inner > 1) {
        return left->isGrid() || right->isGrid() ? "(#1 * #0)" : "dot($0, $1)";
    }
    const int columns = right->components / inner;
    return helper(fmt::format("pn_mul{}", inner), result, {left, right}, [&] {
        int cell = 0;
        return fromComponents(result, [&] {
            std::string sum;
            for (int term = 0; term < inner; ++term) {
                sum += fmt::format("{}{} * {}", term == 0 ? "" : " + ",
                                   component(left, "#0", cell / columns * inner + term),
                                   component(right, "#1", term * columns + cell % columns));
            }
            ++cell;
            return Component{sum, result->scalar};
        });
    });
}

/// Empty unless the exponent is one small whole number.
Form Forms::power(const Expr& call) {
    const std::optional<double> exponent = constantValue(call.operand(1), Folding::Unwritten);
    for (int index = 1; exponent && index < call.type->components; ++index) {
        if (constantValue(call.operand(1), Folding::Unwritten, index) != exponent) {
            return {};
        }
    }
    if (exponent && dependsOnTweak(call.operand(1))) {
        return tweakedPower(call.type);
    }
    if (!exponent || *exponent != std::trunc(*exponent) || std::abs(*exponent) >= smallPowers.size()) {
        return {};
    }
    const auto size = static_cast<std::size_t>(std::abs(*exponent));
    if (smallPowers[size].empty()) {
        return {};
    }
    const Form form = smallPower(size, call.type);
    return *exponent < 0 ? "(1.0 / " + form + ')' : form;
}

Form Forms::smallPower(std::size_t exponent, const Type* type) {
    return lifted(fmt::format("pow{}", exponent), smallPowers[exponent], Vectors, type, {type});
}

/// Makes the choice that power() makes, but as the shader runs, so that the GLSL is the same for every exponent.
Form Forms::tweakedPower(const Type* type) {
    const Type* number = scalarType(Scalar::Float);
    std::string pattern;
    for (std::size_t size = 1; size < smallPowers.size(); ++size) {
        if (!smallPowers[size].empty()) {
            pattern += fmt::format("if (abs($1) == {0}.0) return $1 < 0.0 ? 1.0 / {1} : {1}; ", size,
                                   smallPower(size, number));
        }
    }
    pattern.append("return ").append(spellingOf("pow")->pattern) += ';';
    return lifted("tweakedPow", pattern, Scalars, type, {type, type});
}

/// all() or any().
Form Forms::reduction(std::string_view name, const Type* type) {
    Form truths = conversion(type, withScalar(type, Scalar::Bool));
    if (!type->isGrid()) {
        return type->isSingle() ? truths : callText(name, {truths});
    }
    return helper(std::string("pn_").append(name), scalarType(Scalar::Bool), {type}, [&] {
        const Form ofRow = reduction(name, vectorType(type->scalar, type->columns));
        std::string rows;
        for (int row = 0; row < type->rows; ++row) {
            rows.append(row == 0        ? ""
                        : name == "all" ? " && "
                                        : " || ")
                .append(fill(ofRow, {"#0" + subscript(type, std::to_string(row))}));
        }
        return rows;
    });
}

Form Forms::intrinsic(const Expr& call) {
    const std::string_view name = call.intrinsic->name;
    const Type* first = call.operand().type;
    if (name == "mul" || name == "dot") {
        return product(call.type, first, call.operand(1).type);
    }
    if (name == "asin" && !first->isGrid()) {
        return "(1.57079637 - " + lifted("acos", spellingOf("acos")->pattern, Scalars, first, {first}) + ')';
    }
    if (name == "all" || name == "any") {
        return reduction(name, first);
    }
    if (name == "transpose" || name == "determinant") {
        if (!first->isGrid() || isFloating(first->scalar)) {
            return first->isGrid() ? callForm(name, 1) : "#0";
        }
        return helper("pn_transpose", call.type, {first}, [&] {
            int cell = 0;
            return fromComponents(call.type, [&] {
                const int index = cell++;
                return Component{component(first, "#0", index % first->rows * first->columns + index / first->rows),
                                 first->scalar};
            });
        });
    }
    if (Form form = name == "pow" ? power(call) : Form{}; !form.empty()) {
        return form;
    }
    if (first->is(ObjectKind::Buffer)) {
        const std::string count = "$1 = uint(#0.length())";
        return call.operands.size() == 2 ? '(' + count + ')'
                                         : fmt::format("({}, $2 = {}u)", count, first->element->components * 4);
    }

    const Spelling* spelling = spellingOf(name);
    if (spelling && call.intrinsic->trait == Intrinsic::Trait::Writes) {
        return call.operands.size() == 3 ? fmt::format("($2 = {})", spelling->pattern) : Form(spelling->pattern);
    }
    if (!spelling && !first->isGrid()) {
        return callForm(name, call.operands.size());
    }
    Types operands;
    std::ranges::transform(call.operands, std::back_inserter(operands), &Expr::type);
    const auto outputs = static_cast<std::size_t>(std::ranges::count(call.operands, ExprKind::Output, &Expr::kind));
    return spelling ? lifted(name, spelling->patternFor(first->scalar), spelling->reach, call.type, operands, outputs)
                    : lifted(name, callForm(name, operands.size()), Vectors, call.type, operands, outputs);
}

} // namespace penumbra::glsl
