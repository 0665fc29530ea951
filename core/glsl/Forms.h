#pragma once

#include "hlsl/Tree.h"

#include <functional>
#include <initializer_list>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace penumbra::glsl {

/// GLSL for an operation, with holes for its operands: `$1` takes operand 1 as it is, and `#1` takes it in parentheses
/// unless it binds as tightly as a name. Each operand has one hole at most, so nothing is evaluated twice. The whole
/// binds as tightly as a name too; if it starts with a parenthesis, that one closes at the end.
using Form = std::string;

/// Splits a form, passing its text to `text` and each hole's operand and tightness to `hole`.
template <typename Text, typename Hole>
void readForm(std::string_view form, const Text& text, const Hole& hole) {
    std::size_t start = 0;
    for (std::size_t at = 0; at < form.size();) {
        if (form[at] != '$' && form[at] != '#') {
            ++at;
            continue;
        }
        text(form.substr(start, at - start));
        const bool isTight = form[at++] == '#';
        std::size_t operand = 0;
        for (; at < form.size() && form[at] >= '0' && form[at] <= '9'; ++at) {
            operand = operand * 10 + (form[at] - '0');
        }
        hole(operand, isTight);
        start = at;
    }
    text(form.substr(start));
}

/// The texts must bind as tightly as a name. They may hold holes of their own.
std::string fill(std::string_view form, const std::vector<std::string>& operands);
/// `name(a, b)`.
std::string callText(std::string_view name, const std::vector<std::string>& arguments);
/// `name($0, $1)`.
Form callForm(std::string_view name, std::size_t operands);
std::string numberText(double value, hlsl::Scalar scalar);

/// Objects and empty structs have no value in GLSL.
inline bool hasValue(const hlsl::Type* type) {
    return type->components > 0;
}
/// Whether the two are one type in GLSL, as half3 and float3 are.
bool sameInGlsl(const hlsl::Type* a, const hlsl::Type* b);

/// Spells HLSL's types and operations in GLSL for one stage, and collects the structs and helper functions that this
/// takes.
///
/// A row of an HLSL matrix is a GLSL column, so indexing and constructors carry over and mul(a, b) is `b * a`. A matrix
/// with one row or column is a vector. GLSL 4.10 has neither integer matrices nor arrays of arrays, so those rows and
/// inner arrays are the member `e` of a struct.
class Forms {
public:
    using Type = hlsl::Type;
    using Types = std::vector<const Type*>;

    /// The widest operands that a pattern is valid for. Wider ones are taken apart.
    enum class Reach { Scalars, Vectors, Anything };

    struct Component {
        std::string text;
        hlsl::Scalar scalar = hlsl::Scalar::Float;
    };

    const std::string& structs() const { return m_structs; }
    const std::string& helpers() const { return m_helpers; }

    // Forms.cpp
    const std::string& typeName(const Type* type);
    std::string zero(const Type* type);
    /// What follows a value of the type to select the element, row or component at `index`.
    static std::string subscript(const Type* type, std::string_view index);
    /// The component of a numeric value, counting row by row.
    static std::string component(const Type* type, std::string_view value, int index);
    static void listComponents(const Type* type, const std::string& value, std::vector<Component>& components);
    Form conversion(const Type* from, const Type* to);
    Form construction(const Type* type, const Types& operands, bool isFlat);
    Form swizzle(const hlsl::Expr& expr);

    // OperationForms.cpp
    Form unary(hlsl::TokenKind op, const Type* type);
    /// `result` is that of the operation and `type` that of both operands.
    Form binary(hlsl::TokenKind op, const Type* result, const Type* type);
    Form select(const Type* condition, const Type* type);
    Form intrinsic(const hlsl::Expr& call);

    // TextureForms.cpp
    static std::string_view samplerType(const hlsl::ObjectType& texture, bool compares);
    /// Operand 0 stands for the GLSL sampler.
    Form textureAccess(const hlsl::Expr& call);

private:
    /// Defines the function unless it exists. Its body is an expression or statements, in which `$0` and `#0` name
    /// the first parameter as often as needed.
    Form helper(std::string_view name, std::string_view result, const std::vector<std::string>& parameters,
                const std::function<std::string()>& body);
    Form helper(std::string_view name, const Type* result, const Types& parameters,
                const std::function<std::string()>& body);
    /// In the pattern, `@T` is the first operand's type and `@R` the result's. The last `outputs` operands are written.
    Form lifted(std::string_view name, std::string_view pattern, Reach reach, const Type* result, const Types& operands,
                std::size_t outputs = 0);
    std::string declareStruct(const Type* type);
    const std::string& wrapper(const std::string& name, const std::string& array);
    std::string elementTypeName(const Type* array);
    std::string fromParts(const Type* type, std::vector<std::string> parts);
    std::string fromComponents(const Type* type, const std::function<Component()>& next);
    Form fromFlattened(const Type* type, const Types& operands);
    Form product(const Type* result, const Type* left, const Type* right);
    Form power(const hlsl::Expr& call);
    Form smallPower(std::size_t exponent, const Type* type);
    Form tweakedPower(const Type* type);
    Form reduction(std::string_view name, const Type* type);
    Form legacySample(const hlsl::Expr& call);
    Form texelLoad(const hlsl::ObjectType& texture, bool hasOffset);
    Form layerComparison(const std::string& offset);
    Form dimensions(const hlsl::ObjectType& texture, std::size_t count);

    std::unordered_map<const Type*, std::string> m_typeNames;
    /// Struct names and helper signatures.
    std::unordered_set<std::string> m_defined;
    std::string m_structs;
    std::string m_helpers;
};

} // namespace penumbra::glsl
