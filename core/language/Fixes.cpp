#include "language/Fixes.h"

#include "language/Hover.h"
#include "language/IncludeSearch.h"
#include "language/Indentation.h"
#include "language/ShaderLabContext.h"
#include "language/hints/Pasting.h"
#include "shaderlab/PassProgram.h"

#include <fmt/ranges.h>

namespace penumbra::language {
namespace {

using namespace shaderlab;

/// Built-in macros that do nothing without a pragma, by how their names start.
constexpr auto macroPragmas = std::to_array<Named<std::string_view>>({
    {"UNITY_FOG_COORDS", "multi_compile_fog"},
    {"UNITY_TRANSFER_FOG", "multi_compile_fog"},
    {"UNITY_APPLY_FOG", "multi_compile_fog"},
    {"MixFog", "multi_compile_fog"},
    {"V2F_SHADOW_CASTER", "multi_compile_shadowcaster"},
    {"TRANSFER_SHADOW_CASTER", "multi_compile_shadowcaster"},
    {"SHADOW_CASTER_FRAGMENT", "multi_compile_shadowcaster"},
    {"SHADOW_COORDS", "multi_compile_fwdbase"},
    {"TRANSFER_SHADOW", "multi_compile_fwdbase"},
    {"SHADOW_ATTENUATION", "multi_compile_fwdbase"},
    {"LIGHTING_COORDS", "multi_compile_fwdbase"},
    {"LIGHT_ATTENUATION", "multi_compile_fwdbase"},
    {"UNITY_LIGHT_ATTENUATION", "multi_compile_fwdbase"},
    {"UNITY_SETUP_INSTANCE_ID", "multi_compile_instancing"},
    {"UNITY_ACCESS_INSTANCED_PROP", "multi_compile_instancing"},
});

/// The text between the quotes that follow `lead` in a message.
std::string_view quotedAfter(std::string_view message, std::string_view lead) {
    const std::size_t at = message.rfind(lead);
    const std::string_view rest = at == std::string_view::npos ? "" : message.substr(at + lead.size());
    return rest.substr(0, rest.find('\''));
}

std::string_view indentationAt(const SourceFile& file, int line) {
    return indentationOf(file.lineText(line));
}

/// "_RimPower" becomes "Rim Power".
std::string labelFor(std::string_view name) {
    std::string label;
    for (const char c : name) {
        const bool startsWord = c >= 'A' && c <= 'Z' && !label.empty() && label.back() >= 'a';
        label.append(startsWord ? " " : "").push_back(c == '_' ? ' ' : c);
    }
    return std::string(trimmed(label));
}

/// The type and default of a property for a uniform: `Float) = 0`.
std::string_view propertyEndingFor(const hlsl::Type& type, std::string_view name) {
    if (type.is(hlsl::ObjectKind::Sampler) || type.is(hlsl::ObjectKind::Texture)) {
        switch (type.object->shape) {
        case TextureShape::Flat: return "2D) = \"white\" {}";
        case TextureShape::Volume: return "3D) = \"\" {}";
        case TextureShape::Cube: return "Cube) = \"\" {}";
        case TextureShape::FlatArray: return "2DArray) = \"\" {}";
        case TextureShape::CubeArray: return "CubeArray) = \"\" {}";
        }
    }
    if (type.kind == hlsl::TypeKind::Vector) {
        const std::string lower = toLower(name);
        const bool isColor = lower.find("col") != std::string::npos || lower.find("tint") != std::string::npos;
        return isColor ? "Color) = (1, 1, 1, 1)" : "Vector) = (0, 0, 0, 0)";
    }
    return type.kind != hlsl::TypeKind::Scalar ? "" : hlsl::isFloating(type.scalar) ? "Float) = 0" : "Integer) = 0";
}

/// Whether Unity fills a uniform of this name along with one of the shader's textures.
bool isTextureCompanion(const Shader& shader, std::string_view name) {
    const Property* texture = shader.property(name.substr(0, name.rfind('_')));
    return texture && texture->type == PropertyType::Texture &&
           (name.ends_with("_ST") || name.ends_with("_TexelSize") || name.ends_with("_HDR"));
}

class Fixer {
public:
    explicit Fixer(Analysis& analysis) : m_analysis(analysis), m_text(analysis.text()), m_file(analysis.file()) {}

