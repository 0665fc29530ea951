#include "glsl/LoopBudget.h"

#include "base/Limits.h"
#include "hlsl/Constants.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace penumbra::glsl {

using namespace hlsl;

namespace {

const Expr& withoutWidening(const Expr& expr) {
    const bool widens = expr.kind == ExprKind::Convert && expr.type->isSingle() && expr.operand().type->isSingle() &&
                        (isFloating(expr.type->scalar) || expr.type->scalar == expr.operand().type->scalar);
    return widens ? withoutWidening(expr.operand()) : expr;
}

bool names(const Expr& expr, const Variable* variable) {
    const Expr& inner = withoutWidening(expr);
    return inner.kind == ExprKind::Name && inner.variable == variable;
}

std::optional<double> valueOf(const Expr* expr) {
    return expr ? constantValue(*expr, Folding::Unwritten) : std::nullopt;
}

std::optional<double> startOf(const Stmt& start, const Variable* counter) {
    if (start.declaration) {
        const bool declares = start.declaration->variables.size() == 1 && start.declaration->variables[0] == counter;
        return declares ? valueOf(counter->initializer) : std::nullopt;
    }
    const Expr* value = start.value;
    return value && value->op == TokenKind::Assign && value->kind == ExprKind::Assign &&
                   names(value->operand(), counter)
               ? valueOf(value->operands[1])
               : std::nullopt;
}

std::optional<double> strideOf(const Expr& step) {
    if (step.kind == ExprKind::Unary) {
        return step.op == TokenKind::Increment ? 1 : -1;
    }
    const Expr& sum = withoutWidening(step.operand(1));
    if (step.op != TokenKind::PlusAssign && step.op != TokenKind::MinusAssign) {
        return std::nullopt;
    }
    const std::optional<double> size = sum.kind == ExprKind::Binary ? valueOf(sum.operands[1]) : std::nullopt;
    return size && step.op == TokenKind::MinusAssign ? -*size : size;
}

int writesTo(const Stmt& loop, const Variable* counter) {
    int writes = 0;
    const auto count = [&](const Expr& expr) {
        const Expr* place = placeWrittenBy(expr);
        writes += place && rootVariable(*place) == counter ? 1 : 0;
    };
    forEachRoot(*loop.body, [&](Expr& root) { forEachExpr(root, count); });
    forEachExpr(*loop.value, count);
    return writes;
}

/// For `for (i = a; i < b; i += c)` and its mirror images, with constant a, b and c.
std::optional<double> iterationsOf(const Stmt& loop) {
    if (valueOf(loop.value) == 0) {
        return 1;
    }
    const Expr* place = loop.step && loop.start && loop.value ? placeWrittenBy(*loop.step) : nullptr;
    if (!place || place->kind != ExprKind::Name || !place->type->isSingle() ||
        place->variable->storage != Storage::Local) {
        return std::nullopt;
    }
    const Variable* counter = place->variable;
    const Expr& test = *loop.value;
    if (test.kind != ExprKind::Binary || !isComparison(test.op) || test.op >= TokenKind::Equal ||
        !names(test.operand(), counter)) {
        return std::nullopt;
    }
    const std::optional<double> start = startOf(*loop.start, counter);
    const std::optional<double> bound = valueOf(test.operands[1]);
    const std::optional<double> stride = strideOf(*loop.step);
    const bool countsUp = test.op == TokenKind::Less || test.op == TokenKind::LessEqual;
    if (!start || !bound || !stride || *stride == 0 || (*stride > 0) != countsUp || writesTo(loop, counter) > 0) {
        return std::nullopt;
    }
    // An integer must not wrap round, and a float's step must not be lost in rounding.
    const double extent = std::max(std::abs(*start), std::abs(*bound));
    const bool wraps =
        counter->type->scalar == Scalar::Uint && *bound + *stride + (test.op == TokenKind::Greater ? 1 : 0) < 0;
    if (wraps || extent + std::abs(*stride) > 1e9 ||
        (isFloating(counter->type->scalar) && extent > 1e6 * std::abs(*stride))) {
        return std::nullopt;
    }
    const double steps = std::max((*bound - *start) / *stride, 0.0);
    return test.op == TokenKind::Less || test.op == TokenKind::Greater ? std::ceil(steps) : std::floor(steps) + 1;
}

/// The limit for loops that nest through calls. It is far above that within a function, since a ray marcher's
/// bounds multiply to a count that its early exits never reach.
constexpr double countedThroughCalls = 100.0 * limits::countedIterations;

class Marker {
public:
    /// Callers must come before the functions that they call.
    void mark(const Function& function) {
        const Repeats calls = m_calls[&function];
        m_ownCalls = calls.runs;
        const Repeats once{.isInBudgetedLoop = calls.isInBudgetedLoop};
        for (const Expr* call : function.calls) {
            noteCall(*call, once);
        }
        mark(*function.body, once);
    }

private:
    struct Repeats {
        /// By the loops that end by themselves.
        double runs = 1;
        bool isInBudgetedLoop = false;
    };

    void noteCall(const Expr& expr, Repeats repeats) {
        if (expr.kind == ExprKind::Call) {
            Repeats& most = m_calls[expr.function];
            most.runs = std::max(most.runs, m_ownCalls * repeats.runs);
            most.isInBudgetedLoop |= repeats.isInBudgetedLoop;
        }
    }

    void mark(Stmt& stmt, Repeats repeats) {
        if (stmt.kind == StmtKind::Loop || stmt.kind == StmtKind::DoWhile) {
            std::optional<double> iterations = iterationsOf(stmt);
            if (stmt.mostIterations > 0 && (!iterations || *iterations > stmt.mostIterations)) {
                iterations = stmt.mostIterations;
            } else {
                stmt.mostIterations = 0;
            }
            stmt.isBudgeted = !iterations || repeats.runs * *iterations > limits::countedIterations ||
                              m_ownCalls * repeats.runs * *iterations > countedThroughCalls;
            stmt.isCharged = repeats.isInBudgetedLoop && !stmt.isBudgeted;
            repeats.isInBudgetedLoop |= stmt.isBudgeted;
            repeats.runs *= stmt.isBudgeted ? 1 : std::max(*iterations, 1.0);
            forEachRoot(stmt,
                        [&](Expr& root) { forEachExpr(root, [&](const Expr& expr) { noteCall(expr, repeats); }); });
        }
        forEachChild(stmt, [&](Stmt& child) { mark(child, repeats); });
    }

    /// How often any one call of the function may run.
    std::unordered_map<const Function*, Repeats> m_calls;
    double m_ownCalls = 1;
};

} // namespace

void markBudgetedLoops(Module& module) {
    std::vector<Function*> callersFirst = module.functions;
    std::ranges::sort(callersFirst, std::greater{}, &Function::height);
    Marker marker;
    for (const Function* function : callersFirst) {
        marker.mark(*function);
    }
}

} // namespace penumbra::glsl
