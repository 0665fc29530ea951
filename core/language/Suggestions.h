#pragma once

#include "language/Completion.h"
#include "language/Glossary.h"

#include <optional>

namespace penumbra::language {

/// Gathers the candidates that match what has been typed. Among equal matches, those added first come first.
class Suggestions {
public:
    /// `typed` ends at the caret.
    explicit Suggestions(Span typed) : m_typed(typed) {}

    void add(std::string_view text, ItemKind kind, std::string_view description = {}, std::string_view detail = {});
    void add(const Symbol& symbol);
    void add(const hlsl::Intrinsic& intrinsic);
    template <typename Names>
    void addAll(const Names& names, ItemKind kind, std::optional<Topic> topic = {}) {
        for (const std::string_view name : names) {
            add(name, kind, topic ? meaningOf(*topic, name) : std::string_view());
        }
    }
    /// Those added since the last of these two calls keep their order, or are put in alphabetical order.
    void markSorted() { m_sorted = m_candidates.size(); }
    void sortLatest();

    Completion finish() &&;

private:
    /// Describing takes longer than matching, so it waits until the best are known.
    struct Candidate {
        int distance = 0;
        CompletionItem item;
        std::optional<Symbol> symbol;
        const hlsl::Intrinsic* intrinsic = nullptr;
    };

    Candidate* addIfMatching(std::string_view text, ItemKind kind);

    Span m_typed;
    std::vector<Candidate> m_candidates;
    std::size_t m_sorted = 0;
};

} // namespace penumbra::language