    std::vector<QuickFix> forDiagnostic(const Diagnostic& diagnostic, Span place) && {
        const std::string& code = diagnostic.code;
        // An error inside a macro is reported at the macro's use, so the message knows the name better.
        const std::string_view name = quotedAfter(diagnostic.message, "unknown name '");
        if (!name.empty()) {
            declareUniform(name, place);
        }
        if (code == "unknown-name" || code == "unknown-function" || code == "unknown-type") {
            addInclude(m_text.wordAt(place.begin));
        }
        acceptSuggestion(diagnostic.message, place);
        if (code == "old-name") {
            upgrade(diagnostic.message, place);
        } else if (code == "missing-stage") {
            nameStage(quotedAfter(diagnostic.message, "'#pragma "), place);
        } else if (code == "missing-semicolon") {
            m_fixes.push_back({"Insert ';'", {{place.begin, place.begin, ";"}}});
        } else if (code == "marker-case") {
            replaceWith(place, toUpper(place.text()));
        } else if (code == "ignored-initializer" &&
                   m_text.wordBefore(m_text.wordBefore(place.begin).begin).text() != "uniform") {
            const Span type = m_text.wordBefore(place.begin);
            if (isName(type.text())) {
                m_fixes.push_back({"Declare it 'static'", {{type.begin, type.begin, "static "}}});
            }
        }
        return std::move(m_fixes);
    }

    std::vector<QuickFix> at(std::uint32_t offset) && {
        const Span word = m_text.wordAt(offset);
        if (m_analysis.isShaderLab(word)) {
            const auto isOnLine = [&](const Property& each) { return lineOf(each.nameSpan) == lineOf(word); };
            const std::vector<Property>& properties = m_analysis.shader().properties;
            if (const auto property = std::ranges::find_if(properties, isOnLine); property != properties.end()) {
                declareEverywhere(*property);
            }
        } else if (const ProgramIndex* index = isName(word.text()) ? m_analysis.indexAt(word) : nullptr) {
            if (const std::optional<Symbol> symbol = index->symbolAt(m_text, word)) {
                addProperty(*symbol);
            }
            addPragmaFor(word);
            expandMacro(word);
        }
        return std::move(m_fixes);
    }

private:
    int lineOf(Span place) const { return m_file.lineAt(place.begin); }

    Span codeAround(Span place) const {
        const CodeBlock* block = m_analysis.blockAt(place);
        return block ? block->body : m_text.span(0, m_text.code().size());
    }

    /// The last of these directives that stands before `limit` and in no `#if` that is still open there.
    std::optional<Span> lastDirective(Span code, std::string_view name, std::uint32_t limit) const {
        std::vector<std::optional<Span>> lastAtDepth(1);
        for (const Span word : m_text.wordsIn(m_text.span(code.begin, std::min(code.end, limit)))) {
            if (m_text.characterBefore(word.begin) != '#') {
                continue;
            }
            if (word.text().starts_with("if")) {
                lastAtDepth.push_back(lastAtDepth.back());
            } else if (word.text() == "endif" && lastAtDepth.size() > 1) {
                lastAtDepth.pop_back();
            } else if (word.text().starts_with(name)) {
                lastAtDepth.back() = m_text.directiveAt(word.begin);
            }
        }
        return lastAtDepth.back();
    }

    bool isConditional(Span code, Span place) const {
        int depth = 0;
        for (std::size_t at = m_text.code().find('#', code.begin); at < place.begin;
             at = m_text.code().find('#', at + 1)) {
            const std::string_view directive = trimmed(m_text.span(at + 1, place.begin).text());
            depth += directive.starts_with("if") ? 1 : directive.starts_with("endif") ? -1 : 0;
        }
        // An include's guard does not count.
        return depth > (code.begin == 0 ? 1 : 0);
    }

    TextEdit linesAfter(Span place, std::string_view lines) const {
        return linesBefore(m_file, m_file.lineAt(place.end) + 1, indentationAt(m_file, lineOf(place)), lines);
    }

    /// After the last of the first of these directives that there is before `place`, or else at the start of its code.
    TextEdit linesAmongDirectives(Span place, std::initializer_list<std::string_view> names, std::string_view lines) {
        const Span code = codeAround(place);
        for (const std::string_view name : names) {
            if (const std::optional<Span> directive = lastDirective(code, name, place.begin)) {
                return linesAfter(*directive, lines);
            }
        }
        if (code.begin > 0 && m_file.lineAt(code.begin) == m_file.lineAt(code.end)) {
            const std::string lineEnd(lineEndOf(m_file));
            return {code.begin, code.begin, lineEnd + linesBefore(m_file, 1, "", lines).text};
        }
        return code.begin == 0 ? linesBefore(m_file, 1, "", lines)
                               : linesAfter(m_text.span(code.begin, code.begin), lines);
    }

