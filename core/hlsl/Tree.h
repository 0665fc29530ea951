#pragma once

#include "hlsl/Token.h"
#include "hlsl/Types.h"

#include <array>
#include <span>

/// The parser builds these nodes, and the resolver fills in types and symbols and inserts conversions. They live in
/// their Module's arena and belong to it alone, so they may be rewritten before GLSL is written.
namespace penumbra::hlsl {

struct Expr;
struct Function;
struct Stmt;
struct Variable;

class Modifiers {
public:
    void add(Modifier modifier) { m_bits |= bit(modifier); }
    void add(Modifiers others) { m_bits |= others.m_bits; }
    bool has(Modifier modifier) const { return (m_bits & bit(modifier)) != 0; }

private:
    static std::uint32_t bit(Modifier modifier) { return std::uint32_t{1} << static_cast<int>(modifier); }

    std::uint32_t m_bits = 0;
};

/// A type as it is written.
struct TypeSyntax {
    const Token* name = nullptr;
    /// For `struct S { ... }` written in place.
    Struct* definition = nullptr;
    /// Between angle brackets: `matrix<element, sizes...>`.
    TypeSyntax* element = nullptr;
    std::span<Expr*> sizes;
    /// In a cast: `(float[2])`.
    std::span<Expr*> lengths;
    bool isUnsigned = false;
    const Type* type = nullptr;
};

enum class ExprKind : std::uint8_t {
    Error,
    Literal,
    /// Names `variable`.
    Name,
    Unary,
    /// Both operands have one type.
    Binary,
    /// Target and value. The value of `a += b` is the whole `a + b`, with a Current for `a`.
    Assign,
    /// What `target` holds before the assignment around this node.
    Current,
    Conditional,
    Comma,
    /// Of `function`, with an operand for each parameter. A method's object comes first.
    Call,
    /// Of `intrinsic`. A method's object comes first.
    Intrinsic,
    /// An argument that the callee writes. The node has the parameter's type, and its operand is the place written.
    Output,
    /// A struct or an array from one operand for each part, unless `isFlat`; a numeric type from its components.
    Construct,
    /// A cast, or an implicit conversion if there is no `syntax`.
    Convert,
    /// The field `variable` of a struct.
    Member,
    /// Of a scalar, a vector or a matrix.
    Swizzle,
    Index,
    /// Braces in an initialiser. The resolver turns it into a Construct.
    List,
};

struct Expr {
    ExprKind kind = ExprKind::Error;
    TokenKind op = TokenKind::End;
    bool isPostfix = false;
    /// Before resolving: the first operand of this Call stands before a dot.
    bool isMethod = false;
    /// An Output that the callee reads as well.
    bool isInOut = false;
    /// A Construct whose operands only supply components, in order.
    bool isFlat = false;
    /// Made of literals with no suffix, so it takes the precision of what it meets.
    bool isUntyped = false;
    /// Indices of a swizzle's components, row by row; its type tells how many count.
    std::array<std::uint8_t, 4> components{};
    /// For a Literal that is read from a uniform while the user drags it: which of those uniforms. Otherwise -1.
    int tweak = -1;
    const Type* type = nullptr;
    /// The name, operator or literal.
    const Token* at = nullptr;
    TokenRange range;
    std::span<Expr*> operands;
    double value = 0;
    Variable* variable = nullptr;
    Function* function = nullptr;
    const Intrinsic* intrinsic = nullptr;
    Expr* target = nullptr;
    /// Of a cast or a constructor, or the `S` of `S::f()`.
    TypeSyntax* syntax = nullptr;

    Expr& operand(std::size_t index = 0) const { return *operands[index]; }
    bool isTweaked() const { return tweak >= 0; }
};

enum class Storage : std::uint8_t { Local, Parameter, Field, Uniform, Static, TypeName };

struct Variable {
    /// Null for a method's object and for a temporary, which has no declaration.
    const Token* name = nullptr;
    TypeSyntax* syntax = nullptr;
    /// Null stands for `[]`.
    std::span<Expr*> lengths;
    Expr* initializer = nullptr;
    const Token* semantic = nullptr;
    Modifiers modifiers;
    Storage storage = Storage::Local;

    const Type* type = nullptr;
    /// Counts from 0 in its Module, for side tables.
    int id = 0;
    /// Initialisers of statics run in this order.
    int order = 0;
    bool isGlobal = false;
    bool isBuiltIn = false;
    bool isUsed = false;
    bool isWritten = false;
    /// It has the name of something global, of a loop's variable or of an inherited field, and so needs another in
    /// GLSL.
    bool hidesAnother = false;
    /// Declared in a `for` and used after it, which HLSL allows.
    bool outlivesLoop = false;

