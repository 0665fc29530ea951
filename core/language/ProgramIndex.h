#pragma once

#include "hlsl/Module.h"
#include "language/CodeText.h"
#include "language/Symbol.h"

namespace penumbra::language {

/// What one built-in include declares. The compiler only parses those declarations that a program reaches.
struct LibrarySymbols {
    LibrarySymbols(std::shared_ptr<const hlsl::Segment> builtIn, const hlsl::Unit& unit);

    std::shared_ptr<const hlsl::Segment> segment;
    hlsl::Arena arena;
    std::vector<Symbol> symbols;
};

/// Says what the names in one compiled program mean. It asks the typed tree first. Where that has nothing, as in a
/// skipped `#if` branch or the unclosed arguments of a macro, it reads the text and looks names up by scope.
class ProgramIndex {
public:
    ProgramIndex(std::shared_ptr<hlsl::Module> module, std::vector<std::shared_ptr<const LibrarySymbols>> library);

    const hlsl::Module& module() const { return *m_module; }
    bool reads(const SourceFile& file) const;

    /// Variables, functions and types outside the built-in includes, in order.
    const std::vector<Symbol>& ownGlobals() const { return m_own; }
    /// The user's, then the built-in ones, then the macros.
    template <typename Visit>
    void forEachGlobal(const Visit& visit) const {
        std::ranges::for_each(m_own, visit);
        for (const auto& include : m_library) {
            std::ranges::for_each(include->symbols, visit);
        }
        for (const hlsl::Macro* macro : m_module->unit.macros) {
            visit(symbolOf(*macro));
        }
    }
    std::vector<Symbol> globalsNamed(std::string_view name) const;

    /// Null outside all functions.
    const hlsl::Function* functionAt(Span place) const;
    /// The parameters and local variables in scope, innermost last.
    std::vector<Symbol> localsAt(Span place) const;
    /// The type of what stands before the dot that comes before `member`. Null if it is unknown.
    const hlsl::Type* ownerOf(const CodeText& text, Span member) const;
    /// The typed node that this word names, or null.
    const hlsl::Expr* expressionAt(Span word) const;
    std::optional<Symbol> symbolAt(const CodeText& text, Span word) const;
    /// The use of a built-in macro whose own text spells this local or field, as TRANSFER_SHADOW does `pos`.
    std::optional<Span> builtInMacroNaming(const Symbol& symbol) const;

    /// What the preprocessor made of this text.
    std::span<const hlsl::Token> tokensFrom(Span use) const;

private:
    template <typename Matches>
    const hlsl::Expr* findExpression(Span near, const Matches& matches) const;
    const hlsl::Type* typeEndingAt(const CodeText& text, std::uint32_t end, int depth) const;
    std::optional<Symbol> lookUp(const CodeText& text, Span word) const;

    std::shared_ptr<hlsl::Module> m_module;
    std::vector<std::shared_ptr<const LibrarySymbols>> m_library;
    std::vector<Symbol> m_own;
    /// The user's functions and methods, each with the text that it covers.
    std::vector<std::pair<Span, const hlsl::Function*>> m_functions;
};

/// The fields and methods of a struct type.
std::vector<Symbol> membersOf(const hlsl::Type& type);

} // namespace penumbra::language
