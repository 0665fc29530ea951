#pragma once

#include "inspect/Explanation.h"

namespace penumbra::inspect {

/// Finds the ShaderLab lines that govern one pass, and words changes to them. For a built-in shader, which the user
/// cannot edit, every answer is absent.
class PassText {
public:
    PassText(const shaderlab::Shader& shader, Span pass);

    /// The command or tag that reaches the pass, as in "Cull" or "Queue". Without one, the pass itself.
    std::optional<Location> placeOf(std::string_view name) const;
    std::optional<Location> place() const { return placeOf(m_pass); }
    /// The first use of the text in the pass's code.
    std::optional<Location> placeInCode(std::string_view text) const;
    std::optional<Location> fallbackPlace() const;

    /// Changes the value of a command or tag, or adds the command.
    std::optional<Fix> setCommand(std::string label, std::string_view name, std::string_view value) const;
    std::optional<Fix> setTag(std::string label, std::string_view name, std::string_view value) const;
    std::optional<Fix> setFallback(std::string label, std::string_view shaderName) const;
    std::optional<Fix> addPragma(std::string label, std::string_view pragma) const;
    std::optional<Fix> extendPragma(std::string label, std::string_view pragma, std::string_view option) const;
    std::optional<Fix> replaceInCode(std::string label, std::string_view text, std::string_view replacement) const;

private:
    struct Setting {
        Span name;
        /// The token after a command or after a tag's equals sign, and all the factors of a Blend.
        Span value;
    };

    const Setting* find(std::string_view name) const;
    std::optional<Span> findInCode(std::string_view text) const;
    std::optional<Location> placeOf(Span span) const;
    std::optional<Fix> replace(std::string label, Span span, std::string text) const;
    /// A line end and the indentation of the line that holds the offset.
    std::string newLineLike(std::uint32_t offset) const;

    SourcePtr m_source;
    Span m_pass;
    /// The innermost last.
    std::vector<Setting> m_settings;
    std::optional<Setting> m_fallback;
    Span m_marker;
    Span m_code;
    Span m_lastBrace;
};

} // namespace penumbra::inspect
