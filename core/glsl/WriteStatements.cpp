#include "glsl/FunctionWriter.h"

#include "hlsl/Constants.h"

#include <fmt/format.h>

#include <algorithm>

namespace penumbra::glsl {

using namespace hlsl;

namespace {

constexpr std::size_t indentWidth = 4;

} // namespace

void FunctionWriter::startLine(const Token* origin) {
    m_code.lines.push_back(m_stage.originOf(origin));
    m_text.append(m_depth * indentWidth, ' ');
}

void FunctionWriter::writeLine(const Token* origin, std::string_view text) {
    startLine(origin);
    m_text.append(text) += '\n';
}

void FunctionWriter::writeFunction(Instance& instance) {
    const Function& function = *instance.function;
    if (!function.body) {
        return;
    }
    m_instance = &instance;
    const Type* result = function.result->type;
    if (function.canEndWithoutReturn) {
        m_stage.reporter().error(
            function.name(), "missing-return",
            fmt::format("'{}' can reach its end without returning {}", function.name()->text(), withArticle(result)));
    }
    m_text.reserve(static_cast<std::size_t>(function.body->range.last - function.body->range.first) * 6 + 100);
    m_code.lines.reserve(function.body->children.size() + 4);
    startLine(function.name());
    m_text.append(m_forms.typeName(result)).append(" ").append(instance.name) += '(';
    auto resource = instance.arguments.begin();
    for (const Variable* parameter : function.parameters) {
        if (const int objects = parameter->type->objects; objects > 0) {
            m_bound[parameter].assign(resource, resource + objects);
            resource += objects;
        }
        if (hasValue(parameter->type)) {
            m_text.append(m_text.back() == '(' ? "" : ", ");
            m_text.append(!parameter->isOutput() ? "" : parameter->isInput() ? "inout " : "out ");
            m_text.append(m_forms.typeName(parameter->type)).append(" ").append(m_stage.nameOf(*parameter));
        }
    }
    m_text += ") {\n";
    const std::size_t bodyStart = m_text.size();

    m_depth = 1;
    for (const Variable* parameter : function.parameters) {
        if (hasValue(parameter->type) && !parameter->isInput()) {
            writeLine(parameter->name, m_stage.nameOf(*parameter) + " = " + m_forms.zero(parameter->type) + ';');
        }
    }
    const std::span<Stmt*> statements = function.body->children;
    for (const Stmt* stmt : statements) {
        writeStatement(*stmt);
    }
    if (hasValue(result) && (statements.empty() || statements.back()->kind != StmtKind::Return)) {
        writeLine(function.body->range.last, "return " + m_forms.zero(result) + ';');
    }
    noteReturn(nullptr);
    m_depth = 0;
    writeLine(function.body->range.last, "}");

    if (!m_temporaries.empty()) {
        m_text.insert(bodyStart, "   " + m_temporaries + '\n');
        m_code.lines.insert(m_code.lines.begin() + 1, LineOrigin{});
    }
    instance.code = std::move(m_code);
}

Code FunctionWriter::writeInitializer(const Variable& variable, std::string_view target, int depth) {
    m_depth = depth;
    startLine(variable.name);
    const std::string value =
        variable.initializer ? textOf(*variable.initializer, argumentLevel) : m_forms.zero(variable.type);
    m_text += m_temporaries.empty() ? "" : m_temporaries.substr(1) + ' ';
    m_text.append(target).append(" = ").append(value).append(";\n");
    return std::move(m_code);
}

void FunctionWriter::writeStatement(const Stmt& stmt) {
    const Token* first = stmt.range.first;
    switch (stmt.kind) {
    case StmtKind::Block:
        if (!stmt.children.empty()) {
            writeLine(first, "{");
            writeInside(stmt);
            writeLine(stmt.range.last, "}");
        }
        break;
    case StmtKind::Declare: writeDeclaration(stmt); break;
    case StmtKind::Expression: writeDiscarded(*stmt.value); break;
    case StmtKind::If: writeIf(stmt); break;
    case StmtKind::Loop: writeLoop(stmt); break;
    case StmtKind::DoWhile: writeDoWhile(stmt); break;
    case StmtKind::Switch: writeSwitch(stmt); break;
    case StmtKind::Case:
        writeLine(first, stmt.value ? "case " + numberText(constantValue(*stmt.value).value_or(0), Scalar::Int) + ':'
                                    : "default:");
        break;
    case StmtKind::Break: writeLine(first, "break;"); break;
    case StmtKind::Continue: writeLine(first, "continue;"); break;
    case StmtKind::Discard:
        requireFragmentStage(first);
        writeLine(first, "discard;");
        break;
    case StmtKind::Return: writeReturn(stmt); break;
    }
}

/// One level deeper, and without a block's own braces.
void FunctionWriter::writeInside(const Stmt& stmt) {
    ++m_depth;
    if (stmt.kind == StmtKind::Block) {
        forEachChild(stmt, [&](const Stmt& child) { writeStatement(child); });
    } else {
        writeStatement(stmt);
    }
    --m_depth;
}

/// Everything starts at zero: what an unset variable holds is undefined in GLSL.
void FunctionWriter::writeVariable(const Variable& variable) {
    m_text.append(m_forms.typeName(variable.type)).append(" ").append(m_stage.nameOf(variable)).append(" = ");
    if (variable.initializer) {
        write(*variable.initializer, argumentLevel);
    } else if (m_stage.hasRoomFor(m_text.size(), variable.name)) {
        m_text += m_forms.zero(variable.type);
    }
}

void FunctionWriter::writeDeclaration(const Stmt& stmt) {
    for (const Variable* variable : stmt.declaration->variables) {
        if (variable->storage != Storage::Local) {
            continue;
        }
        if (hasValue(variable->type)) {
            startLine(variable->name);
            writeVariable(*variable);
            m_text += ";\n";
        } else if (variable->initializer) {
            writeDiscarded(*variable->initializer);
        }
        if (variable->type->objects > 0 && variable->initializer) {
            m_bound[variable] = resourcesOf(*variable->initializer);
        }
    }
}

/// As a statement.
void FunctionWriter::writeDiscarded(const Expr& expr) {
    if (hasValue(expr.type) || expr.kind == ExprKind::Call || expr.kind == ExprKind::Intrinsic) {
        startLine(expr.range.first);
        write(expr, sequenceLevel);
        m_text += ";\n";
        return;
    }
    for (const Expr* operand : expr.operands) {
        writeDiscarded(*operand);
    }
    if (expr.kind == ExprKind::Assign) {
        bindResources(expr.operand(), resourcesOf(expr.operand(1)));
    }
}

void FunctionWriter::writeIf(const Stmt& stmt) {
    const Stmt* branch = &stmt;
    for (; branch && branch->kind == StmtKind::If; branch = branch->otherwise) {
        startLine(branch->range.first);
        m_text += branch == &stmt ? "if (" : "} else if (";
        write(*branch->value, sequenceLevel);
        m_text += ") {\n";
        writeInside(*branch->body);
    }
    if (branch) {
        writeLine(branch->range.first, "} else {");
        writeInside(*branch);
    }
    writeLine(stmt.range.last, "}");
}

void FunctionWriter::writeLoop(const Stmt& loop) {
    const Declaration* declaration = loop.start ? loop.start->declaration : nullptr;
    const Variable* counter = declaration && declaration->variables.size() == 1 ? declaration->variables[0] : nullptr;
    if (counter && (counter->outlivesLoop || counter->storage != Storage::Local || counter->type->objects > 0 ||
                    !hasValue(counter->type))) {
        counter = nullptr;
    }
    if (loop.start && !counter) {
        for (const Variable* variable : declaration ? declaration->variables : std::span<Variable*>{}) {
            if (variable->storage == Storage::Local) {
                m_stage.giveUniqueName(*variable);
            }
        }
        writeStatement(*loop.start);
    }
    const std::string count = startCounting(loop);
    startLine(loop.range.first);
    const bool isWhile = !loop.start && !loop.step && loop.value;
    m_text += isWhile ? "while (" : "for (";
    if (counter) {
        writeVariable(*counter);
    }
    m_text += isWhile ? "" : "; ";
    if (loop.value) {
        write(*loop.value, sequenceLevel);
    }
    m_text += isWhile ? "" : "; ";
    if (loop.step && (hasValue(loop.step->type) || loop.step->type->kind == TypeKind::Void)) {
        write(*loop.step, sequenceLevel);
    }
    m_text += ") {\n";
    writeLoopBody(loop, count);
    writeLine(loop.range.last, "}");
}

void FunctionWriter::writeDoWhile(const Stmt& loop) {
    const std::string count = startCounting(loop);
    writeLine(loop.range.first, "do {");
    writeLoopBody(loop, count);
    writeLine(loop.value->at, "} while (" + textOf(*loop.value, sequenceLevel) + ");");
}

/// Declares a count of iterations if the loop has a limit of its own, and returns its name.
std::string FunctionWriter::startCounting(const Stmt& loop) {
    if (loop.mostIterations == 0) {
        return {};
    }
    std::string count = m_stage.uniqueName("count");
    writeLine(loop.range.first, fmt::format("int {} = 0;", count));
    return count;
}

void FunctionWriter::writeLoopBody(const Stmt& loop, const std::string& count) {
    if (!count.empty()) {
        writeLine(loop.range.first, fmt::format("    if (++{} > {}) break;", count, loop.mostIterations));
    }
    if (loop.isBudgeted || loop.isCharged) {
        writeLine(loop.range.first, "    " + m_stage.chargeFor(loop));
    }
    writeInside(*loop.body);
}

void FunctionWriter::writeSwitch(const Stmt& stmt) {
    writeLine(stmt.range.first, "switch (" + textOf(*stmt.value, sequenceLevel) + ") {");
    for (const Stmt* child : stmt.children) {
        const int indent = child->kind == StmtKind::Case ? 0 : 1;
        m_depth += indent;
        writeStatement(*child);
        m_depth -= indent;
    }
    // GLSL wants a statement after the last label.
    if (stmt.children.empty() || stmt.children.back()->kind < StmtKind::Break) {
        writeLine(stmt.range.last, stmt.children.empty() ? "default: break;" : "    break;");
    }
    writeLine(stmt.range.last, "}");
}

void FunctionWriter::writeReturn(const Stmt& stmt) {
    if (stmt.value && hasValue(stmt.value->type)) {
        startLine(stmt.range.first);
        m_text += "return ";
        write(*stmt.value, argumentLevel);
        m_text += ";\n";
    } else {
        if (stmt.value) {
            writeDiscarded(*stmt.value);
        }
        writeLine(stmt.range.first, "return;");
    }
    noteReturn(stmt.value);
}

void FunctionWriter::requireFragmentStage(const Token* at, std::string_view cure) {
    if (m_stage.stage() != Stage::Fragment) {
        m_stage.reporter().error(at, "wrong-stage",
                                 fmt::format("'{}' only works in the fragment stage{}", at->text(), cure));
    }
}

} // namespace penumbra::glsl
