#include "language/Hover.h"

#include "language/ShaderLabContext.h"

#include <fmt/format.h>

namespace penumbra::language {
namespace {

constexpr std::size_t longestDetails = 600;

std::optional<Hover> termHover(Topic topic, std::string_view word) {
    const std::string_view meaning = meaningOf(topic, word);
    return meaning.empty() ? std::nullopt : std::optional(Hover{std::string(word), std::string(meaning)});
}

std::optional<Hover> propertyHover(Analysis& analysis, std::string_view name) {
    const shaderlab::Property* property = analysis.shader().property(name);
    if (!property) {
        return std::nullopt;
    }
    return Hover{fmt::format("{} {}", uniformTypeOf(*property), name),
                 fmt::format("The property \"{}\", by default {}.", property->label, property->defaultSpan.text())};
}

std::optional<Hover> shaderLabHover(Analysis& analysis, std::uint32_t offset) {
    const std::optional<Span> string = analysis.text().stringAt(offset);
    const std::string_view word =
        string ? string->text().substr(0, string->text().find_first_of("+-")) : analysis.text().wordAt(offset).text();
    if (std::optional<Hover> property = string ? std::nullopt : propertyHover(analysis, word)) {
        return property;
    }
    const std::optional<Topic> topic = shaderLabTopicAt(analysis, offset);
    return topic ? termHover(*topic, word) : std::nullopt;
}

/// The function or method of this name that needs no declaration.
const hlsl::Intrinsic* intrinsicAt(const ProgramIndex& index, const CodeText& text, Span word) {
    std::span<const hlsl::Intrinsic> candidates = hlsl::intrinsicFunctions();
    if (text.characterBefore(word.begin) == '.') {
        const hlsl::Type* owner = index.ownerOf(text, word);
        candidates = owner && owner->object ? hlsl::methodsOf(owner->object->kind) : candidates.first(0);
    }
    const auto found = std::ranges::find(candidates, word.text(), &hlsl::Intrinsic::name);
    return found == candidates.end() ? nullptr : &*found;
}

/// Unity has none of the files that our two libraries share, so such a file goes by the include that brought it in.
std::string publicNameOf(const SourceFile& file, const ProgramIndex& index) {
    const std::string& path = file.path();
    const std::size_t shared = file.origin() == SourceOrigin::BuiltIn ? path.rfind("/penumbra/") : std::string::npos;
    if (shared != std::string::npos) {
        const std::string line = fmt::format("#include \"{}\"", path.substr(shared + 1));
        for (const SourcePtr& other : index.module().unit.files) {
            if (other->origin() == SourceOrigin::BuiltIn && other->text().find(line) != std::string_view::npos) {
                return publicNameOf(*other, index);
            }
        }
    }
    return path.substr(path.rfind('/') + 1);
}

Hover symbolHover(Analysis& analysis, const ProgramIndex& index, const Symbol& symbol, Span word) {
    Signature signature = signatureOf(symbol);
    Hover result{signature.text(), std::move(signature.description)};
    if (symbol.place.file && symbol.place.file != word.file) {
        result.origin = publicNameOf(*symbol.place.file, index);
    }
    if (const auto property = symbol.kind == SymbolKind::Global ? propertyHover(analysis, symbol.name) : std::nullopt) {
        result.description = trimmed(fmt::format("{} {}", result.description, property->description));
    }
    if (symbol.macro) {
        const std::optional<Expansion> expansion = expansionAt(analysis, word.begin);
        result.details = expansion ? expansion->text : spelled(symbol.macro->body);
    } else if (symbol.structure) {
        for (const hlsl::Variable* field : symbol.structure->fields) {
            result.details +=
                fmt::format("{}{};", result.details.empty() ? "" : "\n", signatureOf(symbolOf(*field)).head);
        }
    }
    if (result.details.size() > longestDetails) {
        result.details.replace(longestDetails, std::string::npos, "...");
    }
    return result;
}

std::optional<Hover> codeHover(Analysis& analysis, const ProgramIndex& index, Span word) {
    const CodeText& text = analysis.text();
    const hlsl::Expr* expr = index.expressionAt(word);
    if (const auto symbol = expr && expr->intrinsic ? std::nullopt : index.symbolAt(text, word)) {
        return symbolHover(analysis, index, *symbol, word);
    }
    if (const hlsl::Intrinsic* intrinsic = intrinsicAt(index, text, word)) {
        Signature signature = signatureOf(*intrinsic);
        const bool isGeneric = expr && signature.head.starts_with("T ");
        return Hover{signature.text(), std::move(signature.description),
                     isGeneric ? fmt::format("Here it gives a {}.", hlsl::nameOf(expr->type)) : ""};
    }
    if (expr) {
        return Hover{fmt::format("{} {}", hlsl::nameOf(expr->type), word.text())};
    }
    if (const std::optional<Span> directive = text.directiveAt(word.begin)) {
        return directive->text().find("pragma") == std::string_view::npos ? std::nullopt
                                                                          : termHover(Topic::Pragma, word.text());
    }
    return text.characterBefore(word.begin) == ':' ? termHover(Topic::Semantic, word.text())
                                                   : propertyHover(analysis, word.text());
}

ParameterTip tipFor(const Signature& signature, std::size_t argument) {
    ParameterTip tip{signature.head + '(', {}, {}, signature.description};
    for (std::size_t index = 0; index < signature.parameters.size(); ++index) {
        (index <= argument ? tip.before : tip.after) += index > 0 ? ", " : "";
        (index < argument ? tip.before : index == argument ? tip.current : tip.after) += signature.parameters[index];
    }
    tip.after += ')';
    return tip;
}

} // namespace

std::optional<Hover> hover(Analysis& analysis, std::uint32_t offset) {
    const Span word = analysis.text().wordAt(offset);
    if (analysis.isShaderLab(word)) {
        return shaderLabHover(analysis, word.begin);
    }
    const ProgramIndex* index = isName(word.text()) ? analysis.indexAt(word) : nullptr;
    return index ? codeHover(analysis, *index, word) : std::nullopt;
}

std::vector<ParameterTip> parameterTips(Analysis& analysis, std::uint32_t offset) {
    const CodeText& text = analysis.text();
    const std::optional<OpenCall> call = text.openCallAt(text.span(offset, offset).begin);
    const ProgramIndex* index = call ? analysis.indexAt(call->name) : nullptr;
    if (!index) {
        return {};
    }
    std::vector<Signature> signatures;
    std::vector<Symbol> symbols = index->globalsNamed(call->name.text());
    if (text.characterBefore(call->name.begin) == '.') {
        const std::optional<Symbol> method = index->symbolAt(text, call->name);
        symbols.assign(method ? 1 : 0, method.value_or(Symbol{}));
    }
    for (const Symbol& symbol : symbols) {
        // Between the parentheses of a declaration, nothing is being called.
        if (symbol.place == call->name) {
            return {};
        }
        if (Signature signature = signatureOf(symbol); signature.takesArguments) {
            signatures.push_back(std::move(signature));
        }
    }
    if (const hlsl::Intrinsic* intrinsic = intrinsicAt(*index, text, call->name)) {
        signatures.push_back(signatureOf(*intrinsic));
    }
    const auto argument = static_cast<std::size_t>(call->argument);
    std::ranges::stable_partition(signatures, [&](const Signature& each) { return argument < each.parameters.size(); });
    std::vector<ParameterTip> tips;
    tips.reserve(signatures.size());
    for (const Signature& signature : signatures) {
        tips.push_back(tipFor(signature, argument));
    }
    return tips;
}

std::optional<Expansion> expansionAt(Analysis& analysis, std::uint32_t offset) {
    const CodeText& text = analysis.text();
    const Span word = text.wordAt(offset);
    const ProgramIndex* index = isName(word.text()) && !text.directiveAt(word.begin) ? analysis.indexAt(word) : nullptr;
    const std::optional<Symbol> symbol = index ? index->symbolAt(text, word) : std::nullopt;
    const auto hidesIt = [&](Span skipped) {
        return skipped.file == word.file && skipped.begin <= word.begin && word.begin < skipped.end;
    };
    if (!symbol || !symbol->macro || std::ranges::any_of(index->module().unit.inactive, hidesIt)) {
        return std::nullopt;
    }
    // A macro without parameters can stand for the name of one that has them.
    Span use = text.withArguments(word);
    if (const std::span<const hlsl::Token> own = index->tokensFrom(word); !symbol->macro->takesArguments) {
        use = own.empty() ? word : text.span(word.begin, std::max(word.end, hlsl::spanOf(&own.back()).end));
    }
    Expansion expansion{use.begin, use.end};
    for (std::span<const hlsl::Token> rest = index->tokensFrom(use); !rest.empty();) {
        const auto semicolon = std::ranges::find(rest, hlsl::TokenKind::Semicolon, &hlsl::Token::kind);
        const std::size_t count = std::min(static_cast<std::size_t>(semicolon - rest.begin()) + 1, rest.size());
        expansion.text.append(expansion.text.empty() ? "" : "\n").append(spelled(rest.first(count)));
        rest = rest.subspan(count);
    }
    return expansion;
}

} // namespace penumbra::language
