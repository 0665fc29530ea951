#include "base/Text.h"
#include "hlsl/Conversions.h"
#include "hlsl/Resolver.h"

#include <fmt/format.h>

#include <algorithm>

namespace penumbra::hlsl {
namespace {

std::span<Variable*> writtenParameters(const Function& function) {
    return function.parameters.subspan(function.self ? 1 : 0);
}

std::size_t requiredCount(std::span<Variable* const> parameters) {
    return std::ranges::count(parameters, nullptr, &Variable::initializer);
}

std::optional<std::int64_t> costOfCall(const Function& function, std::span<Expr* const> arguments) {
    const std::span<Variable*> parameters = writtenParameters(function);
    if (arguments.size() > parameters.size() || arguments.size() < requiredCount(parameters)) {
        return std::nullopt;
    }
    std::int64_t total = 0;
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        const Variable& parameter = *parameters[index];
        const Type* given = arguments[index]->type;
        const std::optional<int> in = parameter.isInput() ? conversionCost(given, parameter.type) : 0;
        const std::optional<int> out = parameter.isOutput() ? conversionCost(parameter.type, given) : 0;
        if (!parameter.type->isError() && (!in || !out)) {
            return std::nullopt;
        }
        total += std::max(in.value_or(0), out.value_or(0));
    }
    return total;
}

/// The cheapest, earliest first. A prototype and its definition count once.
std::vector<Function*> bestOverloads(std::span<Function* const> candidates, std::span<Expr* const> arguments) {
    std::vector<Function*> best;
    std::int64_t least = INT64_MAX;
    for (Function* candidate : candidates) {
        const std::optional<std::int64_t> cost = costOfCall(*candidate, arguments);
        if (cost && *cost < least) {
            least = *cost;
            best.assign(1, candidate);
        } else if (cost == least && !sameParameters(*best.front(), *candidate)) {
            best.push_back(candidate);
        }
    }
    return best;
}

template <typename Items, typename TypeOf>
std::string typeList(const Items& items, TypeOf typeOf) {
    std::string list;
    for (const auto& item : items) {
        list.append(list.empty() ? "" : ", ").append(nameOf(std::invoke(typeOf, item)));
    }
    return list;
}

const Struct* baseOf(const Struct& derived) {
    return derived.base ? derived.base->type->definition : nullptr;
}

bool isOrInherits(const Struct* derived, const Struct* base) {
    return derived && (derived == base || isOrInherits(baseOf(*derived), base));
}

/// A struct's own methods hide all inherited ones of their name.
std::vector<Function*> methodsNamed(const Struct& owner, const Word* name) {
    std::vector<Function*> methods;
    std::ranges::copy_if(owner.methods, std::back_inserter(methods),
                         [&](const Function* method) { return method->name()->word == name && method->owner; });
    return methods.empty() && baseOf(owner) ? methodsNamed(*baseOf(owner), name) : methods;
}

/// A function with an intrinsic's name takes every call that it can take whole, other than its own.
bool prefersIntrinsic(std::span<Function* const> candidates, std::span<Expr* const> arguments, const Function* caller) {
    const std::vector<Function*> best = bestOverloads(candidates, arguments);
    return best.empty() || best.front() == caller || *costOfCall(*best.front(), arguments) >= truncationCost;
}

} // namespace

