#include "glsl/Forms.h"

#include "glsl/Identifiers.h"
#include "hlsl/Conversions.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

namespace penumbra::glsl {

using namespace hlsl;

namespace {

constexpr std::string_view componentLetters = "xyzw";
constexpr int longestSpelledZeros = 8;

Scalar inGlsl(Scalar scalar) {
    return std::min(scalar, Scalar::Half);
}

const std::string& vectorName(Scalar scalar, int size) {
    static const std::array<std::array<std::string, 4>, 4> names{{{"bool", "bvec2", "bvec3", "bvec4"},
                                                                  {"int", "ivec2", "ivec3", "ivec4"},
                                                                  {"uint", "uvec2", "uvec3", "uvec4"},
                                                                  {"float", "vec2", "vec3", "vec4"}}};
    return names[static_cast<std::size_t>(inGlsl(scalar))][size - 1];
}

bool isWrappedGrid(const Type* type) {
    return type->isGrid() && !isFloating(type->scalar);
}

bool isVectorLike(const Type* type) {
    return type->isNumeric() && !type->isGrid();
}

/// One of these would hide a type of the same name from the helper's body.
bool isHelperParameter(std::string_view name) {
    return name.size() > 1 && name.front() == 'p' && name.find_first_not_of("0123456789", 1) == std::string_view::npos;
}

std::string hole(std::size_t operand) {
    return fmt::format("#{}", operand);
}

} // namespace

std::string fill(std::string_view form, const std::vector<std::string>& operands) {
    std::string text;
    readForm(
        form, [&](std::string_view part) { text += part; },
        [&](std::size_t operand, bool) { text += operands[operand]; });
    return text;
}

std::string callText(std::string_view name, const std::vector<std::string>& arguments) {
    std::string text = std::string(name) + '(';
    for (const std::string& argument : arguments) {
        text.append(&argument == arguments.data() ? "" : ", ").append(argument);
    }
    return text += ')';
}

Form callForm(std::string_view name, std::size_t operands) {
    Form form = std::string(name) + '(';
    for (std::size_t operand = 0; operand < operands; ++operand) {
        form.append(operand == 0 ? "$" : ", $").append(std::to_string(operand));
    }
    return form += ')';
}

std::string numberText(double value, Scalar scalar) {
    if (scalar == Scalar::Bool) {
        return value != 0 ? "true" : "false";
    }
    if (!isFloating(scalar)) {
        const auto whole = static_cast<std::int64_t>(value);
        return whole == INT32_MIN ? "int(0x80000000u)" : std::to_string(whole) + (scalar == Scalar::Uint ? "u" : "");
    }
    // Half a step past the largest float still rounds to it, and FLT_MAX is often written that way.
    constexpr double largest = std::numeric_limits<float>::max();
    if (!(std::abs(value) < largest + 0x1p103)) {
        return value < 0 ? "uintBitsToFloat(0xFF800000u)" : "uintBitsToFloat(0x7F800000u)";
    }
    std::array<char, 32> digits{};
    const auto number = static_cast<float>(std::clamp(value, -largest, largest));
    std::string text(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

bool sameInGlsl(const Type* a, const Type* b) {
    if (a == b) {
        return true;
    }
    if (a->isNumeric() && b->isNumeric()) {
        return inGlsl(a->scalar) == inGlsl(b->scalar) && a->components == b->components &&
               (a->rows == b->rows || (!a->isGrid() && !b->isGrid()));
    }
    return a->kind == TypeKind::Array && b->kind == TypeKind::Array && a->length == b->length &&
           sameInGlsl(a->element, b->element);
}

const std::string& Forms::typeName(const Type* type) {
    static const std::string voidName = "void";
    if (!hasValue(type)) {
        return voidName;
    }
    if (isVectorLike(type)) {
        return vectorName(type->scalar, type->components);
    }
    if (const auto known = m_typeNames.find(type); known != m_typeNames.end()) {
        return known->second;
    }
    std::string name;
    if (type->definition) {
        name = declareStruct(type);
    } else if (type->kind == TypeKind::Array) {
        name = fmt::format("{}[{}]", elementTypeName(type), type->length);
    } else if (isWrappedGrid(type)) {
        name =
            wrapper("pn_" + nameOf(type), fmt::format("{}[{}]", vectorName(type->scalar, type->columns), type->rows));
    } else {
        name = type->rows == type->columns ? fmt::format("mat{}", type->rows)
                                           : fmt::format("mat{}x{}", type->rows, type->columns);
    }
    return m_typeNames[type] = std::move(name);
}

std::string Forms::elementTypeName(const Type* array) {
    const std::string& element = typeName(array->element);
    return array->element->kind == TypeKind::Array ? wrapper(madeUpName("array", element), element) : element;
}

const std::string& Forms::wrapper(const std::string& name, const std::string& array) {
    const auto [entry, isNew] = m_defined.insert(name);
    if (isNew) {
        m_structs += fmt::format("struct {} {{ {} e; }};\n", name, array);
    }
    return *entry;
}

std::string Forms::declareStruct(const Type* type) {
    std::string members;
    for (const Variable* field : type->definition->fields) {
        if (hasValue(field->type)) {
            members.append("    ").append(typeName(field->type)).append(" ").append(localName(*field)).append(";\n");
        }
    }
    const Token* given = type->definition->name;
    const bool keepsName = given && type->definition->isGlobal && !isHelperParameter(given->text());
    std::string name = keepsName ? safeName(given->text()) : "";
    // Every stage must give a uniform's type the same name, whichever other structs it has met.
    for (int number = type->definition->fields.back()->id; name.empty() || !m_defined.insert(name).second; ++number) {
        name = madeUpName(fmt::format("s{}", number), nameOf(type));
    }
    m_structs.append("struct ").append(name).append(" {\n").append(members).append("};\n");
    return name;
}

std::string Forms::subscript(const Type* type, std::string_view index) {
    if (isVectorLike(type) && (type->isSingle() || (type->kind == TypeKind::Matrix && type->rows == 1))) {
        return {};
    }
    const bool holdsArrays = type->kind == TypeKind::Array && type->element->kind == TypeKind::Array;
    return std::string(isWrappedGrid(type) ? ".e[" : "[").append(index).append(holdsArrays ? "].e" : "]");
}

std::string Forms::component(const Type* type, std::string_view value, int index) {
    std::string text(value);
    if (type->isGrid()) {
        text += subscript(type, std::to_string(index / type->columns));
        index %= type->columns;
    }
    return type->isSingle() ? text : text + '.' + componentLetters[index];
}

/// The parts are a struct's fields with values, an array's elements, a matrix's rows or a vector's components.
std::string Forms::fromParts(const Type* type, std::vector<std::string> parts) {
    if (type->kind == TypeKind::Array && type->element->kind == TypeKind::Array) {
        for (std::string& part : parts) {
            part = callText(elementTypeName(type), {part});
        }
    } else if (isWrappedGrid(type)) {
        parts = {callText(fmt::format("{}[{}]", vectorName(type->scalar, type->columns), type->rows), parts)};
    }
    return type->isSingle() ? parts.front() : callText(typeName(type), parts);
}

std::string Forms::zero(const Type* type) {
    if (type->isNumeric() && !isWrappedGrid(type)) {
        const std::string number = numberText(0, type->scalar);
        return type->isSingle() ? number : typeName(type) + '(' + number + ')';
    }
    if (type->definition) {
        std::vector<std::string> fields;
        for (const Variable* field : type->definition->fields) {
            if (hasValue(field->type)) {
                fields.push_back(zero(field->type));
            }
        }
        return fromParts(type, std::move(fields));
    }
    if (type->isNumeric()) {
        return fromParts(type, std::vector(type->rows, zero(vectorType(type->scalar, type->columns))));
    }
    if (type->length <= longestSpelledZeros && type->element->isNumeric()) {
        return fromParts(type, std::vector(type->length, zero(type->element)));
    }
    return helper(madeUpName("zero", typeName(type)), type, {}, [&] {
        return fmt::format("{} pn_all; for (int pn_at = 0; pn_at < {}; ++pn_at) pn_all{} = {}; return pn_all;",
                           typeName(type), type->length, subscript(type, "pn_at"), zero(type->element));
    });
}

void Forms::listComponents(const Type* type, const std::string& value, std::vector<Component>& components) {
    if (!hasValue(type)) {
        return;
    }
    if (type->definition) {
        for (const Variable* field : type->definition->fields) {
            listComponents(field->type, value + '.' + localName(*field), components);
        }
    } else if (type->kind == TypeKind::Array) {
        for (int index = 0; index < type->length; ++index) {
            listComponents(type->element, value + subscript(type, std::to_string(index)), components);
        }
    } else {
        for (int index = 0; index < type->components; ++index) {
            components.push_back({component(type, value, index), type->scalar});
        }
    }
}

std::string Forms::fromComponents(const Type* type, const std::function<Component()>& next) {
    if (type->isSingle()) {
        const Component source = next();
        return fill(conversion(scalarType(source.scalar), type), {source.text});
    }
    std::vector<std::string> parts;
    if (type->definition) {
        for (const Variable* field : type->definition->fields) {
            if (hasValue(field->type)) {
                parts.push_back(fromComponents(field->type, next));
            }
        }
    } else {
        const Type* part =
            type->element ? type->element : scalarOrVector(type->scalar, type->isGrid() ? type->columns : 1);
        for (int filled = 0; filled < type->components; filled += part->components) {
            parts.push_back(fromComponents(part, next));
        }
    }
    return fromParts(type, std::move(parts));
}

Form Forms::fromFlattened(const Type* type, const Types& operands) {
    // Whether a source matrix is cut by rows depends on its being one in HLSL, which its GLSL type does not tell.
    const Type* first = operands.front();
    const bool cutsRows = operands.size() == 1 && first->isGrid() && type->kind == TypeKind::Matrix &&
                          first->components != type->components;
    const std::string tag = cutsRows ? fmt::format("cut{}", type->columns) : "to";
    return helper(madeUpName(tag, typeName(type)), type, operands, [&] {
        std::vector<Component> components;
        for (std::size_t operand = 0; operand < operands.size(); ++operand) {
            listComponents(operands[operand], hole(operand), components);
        }
        int taken = 0;
        return fromComponents(type, [&] {
            const int index = taken++;
            return components[cutsRows || components.size() == 1 ? sourceComponent(first, type, index) : index];
        });
    });
}

Form Forms::conversion(const Type* from, const Type* to) {
    if (sameInGlsl(from, to)) {
        return "#0";
    }
    if (isVectorLike(from) && isVectorLike(to)) {
        if (inGlsl(from->scalar) == inGlsl(to->scalar) && from->components > to->components) {
            return Form("#0.").append(componentLetters.substr(0, to->components));
        }
        // A negative number has no defined uint in GLSL; Direct3D gives 0.
        return typeName(to) + (isFloating(from->scalar) && to->scalar == Scalar::Uint ? "(max($0, 0.0))" : "($0)");
    }
    if (from->isGrid() && to->isGrid() && !isWrappedGrid(from) && !isWrappedGrid(to)) {
        return typeName(to) + "($0)";
    }
    return fromFlattened(to, {from});
}

Form Forms::construction(const Type* type, const Types& operands, bool isFlat) {
    if (isFlat || (type->isNumeric() && (isWrappedGrid(type) || !std::ranges::all_of(operands, isVectorLike)))) {
        const bool isCopy = operands.size() == 1 && sameInGlsl(operands.front(), type);
        return isCopy ? "#0" : fromFlattened(type, operands);
    }
    if (type->isNumeric()) {
        return callForm(typeName(type), operands.size());
    }
    std::vector<std::string> parts;
    for (std::size_t operand = 0; operand < operands.size(); ++operand) {
        if (hasValue(operands[operand])) {
            parts.push_back(fmt::format("${}", operand));
        }
    }
    return fromParts(type, std::move(parts));
}

Form Forms::swizzle(const Expr& expr) {
    const Type* source = expr.operand().type;
    if (source->isSingle()) {
        return conversion(source, expr.type);
    }
    const std::span<const std::uint8_t> picks(expr.components.data(), expr.type->components);
    const int width = source->isGrid() ? source->columns : source->components;
    const int row = picks.front() / width;
    if (std::ranges::all_of(picks, [&](int pick) { return pick / width == row; })) {
        Form form = source->isGrid() ? "#0" + subscript(source, std::to_string(row)) + '.' : "#0.";
        for (const int pick : picks) {
            form += componentLetters[pick % width];
        }
        return form;
    }
    return helper(madeUpName("pick", fmt::format("{}_{}_{}_{}_{}", picks.size(), expr.components[0], expr.components[1],
                                                 expr.components[2], expr.components[3])),
                  expr.type, {source}, [&] {
                      auto pick = picks.begin();
                      return fromComponents(
                          expr.type, [&] { return Component{component(source, "#0", *pick++), source->scalar}; });
                  });
}

Form Forms::helper(std::string_view name, std::string_view result, const std::vector<std::string>& parameters,
                   const std::function<std::string()>& body) {
    if (m_defined.insert(callText(name, parameters)).second) {
        std::vector<std::string> names;
        std::vector<std::string> declared;
        for (const std::string& parameter : parameters) {
            names.push_back("p" + std::to_string(names.size()));
            declared.push_back(parameter + ' ' + names.back());
        }
        const std::string code = fill(body(), names);
        const bool isExpression = code.find(';') == std::string::npos;
        m_helpers.append(result).append(" ").append(callText(name, declared));
        m_helpers.append(isExpression && result != "void" ? " { return " : " { ")
            .append(code)
            .append(isExpression ? "; }\n" : " }\n");
    }
    return callForm(name, parameters.size());
}

Form Forms::helper(std::string_view name, const Type* result, const Types& parameters,
                   const std::function<std::string()>& body) {
    std::vector<std::string> names;
    for (const Type* parameter : parameters) {
        names.push_back(typeName(parameter));
    }
    return helper(name, typeName(result), names, body);
}

Form Forms::lifted(std::string_view name, std::string_view pattern, Reach reach, const Type* result,
                   const Types& operands, std::size_t outputs) {
    const Type* widest = operands.back();
    const bool isTooWide =
        reach != Reach::Anything && (widest->isGrid() || (reach == Reach::Scalars && !widest->isSingle()));
    Form form;
    if (!isTooWide) {
        form = pattern;
        for (std::size_t at = form.find('@'); at != std::string::npos; at = form.find('@', at)) {
            form.replace(at, 2, typeName(form[at + 1] == 'T' ? operands.front() : result));
        }
        std::size_t holes = 0;
        readForm(form, [](std::string_view) {}, [&](std::size_t, bool) { ++holes; });
        if (holes == operands.size() && form.find(';') == std::string::npos) {
            return form;
        }
    }

    std::vector<std::string> parameters;
    for (const Type* operand : operands) {
        parameters.push_back((parameters.size() + outputs >= operands.size() ? "out " : "") + typeName(operand));
    }
    return helper(std::string("pn_").append(name), typeName(result), parameters, [&]() -> std::string {
        if (!isTooWide) {
            return form;
        }
        const int count = widest->isGrid() ? widest->rows : widest->components;
        const auto narrowed = [&](const Type* type) {
            return hasValue(type) ? scalarOrVector(type->scalar, widest->components / count) : type;
        };
        Types narrow;
        std::ranges::transform(operands, std::back_inserter(narrow), narrowed);
        const Form inner = lifted(name, pattern, reach, narrowed(result), narrow, outputs);
        std::vector<std::string> parts;
        std::string statements;
        for (int part = 0; part < count; ++part) {
            std::vector<std::string> arguments;
            for (const Type* operand : operands) {
                const std::string value = hole(arguments.size());
                arguments.push_back(widest->isGrid() ? value + subscript(operand, std::to_string(part))
                                                     : component(operand, value, part));
            }
            parts.push_back(fill(inner, arguments));
            statements.append(part == 0 ? "" : " ").append(parts.back()).append(";");
        }
        return hasValue(result) ? fromParts(result, std::move(parts)) : statements;
    });
}

} // namespace penumbra::glsl
