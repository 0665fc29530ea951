#include "language/Uses.h"

#include "language/Glossary.h"
#include "shaderlab/generate/SurfaceOptions.h"

namespace penumbra::language {
namespace {

using shaderlab::Property;

/// In ShaderLab a property is named where it is declared, and between brackets.
bool namesProperty(Analysis& analysis, Span word) {
    const Property* property = analysis.shader().property(word.text());
    const CodeText& text = analysis.textOf(*word.file);
    const char before = text.characterBefore(word.begin);
    return property && (property->nameSpan == word || (before == '[' && text.characterAfter(word.end) == ']') ||
                        (before == '(' && word.text().starts_with('_')));
}

/// As in `[Toggle(KEYWORD)]`.
bool namesDrawersKeyword(Analysis& analysis, Span word) {
    const char before = analysis.textOf(*word.file).characterBefore(word.begin);
    const Property* property = propertyDrawing(analysis.shader(), word.text());
    return property && (before == '(' || before == ',') && spellsOut(*property, word.text());
}

/// After `#pragma surface function Model`, only the value of an option such as `vertex:` is one of the user's names.
bool isSurfaceOption(const CodeText& text, const std::vector<Span>& words, Span word) {
    if (words.size() < 5 || words[1].text() != "surface" || word.begin < words[4].begin) {
        return false;
    }
    return text.characterBefore(word.begin) != ':' ||
           !valueNamed(shaderlab::surfaceNameOptions, text.wordBefore(text.endBefore(word.begin) - 1).text());
}

/// The name of a directive, of a pragma, or of a pragma's option.
bool isDirectivesOwnWord(const CodeText& text, Span word) {
    const std::optional<Span> directive = text.directiveAt(word.begin);
    const std::vector<Span> words = directive ? text.wordsIn(*directive) : std::vector<Span>{};
    return !words.empty() && (word == words[0] || (words[0].text() == "pragma" &&
                                                   (word == words[1] || text.characterAfter(word.end) == ':' ||
                                                    isSurfaceOption(text, words, word))));
}

bool isSemantic(const CodeText& text, Span word) {
    const std::string_view before = text.code().substr(0, word.begin);
    const std::size_t stop = before.find_last_of("?;{}");
    return text.characterBefore(word.begin) == ':' && !meaningOf(Topic::Semantic, word.text()).empty() &&
           std::string_view(";,){").find(text.characterAfter(word.end)) != std::string_view::npos &&
           (stop == std::string_view::npos || before[stop] != '?');
}

} // namespace

const Property* propertyDrawing(const shaderlab::Shader& shader, std::string_view keyword) {
    const auto found = std::ranges::find_if(shader.properties, [&](const Property& property) {
        return std::ranges::count(drawerKeywords(property, 0).controlled, keyword) > 0;
    });
    return found == shader.properties.end() ? nullptr : &*found;
}

bool spellsOut(const Property& property, std::string_view keyword) {
    return std::ranges::any_of(property.attributes, [&](const shaderlab::Attribute& attribute) {
        return std::ranges::count(attribute.arguments, keyword) > 0;
    });
}

std::optional<Symbol> symbolAt(Analysis& analysis, Span word) {
    const ProgramIndex* index = isName(word.text()) ? analysis.indexAt(word) : nullptr;
    return index ? index->symbolAt(analysis.textOf(*word.file), word) : std::nullopt;
}

std::optional<Span> identityOf(Analysis& analysis, Span word) {
    if (analysis.isShaderLab(word)) {
        return namesProperty(analysis, word) || namesDrawersKeyword(analysis, word) ? std::optional(Span{})
                                                                                    : std::nullopt;
    }
    const CodeText& text = analysis.textOf(*word.file);
    if (isDirectivesOwnWord(text, word) || isSemantic(text, word)) {
        return std::nullopt;
    }
    const std::optional<Symbol> symbol = symbolAt(analysis, word);
    if (!symbol) {
        return text.characterBefore(word.begin) == '.' ? std::nullopt : std::optional(Span{});
    }
    if (symbol->variable && symbol->variable->storage == hlsl::Storage::Uniform) {
        return Span{};
    }
    // Overloads and prototypes count as one function.
    const std::vector<Symbol> overloads = symbol->kind == SymbolKind::Function
                                              ? analysis.indexAt(word)->globalsNamed(word.text())
                                              : std::vector<Symbol>{};
    return overloads.empty() ? symbol->place : overloads.front().place;
}

std::vector<Span> occurrences(Analysis& analysis, std::string_view name, const std::function<bool(Span)>& isWanted) {
    std::vector<Span> found;
    for (const SourceFile* file : analysis.userFiles()) {
        std::ranges::copy_if(analysis.textOf(*file).occurrences(name), std::back_inserter(found), isWanted);
    }
    return found;
}

std::vector<Span> usesOf(Analysis& analysis, std::string_view name, Span identity) {
    const auto isInOnePass = [&](Span place) {
        const shaderlab::CodeBlock* block = analysis.blockAt(place);
        return block && !block->isShared;
    };
    const auto namesGlobalOfOnePass = [&](Span word) {
        const std::optional<Symbol> symbol = symbolAt(analysis, word);
        return symbol && symbol->kind > SymbolKind::Field && isInOnePass(symbol->place);
    };
    // Shared code that names what each pass defines for itself ties all those definitions together.
    const auto isTie = [&](Span word) { return !isInOnePass(word) && namesGlobalOfOnePass(word); };
    if (identity.file && isInOnePass(identity) && namesGlobalOfOnePass(identity) &&
        !occurrences(analysis, name, isTie).empty()) {
        return occurrences(analysis, name, namesGlobalOfOnePass);
    }
    return occurrences(analysis, name, [&](Span word) { return identityOf(analysis, word) == identity; });
}

} // namespace penumbra::language
