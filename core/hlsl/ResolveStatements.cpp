#include "base/Text.h"
#include "hlsl/Constants.h"
#include "hlsl/Resolver.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace penumbra::hlsl {
namespace {

bool breaksOut(const Stmt& stmt) {
    bool found = stmt.kind == StmtKind::Break;
    if (stmt.kind == StmtKind::Block || stmt.kind == StmtKind::If) {
        forEachChild(stmt, [&](const Stmt& child) { found = found || breaksOut(child); });
    }
    return found;
}

bool returnsAnywhere(const Stmt& stmt) {
    bool found = stmt.kind == StmtKind::Return;
    forEachChild(stmt, [&](const Stmt& child) { found = found || returnsAnywhere(child); });
    return found;
}

/// Whether control can go on to what follows. In doubt it says no, since yes leads to an error.
bool canComplete(const Stmt& stmt) {
    const auto completes = [](const Stmt* child) { return !child || canComplete(*child); };
    switch (stmt.kind) {
    case StmtKind::Block: return std::ranges::all_of(stmt.children, completes);
    case StmtKind::If: {
        const std::optional<double> condition = constantValue(*stmt.value);
        return (condition != 0 && completes(stmt.body)) || (condition != 1 && completes(stmt.otherwise));
    }
    case StmtKind::Loop:
    case StmtKind::DoWhile: return !returnsAnywhere(stmt);
    case StmtKind::Switch: {
        const auto isDefault = [](const Stmt* child) { return child->kind == StmtKind::Case && !child->value; };
        return std::ranges::none_of(stmt.children, isDefault) ||
               std::ranges::any_of(stmt.children, [](const Stmt* child) { return breaksOut(*child); });
    }
    case StmtKind::Break:
    case StmtKind::Continue:
    case StmtKind::Discard:
    case StmtKind::Return: return false;
    default: return true;
    }
}

} // namespace

void Resolver::resolveBody(Function& function) {
    const Token* outerCause = m_reporter.setCause(function.firstUse);
    if (!function.body) {
        m_parser.moveTo(function.bodyStart);
        function.body = m_parser.parseBlock();
    }
    const Context outer = std::exchange(m_context, {function.order, function.isBuiltIn, &function});
    const int errorsBefore = m_reporter.errorCount();
    m_calls.clear();
    m_scopes.apart([&] {
        for (Variable* parameter : function.parameters) {
            if (parameter->name) {
                declareLocal(*parameter);
            }
        }
        for (Stmt* child : function.body->children) {
            resolveStatement(*child);
        }
    });
    function.calls = m_arena.copy<Expr*>(m_calls);

    const Type* result = function.result->type;
    if (result->kind != TypeKind::Void && !result->isError() && m_reporter.errorCount() == errorsBefore &&
        !m_reporter.isMuted()) {
        function.canEndWithoutReturn = canComplete(*function.body);
    }
    m_context = outer;
    m_reporter.setCause(outerCause);
}

void Resolver::resolveStatement(Stmt& stmt) {
    switch (stmt.kind) {
    case StmtKind::Block:
        m_scopes.inBlock([&] { forEachChild(stmt, [&](Stmt& child) { resolveStatement(child); }); });
        break;
    case StmtKind::Declare: resolveDeclaration(*stmt.declaration, false); break;
    case StmtKind::Expression: stmt.value = resolve(stmt.value); break;
    case StmtKind::If:
        stmt.value = resolveCondition(stmt.value);
        resolveNested(stmt.body);
        resolveNested(stmt.otherwise);
        break;
    case StmtKind::Loop:
    case StmtKind::DoWhile: resolveLoop(stmt); break;
    case StmtKind::Switch: resolveSwitch(stmt); break;
    case StmtKind::Case:
        stmt.value = stmt.value ? resolve(stmt.value) : nullptr;
        m_reporter.error(stmt.range.first, "misplaced", "this label must stand directly inside a 'switch'");
        break;
    case StmtKind::Break:
    case StmtKind::Continue:
        if (m_context.loops == 0 && (stmt.kind == StmtKind::Continue || m_context.switches == 0)) {
            m_reporter.error(stmt.range.first, "misplaced",
                             fmt::format("'{}' must be inside a loop", stmt.range.first->text()));
        }
        break;
    case StmtKind::Discard: m_context.function->hasEffects = true; break;
    case StmtKind::Return: resolveReturn(stmt); break;
    }
}