    /// Beside the other uniforms of its kind, which under the Universal pipeline stand in a constant buffer.
    TextEdit declaration(const ProgramIndex& index, Span use, std::string_view lines, bool isTexture) {
        const Span code = codeAround(use);
        std::optional<Span> neighbour;
        for (const Symbol& symbol : index.ownGlobals()) {
            const Span place = symbol.place;
            const bool isUniform = symbol.variable && symbol.variable->storage == hlsl::Storage::Uniform;
            if (isUniform && place.file == &m_file && place.begin >= code.begin && lineOf(place) < lineOf(use) &&
                (symbol.variable->type->objects > 0) == isTexture && m_text.characterAfter(place.end) == ';' &&
                !isConditional(code, place)) {
                neighbour = place;
            }
        }
        return neighbour ? linesAfter(*neighbour, lines) : linesAmongDirectives(use, {"include", "pragma"}, lines);
    }

    static std::string declarationOf(const ProgramIndex& index, const Property& property) {
        const bool isFlat = property.type == PropertyType::Texture && property.shape == TextureShape::Flat;
        if (isFlat && !index.globalsNamed("TEXTURE2D").empty()) {
            return fmt::format("TEXTURE2D({0}); SAMPLER(sampler{0});", property.name);
        }
        return fmt::format("{} {};", uniformTypeOf(property), property.name);
    }

    void declareUniform(std::string_view name, Span use) {
        const ProgramIndex* index = m_analysis.indexAt(use);
        const Property* property = m_analysis.shader().property(name);
        if (index && (property || isTextureCompanion(m_analysis.shader(), name))) {
            const std::string line = property ? declarationOf(*index, *property) : fmt::format("float4 {};", name);
            const bool isTexture = property && property->type == PropertyType::Texture;
            m_fixes.push_back({fmt::format("Declare '{}'", line.substr(0, line.size() - 1)),
                               {declaration(*index, use, line, isTexture)}});
        }
    }

    /// In the shared block if there is one, and otherwise in each program that lacks it.
    void declareEverywhere(const Property& property) {
        std::vector<const CodeBlock*> lacking;
        bool isDeclared = false;
        for (const CodeBlock& block : m_analysis.blocks()) {
            if (const ProgramIndex* index = m_analysis.indexAt(endOf(block))) {
                const bool hasIt = !index->globalsNamed(property.name).empty();
                isDeclared = isDeclared || hasIt;
                lacking.insert(lacking.end(), hasIt ? 0 : 1, &block);
            }
        }
        if (const auto shared = std::ranges::find(lacking, true, &CodeBlock::isShared);
            shared != lacking.end() && !isDeclared) {
            lacking.assign(1, *shared);
        } else {
            std::erase_if(lacking, [](const CodeBlock* block) { return block->isShared; });
        }
        QuickFix fix{fmt::format("Declare the uniform '{}'", property.name)};
        for (const CodeBlock* block : lacking) {
            const ProgramIndex& index = *m_analysis.indexAt(endOf(*block));
            const auto firstFunction = std::ranges::find_if(index.ownGlobals(), [&](const Symbol& symbol) {
                return symbol.function && m_analysis.blockAt(symbol.place) == block;
            });
            const Span limit = firstFunction == index.ownGlobals().end() ? endOf(*block) : firstFunction->place;
            fix.edits.push_back(
                declaration(index, limit, declarationOf(index, property), property.type == PropertyType::Texture));
        }
        if (!fix.edits.empty()) {
            m_fixes.push_back(std::move(fix));
        }
    }

    Span endOf(const CodeBlock& block) const { return m_text.span(block.body.end, block.body.end); }

    void addProperty(const Symbol& symbol) {
        const Shader& shader = m_analysis.shader();
        const std::string_view name = symbol.name;
        const bool isOwnUniform = !symbol.isBuiltIn() && symbol.variable && symbol.variable->type &&
                                  symbol.variable->storage == hlsl::Storage::Uniform;
        const std::string_view ending = isOwnUniform ? propertyEndingFor(*symbol.variable->type, name) : "";
        if (ending.empty() || shader.source.get() != &m_file || shader.property(name) ||
            isTextureCompanion(shader, name)) {
            return;
        }
        const std::string line = fmt::format("{} (\"{}\", {}", name, labelFor(name), ending);
        QuickFix fix{fmt::format("Add a property for '{}'", name)};
        const std::string step = indentationStyleOf(m_file.text()).step();
        Diagnostics ignored;
        Scanner scanner(m_file, ignored);
        Token before;
        Span shaderBrace;
        for (Token token = scanner.next(); token.kind != Token::Kind::End && fix.edits.empty();
             token = scanner.next()) {
            if (token.is('{') && before.is("Properties")) {
                fix.edits.push_back(
                    propertyAfter(shader.properties.empty() ? token.span : shader.properties.back().defaultSpan,
                                  shader.properties.empty() ? step : "", line));
            }
            shaderBrace = token.is('{') && !shaderBrace.file ? token.span : shaderBrace;
            before = token;
        }
        if (fix.edits.empty() && shaderBrace.file) {
            fix.edits.push_back(propertyAfter(shaderBrace, step, fmt::format("Properties\n{{\n{}{}\n}}", step, line)));
        }
        m_fixes.push_back(std::move(fix));
    }

