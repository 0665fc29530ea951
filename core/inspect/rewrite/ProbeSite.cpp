#include "inspect/rewrite/ProbeSite.h"

#include "base/Text.h"
#include "hlsl/Constants.h"
#include "inspect/rewrite/Harness.h"
#include "language/CodeText.h"

#include <algorithm>
#include <set>

namespace penumbra::inspect {

using namespace hlsl;

namespace {

std::string withoutSpaces(std::string_view text) {
    std::string compact(text);
    std::erase_if(compact, [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; });
    return compact;
}

struct Match {
    /// Null where the value can only be had after the statement: it is written there, or is a constant.
    Expr** node = nullptr;
    std::uint32_t offset = 0;
};

class Matcher {
public:
    Matcher(const SourceFile& file, const Probe& probe)
        : m_file(file), m_probe(probe), m_text(withoutSpaces(probe.expression)) {}

    std::optional<Match> firstIn(Stmt& stmt) {
        forEachOwnRoot(stmt, [this](Expr*& root) { visit(root, false); });
        forEachChild(stmt, [this](Stmt& child) { firstIn(child); });
        return m_first;
    }

private:
    bool matches(Span span) const {
        if (span.file != &m_file || m_file.lineAt(span.begin) != m_probe.line) {
            return false;
        }
        const std::string text = withoutSpaces(span.text());
        const int column = m_file.positionAt(span.begin).column;
        const bool isJustInside = column > m_probe.column && column <= m_probe.column + 2;
        return (text == m_text && (m_probe.column == 0 || column == m_probe.column)) ||
               ("(" + text + ")" == m_text && (m_probe.column == 0 || isJustInside));
    }

    void visit(Expr*& expr, bool isWritten) {
        const bool isImplied = (expr->kind == ExprKind::Convert && !expr->syntax) || expr->kind == ExprKind::Output;
        const Span span = spanOf(expr->range);
        if (!isImplied && expr->kind != ExprKind::Current && matches(span)) {
            if (!m_first || span.begin < m_first->offset) {
                m_first = {isWritten || constantValue(*expr) ? nullptr : &expr, span.begin};
            }
            return;
        }
        for (Expr*& operand : expr->operands) {
            const bool isFirst = &operand == expr->operands.data();
            visit(operand, isFirst && (placeWrittenBy(*expr) || (isWritten && isSelection(*expr))));
        }
    }

