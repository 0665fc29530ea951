#include "language/Completion.h"

#include "language/ShaderLabContext.h"
#include "language/Suggestions.h"
#include "shaderlab/PassProgram.h"
#include "shaderlab/generate/SurfaceOptions.h"

#include <fmt/format.h>

namespace penumbra::language {
namespace {

using hlsl::Type;

// clang-format off
constexpr auto statementWords = std::to_array<std::string_view>({
    "return", "if", "else", "for", "while", "do", "switch", "case", "default", "break", "continue", "discard", "true",
    "false",
});
constexpr auto declarationWords = std::to_array<std::string_view>({
    "struct", "const", "static", "uniform", "inline", "in", "out", "inout", "cbuffer", "typedef", "nointerpolation",
    "noperspective", "centroid", "point", "line", "triangle",
});
constexpr auto usualTypes = std::to_array<std::string_view>({
    "float", "float2", "float3", "float4", "half", "half2", "half3", "half4", "float2x2", "float3x3", "float4x4",
    "int", "uint", "bool", "void", "sampler2D", "sampler3D", "samplerCUBE", "Texture2D", "SamplerState",
});
constexpr auto cgTypes = std::to_array<std::string_view>({"fixed", "fixed2", "fixed3", "fixed4"});
constexpr auto swizzles = std::to_array<std::string_view>({
    "x", "y", "z", "w", "xy", "xz", "yz", "zw", "xyz", "xyzw", "r", "g", "b", "a", "rg", "rgb", "rgba",
});
constexpr auto lightingModels = std::to_array<std::string_view>({
    "Standard", "StandardSpecular", "Lambert", "BlinnPhong",
});
constexpr auto targets = std::to_array<std::string_view>({"2.0", "2.5", "3.0", "3.5", "4.0", "4.5", "4.6", "5.0"});
constexpr auto renderers = std::to_array<std::string_view>({"d3d11", "glcore", "gles", "gles3", "metal", "vulkan"});
constexpr auto stagePragmas = std::to_array<std::string_view>({"vertex", "fragment", "geometry", "hull", "domain"});
// clang-format on

class CodeCompleter {
public:
    CodeCompleter(Analysis& analysis, const ProgramIndex& index, Span typed)
        : m_analysis(analysis), m_text(analysis.text()), m_index(index), m_typed(typed), m_suggestions(typed) {}

    Completion run() && {
        const std::optional<Span> directive = m_text.directiveAt(m_typed.begin);
        if (!directive || !addDirectiveWords(*directive)) {
            addCode();
        }
        return std::move(m_suggestions).finish();
    }

private:
    void addCode() {
        const char before = m_text.characterBefore(m_typed.begin);
        const hlsl::Function* function = m_index.functionAt(m_typed);
        const bool isInBody =
            function && function->bodyStart && hlsl::spanOf(function->bodyStart).begin < m_typed.begin;
        if (!m_typed.text().empty() && !isName(m_typed.text())) {
            return;
        }
        if (before == '.') {
            if (const Type* owner = m_index.ownerOf(m_text, m_typed)) {
                addMembers(*owner);
            }
        } else if (before == ':' && !isInBody && !m_text.directiveAt(m_typed.begin)) {
            addSemantics();
        } else if (const Span word = m_text.wordBefore(m_typed.begin); isOnThisLine(word) && isType(word.text())) {
            if (!function) {
                addNamesToDeclare();
            }
        } else {
            addNamesInScope(isInBody);
        }
    }

    bool isOnThisLine(Span word) const { return word.file->lineAt(word.begin) == word.file->lineAt(m_typed.begin); }

    bool isType(std::string_view word) const {
        const auto isIt = [&](const auto& type) { return type.first == word; };
        return word == "struct" || std::ranges::any_of(hlsl::builtInTypes(), isIt) ||
               std::ranges::count(m_index.globalsNamed(word), SymbolKind::Type, &Symbol::kind) > 0;
    }

