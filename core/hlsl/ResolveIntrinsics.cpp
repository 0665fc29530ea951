#include "base/Text.h"
#include "hlsl/Constants.h"
#include "hlsl/Conversions.h"
#include "hlsl/Resolver.h"

#include <fmt/format.h>

#include <algorithm>

namespace penumbra::hlsl {
namespace {

const Type* objectType(std::string_view name) {
    return std::ranges::find(builtInTypes(), name, &std::pair<std::string, const Type*>::first)->second;
}

Scalar withinDomain(Scalar scalar, Intrinsic::Domain domain) {
    switch (domain) {
    case Intrinsic::Domain::Floating: return isFloating(scalar) ? scalar : Scalar::Float;
    case Intrinsic::Domain::Numeric: return std::max(scalar, Scalar::Int);
    case Intrinsic::Domain::Integer: return scalar == Scalar::Int ? scalar : Scalar::Uint;
    case Intrinsic::Domain::Any: break;
    }
    return scalar;
}

/// The type that a letter of a signature stands for; see Intrinsic.
const Type* typeOfLetter(char letter, const Type* common, const Type* object) {
    switch (letter) {
    case 'S': return scalarType(common->scalar);
    case 'B': return withScalar(common, Scalar::Bool);
    case 'I': return withScalar(common, Scalar::Int);
    case 'U': return withScalar(common, Scalar::Uint);
    case 'F': return withScalar(common, Scalar::Float);
    case 'b': return scalarType(Scalar::Bool);
    case 'n':
    case 'd': return scalarType(Scalar::Uint);
    case 'v': return voidType();
    case '1':
    case '2':
    case '3':
    case '4': return scalarOrVector(Scalar::Float, letter - '0');
    case 'u': return scalarOrVector(Scalar::Float, object->object->coordinates());
    case 'g': return scalarOrVector(Scalar::Float, object->object->dimensions);
    case 'p': return scalarOrVector(Scalar::Int, object->object->dimensions);
    case 'l': return scalarOrVector(Scalar::Int, std::min(object->object->coordinates() + 1, 4));
    case 'e': return object->element;
    case 'E': return vectorType(object->element->scalar, 4);
    default: return common;
    }
}

/// Unlike an operator, an intrinsic cuts any two matrices down to what they share.
const Type* sharedShape(const Type* a, const Type* b) {
    const Type* shape = commonShape(a, b);
    const bool areMatrices = a->kind == TypeKind::Matrix && b->kind == TypeKind::Matrix;
    return shape || !areMatrices ? shape
                                 : matrixType(a->scalar, std::min(a->rows, b->rows), std::min(a->columns, b->columns));
}

bool isCube(const ObjectType& texture) {
    return texture.shape == TextureShape::Cube || texture.shape == TextureShape::CubeArray;
}

/// How many sizes GetDimensions gives.
std::size_t sizeCount(const ObjectType& texture) {
    return (isCube(texture) ? 2 : texture.dimensions) + (texture.hasLayers() ? 1 : 0);
}

bool suitsTexture(const Intrinsic& method, const ObjectType& texture, std::size_t argumentCount) {
    if (method.name == "GetDimensions") {
        const std::size_t sizes = sizeCount(texture);
        return texture.isMultisampled ? argumentCount == sizes + 1
                                      : argumentCount == sizes || argumentCount == sizes + 2;
    }
    if (method.name == "Load") {
        return !isCube(texture);
    }
    const bool hasOffset = argumentCount > method.parameters.find('?');
    const bool needsPlane = method.name.starts_with("Gather") || method.parameters.starts_with('c');
    return !texture.isMultisampled && !(isCube(texture) && hasOffset) &&
           !(needsPlane && (texture.shape == TextureShape::Volume || texture.dimensions == 1));
}

} // namespace

Expr* Resolver::typeObjectMethod(Expr* expr) {
    const Type* type = expr->operand().type;
    const std::string_view name = expr->at->text();
    if (type->is(ObjectKind::Unsupported)) {
        return failed(expr, expr->range, "unsupported", fmt::format("{} is not supported", type->object->name));
    }
    if (type->object && type->object->isRaw && name.starts_with("Load")) {
        return typeRawLoad(expr);
    }
    const std::span<const Intrinsic> methods =
        type->object ? methodsOf(type->object->kind) : std::span<const Intrinsic>{};
    const auto method = std::ranges::find(methods, name, &Intrinsic::name);
    if (method == methods.end()) {
        std::vector<std::string_view> names;
        std::ranges::transform(methods, std::back_inserter(names), &Intrinsic::name);
        return failed(expr, expr->at, "unknown-member",
                      fmt::format("'{}' has no method '{}'{}", nameOf(type), name,
                                  type->is(ObjectKind::Sampler)
                                      ? "; read it with tex2D(), or declare a Texture2D and a SamplerState"
                                      : didYouMean(name, names)));
    }
    if (type->is(ObjectKind::Texture) && !suitsTexture(*method, *type->object, expr->operands.size() - 1)) {
        return failed(
            expr, expr->at, "no-overload",
            fmt::format("a {} has no '{}' with {} arguments", type->object->name, name, expr->operands.size() - 1));
    }
    if (name == "Load" && expr->operands.size() > 1 && (type->is(ObjectKind::Buffer) || type->object->isMultisampled)) {
        // Textures here have one sample.
        expr->kind = ExprKind::Index;
        expr->operands = expr->operands.first(2);
        return typeIndex(expr);
    }
    return typeIntrinsic(expr, *method);
}

/// Load, Load2, Load3 and Load4 of a ByteAddressBuffer, which is a buffer of uint addressed in bytes.
Expr* Resolver::typeRawLoad(Expr* expr) {
    const std::string_view name = expr->at->text();
    const int count = name == "Load" ? 1 : name.size() == 5 ? name.back() - '0' : 0;
    if (count < 1 || count > 4 || expr->operands.size() != 2) {
        return failed(expr, expr->at, "no-overload",
                      "this buffer is read with Load, Load2, Load3 or Load4 and one address");
    }
    const auto applied = [&](TokenKind op, Expr* left, int right) {
        Expr* binary = derive(ExprKind::Binary, left->type, *expr, {left, literal(right, Scalar::Int, *expr)});
        binary->op = op;
        return binary;
    };
    Expr* first =
        applied(TokenKind::ShiftRight, convert(expr->operands[1], scalarType(Scalar::Int), "for an address"), 2);
    Expr* preparation = saved(first);
    std::vector<Expr*> words;
    words.reserve(count);
    for (int word = 0; word < count; ++word) {
        words.push_back(derive(ExprKind::Index, scalarType(Scalar::Uint), *expr,
                               {expr->operands[0], applied(TokenKind::Plus, first, word)}));
    }
    Expr* result = derive(ExprKind::Construct, scalarOrVector(Scalar::Uint, count), *expr);
    result->operands = m_arena.copy<Expr*>(words);
    return after(preparation, result);
}

Expr* Resolver::texelAddress(Expr* coordinate, const ObjectType& texture) {
    const int size = std::min(texture.coordinates(), 3);
    return derive(
        ExprKind::Construct, vectorType(Scalar::Int, size + 1), *coordinate,
        {convert(coordinate, scalarOrVector(Scalar::Int, size), "for a texel"), literal(0, Scalar::Int, *coordinate)});
}

Expr* Resolver::typeIntrinsic(Expr* expr, const Intrinsic& intrinsic) {
    expr->kind = ExprKind::Intrinsic;
    expr->intrinsic = &intrinsic;
    const std::span<Expr*> arguments = expr->operands.subspan(expr->isMethod ? 1 : 0);
    std::string letters(intrinsic.parameters);
    const std::size_t least = std::min(letters.find('?'), letters.size());
    std::erase(letters, '?');
    const bool lacksGradient = letters.starts_with('t') && arguments.size() == 3;
    if (arguments.size() < least || arguments.size() > letters.size() || lacksGradient) {
        return failArgumentCount(expr, least, letters.starts_with('t') ? least : letters.size(), arguments.size());
    }
    if (intrinsic.name == "mul") {
        return typeMul(expr);
    }
    const Type* common = commonType(expr, letters, arguments);
    if (common->isError()) {
        return expr;
    }
    if (intrinsic.name == "determinant" && common->kind == TypeKind::Matrix) {
        const int size = std::min(common->rows, common->columns);
        common = matrixType(common->scalar, size, size);
    }
    const Type* object = expr->isMethod ? expr->operand().type : nullptr;
    if (letters.starts_with('d') && object->is(ObjectKind::Texture) &&
        arguments.size() == sizeCount(*object->object) + 2) {
        // The mip level to ask about.
        letters.front() = 'n';
    }
    if (!intrinsic.sampler.empty()) {
        const Type* given = arguments[0]->type;
        object = given->object && given->object->name == intrinsic.sampler ? given : objectType(intrinsic.sampler);
    }
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        arguments[index] = typeArgument(*expr, letters[index], arguments[index], common, object);
    }
    if (m_context.function && intrinsic.trait != Intrinsic::Trait::None) {
        m_context.function->hasEffects = true;
    }

