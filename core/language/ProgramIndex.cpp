#include "language/ProgramIndex.h"

#include "hlsl/Parser.h"

#include <limits>

namespace penumbra::language {
namespace {

using namespace hlsl;

constexpr std::uint32_t endOfText = std::numeric_limits<std::uint32_t>::max();

bool covers(Span range, Span place) {
    return range.file == place.file && range.begin <= place.begin && place.begin < range.end;
}

bool isSpelledAt(const Token* token, Span place) {
    return token && token->begin == place.begin && token->origin && token->origin->file == place.file;
}

/// One whose closing brace has not been typed yet goes on to the end.
Span extentOf(TokenRange range) {
    Span span = hlsl::spanOf(range);
    if (range.last->kind == TokenKind::End || range.last[1].kind == TokenKind::End) {
        const std::span<const Token> tokens(range.first, range.last + 1);
        if (std::ranges::count(tokens, TokenKind::LeftBrace, &Token::kind) >
            std::ranges::count(tokens, TokenKind::RightBrace, &Token::kind)) {
            span.end = endOfText;
        }
    }
    return span;
}

void gatherLocals(const Stmt& stmt, Span place, std::vector<Symbol>& locals) {
    if (stmt.declaration) {
        for (const Variable* variable : stmt.declaration->variables) {
            if (hlsl::spanOf(variable->name).begin <= place.begin) {
                locals.push_back(symbolOf(*variable));
            }
        }
    } else if (covers(extentOf(stmt.range), place)) {
        forEachChild(stmt, [&](const Stmt& child) { gatherLocals(child, place, locals); });
    } else if (stmt.start) {
        // In HLSL, a loop's variable stays in scope after the loop.
        gatherLocals(*stmt.start, place, locals);
    }
}

std::optional<Symbol> lastNamed(const std::vector<Symbol>& symbols, std::string_view name) {
    const auto found = std::find_if(symbols.rbegin(), symbols.rend(), [&](const Symbol& s) { return s.name == name; });
    return found == symbols.rend() ? std::nullopt : std::optional(*found);
}

std::optional<Symbol> macroParameter(const CodeText& text, Span word) {
    const std::optional<Span> directive = text.directiveAt(word.begin);
    const std::vector<Span> words = directive ? text.wordsIn(*directive) : std::vector<Span>{};
    if (words.size() > 2 && words[0].text() == "define" && text.code().substr(words[1].end).starts_with('(')) {
        for (const Span parameter : text.wordsIn(text.span(words[1].end, text.withArguments(words[1]).end))) {
            if (parameter.text() == word.text()) {
                return Symbol{SymbolKind::Local, parameter.text(), parameter};
            }
        }
    }
    return std::nullopt;
}

const Type* typeOf(const Symbol& symbol) {
    const Variable* variable = symbol.function ? symbol.function->result : symbol.variable;
    if (!variable || variable->type || !variable->syntax) {
        return variable ? variable->type : nullptr;
    }
    return variable->syntax->name->word->builtInType;
}

const Type* elementOf(const Type& type) {
    return type.kind == TypeKind::Matrix   ? vectorType(type.scalar, type.columns)
           : type.kind == TypeKind::Vector ? scalarType(type.scalar)
                                           : type.element;
}

} // namespace

LibrarySymbols::LibrarySymbols(std::shared_ptr<const Segment> builtIn, const Unit& unit) : segment(std::move(builtIn)) {
    Diagnostics ignored;
    Reporter reporter(unit, ignored);
    Parser parser(arena, reporter, [](const Word*) { return false; });
    parser.moveTo(segment->tokens.data());
    while (parser.nextDeclaration()) {
        appendSymbols(*parser.parseTopLevel(Parser::Bodies::Skip), symbols);
    }
}

ProgramIndex::ProgramIndex(std::shared_ptr<Module> module, std::vector<std::shared_ptr<const LibrarySymbols>> library)
    : m_module(std::move(module)), m_library(std::move(library)) {
    const auto isInLibrary = [&](const Token* token) {
        return std::ranges::any_of(m_library, [&](const auto& include) {
            const std::vector<Token>& tokens = include->segment->tokens;
            return !std::less{}(token, &tokens.front()) && !std::less{}(&tokens.back(), token);
        });
    };
    const auto addFunction = [&](const Function* function) {
        m_functions.emplace_back(extentOf(function->range), function);
    };
    for (const Declaration* declaration : m_module->declarations) {
        if (!isInLibrary(declaration->syntax->name)) {
            appendSymbols(*declaration, m_own);
            if (const Struct* structure = declaration->syntax->definition) {
                std::ranges::for_each(structure->methods, addFunction);
            }
            if (declaration->function) {
                addFunction(declaration->function);
            }
        }
    }
}

bool ProgramIndex::reads(const SourceFile& file) const {
    return std::ranges::count(m_module->unit.files, &file, &SourcePtr::get) > 0;
}

std::vector<Symbol> ProgramIndex::globalsNamed(std::string_view name) const {
    std::vector<Symbol> found;
    forEachGlobal([&](const Symbol& symbol) {
        // The preprocessor lists a macro again each time that it is defined anew.
        if (symbol.name == name && (!symbol.macro || found.empty() || found.back().macro != symbol.macro)) {
            found.push_back(symbol);
        }
    });
    return found;
}

const Function* ProgramIndex::functionAt(Span place) const {
    const auto found = std::ranges::find_if(m_functions, [&](const auto& entry) { return covers(entry.first, place); });
    return found == m_functions.end() ? nullptr : found->second;
}

std::vector<Symbol> ProgramIndex::localsAt(Span place) const {
    std::vector<Symbol> locals;
    if (const Function* function = functionAt(place)) {
        if (function->owner && function->owner->type) {
            locals = membersOf(*function->owner->type);
        }
        for (const Variable* parameter : function->parameters) {
            if (parameter->name) {
                locals.push_back(symbolOf(*parameter));
            }
        }
        if (function->body) {
            gatherLocals(*function->body, place, locals);
        }
    }
    return locals;
}

/// The innermost match. Text outside all functions may be the body of a macro, which any of them may use.
template <typename Matches>
const Expr* ProgramIndex::findExpression(Span near, const Matches& matches) const {
    const Expr* found = nullptr;
    const Function* around = functionAt(near);
    for (const auto& [extent, function] : m_functions) {
        if (function->body && !found && (!around || function == around)) {
            forEachRoot(*function->body, [&](Expr& root) {
                forEachExpr(root, [&](const Expr& expr) { found = expr.at && matches(expr) ? &expr : found; });
            });
        }
    }
    return found;
}

const Expr* ProgramIndex::expressionAt(Span word) const {
    return findExpression(word, [&](const Expr& expr) {
        const bool isNamed = expr.kind == ExprKind::Name || expr.kind == ExprKind::Member ||
                             expr.kind == ExprKind::Swizzle || expr.kind == ExprKind::Call ||
                             expr.kind == ExprKind::Intrinsic;
        return isNamed && isSpelledAt(expr.at, word) && expr.type && expr.at->text() == word.text() &&
               (!expr.variable || expr.variable->name);
    });
}

std::optional<Span> ProgramIndex::builtInMacroNaming(const Symbol& symbol) const {
    const auto isSpelledThere = [&](const Expr& expr) {
        return expr.variable == symbol.variable && expr.at->text() == symbol.name && expr.at->origin &&
               expr.at->origin->file && expr.at->origin->file->origin() == SourceOrigin::BuiltIn;
    };
    const Expr* use =
        symbol.variable && symbol.kind <= SymbolKind::Field ? findExpression({}, isSpelledThere) : nullptr;
    return use ? std::optional(hlsl::spanOf(use->at)) : std::nullopt;
}

const Type* ProgramIndex::ownerOf(const CodeText& text, Span member) const {
    const std::uint32_t dotEnd = text.endBefore(member.begin);
    if (text.characterBefore(member.begin) != '.') {
        return nullptr;
    }
    const Span dot = text.span(dotEnd - 1, dotEnd);
    // Expressions stand inside functions, so there is always a token before theirs.
    const Expr* selection = findExpression(dot, [&](const Expr& expr) {
        return !expr.operands.empty() && (isSpelledAt(expr.at, dot) || isSpelledAt(expr.at - 1, dot));
    });
    const Type* type = selection ? selection->operand().type : nullptr;
    return type && !type->isError() ? type : typeEndingAt(text, text.endBefore(dot.begin), 0);
}

/// Follows a chain of names, members, indices and calls backwards through the text.
const Type* ProgramIndex::typeEndingAt(const CodeText& text, std::uint32_t end, int depth) const {
    constexpr int longestChain = 32;
    if (end == 0 || depth > longestChain) {
        return nullptr;
    }
    if (const char last = text.code()[end - 1]; last == ']' || last == ')') {
        const std::optional<std::uint32_t> opener = text.openerOf(end - 1);
        const Type* type = opener ? typeEndingAt(text, text.endBefore(*opener), depth + 1) : nullptr;
        return type && last == ']' ? elementOf(*type) : type;
    }
    const Span word = text.wordBefore(end);
    std::optional<Symbol> symbol;
    if (text.characterBefore(word.begin) != '.') {
        symbol = lookUp(text, word);
    } else if (const Type* owner = typeEndingAt(text, text.endBefore(text.endBefore(word.begin) - 1), depth + 1)) {
        const auto letters = static_cast<int>(word.text().size());
        if (owner->isNumeric() && letters >= 1 && letters <= 4) {
            return scalarOrVector(owner->scalar, letters);
        }
        symbol = lastNamed(membersOf(*owner), word.text());
    }
    return symbol ? typeOf(*symbol) : nullptr;
}

std::optional<Symbol> ProgramIndex::lookUp(const CodeText& text, Span word) const {
    const bool isCalled = text.characterAfter(word.end) == '(';
    if (std::optional<Symbol> local = lastNamed(localsAt(word), word.text()); local && (!isCalled || local->function)) {
        return local;
    }
    const auto isOwnType = [&](const Symbol& symbol) {
        return symbol.structure && symbol.structure->type && covers(hlsl::spanOf(symbol.structure->range), word);
    };
    if (const auto around = std::ranges::find_if(m_own, isOwnType); around != m_own.end()) {
        if (std::optional<Symbol> member = lastNamed(membersOf(*around->structure->type), word.text())) {
            return member;
        }
    }
    const std::vector<Symbol> globals = globalsNamed(word.text());
    const auto declared = std::ranges::find(globals, word, &Symbol::place);
    return globals.empty() ? std::nullopt : std::optional(declared == globals.end() ? globals.front() : *declared);
}

std::optional<Symbol> ProgramIndex::symbolAt(const CodeText& text, Span word) const {
    if (std::optional<Symbol> parameter = macroParameter(text, word)) {
        return parameter;
    }
    if (const Expr* expr = expressionAt(word); expr && (expr->variable || expr->function)) {
        return expr->variable ? symbolOf(*expr->variable) : symbolOf(*expr->function);
    }
    if (text.characterBefore(word.begin) == '.') {
        const Type* owner = ownerOf(text, word);
        return owner ? lastNamed(membersOf(*owner), word.text()) : std::nullopt;
    }
    return lookUp(text, word);
}

std::span<const Token> ProgramIndex::tokensFrom(Span use) const {
    const auto isFromIt = [&](const Token& token) {
        return token.kind != TokenKind::End && covers(use, hlsl::spanOf(&token));
    };
    for (const auto& segment : m_module->unit.segments) {
        const std::vector<Token>& tokens = segment->tokens;
        if (const auto first = segment->isBuiltIn ? tokens.end() : std::ranges::find_if(tokens, isFromIt);
            first != tokens.end()) {
            return {first, std::find_if_not(first, tokens.end(), isFromIt)};
        }
    }
    return {};
}

std::vector<Symbol> membersOf(const Type& type) {
    std::vector<Symbol> members;
    if (const Struct* structure = type.definition) {
        for (const Variable* field : structure->fields) {
            members.push_back(symbolOf(*field));
        }
        for (const Function* method : structure->methods) {
            members.push_back(symbolOf(*method));
        }
    }
    return members;
}

} // namespace penumbra::language
