#include "language/Symbol.h"

#include "base/Names.h"
#include "language/CodeText.h"

#include <fmt/ranges.h>

namespace penumbra::language {
namespace {

using namespace hlsl;

constexpr auto shownModifiers = std::to_array<Named<Modifier>>(
    {{"static", Modifier::Static}, {"const", Modifier::Const}, {"out", Modifier::Out}, {"inout", Modifier::InOut}});

Symbol symbolNamed(SymbolKind kind, const Token& name) {
    const Span spelling = name.origin ? Span{name.origin->file, name.begin, name.end()} : Span{};
    return {kind, name.text(), spelling.text() == name.text() ? spelling : hlsl::spanOf(&name)};
}

/// As it was written, so `fixed4` stays `fixed4`.
std::string typeText(const TypeSyntax& syntax) {
    if (syntax.definition) {
        return std::string(syntax.definition->name ? syntax.definition->name->text() : "struct");
    }
    std::string text(syntax.name->text());
    return syntax.element ? fmt::format("{}<{}>", text, typeText(*syntax.element)) : text;
}

std::string declarationText(const Variable& variable) {
    std::string text = variable.storage == Storage::TypeName ? "typedef " : "";
    for (const auto& [word, modifier] : shownModifiers) {
        if (variable.modifiers.has(modifier)) {
            text.append(word).push_back(' ');
        }
    }
    if (variable.syntax) {
        text.append(typeText(*variable.syntax)).push_back(' ');
    }
    text += variable.name->text();
    for (const Expr* length : variable.lengths) {
        text += fmt::format("[{}]", length ? hlsl::spanOf(length->range).text() : "");
    }
    return text;
}

/// The text of the comment lines directly above a line.
std::string commentAbove(const SourceFile& file, int line, std::string_view marker) {
    constexpr int mostLines = 4;
    std::string comment;
    while (line > 1 && file.lineText(line - 1).ends_with('\\')) {
        --line;
    }
    for (int above = line - 1; above >= std::max(1, line - mostLines); --above) {
        const std::string_view text = trimmed(file.lineText(above));
        if (!text.starts_with(marker)) {
            break;
        }
        const std::string_view words = trimmed(text.substr(std::min(text.find_first_not_of('/'), text.size())));
        comment = fmt::format("{}{}{}", words, comment.empty() ? "" : " ", comment);
    }
    return comment;
}

/// A built-in name has one comment for all its overloads and `#if` branches.
std::string builtInComment(const Symbol& symbol) {
    const SourceFile& file = *symbol.place.file;
    const std::string_view text = file.text();
    std::string comment = commentAbove(file, file.lineAt(symbol.place.begin), "///");
    for (std::size_t at = text.find(symbol.name); comment.empty() && at != std::string_view::npos && at > 0;
         at = text.find(symbol.name, at + 1)) {
        const int line = file.lineAt(static_cast<std::uint32_t>(at));
        const std::string_view before = trimmed(text.substr(file.lineStart(line), at - file.lineStart(line)));
        const std::string_view after = text.substr(at + symbol.name.size(), 1);
        const bool declaresIt = before == "#define" || (!before.empty() && before.find_first_of("#/(=") == before.npos);
        if (declaresIt && !isNameCharacter(text[at - 1]) && !isName("_" + std::string(after))) {
            comment = commentAbove(file, line, "///");
        }
    }
    return comment;
}

std::string descriptionOf(const Symbol& symbol) {
    if (!symbol.place.file) {
        return symbol.macro ? "Defined for this pass and variant." : "";
    }
    if (symbol.variable && symbol.variable->storage == Storage::Parameter) {
        return {};
    }
    const SourceFile& file = *symbol.place.file;
    if (file.origin() == SourceOrigin::BuiltIn && symbol.kind > SymbolKind::Field) {
        return builtInComment(symbol);
    }
    return commentAbove(file, file.lineAt(symbol.place.begin), "//");
}

} // namespace

Symbol symbolOf(const Variable& variable) {
    const bool isGlobal = variable.isGlobal || variable.storage == Storage::Uniform;
    Symbol symbol = symbolNamed(variable.storage == Storage::TypeName ? SymbolKind::Type
                                : variable.storage == Storage::Field  ? SymbolKind::Field
                                : isGlobal                            ? SymbolKind::Global
                                                                      : SymbolKind::Local,
                                *variable.name);
    symbol.variable = &variable;
    return symbol;
}

Symbol symbolOf(const Function& function) {
    Symbol symbol = symbolNamed(function.owner ? SymbolKind::Field : SymbolKind::Function, *function.name());
    symbol.function = &function;
    return symbol;
}

Symbol symbolOf(const Struct& structure) {
    Symbol symbol = symbolNamed(SymbolKind::Type, *structure.name);
    symbol.structure = &structure;
    return symbol;
}

Symbol symbolOf(const Macro& macro) {
    return {.kind = SymbolKind::Macro,
            .name = macro.name.text(),
            .place = {macro.file, macro.name.begin, macro.name.end()},
            .macro = &macro};
}

void appendSymbols(const Declaration& declaration, std::vector<Symbol>& symbols) {
    if (const Struct* structure = declaration.syntax->definition; structure && structure->name) {
        symbols.push_back(symbolOf(*structure));
    }
    for (const Variable* variable : declaration.variables) {
        symbols.push_back(symbolOf(*variable));
    }
    if (declaration.function && !declaration.function->owner) {
        symbols.push_back(symbolOf(*declaration.function));
    }
}

std::string Signature::text() const {
    return takesArguments ? fmt::format("{}({})", head, fmt::join(parameters, ", ")) : head;
}

Signature signatureOf(const Symbol& symbol) {
    Signature signature{.head = std::string(symbol.name), .description = descriptionOf(symbol)};
    if (const Variable* variable = symbol.variable) {
        signature.head = declarationText(*variable);
        if (variable->semantic) {
            signature.head.append(" : ").append(variable->semantic->text());
        }
    } else if (const Function* function = symbol.function) {
        signature.head = declarationText(*function->result);
        signature.takesArguments = true;
        for (const Variable* parameter : function->parameters) {
            if (parameter->name) {
                signature.parameters.push_back(declarationText(*parameter));
            }
        }
    } else if (symbol.structure) {
        signature.head.insert(0, "struct ");
    } else if (const Macro* macro = symbol.macro) {
        signature.head.insert(0, "#define ");
        signature.takesArguments = macro->takesArguments;
        for (const Word* parameter : macro->parameters) {
            signature.parameters.emplace_back(parameter->text == "__VA_ARGS__" ? "..." : parameter->text);
        }
    }
    return signature;
}

std::string spelled(std::span<const Token> tokens) {
    std::string text;
    for (const Token& token : tokens) {
        const bool wouldJoin = !text.empty() && !token.text().empty() &&
                               ((isNameCharacter(text.back()) && isNameCharacter(token.text().front())) ||
                                (text.back() == token.text().front() && (text.back() == '-' || text.back() == '+')));
        text.append(!text.empty() && (token.afterSpace || wouldJoin || text.back() == ',') ? " " : "");
        text.append(token.text());
    }
    return text;
}

bool isPenumbrasOwn(std::string_view name) {
    constexpr std::string_view prefix = "penumbra";
    name.remove_prefix(name.starts_with('_') ? 1 : 0);
    return equalsIgnoringCase(name.substr(0, prefix.size()), prefix);
}

} // namespace penumbra::language
