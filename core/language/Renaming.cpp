#include "language/Renaming.h"

#include "hlsl/Words.h"
#include "language/Glossary.h"
#include "language/Uses.h"
#include "shaderlab/PassProgram.h"

#include <fmt/format.h>

namespace penumbra::language {
namespace {

using shaderlab::Property;

struct Affixes {
    std::string_view before;
    std::string_view after;

    std::string around(std::string_view name) const { return fmt::format("{}{}{}", before, name, after); }
    /// Empty if the name has not both.
    std::string_view inside(std::string_view name) const {
        const bool fits = name.starts_with(before) && name.substr(before.size()).ends_with(after);
        return fits ? name.substr(before.size(), name.size() - before.size() - after.size()) : std::string_view();
    }
};

/// The names that Unity links to a texture by their spelling.
constexpr auto textureCompanions =
    std::to_array<Affixes>({{"", "_ST"}, {"", "_TexelSize"}, {"", "_HDR"}, {"sampler", ""}});
/// The functions that make up a lighting model.
constexpr auto modelFunctions = std::to_array<Affixes>(
    {{"Lighting", "_GI"}, {"Lighting", "_Deferred"}, {"Lighting", "_PrePass"}, {"Lighting", ""}});
constexpr auto surfaceCompanions = std::to_array<Affixes>({{"uv", ""}, {"uv2", ""}, {"uv3", ""}, {"uv4", ""}});

/// What the code that is generated for a surface shader expects in the vertex and in the output.
constexpr auto surfaceMembers = std::to_array<std::string_view>(
    {"vertex", "normal", "tangent", "color", "texcoord", "texcoord1", "texcoord2", "texcoord3", "Albedo", "Normal",
     "Emission", "Alpha", "Specular", "Gloss", "Occlusion"});

/// Where a `#pragma surface` names this lighting model.
std::vector<Span> pragmasNaming(Analysis& analysis, std::string_view model) {
    return occurrences(analysis, model, [&](Span word) {
        const CodeText& text = analysis.textOf(*word.file);
        const std::optional<Span> directive = text.directiveAt(word.begin);
        const std::vector<Span> words = directive ? text.wordsIn(*directive) : std::vector<Span>{};
        return words.size() > 3 && words[1].text() == "surface" && words[3] == word;
    });
}

bool isKeyword(const Analysis& analysis, std::string_view name) {
    return std::ranges::any_of(analysis.passes(), [&](const shaderlab::Pass* pass) {
        return std::ranges::any_of(shaderlab::ownKeywordSets(*pass),
                                   [&](const auto& set) { return std::ranges::count(set, name) > 0; });
    });
}

/// Whether the shader declares a name that passes share, as a property, a uniform or a keyword.
bool declares(Analysis& analysis, std::string_view name) {
    return analysis.shader().property(name) || isKeyword(analysis, name) ||
           std::ranges::any_of(usesOf(analysis, name, {}),
                               [&](Span use) { return symbolAt(analysis, use).has_value(); });
}

/// The texture whose `_ST` or the like this is, or else the name itself.
std::string_view baseNameOf(Analysis& analysis, std::string_view name, Affixes& affixes) {
    for (const Property& property : analysis.shader().properties) {
        for (const auto& companions : {std::span(textureCompanions), std::span(surfaceCompanions)}) {
            for (const Affixes& each : companions) {
                if (property.type == shaderlab::PropertyType::Texture && each.around(property.name) == name &&
                    !analysis.shader().property(name)) {
                    affixes = each;
                    return property.name;
                }
            }
        }
    }
    return name;
}

/// The lighting model that this word names, in a pragma or as one of its functions. Empty if there is none.
std::string_view modelNameOf(Analysis& analysis, Span word, Affixes& affixes) {
    for (const Affixes& each : modelFunctions) {
        if (const std::string_view model = each.inside(word.text());
            isName(model) && !pragmasNaming(analysis, model).empty()) {
            affixes = each;
            return model;
        }
    }
    const bool isInPragma = isName(word.text()) && std::ranges::count(pragmasNaming(analysis, word.text()), word) > 0;
    return isInPragma ? word.text() : std::string_view();
}

class Renamer {
public:
    explicit Renamer(Analysis& analysis) : m_analysis(analysis) {}

