#include "language/hints/Pasting.h"

#include "base/Names.h"
#include "language/CodeText.h"

#include <fmt/format.h>

#include <array>

namespace penumbra::language {
namespace {

using Edits = std::vector<TextEdit>;

/// In UTF-8, each with what it stands for in code.
constexpr auto lookAlikes = std::to_array<Named<std::string_view>>({
    {"\xC2\xA0", " "},     {"\xE2\x80\x82", " "},  {"\xE2\x80\x83", " "},  {"\xE2\x80\x89", " "},
    {"\xE2\x80\xAF", " "}, {"\xE3\x80\x80", " "},  {"\xE2\x80\x8B", ""},   {"\xEF\xBB\xBF", ""},
    {"\xC2\xAD", ""},      {"\xE2\x80\x9C", "\""}, {"\xE2\x80\x9D", "\""}, {"\xE2\x80\xB3", "\""},
    {"\xE2\x80\x93", "-"}, {"\xE2\x88\x92", "-"},  {"\xC3\x97", "*"},      {"\xEF\xBC\x88", "("},
    {"\xEF\xBC\x89", ")"}, {"\xEF\xBC\x8C", ","},  {"\xEF\xBC\x9A", ":"},  {"\xEF\xBC\x9B", ";"},
    {"\xE2\x80\x8C", ""},  {"\xE2\x80\x8D", ""},   {"\xE2\x81\xA0", ""},
});

/// Fewer could be the rows of a table of numbers.
constexpr std::size_t fewestLineNumbers = 3;

Edits lookAlikeEdits(const SourceFile& file) {
    const CodeText text(file);
    const std::string_view code = text.code();
    Edits edits;
    for (std::uint32_t at = 0; at < code.size(); ++at) {
        if (static_cast<unsigned char>(code[at]) < 0x80) {
            continue;
        }
        for (const auto& [character, plain] : lookAlikes) {
            if (code.substr(at).starts_with(character)) {
                edits.push_back({at, at + static_cast<std::uint32_t>(character.size()), std::string(plain)});
            }
        }
    }
    return edits;
}

struct LineNumber {
    double value = 0;
    TextEdit removal;
};

/// A number at the start of a line: alone, or before code and set off from it as listings do.
std::optional<LineNumber> numberOfLine(const SourceFile& file, int line) {
    const std::string_view text = file.lineText(line);
    const std::size_t begin = indentationOf(text).size();
    std::size_t end = std::min(text.find_first_not_of("0123456789", begin), text.size());
    const std::optional<double> value = parseNumber(text.substr(begin, end - begin));
    end += text.substr(end).starts_with('.') || text.substr(end).starts_with(':') ? 1 : 0;
    const std::string_view rest = trimmed(text.substr(end));
    if (!value ||
        (!rest.empty() && std::string_view("0123456789,.*+-)").find(rest.front()) != std::string_view::npos)) {
        return std::nullopt;
    }
    const std::uint32_t start = file.lineStart(line);
    if (rest.empty() && line < file.lineCount()) {
        return LineNumber{*value, {start, file.lineStart(line + 1)}};
    }
    end += text.substr(end).starts_with(' ') || text.substr(end).starts_with('\t') ? 1 : 0;
    return LineNumber{*value, {start, start + static_cast<std::uint32_t>(end)}};
}

/// Removes each run of numbers that count up by one, with at most two lines between them.
Edits lineNumberEdits(const SourceFile& file) {
    const CodeText text(file);
    Edits edits;
    Edits run;
    double lastValue = 0;
    int lastLine = 0;
    const auto endRun = [&] {
        if (run.size() >= fewestLineNumbers) {
            edits.insert(edits.end(), run.begin(), run.end());
        }
        run.clear();
    };
    for (int line = 1; line <= file.lineCount(); ++line) {
        const std::optional<LineNumber> number = numberOfLine(file, line);
        if (!number || (run.empty() && text.isInComment(number->removal.begin + 1))) {
            continue;
        }
        if (number->value != lastValue + 1 || line - lastLine > 3) {
            endRun();
        }
        run.push_back(number->removal);
        lastValue = number->value;
        lastLine = line;
    }
    endRun();
    return edits;
}

std::optional<Diagnostic> damageIn(const SourceFile& file) {
    if (const Edits numbers = lineNumberEdits(file); !numbers.empty()) {
        return Diagnostic{Severity::Error, "pasted-line-numbers",
                          fmt::format("{} line numbers were pasted with the code; remove them", numbers.size()),
                          locateLine(file, file.lineAt(numbers.front().begin))};
    }
    const Edits characters = lookAlikeEdits(file);
    if (characters.empty()) {
        return std::nullopt;
    }
    const Span first{&file, characters.front().begin, characters.front().end};
    const std::string others =
        characters.size() > 1 ? fmt::format("; the file has {} such characters", characters.size()) : std::string();
    return errorAt(first, "pasted-characters", strayCharacterMessage(first.text()) + others);
}

/// Puts the blocks that are missing around the whole text, and indents it to match.
QuickFix wrapInShader(const SourceFile& file, std::string_view firstWord) {
    std::vector<std::string_view> blocks{"Shader \"Custom/Pasted\"", "SubShader", "Pass"};
    const CodeText text(file);
    const bool isSurface = std::ranges::any_of(
        text.occurrences("surface"), [&](Span word) { return text.wordBefore(word.begin).text() == "pragma"; });
    blocks.resize(equalsIgnoringCase(firstWord, "SubShader") || equalsIgnoringCase(firstWord, "Properties") ? 1
                  : equalsIgnoringCase(firstWord, "Pass") || isSurface                                      ? 2
                                                                                                            : 3);
    const bool usesTabs = file.text().find("\n\t") != std::string_view::npos;
    const std::string_view step = usesTabs ? "\t" : "    ";
    std::string indentation;
    std::string opening;
    std::string closing;
    for (const std::string_view block : blocks) {
        opening += fmt::format("{0}{1}\n{0}{{\n", indentation, block);
        closing.insert(0, indentation + "}\n");
        indentation += step;
    }
    opening.pop_back();
    closing.pop_back();

    const int lastLine = file.lineCount() - (file.lineText(file.lineCount()).empty() ? 1 : 0);
    QuickFix fix{"Wrap it in a shader", {linesBefore(file, 1, "", opening)}};
    fix.edits.front().text += indentation;
    for (int line = 2; line <= lastLine; ++line) {
        if (!file.lineText(line).empty()) {
            fix.edits.push_back({file.lineStart(line), file.lineStart(line), indentation});
        }
    }
    fix.edits.push_back(linesBefore(file, lastLine + 1, "", closing));
    return fix;
}

} // namespace

void condensePasteErrors(Diagnostics& diagnostics, const SourceFile& file) {
    const auto isErrorThere = [&](const Diagnostic& each) {
        return each.severity == Severity::Error && each.location.path == file.path();
    };
    if (std::ranges::none_of(diagnostics, isErrorThere)) {
        return;
    }
    // Without its quotes and line breaks, a text cannot even be told apart into code and comments.
    const auto lost = std::ranges::find_if(
        diagnostics, [&](const Diagnostic& each) { return isErrorThere(each) && each.code == "missing-punctuation"; });
    if (std::optional<Diagnostic> damage = lost != diagnostics.end() ? *lost : damageIn(file)) {
        std::erase_if(diagnostics, [&](const Diagnostic& each) { return each.location.path == file.path(); });
        diagnostics.insert(diagnostics.begin(), std::move(*damage));
    }
}

std::vector<QuickFix> pasteFixes(const Diagnostic& diagnostic, const SourceFile& file) {
    const std::optional<Span> place = spanOf(diagnostic.location, file);
    QuickFix fix;
    if (diagnostic.code == "pasted-line-numbers") {
        fix = {"Remove the line numbers", lineNumberEdits(file)};
    } else if (diagnostic.code == "pasted-characters") {
        fix = {"Replace the pasted characters with plain ones", lookAlikeEdits(file)};
    } else if (diagnostic.code == "missing-shader-block" && place) {
        fix = wrapInShader(file, place->text());
    }
    return fix.edits.empty() ? std::vector<QuickFix>() : std::vector{fix};
}

} // namespace penumbra::language