Expr* Resolver::typeCall(Expr* expr) {
    const Word* name = expr->at->word;
    const Function* caller = m_context.function;
    // The struct whose method is called with no object written: `S::f()`, or `f()` in another of its methods.
    const Struct* scope = nullptr;
    if (expr->syntax) {
        const Type* qualifier = findType(expr->syntax->name->word);
        scope = qualifier ? qualifier->definition : nullptr;
    } else if (!expr->isMethod && caller && caller->owner && !methodsNamed(*caller->owner, name).empty()) {
        scope = caller->owner;
    }
    const bool isFree = !expr->isMethod && !scope;
    const std::vector<Function*> candidates = isFree ? findFunctions(name) : std::vector<Function*>{};
    const Type* constructed = isFree && candidates.empty() && !name->intrinsic ? findType(name) : nullptr;
    const Scopes::Local* local = isFree && !constructed ? m_scopes.local(name) : nullptr;

    if (local && !local->loopHasEnded && isWrittenByUser(*expr->at)) {
        return failed(
            expr, expr->at, "not-a-function",
            fmt::format("'{}' is a variable here, so it cannot be called{}", name->text,
                        candidates.empty() && !name->intrinsic ? "; is a '*' missing?" : "; rename the variable"));
    }
    if (isFree && candidates.empty() && !name->intrinsic && !constructed) {
        reportUnknown(*expr->at, NameKind::Function);
        // It may be a macro from a missing include, whose arguments are no expressions and may be declared by it.
        for (const Expr* argument : expr->operands) {
            if (argument->kind == ExprKind::Name) {
                m_unknownNames.insert(argument->at->word);
            }
        }
        resolveOperands(expr);
        expr->kind = ExprKind::Error;
    }
    if (expr->kind == ExprKind::Error || !resolveOperands(expr)) {
        expr->type = errorType();
        return expr;
    }

    if (expr->isMethod) {
        const Struct* owner = expr->operand().type->definition;
        return owner ? typeMethodCall(expr, *owner, expr->operands[0]) : typeObjectMethod(expr);
    }
    if (scope) {
        const bool hasObject = caller && caller->self && isOrInherits(caller->owner, scope);
        return typeMethodCall(expr, *scope, hasObject ? reference(*caller->self, *expr) : nullptr);
    }
    if (constructed) {
        return typeConstruction(expr, constructed);
    }
    if (name->intrinsic && prefersIntrinsic(candidates, expr->operands, caller)) {
        return typeIntrinsic(expr, *name->intrinsic);
    }
    Function* function = chooseOverload(*expr, candidates, expr->operands);
    return function ? bindCall(expr, *function, expr->operands, nullptr) : derive(ExprKind::Error, errorType(), *expr);
}

Expr* Resolver::typeMethodCall(Expr* expr, const Struct& owner, Expr* object) {
    const std::vector<Function*> candidates = methodsNamed(owner, expr->at->word);
    if (candidates.empty()) {
        std::vector<std::string_view> names;
        for (const Struct* each = &owner; each; each = baseOf(*each)) {
            for (const Function* method : each->methods) {
                names.push_back(method->name()->text());
            }
        }
        return failed(expr, expr->at, "unknown-member",
                      fmt::format("'{}' has no method '{}'{}", nameOf(owner.type), expr->at->text(),
                                  didYouMean(expr->at->text(), names)));
    }
    const std::span<Expr*> arguments = expr->operands.subspan(expr->isMethod ? 1 : 0);
    Function* method = chooseOverload(*expr, candidates, arguments);
    if (!method) {
        return derive(ExprKind::Error, errorType(), *expr);
    }
    if (!method->self) {
        return bindCall(expr, *method, arguments, nullptr);
    }
    if (!object) {
        return failed(expr, expr->at, "misplaced",
                      fmt::format("'{}' is not static, so it needs an object", expr->at->text()));
    }
    const Variable* root = rootVariable(*object);
    const bool isWritable =
        root && !isScattered(*object) && !root->modifiers.has(Modifier::Const) && root->storage != Storage::Uniform;
    Expr* preparation = isWritable ? nullptr : saved(object);
    return after(preparation, bindCall(expr, *method, arguments, object));
}

Function* Resolver::chooseOverload(const Expr& call, std::span<Function* const> candidates,
                                   std::span<Expr* const> arguments) {
    // With no choice to make, binding the arguments explains a misfit better.
    if (std::ranges::all_of(candidates,
                            [&](const Function* each) { return sameParameters(*each, *candidates.front()); })) {
        return candidates.front();
    }
    const std::vector<Function*> best = bestOverloads(candidates, arguments);
    // Unity's own set of overloads may differ from the built-in one, so a tie there is not the user's fault.
    if (best.size() == 1 || (!best.empty() && best.front()->isBuiltIn)) {
        return best.front();
    }
    std::vector<Reporter::Related> related;
    for (const Function* each : best.empty() ? candidates : std::span<Function* const>(best)) {
        related.push_back(
            {each->name(), fmt::format("this one takes ({})", typeList(writtenParameters(*each), &Variable::type))});
    }
    m_reporter.error(call.at, best.empty() ? "no-overload" : "ambiguous-call",
                     fmt::format("{} of '{}' takes ({})", best.empty() ? "no form" : "more than one form",
                                 call.at->text(), typeList(arguments, &Expr::type)),
                     related);
    return nullptr;
}

