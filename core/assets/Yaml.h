#pragma once

#include <tl/expected.hpp>

#include <optional>
#include <string>
#include <vector>

namespace penumbra::assets {

/// A value in a YAML text that remembers where it stood, so that a change rewrites that place and no other.
/// A map keeps its order and its repeated keys.
struct YamlNode {
    enum class Kind { Scalar, Map, List };

    /// Byte offsets into the text.
    struct Place {
        /// Of its key, or of the value itself in a list.
        std::size_t entry = 0;
        std::size_t afterColon = 0;
        std::size_t begin = 0;
        std::size_t end = 0;
    };

    Kind kind = Kind::Scalar;
    /// Set in a map.
    std::string key;
    std::string text;
    std::vector<YamlNode> children;
    /// Written in braces or brackets.
    bool flow = false;
    /// Absent in a node that was added.
    std::optional<Place> place;
    bool replaced = false;

    static YamlNode scalar(std::string key, std::string text);
    static YamlNode map(std::string key, std::vector<YamlNode> children, bool flow = false);
    static YamlNode list(std::string key, std::vector<YamlNode> children);

    /// The last child with this key. Null if absent.
    const YamlNode* find(std::string_view childKey) const;
    YamlNode* find(std::string_view childKey);
    /// An empty scalar if absent, so that look-ups can be chained.
    const YamlNode& operator[](std::string_view childKey) const;
    /// Also takes Unity's spellings "Infinity" and "NaN"; the latter gives 0.
    std::optional<float> number() const;
    int integerOr(int otherwise) const;

    /// Takes over another node's content, and keeps its own key and place.
    void replace(YamlNode content);
    /// Replaces the child with the same key, or appends it.
    YamlNode& set(YamlNode child);
    /// The child with the key of `child`, which is appended if there is none.
    YamlNode& findOrAdd(YamlNode child);
};

struct YamlError {
    std::string message;
    /// 0 for the text as a whole.
    int line = 0;
};

/// One node for each document.
tl::expected<std::vector<YamlNode>, YamlError> parseYaml(std::string_view text);

/// `text` with the replacements and additions made in `root`, which was parsed from it. New lines end as the old do.
/// Nothing if the result would not read back as `root`: hand-written YAML has forms that cannot be edited in place.
std::optional<std::string> editedYaml(std::string_view text, const YamlNode& root);

} // namespace penumbra::assets
