#pragma once

#include "language/Analysis.h"

#include <functional>

/// Which words, in a shader and the user's includes, name the same thing.
namespace penumbra::language {

/// The property whose drawer sets the keyword, or null.
const shaderlab::Property* propertyDrawing(const shaderlab::Shader& shader, std::string_view keyword);
/// Whether the drawer has the keyword as an argument, and does not make it from the property's name.
bool spellsOut(const shaderlab::Property& property, std::string_view keyword);

std::optional<Symbol> symbolAt(Analysis& analysis, Span word);

/// Equal for words that name one thing. Passes share uniforms and keywords by name alone, which is the empty span.
/// Absent for a word that is no name, such as a semantic.
std::optional<Span> identityOf(Analysis& analysis, Span word);

/// The wanted places where the name stands as a whole word, whatever it means there.
std::vector<Span> occurrences(Analysis& analysis, std::string_view name, const std::function<bool(Span)>& isWanted);

std::vector<Span> usesOf(Analysis& analysis, std::string_view name, Span identity);

} // namespace penumbra::language
