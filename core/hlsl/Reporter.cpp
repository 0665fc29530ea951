#include "hlsl/Reporter.h"

#include <fmt/format.h>

#include <algorithm>

namespace penumbra::hlsl {
namespace {

constexpr int mostReports = 40;
constexpr std::size_t mostNotes = 8;

bool isUsers(const SourceFile* file) {
    return file && file->origin() == SourceOrigin::User;
}

} // namespace

const Origin& Reporter::linked(const Origin& origin) const {
    const auto found = std::ranges::find(m_unit.inclusions, &origin, &Unit::Inclusion::root);
    return found == m_unit.inclusions.end() ? origin : found->site;
}

Diagnostic Reporter::blame(TokenRange range, std::string_view code, std::string message) const {
    Diagnostic diagnostic{Severity::Error, std::string(code), std::move(message)};
    if (!range.first || !range.first->origin) {
        diagnostic.location = locate(m_unit.start);
        return diagnostic;
    }
    const auto note = [&](Span span, std::string text) {
        if (diagnostic.notes.size() < mostNotes) {
            diagnostic.notes.push_back({locate(span), std::move(text)});
        }
    };

    const Token& inner = range.first->origin->kind == Origin::Kind::Macro ? *range.first : *range.last;
    const Origin* origin = inner.origin;
    const Word* outermostMacro = nullptr;
    for (Span spelled{origin->file, inner.begin, inner.end()}; origin->kind == Origin::Kind::Macro;
         origin = origin->parent) {
        note(spelled, fmt::format("in the macro '{}'", origin->macro->text));
        outermostMacro = origin->macro;
        spelled = {origin->parent->file, origin->siteBegin, origin->siteEnd};
    }
    if (outermostMacro) {
        diagnostic.message = fmt::format("in the macro '{}': {}", outermostMacro->text, diagnostic.message);
    }

    Span span = spanOf(range);
    if (!isUsers(span.file) && origin->kind != Origin::Kind::Chunk) {
        note(span, origin->kind == Origin::Kind::Generated ? "in this generated code" : "in this built-in code");
        if (m_cause && origin->kind == Origin::Kind::Include) {
            span = spanOf(m_cause);
            for (origin = m_cause->origin; origin->kind == Origin::Kind::Macro;) {
                origin = origin->parent;
            }
        }
    }
    for (origin = &linked(*origin); origin->parent; origin = &linked(*origin->parent)) {
        const Span site{origin->parent->file, origin->siteBegin, origin->siteEnd};
        if (!isUsers(span.file)) {
            span = site;
        } else if (origin->kind == Origin::Kind::Include && isUsers(site.file)) {
            note(site, "included from here");
        }
    }
    const bool isImplicitHeader = !isUsers(span.file) && origin->kind == Origin::Kind::Include;
    diagnostic.location = locate(isImplicitHeader ? m_unit.start : span);
    return diagnostic;
}

void Reporter::error(TokenRange range, std::string_view code, std::string message,
                     const std::vector<Related>& related) {
    if (m_isMuted) {
        return;
    }
    Diagnostic diagnostic = blame(range, code, std::move(message));
    for (const auto& [token, text] : related) {
        if (diagnostic.notes.size() < mostNotes) {
            diagnostic.notes.push_back({locate(spanOf(token)), text});
        }
    }
    mergeInto(m_diagnostics, {diagnostic});
    m_isMuted = ++m_errors >= mostReports;
}

void Reporter::errorAfter(const Token& token, std::string_view code, std::string message) {
    const Span span = spanOf(&token);
    const Origin* origin = token.origin;
    while (origin->kind == Origin::Kind::Macro) {
        origin = origin->parent;
    }
    const Token gap{token.word, origin, span.end};
    error(&gap, code, std::move(message));
}

void Reporter::warning(TokenRange range, std::string_view code, std::string message) {
    if (!m_isMuted && isWrittenByUser(*range.first) && isWrittenByUser(*range.last) && ++m_warnings <= mostReports) {
        Diagnostic diagnostic = blame(range, code, std::move(message));
        diagnostic.severity = Severity::Warning;
        mergeInto(m_diagnostics, {diagnostic});
    }
}

} // namespace penumbra::hlsl
