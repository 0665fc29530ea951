#include "base/Diagnostic.h"

#include "base/Text.h"

#include <fmt/format.h>

#include <algorithm>

namespace penumbra {
namespace {

std::string caretLine(const Location& location) {
    std::string line;
    int column = 1;
    for (const char c : location.lineText) {
        if (column >= location.column) {
            break;
        }
        if (characterCount({&c, 1}) == 1) {
            line += c == '\t' ? '\t' : ' ';
            ++column;
        }
    }
    return line + '^' + std::string(std::max(location.length - 1, 0), '~');
}

std::string formatEntry(const Location& location, Severity severity, std::string_view message) {
    if (location.line == 0) {
        return fmt::format("{}{}{}: {}\n", location.path, location.path.empty() ? "" : ": ", nameOf(severity), message);
    }
    return fmt::format("{}:{}:{}: {}: {}\n{}\n{}\n", location.path, location.line, location.column, nameOf(severity),
                       message, location.lineText, caretLine(location));
}

} // namespace

std::string_view nameOf(Severity severity) {
    switch (severity) {
    case Severity::Error: return "error";
    case Severity::Warning: return "warning";
    case Severity::Note: break;
    }
    return "note";
}

Location locate(Span span) {
    if (!span.file) {
        return {};
    }
    const LineColumn position = span.file->positionAt(span.begin);
    const std::string_view text = span.text();
    return {span.file->path(), position.line, position.column,
            characterCount(text.substr(0, text.find_first_of("\r\n"))),
            std::string(span.file->lineText(position.line))};
}

Location locateLine(const SourceFile& file, int line) {
    const std::string_view text = file.lineText(line);
    const std::size_t indent = std::min(text.find_first_not_of(" \t"), text.size());
    const std::uint32_t start = file.lineStart(line);
    return locate({&file, start + static_cast<std::uint32_t>(indent), start + static_cast<std::uint32_t>(text.size())});
}

Diagnostic errorAt(Span span, std::string code, std::string message) {
    return {Severity::Error, std::move(code), std::move(message), locate(span)};
}

Diagnostic warningAt(Span span, std::string code, std::string message) {
    return {Severity::Warning, std::move(code), std::move(message), locate(span)};
}

Diagnostic errorInFile(std::string path, std::string code, std::string message) {
    return {Severity::Error, std::move(code), std::move(message), {.path = std::move(path)}};
}

bool hasErrors(const Diagnostics& diagnostics) {
    return std::ranges::any_of(diagnostics, [](const Diagnostic& d) { return d.severity == Severity::Error; });
}

bool sameCause(const Diagnostic& a, const Diagnostic& b) {
    return a.code == b.code && a.message == b.message && a.location == b.location;
}

void mergeInto(Diagnostics& all, const Diagnostics& more) {
    for (const Diagnostic& diagnostic : more) {
        if (std::ranges::none_of(all, [&](const Diagnostic& known) { return sameCause(known, diagnostic); })) {
            all.push_back(diagnostic);
        }
    }
}

std::string formatDiagnostic(const Diagnostic& diagnostic) {
    std::string text = formatEntry(diagnostic.location, diagnostic.severity, diagnostic.message);
    for (const Note& note : diagnostic.notes) {
        text += formatEntry(note.location, Severity::Note, note.message);
    }
    return text;
}

} // namespace penumbra
