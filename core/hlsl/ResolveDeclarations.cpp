#include "base/Limits.h"
#include "hlsl/Constants.h"
#include "hlsl/Conversions.h"
#include "hlsl/Resolver.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <unordered_set>

namespace penumbra::hlsl {
namespace {

constexpr int mostPatchPoints = 32;
/// That of the longest array of float4.
constexpr int mostComponents = limits::arrayElements * 4;

int sizeOf(const Type* type) {
    return type->components + type->objects;
}

int nestingOf(const Type* type) {
    return type->kind == TypeKind::Array ? 1 + nestingOf(type->element) : type->definition ? type->length : 0;
}

} // namespace

const Type* Resolver::resolveType(TypeSyntax& syntax) {
    if (syntax.type) {
        return syntax.type;
    }
    const Type* type = syntax.definition ? resolveStruct(*syntax.definition) : findType(syntax.name->word);
    if (!type) {
        reportUnknown(*syntax.name, NameKind::Type);
        type = errorType();
    } else if (syntax.element || (type->kind == TypeKind::Object && type->object->kind >= ObjectKind::Stream &&
                                  !type->is(ObjectKind::Unsupported) && syntax.name->word->builtInType)) {
        type = resolveTypeArguments(type, syntax);
    }
    if (syntax.isUnsigned && type->isNumeric()) {
        type = withScalar(type, Scalar::Uint);
    }
    return syntax.type = withLengths(type, syntax.lengths, syntax.name);
}

const Type* Resolver::resolveTypeArguments(const Type* type, TypeSyntax& syntax) {
    const bool isPatch = type->is(ObjectKind::InputPatch) || type->is(ObjectKind::OutputPatch);
    const std::size_t sizeCount = type->kind == TypeKind::Matrix              ? 2
                                  : type->kind == TypeKind::Vector || isPatch ? 1
                                                                              : 0;
    const Type* element = syntax.element ? resolveType(*syntax.element) : voidType();
    if (element->isError()) {
        return element;
    }
    const bool elementFits = type->isNumeric()               ? element->kind == TypeKind::Scalar
                             : type->is(ObjectKind::Texture) ? element->isNumeric() && element->kind != TypeKind::Matrix
                             : type->is(ObjectKind::Buffer)  ? element->components > 0 && element->objects == 0
                                                             : element->kind != TypeKind::Void && element->objects == 0;
    if (!elementFits || (syntax.sizes.size() != sizeCount && !(type->object && type->object->isMultisampled))) {
        m_reporter.error(syntax.name, "bad-type",
                         fmt::format("'{}' needs a suitable type{} in angle brackets", syntax.name->text(),
                                     sizeCount == 0   ? ""
                                     : sizeCount == 1 ? " and a size"
                                                      : " and two sizes"));
        return errorType();
    }
    std::array<int, 2> sizes{};
    for (std::size_t index = 0; index < sizeCount; ++index) {
        sizes[index] = resolveSize(syntax.sizes[index], isPatch ? mostPatchPoints : 4, "this size").value_or(1);
    }
    if (type->isNumeric()) {
        return sizeCount == 1 ? vectorType(element->scalar, sizes[0]) : matrixType(element->scalar, sizes[0], sizes[1]);
    }
    Type result = isPatch ? *arrayOf(element, sizes[0], syntax.name) : *type;
    result.element = element;
    result.object = type->object;
    return m_arena.make(result);
}

const Type* Resolver::resolveStruct(Struct& definition) {
    std::vector<Variable*> fields;
    Type type{.kind = TypeKind::Struct, .definition = &definition};
    if (const Type* base = definition.base ? resolveType(*definition.base) : nullptr; base && base->definition) {
        fields.assign(base->definition->fields.begin(), base->definition->fields.end());
        type.length = 1 + nestingOf(base);
    } else if (base && !base->isError()) {
        m_reporter.error(definition.base->name, "bad-type",
                         fmt::format("a struct can only inherit from a struct, not from {}", withArticle(base)));
    }
    const std::vector<Variable*> inherited = fields;
    std::unordered_set<const Word*> ownNames;
    for (Variable* field : definition.fields) {
        resolveVariable(*field);
        field->hidesAnother = std::ranges::any_of(
            inherited, [&](const Variable* other) { return other->name->word == field->name->word; });
        if (!ownNames.insert(field->name->word).second) {
            m_reporter.error(field->name, "redefinition",
                             fmt::format("this struct already has a member '{}'", field->name->text()));
        }
        fields.push_back(field);
    }
    for (const Variable* field : fields) {
        type.components = std::min(type.components + field->type->components, mostComponents + 1);
        type.objects = std::min(type.objects + field->type->objects, mostComponents + 1);
        type.length = std::max(type.length, 1 + nestingOf(field->type));
    }
    definition.fields = m_arena.copy<Variable*>(fields);
    if (sizeOf(&type) > mostComponents || type.length > limits::nestingDepth) {
        m_reporter.error(definition.range.first, "too-large",
                         fmt::format("this struct passes the limit of {} numbers or {} levels", mostComponents,
                                     limits::nestingDepth));
        return definition.type = errorType();
    }
    definition.type = m_arena.make(type);
    for (Function* method : definition.methods) {
        resolveSignature(*method);
        attachMethod(*method, definition);
        if (!m_context.isBuiltIn) {
            require(*method, nullptr);
        }
    }
    return definition.type;
}

std::optional<int> Resolver::resolveSize(Expr*& size, int most, std::string_view what) {
    size = resolve(size);
    const std::optional<double> value = size->type->isSingle() ? constantValue(*size) : std::nullopt;
    if (value && *value >= 1 && *value <= most) {
        return static_cast<int>(*value);
    }
    if (value) {
        m_reporter.error(size->range, "bad-size", fmt::format("{} must be from 1 to the limit of {}", what, most));
    } else if (!size->type->isError()) {
        m_reporter.error(size->range, "not-constant",
                         fmt::format("{} must be a constant: a number, a #define or a 'static const'", what));
    }
    return std::nullopt;
}

const Type* Resolver::arrayOf(const Type* element, int length, const Token* at) {
    if (element->isError()) {
        return element;
    }
    if (length > limits::arrayElements || sizeOf(element) > mostComponents / length ||
        nestingOf(element) >= limits::nestingDepth) {
        m_reporter.error(at, "too-large",
                         fmt::format("this array holds more than the limit of {} numbers", mostComponents));
        return errorType();
    }
    return m_arena.make(Type{.kind = TypeKind::Array,
                             .components = element->components * length,
                             .objects = element->objects * length,
                             .element = element,
                             .length = length});
}

const Type* Resolver::withLengths(const Type* type, std::span<Expr*> lengths, const Token* at) {
    for (Expr*& length : std::views::reverse(lengths)) {
        if (!length) {
            m_reporter.error(at, "bad-size", "this array needs a length, or an initialiser to count");
        }
        const std::optional<int> value =
            length ? resolveSize(length, limits::arrayElements, "an array's length") : std::nullopt;
        type = value ? arrayOf(type, *value, at) : errorType();
    }
    return type;
}

void Resolver::resolveDeclaration(Declaration& declaration, bool isGlobal) {
    const Type* type = resolveType(*declaration.syntax);
    if (Struct* definition = declaration.syntax->definition; definition && isGlobal) {
        definition->isGlobal = true;
    } else if (definition && definition->name) {
        declareLocal(*m_module.makeVariable({.name = definition->name, .storage = Storage::TypeName, .type = type}));
    }
    for (Variable* variable : declaration.variables) {
        variable->isGlobal = isGlobal;
        if (isGlobal && variable->storage == Storage::Uniform && variable->modifiers.has(Modifier::Static)) {
            variable->storage = Storage::Static;
        }
        resolveVariable(*variable);
        if (!isGlobal) {
            declareLocal(*variable);
        }
    }
    Function* function = declaration.function;
    if (!function) {
        return;
    }
    resolveSignature(*function);
    if (const Type* owner = function->qualifier ? findType(function->qualifier->word) : nullptr;
        owner && owner->definition) {
        attachMethod(*function, *owner->definition);
        for (Function* method : owner->definition->methods) {
            if (method->name()->word == function->name()->word && sameParameters(*method, *function)) {
                method->definition = function;
            }
        }
    }
}

void Resolver::resolveVariable(Variable& variable) {
    variable.id = m_module.variableCount++;
    variable.order = m_context.order;
    variable.isBuiltIn = m_context.isBuiltIn;
    const Type* type = resolveType(*variable.syntax);
    if (type->kind == TypeKind::Void) {
        m_reporter.error(variable.name, "bad-type", fmt::format("'{}' cannot be void", variable.name->text()));
        type = errorType();
    }
    const bool isUnsized = !variable.lengths.empty() && !variable.lengths.front() && variable.initializer;
    type = withLengths(type, variable.lengths.subspan(isUnsized ? 1 : 0), variable.name);
    if (variable.initializer) {
        resolveInitializer(variable, type, isUnsized);
    } else {
        variable.type = type;
    }

    const std::string_view name = variable.name->text();
    if (variable.storage == Storage::Field && variable.initializer) {
        m_reporter.error(variable.initializer->range, "bad-initializer",
                         "a struct's member cannot have an initialiser");
    } else if (variable.storage == Storage::Uniform && variable.initializer && type->objects == 0 && !type->isError()) {
        m_reporter.warning(variable.name, "ignored-initializer",
                           fmt::format("'{}' is a uniform, so its initialiser is ignored; declare it 'static' to keep "
                                       "the value",
                                       name));
    } else if (variable.storage == Storage::Local && variable.modifiers.has(Modifier::Static)) {
        // One that starts from the function's own variables can only be set where it stands.
        bool readsLocals = false;
        if (variable.initializer) {
            forEachExpr(*variable.initializer, [&](const Expr& expr) {
                readsLocals |=
                    expr.kind == ExprKind::Name && expr.variable && expr.variable->storage <= Storage::Parameter;
            });
        }
        variable.storage = readsLocals ? Storage::Local : Storage::Static;
    } else if (variable.storage == Storage::Local && variable.modifiers.has(Modifier::Const) && !variable.initializer) {
        m_reporter.error(variable.name, "bad-initializer", fmt::format("the constant '{}' needs a value", name));
    }
}

void Resolver::resolveInitializer(Variable& variable, const Type* element, bool isUnsized) {
    Expr*& initializer = variable.initializer;
    if (initializer->kind != ExprKind::List) {
        initializer = resolve(initializer);
        const int length = std::max(initializer->type->length, 1);
        const Type* type = isUnsized ? arrayOf(element, length, variable.name) : element;
        initializer = convert(initializer, type, "to initialise '{}'", variable.name->text());
        variable.type = type;
        return;
    }

    std::vector<Expr*> leaves;
    gatherLeaves(initializer, leaves);
    int given = 0;
    bool hasError = element->isError();
    for (const Expr* leaf : leaves) {
        given = std::min(given + sizeOf(leaf->type), mostComponents + 1);
        hasError = hasError || leaf->type->isError();
    }
    const int length = std::max(given / std::max(sizeOf(element), 1), 1);
    const Type* type = variable.type = isUnsized ? arrayOf(element, length, variable.name) : element;
    initializer->type = errorType();
    if (hasError || type->isError()) {
        return;
    }
    if (given != sizeOf(type)) {
        m_reporter.error(
            initializer->at, "component-count",
            fmt::format("{} needs {} values, but these braces hold {}", nameOf(type), sizeOf(type), given));
        return;
    }
    std::span<Expr* const> rest = leaves;
    if (Expr* assembled = assemble(type, rest, *initializer)) {
        initializer = assembled;
    } else if (type->objects > 0 ||
               std::ranges::any_of(leaves, [](const Expr* leaf) { return leaf->type->objects > 0; })) {
        m_reporter.error(initializer->at, "cannot-convert",
                         fmt::format("these values do not make {}", withArticle(type)));
    } else {
        initializer = derive(ExprKind::Construct, type, *initializer);
        initializer->isFlat = true;
        initializer->operands = m_arena.copy<Expr*>(leaves);
    }
}

/// Inner braces mean nothing in HLSL: only the order of the values counts.
void Resolver::gatherLeaves(Expr* item, std::vector<Expr*>& leaves) {
    if (item->kind != ExprKind::List) {
        leaves.push_back(resolve(item));
        return;
    }
    item->type = errorType();
    for (Expr* inner : item->operands) {
        gatherLeaves(inner, leaves);
    }
}

/// Takes leaves from the front. Null if one of them lies across two parts of the type.
Expr* Resolver::assemble(const Type* type, std::span<Expr* const>& leaves, const Expr& list) {
    const auto take = [&] { return std::exchange(leaves, leaves.subspan(1)).front(); };
    if (!leaves.empty() && sizeOf(leaves.front()->type) == sizeOf(type) &&
        convertsImplicitly(leaves.front()->type, type)) {
        return converted(take(), type);
    }
    std::vector<Expr*> parts;
    if (type->isNumeric()) {
        for (int missing = type->components; missing > 0; missing -= parts.back()->type->components) {
            if (leaves.empty() || !leaves.front()->type->isNumeric() || leaves.front()->type->components > missing) {
                return nullptr;
            }
            Expr* leaf = take();
            parts.push_back(converted(leaf, withScalar(leaf->type, type->scalar)));
        }
    } else if (type->kind == TypeKind::Object || type->isError()) {
        return nullptr;
    } else if (sizeOf(type) > 0) {
        const std::size_t count = type->definition ? type->definition->fields.size() : type->length;
        for (std::size_t index = 0; index < count; ++index) {
            parts.push_back(
                assemble(type->definition ? type->definition->fields[index]->type : type->element, leaves, list));
            if (!parts.back()) {
                return nullptr;
            }
        }
    }
    Expr* construction = derive(ExprKind::Construct, type, list);
    construction->operands = m_arena.copy<Expr*>(parts);
    return construction;
}

void Resolver::resolveSignature(Function& function) {
    function.order = m_context.order;
    function.isBuiltIn = m_context.isBuiltIn;
    bool hasDefault = false;
    for (Variable* parameter : function.parameters) {
        resolveVariable(*parameter);
        if (hasDefault && !parameter->initializer) {
            m_reporter.error(parameter->name, "bad-initializer",
                             fmt::format("'{}' needs a default value, since a parameter before it has one",
                                         parameter->name->text()));
        }
        hasDefault = parameter->initializer != nullptr;
        bool isPlain = !parameter->isOutput();
        if (hasDefault) {
            forEachExpr(*parameter->initializer,
                        [&](const Expr& expr) { isPlain = isPlain && !expr.function && !placeWrittenBy(expr); });
        }
        if (hasDefault && !isPlain) {
            m_reporter.error(parameter->initializer->range, "bad-initializer",
                             parameter->isOutput() ? "an 'out' parameter cannot have a default value"
                                                   : "a default value must be a constant");
        }
    }
    for (const Attribute& attribute : function.attributes) {
        for (Expr*& argument : attribute.arguments) {
            argument = argument->at->kind == TokenKind::String ? argument : resolve(argument);
        }
    }
    function.result->type = resolveType(*function.result->syntax);
}

void Resolver::attachMethod(Function& function, const Struct& owner) {
    function.owner = &owner;
    if (function.result->modifiers.has(Modifier::Static)) {
        return;
    }
    function.self = m_module.makeVariable({.storage = Storage::Parameter, .type = owner.type});
    function.self->modifiers.add(Modifier::InOut);
    std::vector<Variable*> parameters{function.self};
    parameters.insert(parameters.end(), function.parameters.begin(), function.parameters.end());
    function.parameters = m_arena.copy<Variable*>(parameters);
}

void Resolver::declareLocal(Variable& variable) {
    const Word* word = variable.name->word;
    const Scopes::Local* other = m_scopes.local(word);
    variable.hidesAnother =
        word->global || (other && (other->belongsToLoop || other->variable->storage == Storage::TypeName));
    if (other && m_scopes.isInThisBlock(*other) && !other->belongsToLoop) {
        m_reporter.error(variable.name, "redefinition", fmt::format("'{}' is already defined", word->text),
                         {{other->variable->name, "this is the other definition"}});
    }
    m_scopes.declare(variable);
}

} // namespace penumbra::hlsl