    bool isOutput() const { return modifiers.has(Modifier::Out) || modifiers.has(Modifier::InOut); }
    bool isInput() const { return !modifiers.has(Modifier::Out) || modifiers.has(Modifier::In); }
};

struct Struct {
    /// Null if it has none.
    const Token* name = nullptr;
    TypeSyntax* base = nullptr;
    std::span<Variable*> fields;
    std::span<Function*> methods;
    TokenRange range;
    const Type* type = nullptr;
    bool isGlobal = false;
};

/// `[name(arguments)]`. The arguments are not resolved, apart from numbers.
struct Attribute {
    const Token* name = nullptr;
    std::span<Expr*> arguments;
};

struct Function {
    /// Holds the function's name, return type and semantic.
    Variable* result = nullptr;
    /// Once resolved, a method's object comes first.
    std::span<Variable*> parameters;
    std::span<Attribute> attributes;
    /// The `S` of a method defined as `S::f`.
    const Token* qualifier = nullptr;
    /// The opening brace; null for a prototype.
    const Token* bodyStart = nullptr;
    /// Null for a built-in function that nothing reaches.
    Stmt* body = nullptr;
    TokenRange range;

    const Struct* owner = nullptr;
    Variable* self = nullptr;
    /// For a method's prototype.
    Function* definition = nullptr;
    /// For a hull function.
    Function* patchConstants = nullptr;
    /// The Call nodes in its body.
    std::span<Expr*> calls;
    /// The use in the user's code that first led to it.
    const Token* firstUse = nullptr;
    int order = 0;
    /// Greater than that of every function it calls.
    int height = 0;
    bool isBuiltIn = false;
    bool isRequired = false;
    /// It, or a function that it calls, writes a global, discards or takes derivatives.
    bool hasEffects = false;
    /// Some path reaches the closing brace. That is only an error if a stage calls the function.
    bool canEndWithoutReturn = false;

    const Token* name() const { return result->name; }
};

/// One declaration at the top level or in a block: a function, or a type with any number of names after it.
struct Declaration {
    TypeSyntax* syntax = nullptr;
    std::span<Variable*> variables;
    Function* function = nullptr;
    /// These two are only set at the top level. A built-in function's range ends before its body.
    TokenRange range;
    int order = 0;
};

enum class StmtKind : std::uint8_t {
    Block,
    Declare,
    Expression,
    If,
    /// `for` and `while`.
    Loop,
    DoWhile,
    Switch,
    /// A label among the children of a Switch; `default` has no value.
    Case,
    Break,
    Continue,
    Discard,
    Return,
};

struct Stmt {
    StmtKind kind = StmtKind::Block;
    /// A loop that counts its iterations against the budget.
    bool isBudgeted = false;
    /// A loop that ends by itself, but that a budgeted one repeats. Its iterations bring that one's end nearer.
    bool isCharged = false;
    /// From `[unroll(n)]`, which also stops a loop after n iterations; otherwise 0.
    int mostIterations = 0;
    std::span<Attribute> attributes;
    TokenRange range;
    /// The expression, condition, selector, label or result.
    Expr* value = nullptr;
    Stmt* start = nullptr;
    Expr* step = nullptr;
    Stmt* body = nullptr;
    Stmt* otherwise = nullptr;
    std::span<Stmt*> children;
    Declaration* declaration = nullptr;
};

/// Visits the expression and all below it, parents first.
template <typename Visit>
void forEachExpr(Expr& expr, const Visit& visit) {
    visit(expr);
    for (Expr* operand : expr.operands) {
        forEachExpr(*operand, visit);
    }
}

/// Visits the statements directly inside this one.
template <typename Visit>
void forEachChild(const Stmt& stmt, const Visit& visit) {
    for (Stmt* child : {stmt.start, stmt.body, stmt.otherwise}) {
        if (child) {
            visit(*child);
        }
    }
    for (Stmt* child : stmt.children) {
        visit(*child);
    }
}

/// Visits each outermost expression in the statement, at any depth.
template <typename Visit>
void forEachRoot(const Stmt& stmt, const Visit& visit) {
    for (Expr* expr : {stmt.value, stmt.step}) {
        if (expr) {
            visit(*expr);
        }
    }
    for (const Variable* variable : stmt.declaration ? stmt.declaration->variables : std::span<Variable*>{}) {
        if (variable->initializer) {
            visit(*variable->initializer);
        }
    }
    forEachChild(stmt, [&](const Stmt& child) { forEachRoot(child, visit); });
}

/// The place that the node itself changes, or null.
inline Expr* placeWrittenBy(const Expr& expr) {
    const bool steps =
        expr.kind == ExprKind::Unary && (expr.op == TokenKind::Increment || expr.op == TokenKind::Decrement);
    return steps || expr.kind == ExprKind::Assign || expr.kind == ExprKind::Output ? expr.operands[0] : nullptr;
}

/// Whether it picks a part of its first operand.
inline bool isSelection(const Expr& expr) {
    return expr.kind == ExprKind::Member || expr.kind == ExprKind::Swizzle || expr.kind == ExprKind::Index;
}

/// Whether a place has no counterpart in GLSL, and must be written one component at a time: a cast, or a swizzle of a
/// matrix.
inline bool isScattered(const Expr& place) {
    return place.kind == ExprKind::Convert ||
           (place.kind == ExprKind::Swizzle &&
            ((place.operand().type->isGrid() && !place.type->isSingle()) || isScattered(place.operand())));
}

/// The variable that a chain of selections and casts starts from, or null.
inline Variable* rootVariable(const Expr& expr) {
    return isSelection(expr) || expr.kind == ExprKind::Convert ? rootVariable(expr.operand())
           : expr.kind == ExprKind::Name                       ? expr.variable
                                                               : nullptr;
}

} // namespace penumbra::hlsl