    Result<Renaming> run(Span word, std::string_view newName) && {
        Affixes affixes;
        const std::string_view model = modelNameOf(m_analysis, word, affixes);
        const bool isModel = !model.empty();
        const std::string_view name = isModel ? model : baseNameOf(m_analysis, word.text(), affixes);
        const std::optional<Span> identity = name == word.text() ? identityOf(m_analysis, word) : Span{};
        if (!isName(name) || !identity) {
            return fail("there is nothing to rename here");
        }
        if (!isName(newName)) {
            return fail("a name is made of the letters A to Z, digits and '_', and does not start with a digit");
        }
        hlsl::Words words;
        for (const std::string_view each : {word.text(), newName}) {
            const hlsl::Word* known = words.intern(each);
            if (known->builtInType || known->keyword != hlsl::Keyword::None ||
                (known->intrinsic && (each == newName || !symbolAt(m_analysis, word)))) {
                return fail(fmt::format("'{}' is a word of HLSL", each));
            }
        }
        if (!isModel && !identity->file && !declares(m_analysis, name)) {
            return fail(fmt::format("this shader does not declare '{}' in the chosen variant", name));
        }
        if (!isName(affixes.inside(newName))) {
            return fail(isModel
                            ? fmt::format("the name of a lighting function has the form '{}'", affixes.around("Model"))
                            : fmt::format("'{}' belongs to the texture '{}'; rename that", word.text(), name));
        }
        if (const Property* owner = propertyDrawing(m_analysis.shader(), name); owner && !spellsOut(*owner, name)) {
            return fail(fmt::format("'{}' belongs to the property '{}'; rename that", name, owner->name));
        }
        newName = affixes.inside(newName);
        if (newName != name && isModel) {
            renameModel(name, newName);
        } else if (newName != name) {
            refuseCapture(word, newName);
            replace(usesOf(m_analysis, name, *identity), newName);
            if (!identity->file) {
                followProperty(name, newName);
            }
        }
        return m_refusal.empty() ? Result<Renaming>(std::move(m_renaming)) : fail(m_refusal);
    }

private:
    /// A macro or a keyword knows no scope, so it would take the place of every other word of its name.
    void refuseCapture(Span word, std::string_view newName) {
        const std::optional<Symbol> symbol = symbolAt(m_analysis, word);
        if ((symbol && symbol->macro) || isKeyword(m_analysis, word.text())) {
            const std::vector<Span> others = occurrences(m_analysis, newName, [](Span) { return true; });
            m_refusal = others.empty() ? "" : takenRefusal(newName, others.front());
        }
    }

    void renameModel(std::string_view model, std::string_view newName) {
        const auto isFunction = [this](Span word) {
            const std::optional<Symbol> symbol = symbolAt(m_analysis, word);
            return symbol && symbol->function;
        };
        for (const Affixes& each : modelFunctions) {
            replace(occurrences(m_analysis, each.around(model), isFunction), each.around(newName));
        }
        if (m_renaming.edits.empty()) {
            m_refusal = builtInRefusal(model);
        }
        for (const Span word : pragmasNaming(m_analysis, model)) {
            m_renaming.edits[word.file->path()].push_back({word.begin, word.end, std::string(newName)});
        }
    }

    void followGrabPasses(std::string_view name, std::string_view newName) {
        const std::string quoted = fmt::format("\"{}\"", name);
        for (const shaderlab::SubShader& subShader : m_analysis.shader().subShaders) {
            for (const shaderlab::Pass& pass : subShader.passes) {
                const std::size_t at = pass.span.text().find(quoted);
                if (pass.kind == shaderlab::PassKind::Grab && at != std::string_view::npos) {
                    const auto begin = static_cast<std::uint32_t>(pass.span.begin + at + 1);
                    m_renaming.edits[pass.span.file->path()].push_back(
                        {begin, begin + static_cast<std::uint32_t>(name.size()), std::string(newName)});
                }
            }
        }
    }

    static std::string builtInRefusal(std::string_view name) {
        return fmt::format("'{}' is built in, so it cannot be renamed", name);
    }

    static std::string takenRefusal(std::string_view name, Span place) {
        return fmt::format("'{}' already means something else at line {}", name, locate(place).line);
    }

    void followProperty(std::string_view name, std::string_view newName) {
        const Property* property = m_analysis.shader().property(name);
        if (m_analysis.shader().property(newName)) {
            m_refusal = fmt::format("there is already a property named '{}'", newName);
        }
        m_renaming.shader = m_analysis.shader().source ? m_analysis.shader().source->path() : "";
        m_renaming.values.emplace(name, newName);
        if (isKeyword(m_analysis, name)) {
            m_renaming.keywords.emplace(name, newName);
        }
        if (!property || property->type == shaderlab::PropertyType::Texture) {
            followGrabPasses(name, newName);
            const auto isOwnName = [&](const Affixes& each) { return m_analysis.shader().property(each.around(name)); };
            for (const Affixes& each : textureCompanions) {
                if (!isOwnName(each)) {
                    replace(usesOf(m_analysis, each.around(name), {}), each.around(newName));
                }
            }
            for (const Affixes& each : surfaceCompanions) {
                replace(occurrences(m_analysis, each.around(name), [](Span) { return true; }), each.around(newName));
            }
            return;
        }
        Property renamed = *property;
        renamed.name = newName;
        const std::vector<std::string> before = shaderlab::drawerKeywords(*property, 0).controlled;
        const std::vector<std::string> after = shaderlab::drawerKeywords(renamed, 0).controlled;
        for (std::size_t index = 0; index < before.size(); ++index) {
            if (before[index] != after[index]) {
                replace(usesOf(m_analysis, before[index], {}), after[index]);
                m_renaming.keywords.emplace(before[index], after[index]);
            }
        }
    }

