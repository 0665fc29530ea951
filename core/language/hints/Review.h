#pragma once

#include "language/CodeText.h"
#include "language/hints/PassCode.h"

namespace penumbra::language {

/// A macro as it is written in a function. One that expands to nothing leaves no trace in the tree.
struct MacroUse {
    Span name;
    /// The first word between its parentheses.
    std::string_view argument;
    const hlsl::Function* function = nullptr;
};

/// What the hints are worked out from, and where they are gathered.
class Review {
public:
    Review(const HintSubject& subject, hlsl::Frontend& frontend);

    const HintSubject& subject() const { return m_subject; }
    const shaderlab::Shader& shader() const { return *m_subject.shader; }
    /// The passes that draw colour, but for those that are not HLSL.
    const std::vector<PassCode>& visiblePasses() const { return m_visible; }
    /// Null if there is none, or if it is not HLSL.
    const PassCode* caster() const { return m_caster ? &*m_caster : nullptr; }
    /// Those two together.
    std::vector<const PassCode*> allPasses() const;
    /// Whether allPasses() holds all the code that can run.
    bool seesEveryPass() const { return m_seesEveryPass; }
    bool isTransparent() const { return m_subject.queue > shaderlab::lastOpaqueQueue; }
    shaderlab::RenderState stateOf(const PassCode& code) const;

    /// The shader's file, then the user's includes.
    const std::vector<CodeText>& texts() const { return m_texts; }
    /// Where a name stands in those, outside comments and strings, but in inactive branches too.
    std::vector<Span> mentions(std::string_view name) const;
    bool mentionsAny(Names names) const;
    std::vector<MacroUse> macroUses(const PassCode& code, Names macros) const;

    // A hint at a place that the user cannot edit is dropped.
    void warn(Span place, std::string code, std::string message);
    void note(Span place, std::string code, std::string message);
    const Diagnostics& hints() const { return m_hints; }

private:
    void add(Severity severity, Span place, std::string code, std::string message);

    const HintSubject& m_subject;
    std::vector<PassCode> m_visible;
    std::optional<PassCode> m_caster;
    bool m_seesEveryPass = true;
    std::vector<CodeText> m_texts;
    Diagnostics m_hints;
};

inline Span placeOf(const hlsl::Expr& expr) {
    return hlsl::spanOf(expr.range);
}

bool isTime(const hlsl::Expr& expr);
/// Whether the colour's share of the picture is its alpha.
bool blendsByAlpha(const shaderlab::RenderState& state);

void reviewProperties(Review& review);
void reviewShadows(Review& review);
void reviewLighting(Review& review);
void reviewBlending(Review& review);
void reviewArithmetic(Review& review);
void reviewPortability(Review& review);

} // namespace penumbra::language