    const bool needsMatrix = intrinsic.name == "transpose" || intrinsic.name == "determinant";
    if (needsMatrix && common->kind == TypeKind::Vector) {
        return failed(expr, expr->at, "no-overload",
                      fmt::format("'{}' cannot take {}", intrinsic.name, withArticle(common)));
    }
    expr->type = intrinsic.result != '*'            ? typeOfLetter(intrinsic.result, common, object)
                 : !needsMatrix                     ? vectorType(Scalar::Int, 4)
                 : common->kind == TypeKind::Matrix ? matrixType(common->scalar, common->columns, common->rows)
                                                    : common;
    return expr;
}

const Type* Resolver::commonType(Expr* expr, std::string_view letters, std::span<Expr* const> arguments) {
    Expr common{.isUntyped = true};
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        const Expr& argument = *arguments[index];
        if (letters[index] != 'T' && letters[index] != 'V' && letters[index] != 'a') {
            continue;
        }
        const bool fits = argument.type->isNumeric() && (letters[index] == 'T' || !argument.type->isGrid());
        const Type* shape = !fits ? nullptr : common.type ? sharedShape(common.type, argument.type) : argument.type;
        if (!shape) {
            const std::string_view name = expr->at->text();
            return failed(expr, argument.range, "no-overload",
                          fits ? fmt::format("'{}' cannot take {} and {}", name, withArticle(common.type),
                                             withArticle(argument.type))
                               : fmt::format("'{}' cannot take {}", name, withArticle(argument.type)))
                ->type;
        }
        shape = letters[index] == 'V' && shape->kind == TypeKind::Matrix ? vectorType(shape->scalar, shape->components)
                                                                         : shape;
        common.type = withScalar(shape, common.type ? commonScalar(common, argument) : argument.type->scalar);
        common.isUntyped = common.isUntyped && argument.isUntyped;
    }
    return common.type ? withScalar(common.type, withinDomain(common.type->scalar, expr->intrinsic->domain))
                       : scalarType(Scalar::Float);
}

