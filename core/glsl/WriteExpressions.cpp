#include "glsl/FunctionWriter.h"

#include "glsl/Tweaks.h"
#include "hlsl/Constants.h"
#include "hlsl/Conversions.h"
#include "hlsl/Intrinsics.h"

#include <fmt/format.h>

#include <algorithm>

namespace penumbra::glsl {

using namespace hlsl;

namespace {

/// Without conversions that GLSL does not see.
const Expr& stripped(const Expr& expr) {
    return expr.kind == ExprKind::Convert && sameInGlsl(expr.type, expr.operand().type) ? stripped(expr.operand())
                                                                                        : expr;
}

/// The scalar that the expression only spreads over a vector or a matrix, or else the expression.
const Expr& unspread(const Expr& expr) {
    const Expr& inner = stripped(expr);
    const bool spreads =
        inner.kind == ExprKind::Convert && sameInGlsl(inner.operand().type, scalarType(inner.type->scalar));
    return spreads && inner.type->isNumeric() ? inner.operand() : expr;
}

/// HLSL evaluates both sides of `?:`, `&&` and `||`. GLSL may only skip one where nobody can tell.
bool mustBeEvaluated(const Expr& expr) {
    return placeWrittenBy(expr) || (expr.function && expr.function->hasEffects) ||
           (expr.intrinsic && expr.intrinsic->trait != Intrinsic::Trait::None) ||
           std::ranges::any_of(expr.operands, [](const Expr* operand) { return mustBeEvaluated(*operand); });
}

/// Whether GLSL's own operator means the same.
bool isNative(const Expr& binary) {
    const Type* type = binary.operand().type;
    const auto rightIsWithin = [&](double least, double most) {
        const Expr& right = unspread(binary.operand(1));
        const std::optional<double> value = right.type->isSingle() ? constantValue(right) : std::nullopt;
        return value && *value >= least && *value <= most;
    };
    if (type->isGrid()) {
        return isFloating(type->scalar) &&
               (binary.op == TokenKind::Plus || binary.op == TokenKind::Minus || binary.op == TokenKind::Slash);
    }
    switch (binary.op) {
    case TokenKind::Slash: return isFloating(type->scalar) || rightIsWithin(1, UINT32_MAX);
    case TokenKind::Percent: return type->scalar == Scalar::Uint && rightIsWithin(1, UINT32_MAX);
    case TokenKind::ShiftLeft:
    case TokenKind::ShiftRight: return rightIsWithin(0, 31);
    case TokenKind::And:
    case TokenKind::Or: return type->isSingle() && !mustBeEvaluated(binary.operand(1));
    default: return !isComparison(binary.op) || type->isSingle();
    }
}

/// The resolver cannot tell: when it meets an offset's variable, a later line may still write to it.
const Expr* changingOffsetOf(const Expr& call) {
    const std::string_view parameters = call.intrinsic->parameters;
    if (!parameters.ends_with('p') || call.operands.size() != parameters.size()) {
        return nullptr;
    }
    const Expr* offset = call.operands.back();
    for (int component = 0; component < offset->type->components; ++component) {
        if (!constantValue(*offset, Folding::Unwritten, component)) {
            return offset;
        }
    }
    return nullptr;
}

/// NVIDIA's driver refuses a constructor of 2,048 elements or more unless each is a bare number, without even a sign.
/// An integer can always be spelled so, by its bits.
std::vector<std::string> plainElements(const Expr& construction) {
    constexpr int longArray = 2048;
    const Type* type = construction.type;
    std::vector<std::string> texts;
    if (type->kind != TypeKind::Array || type->length < longArray || construction.isFlat ||
        (type->element != scalarType(Scalar::Int) && type->element != scalarType(Scalar::Uint))) {
        return texts;
    }
    for (const Expr* element : construction.operands) {
        const std::optional<double> value = dependsOnTweak(*element) ? std::nullopt : constantValue(*element);
        texts.push_back(value ? fmt::format("{:#x}{}", static_cast<std::uint32_t>(convertValue(*value, Scalar::Uint)),
                                            type->element->scalar == Scalar::Uint ? "u" : "")
                              : "");
    }
    return texts;
}

} // namespace

template <typename Write>
void FunctionWriter::enclosed(bool needsParentheses, const Write& writeInner) {
    m_text.append(needsParentheses ? 1 : 0, '(');
    writeInner();
    m_text.append(needsParentheses ? 1 : 0, ')');
}

void FunctionWriter::write(const Expr& expr, int level) {
    if (!m_stage.hasRoomFor(m_text.size(), expr.at)) {
        return;
    }
    switch (expr.kind) {
    case ExprKind::Literal:
        if (expr.isTweaked()) {
            m_text += m_stage.uniformFor(expr);
        } else {
            enclosed(expr.value < 0 && level > prefixLevel,
                     [&] { m_text += numberText(expr.value, expr.type->scalar); });
        }
        break;
    case ExprKind::Name: writeName(*expr.variable); break;
    case ExprKind::Unary: writeUnary(expr, level); break;
    case ExprKind::Binary: writeBinary(expr, level); break;
    case ExprKind::Assign: writeAssignment(expr, level); break;
    case ExprKind::Current: write(*expr.target, level); break;
    case ExprKind::Conditional: writeConditional(expr, level); break;
    case ExprKind::Comma:
        enclosed(level > sequenceLevel, [&] {
            if (const Expr& first = expr.operand(); hasValue(first.type) || first.type->kind == TypeKind::Void) {
                write(first, sequenceLevel);
                m_text += ", ";
            } else if (first.kind == ExprKind::Assign) {
                bindResources(first.operand(), resourcesOf(first.operand(1)));
            }
            write(expr.operand(1), argumentLevel);
        });
        break;
    case ExprKind::Call: writeCall(expr, level); break;
    case ExprKind::Intrinsic: writeIntrinsic(expr, level); break;
    case ExprKind::Output: write(expr.operand(), level); break;
    case ExprKind::Construct: writeConstruction(expr, level); break;
    case ExprKind::Convert: writeConversion(expr, level); break;
    case ExprKind::Member:
        write(expr.operand(), nameLevel);
        m_text.append(1, '.').append(m_stage.nameOf(*expr.variable));
        break;
    case ExprKind::Swizzle: apply(m_forms.swizzle(expr), expr.operands, level); break;
    case ExprKind::Index: writeIndex(expr, level); break;
    case ExprKind::Error:
    case ExprKind::List: break;
    }
}

std::string FunctionWriter::textOf(const Expr& expr, int level) {
    const std::size_t start = m_text.size();
    write(expr, level);
    std::string text = m_text.substr(start);
    m_text.resize(start);
    return text;
}

void FunctionWriter::apply(std::string_view form, std::span<Expr* const> operands, int level,
                           std::span<const std::string> texts) {
    if (form == "#0") {
        write(*operands.front(), level);
        return;
    }
    if (form.front() == '(' && level <= argumentLevel && form.find('=') == std::string_view::npos) {
        form = form.substr(1, form.size() - 2);
    }
    readForm(
        form, [&](std::string_view text) { m_text += text; },
        [&](std::size_t index, bool isTight) {
            if (index < texts.size() && !texts[index].empty()) {
                m_text += texts[index];
            } else {
                write(*operands[index], isTight ? nameLevel : argumentLevel);
            }
        });
}

std::string FunctionWriter::temporary(const Type* type) {
    std::string name = m_stage.uniqueName("value");
    m_temporaries += fmt::format(" {} {};", m_forms.typeName(type), name);
    return name;
}

std::vector<Forms::Component> FunctionWriter::componentsOf(const Expr& place) {
    std::vector<Forms::Component> components;
    if (!isScattered(place)) {
        Forms::listComponents(place.type, textOf(place, nameLevel), components);
        return components;
    }
    const std::vector<Forms::Component> all = componentsOf(place.operand());
    for (int index = 0; index < place.type->components; ++index) {
        components.push_back(
            all[place.kind == ExprKind::Swizzle ? place.components[index]
                                                : sourceComponent(place.operand().type, place.type, index)]);
    }
    return components;
}

/// `value` binds as tightly as a name, and has no effects.
std::string FunctionWriter::storeText(const Expr& place, const std::string& value) {
    if (!isScattered(place)) {
        return textOf(place, nameLevel) + " = " + value;
    }
    std::vector<Forms::Component> values;
    Forms::listComponents(place.type, value, values);
    std::string text;
    auto source = values.begin();
    for (const Forms::Component& target : componentsOf(place)) {
        const Form conversion = m_forms.conversion(scalarType(source->scalar), scalarType(target.scalar));
        text += fmt::format("{}{} = {}", text.empty() ? "" : ", ", target.text, fill(conversion, {(source++)->text}));
    }
    return text;
}

/// GLSL wants an `out` argument of exactly the parameter's type, so any other goes through a temporary.
void FunctionWriter::applyWithOutputs(const Form& form, const Expr& call, int level, std::vector<std::string> texts) {
    std::string before;
    std::string after;
    for (std::size_t index = 0; index < call.operands.size(); ++index) {
        const Expr& output = call.operand(index);
        if (output.kind != ExprKind::Output || !hasValue(output.type) ||
            (sameInGlsl(output.type, output.operand().type) && !isScattered(output.operand()))) {
            continue;
        }
        const Expr& place = output.operand();
        texts.resize(call.operands.size());
        texts[index] = temporary(output.type);
        if (output.isInOut) {
            before += texts[index] + " = " +
                      fill(m_forms.conversion(place.type, output.type), {textOf(place, nameLevel)}) + ", ";
        }
        after += ", " + storeText(place, fill(m_forms.conversion(output.type, place.type), {texts[index]}));
    }
    if (after.empty()) {
        apply(form, call.operands, level, texts);
        return;
    }
    const std::string result = hasValue(call.type) ? temporary(call.type) : "";
    m_text.append("(").append(before).append(result).append(result.empty() ? "" : " = ");
    apply(form, call.operands, argumentLevel, texts);
    m_text.append(after).append(result.empty() ? "" : ", ").append(result).append(")");
}

void FunctionWriter::writeName(const Variable& variable) {
    const std::string& name = m_stage.nameOf(variable);
    if (!variable.name && variable.storage == Storage::Local &&
        std::ranges::count(m_unnamedVariables, &variable) == 0) {
        m_unnamedVariables.push_back(&variable);
        m_temporaries += fmt::format(" {} {};", m_forms.typeName(variable.type), name);
    }
    m_text += name;
}

void FunctionWriter::writeUnary(const Expr& expr, int level) {
    const Type* type = expr.type;
    if (expr.op == TokenKind::Plus) {
        write(expr.operand(), level);
    } else if ((type->isGrid() && !isFloating(type->scalar)) || (expr.op == TokenKind::Not && !type->isSingle())) {
        apply(m_forms.unary(expr.op, type), expr.operands, level);
    } else {
        enclosed(level > prefixLevel, [&] {
            m_text += expr.isPostfix ? "" : punctuator(expr.op).text;
            write(expr.operand(), nameLevel);
            m_text += expr.isPostfix ? punctuator(expr.op).text : "";
        });
    }
}

void FunctionWriter::writeBinary(const Expr& expr, int level) {
    if (!isNative(expr)) {
        apply(m_forms.binary(expr.op, expr.type, expr.operand().type), expr.operands, level);
        return;
    }
    const Punctuator& op = punctuator(expr.op);
    const Expr& right = unspread(expr.operand(1));
    const bool isShift = expr.op == TokenKind::ShiftLeft || expr.op == TokenKind::ShiftRight;
    const Expr& left = right.type->isSingle() || isShift ? expr.operand() : unspread(expr.operand());
    const int own = choiceLevel + op.precedence;
    enclosed(level > own, [&] {
        write(left, own);
        m_text.append(1, ' ').append(op.text) += ' ';
        write(right, own + 1);
    });
}

void FunctionWriter::writeAssignment(const Expr& expr, int level) {
    const Expr& place = expr.operand();
    const Expr& value = stripped(expr.operand(1));
    if (isScattered(place)) {
        const std::string name = temporary(place.type);
        m_text += fmt::format("({} = ", name);
        write(value, argumentLevel);
        const std::string stores = storeText(place, name);
        m_text += fmt::format(", {}, {})", stores, name);
    } else {
        const bool isCompound =
            value.kind == ExprKind::Binary && stripped(value.operand()).kind == ExprKind::Current && isNative(value);
        enclosed(level > argumentLevel, [&] {
            write(place, nameLevel);
            m_text.append(1, ' ').append(isCompound ? punctuator(value.op).text : "").append("= ");
            write(isCompound ? unspread(value.operand(1)) : value, argumentLevel);
        });
    }
    if (expr.type->objects > 0) {
        bindResources(place, resourcesOf(value));
    }
}

void FunctionWriter::writeConditional(const Expr& expr, int level) {
    if (!expr.operand().type->isSingle() || mustBeEvaluated(expr.operand(1)) || mustBeEvaluated(expr.operand(2))) {
        apply(m_forms.select(expr.operand().type, expr.type), expr.operands, level);
        return;
    }
    enclosed(level > choiceLevel, [&] {
        write(expr.operand(), choiceLevel + 1);
        m_text += " ? ";
        write(expr.operand(1), choiceLevel);
        m_text += " : ";
        write(expr.operand(2), choiceLevel);
    });
}

void FunctionWriter::writeConstruction(const Expr& expr, int level) {
    Forms::Types types(expr.operands.size());
    std::ranges::transform(expr.operands, types.begin(), &Expr::type);
    apply(m_forms.construction(expr.type, types, expr.isFlat), expr.operands, level, plainElements(expr));
}

void FunctionWriter::writeConversion(const Expr& expr, int level) {
    const Expr& operand = expr.operand();
    if (operand.kind == ExprKind::Literal && operand.value == 0 && !operand.isTweaked()) {
        m_text += m_forms.zero(expr.type);
    } else {
        apply(m_forms.conversion(operand.type, expr.type), expr.operands, level);
    }
}

/// An index past the end is undefined in GLSL, and can fault.
void FunctionWriter::writeIndex(const Expr& expr, int level) {
    const Type* type = expr.operand().type;
    if (type->kind == TypeKind::Object) {
        const Resource* buffer = resourceOf(expr.operand());
        const std::string name = buffer ? m_stage.bufferFor(*buffer) : "";
        apply(fmt::format("{0}[min(uint($1), uint({0}.length()) - 1u)]", name), expr.operands, level);
        return;
    }
    const std::string index = constantValue(expr.operand(1))
                                  ? "$1"
                                  : fmt::format("clamp($1, 0, {})", type->components / expr.type->components - 1);
    apply("#0" + Forms::subscript(type, index), expr.operands, level);
}

void FunctionWriter::writeCall(const Expr& call, int level) {
    Form form = instanceFor(call).name + '(';
    for (std::size_t index = 0; index < call.operands.size(); ++index) {
        if (hasValue(call.operand(index).type)) {
            form.append(form.back() == '(' ? "$" : ", $").append(std::to_string(index));
        }
    }
    applyWithOutputs(form += ')', call, level);
}

void FunctionWriter::writeIntrinsic(const Expr& call, int level) {
    const Intrinsic& intrinsic = *call.intrinsic;
    const Type* first = call.operand().type;
    const bool readsTexture = first->is(ObjectKind::Sampler) || first->is(ObjectKind::Texture);
    const bool hasOwnGradients = !intrinsic.sampler.empty() && call.operands.size() == 4;
    if (intrinsic.trait == Intrinsic::Trait::Discards ||
        (intrinsic.trait == Intrinsic::Trait::Derivatives && !hasOwnGradients)) {
        requireFragmentStage(call.at, !readsTexture ? ""
                                      : intrinsic.sampler.empty()
                                          ? "; name the mip level, as SampleLevel does"
                                          : "; name the mip level, as in tex2Dlod(texture, float4(uv, 0, 0))");
    }
    if (first->is(ObjectKind::Stream) && m_stage.stage() != Stage::Geometry) {
        m_stage.reporter().error(call.at, "wrong-stage",
                                 fmt::format("'{}' only works in the geometry stage", intrinsic.name));
    }
    if (!readsTexture && !first->is(ObjectKind::Buffer)) {
        applyWithOutputs(m_forms.intrinsic(call), call, level);
        return;
    }
    if (const Expr* offset = changingOffsetOf(call)) {
        m_stage.reporter().error(offset->range, "not-constant", "a texel offset must be a constant from -8 to 7");
    }
    const Resource* object = resourceOf(call.operand());
    const bool hasState = call.operands.size() > 1 && call.operand(1).type->is(ObjectKind::State);
    const Resource* state = hasState ? resourceOf(call.operand(1)) : nullptr;
    if (object && readsTexture) {
        applyWithOutputs(m_forms.textureAccess(call), call, level,
                         {m_stage.samplerFor(*object, *first->object, state)});
    } else if (object) {
        applyWithOutputs(m_forms.intrinsic(call), call, level, {m_stage.bufferFor(*object)});
    }
}

} // namespace penumbra::glsl
