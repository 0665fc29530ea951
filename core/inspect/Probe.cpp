#include "inspect/Probe.h"

#include "base/Text.h"
#include "language/CodeText.h"

#include <algorithm>

namespace penumbra::inspect {
namespace {

/// The end of each whole `[...]` that directly follows `end`.
std::uint32_t pastIndices(const language::CodeText& text, std::uint32_t end) {
    const std::string_view code = text.code();
    int depth = 0;
    for (std::uint32_t at = end; at < code.size() && code[at] != ';' && (depth > 0 || code[at] == '['); ++at) {
        depth += code[at] == '[' ? 1 : code[at] == ']' ? -1 : 0;
        end = depth == 0 ? at + 1 : end;
    }
    return end;
}

/// Takes in the whole of `a.b[i].c` and of `f(x).y`.
Span widened(const language::CodeText& text, Span word) {
    Span whole = text.withArguments(word);
    whole.end = pastIndices(text, whole.end);
    while (text.characterAfter(whole.end) == '.') {
        const Span member = text.wordAt(static_cast<std::uint32_t>(text.code().find('.', whole.end)) + 1);
        whole.end = pastIndices(text, text.withArguments(member).end);
    }
    while (text.characterBefore(whole.begin) == '.') {
        std::uint32_t end = text.endBefore(text.endBefore(whole.begin) - 1);
        while (end > 0 && (text.code()[end - 1] == ')' || text.code()[end - 1] == ']')) {
            end = text.openerOf(end - 1).value_or(0);
        }
        const Span owner = text.wordAt(end);
        whole.begin = owner.text().empty() ? end : owner.begin;
    }
    return whole;
}

/// The nearest line that reads as `text` does, but for its indentation.
std::optional<int> lineReading(const SourceFile& file, std::string_view text, int near) {
    std::optional<int> found;
    for (int line = 1; line <= file.lineCount(); ++line) {
        if (trimmed(file.lineText(line)) == trimmed(text) &&
            (!found || std::abs(line - near) < std::abs(*found - near))) {
            found = line;
        }
    }
    return found;
}

std::uint32_t codeStartOf(const SourceFile& file, int line) {
    return file.lineStart(line) + static_cast<std::uint32_t>(language::indentationOf(file.lineText(line)).size());
}

} // namespace

std::optional<Probe> probeAt(Span selection) {
    const SourceFile& file = *selection.file;
    if (selection.text().empty()) {
        const language::CodeText text(file);
        const Span word = text.wordAt(selection.begin);
        selection = language::isName(word.text()) ? widened(text, word) : selection;
    }
    std::string_view expression = trimmed(selection.text());
    expression.remove_suffix(expression.ends_with(';') ? 1 : 0);
    if (expression.empty()) {
        return std::nullopt;
    }
    const LineColumn place = file.positionAt(static_cast<std::uint32_t>(expression.data() - file.text().data()));
    return Probe{file.path(), place.line, place.column, std::string(expression)};
}

Span whereIs(const Probe& probe, const SourceFile& file) {
    const int line = std::clamp(probe.line, 1, file.lineCount());
    const std::optional<Span> start =
        language::spanOf({file.path(), line, std::max(probe.column, 1), 0, std::string(file.lineText(line))}, file);
    if (probe.column > 0 && start && file.text().substr(start->begin).starts_with(probe.expression)) {
        return {&file, start->begin, start->begin + static_cast<std::uint32_t>(probe.expression.size())};
    }
    return {&file, codeStartOf(file, line), codeStartOf(file, line)};
}

std::optional<Probe> followEdit(Probe probe, const SourceFile& before, const SourceFile& after) {
    const std::string_view old = before.text();
    const std::string_view now = after.text();
    const Span span = whereIs(probe, before);
    const bool isInText = span.begin != span.end;
    const auto movedTo = [&](std::size_t offset) {
        const LineColumn place = after.positionAt(static_cast<std::uint32_t>(offset));
        probe.path = after.path();
        probe.line = place.line;
        probe.column = isInText ? place.column : 0;
        return probe;
    };
    const auto head = static_cast<std::size_t>(std::ranges::mismatch(old, now).in1 - old.begin());
    const auto tail = static_cast<std::size_t>(std::mismatch(old.rbegin(), old.rend(), now.rbegin(), now.rend()).first -
                                               old.rbegin());
    if (old.size() - tail <= span.begin) {
        return movedTo(span.begin + now.size() - old.size());
    }
    if (isInText && head >= span.end) {
        return movedTo(span.begin);
    }
    // Several edits at once, as when lines are moved, look like one that covers all between them.
    if (const std::optional<int> line = lineReading(after, before.lineText(probe.line), probe.line)) {
        return movedTo(codeStartOf(after, *line) + span.begin - codeStartOf(before, probe.line));
    }
    if (head < span.begin) {
        return std::nullopt;
    }
    if (isInText) {
        const std::size_t rest = old.size() - span.end;
        if (tail < rest || now.size() <= span.begin + rest) {
            return std::nullopt;
        }
        probe.expression = now.substr(span.begin, now.size() - rest - span.begin);
    }
    return movedTo(span.begin);
}

} // namespace penumbra::inspect