    void addMembers(const Type& owner) {
        for (const Symbol& member : membersOf(owner)) {
            m_suggestions.add(member);
        }
        if (owner.object) {
            for (const hlsl::Intrinsic& method : hlsl::methodsOf(owner.object->kind)) {
                m_suggestions.add(method);
            }
        }
        if (owner.kind == hlsl::TypeKind::Matrix) {
            for (int index = 0; index < owner.components; ++index) {
                const int row = index / owner.columns;
                const int column = index % owner.columns;
                m_suggestions.add(fmt::format("_m{}{}", row, column), ItemKind::Member,
                                  fmt::format("Row {}, column {}.", row, column));
            }
        } else if (owner.isNumeric()) {
            addSwizzle(owner, m_typed.text());
            std::ranges::for_each(swizzles, [&](std::string_view swizzle) { addSwizzle(owner, swizzle); });
        }
    }

    void addSwizzle(const Type& owner, std::string_view swizzle) {
        const auto fits = [&](std::string_view letters) {
            return swizzle.find_first_not_of(letters.substr(0, owner.columns)) == std::string_view::npos;
        };
        if (!swizzle.empty() && swizzle.size() <= 4 && swizzle.starts_with(m_typed.text()) &&
            (fits("xyzw") || fits("rgba"))) {
            m_suggestions.add(swizzle, ItemKind::Member, {},
                              hlsl::nameOf(hlsl::scalarOrVector(owner.scalar, static_cast<int>(swizzle.size()))));
        }
    }

    void addSemantics() {
        constexpr int texCoords = 8;
        for (const auto& [name, description] : semanticTerms()) {
            for (int number = 0; number < (name == "TEXCOORD" ? texCoords : 1); ++number) {
                m_suggestions.add(name == "TEXCOORD" ? fmt::format("{}{}", name, number) : std::string(name),
                                  ItemKind::Macro, description);
            }
        }
    }

    /// After a type comes a new name, and only those that Unity fills can be foreseen.
    void addNamesToDeclare() {
        const bool isSurfaceInput = std::ranges::any_of(m_index.ownGlobals(), [&](const Symbol& symbol) {
            const Span range = symbol.structure ? hlsl::spanOf(symbol.structure->range) : Span{};
            return symbol.name == "Input" && range.begin < m_typed.begin && m_typed.begin <= range.end;
        });
        const auto addIfNew = [&](const std::string& name, std::string_view description) {
            const std::vector<Symbol> known = m_index.globalsNamed(name);
            if (known.empty() || known.front().place.begin == m_typed.begin) {
                m_suggestions.add(name, ItemKind::Property, description);
            }
        };
        for (const shaderlab::Property& property : m_analysis.shader().properties) {
            const bool isTexture = property.type == shaderlab::PropertyType::Texture;
            if (isSurfaceInput && isTexture) {
                addIfNew("uv" + property.name, "The first UV set, with the texture's tiling and offset.");
            } else if (!isSurfaceInput) {
                addIfNew(property.name, property.label);
            }
            if (!isSurfaceInput && isTexture) {
                addIfNew(property.name + "_ST", "The texture's tiling in xy and offset in zw.");
                addIfNew(property.name + "_TexelSize", "1 / width, 1 / height, width and height.");
            }
        }
        for (const Term& input : isSurfaceInput ? surfaceInputTerms() : std::span<const Term>{}) {
            m_suggestions.add(input.name, ItemKind::Member, input.description);
        }
    }

    void addNamesInScope(bool isInBody) {
        const std::vector<Symbol> locals = m_index.localsAt(m_typed);
        std::for_each(locals.rbegin(), locals.rend(), [&](const Symbol& local) { m_suggestions.add(local); });
        m_index.forEachGlobal([&](const Symbol& symbol) {
            if (!symbol.isBuiltIn() && !isDeclaredLater(symbol)) {
                m_suggestions.add(symbol);
            }
        });
        addProperties();
        m_suggestions.addAll(usualTypes, ItemKind::Type);
        // In Unity these come from an include that a Universal shader does not have.
        const bool hasFixed = !m_index.globalsNamed("HLSL_SUPPORT_INCLUDED").empty();
        if (hasFixed) {
            m_suggestions.addAll(cgTypes, ItemKind::Type);
        }
        if (isInBody) {
            m_suggestions.addAll(statementWords, ItemKind::Keyword);
        }
        m_suggestions.markSorted();
        for (const hlsl::Intrinsic& intrinsic : hlsl::intrinsicFunctions()) {
            m_suggestions.add(intrinsic);
        }
        m_suggestions.sortLatest();
        m_suggestions.addAll(declarationWords, ItemKind::Keyword);
        if (const shaderlab::CodeBlock* block = m_analysis.blockAt(m_typed)) {
            m_suggestions.add(valueNamed(shaderlab::codeMarkers, block->marker.text())->end, ItemKind::Keyword);
        }
        m_suggestions.markSorted();
        addLibrary([](const Symbol&) { return true; });
        for (const auto& type : hlsl::builtInTypes()) {
            // There are hundreds of these, which would bury everything else after a letter or two.
            if (m_typed.text().size() > 2 && type.first.starts_with(m_typed.text()) &&
                (hasFixed || !type.first.starts_with("fixed"))) {
                m_suggestions.add(type.first, ItemKind::Type);
            }
        }
    }