    /// On lines of its own, unless something else follows `place` on its line.
    TextEdit propertyAfter(Span place, std::string_view deeper, std::string lines) const {
        const int line = m_file.lineAt(place.end);
        const std::size_t lineEnd = m_file.lineStart(line) + m_file.lineText(line).size();
        if (m_text.endBefore(static_cast<std::uint32_t>(lineEnd)) > place.end) {
            std::ranges::replace(lines, '\n', ' ');
            return {place.end, place.end, ' ' + lines};
        }
        return linesBefore(m_file, line + 1, std::string(indentationAt(m_file, line)).append(deeper), lines);
    }

    void addInclude(Span word) {
        const ProgramIndex* index = m_analysis.indexAt(word);
        const bool isKnown = !index || !index->globalsNamed(word.text()).empty();
        if (const auto found = isKnown || !m_fixes.empty() ? std::nullopt : findBuiltIn(m_analysis, word)) {
            const std::string line = fmt::format("#include \"{}\"", found->include);
            m_fixes.push_back({"Add " + line, {linesAmongDirectives(word, {"include", "pragma"}, line)}});
        }
    }

    void addPragma(Span place, const std::string& pragma) {
        const Span code = codeAround(place);
        m_fixes.push_back({"Add #pragma " + pragma,
                           {linesAmongDirectives(m_text.span(code.end, code.end), {"pragma"}, "#pragma " + pragma)}});
    }

    void addPragmaFor(Span word) {
        const CodeBlock* block = m_analysis.blockAt(word);
        const Pass* pass = block ? m_analysis.passFor(*block) : nullptr;
        if (!pass || pass->program->surface) {
            return;
        }
        const auto isInPragma = [&](std::string_view start) {
            return std::ranges::any_of(pass->program->chunks, [&](const hlsl::SourceChunk& chunk) {
                return chunk.file.get() == &m_file &&
                       std::ranges::any_of(m_text.wordsIn(m_text.span(chunk.begin, chunk.end)), [&](Span each) {
                           const auto directive =
                               each.text().starts_with(start) ? m_text.directiveAt(each.begin) : std::nullopt;
                           return directive && m_text.wordsIn(*directive).front().text() == "pragma";
                       });
            });
        };
        const auto row =
            std::ranges::find_if(macroPragmas, [&](const auto& r) { return word.text().starts_with(r.name); });
        if (row != macroPragmas.end()) {
            const bool isAdditive = row->value == "multi_compile_fwdbase" && pass->lightMode == LightMode::ForwardAdd;
            if (!isInPragma(isAdditive ? "multi_compile_fwdadd" : row->value)) {
                addPragma(word, std::string(isAdditive ? "multi_compile_fwdadd_fullshadows" : row->value));
            }
        }
        for (const Property& property : m_analysis.shader().properties) {
            const std::vector<std::string> keywords = drawerKeywords(property, 0).controlled;
            if (std::ranges::count(keywords, word.text()) > 0 && !isInPragma(word.text())) {
                addPragma(word, fmt::format("shader_feature_local {}", fmt::join(keywords, " ")));
            }
        }
    }

    /// Offers each function that looks like one for the stage.
    void nameStage(std::string_view stage, Span marker) {
        const Span inside = m_text.span(marker.end + 1, marker.end + 1);
        const ProgramIndex* index = m_analysis.indexAt(inside);
        for (const Symbol& symbol : index ? index->ownGlobals() : std::vector<Symbol>{}) {
            const hlsl::Token* semantic = symbol.function ? symbol.function->result->semantic : nullptr;
            const std::string output = semantic ? toUpper(semantic->text()) : "";
            const bool fits = stage == "fragment" ? output.starts_with("SV_TARGET") || output.starts_with("COLOR")
                                                  : stage == "vertex" && output.ends_with("POSITION");
            if (symbol.function && (fits || toLower(symbol.name).find(stage.substr(0, 4)) != std::string::npos)) {
                addPragma(inside, fmt::format("{} {}", stage, symbol.name));
            }
        }
    }