Expr* Resolver::typeArgument(const Expr& call, char letter, Expr* argument, const Type* common, const Type* object) {
    const std::string_view name = call.at->text();
    const Type* given = argument->type;
    switch (letter) {
    case 't':
        if (!convertsImplicitly(given, object)) {
            return failed(argument, argument->range, "cannot-convert",
                          fmt::format("'{}' needs {}, but this is {}{}", name, withArticle(object), withArticle(given),
                                      given->is(ObjectKind::Texture) ? "; read that with its Sample() method" : ""));
        }
        return converted(argument, object);
    case 's':
    case 'c':
        if (!given->is(ObjectKind::State) || given->object->compares != (letter == 'c')) {
            return failed(argument, argument->range, "cannot-convert",
                          fmt::format("'{}' needs a Sampler{}State here, but this is {}", name,
                                      letter == 'c' ? "Comparison" : "", withArticle(given)));
        }
        return argument;
    case 'o':
    case 'd': return output(argument, typeOfLetter(letter, common, object), false);
    case 'a': {
        const Variable* root = rootVariable(*argument);
        if (!root || !root->type->is(ObjectKind::Buffer) || given != common || !given->isSingle()) {
            return failed(argument, argument->range, "not-assignable",
                          fmt::format("'{}' needs an integer in an RWStructuredBuffer", name));
        }
        return output(argument, common, true);
    }
    default: break;
    }
    argument = convert(argument, typeOfLetter(letter, common, object), "for '{}'", name);
    for (int component = 0; letter == 'p' && component < argument->type->components; ++component) {
        const std::optional<double> offset = constantValue(*argument, Folding::Unwritten, component);
        if (!offset || *offset < -8 || *offset > 7) {
            return failed(argument, argument->range, "not-constant", "a texel offset must be a constant from -8 to 7");
        }
    }
    return argument;
}

/// Leaves operands whose inner sizes agree. FXC cuts the longer one down, so mul(float4x4, float3) is a float4.
Expr* Resolver::typeMul(Expr* expr) {
    Expr*& left = expr->operands[0];
    Expr*& right = expr->operands[1];
    const Type* a = left->type;
    const Type* b = right->type;
    if (!a->isNumeric() || !b->isNumeric()) {
        return failed(expr, expr->at, "no-overload",
                      fmt::format("'mul' cannot take {} and {}", withArticle(a), withArticle(b)));
    }
    if (a->kind == TypeKind::Scalar || b->kind == TypeKind::Scalar) {
        expr->kind = ExprKind::Binary;
        expr->op = TokenKind::Star;
        return typeBinary(expr);
    }
    const Scalar scalar = std::max(commonScalar(*left, *right), Scalar::Int);
    const bool isLeftMatrix = a->kind == TypeKind::Matrix;
    const bool isRightMatrix = b->kind == TypeKind::Matrix;
    const int inner = std::min(a->columns, isRightMatrix ? b->rows : b->columns);
    left = convert(left, isLeftMatrix ? matrixType(scalar, a->rows, inner) : vectorType(scalar, inner));
    right = convert(right, isRightMatrix ? matrixType(scalar, inner, b->columns) : vectorType(scalar, inner));
    expr->type = isLeftMatrix && isRightMatrix ? matrixType(scalar, a->rows, b->columns)
                 : isLeftMatrix                ? vectorType(scalar, a->rows)
                 : isRightMatrix               ? vectorType(scalar, b->columns)
                                               : scalarType(scalar);
    return expr;
}

} // namespace penumbra::hlsl