    bool isDeclaredLater(const Symbol& symbol) const {
        const shaderlab::CodeBlock* block = m_analysis.blockAt(symbol.place);
        return symbol.place.file == m_typed.file && symbol.place.begin > m_typed.begin &&
               block == m_analysis.blockAt(m_typed);
    }

    template <typename Wanted>
    void addLibrary(const Wanted& isWanted) {
        m_index.forEachGlobal([&](const Symbol& symbol) {
            if (isWanted(symbol) && isPublic(symbol)) {
                m_suggestions.add(symbol);
            }
        });
        m_suggestions.sortLatest();
    }

    /// False for the body of a macro, which is code.
    bool addDirectiveWords(Span directive) {
        const std::vector<Span> words = m_text.wordsIn(m_text.span(directive.begin, m_typed.begin));
        const std::string_view name = words.empty() ? "" : words.front().text();
        if (words.empty()) {
            for (const Term& term : directiveTerms()) {
                m_suggestions.add(term.name, ItemKind::Keyword, term.description);
            }
        } else if (name == "pragma" && words.size() == 1) {
            m_suggestions.addAll(shaderlab::pragmaNames, ItemKind::Keyword, Topic::Pragma);
        } else if (name == "pragma") {
            addPragmaArguments(words[1].text(), words.size() - 2);
        } else if (name.starts_with("if") || name == "elif" || name == "undef") {
            addConditionWords();
        }
        return name != "define" || words.size() < 2;
    }

    void addPragmaArguments(std::string_view pragma, std::size_t given) {
        const bool namesFunction = std::ranges::count(stagePragmas, pragma) > 0 || pragma == "surface";
        if (namesFunction && given == 0) {
            addOwnFunctions();
        } else if (pragma == "surface" && m_text.characterBefore(m_typed.begin) == ':') {
            addSurfaceOptionValues(m_text.wordBefore(m_text.endBefore(m_typed.begin) - 1).text());
        } else if (pragma == "surface" && given == 1) {
            constexpr std::string_view prefix = "Lighting";
            for (const Symbol& symbol : m_index.ownGlobals()) {
                if (symbol.function && symbol.name.starts_with(prefix) && !symbol.name.ends_with("_GI")) {
                    m_suggestions.add(symbol.name.substr(prefix.size()), ItemKind::Function);
                }
            }
            m_suggestions.addAll(lightingModels, ItemKind::Value, Topic::Pragma);
        } else if (pragma == "surface") {
            m_suggestions.addAll(namesIn(shaderlab::surfaceBlends), ItemKind::Value, Topic::Pragma);
            m_suggestions.addAll(namesIn(shaderlab::surfaceFlags), ItemKind::Value, Topic::Pragma);
            for (const std::string_view option : namesIn(shaderlab::surfaceNameOptions)) {
                m_suggestions.add(fmt::format("{}:", option), ItemKind::Value);
            }
        } else if (pragma == "target" && given == 0) {
            m_suggestions.addAll(targets, ItemKind::Value, Topic::Pragma);
        } else if (pragma.ends_with("_renderers")) {
            m_suggestions.addAll(renderers, ItemKind::Value, Topic::Pragma);
        } else if (pragma.starts_with("shader_feature") || pragma.starts_with("multi_compile")) {
            for (const shaderlab::Property& property : m_analysis.shader().properties) {
                for (const std::string& keyword : shaderlab::drawerKeywords(property, 0).controlled) {
                    m_suggestions.add(keyword, ItemKind::Macro, fmt::format("Set by the property {}.", property.name));
                }
            }
        }
    }