    void replace(const std::vector<Span>& words, std::string_view newName) {
        for (const Span word : words) {
            if (m_refusal.empty()) {
                m_refusal = obstacleAt(word, newName);
            }
            m_renaming.edits[word.file->path()].push_back({word.begin, word.end, std::string(newName)});
        }
    }

    bool isFixedBySurface(const Symbol& symbol) {
        const shaderlab::CodeBlock* block = m_analysis.blockAt(symbol.place);
        const shaderlab::Pass* pass = block ? m_analysis.passFor(*block) : nullptr;
        if (!pass || !pass->program->surface) {
            return false;
        }
        const auto hasIt = [&](const hlsl::Type* type) {
            return type && std::ranges::count(membersOf(*type), symbol.place, &Symbol::place) > 0;
        };
        const auto fixesIt = [&](const Symbol& global) {
            if (global.structure && global.name == "Input") {
                return global.place == symbol.place ||
                       (std::ranges::count(surfaceInputTerms(), symbol.name, &Term::name) > 0 &&
                        hasIt(global.structure->type));
            }
            // The vertex and the output are what the user's functions change in place.
            return global.function && std::ranges::count(surfaceMembers, symbol.name) > 0 &&
                   std::ranges::any_of(global.function->parameters, [&](const hlsl::Variable* parameter) {
                       return parameter->modifiers.has(hlsl::Modifier::InOut) && hasIt(parameter->type);
                   });
        };
        return std::ranges::any_of(m_analysis.indexAt(symbol.place)->ownGlobals(), fixesIt);
    }

    std::string obstacleAt(Span word, std::string_view newName) {
        const std::optional<Symbol> symbol = symbolAt(m_analysis, word);
        const SourceFile* home = symbol && symbol->place.file ? symbol->place.file : word.file;
        if (home->origin() != SourceOrigin::User) {
            return builtInRefusal(word.text());
        }
        if (symbol && isFixedBySurface(*symbol)) {
            return fmt::format("a surface shader knows '{}' by its name, so it cannot be renamed", word.text());
        }
        const ProgramIndex* index = m_analysis.indexAt(word);
        if (!index) {
            return {};
        }
        if (const std::optional<Span> macro = symbol ? index->builtInMacroNaming(*symbol) : std::nullopt) {
            return fmt::format("{} at line {} knows '{}' by its name, so it cannot be renamed",
                               m_analysis.textOf(*macro->file).wordAt(macro->begin).text(), locate(*macro).line,
                               word.text());
        }
        std::vector<Symbol> rivals;
        if (symbol && symbol->kind == SymbolKind::Field) {
            for (const Symbol& type : index->ownGlobals()) {
                const auto members =
                    type.structure && type.structure->type ? membersOf(*type.structure->type) : std::vector<Symbol>{};
                if (std::ranges::count(members, symbol->place, &Symbol::place) > 0) {
                    rivals = members;
                }
            }
            std::ranges::copy_if(index->globalsNamed(newName), std::back_inserter(rivals),
                                 [](const Symbol& global) { return global.macro != nullptr; });
        } else {
            rivals = index->localsAt(word);
            std::ranges::copy(index->globalsNamed(newName), std::back_inserter(rivals));
        }
        bool isTaken = std::ranges::count(rivals, newName, &Symbol::name) > 0;
        // A local that is declared further down would clash as well, though no use of this one can see it.
        if (const hlsl::Function* function = symbol && symbol->kind == SymbolKind::Local && symbol->place == word
                                                 ? index->functionAt(word)
                                                 : nullptr) {
            isTaken =
                isTaken || std::ranges::any_of(m_analysis.textOf(*word.file).occurrences(newName), [&](Span other) {
                    const std::vector<Symbol> locals =
                        index->functionAt(other) == function ? index->localsAt(other) : std::vector<Symbol>{};
                    return std::ranges::count(locals, word, &Symbol::place) > 0 &&
                           std::ranges::count(locals, other, &Symbol::place) > 0;
                });
        }
        return isTaken ? takenRefusal(newName, word) : "";
    }

    Analysis& m_analysis;
    Renaming m_renaming;
    std::string m_refusal;
};

} // namespace

Result<Renaming> rename(Analysis& analysis, std::uint32_t offset, const std::string& newName) {
    return Renamer(analysis).run(analysis.text().wordAt(offset), newName);
}

} // namespace penumbra::language
