#include "language/Suggestions.h"

#include <algorithm>
#include <set>

namespace penumbra::language {
namespace {

constexpr std::size_t mostItems = 150;

bool isCapital(char c) {
    return c >= 'A' && c <= 'Z';
}

bool sameLetter(char a, char b) {
    const auto lower = [](char c) { return isCapital(c) ? c - 'A' + 'a' : int{c}; };
    return lower(a) == lower(b);
}

bool startsWord(std::string_view text, std::size_t at) {
    return at == 0 || text[at - 1] == '_' || text[at - 1] == '/' || text[at - 1] == ' ' ||
           (isCapital(text[at]) && !isCapital(text[at - 1]));
}

ItemKind itemKindOf(SymbolKind kind) {
    switch (kind) {
    case SymbolKind::Local: return ItemKind::Variable;
    case SymbolKind::Field: return ItemKind::Member;
    case SymbolKind::Global: return ItemKind::Property;
    case SymbolKind::Function: return ItemKind::Function;
    case SymbolKind::Type: return ItemKind::Type;
    case SymbolKind::Macro: return ItemKind::Macro;
    }
    return ItemKind::Variable;
}

/// How loosely `text` matches: 0 if it starts with `typed`, then in another letter case, at the start of an inner word,
/// anywhere, and with letters left out.
std::optional<int> matchDistance(std::string_view typed, std::string_view text) {
    if (text.starts_with(typed)) {
        return 0;
    }
    if (const auto found = std::ranges::search(text, typed, sameLetter); !found.empty()) {
        const auto at = static_cast<std::size_t>(found.begin() - text.begin());
        return at == 0 ? 1 : startsWord(text, at) ? 2 : typed.size() > 2 ? std::optional(3) : std::nullopt;
    }
    // Each run of typed letters must start a word, as "uotcp" does in UnityObjectToClipPos.
    std::size_t matched = 0;
    bool isInRun = false;
    for (std::size_t at = 0; at < text.size() && matched < typed.size(); ++at) {
        isInRun = (isInRun || startsWord(text, at)) && sameLetter(text[at], typed[matched]);
        matched += isInRun ? 1 : 0;
    }
    return matched == typed.size() && matched > 2 ? std::optional(4) : std::nullopt;
}

} // namespace

Suggestions::Candidate* Suggestions::addIfMatching(std::string_view text, ItemKind kind) {
    const std::optional<int> distance = matchDistance(m_typed.text(), text);
    if (!distance) {
        return nullptr;
    }
    return &m_candidates.emplace_back(Candidate{text == m_typed.text() ? -1 : *distance, {std::string(text), kind}});
}

void Suggestions::add(std::string_view text, ItemKind kind, std::string_view description, std::string_view detail) {
    if (Candidate* candidate = addIfMatching(text, kind)) {
        candidate->item.description = description;
        candidate->item.detail = detail;
    }
}

void Suggestions::add(const Symbol& symbol) {
    // Half-typed text can read as a declaration of the very word that is being typed.
    const bool isBeingTyped = symbol.place.file == m_typed.file && symbol.place.begin == m_typed.begin;
    if (Candidate* candidate = isBeingTyped ? nullptr : addIfMatching(symbol.name, itemKindOf(symbol.kind))) {
        candidate->symbol = symbol;
    }
}

void Suggestions::add(const hlsl::Intrinsic& intrinsic) {
    if (Candidate* candidate = addIfMatching(intrinsic.name, ItemKind::Function)) {
        candidate->intrinsic = &intrinsic;
    }
}

void Suggestions::sortLatest() {
    std::stable_sort(m_candidates.begin() + static_cast<std::ptrdiff_t>(m_sorted), m_candidates.end(),
                     [](const Candidate& a, const Candidate& b) { return a.item.text < b.item.text; });
    markSorted();
}

Completion Suggestions::finish() && {
    std::vector<Candidate*> order;
    order.reserve(m_candidates.size());
    for (Candidate& candidate : m_candidates) {
        order.push_back(&candidate);
    }
    std::ranges::stable_sort(order, {}, &Candidate::distance);

    Completion completion{m_typed.begin};
    std::set<std::string_view> seen;
    for (const Candidate* candidate : order) {
        if (completion.items.size() < mostItems && seen.insert(candidate->item.text).second) {
            CompletionItem& item = completion.items.emplace_back(candidate->item);
            if (candidate->symbol || candidate->intrinsic) {
                Signature signature =
                    candidate->symbol ? signatureOf(*candidate->symbol) : signatureOf(*candidate->intrinsic);
                item.detail = signature.text();
                item.description = std::move(signature.description);
            }
        }
    }
    return completion;
}

} // namespace penumbra::language