    void addSurfaceOptionValues(std::string_view option) {
        const std::string start = fmt::format("{}:", option);
        for (const std::string_view blend : namesIn(shaderlab::surfaceBlends)) {
            if (blend.starts_with(start)) {
                m_suggestions.add(blend.substr(start.size()), ItemKind::Value, meaningOf(Topic::Pragma, blend));
            }
        }
        if (option == "alphatest" || option == "tessphong") {
            addProperties();
        } else if (valueNamed(shaderlab::surfaceNameOptions, option)) {
            addOwnFunctions();
        }
    }

    void addProperties() {
        for (const shaderlab::Property& property : m_analysis.shader().properties) {
            m_suggestions.add(property.name, ItemKind::Property, property.label);
        }
    }

    void addOwnFunctions() {
        for (const Symbol& symbol : m_index.ownGlobals()) {
            if (symbol.function) {
                m_suggestions.add(symbol);
            }
        }
    }

    void addConditionWords() {
        const shaderlab::CodeBlock* block = m_analysis.blockAt(m_typed);
        if (const shaderlab::Pass* pass = block ? m_analysis.passFor(*block) : m_analysis.chosenPass()) {
            for (const shaderlab::VariantAxis& axis : pass->program->pragmas.axes) {
                for (const shaderlab::Keywords& choice : axis) {
                    for (const std::string& keyword : choice) {
                        m_suggestions.add(keyword, ItemKind::Macro, "A keyword of this pass.");
                    }
                }
            }
        }
        m_suggestions.add("defined", ItemKind::Keyword, "1 if the macro or keyword is defined, and otherwise 0.");
        m_index.forEachGlobal([&](const Symbol& symbol) {
            if (symbol.macro && !symbol.isBuiltIn()) {
                m_suggestions.add(symbol);
            }
        });
        m_suggestions.markSorted();
        addLibrary([](const Symbol& symbol) { return symbol.macro && !symbol.macro->takesArguments; });
    }

    Analysis& m_analysis;
    const CodeText& m_text;
    const ProgramIndex& m_index;
    Span m_typed;
    Suggestions m_suggestions;
};

Completion completeIncludePath(Analysis& analysis, Span typed) {
    const std::string_view folder = typed.text().substr(0, typed.text().rfind('/') + 1);
    Suggestions suggestions(analysis.text().span(typed.begin + folder.size(), typed.end));
    for (const std::string& entry : analysis.analyzer().files().includeEntries(folder, &analysis.file())) {
        if (!isPenumbrasOwn(entry)) {
            suggestions.add(entry, ItemKind::File);
        }
    }
    return std::move(suggestions).finish();
}

} // namespace

Completion complete(Analysis& analysis, std::uint32_t offset) {
    const CodeText& text = analysis.text();
    if (offset > text.code().size() || text.isInComment(offset)) {
        return {offset};
    }
    const Span typed = text.span(text.wordAt(offset).begin, offset);
    if (analysis.isShaderLab(typed)) {
        return completeShaderLab(analysis, offset);
    }
    if (const std::optional<Span> string = text.stringAt(offset)) {
        const bool isPath = text.wordBefore(string->begin - 1).text().starts_with("include");
        return isPath ? completeIncludePath(analysis, text.span(string->begin, offset)) : Completion{offset};
    }
    const ProgramIndex* index = analysis.indexAt(typed);
    return index ? CodeCompleter(analysis, *index, typed).run() : Completion{offset};
}

bool invitesCompletion(Analysis& analysis, std::uint32_t offset) {
    const Span last = analysis.text().span(offset - std::min(offset, 1U), offset);
    const char typed = last.text().empty() ? ' ' : last.text().front();
    if (typed == '"' || typed == '/') {
        return analysis.text().stringAt(offset).has_value();
    }
    return isNameCharacter(typed) || (analysis.isShaderLab(last) ? typed == '[' : typed == '.' || typed == '#');
}

} // namespace penumbra::language