    void replaceWith(Span place, std::string_view text) {
        m_fixes.push_back({fmt::format("Change to '{}'", text), {{place.begin, place.end, std::string(text)}}});
    }

    /// A diagnostic may cover more than the misspelt word: a whole string, attribute or option.
    void acceptSuggestion(std::string_view message, Span place) {
        const std::string_view suggestion = quotedAfter(message, "did you mean '");
        if (suggestion.empty() || message.starts_with("in the macro")) {
            return;
        }
        for (std::size_t open = message.find('\''); open != std::string_view::npos;
             open = message.find('\'', open + 1)) {
            std::string_view wrong = message.substr(open + 1, message.find('\'', open + 1) - open - 1);
            if (suggestion.find_first_of(":+-") == std::string_view::npos) {
                wrong = wrong.substr(0, wrong.find_first_of(":+-"));
            }
            const std::size_t lineEnd = m_file.lineStart(lineOf(place)) + m_file.lineText(lineOf(place)).size();
            const std::size_t at = m_text.span(place.begin, lineEnd).text().find(wrong);
            if (!trimmed(wrong).empty() && at != std::string_view::npos && !wrong.starts_with(' ')) {
                replaceWith(m_text.span(place.begin + at, place.begin + at + wrong.size()), suggestion);
                return;
            }
        }
    }

    /// An old name is reported once for each block, so one fix mends all its uses.
    void upgrade(std::string_view message, Span word) {
        const std::string_view replacement = quotedAfter(message, "it with '");
        QuickFix fix{fmt::format("Upgrade '{}'", word.text())};
        for (const Span use : m_text.occurrences(word.text())) {
            const Span before = m_text.wordBefore(use.begin);
            const bool isDeclared = isName(before.text()) && before.text() != "return" &&
                                    lineOf(before) == lineOf(use) && m_text.characterAfter(use.end) == ';';
            const Span mul = m_text.wordBefore(m_text.endBefore(use.begin) - 1);
            if (m_analysis.isShaderLab(use)) {
                continue;
            }
            if (word.text() == "UNITY_MATRIX_MVP") {
                if (mul.text() == "mul" && m_text.characterAfter(use.end) == ',') {
                    const std::size_t next =
                        m_text.code().find_first_not_of(" \t", m_text.code().find(',', use.end) + 1);
                    fix.edits.push_back({mul.begin, m_text.span(next, next).begin, "UnityObjectToClipPos("});
                }
            } else if (isDeclared && replacement.empty()) {
                const Span qualifier = m_text.wordBefore(before.begin);
                fix.edits.push_back({qualifier.text() == "uniform" ? qualifier.begin : before.begin,
                                     static_cast<std::uint32_t>(m_text.code().find(';', use.end) + 1), ""});
            } else if (!replacement.empty()) {
                fix.edits.push_back({use.begin, use.end, std::string(replacement)});
            }
        }
        if (!fix.edits.empty()) {
            m_fixes.push_back(std::move(fix));
        }
    }

    void expandMacro(Span word) {
        std::optional<Expansion> expansion = expansionAt(m_analysis, word.begin);
        // What a built-in macro stands for may rest on helpers that Unity does not have.
        if (expansion && !expansion->text.empty() && toLower(expansion->text).find("penumbra") == std::string::npos) {
            std::ranges::replace(expansion->text, '\n', ' ');
            m_fixes.push_back({fmt::format("Replace '{}' with its expansion", word.text()),
                               {{expansion->begin, expansion->end, std::move(expansion->text)}}});
        }
    }

    Analysis& m_analysis;
    const CodeText& m_text;
    const SourceFile& m_file;
    std::vector<QuickFix> m_fixes;
};

} // namespace

std::vector<QuickFix> fixesFor(Analysis& analysis, const Diagnostic& diagnostic) {
    const std::optional<Span> place = spanOf(diagnostic.location, analysis.file());
    if (!place) {
        return {};
    }
    std::vector<QuickFix> fixes = pasteFixes(diagnostic, analysis.file());
    return fixes.empty() ? Fixer(analysis).forDiagnostic(diagnostic, *place) : fixes;
}

std::vector<QuickFix> fixesAt(Analysis& analysis, std::uint32_t offset) {
    return Fixer(analysis).at(offset);
}

} // namespace penumbra::language