    const SourceFile& m_file;
    const Probe& m_probe;
    std::string m_text;
    std::optional<Match> m_first;
};

/// For an expression that is no node: where it stands if a column tells, and otherwise the end of the line.
std::uint32_t anchorOf(const SourceFile& file, const Probe& probe) {
    const std::uint32_t start = file.lineStart(probe.line);
    const auto end = static_cast<std::uint32_t>(start + file.lineText(probe.line).size());
    if (probe.column == 0) {
        // On the semicolon, so as to stay inside a loop or a branch that has no braces.
        const language::CodeText text(file);
        return text.characterBefore(end) == ';' && text.endBefore(end) > start ? text.endBefore(end) - 1 : end;
    }
    std::uint32_t offset = start;
    while (offset < end && file.positionAt(offset).column < probe.column) {
        ++offset;
    }
    return offset;
}

bool leaves(const Stmt& stmt) {
    return stmt.kind >= StmtKind::Break;
}

/// Where the new statement goes, and the statement that it must share braces with, if any.
struct Gap {
    std::uint32_t offset = 0;
    std::optional<Span> enclosed;
};

Gap gapIn(const Stmt& stmt, std::uint32_t anchor, bool standsAlone) {
    const Span span = spanOf(stmt.range);
    const Stmt* around = nullptr;
    const Stmt* before = nullptr;
    forEachChild(stmt, [&](const Stmt& child) {
        // The statements inside a macro all claim the span of its use.
        const Span inner = spanOf(child.range);
        if (&child != stmt.start && inner != span && inner.file == span.file && inner.begin <= anchor) {
            (anchor < inner.end ? around : before) = &child;
        }
    });
    const bool hasBraces = stmt.kind == StmtKind::Block || stmt.kind == StmtKind::Switch;
    if (around) {
        return gapIn(*around, anchor, !hasBraces);
    }
    if (before && hasBraces) {
        const Span previous = spanOf(before->range);
        return {leaves(*before) ? previous.begin : previous.end};
    }
    if (stmt.kind == StmtKind::Block && span.text().starts_with('{')) {
        return {span.begin + 1};
    }
    if (stmt.kind == StmtKind::Loop && spanOf(stmt.body->range) != span) {
        const Span body = spanOf(stmt.body->range);
        return body.text().starts_with('{') ? Gap{body.begin + 1} : Gap{body.begin, body};
    }
    const bool goesFirst = leaves(stmt) || stmt.kind == StmtKind::If || stmt.kind == StmtKind::Switch;
    return {goesFirst ? span.begin : span.end, standsAlone ? std::optional(span) : std::nullopt};
}

Splice spliceAt(const SourcePtr& original, const Gap& gap, const std::string& expression) {
    const Span enclosed = gap.enclosed.value_or(Span{nullptr, gap.offset, gap.offset});
    const std::string_view old = original->text();
    std::string text(old.substr(0, enclosed.begin));
    text.append(gap.enclosed ? "{" : "").append(old.substr(enclosed.begin, gap.offset - enclosed.begin));
    // A macro without arguments just before would take the parenthesis for its own, were it not for the semicolon.
    text += ';';
    const auto statement = static_cast<std::uint32_t>(text.size());
    text.append("(").append(expression).append("\n);");
    text.append(old.substr(gap.offset, enclosed.end - gap.offset)).append(gap.enclosed ? "}" : "");
    text.append(old.substr(enclosed.end));
    return {original, makeSource(original->path(), std::move(text)), enclosed.begin, enclosed.end, statement};
}

Expr** statementAt(Stmt& stmt, const Splice& splice) {
    const Span start = spanOf(stmt.range.first);
    Expr** found =
        stmt.kind == StmtKind::Expression && start.file == splice.file.get() && start.begin == splice.statement
            ? &stmt.value
            : nullptr;
    forEachChild(stmt, [&](Stmt& child) { found = found ? found : statementAt(child, splice); });
    return found;
}

} // namespace

Function* functionAround(const Module& module, const Probe& probe) {
    const auto found = std::ranges::find_if(module.functions, [&](const Function* function) {
        const Span span = spanOf({function->name(), function->body->range.last});
        return span.file && span.file->path() == probe.path && span.file->lineAt(span.begin) <= probe.line &&
               probe.line <= span.file->lineAt(span.end);
    });
    return found == module.functions.end() ? nullptr : *found;
}

ProbeSite findSite(const Module& module, Function& function, const Probe& probe) {
    const Span body = spanOf(function.body->range);
    const std::optional<Match> match = Matcher(*body.file, probe).firstIn(*function.body);
    const auto file = std::ranges::find(module.unit.files, body.file, &SourcePtr::get);
    if ((match && match->node) || file == module.unit.files.end()) {
        return {match ? match->node : nullptr};
    }
    const std::uint32_t anchor = match ? match->offset : anchorOf(*body.file, probe);
    return {nullptr, spliceAt(*file, gapIn(*function.body, anchor, false), probe.expression)};
}

Expr** splicedNode(Function& function, const Splice& splice) {
    return statementAt(*function.body, splice);
}

bool reaches(const Function& from, const Function& to) {
    std::vector<const Function*> waiting{&from};
    std::set<const Function*> seen{&from};
    while (!waiting.empty()) {
        const Function* next = waiting.back();
        waiting.pop_back();
        for (const Expr* call : next->calls) {
            if (seen.insert(call->function).second) {
                waiting.push_back(call->function);
            }
        }
    }
    return seen.contains(&to);
}

} // namespace penumbra::inspect