void Resolver::resolveNested(Stmt* stmt) {
    if (stmt) {
        m_scopes.inBlock([&] { resolveStatement(*stmt); });
    }
}

Expr* Resolver::resolveCondition(Expr* condition) {
    condition = resolve(condition);
    if (condition->type->isNumeric() && !condition->type->isSingle()) {
        return failed(condition, condition->range, "vector-condition",
                      fmt::format("a condition must be a single value, but this is {}; use any() or all()",
                                  withArticle(condition->type)));
    }
    return convert(condition, scalarType(Scalar::Bool), "for a condition");
}

/// What a `for` declares stays in scope after it, and may be declared again.
void Resolver::resolveLoop(Stmt& stmt) {
    for (const Attribute& attribute : stmt.attributes) {
        if (equalsIgnoringCase(attribute.name->text(), "unroll") && attribute.arguments.size() == 1) {
            attribute.arguments[0] = resolve(attribute.arguments[0]);
            stmt.mostIterations =
                static_cast<int>(std::clamp(constantValue(*attribute.arguments[0]).value_or(0), 0.0, 1e9));
        }
    }
    const std::size_t first = m_scopes.locals().size();
    if (stmt.start) {
        m_scopes.inBlock([&] { resolveStatement(*stmt.start); });
        for (Variable* variable :
             stmt.start->declaration ? stmt.start->declaration->variables : std::span<Variable*>{}) {
            m_scopes.declare(*variable);
            m_scopes.locals().back().belongsToLoop = true;
        }
    }
    stmt.value = stmt.value ? resolveCondition(stmt.value) : nullptr;
    stmt.step = stmt.step ? resolve(stmt.step) : nullptr;
    ++m_context.loops;
    resolveNested(stmt.body);
    --m_context.loops;
    for (Scopes::Local& local : m_scopes.locals().subspan(first)) {
        local.loopHasEnded = true;
    }
}

void Resolver::resolveSwitch(Stmt& stmt) {
    stmt.value = convert(resolve(stmt.value), scalarType(Scalar::Int), "for a switch");
    std::set<std::optional<double>> labels;
    const auto resolveLabel = [&](Stmt& label) {
        std::optional<double> value;
        if (label.value) {
            label.value = convert(resolve(label.value), scalarType(Scalar::Int), "for a case");
            value = constantValue(*label.value);
            if (!value) {
                label.value = label.value->type->isError()
                                  ? label.value
                                  : failed(label.value, label.value->range, "not-constant", "a case needs a constant");
                return;
            }
        }
        if (!labels.insert(value).second) {
            m_reporter.error(label.range, "redefinition", "this switch already has this case");
        }
    };
    ++m_context.switches;
    m_scopes.inBlock([&] {
        const Stmt* openLabel = nullptr;
        bool fallsThrough = false;
        for (Stmt* child : stmt.children) {
            if (child->kind == StmtKind::Case) {
                if (std::exchange(fallsThrough, false) && openLabel) {
                    m_reporter.error(openLabel->range, "fall-through", "this case must end with 'break' or 'return'");
                }
                resolveLabel(*child);
                openLabel = child;
                continue;
            }
            if (child == stmt.children.front()) {
                m_reporter.error(child->range.first, "misplaced", "a switch must start with 'case' or 'default'");
            }
            resolveStatement(*child);
            fallsThrough = canComplete(*child);
            openLabel = fallsThrough ? openLabel : nullptr;
        }
    });
    --m_context.switches;
}

void Resolver::resolveReturn(Stmt& stmt) {
    const Variable& result = *m_context.function->result;
    const bool isVoid = result.type->kind == TypeKind::Void;
    if (!stmt.value) {
        if (!isVoid && !result.type->isError()) {
            m_reporter.error(stmt.range.first, "missing-return",
                             fmt::format("'{}' must return {}", result.name->text(), withArticle(result.type)));
        }
        return;
    }
    stmt.value = resolve(stmt.value);
    if (isVoid && stmt.value->type->kind > TypeKind::Void) {
        m_reporter.error(stmt.value->range, "cannot-convert",
                         fmt::format("'{}' is void, so it cannot return a value", result.name->text()));
    } else {
        stmt.value = convert(stmt.value, result.type, "to return it from '{}'", result.name->text());
    }
}

} // namespace penumbra::hlsl
