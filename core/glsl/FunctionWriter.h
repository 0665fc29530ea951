#pragma once

#include "glsl/StageWriter.h"

namespace penumbra::glsl {

/// Writes the statements and expressions of one function instance, or of one global's initialiser.
class FunctionWriter {
public:
    explicit FunctionWriter(StageWriter& stage) : m_stage(stage), m_forms(stage.forms()), m_text(m_code.text) {}

    void writeFunction(Instance& instance);
    /// `target = value;` at that depth of indentation.
    Code writeInitializer(const hlsl::Variable& variable, std::string_view target, int depth);
    Resources resourcesOf(const hlsl::Expr& expr);

private:
    using Expr = hlsl::Expr;
    using Stmt = hlsl::Stmt;

    /// How tightly an expression binds. Binary operators lie between Choice and Prefix.
    static constexpr int sequenceLevel = 0;
    static constexpr int argumentLevel = 1;
    static constexpr int choiceLevel = 2;
    static constexpr int prefixLevel = 13;
    static constexpr int nameLevel = 14;

    // WriteStatements.cpp
    void startLine(const hlsl::Token* origin);
    void writeLine(const hlsl::Token* origin, std::string_view text);
    void writeStatement(const Stmt& stmt);
    void writeInside(const Stmt& stmt);
    void writeVariable(const hlsl::Variable& variable);
    void writeDeclaration(const Stmt& stmt);
    void writeDiscarded(const Expr& expr);
    void writeIf(const Stmt& stmt);
    void writeLoop(const Stmt& loop);
    void writeDoWhile(const Stmt& loop);
    std::string startCounting(const Stmt& loop);
    void writeLoopBody(const Stmt& loop, const std::string& count);
    void writeSwitch(const Stmt& stmt);
    void writeReturn(const Stmt& stmt);
    void requireFragmentStage(const hlsl::Token* at, std::string_view cure = {});

    // WriteExpressions.cpp
    /// In parentheses if it binds less tightly than `level`.
    void write(const Expr& expr, int level);
    std::string textOf(const Expr& expr, int level);
    template <typename Write>
    void enclosed(bool needsParentheses, const Write& writeInner);
    /// A text that is not empty stands in for the operand at its index.
    void apply(std::string_view form, std::span<Expr* const> operands, int level,
               std::span<const std::string> texts = {});
    void applyWithOutputs(const Form& form, const Expr& call, int level, std::vector<std::string> texts = {});
    std::string temporary(const hlsl::Type* type);
    std::vector<Forms::Component> componentsOf(const Expr& place);
    std::string storeText(const Expr& place, const std::string& value);
    void writeName(const hlsl::Variable& variable);
    void writeUnary(const Expr& expr, int level);
    void writeBinary(const Expr& expr, int level);
    void writeAssignment(const Expr& expr, int level);
    void writeConditional(const Expr& expr, int level);
    void writeConstruction(const Expr& expr, int level);
    void writeConversion(const Expr& expr, int level);
    void writeIndex(const Expr& expr, int level);
    void writeCall(const Expr& call, int level);
    void writeIntrinsic(const Expr& call, int level);

    // FollowResources.cpp
    /// The first time, it also binds the objects that the call writes to its arguments.
    Instance& instanceFor(const Expr& call);
    /// Where the objects of a selection start among those of its operand.
    std::size_t firstResourceOf(const Expr& selection);
    void bindResources(const Expr& place, const Resources& resources);
    /// `value` may be null.
    void noteReturn(const Expr* value);
    /// Null after an error.
    const Resource* resourceOf(const Expr& object);

    StageWriter& m_stage;
    Forms& m_forms;
    Code m_code;
    std::string& m_text;
    Instance* m_instance = nullptr;
    int m_depth = 0;
    /// Their declarations, which go before all else.
    std::string m_temporaries;
    std::vector<const hlsl::Variable*> m_unnamedVariables;
    std::unordered_map<const hlsl::Variable*, Resources> m_bound;
    /// By call. A call may change its own arguments, so they are only looked at once.
    std::unordered_map<const Expr*, Instance*> m_callees;
};

} // namespace penumbra::glsl