Expr* Resolver::failArgumentCount(Expr* expr, std::size_t least, std::size_t most, std::size_t given) {
    const std::string wanted = least == most ? std::to_string(most) : fmt::format("{} to {}", least, most);
    return failed(
        expr, expr->at, "argument-count",
        fmt::format("'{}' takes {} argument{}, not {}", expr->at->text(), wanted, wanted == "1" ? "" : "s", given));
}

Expr* Resolver::bindCall(Expr* expr, Function& function, std::span<Expr* const> arguments, Expr* object) {
    const std::span<Variable*> parameters = writtenParameters(function);
    if (arguments.size() > parameters.size() || arguments.size() < requiredCount(parameters)) {
        return failArgumentCount(expr, requiredCount(parameters), parameters.size(), arguments.size());
    }
    std::vector<Expr*> operands;
    operands.reserve(function.parameters.size());
    // A place of another type is read before the call and written after it, so its indices are worked out first.
    Expr* preparation = nullptr;
    if (object) {
        Expr* self = operands.emplace_back(output(object, object->type, true));
        if (object->type != function.self->type) {
            // An inherited method works on the members that the object starts with.
            preparation = saveIndices(object);
            self->type = function.self->type;
            self->operands[0] = derive(ExprKind::Convert, self->type, *object, {object});
        }
    }
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        const Variable& parameter = *parameters[index];
        if (index >= arguments.size()) {
            operands.push_back(parameter.initializer ? parameter.initializer
                                                     : derive(ExprKind::Error, errorType(), *expr));
        } else if (parameter.isOutput() && !parameter.type->is(ObjectKind::Stream)) {
            if (!sameType(arguments[index]->type, parameter.type) || isScattered(*arguments[index])) {
                preparation = after(preparation, saveIndices(arguments[index]));
            }
            operands.push_back(output(arguments[index], parameter.type, parameter.isInput()));
        } else {
            operands.push_back(convert(arguments[index], parameter.type, "for '{}'", expr->at->text()));
        }
    }
    expr->operands = m_arena.copy<Expr*>(operands);
    expr->function = definitionOf(function);
    expr->type = function.result->type;
    const Function& definition = *expr->function;
    const auto direction = [](const Variable* parameter) {
        return std::pair(parameter->isInput(), parameter->isOutput());
    };
    if (&definition != &function &&
        (!sameType(definition.result->type, expr->type) ||
         !std::ranges::equal(definition.parameters, function.parameters, {}, direction, direction))) {
        m_reporter.error(
            definition.name(), "redefinition",
            fmt::format("'{}' was declared with another result or other 'out' parameters", expr->at->text()),
            {{function.name(), "this is the declaration"}});
    }
    require(*expr->function, m_context.isBuiltIn ? m_reporter.cause() : expr->at);
    if (m_context.function) {
        m_calls.push_back(expr);
    }
    return after(preparation, expr);
}

Expr* Resolver::output(Expr* place, const Type* type, bool isInOut) {
    const bool fits = convertsImplicitly(type, place->type) && (!isInOut || convertsImplicitly(place->type, type));
    if (!fits && !type->isError()) {
        m_reporter.error(place->range, "cannot-convert",
                         fmt::format("this {} cannot stand for an '{} {}' parameter", nameOf(place->type),
                                     isInOut ? "inout" : "out", nameOf(type)));
    } else if (place->type->objects == 0 || !isInOut || place->type->components > 0) {
        markWritten(place);
    }
    Expr* expr = derive(ExprKind::Output, type, *place, {place});
    expr->isInOut = isInOut;
    return expr;
}

} // namespace penumbra::hlsl
