#include "inspect/why/PassText.h"

#include "language/CodeText.h"
#include "shaderlab/parse/Scanner.h"

#include <fmt/format.h>

namespace penumbra::inspect {

using shaderlab::Token;

namespace {

/// `Off`, or all of the two or four factors, from the token after `Blend` and its target's number.
Span blendArguments(std::span<const Token> tokens) {
    Span arguments = tokens.front().span;
    for (std::size_t index = 1; index < tokens.size(); ++index) {
        const Token& token = tokens[index];
        if (!token.is(',') && !token.is('[') && !token.is(']') && !tokens[index - 1].is('[') &&
            !valueNamed(shaderlab::blendFactorWords, token.text())) {
            break;
        }
        arguments.end = token.span.end;
    }
    return arguments;
}

} // namespace

PassText::PassText(const shaderlab::Shader& shader, Span pass) : m_source(shader.source), m_pass(pass) {
    Diagnostics unused;
    shaderlab::Scanner scanner(*m_source, unused);
    std::vector<Token> tokens{scanner.next()};
    while (tokens.back().kind != Token::Kind::End) {
        tokens.push_back(scanner.next());
    }
    // For each open brace that starts a scope, how many settings there were before it.
    std::vector<std::optional<std::size_t>> open;
    for (std::size_t index = 1; index + 1 < tokens.size(); ++index) {
        const Token& token = tokens[index];
        const Token& before = tokens[index - 1];
        const bool isPast = token.span.begin + 1 >= pass.end;
        if (token.is("Fallback")) {
            m_fallback = {token.span, tokens[index + 1].span};
        } else if (token.is('}')) {
            m_lastBrace = token.span;
            if (!open.empty() && !isPast) {
                m_settings.resize(open.back().value_or(m_settings.size()));
                open.pop_back();
            }
        } else if (isPast) {
            continue;
        } else if (token.is('{')) {
            const bool isScope =
                before.is("Pass") || before.is("SubShader") || before.is("Category") || before.is("Properties");
            open.push_back(isScope ? std::optional(m_settings.size()) : std::nullopt);
        } else if (token.is("Blend")) {
            const bool hasTarget = tokens[index + 1].kind == Token::Kind::Number;
            if (!hasTarget || tokens[index + 1].text() == "0") {
                m_settings.push_back(
                    {token.span, blendArguments(std::span(tokens).subspan(index + (hasTarget ? 2 : 1)))});
            }
        } else if (token.kind == Token::Kind::Word) {
            m_settings.push_back({token.span, tokens[index + 1].span});
        } else if (token.is('=') && before.kind == Token::Kind::String) {
            m_settings.push_back(
                {{m_source.get(), before.span.begin + 1, before.span.end - 1}, tokens[index + 1].span});
        } else if (token.kind == Token::Kind::Code && !token.code.isShared && token.span.begin >= pass.begin) {
            m_marker = token.code.marker;
            m_code = token.code.body;
        }
    }
}

const PassText::Setting* PassText::find(std::string_view name) const {
    const auto found = std::find_if(m_settings.rbegin(), m_settings.rend(),
                                    [name](const Setting& each) { return equalsIgnoringCase(each.name.text(), name); });
    return found == m_settings.rend() ? nullptr : &*found;
}

std::optional<Span> PassText::findInCode(std::string_view text) const {
    shaderlab::IdentifierScanner scanner(m_code);
    while (const std::optional<Span> word = m_code.file ? scanner.next() : std::nullopt) {
        if (word->text() == text) {
            return word;
        }
    }
    return std::nullopt;
}

std::optional<Location> PassText::placeOf(Span span) const {
    return m_source->origin() == SourceOrigin::User && span.file ? std::optional(locate(span)) : std::nullopt;
}

std::optional<Location> PassText::placeOf(std::string_view name) const {
    const Setting* setting = find(name);
    return placeOf(setting ? setting->name : m_pass);
}

std::optional<Location> PassText::placeInCode(std::string_view text) const {
    return placeOf(findInCode(text).value_or(Span{}));
}

std::optional<Location> PassText::fallbackPlace() const {
    return placeOf(m_fallback ? m_fallback->name : m_lastBrace);
}

std::string PassText::newLineLike(std::uint32_t offset) const {
    const std::string_view line = m_source->lineText(m_source->lineAt(offset));
    return std::string(language::lineEndOf(*m_source)).append(language::indentationOf(line));
}

std::optional<Fix> PassText::replace(std::string label, Span span, std::string text) const {
    if (!placeOf(span)) {
        return std::nullopt;
    }
    return Fix{std::move(label), TextFix{m_source, {span.begin, span.end, std::move(text)}}};
}

std::optional<Fix> PassText::setCommand(std::string label, std::string_view name, std::string_view value) const {
    const Setting* setting = find(name);
    // What a property controls is for the material to change.
    if (setting && setting->value.text().find('[') != std::string_view::npos) {
        return std::nullopt;
    }
    // The passes of an object share their culling and depth, but one's blend is wrong for the next.
    if (setting && (name != "Blend" || setting->name.begin >= m_pass.begin)) {
        return replace(std::move(label), setting->value, std::string(value));
    }
    return replace(std::move(label), {m_marker.file, m_marker.begin, m_marker.begin},
                   fmt::format("{} {}{}", name, value, newLineLike(m_marker.begin)));
}

std::optional<Fix> PassText::setTag(std::string label, std::string_view name, std::string_view value) const {
    if (const Setting* setting = find(name)) {
        return replace(std::move(label), setting->value, fmt::format("\"{}\"", value));
    }
    return replace(std::move(label), {m_marker.file, m_marker.begin, m_marker.begin},
                   fmt::format(R"(Tags {{ "{}" = "{}" }}{})", name, value, newLineLike(m_marker.begin)));
}

std::optional<Fix> PassText::setFallback(std::string label, std::string_view shaderName) const {
    if (m_fallback) {
        return replace(std::move(label), m_fallback->value, fmt::format("\"{}\"", shaderName));
    }
    return replace(std::move(label), {m_lastBrace.file, m_lastBrace.begin, m_lastBrace.begin},
                   fmt::format("    Fallback \"{}\"{}", shaderName, newLineLike(m_lastBrace.begin)));
}

std::optional<Fix> PassText::addPragma(std::string label, std::string_view pragma) const {
    const std::string lineEnd = newLineLike(m_marker.begin);
    const bool endsLine = m_code.file && trimmed(m_code.text().substr(0, m_code.text().find('\n'))).empty();
    return replace(std::move(label), {m_code.file, m_code.begin, m_code.begin},
                   fmt::format("{}#pragma {}{}", lineEnd, pragma, endsLine ? "" : lineEnd));
}

std::optional<Fix> PassText::extendPragma(std::string label, std::string_view pragma, std::string_view option) const {
    Span end = findInCode(pragma).value_or(Span{});
    const std::string_view rest = m_source->text().substr(end.end);
    end.begin = end.end += static_cast<std::uint32_t>(std::min(rest.find_first_of("/\r\n"), rest.size()));
    return replace(std::move(label), end, fmt::format(" {}", option));
}

std::optional<Fix> PassText::replaceInCode(std::string label, std::string_view text,
                                           std::string_view replacement) const {
    return replace(std::move(label), findInCode(text).value_or(Span{}), std::string(replacement));
}

} // namespace penumbra::inspect
