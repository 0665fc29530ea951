#include "language/Indentation.h"

#include "base/Text.h"

#include <array>

namespace penumbra::language {
namespace {

/// The first line of the statement that ends with the character before `end`.
int firstLineOfStatement(const CodeText& text, std::uint32_t end) {
    const std::uint32_t last =
        text.code()[end - 1] == ';' || text.code()[end - 1] == '{' ? text.endBefore(end - 1) : end;
    const SourceFile& file = text.file();
    if (last > 0 && text.code()[last - 1] == ')' && file.lineAt(last - 1) == file.lineAt(end - 1)) {
        return file.lineAt(text.openerOf(last - 1).value_or(last - 1));
    }
    return file.lineAt(end - 1);
}

/// Whether the text before `end` is an `if (...)`, an `else` or a loop's head that still lacks its statement.
bool awaitsStatement(const CodeText& text, std::uint32_t end) {
    // CodeText::openerOf would stop at the semicolons of a `for`.
    const std::string_view code = text.code();
    std::uint32_t start = end;
    int depth = end > 0 && code[end - 1] == ')' ? 1 : 0;
    for (start -= depth; depth > 0 && start > 0 && code[start - 1] != '{' && code[start - 1] != '}'; --start) {
        depth += code[start - 1] == ')' ? 1 : code[start - 1] == '(' ? -1 : 0;
    }
    const std::string_view word = text.wordBefore(start).text();
    const bool isHead = start == end ? word == "else" : word == "if" || word == "while" || word == "for";
    return isHead && !text.directiveAt(end);
}

} // namespace

IndentationStyle indentationStyleOf(std::string_view text) {
    constexpr std::size_t widest = 8;
    constexpr std::size_t bytesRead = 100'000;
    std::array<int, widest + 1> steps{};
    int tabsLead = 0;
    std::size_t before = 0;
    text = text.substr(0, bytesRead);
    for (const std::string_view line : split(text, text.find('\n') == std::string_view::npos ? '\r' : '\n')) {
        if (!trimmed(line).empty()) {
            const std::size_t spaces = line.find_first_not_of(' ');
            tabsLead += line.front() == '\t' ? 1 : spaces > 1 ? -1 : 0;
            if (spaces > before + 1 && spaces <= before + widest) {
                ++steps[spaces - before];
            }
            before = spaces;
        }
    }
    const auto commonest = std::ranges::max_element(steps);
    return {tabsLead > 0, tabsLead > 0 || *commonest == 0 ? 4 : static_cast<int>(commonest - steps.begin())};
}

std::string indentationFor(const CodeText& text, int line, IndentationStyle style) {
    const SourceFile& file = text.file();
    const auto indentationAt = [&](int other) { return std::string(indentationOf(file.lineText(other))); };
    const std::string_view own = trimmed(file.lineText(line));
    const std::uint32_t end = text.endBefore(file.lineStart(line));
    if (end == 0 || text.isInComment(file.lineStart(line))) {
        return line > 1 ? indentationAt(line - 1) : "";
    }
    if (own.starts_with('}')) {
        int depth = 1;
        for (std::uint32_t at = end; at-- > 0;) {
            depth += text.code()[at] == '}' ? 1 : text.code()[at] == '{' ? -1 : 0;
            if (depth == 0) {
                return indentationAt(firstLineOfStatement(text, at + 1));
            }
        }
    }
    const int previous = firstLineOfStatement(text, end);
    const char last = text.code()[end - 1];
    if (last == '{' || (awaitsStatement(text, end) && !own.starts_with('{'))) {
        return indentationAt(previous) + style.step();
    }
    // After the one statement of an `if` without braces, the next lines up with the `if`.
    const std::uint32_t head = text.endBefore(file.lineStart(previous));
    return indentationAt(last == ';' && awaitsStatement(text, head) ? firstLineOfStatement(text, head) : previous);
}

std::vector<TextEdit> toggledComments(const SourceFile& file, int firstLine, int lastLine) {
    std::vector<int> lines;
    std::size_t margin = std::string_view::npos;
    bool areComments = true;
    for (int line = firstLine; line <= lastLine; ++line) {
        if (const std::string_view text = file.lineText(line); !trimmed(text).empty()) {
            lines.push_back(line);
            margin = std::min(margin, indentationOf(text).size());
            areComments = areComments && trimmed(text).starts_with("//");
        }
    }
    std::vector<TextEdit> edits;
    for (const int line : lines) {
        const std::string_view text = file.lineText(line);
        const std::size_t column = areComments ? text.find("//") : margin;
        const std::uint32_t at = file.lineStart(line) + static_cast<std::uint32_t>(column);
        edits.push_back(areComments ? TextEdit{at, at + (text.substr(column).starts_with("// ") ? 3 : 2)}
                                    : TextEdit{at, at, "// "});
    }
    return edits;
}

} // namespace penumbra::language
