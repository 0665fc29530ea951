#include "base/Text.h"
#include "language/hints/Review.h"

#include <fmt/format.h>

#include <algorithm>

namespace penumbra::language {
namespace {

using shaderlab::Property;

/// The uniforms that the user's text declares, once for each place.
std::vector<const hlsl::Variable*> declaredUniforms(const Review& review) {
    std::vector<const hlsl::Variable*> uniforms;
    for (const PassCode* code : review.allPasses()) {
        for (const hlsl::Declaration* declaration : code->module().declarations) {
            std::ranges::copy_if(declaration->variables, std::back_inserter(uniforms), [](const hlsl::Variable* each) {
                return each->storage == hlsl::Storage::Uniform && each->name && !each->isBuiltIn;
            });
        }
    }
    return uniforms;
}

class PropertyReview {
public:
    explicit PropertyReview(Review& review) : m_review(review), m_uniforms(declaredUniforms(review)) {
        for (const PassCode* code : review.allPasses()) {
            for (const hlsl::Expr* expr : code->exprs()) {
                m_read.insert(uniformNamedBy(*expr));
            }
            for (const SourcePtr& file : code->module().unit.files) {
                if (file->origin() == SourceOrigin::BuiltIn && &code->shader() == &review.shader()) {
                    m_libraryFiles.insert(file.get());
                }
            }
        }
        for (const Property& property : review.shader().properties) {
            if (canTellUse() && isOnlyForCode(property) && !isUsed(property)) {
                m_unused.push_back(property.name);
            }
        }
    }

    void run() {
        reviewUnsetUniforms();
        for (const std::string_view name : m_unused) {
            m_review.note(m_review.shader().property(name)->nameSpan, "unused-property",
                          declarationOf(name)
                              ? fmt::format("the code never reads '{}', so changing it does nothing", name)
                              : fmt::format("the code has no uniform '{}', so changing it does nothing", name));
        }
        for (const Property& property : m_review.shader().properties) {
            const std::string tiling = property.name + "_ST";
            const hlsl::Variable* declared = declarationOf(tiling);
            if (declared && m_read.contains(property.name) && !property.attribute("NoScaleOffset") &&
                !isMentionedInCode(tiling) && !isTransformedSomewhere(property)) {
                m_review.note(hlsl::spanOf(declared->name), "tiling-ignored",
                              fmt::format("'{}' is never read, so tiling and offset do nothing; apply them with "
                                          "TRANSFORM_TEX(uv, {})",
                                          tiling, property.name));
            }
        }
    }

private:
    /// An editor script, pasted tokens and borrowed passes can all use a property without naming it here.
    bool canTellUse() const {
        const auto pastes = [](const CodeText& text) { return text.code().find("##") != std::string_view::npos; };
        return m_review.seesEveryPass() && !m_review.mentionsAny({"CustomEditor", "UsePass"}) &&
               std::ranges::none_of(m_review.texts(), pastes);
    }

    /// Other attributes set keywords, or mark a property that is there for a script.
    static bool isOnlyForCode(const Property& property) {
        return std::ranges::all_of(property.attributes, [](const shaderlab::Attribute& attribute) {
            return isAmong(toLower(attribute.name),
                           {"header", "space", "hdr", "gamma", "normal", "noscaleoffset", "powerslider", "intrange"});
        });
    }

    const hlsl::Variable* declarationOf(std::string_view name) const {
        const auto found = std::ranges::find(m_uniforms, name, [](const auto* each) { return each->name->text(); });
        return found == m_uniforms.end() ? nullptr : *found;
    }

    /// Apart from where it is declared.
    bool isMentionedInCode(const std::string& name) const {
        const Property* property = m_review.shader().property(name);
        return m_read.contains(name) || std::ranges::any_of(m_review.mentions(name), [&](Span mention) {
                   return (!property || mention != property->nameSpan) &&
                          std::ranges::count(m_uniforms, mention,
                                             [](const auto* each) { return hlsl::spanOf(each->name); }) == 0;
               });
    }

    bool isUsed(const Property& property) const {
        const auto namesIt = [&](const SourceFile* file) {
            return file->text().find(property.name) != std::string_view::npos &&
                   !CodeText(*file).occurrences(property.name).empty();
        };
        return std::ranges::any_of(
                   Names{"", "_ST", "_TexelSize"},
                   [&](auto suffix) { return isMentionedInCode(property.name + std::string(suffix)); }) ||
               m_review.mentionsAny({"uv" + property.name}) || std::ranges::any_of(m_libraryFiles, namesIt) ||
               isForUnity(property);
    }

    /// Graphics.Blit, sprites and UI hand their picture to this name, and complain if it is missing.
    bool isForUnity(const Property& property) const {
        return property.name == "_MainTex" && std::ranges::any_of(m_review.visiblePasses(), [&](const PassCode& code) {
                   return !m_review.stateOf(code).depthWrite;
               });
    }

    /// By a branch that this variant leaves out.
    bool isTransformedSomewhere(const Property& property) const {
        return std::ranges::any_of(m_review.texts(), [&](const CodeText& text) {
            return std::ranges::any_of(text.occurrences(property.name), [&](Span mention) {
                const std::optional<OpenCall> call = text.openCallAt(mention.begin);
                return call && call->name.text() == "TRANSFORM_TEX";
            });
        });
    }

    void reviewUnsetUniforms() {
        std::vector<std::string> quoted;
        Span first;
        for (const std::string& name : m_review.subject().unsetUniforms) {
            const hlsl::Variable* uniform = declarationOf(name);
            // A texture's size comes with the texture.
            if (!uniform || uniform->initializer || isAssigned(uniform) || name.ends_with("_TexelSize")) {
                continue;
            }
            const Span place = hlsl::spanOf(uniform->name);
            if (const std::optional<std::string> property = closestName(name, m_unused)) {
                m_review.warn(
                    place, "misspelt-uniform",
                    fmt::format("'{}' gets no value, and the property '{}' has no effect; spell both the same", name,
                                *property));
                std::erase(m_unused, *property);
            } else if (looksLikeProperty(*uniform) && place.file == m_review.shader().source.get()) {
                first = first.file && first.begin < place.begin ? first : place;
                quoted.push_back("'" + name + "'");
            }
        }
        // By Unity's convention, a hidden shader is one that a script draws with.
        if (!quoted.empty() && !m_review.shader().name.starts_with("Hidden/")) {
            const std::string names = listed(std::vector<std::string_view>(quoted.begin(), quoted.end()), "and");
            m_review.note(
                first, "unset-uniform",
                quoted.size() == 1
                    ? fmt::format("{} is not in Properties, so it is 0 unless a script sets it", names)
                    : fmt::format("{} are not in Properties, so they are 0 unless a script sets them", names));
        }
    }

    /// Old shaders use globals that are not `static` as ordinary variables.
    bool isAssigned(const hlsl::Variable* uniform) const {
        return std::ranges::any_of(m_review.allPasses(),
                                   [&](const PassCode* code) { return !code->storesTo(uniform).empty(); });
    }

    /// No property can be a matrix or an array.
    static bool looksLikeProperty(const hlsl::Variable& uniform) {
        return uniform.type->kind == hlsl::TypeKind::Scalar || uniform.type->kind == hlsl::TypeKind::Vector;
    }

    Review& m_review;
    std::vector<const hlsl::Variable*> m_uniforms;
    std::unordered_set<std::string_view> m_read;
    std::unordered_set<const SourceFile*> m_libraryFiles;
    std::vector<std::string_view> m_unused;
};

} // namespace

void reviewProperties(Review& review) {
    PropertyReview(review).run();
}

} // namespace penumbra::language
