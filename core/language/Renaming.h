#pragma once

#include "base/Result.h"
#include "base/TextEdit.h"

#include <map>

namespace penumbra::language {

class Analysis;

struct Renaming {
    /// By path.
    std::map<std::string, std::vector<TextEdit>> edits;
    /// The path of the shader whose materials are concerned; empty for an include that is read alone.
    std::string shader;
    /// The old and new names of a uniform or property, whose values in materials should follow.
    std::map<std::string, std::string> values;
    /// Likewise for a keyword, and for those that a property's drawer names after it.
    std::map<std::string, std::string> keywords;
};

/// A property takes along its uniform and the names that Unity derives from it, such as `_ST` and `uv_`.
Result<Renaming> rename(Analysis& analysis, std::uint32_t offset, const std::string& newName);

} // namespace penumbra::language
